//! Reads the whole input as UTF-8, within the size limit.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use patharg::InputArg;

const LIMIT: u64 = 256 << 20;
const BLOCK: usize = 64 << 10;

pub(crate) fn read(file: &InputArg) -> Result<Vec<u8>> {
    let mut bytes = file.open()?.take(LIMIT + 1);
    // The decoder waits for three bytes, so a terminal is read without it.
    let text = if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        read_all(&mut bytes)?
    } else {
        read_all(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut bytes),
        )?
    };
    ensure!(bytes.limit() > 0, "larger than the limit of 256 MiB");
    Ok(text)
}

/// Reads a block at a time, because one long `read_to_end` touches up to twice the memory.
fn read_all(mut source: impl Read) -> io::Result<Vec<u8>> {
    // The capacity doubles as the input grows. From this start, it ends just above the limit of 256
    // MiB, and not at 512 MiB.
    let mut bytes = Vec::with_capacity(BLOCK + 1024);
    loop {
        bytes.try_reserve(BLOCK)?;
        if source.by_ref().take(BLOCK as u64).read_to_end(&mut bytes)? < BLOCK {
            return Ok(bytes);
        }
    }
}
