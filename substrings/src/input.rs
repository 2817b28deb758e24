//! Real inputs in one form: a [`Set`] of strings, made of lines, files, folders or FASTA records.

mod fasta;
mod set;

pub use self::fasta::{Record, parse_fasta};
pub use self::set::{File, Folder, Set};
pub(crate) use self::set::{Kind, Origin, Part};
