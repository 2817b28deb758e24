//! Finds a table's separator, its header or first row, and whether its quotes can be trusted.

use super::header::{Header, coordinates, index};
use super::rows::{Dialect, Row, Rows, trimmed};
use crate::region::model::Columns;

/// A table starts within this many rows, and its header ends within this many bytes.
pub(super) const MOST_TITLE_ROWS: usize = 1000;
const MOST_TITLE_BYTES: usize = 2 << 20;

/// How a table is laid out, if it is read in a certain dialect.
pub(super) struct Layout {
    pub(super) dialect: Dialect,
    pub(super) header: Header,
    pub(super) start: Start,
    /// Whether numbers were seen in both of the header's columns.
    has_numbers: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Start {
    BelowHeader { line: usize },
    AtRow { line: usize },
}

impl Start {
    pub(super) fn line(self) -> usize {
        let (Self::BelowHeader { line } | Self::AtRow { line }) = self;
        line
    }
}

impl Layout {
    pub(super) fn find(text: &[u8], columns: Option<&Columns>) -> Option<Self> {
        let with =
            |separator| Self::in_dialect(text, Dialect { separator, has_quoting: true }, columns);
        let header_line = |layout: &Self| match layout.start {
            Start::BelowHeader { line } => line,
            Start::AtRow { .. } => 0,
        };
        // Of equally good layouts, the last wins: a tab is less likely than a comma to be there by
        // chance.
        let layouts = [with(b','), with(b';'), Self::with_tabs(text, with(b'\t'), columns)];
        layouts.into_iter().flatten().max_by_key(|layout| (layout.has_numbers, header_line(layout)))
    }

    /// Many tab-separated files use no quoting. If a stray `"` would join two rows, or is never
    /// closed, all quotes are read as ordinary text.
    fn with_tabs(text: &[u8], quoted: Option<Self>, columns: Option<&Columns>) -> Option<Self> {
        let plain =
            Self::in_dialect(text, Dialect { separator: b'\t', has_quoting: false }, columns);
        let Some(Self { dialect, .. }) = quoted else { return plain };
        let mut rows = Rows::new(text, dialect);
        while let Ok(Some(row)) = rows.next() {
            if row.is_unclosed
                || quoted.iter().chain(&plain).any(|layout| layout.has_stray_quote(row))
            {
                return plain.or(quoted);
            }
        }
        quoted
    }

    /// The header is the last row that names both coordinates, before the first row that has
    /// numbers in those columns.
    fn in_dialect(text: &[u8], dialect: Dialect, columns: Option<&Columns>) -> Option<Self> {
        let numbered = columns.and_then(|Columns { lat, lon }| Some([index(lat)?, index(lon)?]));
        let mut rows = Rows::new(text, dialect);
        let mut found: Option<Self> = None;
        let mut bytes = 0;
        for _ in 0..MOST_TITLE_ROWS {
            let Ok(Some(row)) = rows.next() else { break };
            bytes += row.written.len();
            let field = |column| row.field(column);
            if let Some(Self { header, has_numbers, .. }) = &mut found
                && header.coordinates(field).numbers().is_some()
            {
                *has_numbers = true;
                break;
            }
            // A header may have numbers too, such as a column for each year.
            if bytes <= MOST_TITLE_BYTES
                && !(found.is_some() && row.is_tags())
                && let Some(header) = Header::new(row, columns)
            {
                let start = Start::BelowHeader { line: row.line };
                found = Some(Self { dialect, header, start, has_numbers: false });
            } else if let Some(both) = numbered.filter(|_| found.is_none()) {
                if coordinates(both, field).start_with_digits() {
                    let header = Header::numbered(row.count, both);
                    return Some(Self {
                        dialect,
                        header,
                        start: Start::AtRow { line: row.line },
                        has_numbers: coordinates(both, field).numbers().is_some(),
                    });
                }
            } else if bytes > MOST_TITLE_BYTES {
                break;
            }
        }
        found
    }

    /// Whether a quote in `row` has swallowed a line that would be another station on its own.
    pub(super) fn has_stray_quote(&self, row: &Row<'_>) -> bool {
        if !row.written.contains(&b'"') {
            return false;
        }
        let own = self.header.coordinates(|column| row.field(column)).numbers();
        if own.is_some() && !row.has_several_lines() {
            return false;
        }
        let alone = |line: &[u8]| {
            let fields = line.split(|&byte| byte == self.dialect.separator);
            let field = |column| trimmed(fields.clone().nth(column).unwrap_or_default());
            (fields.clone().count() == self.header.names.len())
                .then(|| self.header.coordinates(field).numbers())?
        };
        let mut covered = row.written.split(|byte| b"\r\n".contains(byte)).filter_map(alone);
        covered.next().is_some_and(|first| Some(first) != own || covered.next().is_some())
    }
}
