//! Answers and passages, for people and for programs.

mod explain;
mod json;
