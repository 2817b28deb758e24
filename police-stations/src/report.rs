//! Answers for people and for programs: as explanations, as JSON and as pictures.

mod explain;
mod json;
mod picture;

pub use self::picture::city::{Panel, draw};
