//! The contract between a game's view and the app.

use super::Timing;
use crate::audio::{Audio, Song, Sound};
use crate::draw::{Canvas, Rect, Screen, Sprite};
use crate::input::{Action, Controls, TouchControl};
use crate::sim::{Pilot, Rules};
use crate::ui::{Text, Theme};

/// How a game looks, sounds and is controlled.
///
/// The value is the view's own state, such as particles and the camera. It only ever reads the
/// rules, and it is the same whether a player, the pilot or a replay is playing.
pub trait Game: Default + 'static {
    /// The rules.
    type Rules: Rules;
    /// The computer player.
    type Pilot: Pilot<Self::Rules>;

    /// The game's name.
    const TITLE: Text;
    /// One for each of [`Rules::MODES`].
    const MODE_NAMES: &'static [Text];
    /// The palette of the menus.
    const THEME: Theme;
    /// The window's icon: `#icon` of the game's sheets, which the packages use too.
    const ICON: &'static Sprite;
    /// `GLYPHS`, as `bake` made it.
    const GLYPHS: &'static [u8];
    /// How to play.
    const GUIDE: &'static [Chapter];
    /// Which of [`Rules::stats`] the results show, and as what.
    const STATS: &'static [(&'static str, Text)] = &[];
    /// All that can be bound to a key, but for pause, which every game has.
    const ACTIONS: &'static [&'static Action];
    /// The touch controls, but for pause.
    const TOUCH: &'static [TouchControl] = &[];
    /// Every effect that the game plays.
    const SOUNDS: &'static [&'static Sound] = &[];
    /// Every song that [`music`](Self::music) returns.
    const SONGS: &'static [&'static Song] = &[];
    /// What a stall does to the clock.
    const TIMING: Timing = Timing::Action;
    /// Whether play pauses while the mouse is outside the window.
    const PAUSE_WHEN_MOUSE_LEAVES: bool = false;

    /// The rules have jumped: a new run, a resumed one, or a seek. Drop what no longer applies.
    fn reset(&mut self, rules: &Self::Rules);

    /// The player's input for the coming tick.
    fn input(
        &mut self,
        rules: &Self::Rules,
        controls: &Controls,
        screen: &Screen,
    ) -> <Self::Rules as Rules>::Input;

    /// Shows and sounds a tick's events, and advances effects by one tick. It is still called,
    /// with no events, after the run has ended, so that the last explosion plays out.
    fn react(
        &mut self,
        rules: &Self::Rules,
        events: &[<Self::Rules as Rules>::Event],
        audio: &mut Audio,
    );

    /// Draws the world over the whole screen.
    fn draw(&mut self, rules: &Self::Rules, frame: &Frame, canvas: &mut Canvas);

    /// Draws the HUD, leaving [`pause_button`](crate::ui::hud::pause_button) free.
    fn draw_hud(&self, rules: &Self::Rules, frame: &Frame, canvas: &mut Canvas);

    /// Draws the logo to fit `area`, `seconds` after the title opened.
    fn draw_logo(canvas: &mut Canvas, area: Rect, seconds: f32);

    /// The song for this state of a run, or for the title when there is none.
    fn music(_rules: Option<&Self::Rules>) -> Option<&'static Song> {
        None
    }

    /// Whether an action's touch button should be there now.
    fn offers(_rules: &Self::Rules, _action: &Action) -> bool {
        true
    }

    /// Called before each tick of `--bench`, to hold the game in its worst scene.
    fn stress(_rules: &mut Self::Rules) {}
}

/// What a game needs to know to draw a frame.
#[non_exhaustive]
pub struct Frame<'a> {
    /// How far this frame lies between the last tick but one (0) and the last (1).
    pub alpha: f32,
    /// Real seconds, for what moves even in a pause.
    pub seconds: f32,
    /// The player wants no shake and no flashes.
    pub calm: bool,
    /// This is the title's backdrop, with no HUD over it.
    pub demo: bool,
    /// The best score on this run's board.
    pub best: Option<u64>,
    /// For hints that name the player's own keys.
    pub controls: &'a Controls,
}

/// A page of the guide: its name, and up to six tips.
pub struct Chapter(pub Text, pub &'static [Tip]);

/// A picture, a heading and a sentence or two.
pub struct Tip(pub &'static Sprite, pub Text, pub Text);
