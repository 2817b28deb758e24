//! Reads the input as UTF-8, a few whole lines at a time, each within the size limit.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use anyhow::{Result, ensure};
use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;
use patharg::InputArg;

const LIMIT: usize = 256 << 20;
const BLOCK: usize = 64 << 10;

pub(crate) struct Input {
    source: Box<dyn BufRead>,
    lines: Vec<u8>,
}

impl Input {
    pub(crate) fn open(file: &InputArg) -> Result<Self> {
        let bytes = file.open()?;
        // The decoder waits for three bytes, so a terminal is read without it.
        let text: Box<dyn Read> = if is_typed(file) {
            Box::new(bytes)
        } else {
            Box::new(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            )
        };
        let source = Box::new(BufReader::with_capacity(BLOCK, text));
        Ok(Self { source, lines: Vec::with_capacity(BLOCK) })
    }

    /// The whole lines that have arrived, or `None` at the end of the input.
    pub(crate) fn read(&mut self) -> Result<Option<&[u8]>> {
        self.lines.clear();
        loop {
            let block = self.source.fill_buf()?;
            if block.is_empty() {
                // A terminal would wait for a second Ctrl-D.
                self.source = Box::new(io::empty());
                return Ok(Some(&self.lines[..]).filter(|lines| !lines.is_empty()));
            }
            let rest_of_line = block.find_byteset(b"\r\n").unwrap_or(block.len());
            ensure!(self.lines.len() + rest_of_line <= LIMIT, "larger than the limit of 256 MiB");
            let last_end = block.rfind_byteset(b"\r\n");
            let taken = last_end.map_or(block.len(), |end| end + 1);
            self.lines.try_reserve(taken)?;
            self.lines.extend_from_slice(&block[..taken]);
            self.source.consume(taken);
            if last_end.is_some() {
                return Ok(Some(&self.lines));
            }
        }
    }
}

pub(crate) fn is_typed(file: &InputArg) -> bool {
    file.is_stdin() && io::stdin().is_terminal()
}
