//! Which characters of the input are compared at all, and which count as the same.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spelling {
    pub(crate) skipped_space: SkippedSpace,
    pub(crate) folds: bool,
    /// Whether a CR before an LF is skipped, so that Windows line ends match those of Unix.
    pub(crate) skips_cr: bool,
    /// These characters stand for something unknown, so they match nothing, not even themselves.
    pub(crate) unknown: &'static [char],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SkippedSpace {
    #[default]
    None,
    /// Space, tab, CR and LF: in a file of bytes, no other value is known to be white space.
    Ascii,
    Unicode,
}

impl Spelling {
    /// Whether [`Spelling::skips`] and [`Spelling::fold`] leave every character as it is.
    pub(crate) fn is_literal(self) -> bool {
        self.skipped_space == SkippedSpace::None && !self.folds
    }

    /// The parts of `text` around each CR that is skipped.
    pub(crate) fn without_crs(self, text: &str) -> impl Iterator<Item = &str> {
        let searched = if self.skips_cr { text.as_bytes() } else { b"" };
        let crs = memchr::memmem::find_iter(searched, "\r\n").chain([text.len()]);
        crs.scan(0, |start, cr| Some(&text[std::mem::replace(start, cr + 1)..cr]))
    }

    /// A skipped character has no symbol, so it neither breaks a match nor adds to its length.
    #[inline]
    pub(crate) fn skips(self, c: char) -> bool {
        const HALF_SPACE: char = '\u{200C}';
        const TATWEEL: char = '\u{640}';
        let is_space = match self.skipped_space {
            SkippedSpace::None => false,
            SkippedSpace::Ascii => matches!(c, ' ' | '\t' | '\r' | '\n'),
            SkippedSpace::Unicode => c.is_whitespace(),
        };
        is_space || (self.folds && matches!(c, HALF_SPACE | TATWEEL))
    }

    /// What `c` counts as: the same on a Persian and an Arabic keyboard, in either letter case.
    #[inline]
    pub(crate) fn fold(self, c: char) -> char {
        match c {
            _ if !self.folds => c,
            'ي' | 'ى' => 'ی',
            'ك' => 'ک',
            // In both scripts, a digit's value is the low four bits of its code point.
            '۰'..='۹' | '٠'..='٩' => char::from(b'0' + (c as u8 & 0xF)),
            _ => c.to_lowercase().next().unwrap_or(c),
        }
    }
}
