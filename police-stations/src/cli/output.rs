//! What the binary says on standard error.

use std::io::{self, Write};

pub(crate) const WRITING: &str = "cannot write the answers";

pub(crate) fn tell(message: &str) {
    _ = writeln!(io::stderr(), "police-stations: {}", message.replace(char::is_control, "?"));
}
