//! How Dorayaki Dash looks, sounds and is controlled. Its world is measured in tiles.

mod animations;
mod animator;
mod art;
mod backdrop;
mod biomes;
mod camera;
mod controls;
mod draw_context;
mod effects;
mod export;
mod floors;
mod flourishes;
mod gadgets;
mod gallery;
mod hud;
#[cfg(test)]
mod journey_tests;
mod logo;
mod map;
mod mice;
mod models;
mod music;
mod own_maps;
mod parts;
mod results;
mod rift;
mod skins;
mod sound_cues;
mod sounds;
mod specs;
mod stage;
mod strings;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;
mod time_of_day;
mod time_tunnel;
mod units;
mod warnings;
mod wind;
mod world;

use crate::pilot::Autopilot;
use crate::rules::{DorayakiDash, Event, Input, PlayState, modes, stress};
use animator::Animator;
use camera::{CameraFrame, CameraRig};
use dorayaki_level::TILE;
use effects::Effects;
use gallery::Gallery;
use hud::Hud;
use map::{Ending, Map};
use shared::app::{
    Campaign, Chapter, Context, Frame, Game, LevelFile, LevelImporter, LevelResults, ModeTab,
    PauseRow, PersonalBests, ScoredResults, Screen, ScreenButton, ScreenEntry, Setting, Shortcut,
    Skin, Tool,
};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::scene::Renderer;
use shared::sim::math::progress;
use shared::sim::{Day, seconds};
use shared::ui::{Text, Theme, Ui, icons};
use std::sync::Arc;
use terrain::Terrain;
use theme::THEME;

/// The hero has been teleported if he has moved this many pixels in one tick.
const TELEPORT_DISTANCE: f32 = 3.0 * TILE;

/// How fast play is with Assist.
const ASSIST_PACE: f32 = 0.75;

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    renderer: Renderer,
    terrain: Terrain,
    camera_rig: CameraRig,
    /// The last frame's, unless it showed no world.
    camera: Option<CameraFrame>,
    hero: Animator,
    ghost: Option<Ghost>,
    effects: Effects,
    hud: Hud,
    /// What the game's own buttons have asked for since the last tick.
    clicked: Input,
    /// The zoom's key was pressed in this frame.
    zoom_key: bool,
    ticks: u32,
}

impl Game for View {
    type Rules = DorayakiDash;
    type Pilot = Autopilot;

    const TITLE: Text = strings::TITLE;
    const SCREENS: &'static [ScreenEntry<Self>] =
        &[ScreenEntry::on_title(strings::GALLERY, &art::CUBE, || {
            Box::new(Gallery::new(Self::renderer))
        })];
    const CAMPAIGN: Option<Campaign<Self>> = Some(Campaign {
        mode: &modes::JOURNEY,
        challenge: Some(modes::LEVELS_CLEARED),
        level_label: Text::new("{0}. {1}", "{0}. {1}"),
        is_finishing: |game| game.flow.state.is_past_goal(),
        map: ScreenButton {
            label: strings::MAP,
            icon: &art::MAP,
            open: Self::open_map,
        },
        intro: None,
        results: LevelResults::Scored(ScoredResults {
            ending: ScreenButton {
                label: strings::GO_HOME,
                icon: &icons::STAR,
                open: || Box::new(Ending::new(Self::renderer)),
            },
            cleared: strings::LEVEL_CLEARED,
            next: strings::NEXT_LEVEL,
            draw: map::draw_results,
        }),
    });
    const PAUSE_ROW: Option<PauseRow<Self>> = Some(PauseRow {
        id: "map",
        is_shown: |game| {
            game.journey
                .as_ref()
                .is_some_and(|it| it.level_number.is_some())
        },
        draw: map::draw_pause_row,
        open: Self::open_map,
    });
    const DAILY_NOTE: Option<fn(Day) -> String> = Some(|_| strings::DAILY_NOTE.get().into());
    const DEMO_HEAD_START: u32 = seconds(1.2);
    const TITLE_SHADE: f32 = 0.22;
    const IS_3D: bool = true;
    const GHOST: Option<&'static str> = Some("loop-1-time");
    const THEME: Theme = THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const SKINS: &'static [&'static Skin] = skins::ALL;
    const MODE_TABS: &'static [ModeTab] = &[
        ModeTab::new(&modes::ADVENTURE, &art::TIP_BLOCK),
        ModeTab::new(&modes::JOURNEY, &art::KING)
            .chapter(1)
            .marked_new(),
    ];
    const GUIDE: &'static [Chapter] = strings::GUIDE;

    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = controls::SHORTCUTS;
    const SETTINGS: &'static [&'static Setting] = &[&controls::GHOST];
    const LEVEL_FILE: Option<LevelFile> = Some(LevelFile {
        option: "--level",
        purpose: "Play or simulate a Tiled map, .tmj or .tmx",
        mode: 0,
        read: dorayaki_tiled::read_map,
    });
    const LEVEL_IMPORTER: Option<LevelImporter> = Some(own_maps::IMPORTER);
    const TOOLS: &'static [Tool] = &[export::TOOL];
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;

    fn reset(&mut self, game: &DorayakiDash) {
        self.terrain.load(&game.level);
        self.camera_rig.cut();
        self.hero = Animator::new(game);
        self.ghost = None;
        self.effects = Effects::default();
        self.hud = Hud::new(game);
        self.clicked = Input::default();
    }

    fn listen(&mut self, _: &DorayakiDash, signals: &[Signal], _: &mut Context) {
        self.zoom_key = signals.contains(&Signal::Press(&controls::ZOOM));
    }

    fn input(&mut self, game: &DorayakiDash, controls: &Controls, _: &Viewport) -> Input {
        controls::input(game, controls, &mut self.clicked)
    }

    fn react(&mut self, game: &DorayakiDash, events: &[Event], audio: &mut Audio) {
        self.ticks = self.ticks.wrapping_add(1);
        let last_drawn = self.hero.position(1.0).truncate() * TILE;
        if game.hero.body.position.distance(last_drawn) > TELEPORT_DISTANCE {
            self.camera_rig.cut();
            self.hero = Animator::new(game);
        }
        self.hero.tick(game);
        self.effects.tick(game);
        self.hud.tick(game);
        sound_cues::tick(game, audio);
        for &event in events {
            self.hero.on_event(event);
            self.effects.on_event(game, event);
            self.hud.on_event(game, event);
            sound_cues::on_event(game, event, audio);
        }
    }

    fn race(&mut self, ghost: Option<&DorayakiDash>) {
        self.ghost = ghost.filter(|game| game.loops.number() == 1).map(|game| {
            let mut animator = self
                .ghost
                .take()
                .map_or_else(|| Animator::new(game), |ghost| ghost.animator);
            animator.tick(game);
            Ghost {
                animator,
                game: game.clone(),
            }
        });
    }

    fn draw(&mut self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let t = game.flow.progress(frame.alpha);
        self.hud.lay_out(game, frame, canvas);
        self.camera = None;
        match game.flow.state {
            PlayState::Travelling(_) => {
                let outfit = skins::outfit(frame.skin);
                time_tunnel::draw(&mut self.renderer, canvas, outfit, t, frame.reduced_motion)
            }
            _ => self.draw_world(game, frame, canvas),
        }
        let fade = match game.flow.state {
            PlayState::Dying(_) if game.scoreboard.lives > 0 => progress(t, 0.85, 1.0),
            PlayState::Sinking(_) => progress(t, 0.6, 1.0),
            PlayState::Travelling(_) => progress(t, 0.15, 0.0).max(progress(t, 0.85, 1.0)),
            PlayState::Emerging => progress(t, 0.5, 0.0),
            _ => 0.0,
        };
        canvas.rect(canvas.viewport().area, THEME.ink.with_alpha(fade));
    }

    fn draw_hud(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        if let Some(camera) = self.camera.as_ref().filter(|_| !frame.paused) {
            let hero = self.hero.position(frame.alpha);
            warnings::keep_in_view(game, hero, camera, canvas);
            warnings::draw(game, hero, camera, canvas);
        }
        // A cleared loop's card has its own figures.
        if game.flow.state != PlayState::Results {
            self.hud.draw(game, frame, canvas);
        }
    }

    fn draw_buttons(&mut self, game: &DorayakiDash, ui: &mut Ui, context: &mut Context) {
        let zoom_key = std::mem::take(&mut self.zoom_key);
        self.hud.note_earlier_finds(game, context.bests);
        if game.flow.state == PlayState::Results {
            self.clicked.next_loop |= results::draw(game, ui, context.bests);
        } else {
            let fire = hud::draw_buttons(&self.hud.places, ui, context, zoom_key).fire;
            if fire != 0 {
                self.clicked.fire = fire;
            }
        }
    }

    fn personal_bests(bests: PersonalBests) -> Vec<(String, String)> {
        results::personal_bests(bests)
    }

    fn clears(game: &DorayakiDash) -> Option<u32> {
        let is_at_results = game.flow.state == PlayState::Results;
        let loops = game.loops.previous.len() as u32 + u32::from(is_at_results);
        // A level ends at its goal.
        game.journey.is_none().then_some(loops)
    }

    fn pace(game: &DorayakiDash) -> f32 {
        if game.has_assist() { ASSIST_PACE } else { 1.0 }
    }

    fn figures(game: &DorayakiDash) -> Vec<(Text, String)> {
        results::figures(game)
    }

    fn ending(game: &DorayakiDash) -> Option<String> {
        results::ending(game).map(|text| text.get().into())
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        logo::draw(canvas, area, time);
    }

    fn music(game: Option<&DorayakiDash>) -> Option<&'static Song> {
        sound_cues::song(game)
    }

    fn danger(game: &DorayakiDash) -> f32 {
        sound_cues::danger(game)
    }

    fn offers(game: &DorayakiDash, action: &Action) -> bool {
        controls::offers(game, action)
    }

    fn touch_controls(game: &DorayakiDash) -> &'static [TouchControl] {
        controls::touch_controls(game)
    }

    fn icon_of(game: &DorayakiDash, action: &Action) -> Option<&'static Sprite> {
        hud::touch_icon(game, action)
    }

    fn stress(&mut self, game: &mut DorayakiDash) {
        let level = Arc::clone(&game.level);
        stress::hold_worst_scene(game);
        if !Arc::ptr_eq(&level, &game.level) {
            self.reset(game);
        }
    }
}

impl View {
    fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    fn open_map() -> Box<dyn Screen<Self>> {
        Box::new(Map::new(Self::renderer))
    }
}

/// The run that the player races, in a level of Journey or in Adventure's first loop.
struct Ghost {
    animator: Animator,
    game: DorayakiDash,
}

impl Ghost {
    fn is_shown(&self, player: &DorayakiDash, frame: &Frame) -> bool {
        (frame.has_rival || frame.setting(&controls::GHOST) == 1)
            && player.loops.number() == 1
            && player.flow.state != PlayState::GameOver
            && self.game.hero.room == player.hero.room
    }
}
