//! How Doom Dungeon looks, sounds and is controlled.

mod console;
mod controls;
mod effects;
mod hands;
mod hud;
mod lens;
mod logo;
mod models;
mod music;
mod puppets;
mod rooms;
mod sounds;
mod strings;
#[cfg(test)]
mod tests;
mod world;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::Marine;
use crate::rules::{DT, DoomDungeon, Event, FASTEST_WIN, FURTHEST_WAVE, Input, RoomPhase};
use controls::Helm;
use effects::Effects;
use hands::Hands;
use hud::Hud;
use lens::{Lens, Shot};
use puppets::Puppets;
use rooms::{Hour, Scenery};
use shared::app::{Chapter, Context, Frame, Game, PersonalBests, Setting};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Color, Rect, Sprite, Viewport};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::scene::Renderer;
use shared::sim::{Outcome, Rules, seconds};
use shared::ui::{Text, Theme, Ui};
use world::World;

const THEME: Theme = Theme::dark(0x281c34, 0x64344e, 0xffa62b, 0x140c1c, 0xd4b8cc);
const GOLD: Color = Color::from_hex(0xffcc48);
const GOOD: Color = Color::from_hex(0x58f0a0);
const BAD: Color = Color::from_hex(0xff3c3c);
const SLOW_MOTION: f32 = 0.3;
const MAX_PARTICLES: usize = 240;

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    renderer: Renderer,
    scenery: Scenery,
    helm: Helm,
    lens: Lens,
    hands: Hands,
    puppets: Puppets,
    effects: Effects,
    hud: Hud,
    /// The last frame's, for the HUD.
    shot: Option<Shot>,
    ticks: u32,
}

impl Game for View {
    type Rules = DoomDungeon;
    type Pilot = Marine;

    const TITLE: Text = strings::TITLE;
    const MODE_NAMES: &'static [Text] = &strings::MODES;
    const DEMO_MODE: Option<usize> = Some(0);
    const DEMO_HEAD_START: u32 = seconds(9.5);
    const TITLE_SHADE: f32 = 0.45;
    const IS_3D: bool = true;
    const LOCKS_MOUSE: bool = true;
    const HAS_CONSOLE: bool = true;
    const MODE_NOTES: &'static [Text] = &strings::MODE_NOTES;
    const COLUMN: Option<Text> = Some(strings::WAVE);
    const THEME: Theme = THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const GUIDE: &'static [Chapter] = strings::GUIDE;
    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const SETTINGS: &'static [&'static Setting] = controls::SETTINGS;
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;

    fn reset(&mut self, game: &DoomDungeon) {
        self.helm = Helm::new(game);
        self.lens = Lens::new(game);
        self.hud = Hud::new(game);
        (self.hands, self.puppets, self.effects, self.shot) = Default::default();
    }

    fn listen(&mut self, game: &DoomDungeon, signals: &[Signal], context: &mut Context) {
        self.helm.listen(game, signals, context, self.lens.zoom.now);
    }

    fn input(&mut self, game: &DoomDungeon, controls: &Controls, _: &Viewport) -> Input {
        self.helm.input(game, controls)
    }

    fn react(&mut self, game: &DoomDungeon, events: &[Event], audio: &mut Audio) {
        self.animate(game, events);
        sounds::tick(game, &self.lens, audio);
        events
            .iter()
            .for_each(|event| sounds::play(game, event, audio));
    }

    fn pace(game: &DoomDungeon) -> f32 {
        let is_ending = game.outcome() == Outcome::Unfinished
            && (game.dungeon.phase == RoomPhase::Dying
                || (game.dungeon.phase == RoomPhase::Triumph && game.dungeon.phase_ticks < 40));
        if is_ending { SLOW_MOTION } else { 1.0 }
    }

    fn draw(&mut self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let shot = self.lens.shot(
            game,
            self.helm.aim,
            frame,
            &viewport,
            (self.ticks as f32 + frame.alpha) * DT,
        );
        self.renderer.draw(
            canvas,
            shot.camera,
            &Hour::of(game.dungeon.room).light(),
            |scene| {
                let muzzle = self.hands.draw(
                    scene,
                    game,
                    &self.lens,
                    &shot,
                    &viewport,
                    frame.reduced_motion,
                );
                self.puppets.draw(scene, game, &shot, frame.reduced_motion);
                self.effects
                    .draw(scene, &shot, muzzle, frame.reduced_motion);
                World { game, shot: &shot }.draw(scene);
                self.scenery.draw(scene, game, &shot);
            },
        );
        if self.hands.is_behind_scope(game) {
            hud::draw_scope(canvas);
        }
        self.hud.draw_wash(game, frame, canvas);
        self.shot = Some(shot);
    }

    fn draw_hud(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        if let Some(shot) = &self.shot {
            self.hud
                .draw(game, frame, shot, self.hands.is_behind_scope(game), canvas);
        }
    }

    fn draw_console(&mut self, game: &DoomDungeon, ui: &mut Ui, context: &mut Context) {
        self.helm.cheat = console::draw(game, ui, context).or(self.helm.cheat);
    }

    fn personal_bests(bests: PersonalBests) -> Vec<(String, String)> {
        let time = |ticks: u64| shared::ui::hud::timer(ticks.try_into().unwrap_or(u32::MAX));
        let bests = [
            (
                strings::FURTHEST_WAVE,
                bests.get(FURTHEST_WAVE).map(|wave| wave.to_string()),
            ),
            (strings::FASTEST_WIN, bests.get(FASTEST_WIN).map(time)),
        ];
        bests
            .into_iter()
            .filter_map(|(label, value)| Some((label.get().into(), value?)))
            .collect()
    }

    fn figures(game: &DoomDungeon) -> Vec<(Text, String)> {
        let accuracy =
            100 * u64::from(game.scoreboard.hits) / u64::from(game.scoreboard.bullets_fired.max(1));
        vec![
            (strings::WAVE, game.dungeon.wave.to_string()),
            (strings::KILLS, game.scoreboard.kills.to_string()),
            (strings::ACCURACY, format!("{accuracy}%")),
        ]
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, seconds: f32) {
        logo::draw(canvas, area, seconds);
    }

    fn music(game: Option<&DoomDungeon>) -> Option<&'static Song> {
        music::of(game)
    }

    fn offers(game: &DoomDungeon, action: &Action) -> bool {
        controls::offers(game, action)
    }

    fn icon_of(game: &DoomDungeon, action: &Action) -> Option<&'static Sprite> {
        controls::icon_of(game, action)
    }

    fn stress(&mut self, game: &mut DoomDungeon) {
        crate::rules::stress::fill_room(game);
        self.effects.crowd(MAX_PARTICLES);
    }
}

impl View {
    fn animate(&mut self, game: &DoomDungeon, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.lens.tick(game);
        self.hands.tick(game, &self.lens);
        self.effects.tick(game);
        self.hud.tick(game);
        for event in events {
            self.lens.show(game, event);
            self.hands.show(event);
            self.effects.show(game, &self.puppets, event);
            self.puppets.show(event);
            self.hud.show(game, event);
        }
        // Last, since one that has fallen apart in this tick still needs its pose.
        self.puppets.tick(game);
    }
}
