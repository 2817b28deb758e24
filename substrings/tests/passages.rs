//! Passages of inputs too long or too odd for the brute force in `src/definitions.rs`.

use substrings::{File, Folder, Passage, Query, Set, parse_fasta, passages};

#[test]
fn long_genomes_with_gaps_give_their_planted_blocks() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut bases =
        |length| String::from_iter((0..length).map(|_| ['A', 'C', 'G', 'T'][random.usize(..4)]));
    let [long, short] = [bases(1500), bases(300)];
    let gap = "N".repeat(3000);
    let one = [bases(9000), short.clone(), bases(9000), gap.clone(), long.clone()].join("N");
    let opposite = |base| ['T', 'G', 'C', 'A']["ACGT".find(base).unwrap()];
    let other_strand = long.chars().rev().map(opposite).collect();
    let two = [other_strand, gap, bases(20_000), short].join("N");
    let text = format!(">one\n{one}\n>two\n{two}");
    let set = Set::records(parse_fasta(text.as_bytes()).map(Result::unwrap).collect());

    let starts = |query: Query| -> Vec<_> {
        let found = passages(&set, query.dna(), |_| {}).unwrap();
        found
            .iter()
            .map(|found| [found.length(), found.places()[0].start, found.places()[1].start])
            .collect()
    };
    assert_eq!(starts(Query::default()), [[1500, 21_304, 0]]);
    assert_eq!(starts(Query::default().top(2)), [[1500, 21_304, 0], [300, 9001, 24_503]]);
}

#[test]
fn a_long_text_gives_its_long_and_its_short_block() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = |length| String::from_iter((0..length).map(|_| random.lowercase()));
    let blocks = [noise(900), noise(60)];
    let texts = ["1", "2", "3"].map(|gap| [noise(40_000), blocks.join(gap), noise(9)].join(gap));
    let set = Set::texts(texts.iter().map(|text| File { name: "", content: &**text }));
    for top in [1, 2] {
        let query = Query::default().at_least(2).top(top);
        let found = passages(&set, query, |_| {}).unwrap();
        assert!(found.iter().map(Passage::substring).eq(blocks[..top].iter().cloned()));
    }
}

#[test]
fn the_sieve_keeps_what_only_one_string_shares_with_the_starter() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = |length| String::from_iter((0..length).map(|_| random.lowercase()));
    let block = noise(300);
    let texts = ["1", "2", "3"].map(|gap| [gap, &block, gap, &noise(30_000)].concat());
    // Each stretch of the starter starts in the block's last 20 letters, and ends in one string.
    let given = texts.each_ref().map(|text| &text[281..381]);
    let file = |content| File { name: "", content };
    let set = Set::texts(texts.each_ref().map(|text| file(&**text)))
        .with_starter(Set::texts(given.map(file)));

    let found = passages(&set, Query::default().at_least(3).min_length(100), |_| {}).unwrap();
    assert_eq!(found[0].substring(), block[..280]);
}

#[test]
fn the_starter_may_have_characters_that_a_string_lacks() {
    let set =
        |texts: [&'static str; 2]| Set::texts(texts.map(|content| File { name: "", content }));
    let class = set(["xa bcdef", "abcdef"]).with_starter(set(["xab", "def"]));
    let found = passages(&class, Query::default().min_length(3).ignore_space(), |_| {}).unwrap();
    assert_eq!(found[0].substring(), "abc", "in the first string, `xab` is used");
}

#[test]
fn every_byte_value_is_its_own_symbol() {
    let all = Vec::from_iter(0..=255);
    let files = [&all[..], &[0xFE, 0xFF, 0, 0, 1, b' ', 2, 0xA0, 3]];
    let set = Set::byte_folders(
        files.map(|content| Folder { name: "", files: vec![File { name: "", content }] }),
    );
    let found = passages(&set, Query::default().ignore_space().top(2), |_| {}).unwrap();
    assert_eq!([found[0].substring(), found[1].substring()], ["000102", "feff"]);
}

#[test]
fn a_query_must_fit_the_set() {
    let set = Set::texts([File { name: "", content: "a" }; 2]);
    let fits = |strings| passages(&set, Query::default().at_least(strings), |_| {}).is_ok();
    assert_eq!([0, 1, 2, 3].map(fits), [false, false, true, false]);
}

#[test]
fn leaving_out_needs_a_length_and_room_for_two_strings() {
    let set = Set::texts([File { name: "", content: "a" }; 3]);
    let fits = |query: Query| passages(&set, query, |_| {}).is_ok();
    let long = Query::default().min_length(1);
    assert_eq!(
        [Query::default().at_most(2), long.at_most(1), long.at_most(2).at_least(3)].map(fits),
        [false; 3]
    );
    assert!(fits(long.at_most(2)));
}

#[test]
fn no_strings_give_the_empty_passage() {
    let set = Set::texts([]);
    for query in [Query::default(), Query::default().top(2).dna()] {
        let found = passages(&set, query, |_| {}).unwrap();
        assert_eq!(found[0].to_json(), r#"{"length":0,"substring":"","offsets":[],"places":[]}"#);
    }
}

#[test]
fn dna_may_be_text_in_lower_case() {
    let set = Set::texts(["gauuaca", "TGtaatc"].map(|content| File { name: "", content }));
    assert_eq!(passages(&set, Query::default().dna(), |_| {}).unwrap()[0].length(), 7);
}

#[test]
fn pairs_need_a_length_and_at_most_2000_strings() {
    let fits = |count, query| {
        let set = Set::texts(vec![File { name: "", content: "" }; count]);
        substrings::pairs(&set, query, |_| {}).is_ok()
    };
    let long = Query::default().min_length(1);
    assert_eq!([0, 1, 2000, 2001].map(|count| fits(count, long)), [true, true, true, false]);
    assert!(!fits(2, Query::default()) && !fits(2, long.at_most(1)));
}
