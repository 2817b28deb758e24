//! The pictures that `--svg` draws: a `city` of the contest, or the `map` of a region. Both use
//! `page`.

pub(crate) mod city;
mod map;
mod page;
