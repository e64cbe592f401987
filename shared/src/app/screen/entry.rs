//! How a game's own screens are reached.

use super::Screen;
use crate::app::session::Playable;
use crate::draw::{Canvas, Rect, Sprite};
use crate::i18n::Text;
use crate::sim::Mode;

pub type Open<G> = fn() -> Box<dyn Screen<G>>;
pub type OpenSetup<G> = fn(&'static Mode) -> Box<dyn Screen<G>>;

/// One of a game's own screens, and what opens it.
pub struct ScreenEntry<G: Playable>(pub(crate) OpensFrom<G>);

pub enum OpensFrom<G: Playable> {
    Title(Text, &'static Sprite, Open<G>),
    Start(&'static Mode, OpenSetup<G>),
    DebugKey(Open<G>),
}

impl<G: Playable> ScreenEntry<G> {
    /// Opened by a button on the title.
    pub const fn on_title(label: Text, icon: &'static Sprite, open: Open<G>) -> Self {
        Self(OpensFrom::Title(label, icon, open))
    }

    /// Opened by Start for a mode, with or without its tick box, so that the player can shape the
    /// run. Such a mode shows no records.
    pub const fn setup(mode: &'static Mode, open: OpenSetup<G>) -> Self {
        Self(OpensFrom::Start(mode, open))
    }

    /// Opened in play by the backquote key or a button, in a game that was started with `--debug`.
    pub const fn debug_console(open: Open<G>) -> Self {
        Self(OpensFrom::DebugKey(open))
    }
}

impl<G: Playable> Clone for OpensFrom<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for OpensFrom<G> {}

/// A wide button in the pause, which shows something of the run and opens one of the game's screens.
pub struct PauseRow<G: Playable> {
    /// Its name in `--trace`.
    pub id: &'static str,
    /// Whether this run has it.
    pub is_shown: fn(&G::Rules) -> bool,
    /// Draws on the button's face.
    pub draw: fn(&G::Rules, Rect, &mut Canvas),
    /// The screen that it opens.
    pub open: Open<G>,
}
