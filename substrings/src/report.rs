//! Answers, passages and pairs, for people and for programs.

mod explain;
mod json;
mod pair;
