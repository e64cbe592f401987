//! The files on offer, where the system has no chooser that the game can call.

use super::parts::empty;
use crate::app::{Command, Game, Screen, ScreenContext, player_files, strings};
use crate::art;
use crate::draw::TextStyle;
use crate::platform::{self, FileShelf};
use crate::sim::math::vec2;
use crate::store::Export;
use crate::ui::Ui;
use crate::ui::layout::{cut_bottom, grid};

pub struct FileList(pub FileKind, pub FileShelf);

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Replay,
    Export,
}

impl FileKind {
    /// Opens the system's chooser, or else returns the command that opens the list.
    pub fn choose<G: Game>(self, cx: &ScreenContext<G>) -> Option<Command<G>> {
        let extension = match self {
            Self::Replay => "replay",
            Self::Export => Export::EXTENSION,
        };
        let shelf = (!cx.window.is_offscreen).then(|| platform::choose_file(extension))?;
        Some(Command::push(FileList(self, shelf?)))
    }
}

impl<G: Game> Screen<G> for FileList {
    fn name(&self) -> &'static str {
        "files"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let Self(kind, folder) = self;
        let [title, hint, none] = match kind {
            FileKind::Replay => [strings::OPEN_REPLAY, strings::SHELF, strings::EMPTY_SHELF],
            FileKind::Export => [strings::IMPORT, strings::EXPORT_SHELF, strings::NO_EXPORTS],
        };
        let mut area = ui.panel(vec2(480.0, 460.0));
        let mut asked = ui.header(&mut area, title).then_some(Command::Pop);
        let hint = hint.with(folder.folder.display());
        ui.canvas.paragraph(
            &hint,
            cut_bottom(&mut area, 38.0),
            TextStyle::body(14.0).color(ui.theme.faint),
        );
        if folder.files.is_empty() {
            empty(ui, area, &art::OPEN, none.get());
        }
        let rows = grid(area, (area.h / 48.0) as usize, 1, 48.0);
        for ((index, file), row) in folder.files.iter().enumerate().zip(rows) {
            if ui.value_row(
                row,
                ("file", index),
                &file.file_stem().unwrap_or_default().to_string_lossy(),
                "",
            ) {
                let is_export = *kind == FileKind::Export;
                let command = player_files::open_path(file, is_export, cx);
                asked = Some(if is_export { Command::Pop } else { command });
            }
        }
        asked
    }
}
