//! How Dorayaki Dash looks, sounds and is controlled. Its world is measured in tiles.

mod backdrop;
mod controls;
mod effects;
mod export;
mod gallery;
mod hours;
mod hud;
mod lens;
mod logo;
mod models;
mod music;
mod poses;
mod puppet;
mod results;
mod sounds;
mod strings;
mod terrain;
mod tunnel;
mod world;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::Scout;
use crate::rules::{DorayakiDash, Event, Input, Scene};
use dorayaki_level::TILE;
use effects::Effects;
use gallery::Gallery;
use hours::Hour;
use hud::Hud;
use lens::Lens;
use puppet::Puppet;
use shared::app::{Bests, Chapter, Dial, Frame, Game, Host, LevelFile, Shortcut, Tool};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Color, Rect, Screen, Sprite};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::scene::{Renderer, Vec3};
use shared::sim::math::{Vec2, progress};
use shared::sim::{TICK_RATE, seconds};
use shared::ui::{Text, Theme, Ui};
use terrain::Terrain;
use world::World;

const THEME: Theme = Theme::dark(0x0c4796, 0x1b8ff0, 0xffc82e, 0x0a2250, 0xb5dbff);
const GOLD: Color = THEME.accent;

/// A point of the rules' plane, in the world.
fn in_tiles(pixels: Vec2) -> Vec3 {
    (pixels / TILE).extend(0.0)
}

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    renderer: Renderer,
    terrain: Terrain,
    gallery: Gallery,
    lens: Lens,
    hero: Puppet,
    ghost: Option<(Puppet, DorayakiDash)>,
    effects: Effects,
    hud: Hud,
    /// What the game's own buttons have asked for since the last tick.
    clicked: Input,
    zoom_key: bool,
    ticks: u32,
}

impl Game for View {
    type Rules = DorayakiDash;
    type Pilot = Scout;

    const TITLE: Text = strings::TITLE;
    const MODE_NAMES: &'static [Text] = &[strings::ADVENTURE];
    const DEMO_MODE: Option<usize> = Some(0);
    const DEMO_HEAD_START: u32 = seconds(1.2);
    const TITLE_SHADE: f32 = 0.22;
    const IS_3D: bool = true;
    const GHOST: Option<&'static str> = Some("loop-1-time");
    const EXTRA: Option<(Text, &'static Sprite)> = Some((strings::GALLERY, &art::CUBE));
    const MODE_NOTES: &'static [Text] = &strings::MODE_NOTES;
    const COLUMN: Option<Text> = Some(strings::LOOPS_CLEARED);
    const THEME: Theme = THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const GUIDE: &'static [Chapter] = strings::GUIDE;

    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = controls::SHORTCUTS;
    const DIALS: &'static [&'static Dial] = &[&controls::GHOST];
    const LEVEL_FILE: Option<LevelFile> = Some(LevelFile {
        option: "--level",
        purpose: "Play or simulate a Tiled map, .tmj or .tmx",
        mode: 0,
        read: crate::read_map,
    });
    const TOOLS: &'static [Tool] = &[export::TOOL];
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;

    fn reset(&mut self, game: &DorayakiDash) {
        self.terrain.load(&game.level);
        self.lens.cut();
        (self.hero, self.hud) = (Puppet::new(game), Hud::new(game));
        (self.ghost, self.effects, self.clicked) = Default::default();
    }

    fn listen(&mut self, _: &DorayakiDash, signals: &[Signal], _: &mut Host) {
        self.zoom_key = signals.contains(&Signal::Press(&controls::ZOOM));
        self.gallery.listen(signals);
    }

    fn input(&mut self, game: &DorayakiDash, controls: &Controls, _: &Screen) -> Input {
        controls::input(game, controls, std::mem::take(&mut self.clicked))
    }

    fn react(&mut self, game: &DorayakiDash, events: &[Event], audio: &mut Audio) {
        self.ticks = self.ticks.wrapping_add(1);
        let has_jumped = game
            .hero
            .body
            .at
            .distance(self.hero.at(1.0).truncate() * TILE)
            > 3.0 * TILE;
        if has_jumped {
            self.lens.cut();
            self.hero = Puppet::new(game);
        }
        self.hero.tick(game);
        self.effects.tick(game);
        self.hud.tick(game);
        sounds::tick(game, audio);
        for &event in events {
            self.hero.show(event);
            self.effects.show(game, event);
            self.hud.show(game, event);
            sounds::play(game, event, audio);
        }
    }

    fn race(&mut self, ghost: Option<&DorayakiDash>) {
        self.ghost = ghost.filter(|ghost| ghost.laps.is_empty()).map(|ghost| {
            let mut puppet = self
                .ghost
                .take()
                .map_or_else(|| Puppet::new(ghost), |old| old.0);
            puppet.tick(ghost);
            (puppet, ghost.clone())
        });
    }

    fn draw(&mut self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        if frame.extra {
            return self.gallery.draw(&mut self.renderer, canvas);
        }
        self.gallery = Gallery::default();
        let t = game.scene_progress(frame.alpha);
        match game.scene {
            Scene::Travelling(_) => tunnel::draw(&mut self.renderer, canvas, t, frame.calm),
            _ => self.draw_world(game, frame, canvas),
        }
        let curtain = match game.scene {
            Scene::Dying(_) if game.lives > 0 => progress(t, 0.85, 1.0),
            Scene::Sinking(_) => progress(t, 0.6, 1.0),
            Scene::Travelling(_) => progress(t, 0.15, 0.0).max(progress(t, 0.85, 1.0)),
            Scene::Emerging => progress(t, 0.5, 0.0),
            _ => 0.0,
        };
        canvas.rect(canvas.screen().area, THEME.ink.with_alpha(curtain));
    }

    fn draw_hud(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        self.hud.draw(game, frame, canvas);
    }

    fn draw_buttons(&mut self, game: &DorayakiDash, ui: &mut Ui, host: &mut Host) {
        self.clicked.fire |=
            hud::draw_buttons(game, ui, host, std::mem::take(&mut self.zoom_key)).fire;
        self.clicked.next_loop |=
            game.scene == Scene::Results && results::draw(game, ui, host.bests);
    }

    fn draw_extra(&mut self, ui: &mut Ui, host: &mut Host) {
        self.gallery.draw_panel(ui, host);
    }

    fn personal_bests(bests: Bests) -> Vec<(String, String)> {
        results::personal_bests(bests)
    }

    fn clears(game: &DorayakiDash) -> Option<u32> {
        Some(game.laps.len() as u32 + u32::from(game.scene == Scene::Results))
    }

    fn figures(game: &DorayakiDash) -> Vec<(Text, String)> {
        results::figures(game)
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, seconds: f32) {
        logo::draw(canvas, area, seconds);
    }

    fn music(game: Option<&DorayakiDash>) -> Option<&'static Song> {
        music::of(game)
    }

    fn offers(game: &DorayakiDash, action: &Action) -> bool {
        controls::offers(game, action)
    }

    fn stress(&mut self, game: &mut DorayakiDash) {
        game.crowd();
    }
}

impl View {
    fn draw_world(&mut self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let (screen, alpha, room) = (canvas.screen(), frame.alpha, game.hero.room);
        let zoom = controls::ZOOMS[controls::zoom(frame.dial(&controls::ZOOM_STEP), &screen)].0;
        let shake = self.effects.shake.offset(frame.calm);
        let shot = self.lens.follow(
            game,
            (self.hero.at(alpha), self.terrain.ground(room)),
            zoom,
            frame,
            &screen,
            shake,
        );
        let seconds = (self.ticks as f32 + alpha) / TICK_RATE as f32;
        let is_racing = |ghost: &DorayakiDash| {
            (frame.has_rival || frame.dial(&controls::GHOST) == 1)
                && game.laps.is_empty()
                && game.scene != Scene::GameOver
                && ghost.hero.room == room
        };
        self.renderer.draw(
            canvas,
            shot.camera,
            &Hour::of(game).light_for(&shot),
            |scene| {
                self.hero.draw(scene, game, alpha, false);
                self.hero.draw_aura(scene, &game.hero, alpha);
                if let Some((puppet, ghost)) =
                    self.ghost.as_ref().filter(|ghost| is_racing(&ghost.1))
                {
                    puppet.draw(scene, ghost, alpha, true);
                }
                World {
                    game,
                    shot: &shot,
                    alpha,
                    seconds,
                }
                .draw(scene, &self.effects);
                self.effects.draw(scene, alpha);
                self.terrain.draw(scene, &shot, room);
                backdrop::draw(scene, &shot, Hour::of(game), room.is_some(), seconds);
            },
        );
        if !frame.demo {
            self.effects.draw_popups(canvas, &shot, alpha);
        }
    }
}
