//! How Plane War looks, sounds and is controlled.

mod controls;
mod effects;
mod field;
mod hud;
mod logo;
mod music;
mod particles;
mod planes;
mod scenery;
mod sounds;
mod strings;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::Ace;
use crate::rules::{Campaign, Event, Input, PlaneWar, Scene};
use controls::Steering;
use effects::Effects;
use field::Field;
use hud::Hud;
use planes::Planes;
use scenery::Scenery;
use shared::app::{Chapter, Context, Frame, Game};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Rules, seconds};
use shared::ui::{Text, Theme};

const THEME: Theme = Theme::dark(0x10264d, 0x2a6fdb, 0xffc233, 0x0a1633, 0xa9c4ee);

const CLASSIC_LEG: u32 = seconds(50.0);
/// The first moments after a boss has fallen, and how fast they go.
const SLOW_MOTION: (u32, f32) = (seconds(0.6), 0.4);

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    scenery: Scenery,
    planes: Planes,
    effects: Effects,
    hud: Hud,
    steering: Steering,
}

impl Game for View {
    type Rules = PlaneWar;
    type Pilot = Ace;

    const TITLE: Text = strings::TITLE;
    const MODE_NAMES: &'static [Text] = &[strings::CLASSIC, strings::ARCADE];
    const MODE_NOTES: &'static [Text] = &strings::MODE_NOTES;
    const COLUMN: Option<Text> = Some(strings::KILLS);
    const THEME: Theme = THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const GUIDE: &'static [Chapter] = strings::GUIDE;

    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;
    const PAUSE_WHEN_MOUSE_LEAVES: bool = true;

    fn reset(&mut self, game: &PlaneWar) {
        let mut scenery = std::mem::take(&mut self.scenery);
        scenery.cut_to(stage(game));
        *self = Self {
            scenery,
            hud: Hud::new(game),
            ..Self::default()
        };
    }

    fn listen(&mut self, _: &PlaneWar, _: &[Signal], context: &mut Context) {
        if !context.in_control {
            self.steering.let_go();
        }
    }

    fn input(&mut self, game: &PlaneWar, controls: &Controls, viewport: &Viewport) -> Input {
        self.steering
            .input(&game.hero, controls, &Field::on(viewport, None))
    }

    fn react(&mut self, game: &PlaneWar, events: &[Event], audio: &mut Audio) {
        self.scenery.tick(stage(game));
        self.planes.tick(game);
        self.effects.tick(game);
        self.hud.tick(game);
        for &event in events {
            self.effects.show(game, event);
            self.hud.show(event);
            sounds::play(game, event, audio);
        }
    }

    fn pace(game: &PlaneWar) -> f32 {
        let is_slow = |campaign: &Campaign| {
            campaign.scene == Scene::Celebration && campaign.ticks < SLOW_MOTION.0
        };
        if game.campaign().is_some_and(is_slow) {
            SLOW_MOTION.1
        } else {
            1.0
        }
    }

    fn draw(&mut self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let field = Field::on(&canvas.viewport(), frame.covered);
        canvas.placed(field.origin, field.scale, |canvas| {
            self.scenery.draw(canvas, field.visible, frame.alpha);
            // The title is one open sky, with no lane.
            let lane = if frame.demo {
                field.visible
            } else {
                field.column()
            };
            // On an upright screen, the menu would hide the hero.
            let viewport = canvas.viewport();
            let lift = match (frame.demo, viewport.is_wide()) {
                (true, false) => vec2(0.0, -170.0),
                (true, true) => vec2(
                    (frame.showcase.center().x - viewport.safe.center().x) / field.scale,
                    0.0,
                ),
                (false, _) => Vec2::ZERO,
            };
            canvas.clipped(lane, |canvas| {
                canvas.placed(
                    lift + self.effects.shake.offset(frame.reduced_motion),
                    1.0,
                    |canvas| {
                        self.planes.draw(game, frame, canvas);
                        self.effects.draw(frame, canvas);
                        if !frame.has_hud {
                            self.planes.draw_bullets(game, frame, canvas);
                        }
                    },
                );
                self.effects.draw_flash(frame, lane, canvas);
            });
            if !frame.demo {
                field.dress_sides(canvas, self.scenery.shade());
            }
        });
    }

    fn draw_hud(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let field = Field::on(&canvas.viewport(), frame.covered);
        self.hud.draw(game, frame, &field, canvas);
        // No part of it may hide a bullet.
        canvas.placed(field.origin, field.scale, |canvas| {
            canvas.clipped(field.column(), |canvas| {
                canvas.placed(
                    self.effects.shake.offset(frame.reduced_motion),
                    1.0,
                    |canvas| self.planes.draw_bullets(game, frame, canvas),
                );
            });
        });
    }

    fn figures(game: &PlaneWar) -> Vec<(Text, String)> {
        let stats = game.stats();
        let figure = |&(name, label)| {
            Some((
                label,
                stats.iter().find(|stat| stat.0 == name)?.1.to_string(),
            ))
        };
        strings::STATS.iter().filter_map(figure).collect()
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, seconds: f32) {
        logo::draw(canvas, area, seconds);
    }

    fn music(game: Option<&PlaneWar>) -> Option<&'static Song> {
        let Some(game) = game else {
            return Some(&music::TITLE);
        };
        match game.campaign().map(|campaign| campaign.scene) {
            Some(Scene::Warning | Scene::Celebration) => None,
            Some(Scene::Boss { .. }) => Some(&music::BOSS),
            _ => Some(music::STAGES[stage(game)]),
        }
    }

    fn offers(game: &PlaneWar, _bomb: &Action) -> bool {
        game.hero.bombs > 0
    }

    fn stress(&mut self, game: &mut PlaneWar) {
        game.crowd();
    }
}

/// Whose scenery and song it is. Classic flies on over each stage's in turn.
fn stage(game: &PlaneWar) -> usize {
    let leg = (game.ticks / CLASSIC_LEG) as usize;
    game.campaign()
        .map_or(leg.min(music::STAGES.len() - 1), |campaign| campaign.stage)
}
