//! Who copied from whom, in a class. It sees through new names, comments, layout and order.
//!
//! The measure is a weighted containment of token k-grams:
//!
//! 1. Each file becomes tokens, in which all names are the same. So `sum += a[i]` and
//!    `total += marks[k]` both become `w + = w [ w ]`.
//! 2. A submission is the set of its *k-grams*: 8 tokens in a row of code, or 4 words of prose.
//! 3. A k-gram *weighs* the more, the fewer submissions have it. Of 64 submissions, a k-gram that 2
//!    have weighs 10, one that 16 have weighs 4, and one that 46 have weighs nothing.
//! 4. A submission's *share* in a pair is the weight that both have, over the weight that it has.
//!    The pair's *score* is the mean of its two shares.
//! 5. A pair is *worth a look* if it scores far above the class's usual score, and shares enough.
//!
//! ```
//! use substrings::class::{Class, Document, Submission};
//!
//! let submission = |name: &str, code: &str| Submission {
//!     name: name.into(),
//!     documents: Vec::from_iter(Document::new("main.c", code.as_bytes())),
//!     other_files: 0,
//! };
//! let submissions = [
//!     submission("ava", "for (int i = 0; i < n; i++) sum += a[i] * 2;"),
//!     submission("cyrus", "for (int k=0; k<count; k++) { total += marks[k] * 2; } // mine"),
//! ];
//! let class = Class::new(&submissions, &[], |_| {})?;
//! assert_eq!(class.shortlist(20).pairs[0].score.per_cent(), 100);
//! # Ok::<(), substrings::class::ClassError>(())
//! ```

mod document;
mod evidence;
mod format;
mod grams;
mod listing;
mod markup;
mod scores;
mod shortlist;
mod tiling;
mod tokens;

pub use self::document::{Document, Submission};
pub(crate) use self::evidence::{Block, SMALLEST_BLOCK};
pub use self::format::{Format, Syntax};
pub(crate) use self::listing::{Cell, LONGEST_CELL, Shade};
pub use self::scores::{Class, ClassError, LeftOut, MOST_SUBMISSIONS};
pub use self::shortlist::{MOST_SHOWN, Party, ScoredPair, Shortlist};

/// Every page of [`Class::page`] starts with this, so that an earlier page can be recognised.
pub const PAGE_START: &str = "<!DOCTYPE html><!-- substrings: who copied from whom -->";
