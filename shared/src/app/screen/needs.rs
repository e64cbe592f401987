//! What a screen needs of the app.

use crate::draw::Rect;

/// What the app does while a screen is on top, such as `Needs::MENU.dimming(0.3).pause()`.
#[derive(Clone, Copy)]
pub struct Needs {
    pub(crate) input: InputTarget,
    /// For how many seconds from its opening input is ignored.
    pub(crate) ignores_input_for: f32,
    /// The same for which the player's run goes on. The demo always does.
    pub(crate) runs_game_for: f32,
    /// The same for which it is drawn in every frame, counted from the last input.
    pub(crate) moves_for: f32,
    /// It needs every frame, and is not ready for input yet.
    pub(crate) is_busy: bool,
    pub(crate) entrance: Entrance,
    pub(crate) dimming: f32,
    pub(crate) hides_game: bool,
    pub(crate) has_hud: bool,
    pub(crate) has_game_buttons: bool,
    /// It holds a run still, even from under another screen.
    pub(crate) pauses: bool,
    /// The same for the music's volume.
    pub(crate) ducks_music: bool,
    /// It shows a replay, which no screen under it pauses.
    pub(crate) is_replay: bool,
    /// What it covers of a game in full view.
    pub(crate) covers: Option<Rect>,
    /// The game is drawn as the title's demo is, in this room.
    pub(crate) showcase: Option<Rect>,
    /// Every touch button is laid out, on offer or not.
    pub(crate) previews_touch: bool,
    /// The saved runs are read again now and then.
    pub(crate) lists_runs: bool,
    /// A file that comes now is meant as an export.
    pub(crate) wants_export: bool,
}

/// Who gets the input that no widget takes.
#[derive(Clone, Copy, PartialEq)]
pub enum InputTarget {
    Menu,
    /// The screen gets the pointers.
    Screen,
    /// The game gets the pointers.
    GamePointers,
    /// The game gets the keys too, and may lock the mouse.
    Game,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    Slide,
    Fade,
    None,
}

impl Needs {
    /// A panel over the darkened game.
    pub const MENU: Self = Self {
        input: InputTarget::Menu,
        ignores_input_for: 0.0,
        runs_game_for: 0.0,
        moves_for: 0.0,
        is_busy: false,
        entrance: Entrance::Slide,
        dimming: 0.6,
        hides_game: false,
        has_hud: false,
        has_game_buttons: false,
        pauses: false,
        ducks_music: false,
        is_replay: false,
        covers: None,
        showcase: None,
        previews_touch: false,
        lists_runs: false,
        wants_export: false,
    };

    /// The game in full view, with its HUD.
    pub(crate) const IN_VIEW: Self = Self {
        input: InputTarget::GamePointers,
        has_hud: true,
        ..Self::MENU.dimming(0.0)
    };

    /// For a screen that comes unasked, against a click that was already on its way.
    pub(crate) const GUARD_SECONDS: f32 = 0.7;

    /// With the game darkened this far, from 0 to 1.
    pub const fn dimming(self, dimming: f32) -> Self {
        Self { dimming, ..self }
    }

    /// With the game drawn as [paused](crate::app::Frame::paused).
    pub const fn pause(self) -> Self {
        Self {
            pauses: true,
            ..self
        }
    }

    /// With the screen's [own backdrop](super::Screen::draw_backdrop) in the game's place.
    pub const fn hide_game(self) -> Self {
        Self {
            hides_game: true,
            ..self
        }
    }

    /// With every frame drawn for so many seconds after each input, for a picture that moves.
    pub const fn moving_for(self, moves_for: f32) -> Self {
        Self { moves_for, ..self }
    }

    /// With the pointers that no widget takes, as [`Unused`](super::ScreenEvent::Unused).
    pub const fn pointers(self) -> Self {
        Self {
            input: InputTarget::Screen,
            ..self
        }
    }

    pub(crate) fn lets_the_game_listen(&self) -> bool {
        matches!(self.input, InputTarget::GamePointers | InputTarget::Game)
    }
}
