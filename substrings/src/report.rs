//! Answers and passages, for people and for programs.

mod answer;
mod explain;
