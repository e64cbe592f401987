//! Guesses numbers from clues, and learns from each one that passes.
//!
//! A number is a series of questions: is it zero, is it negative, how many bits has it, and what is
//! each. Every clue has a vote on every question, and the sum of the votes gives the chance of a
//! yes. The writer and the reader learn alike, so the votes are never stored.

use crate::bits::{Bits, Reader, Writer};

/// Clues share votes by their hashes. Twice as many would save 3%, but outgrow a processor's cache.
const VOTES: usize = 1 << 18;
const MAX_CLUES: usize = 8;
const LEARNING_RATE: f32 = 0.5;

/// What a number is. Each kind has votes of its own.
#[derive(Clone, Copy)]
pub enum Field {
    Glyphs,
    Character,
    Face,
    Advance,
    Drawings,
    Shapes,
    Stroke,
    Blur,
    Paint,
    Frame,
    Ramp,
    Stops,
    Offset,
    Color,
    Age,
    Mirror,
    Origin,
    Points,
    Role,
    X,
    Y,
}

#[derive(Clone, Copy)]
struct Vote {
    /// For a yes, or if it is negative for a no.
    weight: f32,
    /// The sum of its squared errors. The more it has learnt, the less it moves.
    experience: f32,
}

/// A number's clues, hashed, and a code for the answers that it has given so far.
struct Question<'a> {
    clues: &'a [usize],
    answers: usize,
}

pub struct Packer<'a> {
    bits: &'a mut dyn Bits,
    votes: Vec<Vote>,
}

/// How a type hands its fields to a packer.
pub type Format<T> = fn(&mut Packer, &mut T);

pub fn pack<T>(mut value: T, format: Format<T>) -> Vec<u8> {
    let mut writer = Writer::new();
    format(&mut Packer::new(&mut writer), &mut value);
    writer.finish()
}

pub fn unpack<T: Default>(bytes: &[u8], format: Format<T>) -> T {
    let mut value = T::default();
    format(&mut Packer::new(&mut Reader::new(bytes)), &mut value);
    value
}

impl<'a> Packer<'a> {
    fn new(bits: &'a mut dyn Bits) -> Self {
        let undecided = Vote {
            weight: 0.0,
            experience: 1.0,
        };
        Self {
            bits,
            votes: vec![undecided; VOTES],
        }
    }

    /// Returns `value` if it writes, and what was written if it reads.
    ///
    /// A clue is some facts that the reader has by now, and that together hint at the number.
    pub fn number(&mut self, field: Field, value: i32, clues: &[&[i32]]) -> i32 {
        let mut hashes = [0; MAX_CLUES];
        for (index, facts) in clues.iter().enumerate() {
            hashes[index] = hash(field as usize * MAX_CLUES + index, facts);
        }
        let question = &mut Question {
            clues: &hashes[..clues.len()],
            answers: 1,
        };
        if self.answer(question, value == 0) {
            return 0;
        }
        let is_negative = self.answer(question, value < 0);
        let size = value.unsigned_abs();
        let log = size.max(1).ilog2();
        // Most numbers are under 256, and so need only three bits for their length.
        let mut length = self.digits(question, log.min(7), 3);
        if length == 7 {
            while self.answer(question, log > length) {
                length += 1;
            }
        }
        let size = (1 << length | self.digits(question, size, length)) as i32;
        if is_negative { -size } else { size }
    }

    /// The same for a list's length. If it reads, it fills the list with blanks.
    pub fn length<T: Clone + Default>(&mut self, field: Field, list: &mut Vec<T>) {
        let length = self.number(field, list.len() as i32, &[&[]]);
        list.resize(length as usize, T::default());
    }

    /// The last `count` bits of `value`.
    fn digits(&mut self, question: &mut Question, value: u32, count: u32) -> u32 {
        let mut digits = 0;
        for place in (0..count).rev() {
            digits = digits << 1 | u32::from(self.answer(question, value >> place & 1 == 1));
        }
        digits
    }

    fn answer(&mut self, question: &mut Question, is_yes: bool) -> bool {
        let answers = question.answers;
        let voter = |clue: usize| (clue + answers) % VOTES;
        let mut sum = 0.0;
        for &clue in question.clues {
            sum += self.votes[voter(clue)].weight;
        }
        let chance = chance_of(sum);
        let is_yes = self.bits.pass(is_yes, chance);
        let error = f32::from(is_yes) - chance;
        for &clue in question.clues {
            let vote = &mut self.votes[voter(clue)];
            vote.experience += error * error;
            vote.weight += LEARNING_RATE * error / vote.experience.sqrt();
        }
        question.answers = (answers * 2 + usize::from(is_yes)) % VOTES;
        is_yes
    }
}

/// An S curve from 0 to 1, much like the logistic one. One platform packs and another unpacks, so it
/// uses only arithmetic that gives the same bits on all.
fn chance_of(votes: f32) -> f32 {
    let lean = votes * (1.0 + votes * votes * 0.1) * 0.5;
    0.5 + 0.5 * lean / (1.0 + lean * lean).sqrt()
}

fn hash(seed: usize, facts: &[i32]) -> usize {
    let stir = |hash: u32| hash.wrapping_mul(0x9e37_79b1).rotate_left(17);
    let mut hash = stir(seed as u32 + 1);
    for &fact in facts {
        hash = stir(hash ^ fact as u32);
    }
    hash as usize % VOTES
}
