//! What `--class` does: compares the submissions, and prints the pairs that are worth a look.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use patharg::InputArg;
use substrings::class::{Class, ClassError, LeftOut, MOST_SHOWN, PAGE_START, Shortlist};

use super::arguments::Arguments;
use super::console::{WRITING, tell};
use super::folders::{Glob, NameFilter};
use super::overlap;
use super::spinner::Spinner;
use super::students::Paths;
use super::submissions::{self, HandedIn};
use super::tree::Entry;

/// Tools write or install these, and not a student. `~$essay.docx` is the lock file of Word.
const NOT_OWN_WORK: &str = "{~$*,__MACOSX,node_modules,venv,site-packages,CMakeFiles}";
const MOST_NAMED: usize = 10;

pub(crate) fn run(arguments: &Arguments, spinner: &Spinner, mut out: impl Write) -> Result<()> {
    overlap::refuse(&[&arguments.class[..], &arguments.earlier].concat(), &[])?;
    arguments.html.as_deref().map_or(Ok(()), refuse_to_replace)?;
    let paths = |list: &[InputArg]| {
        Vec::from_iter(
            list.iter().map(|path| path.path_ref().cloned().unwrap_or_else(|| "-".into())),
        )
    };
    let filter = arguments.name_filter();
    let exclude = &[filter.exclude, &[Glob::new(NOT_OWN_WORK)?]].concat();
    let report = |progress| spinner.report(progress);
    let paths = Paths {
        class: paths(&arguments.class),
        earlier: paths(&arguments.earlier),
        starters: paths(&arguments.starter),
    };
    let handed_in = submissions::read(&paths, NameFilter { exclude, ..filter }, report)?;
    let HandedIn { submissions, starter, earlier, .. } = &handed_in;

    let class = Class::new(submissions, starter, report).map_err(|error| match error {
        ClassError::TooFew => anyhow!(
            "{error}. Name the folder or zip that holds the submissions. Found {}",
            listed(&handed_in, &Vec::from_iter(0..submissions.len()))
        ),
        _ => error.into(),
    })?;
    let class = class.with_earlier(*earlier);
    let shortlist = class.shortlist(arguments.top);
    if let Some(path) = &arguments.html {
        save(path, &class.page(&shortlist))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    spinner.clear();
    for (reason, numbers) in class.left_out() {
        let meaning = match reason {
            LeftOut::SameAsMost => " (starter code, an easy task, or an answer that most copied)",
            _ => "",
        };
        tell(&format!("{reason}{meaning}: {}", listed(&handed_in, &numbers)));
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
    shortlist.usual_line().map_or(Ok(()), |line| writeln!(out, "{line}"))?;
    if shortlist.has_common_text {
        writeln!(out, "{} For starter code, give --starter.", Shortlist::COMMON_TEXT)?;
    }
    let [named, others] = shortlist.lists();
    writeln!(out, "\n{}", shortlist.verdict())?;
    named.iter().try_for_each(|pair| writeln!(out, "{pair}"))?;
    shortlist.group_lines().try_for_each(|line| writeln!(out, "{line}"))?;
    if !others.is_empty() {
        writeln!(out, "\n{}", Shortlist::OTHERS)?;
        others.iter().try_for_each(|pair| writeln!(out, "{pair}"))?;
    }
    let advice = if shortlist.pairs.len() < MOST_SHOWN { " Use --top to see them." } else { "" };
    shortlist.rest_line().map_or(Ok(()), |line| writeln!(out, "\n{line}{advice}"))
}

/// For example, `2 submissions: ava, cyrus (notes.txt is not code)`.
fn listed(HandedIn { submissions, faults, .. }: &HandedIn, numbers: &[usize]) -> String {
    let named = |&number: &usize| match &faults[number] {
        Some(fault) => format!("{} ({fault})", submissions[number].name),
        None => submissions[number].name.clone(),
    };
    let names = Vec::from_iter(numbers.iter().take(MOST_NAMED).map(named)).join(", ");
    let list = match numbers.len() {
        0 => "no submission".into(),
        1 => format!("1 submission: {names}"),
        count @ ..=MOST_NAMED => format!("{count} submissions: {names}"),
        count => format!("{count} submissions: {names} and others"),
    };
    let cures = numbers.iter().filter_map(|&number| faults[number].as_ref()?.cure());
    BTreeSet::from_iter(cures).into_iter().fold(list, |list, cure| format!("{list}. {cure}"))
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
