//! The inputs of a run, stored as changes: holding still costs nothing.

use super::Channels;
use super::bytes::{Reader, put_signed, put_varint};

/// Set in a span's first byte when a tick count follows; the other bits mark changed channels.
const REPEATED: u8 = 0x80;

/// Writes spans of equal input. The last span stays open, so that it can still grow.
#[derive(Clone, Default)]
pub struct Recorder {
    closed: Vec<u8>,
    before: Channels,
    open: Channels,
    open_ticks: u32,
}

impl Recorder {
    /// Returns whether the input differs from the previous tick's.
    pub fn push(&mut self, channels: Channels) -> bool {
        let changed = channels != self.open;
        if changed {
            if self.open_ticks > 0 {
                put_span(&mut self.closed, self.before, self.open, self.open_ticks);
                self.before = self.open;
            }
            self.open = channels;
            self.open_ticks = 0;
        }
        self.open_ticks += 1;
        changed
    }

    #[cfg(feature = "app")]
    pub fn holds_other_than(&self, idle: Channels) -> bool {
        !self.closed.is_empty() || (self.open_ticks > 0 && self.open != idle)
    }

    pub fn size(&self) -> usize {
        self.closed.len()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.closed.clone();
        if self.open_ticks > 0 {
            put_span(&mut bytes, self.before, self.open, self.open_ticks);
        }
        bytes
    }
}

fn put_span(bytes: &mut Vec<u8>, before: Channels, now: Channels, ticks: u32) {
    let head = bytes.len();
    bytes.push(0);
    for channel in (0..now.len()).filter(|&channel| now[channel] != before[channel]) {
        bytes[head] |= 1 << channel;
        put_signed(bytes, now[channel].wrapping_sub(before[channel]).into());
    }
    if ticks > 1 {
        bytes[head] |= REPEATED;
        put_varint(bytes, ticks.into());
    }
}

/// A position on a tape. It holds no reference, so a snapshot can keep a copy.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    channels: Channels,
    ticks_left: u32,
}

impl Cursor {
    pub fn next(&mut self, tape: &[u8]) -> Option<Channels> {
        if self.ticks_left == 0 {
            self.read_span(tape)?;
        }
        self.ticks_left -= 1;
        Some(self.channels)
    }

    fn read_span(&mut self, tape: &[u8]) -> Option<()> {
        let mut reader = Reader(tape.get(self.offset..)?);
        let head = reader.byte()?;
        for (index, channel) in self.channels.iter_mut().enumerate() {
            if head & (1 << index) != 0 {
                *channel = channel.wrapping_add(reader.signed()?.try_into().ok()?);
            }
        }
        self.ticks_left = if head & REPEATED == 0 {
            1
        } else {
            reader.varint()?
        };
        self.offset = tape.len() - reader.0.len();
        (self.ticks_left > 0).then_some(())
    }
}

/// How many ticks a tape holds, or `None` if it is malformed.
pub fn count_ticks(tape: &[u8]) -> Option<u64> {
    let mut cursor = Cursor::default();
    let mut ticks = 0;
    while cursor.offset < tape.len() {
        cursor.read_span(tape)?;
        ticks += u64::from(cursor.ticks_left);
    }
    Some(ticks)
}
