//! What a screen can see and change.

use crate::app::context::{Context, PersonalBests, ViewRequest};
use crate::app::feedback::Feedback;
use crate::app::leaderboard::Leaderboard;
use crate::app::level_watch::LevelWatch;
use crate::app::picks;
use crate::app::saves::Saves;
use crate::app::session::{Playable, Session};
use crate::app::setting::Setting;
use crate::app::skin::Skin;
use crate::app::window_state::WindowState;
use crate::audio::Sound;
use crate::input::Controls;
use crate::sim::{Mode, ModeOption, OptionValue};
use crate::store::DeckCard;

/// The game and the app, as a [`Screen`](super::Screen) sees them.
pub struct ScreenContext<'a, G: Playable> {
    /// The game's view. What a screen changes in a run must go through its `input`.
    pub view: &'a mut G,
    /// The state of whatever is playing.
    pub rules: &'a G::Rules,
    /// Seconds since the frame before.
    pub dt: f32,
    /// Only a command changes it.
    pub(crate) session: &'a Session<G>,
    pub(crate) window: &'a WindowState,
    pub(crate) controls: &'a mut Controls,
    pub(crate) saves: &'a mut Saves,
    pub(crate) leaderboard: &'a mut Leaderboard,
    pub(crate) feedback: &'a mut Feedback,
    pub(crate) level_watches: &'a mut Vec<LevelWatch>,
}

impl<G: Playable> ScreenContext<'_, G> {
    /// The player's devices and keys.
    pub fn controls(&self) -> &Controls {
        self.controls
    }

    /// A setting's value, within its range.
    pub fn setting(&self, setting: &Setting) -> u32 {
        setting.read(&self.saves.settings)
    }

    /// Changes a setting, which is then saved.
    pub fn set_setting(&mut self, setting: &Setting, value: u32) {
        setting.write(&mut self.saves.settings, value);
    }

    /// The one in use, in a game that has [skins](crate::app::Game::SKINS).
    pub fn skin(&self) -> Option<&'static Skin> {
        picks::skin(G::SKINS, self.saves)
    }

    /// The records.
    pub fn personal_bests(&self) -> PersonalBests<'_> {
        PersonalBests(&self.saves.records)
    }

    /// The player's [mistakes](crate::sim::Rules::deck_change), the next to serve first.
    pub fn deck(&self) -> &[DeckCard] {
        &self.saves.deck
    }

    /// The index of the value that the mode's next run will have for this option.
    pub fn picked(&self, mode: &Mode, option: &ModeOption) -> usize {
        picks::of_option(mode, option, self.saves)
    }

    /// Changes that, and remembers it. A locked value stands for the default.
    pub fn pick(&mut self, mode: &Mode, option: &ModeOption, index: usize) {
        let value = option.values[index].id;
        picks::set(&picks::key(mode, option), value, self.saves);
    }

    /// Whether the player may pick it.
    pub fn has_unlocked(&self, value: &OptionValue) -> bool {
        self.saves.progress.still_locks(value.lock).is_none()
    }

    /// How far the player has come with the challenge that has this id.
    pub fn steps(&self, challenge: &str) -> u32 {
        self.saves.progress.steps(challenge)
    }

    /// Whether the player wants no shake and no flashes.
    pub fn reduced_motion(&self) -> bool {
        self.window.reduced_motion
    }

    /// Plays one of the game's [sounds](crate::app::Game::SOUNDS).
    pub fn play(&mut self, sound: &'static Sound) {
        self.feedback.play(sound);
    }

    /// Calls one of the view's methods that take a [`Context`], and returns what it has asked for.
    pub(crate) fn call_view(
        &mut self,
        in_control: bool,
        signal_times: &[f64],
        call: impl FnOnce(&mut G, &G::Rules, &mut Context),
    ) -> Option<ViewRequest> {
        let mut context = Context {
            controls: self.controls,
            dt: self.dt,
            #[expect(deprecated)]
            seconds: self.dt,
            in_control,
            bests: PersonalBests(&self.saves.records),
            settings: &mut self.saves.settings,
            request: None,
            now: self.window.time,
            signal_times,
        };
        call(self.view, self.rules, &mut context);
        context.request
    }
}
