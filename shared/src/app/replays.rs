//! Opening, watching, taking over and saving a replay.

use super::headless::read_replay;
use super::pages::{Page, Source};
use super::shell::App;
use super::stage::Watch;
use super::{Game, strings};
use crate::platform;
use crate::sim::{Playback, Replay, ReplayError, Rules};
use crate::store::{Kept, board_name};
use std::path::Path;

impl<G: Game> App<G> {
    /// The replay on show has turned out not to play as it was recorded.
    pub fn abandon_replay(&mut self, error: &ReplayError) {
        if let &Page::Resuming(id) = self.page() {
            self.store.set_run_aside(id);
        } else {
            self.toasts.warn(strings::replay_error(error));
        }
        self.back();
    }

    pub fn watch_kept(&mut self, choice: usize, kept: Kept) {
        match self
            .store
            .replay(&board_name(&self.setup_for(choice, 0)), kept)
        {
            Some(replay) => self.watch_replay(Ok(replay)),
            None => self.toasts.inform(strings::NO_REPLAY.get().into()),
        }
    }

    pub fn open_path(&mut self, path: &Path) {
        // Reading a pipe or a device might never end.
        let read = if path.is_file() {
            read_replay(path)
        } else if path.is_dir() {
            Err(strings::IS_A_FOLDER.get().into())
        } else {
            Err(strings::NOT_A_FILE.with(path.display()))
        };
        match read {
            Ok(bytes) => self.open_file(&bytes),
            Err(message) => self.toasts.warn(message),
        }
    }

    /// A replay, or else a level.
    pub fn open_file(&mut self, file: &[u8]) {
        match (Replay::decode::<G::Rules>(file), G::LEVEL_FILE) {
            (Err(ReplayError::NotAReplay), Some(level)) => {
                match (level.read)(file, &|_| Err("only the one file was given".into())) {
                    Ok(content) => self.start(Source::file(level.mode, content)),
                    Err(reason) => self.watch_replay(Err(ReplayError::BadSetup(reason))),
                }
            }
            (replay, _) => self.watch_replay(replay),
        }
    }

    pub fn watch_replay(&mut self, replay: Result<Replay, ReplayError>) {
        match replay.and_then(Playback::start) {
            Ok(playback) => self.watch(playback),
            Err(error) => self.toasts.warn(strings::replay_error(&error)),
        }
    }

    pub fn watch(&mut self, playback: Playback<G::Rules>) {
        // A file can be dropped on the window at any moment.
        while matches!(
            self.page(),
            Page::Question(_) | Page::Watch | Page::Resuming(_)
        ) {
            self.back();
        }
        if matches!(self.page(), Page::Play) {
            self.pause(false);
        }
        self.stage.watch = Some(Watch::new(playback, None));
        self.open(Page::Watch);
        self.scene_changed();
    }

    pub fn export_replay(&mut self) {
        let Some(replay) = self
            .stage
            .watch
            .as_ref()
            .map(|watch| watch.playback.replay())
        else {
            return;
        };
        let name = format!(
            "{}-{}-{}.replay",
            G::Rules::GAME,
            board_name(replay.setup()),
            replay.summary().score
        );
        match platform::export(&name, &replay.encode()) {
            Ok(Some(path)) => self.toasts.inform(strings::SAVED_AS.with(path.display())),
            Ok(None) => {}
            Err(error) => self.toasts.warn(strings::NOT_SAVED.with(error)),
        }
    }
}
