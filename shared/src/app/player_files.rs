//! Opening a replay, a level or an export that the player has chosen, and handing them one.

use super::files::read_replay;
use super::screen::{Command, ScreenContext};
use super::session::{Request, Source, fresh_random};
use super::{Game, strings};
use crate::platform;
use crate::sim::{Replay, ReplayError, Rules};
use crate::store::Export;
use std::path::Path;

pub fn open_path<G: Game>(
    path: &Path,
    wants_export: bool,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    // Reading a pipe or a device might never end.
    let read = if path.is_file() {
        read_replay(path)
    } else if path.is_dir() {
        Err(strings::IS_A_FOLDER.get().into())
    } else {
        Err(strings::NOT_A_FILE.with(path.display()))
    };
    match read {
        Ok(bytes) => open(&bytes, wants_export, cx),
        Err(message) => {
            cx.feedback.toasts.warn(message);
            Command::Stay
        }
    }
}

/// An export or a replay, or else a level. With `wants_export`, any other file is called no export.
pub fn open<G: Game>(file: &[u8], wants_export: bool, cx: &mut ScreenContext<G>) -> Command<G> {
    if wants_export || Export::is_one(file) {
        import(file, cx);
        return Command::Stay;
    }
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

fn import<G: Game>(file: &[u8], cx: &mut ScreenContext<G>) {
    match Export::decode::<G::Rules>(file) {
        Ok(export) => {
            cx.saves.store.transfer().import(export, G::GHOST);
            cx.saves.store.retry();
            cx.saves.reload();
            cx.feedback.toasts.inform(strings::IMPORTED.get().into());
        }
        Err(error) => cx.feedback.toasts.warn(strings::import_error(&error)),
    }
}

pub fn export_progress<G: Game>(cx: &mut ScreenContext<G>) {
    let export = cx.saves.store.transfer().export(fresh_random().seed());
    cx.saves.store.retry();
    let (file, left_out) = export.encode(G::Rules::GAME);
    let name = format!(
        "{}-{}.{}",
        G::Rules::GAME,
        cx.saves.local_date,
        Export::EXTENSION
    );
    hand_over(&name, &file, cx);
    if left_out > 0 {
        cx.feedback.toasts.warn(strings::LEFT_OUT.with(left_out));
    }
}

pub fn export_replay<G: Game>(replay: &Replay, cx: &mut ScreenContext<G>) {
    let board = cx.saves.modes.board_of(replay.setup());
    let score = replay.summary().score;
    let name = format!("{}-{board}-{score}.replay", G::Rules::GAME);
    hand_over(&name, &replay.encode(), cx);
}

fn hand_over<G: Game>(name: &str, file: &[u8], cx: &mut ScreenContext<G>) {
    if cx.window.is_offscreen {
        return;
    }
    let toasts = &mut cx.feedback.toasts;
    match platform::export(name, file) {
        Ok(Some(path)) => toasts.inform(strings::SAVED_AS.with(path.display())),
        Ok(None) => {}
        Err(error) => toasts.warn(strings::NOT_SAVED.with(error)),
    }
}
