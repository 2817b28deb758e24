//! A pair as one line, for people.

use std::cmp::Reverse;
use std::fmt;

use crate::Pair;
use crate::text::escape::printable;

/// For example, `89% of ava, 72% of cyrus: 4936 characters, 3310 of them in ava/main.cpp`. The side
/// with the larger share comes first, and the numbers at the end are about that side.
impl fmt::Display for Pair<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = self.sides.each_ref();
        sides.sort_by_key(|side| Reverse(side.share()));
        let [larger, smaller] =
            sides.map(|side| format!("{}% of {}", side.share().per_cent(), printable(&side.name)));
        let [side, _] = sides;
        let plural = if side.shared == 1 { "" } else { "s" };
        write!(f, "{larger}, {smaller}: {} character{plural}", side.shared)?;
        match side.file.filter(|&file| file != side.name) {
            Some(file) => write!(f, ", {} of them in {}", side.shared_in_file, printable(file)),
            None => Ok(()),
        }
    }
}
