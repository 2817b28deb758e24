//! Reads the whole input as UTF-8, within the size limit.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use patharg::InputArg;

const LIMIT: usize = 256 << 20;
const BLOCK: usize = 64 << 10;

pub(crate) fn read(file: &InputArg) -> Result<Vec<u8>> {
    if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let bytes = read_within_limit(file.open()?)?;
    let ([0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) = bytes[..] else { return Ok(bytes) };
    let mut utf8 = Vec::new();
    DecodeReaderBytes::new(&bytes[..]).read_to_end(&mut utf8)?;
    Ok(utf8)
}

/// Reads a block at a time, because one long `read_to_end` would grow the buffer past the limit.
fn read_within_limit(mut source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() < LIMIT {
        bytes.try_reserve(BLOCK)?;
        if source.by_ref().take(BLOCK as u64).read_to_end(&mut bytes)? < BLOCK {
            return Ok(bytes);
        }
    }
    ensure!(source.read(&mut [0])? == 0, "larger than the limit of 256 MiB");
    Ok(bytes)
}
