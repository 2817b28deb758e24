//! Finds the text that two submissions share, so that a teacher can read it.

use std::ops::Range;

use foldhash::HashMap;

use super::document::Document;
use super::grams::Gram;
use super::scores::Class;
use super::shortlist::ScoredPair;
use super::tokens::tokens;

/// A document that shares something with the other side of a pair.
pub(crate) struct MarkedDocument<'a> {
    pub(crate) document: &'a Document,
    /// In the order of the text.
    pub(crate) marks: Vec<Mark>,
}

/// A run of tokens that all lie in shared k-grams that weigh anything.
pub(crate) struct Mark {
    /// The run is split at each comment, because a comment is not shared.
    pub(crate) spans: Vec<Range<usize>>,
    /// The marks of one side are numbered from 0, through all its documents.
    pub(crate) number: usize,
    /// The number of the other side's first mark that holds this mark's first k-gram.
    pub(crate) counterpart: usize,
    first_gram: Gram,
}

impl Mark {
    fn extend(&mut self, token: Range<usize>, document: &Document) {
        let is_comment =
            |gap: &str| document.format.is_code() && gap.contains(['/', '#', '"', '%']);
        match self.spans.last_mut() {
            Some(last) if !is_comment(&document.text[last.end..token.start]) => {
                last.end = token.end;
            }
            _ => self.spans.push(token),
        }
    }
}

struct MarkedSide<'a> {
    documents: Vec<MarkedDocument<'a>>,
    /// For each shared k-gram, the number of the first mark that holds it.
    first_marks: HashMap<Gram, usize>,
}

impl<'a> Class<'a> {
    /// The marked documents of each side of `pair`.
    pub(crate) fn evidence(&self, pair: &ScoredPair<'_>) -> [Vec<MarkedDocument<'a>>; 2] {
        let [one, other] = pair.sides.each_ref().map(|side| side.submission);
        let [one, other] = [self.marked_side(one, other), self.marked_side(other, one)];
        [(one.documents, other.first_marks), (other.documents, one.first_marks)].map(
            |(mut documents, first_marks)| {
                for mark in documents.iter_mut().flat_map(|document| &mut document.marks) {
                    mark.counterpart = first_marks[&mark.first_gram];
                }
                documents
            },
        )
    }

    fn marked_side(&self, own: usize, other: usize) -> MarkedSide<'a> {
        let mut side = MarkedSide { documents: Vec::new(), first_marks: HashMap::default() };
        let mut count = 0;
        for document in &self.submissions[own].documents {
            let mut marks: Vec<Mark> = Vec::new();
            let mut marked_tokens = 0;
            for (start, tokens) in
                tokens(document).windows(Gram::length(document.format)).enumerate()
            {
                let gram = Gram::of(tokens);
                if self.index.holding(gram).weight_in(other) == 0 {
                    continue;
                }
                if marks.is_empty() || start > marked_tokens {
                    marks.push(Mark {
                        spans: Vec::new(),
                        number: count + marks.len(),
                        counterpart: 0,
                        first_gram: gram,
                    });
                }
                let last = marks.len() - 1;
                for token in &tokens[marked_tokens.saturating_sub(start)..] {
                    marks[last].extend(token.bytes.clone(), document);
                }
                marked_tokens = start + tokens.len();
                side.first_marks.entry(gram).or_insert(count + last);
            }
            count += marks.len();
            side.documents
                .extend((!marks.is_empty()).then_some(MarkedDocument { document, marks }));
        }
        side
    }
}
