//! The byte form of an outline, which `shared::draw::outline` reads back.

/// Appends a zigzag varint.
pub fn put(bytes: &mut Vec<u8>, value: i32) {
    let mut rest = ((value << 1) ^ (value >> 31)) as u32;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

/// A path on an integer grid. Verbs and steps are kept apart because they compress better so.
#[derive(Default)]
pub struct Outline {
    pub verbs: Vec<u8>,
    pub steps: Vec<u8>,
    last: (i32, i32),
}

/// The discriminants are the stored values.
#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Move = 0,
    Line = 1,
    Quad = 2,
    Cubic = 3,
    Close = 4,
    /// A line whose y, which is left out, does not change.
    Horizontal = 5,
    Vertical = 6,
}

impl Outline {
    pub fn push(&mut self, mut verb: Verb, points: impl IntoIterator<Item = (f32, f32)>) {
        for (x, y) in points {
            let point = (x.round() as i32, y.round() as i32);
            let step = (point.0 - self.last.0, point.1 - self.last.1);
            verb = match (verb, step) {
                (Verb::Line, (_, 0)) => Verb::Horizontal,
                (Verb::Line, (0, _)) => Verb::Vertical,
                _ => verb,
            };
            if verb != Verb::Vertical {
                put(&mut self.steps, step.0);
            }
            if verb != Verb::Horizontal {
                put(&mut self.steps, step.1);
            }
            self.last = point;
        }
        self.verbs.push(verb as u8);
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        put(bytes, self.verbs.len() as i32);
        bytes.extend(&self.verbs);
        bytes.extend(&self.steps);
    }
}
