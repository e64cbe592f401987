//! How a mode is shown on the title.

use super::picks;
use super::saves::Saves;
use crate::draw::Sprite;
use crate::sim::{Mode, Picks};
use crate::store::Slot;

/// It is stored among the picks, as if it were one of the mode's options.
const SEEN: &str = "seen";

/// A row of [`Game::MODE_TABS`](super::Game::MODE_TABS).
#[derive(Clone, Copy)]
pub struct ModeTab {
    mode: &'static Mode,
    pub(crate) picture: &'static Sprite,
    pub(crate) chapter: usize,
    is_new: bool,
}

impl ModeTab {
    /// The picture is shown in its own colours, about 30 units across, on light and on dark.
    pub const fn new(mode: &'static Mode, picture: &'static Sprite) -> Self {
        Self {
            mode,
            picture,
            chapter: 0,
            is_new: false,
        }
    }

    /// The [guide](super::Game::GUIDE) opens at the chapter with this index while the mode is chosen.
    pub const fn chapter(self, chapter: usize) -> Self {
        Self { chapter, ..self }
    }

    /// With a badge until the player has chosen it, or has a record in it. The results' way to the title has one too.
    pub const fn marked_new(self) -> Self {
        Self {
            is_new: true,
            ..self
        }
    }

    pub(crate) fn find(tabs: &'static [Self], mode: &Mode) -> Option<&'static Self> {
        tabs.iter().find(|tab| tab.mode.shares_a_tab_with(mode))
    }

    pub(crate) fn is_unseen(&self, saves: &Saves) -> bool {
        let first_board = saves.modes.board(self.mode, Picks::default());
        self.is_new
            && !picks::is_set(&self.key(), saves)
            && saves.run_in_slot(Slot::Mode(self.mode)).is_none()
            && saves.records.best(first_board).is_none()
    }

    pub(crate) fn mark_as_seen(&self, saves: &mut Saves) {
        if self.is_unseen(saves) {
            picks::set(&self.key(), "yes", saves);
        }
    }

    fn key(&self) -> String {
        format!("{}.{SEEN}", self.mode.id)
    }
}
