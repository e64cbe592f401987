//! The contract between a game's view and the app.

use super::session::Levels;
use super::{
    Campaign, Context, Frame, HistoryPage, LevelFile, LevelImporter, LevelResults, ModeTab,
    PauseRow, PersonalBests, ReadNamed, ScreenEntry, Setting, Skin, Timing, Tool,
};
use crate::audio::{Audio, Song, Sound};
use crate::draw::{Canvas, Rect, Sprite, Viewport};
use crate::input::{Action, Controls, Event, Signal, TouchControl};
use crate::sim::math::Vec2;
use crate::sim::{Day, Mode, ModeOption, Pilot, Rules, each_mode, seconds};
use crate::ui::{Text, Theme, Ui};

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
    /// The title's picture of each mode. With none, its tabs have only words.
    const MODE_TABS: &'static [ModeTab] = &[];
    /// The game's own screens, and what opens each.
    const SCREENS: &'static [ScreenEntry<Self>] = &[];
    /// The mode whose runs are levels, if there is one.
    const CAMPAIGN: Option<Campaign<Self>> = None;
    /// A button of the game's own in the pause.
    const PAUSE_ROW: Option<PauseRow<Self>> = None;
    /// The ways back into a lost run that the results offer.
    const SECOND_CHANCES: &'static [SecondChance<Self::Rules>] = &[];
    /// The screen of past games, which gets a button in the records.
    const HISTORY: Option<HistoryPage<Self>> = None;
    /// A few words for the title on what is special about a day's run.
    const DAILY_NOTE: Option<fn(Day) -> String> = None;
    /// The index of the mode that plays behind the title, if it is not the chosen one.
    const DEMO_MODE: Option<usize> = None;
    /// The demo starts this many ticks in, so that the title's first frame is already lively.
    const DEMO_HEAD_START: u32 = seconds(12.0);
    /// How far the demo is darkened behind the logo and the menu, from 0 to 1.
    const TITLE_SHADE: f32 = 0.8;
    /// Whether it draws [scenes](crate::scene), whose edges the window must smooth.
    const IS_3D: bool = false;
    /// The [personal best](Rules::personal_bests) whose best run is kept, and [raced](Self::race) in every later one.
    const GHOST: Option<&'static str> = None;
    /// The palette of the menus.
    const THEME: Theme;
    /// With this, the theme follows the system until the player chooses.
    const LIGHT_THEME: Option<&'static Theme> = None;
    /// The window's icon: `#icon` of the game's sheets, which the packages use too.
    const ICON: &'static Sprite;
    /// `GLYPHS`, as `bake` made it.
    const GLYPHS: &'static [u8];
    /// How to play.
    const GUIDE: &'static [Chapter];
    /// All that can be bound to a key, but for pause, which every game has.
    const ACTIONS: &'static [&'static Action];
    /// Those of the actions that the app carries out itself.
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = &[];
    /// The game's own settings, which get a tab.
    const SETTINGS: &'static [&'static Setting] = &[];
    /// The looks that the player can choose from. The first is the default.
    const SKINS: &'static [&'static Skin] = &[];
    /// The kind of file from which a player's own level is read.
    const LEVEL_FILE: Option<LevelFile> = None;
    /// For such a file that is made in an editor.
    const LEVEL_IMPORTER: Option<LevelImporter> = None;
    /// Stands in for that file's `read`, in a game that tells formats apart by name too.
    const LEVEL_READER: Option<ReadNamed> = None;
    /// The game's own commands.
    const TOOLS: &'static [Tool] = &[];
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
    /// Whether play locks the mouse, whose movement then comes as [`Signal::Look`].
    const LOCKS_MOUSE: bool = false;

    /// The rules have jumped: a new run, a resumed one, or a seek. Drop what no longer applies.
    fn reset(&mut self, rules: &Self::Rules);

    /// All that the player has done since the last frame, in order. A game that only asks what is
    /// held has no need of it.
    fn listen(&mut self, _rules: &Self::Rules, _signals: &[Signal], _context: &mut Context) {}

    /// Whether the rules stand still until the player picks something, such as a card. Meanwhile
    /// there are no touch controls, a pause ends with no countdown, and the game gets to
    /// [`overhear`](Self::overhear) every event. It is still play, so a locked mouse stays locked:
    /// a browser would give it back only after a click.
    fn awaits_choice(_rules: &Self::Rules) -> bool {
        false
    }

    /// Any input while the player's own run [awaits a choice](Self::awaits_choice), whatever it is
    /// bound to. It then goes on to the controls, so what is held is still held afterwards.
    fn overhear(&mut self, _event: &Event, _controls: &Controls) {}

    /// Closes something of the view's own, such as a hint, if it is open. Back then does not pause.
    fn dismiss(&mut self) -> bool {
        false
    }

    /// The player's input for the coming tick.
    fn input(
        &mut self,
        rules: &Self::Rules,
        controls: &Controls,
        viewport: &Viewport,
    ) -> <Self::Rules as Rules>::Input;

    /// Shows and sounds a tick's events, and advances effects by one tick. It is still called,
    /// with no events, after the run has ended, so that the last explosion plays out.
    fn react(
        &mut self,
        rules: &Self::Rules,
        events: &[<Self::Rules as Rules>::Event],
        audio: &mut Audio,
    );

    /// After each tick of the player's own run, the [ghost's](Self::GHOST) state at the same tick.
    fn race(&mut self, _ghost: Option<&Self::Rules>) {}

    /// Draws the world over the whole screen.
    fn draw(&mut self, rules: &Self::Rules, frame: &Frame, canvas: &mut Canvas);

    /// Draws the HUD, in the room that [`Frame::hud_layout`] finds.
    fn draw_hud(&self, rules: &Self::Rules, frame: &Frame, canvas: &mut Canvas);

    /// Draws the game's own buttons, in play and beside [docked](Self::results_area) results.
    fn draw_buttons(&mut self, _rules: &Self::Rules, _ui: &mut Ui, _context: &mut Context) {}

    /// How fast the ticks come just now: below 1 for slow motion.
    fn pace(_rules: &Self::Rules) -> f32 {
        1.0
    }

    /// For a game that goes on past its goal: how often the run has reached it. Such a run goes to
    /// the leaderboard each time, and not before the first.
    fn clears(_rules: &Self::Rules) -> Option<u32> {
        None
    }

    /// Labels and values, for the records and the results. The most telling come first.
    fn personal_bests(_bests: PersonalBests) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The figures that the results show.
    fn figures(_rules: &Self::Rules) -> Vec<(Text, String)> {
        Vec::new()
    }

    /// What ended the run, in a few words for the results, such as "Rammed by a bomber".
    fn ending(_rules: &Self::Rules) -> Option<String> {
        None
    }

    /// A few sentences that the results show in place of the score.
    fn remark(&self, _rules: &Self::Rules) -> Option<String> {
        None
    }

    /// Docks the results here, so that the game stays in full view and within reach.
    fn results_area(_screen: &Viewport) -> Option<Rect> {
        None
    }

    /// Draws the logo to fit `area`, `time` seconds after the title opened.
    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32);

    /// The song for this state of a run, or for the title when there is none.
    fn music(_rules: Option<&Self::Rules>) -> Option<&'static Song> {
        None
    }

    /// How tense the run is, from 0 to 1, for the music's [layers](crate::audio::Track::at_danger).
    /// It may jump: the music follows it smoothly.
    fn danger(_rules: &Self::Rules) -> f32 {
        0.0
    }

    /// Those of [`TOUCH`](Self::TOUCH) that this run can ever offer. The HUD keeps clear of them.
    fn touch_controls(_rules: &Self::Rules) -> &'static [TouchControl] {
        Self::TOUCH
    }

    /// Whether an action's touch button should be there now, and a [secret](Action::secret) one's key.
    fn offers(_rules: &Self::Rules, _action: &Action) -> bool {
        true
    }

    /// What that button should show just now, in place of its own icon.
    fn icon_of(_rules: &Self::Rules, _action: &Action) -> Option<&'static Sprite> {
        None
    }

    /// A picture of the value with this index, for the screen on which an option is picked.
    fn picture_of(_option: &ModeOption, _index: usize) -> Option<&'static Sprite> {
        None
    }

    /// For how many seconds the picture will stay as it is, if the player does nothing. No frame
    /// is drawn in that time, so it suits only [`Timing::RealTime`].
    fn stays_still(&self, _rules: &Self::Rules) -> Option<f32> {
        None
    }

    /// Points that `--trace` lists among the buttons, for a script that drives the game.
    fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        Vec::new()
    }

    /// Called before each tick of `--bench`, to hold the game in its worst scene.
    fn stress(&mut self, _rules: &mut Self::Rules) {}

    // The rest is for games written against the first release. Only `compat` reads it.
    #[doc(hidden)]
    #[deprecated = "use `Rules::MODE_TABLE`"]
    const MODE_NAMES: &'static [Text] =
        each_mode!(Self::Rules::MODE_TABLE, |mode| mode.name, Self::TITLE);
    #[doc(hidden)]
    #[deprecated = "use `Rules::MODE_TABLE`"]
    const MODE_NOTES: &'static [Text] = match Self::Rules::MODE_TABLE {
        [Mode { note: Some(_), .. }, ..] => each_mode!(
            Self::Rules::MODE_TABLE,
            |mode| match mode.note {
                Some(note) => note,
                None => mode.name,
            },
            Self::TITLE
        ),
        _ => &[],
    };
    #[doc(hidden)]
    #[deprecated = "use `Mode::with_tick_box`"]
    const VARIANT: Option<Text> = None;
    #[doc(hidden)]
    #[deprecated = "use `Mode::column`"]
    const COLUMN: Option<Text> = match Self::Rules::MODE_TABLE {
        [
            Mode {
                column: Some((_, heading)),
                ..
            },
            ..,
        ] => Some(*heading),
        _ => None,
    };
    #[doc(hidden)]
    #[deprecated = "use `SETTINGS`"]
    const DIALS: &'static [&'static Setting] = Self::SETTINGS;
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    const EXTRA: Option<(Text, &'static Sprite)> = None;
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    const HAS_CONSOLE: bool = false;
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    fn needs_setup(_mode: usize) -> bool {
        false
    }
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    fn draw_setup(_ui: &mut Ui, _context: &mut Context) -> Option<Vec<u8>> {
        None
    }
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    fn draw_extra(&mut self, _ui: &mut Ui, _context: &mut Context) {}
    #[doc(hidden)]
    #[deprecated = "use `SCREENS`"]
    fn draw_console(&mut self, _rules: &Self::Rules, _ui: &mut Ui, _context: &mut Context) {}
}

impl<G: Game> super::session::Playable for G {
    type Rules = G::Rules;
    type Pilot = G::Pilot;

    const DEMO_MODE: Option<usize> = G::DEMO_MODE;
    const DEMO_HEAD_START: u32 = G::DEMO_HEAD_START;
    const GHOST: Option<&'static str> = G::GHOST;
    const SKINS: &'static [&'static Skin] = <G as Game>::SKINS;
    const HAS_SECOND_CHANCES: bool = !G::SECOND_CHANCES.is_empty();
    const LEVELS: Option<Levels<G::Rules>> = match G::CAMPAIGN {
        Some(campaign) => Some(Levels {
            mode: campaign.mode,
            challenge: campaign.challenge,
            is_finishing: campaign.is_finishing,
            has_docked_results: matches!(campaign.results, LevelResults::Docked(_)),
        }),
        None => None,
    };

    fn clears(rules: &G::Rules) -> Option<u32> {
        G::clears(rules)
    }
}

/// A button on the results that plays on from an earlier tick of the run, which then sets no record.
/// The run is replayed up to there within one frame, so it suits rules whose ticks cost little.
pub struct SecondChance<R> {
    /// The button's name in `--trace`.
    pub id: &'static str,
    /// Its label.
    pub label: Text,
    /// How many ticks of the run to keep, if this ending offers it.
    pub ticks: fn(&R) -> Option<u32>,
}

/// What the app does when an action is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortcut {
    /// Starts the run again.
    Restart,
    /// Starts the mode of this one of the title's tabs, or on the title picks it.
    Mode(usize),
    /// Switches between light and dark.
    Theme,
}

/// A tab of the guide: its name, and its tips. Every six of them make a page.
pub struct Chapter(pub Text, pub &'static [Tip]);

/// A picture, a heading and a sentence or two. There `{jump}` or `{left right}` stands for the
/// player's own keys for the actions of those names. What follows ` || ` is shown in place of
/// the rest to one who plays by touch.
#[derive(Clone, Copy)]
pub struct Tip(pub &'static Sprite, pub Text, pub Text);
