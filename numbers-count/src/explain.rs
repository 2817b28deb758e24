//! The working behind a count.

use bstr::ByteSlice;

use crate::{Answer, Pair};

impl Answer<'_> {
    /// How many fillings there are, the smallest that reaches the bound and the answer.
    pub fn explain(&self) -> String {
        let Pair { bound, pattern } = self.pair;
        let (wildcards, fillings) = (self.wildcards(), self.fillings());
        let choices = match wildcards {
            0 => "there is no ?",
            _ if self.starts_at_one => "nine digits for the first ?, ten for each other",
            _ => "ten digits for each ?",
        };
        let reasoning = match self.smallest_choice().as_deref() {
            None => format!("Even the largest, {}, is below the bound", self.fill(&[])),
            Some([]) => format!("{} reaches the bound", pattern.as_bstr()),
            Some(smallest) => format!(
                "The smallest that reaches the bound is {}\n\
                 So the digits in the ? places may run from {} to {}",
                self.fill(smallest),
                smallest.as_bstr(),
                "9".repeat(wildcards),
            ),
        };
        let (bound, pattern) = (bound.as_bstr(), pattern.as_bstr());
        format!(
            "Bound {bound}, pattern {pattern}\n\
             Fillings: {fillings} ({choices})\n\
             {reasoning}\n\
             Answer: {self}\n"
        )
    }
}
