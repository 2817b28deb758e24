//! What `--svg` draws: a `city`, or the `map` of a region, on a `page`.

pub(crate) mod city;
mod map;
mod page;
