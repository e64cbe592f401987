//! Opening a replay or a level that the player has chosen, and saving a replay.

use super::files::read_replay;
use super::screen::{Command, ScreenContext};
use super::session::{Request, Source};
use super::{Game, strings};
use crate::platform;
use crate::sim::{Replay, ReplayError, Rules};
use std::path::Path;

pub fn open_path<G: Game>(path: &Path, cx: &mut ScreenContext<G>) -> Command<G> {
    // Reading a pipe or a device might never end.
    let read = if path.is_file() {
        read_replay(path)
    } else if path.is_dir() {
        Err(strings::IS_A_FOLDER.get().into())
    } else {
        Err(strings::NOT_A_FILE.with(path.display()))
    };
    match read {
        Ok(bytes) => open(&bytes, cx),
        Err(message) => {
            cx.feedback.toasts.warn(message);
            Command::Stay
        }
    }
}

/// A replay, or else a level.
pub fn open<G: Game>(file: &[u8], cx: &mut ScreenContext<G>) -> Command<G> {
    let request = match (Replay::decode::<G::Rules>(file), G::LEVEL_FILE) {
        (Err(ReplayError::NotAReplay), Some(level)) => {
            let mode = &cx.saves.modes.all[level.mode];
            let content = (level.read)(file, &|_| Err("only the one file was given".into()));
            let start = |content| Request::Start(Source::File(mode, content));
            content.map(start).map_err(ReplayError::BadSetup)
        }
        (replay, _) => replay.map(Request::Watch),
    };
    request_or_warn(request, cx)
}

pub fn request_or_warn<G: Game>(
    request: Result<Request, ReplayError>,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    request.map(Command::Session).unwrap_or_else(|error| {
        cx.feedback.toasts.warn(strings::replay_error(&error));
        Command::Stay
    })
}

pub fn export<G: Game>(replay: &Replay, cx: &mut ScreenContext<G>) {
    if cx.window.is_offscreen {
        return;
    }
    let board = cx.saves.modes.board_of(replay.setup());
    let score = replay.summary().score;
    let name = format!("{}-{board}-{score}.replay", G::Rules::GAME);
    let toasts = &mut cx.feedback.toasts;
    match platform::export(&name, &replay.encode()) {
        Ok(Some(path)) => toasts.inform(strings::SAVED_AS.with(path.display())),
        Ok(None) => {}
        Err(error) => toasts.warn(strings::NOT_SAVED.with(error)),
    }
}
