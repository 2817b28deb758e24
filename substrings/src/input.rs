//! Reads files as UTF-8, within one limit for all of them together.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Result, bail};
use patharg::InputArg;

const INPUT_LIMIT: usize = 256 << 20;
const BUFFER: usize = 64 << 10;

#[derive(Default)]
pub(crate) struct Reader {
    bytes_read: usize,
}

impl Reader {
    pub(crate) fn read(&mut self, file: &InputArg) -> Result<Vec<u8>> {
        if file.is_stdin() && io::stdin().is_terminal() {
            _ = writeln!(
                io::stderr(),
                "Type the strings, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
            );
        }
        let (mut source, mut bytes) = (file.open()?, Vec::new());
        // One long `read_to_end` would touch up to twice the memory that the text needs.
        loop {
            let count = source.by_ref().take(BUFFER as u64).read_to_end(&mut bytes)?;
            self.bytes_read += count;
            if self.bytes_read > INPUT_LIMIT {
                bail!("the input is larger than the limit of 256 MiB");
            } else if count < BUFFER {
                break;
            }
        }
        Ok(match &bytes[..] {
            [0xFF, 0xFE, utf16 @ ..] => from_utf16(utf16, u16::from_le_bytes),
            [0xFE, 0xFF, utf16 @ ..] => from_utf16(utf16, u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF, ..] => {
                bytes.drain(..3);
                bytes
            }
            _ => bytes,
        })
    }
}

/// `encoding_rs_io` turns broken UTF-16 into U+FFFD, which here would be a character like any
/// other, and could match. This leaves a byte that is not UTF-8, so the parser names its line.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    const BROKEN: u8 = 0xFF;
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut utf8 = Vec::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match character {
            Ok(character) => utf8.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            Err(_) => utf8.push(BROKEN),
        }
    }
    utf8.extend(odd_byte.iter().map(|_| BROKEN));
    utf8
}
