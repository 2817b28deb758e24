//! The working behind a count.

use bstr::ByteSlice;

use crate::solver::WILDCARD;
use crate::{Answer, Pair};

impl Answer<'_> {
    /// How many fillings there are, the smallest that reaches the bound and the answer.
    pub fn explain(&self) -> String {
        let Pair { bound, pattern } = self.pair;
        let wildcards = pattern.iter().filter(|&&symbol| symbol == WILDCARD).count();
        let fillings = match wildcards {
            0 => "1 (there is no ?)".into(),
            _ if self.starts_at_one => {
                format!(
                    "9{} (nine digits for the first ?, ten for each other)",
                    "0".repeat(wildcards - 1)
                )
            }
            _ => format!("1{} (ten digits for each ?)", "0".repeat(wildcards)),
        };
        let reasoning = match self.smallest_filling().as_deref() {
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
            "Bound {bound}, pattern {pattern}\nFillings: {fillings}\n{reasoning}\nAnswer: {self}\n"
        )
    }

    /// The pattern with `digits` in its wildcards, and nines once they run out.
    fn fill(&self, digits: &[u8]) -> String {
        let mut digits = digits.iter();
        let filled = self.pair.pattern.iter().map(|symbol| match *symbol {
            WILDCARD => digits.next().unwrap_or(&b'9'),
            _ => symbol,
        });
        filled.map(|&digit| char::from(digit)).collect()
    }
}
