//! The quick form: seeded changes to the same seeds. `FUZZ_TIMES` makes it that much longer.

use super::*;
use shared::sim::Random;

/// The numbers in libFuzzer's dictionary.
const EDGES: &str = include_str!("../edges.dict");

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let mut below = |limit: usize| random.below(limit as u32) as usize;
    let start = below(bytes.len());
    let end = bytes.len().min(start + 1 + below(16));
    match below(8) {
        0 => bytes.truncate(start + 1),
        1 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        2 => _ = bytes.drain(start + 1..end),
        3 | 4 => bytes[start] = below(256) as u8,
        5 => bytes[start] ^= 1 << below(3),
        _ => {
            let before = bytes[start..].iter().position(u8::is_ascii_digit);
            let start = start + before.unwrap_or(0);
            let digits = bytes[start..].iter().take_while(|it| it.is_ascii_digit());
            let number = start..start + digits.count();
            let edges = Vec::from_iter(EDGES.lines().map(|line| line.trim_matches('"')));
            bytes.splice(number, edges[below(edges.len())].bytes());
        }
    }
}

fn fuzz(parser: Parser, tries: usize) {
    let times = std::env::var("FUZZ_TIMES").map_or(1, |it| it.parse().expect("a whole number"));
    let tries = tries * times;
    let games = &mut Games::default();
    let seeds = parser.seeds(games);
    for (index, seed) in seeds.iter().enumerate() {
        assert!(parser.accepts(seed, games), "seed {index} is refused");
    }
    let mut random = Random::new(1);
    let accepted = seeds.iter().cycle().take(tries).filter(|seed| {
        let mut bytes = seed.to_vec();
        (0..=random.below(2)).for_each(|_| mutate(&mut bytes, &mut random));
        parser.accepts(&bytes, games)
    });
    // Were all refused, nothing behind the first check would have been tried.
    let accepted = accepted.count();
    assert!((tries / 50..tries).contains(&accepted), "{accepted}");
}

#[test]
fn changed_replays_never_panic() {
    fuzz(Parser::Replays, 2000);
}

#[test]
fn changed_levels_never_panic() {
    fuzz(Parser::Levels, 300);
}

#[test]
fn changed_options_never_panic() {
    fuzz(Parser::Options, 5000);
}

#[test]
fn changed_progress_never_panics() {
    fuzz(Parser::Progress, 60);
}

#[test]
fn changed_exports_never_panic() {
    fuzz(Parser::Exports, 200);
}

#[test]
fn changed_boards_never_panic() {
    fuzz(Parser::Boards, 1000);
}
