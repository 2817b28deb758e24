//! The solver on named workloads at two sizes, beside a libsais suffix array with a sliding window.

use std::collections::VecDeque;
use std::fmt;

use fastrand::Rng;
use substrings::{File, Query, Search, Set};

const DNA: &str = "ACGT";
const PERSIAN: &str = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی";

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Ten random DNA strings that share a block of 1,000.
    Planted,
    PlantedPersian,
    Unrelated,
    UnrelatedPair,
    Binary,
    /// Ten copies of one string, each with a change in every 10,000 places.
    NearCopies,
    /// Ten orders of the same blocks of 100.
    ShuffledBlocks,
    /// Ten windows of the Fibonacci word.
    Fibonacci,
    /// Two repetitions of one block of 30, each with 20 changes.
    Periodic,
    /// Two long runs of one letter, with a word before the one and after the other.
    Runs,
}

#[derive(Clone, Copy)]
struct Workload {
    shape: Shape,
    megabytes: usize,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} MB", self.shape, self.megabytes)
    }
}

fn main() {
    divan::main();
}

#[divan::bench(args = workloads(), sample_count = 3)]
fn substrings(bencher: divan::Bencher, workload: Workload) {
    let set = workload.strings();
    let strings: Vec<_> = set.iter().map(String::as_str).collect();
    bencher.bench(|| substrings::solve(&strings).length());
}

/// The ten longest passages of all the strings.
#[divan::bench(args = workloads().filter(|workload| workload.megabytes == 10), sample_count = 3)]
fn ranking(bencher: divan::Bencher, workload: Workload) {
    let strings = workload.strings();
    let set = Set::texts(strings.iter().map(|string| File { name: "", content: &**string }));
    bencher.bench(|| {
        Search::new(&set, Query::default().top(10), |_| {}).unwrap().lengths().sum::<usize>()
    });
}

#[divan::bench(args = workloads(), sample_count = 3, max_time = 5)]
fn libsais(bencher: divan::Bencher, workload: Workload) {
    let set = workload.strings();
    let strings: Vec<_> = set.iter().map(String::as_str).collect();
    let ours = substrings::solve(&strings).substring().len();
    // The peer counts bytes, so in Persian it may also match half of a letter at each end.
    bencher.bench(|| assert!((ours..=ours + 2).contains(&suffix_array(&strings))));
}

fn workloads() -> impl Iterator<Item = Workload> {
    use Shape::*;
    let shapes = [
        Planted,
        PlantedPersian,
        Unrelated,
        UnrelatedPair,
        Binary,
        NearCopies,
        ShuffledBlocks,
        Fibonacci,
        Periodic,
        Runs,
    ];
    shapes.into_iter().flat_map(|shape| [10, 100].map(|megabytes| Workload { shape, megabytes }))
}

impl Workload {
    fn strings(self) -> Vec<String> {
        let random = &mut Rng::with_seed(1);
        let length = self.megabytes * 100_000;
        match self.shape {
            Shape::Planted => planted(random, DNA, length),
            Shape::PlantedPersian => planted(random, PERSIAN, length / 2),
            Shape::Unrelated => (0..10).map(|_| noise(random, DNA, length)).collect(),
            Shape::UnrelatedPair => (0..2).map(|_| noise(random, DNA, 5 * length)).collect(),
            Shape::Binary => (0..10).map(|_| noise(random, "ab", length)).collect(),
            Shape::NearCopies => {
                let mut copies = vec![noise(random, DNA, length); 10];
                for index in 0..length / 1000 {
                    let at = random.usize(..length);
                    copies[index % 10].replace_range(at..=at, &noise(random, DNA, 1));
                }
                copies
            }
            Shape::ShuffledBlocks => {
                let mut blocks: Vec<_> =
                    (0..length / 100).map(|_| noise(random, DNA, 100)).collect();
                let shuffled = |_| {
                    random.shuffle(&mut blocks);
                    blocks.concat()
                };
                (0..10).map(shuffled).collect()
            }
            Shape::Periodic => {
                let mut copies = vec![noise(random, DNA, 30).repeat(length / 6); 2];
                for index in 0..40 {
                    let at = random.usize(..copies[0].len());
                    copies[index % 2].replace_range(at..=at, "N");
                }
                copies
            }
            Shape::Runs => {
                let run = "b".repeat(5 * length);
                vec![format!("cdefga{run}h"), format!("{run}cdefgah")]
            }
            Shape::Fibonacci => {
                let mut shorter = String::from("a");
                let mut word = String::from("ab");
                while word.len() < 4 * length {
                    (word, shorter) = (word.clone() + &shorter, word);
                }
                (0..10).map(|_| word[random.usize(..3 * length)..][..length].into()).collect()
            }
        }
    }
}

fn noise(random: &mut Rng, alphabet: &str, length: usize) -> String {
    let letters: Vec<_> = alphabet.chars().collect();
    (0..length).map(|_| letters[random.usize(..letters.len())]).collect()
}

fn planted(random: &mut Rng, alphabet: &str, length: usize) -> Vec<String> {
    let block = noise(random, alphabet, 1000);
    let around = |_| {
        let before = random.usize(..length - 1000);
        noise(random, alphabet, before) + &block + &noise(random, alphabet, length - 1000 - before)
    };
    (0..10).map(around).collect()
}

/// The best common prefix of any run of sorted suffixes that has one from every string.
fn suffix_array(strings: &[&str]) -> usize {
    // A different separator after each string keeps a common prefix from crossing it.
    let mut text = Vec::new();
    let mut owners = Vec::new();
    for (owner, string) in (0_u8..).zip(strings) {
        text.extend(string.as_bytes());
        text.push(owner);
        owners.resize(text.len(), owner);
    }
    let sorted = libsais::SuffixArrayConstruction::for_text(&text)
        .in_owned_buffer32()
        .single_threaded()
        .run()
        .unwrap();
    let (mut prefixes, by_position, _) =
        sorted.plcp_construction().single_threaded().run().unwrap().into_parts();
    let owners: Vec<_> = prefixes.iter().map(|&start| owners[start as usize]).collect();
    prefixes.iter_mut().for_each(|start| *start = by_position[*start as usize]);

    // The window starts again wherever a prefix is no better than the best, so it is mostly short.
    let mut best = 0;
    let mut last_rank = vec![0; strings.len()];
    let mut seen = 0_u32;
    let mut minima = VecDeque::new();
    for (rank, &owner) in owners.iter().enumerate() {
        if prefixes[rank] <= best {
            seen = 0;
            minima.clear();
        }
        while minima.back().is_some_and(|&earlier| prefixes[earlier] >= prefixes[rank]) {
            minima.pop_back();
        }
        minima.push_back(rank);
        last_rank[usize::from(owner)] = rank;
        seen |= 1 << owner;
        if seen.count_ones() as usize == strings.len() {
            let first = last_rank.iter().copied().fold(rank, usize::min);
            while minima[0] <= first {
                minima.pop_front();
            }
            best = best.max(prefixes[minima[0]]);
        }
    }
    best as usize
}
