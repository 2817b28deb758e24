//! Reads whole files as UTF-8, within one size limit for all of them together.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};
use flate2::bufread::MultiGzDecoder;
use patharg::InputArg;

const LIMIT: usize = 256 << 20;
const BLOCK: usize = 64 << 10;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

#[derive(Default)]
pub(crate) struct Input {
    bytes_read: usize,
}

impl Input {
    /// The file as UTF-8: decompressed, decoded and without its BOM.
    pub(crate) fn read(&mut self, file: &InputArg) -> Result<Vec<u8>> {
        let mut bytes = self.read_bytes(file)?;
        if bytes.starts_with(&GZIP_MAGIC) {
            self.bytes_read -= bytes.len();
            let source = MultiGzDecoder::new(&bytes[..]);
            bytes = self.read_within_limit(source).context("cannot decompress the gzip stream")?;
        }
        Ok(decode(bytes))
    }

    pub(crate) fn read_bytes(&mut self, file: &InputArg) -> Result<Vec<u8>> {
        if file.is_stdin() && io::stdin().is_terminal() {
            _ = writeln!(
                io::stderr(),
                "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
            );
        }
        self.read_within_limit(file.open()?)
    }

    /// Reads a block at a time, because one long `read_to_end` would grow the buffer past the limit.
    fn read_within_limit(&mut self, mut source: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while let block @ 1.. = BLOCK.min(LIMIT - self.bytes_read) {
            bytes.try_reserve(block)?;
            let count = source.by_ref().take(block as u64).read_to_end(&mut bytes)?;
            self.bytes_read += count;
            if count < block {
                bytes.shrink_to_fit();
                return Ok(bytes);
            }
        }
        ensure!(source.read(&mut [0])? == 0, "larger than the limit of 256 MiB for all files");
        Ok(bytes)
    }
}

fn decode(mut bytes: Vec<u8>) -> Vec<u8> {
    match &bytes[..] {
        [0xFF, 0xFE, utf16 @ ..] => from_utf16(utf16, u16::from_le_bytes),
        [0xFE, 0xFF, utf16 @ ..] => from_utf16(utf16, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => {
            bytes.drain(..3);
            bytes
        }
        _ => bytes,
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
