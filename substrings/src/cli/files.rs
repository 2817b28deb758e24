//! What `--files` and `--starter` do: from their paths to a set.

use anyhow::{Context, Result, anyhow};
use substrings::{File, Folder, Set, parse_fasta, parse_whole};

use super::arguments::{Arguments, Content};
use super::input::{Input, Reading, Source};
use super::notes;

pub(crate) struct Files {
    content: Content,
    strings: Vec<Source>,
    starter: Option<Source>,
}

impl Files {
    pub(crate) fn read(arguments: &Arguments, content: Content) -> Result<Self> {
        let reading = if content == Content::Bytes { Reading::AsTheyAre } else { Reading::AsText };
        let paths = || arguments.files.iter().chain(&arguments.starter);
        let mut input = Input::default();
        let mut sources =
            paths().map(|path| input.source(path, reading)).collect::<Result<Vec<_>>>()?;
        if content == Content::Text {
            check_named_files(&sources)?;
            notes::keep_text(&mut sources);
            notes::suggest_dna(&sources);
        }
        notes::name_empty_folders(&sources);
        notes::name_repeats(paths());
        let starter = sources.pop_if(|_| arguments.starter.is_some());
        Ok(Self { content, strings: sources, starter })
    }

    pub(crate) fn set(&self) -> Result<Set<'_>> {
        let set = self.set_of(&self.strings)?;
        Ok(match &self.starter {
            Some(starter) => set.with_starter(self.set_of(std::slice::from_ref(starter))?),
            None => set,
        })
    }

    fn set_of<'a>(&self, sources: &'a [Source]) -> Result<Set<'a>> {
        Ok(match self.content {
            Content::Text => Set::text_folders(folders(sources, Ok)?),
            Content::Bytes => Set::byte_folders(folders(sources, Ok)?),
            Content::Fasta => Set::genome_folders(folders(sources, |text| Ok(parse_fasta(text)?))?),
        })
    }
}

/// A folder may hold anything, but a file that is named is meant to be text.
fn check_named_files(sources: &[Source]) -> Result<()> {
    for file in sources.iter().filter(|source| !source.is_folder).flat_map(|source| &source.files) {
        parse_whole(&file.content)
            .map_err(|error| anyhow!("{}: {error}; --bytes compares any files", file.name))?;
    }
    Ok(())
}

fn folders<'a, T>(
    sources: &'a [Source],
    parse: impl Fn(&'a [u8]) -> Result<T>,
) -> Result<Vec<Folder<'a, T>>> {
    let mut folders = Vec::new();
    for source in sources {
        let mut files = Vec::new();
        files.try_reserve_exact(source.files.len())?;
        for file in &source.files {
            let content = parse(&file.content).with_context(|| file.name.clone())?;
            files.push(File { name: &file.name, content });
        }
        folders.push(Folder { name: &source.name, files });
    }
    Ok(folders)
}
