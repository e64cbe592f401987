//! How Doom Dungeon looks, sounds and is controlled.

mod actions;
mod animator;
mod art;
mod build_screen;
mod camera;
mod cards;
mod console;
mod content;
mod controller;
mod cues;
mod effects;
mod ending;
mod guide;
mod hud;
mod interpolated;
mod listed;
mod logo;
mod models;
#[cfg(test)]
mod mouse_tests;
mod music;
mod palette;
mod pose;
mod rooms;
mod settings;
mod skins;
mod sounds;
mod strings;
#[cfg(test)]
mod tests;
mod view_model;
mod world;

use crate::pilot::Marine;
use crate::rules::{
    DT, DoomDungeon, Event, FASTEST_DESCENT, FASTEST_WIN, FURTHEST_WAVE, HIGHEST_HEAT, Input,
    RoomPhase, modes, stress,
};
use animator::Animators;
use camera::{CameraFrame, CameraRig};
use cards::Cards;
use console::Console;
use controller::PlayerController;
use effects::Effects;
use hud::Hud;
use rooms::{RoomLighting, Scenery};
use shared::app::{
    Chapter, Context, Frame, Game, ModeTab, PauseRow, PersonalBests, ScreenEntry, Setting, Skin,
};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{self, Action, Controls, Signal, TouchControl};
use shared::scene::Renderer;
use shared::sim::math::Vec2;
use shared::sim::{Day, Outcome, Rules, seconds};
use shared::ui::{Text, Theme};
use view_model::ViewModel;

const SLOW_MOTION: f32 = 0.3;
const TRIUMPH_SLOW_MOTION_TICKS: u32 = 40;
const STRESS_PARTICLES: usize = 240;

/// All the state that is drawn and is not in the rules.
#[derive(Default)]
pub struct View {
    renderer: Renderer,
    scenery: Scenery,
    controller: PlayerController,
    camera_rig: CameraRig,
    view_model: ViewModel,
    animators: Animators,
    effects: Effects,
    hud: Hud,
    cards: Cards,
    /// Kept from `draw` for `draw_hud`.
    camera: Option<CameraFrame>,
    ticks: u32,
}

impl Game for View {
    type Rules = DoomDungeon;
    type Pilot = Marine;

    const TITLE: Text = strings::TITLE;
    const SCREENS: &'static [ScreenEntry<Self>] = &[ScreenEntry::debug_console(|| {
        Box::new(Console::new(|view: &mut Self, cheat| {
            view.controller.cheats.push_back(cheat)
        }))
    })];
    const PAUSE_ROW: Option<PauseRow<Self>> = Some(build_screen::pause_row());
    const DAILY_NOTE: Option<fn(Day) -> String> = Some(strings::daily_note);
    const DEMO_HEAD_START: u32 = seconds(9.5);
    const TITLE_SHADE: f32 = 0.45;
    const IS_3D: bool = true;
    const LOCKS_MOUSE: bool = true;
    const THEME: Theme = palette::THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const MODE_TABS: &'static [ModeTab] = &[
        ModeTab::new(&modes::CLASSIC, &art::GRUNT),
        ModeTab::new(&modes::SHUFFLE, &art::BOX),
        ModeTab::new(&modes::DESCENT, &art::DOORS)
            .chapter(2)
            .marked_new(),
    ];
    const GUIDE: &'static [Chapter] = guide::GUIDE;
    const ACTIONS: &'static [&'static Action] = actions::ALL;
    const SETTINGS: &'static [&'static Setting] = settings::ALL;
    const SKINS: &'static [&'static Skin] = skins::ALL;
    const TOUCH: &'static [TouchControl] = actions::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;

    fn reset(&mut self, game: &DoomDungeon) {
        self.controller = PlayerController::new(game);
        self.camera_rig = CameraRig::new(game);
        self.view_model = ViewModel::default();
        self.animators = Animators::default();
        self.effects = Effects::default();
        self.hud = Hud::new(game);
        self.cards = Cards::new(game);
        self.camera = None;
    }

    fn listen(&mut self, game: &DoomDungeon, signals: &[Signal], context: &mut Context) {
        if !game.offers.is_open() {
            let zoom = self.camera_rig.zoom.current;
            self.controller.listen(game, signals, context, zoom);
        } else if signals.contains(&Signal::Interrupted) {
            self.cards.hand.picker.guard();
        }
    }

    fn awaits_choice(game: &DoomDungeon) -> bool {
        game.offers.is_open()
    }

    fn overhear(&mut self, event: &input::Event, controls: &Controls) {
        self.cards.hear(event, controls.is_mouse_locked());
    }

    fn input(&mut self, game: &DoomDungeon, controls: &Controls, _: &Viewport) -> Input {
        if game.offers.is_open() {
            return Input {
                aim: self.controller.aim,
                choice: self.cards.hand.picker.choice.take(),
                ..Input::default()
            };
        }
        self.controller.input(game, controls)
    }

    fn react(&mut self, game: &DoomDungeon, events: &[Event], audio: &mut Audio) {
        self.animate(game, events);
        for sound in cues::rhythms(game, &self.camera_rig) {
            audio.play(sound);
        }
        if std::mem::take(&mut self.cards.hand.picker.has_moved) {
            audio.play(&sounds::TICK);
        }
        for event in events {
            cues::play(game, event, audio);
        }
    }

    fn pace(game: &DoomDungeon) -> f32 {
        let is_slow = match game.dungeon.phase {
            RoomPhase::Dying => game.outcome() == Outcome::Unfinished,
            RoomPhase::Triumph => game.dungeon.phase_ticks < TRIUMPH_SLOW_MOTION_TICKS,
            _ => false,
        };
        if is_slow { SLOW_MOTION } else { 1.0 }
    }

    fn draw(&mut self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let reduced_motion = frame.reduced_motion;
        let time = (self.ticks as f32 + frame.alpha) * DT;
        let rig = &self.camera_rig;
        let camera = rig.frame(game, self.controller.aim, frame, &viewport, time);
        let light = RoomLighting::of(game.dungeon.room).light();
        self.renderer
            .draw(canvas, camera.projection, &light, |scene| {
                let muzzle = self
                    .view_model
                    .draw(scene, game, rig, &camera, &viewport, frame);
                self.animators.draw(scene, game, &camera, reduced_motion);
                self.effects
                    .draw(scene, game, &camera, muzzle, reduced_motion);
                world::draw(scene, game, &camera);
                self.scenery.draw(scene, game, &camera);
            });
        if self.view_model.is_scoped(game) {
            hud::scope::draw(canvas);
        }
        self.hud.draw_vignettes(game, frame, canvas);
        self.hud.draw_labels(game, frame, &camera, canvas);
        self.cards.draw_under_hud(game, frame, canvas);
        self.camera = Some(camera);
    }

    fn draw_hud(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        if game.offers.is_open() && !frame.paused {
            self.cards.draw_hand(game, frame, canvas);
        } else if let Some(camera) = &self.camera {
            let is_scoped = self.view_model.is_scoped(game);
            self.hud.draw(game, frame, camera, is_scoped, canvas);
        }
    }

    fn personal_bests(bests: PersonalBests) -> Vec<(String, String)> {
        let time = |ticks: u64| shared::ui::hud::timer(ticks.try_into().unwrap_or(u32::MAX));
        let bests = [
            (
                strings::FURTHEST_WAVE,
                bests.get(FURTHEST_WAVE).map(|wave| wave.to_string()),
            ),
            (strings::FASTEST_WIN, bests.get(FASTEST_WIN).map(time)),
            (
                strings::FASTEST_DESCENT,
                bests.get(FASTEST_DESCENT).map(time),
            ),
            (
                strings::HIGHEST_HEAT,
                bests.get(HIGHEST_HEAT).map(|heat| heat.to_string()),
            ),
        ];
        bests
            .into_iter()
            .filter_map(|(label, value)| Some((label.get().into(), value?)))
            .collect()
    }

    fn figures(game: &DoomDungeon) -> Vec<(Text, String)> {
        let accuracy =
            100 * u64::from(game.scoreboard.hits) / u64::from(game.scoreboard.bullets_fired.max(1));
        let mut figures = vec![
            (strings::WAVE, game.dungeon.wave.to_string()),
            (strings::KILLS, game.scoreboard.kills.to_string()),
            (strings::ACCURACY, format!("{accuracy}%")),
        ];
        if game.ruleset.descent.is_some() {
            figures.push((
                strings::RELICS,
                game.player.build.relics().count().to_string(),
            ));
        }
        figures
    }

    fn ending(game: &DoomDungeon) -> Option<String> {
        ending::of(game)
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        logo::draw(canvas, area, time);
    }

    fn music(game: Option<&DoomDungeon>) -> Option<&'static Song> {
        cues::song(game)
    }

    fn danger(game: &DoomDungeon) -> f32 {
        cues::danger(game)
    }

    fn offers(game: &DoomDungeon, action: &Action) -> bool {
        actions::is_available(game, action)
    }

    fn icon_of(game: &DoomDungeon, action: &Action) -> Option<&'static Sprite> {
        actions::icon_of(game, action)
    }

    fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        self.cards.landmarks()
    }

    fn stress(&mut self, game: &mut DoomDungeon) {
        stress::fill_room(game);
        self.effects.fill_to(STRESS_PARTICLES);
    }
}

impl View {
    fn animate(&mut self, game: &DoomDungeon, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.camera_rig.tick(game);
        self.view_model.tick(game, &self.camera_rig);
        self.effects.tick(game);
        self.cards.hand.tick();
        self.hud.tick(game);
        for event in events {
            self.camera_rig.on_event(game, event);
            self.view_model.on_event(event);
            self.effects.on_event(game, &self.animators, event);
            self.animators.on_event(event);
            self.cards.on_event(game, event);
            self.hud.on_event(game, event);
        }
        self.hud.is_behind_cards = game.offers.is_open() || self.cards.hand.taken().is_some();
        // Last, since an enemy that has fallen apart in this tick still needs its pose.
        self.animators.tick(game);
    }
}
