//! Reads files, within one size limit for all of them together.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use patharg::InputArg;

const LIMIT: u64 = 256 << 20;
const BLOCK: usize = 64 << 10;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// What becomes of a file's bytes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    AsTheyAre,
    /// They are decompressed, and then UTF-8 without a BOM.
    AsText,
}

pub(crate) struct Input {
    reading: Reading,
    bytes_read: u64,
}

impl Input {
    pub(crate) fn new(reading: Reading) -> Self {
        Self { reading, bytes_read: 0 }
    }

    pub(crate) fn read(&mut self, file: &InputArg) -> Result<Vec<u8>> {
        self.read_if(file, |_| true).map(Option::unwrap_or_default)
    }

    /// `None` if the start of the file is not wanted. Such a file does not count towards the limit.
    pub(crate) fn read_if(
        &mut self,
        file: &InputArg,
        is_wanted: fn(&[u8]) -> bool,
    ) -> Result<Option<Vec<u8>>> {
        let mut source = file.open().map_err(|error| match error.kind() {
            // This is all that Windows says of a wildcard that matches nothing.
            io::ErrorKind::InvalidFilename => anyhow!(error).context("no file has such a name"),
            _ => error.into(),
        })?;
        let mut start = Vec::new();
        // The decoder waits for three bytes, so a terminal is read without it.
        let is_typed = file.is_stdin() && io::stdin().is_terminal();
        let is_decoded = self.reading == Reading::AsText && !is_typed;
        if is_typed {
            _ = writeln!(
                io::stderr(),
                "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
            );
        } else if is_decoded {
            source.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
        }
        let is_gzip = start == GZIP_MAGIC;
        let source = start.chain(source);
        let source: Box<dyn Read> =
            if is_gzip { Box::new(MultiGzDecoder::new(source)) } else { Box::new(source) };

        let mut bytes = source.take(LIMIT + 1 - self.bytes_read);
        let content = if is_decoded {
            read_all(decoded(&mut bytes), is_wanted)
        } else {
            read_all(&mut bytes, is_wanted)
        };
        if !matches!(content, Ok(None)) {
            self.bytes_read = LIMIT + 1 - bytes.limit();
        }
        ensure!(self.bytes_read <= LIMIT, "larger than the limit of 256 MiB for all files");
        if is_gzip { content.context("cannot decompress the gzip stream") } else { Ok(content?) }
    }
}

/// UTF-16 with a BOM becomes UTF-8, and other bytes stay as they are, without a BOM.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// `None` if the start of `source` is not wanted.
pub(crate) fn read_all(
    mut source: impl Read,
    is_wanted: fn(&[u8]) -> bool,
) -> io::Result<Option<Vec<u8>>> {
    // The capacity doubles as the text grows. From this start, it ends just above the limit.
    let mut bytes = Vec::new();
    bytes.try_reserve(BLOCK + 1024)?;
    // One long `read_to_end` would touch up to twice the memory.
    let mut read_block = |bytes: &mut _| source.by_ref().take(BLOCK as u64).read_to_end(bytes);
    let mut last = read_block(&mut bytes)?;
    if !is_wanted(&bytes) {
        return Ok(None);
    }
    while last == BLOCK {
        bytes.try_reserve(BLOCK)?;
        last = read_block(&mut bytes)?;
    }
    bytes.shrink_to_fit();
    Ok(Some(bytes))
}
