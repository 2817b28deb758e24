//! Reads the whole input as UTF-8, within the size limit.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use patharg::InputArg;

const LIMIT: u64 = 256 << 20;
const BLOCK: usize = 64 << 10;

pub(crate) fn read(file: &InputArg) -> Result<Vec<u8>> {
    let mut bytes = file.open()?.take(LIMIT + 1);
    // The capacity doubles as the text grows. From this start, it ends just above the limit.
    let mut text = Vec::with_capacity(BLOCK + 1024);
    // The decoder waits for three bytes, so a terminal is read without it.
    if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
        bytes.read_to_end(&mut text)?;
    } else {
        let mut decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut bytes);
        // One long `read_to_end` would touch up to twice the memory.
        while decoder.by_ref().take(BLOCK as u64).read_to_end(&mut text)? == BLOCK {
            text.try_reserve(BLOCK)?;
        }
    }
    ensure!(bytes.limit() > 0, "larger than the limit of 256 MiB");
    Ok(text)
}
