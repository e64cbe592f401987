//! What a game's view is told of the frame that it draws.

use super::{Setting, Skin};
use crate::draw::Rect;
use crate::input::Controls;
use crate::store::Settings;
use crate::ui::{HudLayout, Theme};

/// What a game needs to know to draw a frame.
#[non_exhaustive]
pub struct Frame<'a> {
    /// How far this frame lies between the last tick but one (0) and the last (1).
    pub alpha: f32,
    /// Real seconds, for what moves even in a pause.
    pub time: f32,
    /// Real seconds since the frame before.
    pub dt: f32,
    /// The player wants no shake and no flashes.
    pub reduced_motion: bool,
    /// The player's run is a daily one, whose tag takes [`crate::ui::hud::DAILY_TAG_HEIGHT`].
    pub is_daily: bool,
    /// This is the title's backdrop, with no HUD over it.
    pub demo: bool,
    /// [`draw_hud`](super::Game::draw_hud) is called in this frame.
    pub has_hud: bool,
    /// The room between the title's logo and its menu.
    pub showcase: Rect,
    /// The run is paused. A game that is played against the clock should hide its puzzle.
    pub paused: bool,
    /// What docked results or a replay's controls cover.
    pub covered: Option<Rect>,
    /// The theme in use.
    pub theme: &'a Theme,
    /// The one in use, in a game that has [skins](super::Game::SKINS).
    pub skin: Option<&'static Skin>,
    /// The best score on this run's board.
    pub best: Option<u64>,
    /// For hints that name the player's own keys.
    pub controls: &'a Controls,
    /// The player's input counts: no pilot or replay is playing, and the run is not over.
    pub is_player_run: bool,
    /// The player's run sets no record, through help from inside the rules or from outside them.
    pub is_assisted: bool,
    /// The [ghost](super::Game::GHOST) is one that the player has picked from the leaderboard.
    pub has_rival: bool,
    pub(super) settings: &'a Settings,
    pub(super) hud_layout: HudLayout,

    #[doc(hidden)]
    #[deprecated = "use `time`"]
    pub seconds: f32,
    #[doc(hidden)]
    #[deprecated = "use `dt`"]
    pub elapsed: f32,
    #[doc(hidden)]
    #[deprecated = "use `reduced_motion`"]
    pub calm: bool,
    #[doc(hidden)]
    #[deprecated = "use `is_player_run`"]
    pub by_hand: bool,
    #[doc(hidden)]
    #[deprecated = "use a `Screen` that hides the game"]
    pub extra: bool,
}

impl Frame<'_> {
    /// The room for the HUD, less what the touch controls and the app's own buttons take.
    pub fn hud_layout(&self) -> HudLayout {
        self.hud_layout.clone()
    }

    /// A setting's value, within its range.
    pub fn setting(&self, setting: &Setting) -> u32 {
        setting.read(self.settings)
    }
}
