//! What `--files` and `--starter` do: from their paths to a set.

use anyhow::{Context, Result, anyhow};
use substrings::{File, Folder, Set, parse_fasta, parse_whole};

use super::arguments::{Arguments, Content};
use super::input::{Input, Reading, Source};
use super::notes;

pub(crate) struct Files {
    content: Content,
    strings: Vec<Source>,
    starters: Vec<Source>,
    shows_names: bool,
}

impl Files {
    pub(crate) fn read(arguments: &Arguments, content: Content) -> Result<Self> {
        let reading = if content == Content::Bytes { Reading::AsTheyAre } else { Reading::AsText };
        let paths = || arguments.files.iter().chain(&arguments.starter);
        let mut input = Input::default();
        let read = |path| input.source(path, reading, arguments.name_filter());
        let mut sources = paths().map(read).collect::<Result<Vec<_>>>()?;
        if content == Content::Text {
            check_named_files(&sources)?;
            notes::keep_text(&mut sources);
            notes::suggest_dna(&sources);
            if !arguments.ignore_space {
                notes::compare_line_ends(&sources);
            }
        }
        notes::name_notebooks(&sources);
        notes::name_empty_folders(&sources);
        notes::name_repeats(paths());
        notes::name_nested(paths());
        let starters = sources.split_off(arguments.files.len());
        notes::name_lone_source(&sources);
        Ok(Self { content, strings: sources, starters, shows_names: arguments.shows_names() })
    }

    pub(crate) fn set(&self) -> Result<Set<'_>> {
        let set = self.set_of(&self.strings)?;
        Ok(if self.starters.is_empty() {
            set
        } else {
            set.with_starter(self.set_of(&self.starters)?)
        })
    }

    fn set_of<'a>(&self, sources: &'a [Source]) -> Result<Set<'a>> {
        Ok(match self.content {
            Content::Text => Set::text_folders(folders(sources, Ok)?),
            Content::Bytes => Set::byte_folders(folders(sources, Ok)?),
            Content::Fasta => {
                let genomes = folders(sources, |text| Ok(parse_fasta(text)?))?;
                if self.shows_names {
                    let files = genomes.iter().flat_map(|genome| &genome.files);
                    notes::name_repeated_id(
                        files.map(|file| File { name: file.name, content: &file.content[..] }),
                    )?;
                }
                Set::genome_folders(genomes)
            }
        })
    }
}

/// A folder may hold anything, but a file that is named is meant to be text.
fn check_named_files(sources: &[Source]) -> Result<()> {
    for file in sources.iter().filter(|source| !source.is_folder).flat_map(|source| &source.files) {
        parse_whole(&file.content)
            .map_err(|error| anyhow!("{}: {error}, or compare it with --bytes", file.name))?;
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
