//! Valid input, edited at random, gives an answer or a clean error, and never a panic.

use substrings::{File, InputError, Query, Set, parse, parse_fasta, passages, solve};

#[test]
fn the_sample() {
    check(include_str!("../samples/statement.in"), |text| {
        parse(text).try_for_each(|strings| strings.map(|strings| _ = solve(&strings).offsets()))
    });
}

#[test]
fn lines() {
    check("red stone\nstoned\n\nbred\n", |content| {
        Set::lines(File { name: "", content })
            .map(|set| search(&set, Query::default().ignore_space()))
    });
}

#[test]
fn fasta() {
    check(include_str!("../data/strands.fasta"), |text| {
        let records = parse_fasta(text).collect::<Result<_, _>>();
        records.map(|records| search(&Set::records(records), Query::default().dna()))
    });
}

/// One passage and several passages are found by different searches.
fn search(set: &Set<'_>, query: Query) {
    let first = |query| passages(set, query, |_| {}).unwrap()[0].to_json();
    assert_eq!(first(query), first(query.top(3)));
}

/// Each edit replaces a few bytes by nothing, by an odd word, by any byte or by another part.
fn check(valid: &str, answer: fn(&[u8]) -> Result<(), InputError>) {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let mut text = Vec::from(valid);
        for _ in 0..random.u8(1..4) {
            let [replaced, copied] = [(); 2].map(|()| {
                let start = random.usize(..=text.len());
                start..text.len().min(start + random.usize(..4).pow(2))
            });
            let odd = random.choice(["", "0", "4294967296", "۷", "\r", "\u{200F}", "\0", "\u{1B}"]);
            let choices = [odd.unwrap().into(), vec![random.u8(..)], text[copied].to_vec()];
            text.splice(replaced, random.choice(choices).unwrap());
        }
        if let Err(InputError::Parse(error)) = answer(&text) {
            let message = error.to_string();
            let lines = text.split(|byte| b"\r\n".contains(byte));
            assert!((1..=lines.count()).contains(&error.line()), "{message}");
            assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
        }
    }
}
