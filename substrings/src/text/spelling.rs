//! Which characters of the input are compared at all.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spelling {
    pub(crate) skipped_space: SkippedSpace,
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
    /// A skipped character has no symbol, so it neither breaks a match nor adds to its length.
    #[inline]
    pub(crate) fn skips(self, c: char) -> bool {
        match self.skipped_space {
            SkippedSpace::None => false,
            SkippedSpace::Ascii => matches!(c, ' ' | '\t' | '\r' | '\n'),
            SkippedSpace::Unicode => c.is_whitespace(),
        }
    }
}
