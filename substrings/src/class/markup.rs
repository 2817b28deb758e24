//! The text of notebooks, office documents and web pages, without their markup.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use quick_xml::events::Event;
use serde::Deserialize;

/// These elements hold what a reader does not see: deleted or moved text, comments in the margin,
/// the number of a footnote, pictures, and a second copy of a text box for old programs.
const UNSEEN_IN_OFFICE: &str =
    "del moveFrom tracked-changes annotation note-citation binary-data title desc Fallback";
const UNSEEN_IN_HTML: &str = "script style title noscript template";
/// A browser starts a new line at these elements. Any other, such as `<b>`, may be inside a word.
const HTML_BLOCKS: &str = "address article aside blockquote br caption dd div dt figcaption footer \
    h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section table td th tr ul";
const SOFT_HYPHEN: char = '\u{AD}';

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: Option<CellText>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

pub(super) fn code_cells(json: &str) -> Option<String> {
    let Notebook { cells } = serde_json::from_str(json).ok()?;
    let code = cells.into_iter().filter(|cell| cell.cell_type == "code");
    let sources = code.filter_map(|cell| cell.source).map(|source| match source {
        CellText::Whole(text) => text,
        CellText::Lines(lines) => lines.concat(),
    });
    Some(Vec::from_iter(sources).join("\n"))
}

/// The text inside the elements that `text_elements` lists, with a line for each paragraph.
/// Returns `None` if the XML is damaged.
pub(super) fn office_text(xml: &str, text_elements: &str) -> Option<String> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    let mut open_text_elements = 0_usize;
    let mut is_in_hidden_run = false;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => match tag.local_name().into_inner() {
                name if is_listed(name, UNSEEN_IN_OFFICE) => {
                    reader.read_to_end(tag.name()).ok()?;
                }
                name if is_listed(name, text_elements) => open_text_elements += 1,
                "s" | "tab" | "br" | "cr" | "line-break" | "note" => text.push(' '),
                "r" => is_in_hidden_run = false,
                "vanish" => is_in_hidden_run = tag.attributes().next().is_none(),
                "noBreakHyphen" => text.push('-'),
                _ => {}
            },
            Event::End(tag) => {
                let name = tag.local_name().into_inner();
                open_text_elements -= usize::from(is_listed(name, text_elements));
                text.extend(is_listed(name, "p h").then_some('\n'));
            }
            Event::Text(_) | Event::GeneralRef(_)
                if open_text_elements == 0 || is_in_hidden_run => {}
            Event::Text(part) => text += &part,
            Event::GeneralRef(name) => {
                text += &quick_xml::escape::unescape(&format!("&{};", &*name)).ok()?;
            }
            Event::Eof => return Some(text.replace(SOFT_HYPHEN, "")),
            _ => {}
        }
    }
}

/// The text that a browser shows, with a line for each paragraph.
pub(super) fn html_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_seen = true;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, is_end) = match &token {
            Token::StartTag(tag) => (&tag.name, tag.self_closing),
            Token::EndTag(tag) => (&tag.name, true),
            Token::String(part) if is_seen => {
                text += &String::from_utf8_lossy(part).replace(['\r', '\n'], " ");
                continue;
            }
            _ => continue,
        };
        let name = String::from_utf8_lossy(name);
        if is_listed(&name, UNSEEN_IN_HTML) {
            is_seen = is_end;
        } else if is_listed(&name, HTML_BLOCKS) && !text.ends_with('\n') {
            text.push('\n');
        }
    }
    text.replace(SOFT_HYPHEN, "")
}

fn is_listed(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
