//! What `--class` does: compares the submissions, and prints the pairs that are most alike.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use patharg::InputArg;
use substrings::class::{Class, PAGE_START, Shortlist};

use super::arguments::Arguments;
use super::console::{WRITING, tell};
use super::folders::{Glob, NameFilter};
use super::overlap;
use super::spinner::Spinner;
use super::submissions::{self, HandedIn};
use super::tree::Entry;

/// Tools write or install these, and not a student. `~$essay.docx` is the lock file of Word.
const NOT_OWN_WORK: &str = "{~$*,__MACOSX,node_modules,venv,site-packages,CMakeFiles}";
const UNREADABLE: &str =
    "PDF, Word and RAR files cannot be read, nor prose that is not UTF-8 or UTF-16";
const MOST_NAMED: usize = 10;

pub(crate) fn run(arguments: &Arguments, spinner: &Spinner, mut out: impl Write) -> Result<()> {
    overlap::refuse(&arguments.class, &[])?;
    arguments.html.as_deref().map_or(Ok(()), refuse_to_replace)?;
    let paths = |list: &[InputArg]| {
        Vec::from_iter(
            list.iter().map(|path| path.path_ref().cloned().unwrap_or_else(|| "-".into())),
        )
    };
    let filter = arguments.name_filter();
    let exclude = &[filter.exclude, &[Glob::new(NOT_OWN_WORK)?]].concat();
    let report = |progress| spinner.report(progress);
    let HandedIn { submissions, starter } = submissions::read(
        &paths(&arguments.class),
        &paths(&arguments.starter),
        NameFilter { exclude, ..filter },
        report,
    )?;

    let class = Class::new(&submissions, &starter, report).map_err(|error| {
        let names = Vec::from_iter(submissions.iter().map(|submission| &*submission.name));
        let found = listed(&names).unwrap_or_else(|| "none".into());
        anyhow!(
            "{error}, of {found}. Name the folder or zip that holds the submissions; {UNREADABLE}"
        )
    })?;
    let shortlist = class.shortlist(arguments.top());
    if let Some(path) = &arguments.html {
        save(path, &class.page(&shortlist))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    spinner.clear();
    if let Some(names) = listed(&class.too_short()) {
        tell(&format!("too short to compare: {names}. {UNREADABLE}"));
    }
    if let Some(names) = listed(&class.same_as_most()) {
        tell(&format!(
            "the same as most of the class, and so in no pair: {names}. That is starter code, an easy task, or an answer that most have copied"
        ));
    }
    if shortlist.pairs.is_empty() {
        tell("no pair shares anything but what most of the class has");
    }
    if arguments.json {
        shortlist
            .pairs
            .iter()
            .try_for_each(|pair| writeln!(out, "{}", pair.to_json()))
            .context(WRITING)
    } else {
        print(&class, &shortlist, out).context(WRITING)
    }
}

fn print(class: &Class<'_>, shortlist: &Shortlist<'_>, mut out: impl Write) -> std::io::Result<()> {
    writeln!(out, "{class}")?;
    if let Some(typical) = shortlist.typical {
        writeln!(out, "A typical submission scores {}% with its closest one.", typical.per_cent())?;
    }
    for (index, pair) in shortlist.pairs.iter().enumerate() {
        writeln!(out, "{}{pair}", if index == 0 { "\n" } else { "" })?;
    }
    if shortlist.not_shown > 0 {
        let (count, best) = (shortlist.not_shown, shortlist.best_not_shown.per_cent());
        writeln!(out, "\n{count} more, which score {best}% or less. Use --top to see them.")?;
    }
    Ok(())
}

/// For example, `2 submissions (ava, cyrus)`; or `None` if there are no `names`.
fn listed(names: &[&str]) -> Option<String> {
    let shown = names[..names.len().min(MOST_NAMED)].join(", ");
    match names.len() {
        0 => None,
        1 => Some(format!("1 submission ({shown})")),
        count @ ..=MOST_NAMED => Some(format!("{count} submissions ({shown})")),
        count => Some(format!("{count} submissions ({shown} and others)")),
    }
}

fn refuse_to_replace(path: &Path) -> Result<()> {
    let is_free = match path.symlink_metadata() {
        Ok(existing) => existing.is_file() && Entry::named(path).starts_with(PAGE_START),
        Err(_) => true,
    };
    ensure!(
        is_free,
        "{} exists, and is no earlier page of --html; name another file",
        path.display()
    );
    Ok(())
}

/// Writes a temporary file beside `path` and renames it, so that a failure loses no earlier page.
fn save(path: &Path, page: &str) -> Result<()> {
    let path = std::path::absolute(path)?;
    // Unlike the default, `create_new` gives the permissions of any other new file.
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |name| fs::File::create_new(name))?;
    draft.write_all(page.as_bytes())?;
    draft.persist(&path)?;
    Ok(())
}
