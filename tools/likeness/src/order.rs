//! Puts each function soon after those that it resembles.

/// Bytes in a phrase. A zip gains little by a shorter match.
const PHRASE: usize = 5;
/// A phrase that more functions have is within reach anyway.
const MAX_OWNERS: usize = 20;
/// A zip looks back 32 KB, and part of that is the function itself.
const REACH: usize = 28_000;
/// Added to each length, so that the tiny functions do not all go first.
const PADDING: usize = 100;

/// The indices of `bodies`. The next is always the one that has most of itself within reach.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut reach = Reach::new(bodies);
    let mut left = Vec::from_iter(0..bodies.len());
    let mut order: Vec<usize> = Vec::new();
    let mut oldest = 0;
    let mut bytes = 0;
    loop {
        let share =
            |function: usize| (reach.known[function] << 16) / (bodies[function].len() + PADDING);
        let Some(best) = (0..left.len()).max_by_key(|&place| share(left[place])) else {
            return order;
        };
        let next = left.remove(best);
        order.push(next);
        reach.enter(next);
        bytes += bodies[next].len();
        while bytes > REACH && order[oldest] != next {
            reach.leave(order[oldest]);
            bytes -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
}

/// A run of bytes that a few functions share.
struct Phrase {
    owners: Vec<usize>,
    owners_in_reach: usize,
}

/// What the last functions offer to the next.
struct Reach {
    phrases: Vec<Phrase>,
    /// For each function, the indices of its phrases.
    phrases_of: Vec<Vec<usize>>,
    /// For each function, how many of them are within reach.
    known: Vec<usize>,
}

impl Reach {
    fn new(bodies: &[&[u8]]) -> Self {
        let mut runs = Vec::new();
        for (function, body) in bodies.iter().enumerate() {
            runs.extend(body.windows(PHRASE).map(|run| (run, function)));
        }
        runs.sort_unstable();
        runs.dedup();
        let mut phrases = Vec::new();
        let mut phrases_of = vec![Vec::new(); bodies.len()];
        let groups = runs.chunk_by(|a, b| a.0 == b.0);
        for group in groups.filter(|group| (2..=MAX_OWNERS).contains(&group.len())) {
            let owners = Vec::from_iter(group.iter().map(|run| run.1));
            for &owner in &owners {
                phrases_of[owner].push(phrases.len());
            }
            phrases.push(Phrase {
                owners,
                owners_in_reach: 0,
            });
        }
        Self {
            phrases,
            phrases_of,
            known: vec![0; bodies.len()],
        }
    }

    fn enter(&mut self, function: usize) {
        for &index in &self.phrases_of[function] {
            let phrase = &mut self.phrases[index];
            phrase.owners_in_reach += 1;
            if phrase.owners_in_reach == 1 {
                phrase.owners.iter().for_each(|&it| self.known[it] += 1);
            }
        }
    }

    fn leave(&mut self, function: usize) {
        for &index in &self.phrases_of[function] {
            let phrase = &mut self.phrases[index];
            phrase.owners_in_reach -= 1;
            if phrase.owners_in_reach == 0 {
                phrase.owners.iter().for_each(|&it| self.known[it] -= 1);
            }
        }
    }
}

#[test]
fn like_functions_become_neighbours() {
    let bodies: [&[u8]; _] = [
        b"one red fish",
        b"two blue birds",
        b"",
        b"a red fish",
        b"blue birds",
    ];
    let order = by_likeness(&bodies);
    let place = |function| order.iter().position(|&it| it == function).unwrap();
    assert_eq!(order.len(), bodies.len());
    assert_eq!(
        [place(0).abs_diff(place(3)), place(1).abs_diff(place(4))],
        [1, 1]
    );
}
