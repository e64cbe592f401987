//! Gathers an export from the data folder, and merges one into it.

use super::export::Export;
use super::folder::Folder;
use super::history::HistoryChange;
use super::records::rank_key;
use super::replays::{GHOST_FILE, ReplayKind, replay_file};

pub struct Transfer<'a>(pub(super) &'a mut Folder);

impl Transfer<'_> {
    /// `device` is random, and names this folder from its first export on.
    pub fn export(self, device: u64) -> Export {
        let Self(folder) = self;
        let _lock = folder.files.storage.lock();
        let mut records = folder.records();
        if records.device.is_none() {
            folder.device = Some(format!("{device:x}"));
            records = folder.records();
        }
        let boards = records.boards.iter();
        let boards = boards.filter_map(|board| folder.modes.board_named(&board.name));
        let mut names = Vec::new();
        for name in boards.map(|board| replay_file(board, ReplayKind::Best)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let progress = folder.progress();
        let history = folder.history();
        let mut read = |name: &str| folder.replays.read(&mut folder.files, name);
        Export {
            records,
            progress,
            history,
            ghost: read(GHOST_FILE),
            replays: names.iter().filter_map(|name| read(name)).collect(),
        }
    }

    /// `ghost` is the name of the personal best whose run is raced.
    pub fn import(self, export: Export, ghost: Option<&str>) {
        let Self(folder) = self;
        let _lock = folder.files.storage.lock();
        let ghost_best = |folder: &mut Folder| folder.records().personal_best(ghost?);
        let before = ghost_best(folder);
        folder.imports.push(export.records);
        folder.add_progress(&export.progress, true);
        if !export.history.is_empty() {
            (folder.history_changes).push(HistoryChange::Import(export.history));
        }
        if let Some(replay) = export.ghost.filter(|_| ghost_best(folder) != before) {
            (folder.replays).write(&mut folder.files, GHOST_FILE, &replay, true);
        }
        for replay in export.replays {
            let board = folder.modes.board_of(replay.setup());
            let file = replay_file(board, ReplayKind::Best);
            let own = folder.replays.read(&mut folder.files, &file);
            let own = own.and_then(|own| rank_key(own.summary(), board.ranking()));
            if rank_key(replay.summary(), board.ranking()) > own {
                folder.replays.write_best(&mut folder.files, &file, &replay);
            }
        }
    }
}
