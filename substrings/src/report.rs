//! Answers, passages, pairs and classes, for people and for programs.

mod class;
mod explain;
mod html;
mod json;
mod pair;
