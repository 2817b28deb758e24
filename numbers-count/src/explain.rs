//! The text of `--explain`: the steps that lead to a count.

use bstr::ByteSlice;

use crate::Answer;

impl Answer<'_> {
    /// Lines that say how many ways there are to fill the pattern, which of those numbers is the
    /// smallest that reaches the bound, and the answer.
    pub fn explain(&self) -> String {
        let bound = self.pair.bound();
        let pattern = self.pair.pattern();
        let wildcards = self.wildcards();
        let fillings = if self.starts_at_one {
            format!("9{}", "0".repeat(wildcards - 1))
        } else {
            format!("1{}", "0".repeat(wildcards))
        };
        let choices = match wildcards {
            0 => "there is no ?",
            _ if self.starts_at_one => "nine digits for the first ?, ten for each other",
            _ => "ten digits for each ?",
        };
        let reasoning = match self.smallest_choice().as_deref() {
            None => format!("Even the largest, {}, is below the bound", self.fill(&[])),
            Some([]) => format!("{pattern} reaches the bound"),
            Some(smallest) => format!(
                "The smallest that reaches the bound is {}\n\
                 So the digits in the ? places may run from {} to {}",
                self.fill(smallest),
                smallest.as_bstr(),
                "9".repeat(wildcards),
            ),
        };
        format!(
            "Bound {bound}, pattern {pattern}\n\
             Fillings: {fillings} ({choices})\n\
             {reasoning}\n\
             Answer: {self}\n"
        )
    }
}
