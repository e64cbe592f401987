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
    verbs: Vec<u8>,
    steps: Vec<u8>,
    last: (i32, i32),
}

/// The discriminants are the stored values.
#[derive(Clone, Copy)]
pub enum Verb {
    Move = 0,
    Line = 1,
    Quad = 2,
    Cubic = 3,
    Close = 4,
}

impl Outline {
    pub fn push(&mut self, verb: Verb, points: impl IntoIterator<Item = (f32, f32)>) {
        self.verbs.push(verb as u8);
        for (x, y) in points {
            let point = (x.round() as i32, y.round() as i32);
            put(&mut self.steps, point.0 - self.last.0);
            put(&mut self.steps, point.1 - self.last.1);
            self.last = point;
        }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        put(bytes, self.verbs.len() as i32);
        bytes.extend(&self.verbs);
        bytes.extend(&self.steps);
    }
}
