//! Opening a replay, a level or an export that the player has chosen, and handing them one.

use super::files::{about_name, read_replay};
use super::level_reader::{self, NOT_GIVEN, find_level, read_given};
use super::level_watch::LevelWatch;
use super::screen::{Command, ScreenContext};
use super::session::{Choice, Request, Source, fresh_random};
use super::{Game, strings};
use crate::platform;
use crate::sim::{Mode, Replay, ReplayError, Rules};
use crate::store::Export;
use std::path::{Path, PathBuf};

/// `first` is the first of the files that the player has chosen.
pub fn open_chosen<G: Game>(
    first: &[u8],
    wants_export: bool,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    open_a_given_level(None, wants_export, cx).unwrap_or_else(|| {
        let name = G::LEVEL_READER.and_then(|_| platform::given_files().into_iter().next());
        open(
            first,
            name.as_deref().unwrap_or("".as_ref()),
            wants_export,
            cx,
        )
    })
}

/// The same for those that they have dropped on a desktop's window.
pub fn open_dropped<G: Game>(
    first: &Path,
    wants_export: bool,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    open_a_given_level(Some(first), wants_export, cx)
        .unwrap_or_else(|| open_path(first, wants_export, cx))
}

/// `None` if there is none among those files.
fn open_a_given_level<G: Game>(
    first: Option<&Path>,
    wants_export: bool,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    let importer = G::LEVEL_IMPORTER.filter(|_| !wants_export)?;
    let mut files = platform::given_files();
    if let Some(first) = first.filter(|&first| files.first().is_none_or(|it| it != first)) {
        files = vec![first.into()];
    }
    let level = find_level(&importer, &files)?.clone();
    Some(open_level(&level, files, cx))
}

pub fn open_level<G: Game>(
    file: &Path,
    companions: Vec<PathBuf>,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    let mut watch = LevelWatch::new(file, companions, chosen_mode(cx));
    let request = match level_reader::read::<G>(&mut watch, read_given, read_given) {
        Ok((mode, content)) => {
            adopt_level(watch, cx);
            Ok(Request::Start(Source::File(mode, content)))
        }
        Err(error) => Err(ReplayError::BadSetup(about_name(file, error))),
    };
    request_or_warn(request, cx)
}

/// Shows the notice of a level that has just been read, and watches its files.
pub fn adopt_level<G: Game>(watch: LevelWatch, cx: &mut ScreenContext<G>) {
    if let Some(notice) = &watch.notice {
        cx.feedback.toasts.warn(notice.clone());
    }
    if platform::CAPABILITIES.has_paths {
        // The player may yet choose to keep the run that is in play.
        let in_play = cx.session.playing.setup().map(|setup| &setup.content);
        (cx.level_watches)
            .retain(|old| Some(&old.content) == in_play && old.content != watch.content);
        cx.level_watches.push(watch);
    }
}

/// The title's tab.
fn chosen_mode<G: Game>(cx: &ScreenContext<G>) -> Option<&'static Mode> {
    match cx.session.selection.choice {
        Choice::Mode(mode) => Some(mode),
        Choice::Daily => None,
    }
}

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
        Ok(bytes) => open(&bytes, path, wants_export, cx),
        Err(message) => {
            cx.feedback.toasts.warn(message);
            Command::Stay
        }
    }
}

/// An export or a replay, or else a level. With `wants_export`, any other file is called no export.
fn open<G: Game>(
    file: &[u8],
    name: &Path,
    wants_export: bool,
    cx: &mut ScreenContext<G>,
) -> Command<G> {
    if wants_export || Export::is_one(file) {
        import(file, cx);
        return Command::Stay;
    }
    // Such a game says what the file is, which tells more than that it is too large for a replay.
    let replay = if G::LEVEL_READER.is_some() && !Replay::is_one(file) {
        Err(ReplayError::NotAReplay)
    } else {
        Replay::decode::<G::Rules>(file)
    };
    let request = match (replay, G::LEVEL_FILE) {
        (Err(ReplayError::NotAReplay), Some(_)) => {
            let level =
                level_reader::import::<G>(file, name, &|_| Err(NOT_GIVEN.into()), chosen_mode(cx));
            if let (Some(_), Err(why)) = (G::LEVEL_READER, &level) {
                cx.feedback.toasts.warn(strings::NOT_OPENED.with(why));
                return Command::Stay;
            }
            let start = |((mode, content), notice): (_, Option<_>)| {
                notice
                    .into_iter()
                    .for_each(|it| cx.feedback.toasts.warn(it));
                Request::Start(Source::File(mode, content))
            };
            level.map(start).map_err(ReplayError::BadSetup)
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
    let (file, left_out) = export.encode::<G::Rules>();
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
