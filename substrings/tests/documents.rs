//! Which text of a file counts: comments of each language, and the markup of documents.

use substrings::class::{Class, Document, Submission};

/// The score of two files, in per cent.
fn score(files: [(&str, &str); 2]) -> u32 {
    let submissions = files.map(|(name, text)| Submission {
        name: name.into(),
        documents: vec![Document::new(name, text.as_bytes()).unwrap()],
        other_files: 0,
    });
    let class = Class::new(&submissions, &[], |_| {}).unwrap();
    class.shortlist(1).pairs.first().map_or(0, |pair| pair.score.per_cent())
}

#[test]
fn new_names_and_comments_hide_no_copy() {
    let code = "a = 1 + b 2 + c 3 + d 4 HERE + e 5 + f 6 + g 7 + h 8";
    for (name, comment) in [
        ("a.ino", "/* x\n y */"),
        ("a.PY.txt", "''' x\n y '''"),
        ("a.sql", "-- x, y\n"),
        ("a.asm", "; x, y\n"),
        ("a.ml", "(* x, y *)"),
        ("a.pas", "{ x, y }"),
    ] {
        let copy = code.replace('b', "mine").replace("HERE", comment);
        assert_eq!(score([(name, &code.replace("HERE", "")), (name, &copy)]), 100, "{name}");
    }
}

#[test]
fn no_comment_starts_inside_a_string() {
    let code = String::from_iter((0..100).map(|number| format!("{number} ")));
    let copy = format!("s = \"\\\"/*\";\n{code}s = \"*/\";");
    assert!(score([("a.c", &code), ("b.c", &copy)]) > 90);
}

#[test]
fn a_document_is_the_text_that_a_reader_sees() {
    let rest = "e f g h i j k l m n o p q r s t";
    for (name, markup) in [
        (
            "a.docx",
            "<d><w:p><w:t>o</w:t>\n<w:t>n&#101;</w:t><w:tab/><w:del><w:t>no</w:t></w:del>\
             <w:instrText>no</w:instrText><w:r><w:vanish/><w:t>no</w:t></w:r>\
             <w:r><w:t>two&amp;3</w:t></w:r></w:p><w:t>REST</w:t></d>",
        ),
        (
            "a.odt",
            "<d>no<text:h>o<text:span>ne</text:span><text:s/>two<office:annotation>\
             <text:p>no</text:p></office:annotation> 3</text:h><text:p>REST</text:p></d>",
        ),
        (
            "a.HTM",
            "<title>no</title><script>a<b</script><p style='x y'>o<b>ne</b>&nbsp;t&shy;wo\
             <!-- no --><li>3<br>REST",
        ),
    ] {
        let files = [(name, &*markup.replace("REST", rest)), ("b", &format!("one two 3 {rest}"))];
        assert_eq!(score(files), 100, "{name}");
    }
}

#[test]
fn each_chinese_letter_is_a_word() {
    let text = String::from_iter('\u{4E00}'..'\u{4E20}');
    let spaced = String::from_iter(text.chars().flat_map(|letter| [letter, ' ']));
    assert_eq!(score([("a", &format!("ab{text}cd")), ("b", &format!("ab {spaced}cd"))]), 100);
}

#[test]
fn what_is_not_text_cannot_be_read() {
    for (name, content) in [
        ("a.PDF", "%PDF"),
        ("a.rtf", "{\\rtf1}"),
        ("a.c", "\0"),
        ("a.docx", "<a></b>"),
        ("a.ipynb", r#"{"worksheets": []}"#),
    ] {
        assert!(Document::new(name, content.as_bytes()).is_none(), "{name}");
    }
}
