//! Lists of lines or FASTA records, which may have millions of items.

use std::collections::HashSet;

use anyhow::Result;
use substrings::{File, InputError, Record};

use super::console::tell;

/// Unlike `Iterator::collect`, this does not abort if the memory runs out.
pub(crate) fn collect<T>(items: impl Iterator<Item = Result<T, InputError>>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    for item in items {
        list.try_reserve(1)?;
        list.push(item?);
    }
    Ok(list)
}

/// Tells of the first FASTA file in which two records have the same ID.
pub(crate) fn note_repeated_id<'a>(
    files: impl IntoIterator<Item = File<'a, &'a [Record]>>,
) -> Result<()> {
    for File { name, content: records } in files {
        let mut ids = HashSet::new();
        ids.try_reserve(records.len())?;
        if let Some(Record { id, .. }) = records.iter().find(|record| !ids.insert(&record.id)) {
            tell(&format!(
                "{name}: two records have the ID `{id:.40}`, so the output cannot tell them apart; \
                 an ID is the first word of a header"
            ));
            break;
        }
    }
    Ok(())
}
