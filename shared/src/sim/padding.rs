//! Bytes in a replay that no game writes. Such a file plays, but is not one for a server to keep.

use super::replay::{self, Checkpoint};
use super::run::CHECKPOINT_GAP;
use super::tape::Recorder;
use super::{Input, Replay, Rules};

/// Says what `file`, from which `replay` was decoded, has that a game would not have written.
pub fn padding<R: Rules>(file: &[u8], replay: &Replay) -> Option<&'static str> {
    if replay.encode() != file {
        return Some("a field is not in its shortest form");
    }
    let Ok(rules) = replay::start::<R>(&replay.setup) else {
        return Some("its content is no level or board of this game");
    };
    let mut recorder = Recorder::default();
    let mut due = Vec::new();
    for (tick, channels) in (1..).zip(replay.channels()) {
        if !recorder.push(channels) {
            continue;
        }
        if !R::Input::is_packed(channels) {
            return Some("an input has a value that no control gives");
        }
        if tick - due.last().unwrap_or(&0) >= CHECKPOINT_GAP {
            due.push(tick);
        }
    }
    // A file with fewer checkpoints is only the smaller for it.
    let is_needless = |checkpoint: &Checkpoint| due.binary_search(&checkpoint.tick).is_err();
    if recorder.to_bytes() != replay.tape {
        Some("its tape is not in its shortest form")
    } else if replay.checkpoints.iter().any(is_needless) {
        Some("its checkpoints are not where a game takes them")
    } else if waits_before_it_begins(rules, replay) {
        Some("it records a wait before the first move")
    } else {
        None
    }
}

fn waits_before_it_begins<R: Rules>(mut rules: R, replay: &Replay) -> bool {
    for channels in replay.channels() {
        if rules.has_begun() {
            break;
        }
        if channels == R::Input::default().pack() {
            return true;
        }
        rules.tick(R::Input::unpack(channels), &mut Vec::new());
    }
    false
}
