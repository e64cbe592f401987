//! The results that wait to be sent to one server.

use super::folder::Folder;
use super::records::rank_key;
use crate::sim::{Replay, Setup, Summary};

pub struct Outbox<'a> {
    pub(super) folder: &'a mut Folder,
    pub(super) server: &'a str,
}

impl Outbox<'_> {
    /// A board shows only a player's best, so only the best of its results waits.
    pub fn add(self, replay: &Replay) {
        let _lock = self.folder.files.storage.lock();
        let board = self.folder.modes.board_of(replay.setup());
        let name = board.to_string();
        let key = |replay: &Replay| rank_key(replay.summary(), board.ranking());
        self.folder.edit_profile(&mut |profile, folder| {
            let file = profile.outbox_file(self.server, &name);
            let old = folder.replays.read(&mut folder.files, &file);
            if old.is_none_or(|old| key(&old) <= key(replay)) {
                folder.replays.write_best(&mut folder.files, &file, replay);
            }
            let waiting = &mut profile.account(self.server).waiting;
            waiting.retain(|other| *other != name);
            waiting.push(name.clone());
        });
    }

    pub fn list(self) -> Vec<Replay> {
        let _lock = self.folder.files.storage.lock();
        let mut profile = self.folder.profile();
        let boards = profile.account(self.server).waiting.clone();
        let read = |board: &String| {
            let file = profile.outbox_file(self.server, board);
            self.folder.replays.read(&mut self.folder.files, &file)
        };
        boards.iter().filter_map(read).collect()
    }

    /// Unless a better result has taken the place of the one that was `sent`.
    pub fn remove(self, setup: &Setup, sent: Summary) {
        let _lock = self.folder.files.storage.lock();
        let name = self.folder.modes.board_of(setup).to_string();
        self.folder.edit_profile(&mut |profile, folder| {
            let file = profile.outbox_file(self.server, &name);
            let now = folder.replays.read(&mut folder.files, &file);
            if now.is_none_or(|now| now.summary() == sent) {
                folder.replays.remove(&mut folder.files, &file);
                let waiting = &mut profile.account(self.server).waiting;
                waiting.retain(|other| *other != name);
            }
        });
    }
}
