//! What a server asks of a stranger's replay.

use super::playback::Playback;
use super::tape::Cursor;
use super::{Channels, Input, Replay, ReplayError, Report, Rules, seconds};

/// An opening is so long and has so many changes of input that two people do not share it by chance.
const OPENING_TICKS: u32 = seconds(5.0);
const OPENING_CHANGES: usize = 16;

/// Like [`verify`](super::verify), but it believes none of the replay's content: whatever that
/// holds, such as a no-guess board, must come out of the seed again. It gives up, with `None`,
/// once the result is no longer wanted.
pub fn verify_from_seed<R: Rules>(
    replay: &Replay,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Option<Report>, ReplayError> {
    let mut bare = replay.clone();
    bare.setup.content.clear();
    let mut playback = Playback::<R>::start(bare)?;
    let mut events = Vec::new();
    while !playback.finished() {
        if !is_wanted() {
            return Ok(None);
        }
        playback.step(&mut events)?;
        events.clear();
    }
    // Those who watch it will be given the content, and must see the same run.
    if playback.rules().content().unwrap_or_default() != replay.setup.content {
        return Err(ReplayError::BadSetup(
            "its level or board is not the one that its seed gives".into(),
        ));
    }
    let report = Report::new(playback.rules(), &replay.setup, replay.summary);
    Ok(Some(report))
}

/// The first changes of input and their ticks, as the rules see them: a copy has the same, however
/// its tape has been rewritten.
pub fn opening<R: Rules>(replay: &Replay) -> Vec<u8> {
    let mut cursor = Cursor::default();
    let mut before = R::Input::default().pack();
    let mut bytes = Vec::new();
    let mut changes = 0;
    for (tick, stored) in (0u32..).zip(std::iter::from_fn(|| cursor.next(&replay.tape))) {
        if tick >= OPENING_TICKS && changes >= OPENING_CHANGES {
            break;
        }
        let now = R::Input::unpack(stored).pack();
        if now != before {
            bytes.extend(tick.to_le_bytes());
            bytes.extend(now.iter().flat_map(|channel| channel.to_le_bytes()));
            before = now;
            changes += 1;
        }
    }
    bytes
}

/// Whether an [`opening`] tells two people apart. That of a run with few moves does not.
pub fn is_distinctive(opening: &[u8]) -> bool {
    opening.len() >= OPENING_CHANGES * (size_of::<u32>() + size_of::<Channels>())
}
