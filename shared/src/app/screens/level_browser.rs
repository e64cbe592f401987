//! Folders and the levels in them, where the system has no chooser that the game can call.

use crate::app::level_reader::has_extension;
use crate::app::screen::Entrance;
use crate::app::{Command, Game, LevelImporter, Needs, Screen, ScreenContext, player_files};
use crate::art;
use crate::draw::{Align, Rect, SpriteParams, TextStyle, Viewport};
use crate::platform;
use crate::sim::math::vec2;
use crate::ui::layout::{cut_bottom, cut_left, cut_right, grid};
use crate::ui::{Button, Ui};
use std::path::{Path, PathBuf};

const ROW_HEIGHT: f32 = 48.0;
const MAX_ENTRIES: usize = 10_000;
/// Of the folder's path, whose end says the most.
const MAX_CHARACTERS: usize = 40;

pub struct LevelBrowser {
    importer: LevelImporter,
    folder: PathBuf,
    entries: Vec<Entry>,
    /// The index of the first on show.
    first: usize,
    /// Only the first folder slides in.
    entrance: Entrance,
}

/// In the order of the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_folder: bool,
    lower_case_name: String,
    path: PathBuf,
}

impl LevelBrowser {
    /// Opens the system's chooser, or else returns the command that opens this screen: where the
    /// last level was, or in the first of the usual folders that has any.
    pub fn choose<G: Game>(cx: &ScreenContext<G>) -> Option<Command<G>> {
        let importer = G::LEVEL_IMPORTER.filter(|_| !cx.window.is_offscreen)?;
        let usual = platform::choose_files()?;
        let last = (cx.level_watches.last()).and_then(|it| std::path::absolute(&it.file).ok());
        let folders = (last.as_deref().and_then(Path::parent).into_iter())
            .chain(usual.iter().map(PathBuf::as_path));
        let mut browser = None;
        for folder in folders {
            if browser.insert(Self::at(importer, folder)).has_levels() {
                break;
            }
        }
        browser.map(Command::push)
    }

    pub fn at(importer: LevelImporter, folder: &Path) -> Self {
        let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let entry = |found: std::fs::DirEntry| Entry {
            is_folder: found.path().is_dir(),
            lower_case_name: found.file_name().to_string_lossy().to_lowercase(),
            path: found.path(),
        };
        let mut entries = Vec::from_iter(found.take(MAX_ENTRIES).map(entry));
        entries.retain(|it| {
            !it.lower_case_name.starts_with('.')
                && (it.is_folder || has_extension(&importer, &it.path))
        });
        entries.sort();
        Self {
            importer,
            folder: folder.into(),
            entries,
            first: 0,
            entrance: Entrance::Slide,
        }
    }

    fn has_levels(&self) -> bool {
        self.entries.first().is_some_and(|it| !it.is_folder)
    }

    /// The way up, the folder's path and the pages' arrows. Returns the parent, if it is asked for.
    fn draw_bar(&mut self, ui: &mut Ui, mut bar: Rect, per_page: usize) -> Option<PathBuf> {
        let up = cut_left(&mut bar, 72.0);
        let parent = (self.folder.parent())
            .filter(|_| ui.button(up, Button::new("up", self.importer.up.get())))
            .map(PathBuf::from);
        let count = self.entries.len();
        if count > per_page {
            let page = self.first / per_page;
            let pages = count.div_ceil(per_page);
            for (id, icon, step) in [
                ("next", &art::FORWARD, 1),
                ("previous", &art::BACK, pages - 1),
            ] {
                if ui.button(cut_right(&mut bar, 48.0), Button::new(id, "").icon(icon)) {
                    self.first = (page + step) % pages * per_page;
                }
            }
        } else {
            self.first = 0;
        }
        let path = self.folder.to_string_lossy();
        let room = MAX_CHARACTERS.min((bar.w / 8.0) as usize);
        let cut = path.char_indices().rev().nth(room).map_or(0, |it| it.0);
        let text = [if cut > 0 { "..." } else { "" }, &path[cut..]].concat();
        let style = TextStyle::body(15.0).align(Align::Left).fit(bar.w);
        let at = vec2(bar.x, bar.center().y);
        ui.canvas.text(&text, at, style.color(ui.theme.text));
        parent
    }
}

impl<G: Game> Screen<G> for LevelBrowser {
    fn name(&self) -> &'static str {
        "files"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            entrance: self.entrance,
            ..Needs::MENU
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let mut area = ui.panel(vec2(560.0, 520.0));
        let mut asked = (ui.header(&mut area, self.importer.open)).then_some(Command::Pop);
        let faint = TextStyle::body(14.0).color(ui.theme.faint);
        (ui.canvas).paragraph(self.importer.hint.get(), cut_bottom(&mut area, 22.0), faint);
        let bar = cut_bottom(&mut area, 48.0);
        let columns = Ui::columns(area.w, 0);
        let per_page = columns * ((area.h / ROW_HEIGHT) as usize).max(1);
        let mut next_folder = None;
        let shown = self.entries.iter().enumerate().skip(self.first);
        for ((index, entry), row) in shown.zip(grid(area, per_page, columns, ROW_HEIGHT)) {
            let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
            // The spaces keep the name clear of the icon.
            let is_pressed = ui.value_row(row, ("file", index), &name, "      ");
            let (icon, tint) = match entry.is_folder {
                true => (&art::OPEN, ui.theme.faint),
                false => (&art::PLAY, ui.theme.emphasis),
            };
            let at = vec2(row.right() - 26.0, row.center().y);
            ui.canvas
                .sprite(icon, SpriteParams::at(at).scale(0.8).tint(tint));
            if is_pressed && entry.is_folder {
                next_folder = Some(entry.path.clone());
            } else if is_pressed {
                asked = Some(player_files::open_level(&entry.path, Vec::new(), cx));
            }
        }
        if let Some(folder) = self.draw_bar(ui, bar, per_page).or(next_folder) {
            // As a screen of its own, so that a double click opens nothing in it.
            asked = Some(Command::Replace(Box::new(Self {
                entrance: Entrance::None,
                ..Self::at(self.importer, &folder)
            })));
        }
        asked
    }
}
