//! The replay files on offer, where the system has no chooser that the game can call.

use super::parts::empty;
use crate::app::{Command, Game, Screen, ScreenContext, replay_files, strings};
use crate::art;
use crate::draw::TextStyle;
use crate::platform::ReplayFolder;
use crate::sim::math::vec2;
use crate::ui::Ui;
use crate::ui::layout::{cut_bottom, grid};

pub struct FileList(pub ReplayFolder);

impl<G: Game> Screen<G> for FileList {
    fn name(&self) -> &'static str {
        "files"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let Self(folder) = self;
        let mut area = ui.panel(vec2(480.0, 460.0));
        let mut asked = ui
            .header(&mut area, strings::OPEN_REPLAY)
            .then_some(Command::Pop);
        let hint = strings::SHELF.with(folder.folder.display());
        ui.canvas.paragraph(
            &hint,
            cut_bottom(&mut area, 38.0),
            TextStyle::body(14.0).color(ui.theme.faint),
        );
        if folder.files.is_empty() {
            empty(ui, area, &art::OPEN, strings::EMPTY_SHELF.get());
        }
        let rows = grid(area, (area.h / 48.0) as usize, 1, 48.0);
        for ((index, file), row) in folder.files.iter().enumerate().zip(rows) {
            if ui.value_row(
                row,
                ("file", index),
                &file.file_stem().unwrap_or_default().to_string_lossy(),
                "",
            ) {
                asked = Some(replay_files::open_path(file, cx));
            }
        }
        asked
    }
}
