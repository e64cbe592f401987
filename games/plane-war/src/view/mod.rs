//! How Plane War looks, sounds and is controlled.

mod biome;
mod cards;
mod controls;
mod cues;
mod demo_camera;
mod draw_context;
mod effects;
mod emitter;
mod ending;
mod enemies;
mod entities;
mod equipment;
mod figures;
mod fingers;
mod flight;
mod hero;
mod hud;
mod items;
mod landmarks;
mod logo;
mod medals;
mod modules;
mod music;
#[cfg(test)]
mod overdraw;
mod overdrive;
mod palette;
mod particles;
mod planes;
mod playfield;
mod scenery;
mod shots;
mod skins;
mod sounds;
mod stages;
mod strings;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::Ace;
use crate::rules::{
    ArcadeSpawner, Event, FIELD_SIZE, Input, Plane, PlaneWar, StagePhase, modes, stress,
};
use cards::Cards;
use controls::PlayerController;
use cues::Cues;
use demo_camera::DemoCamera;
use effects::Effects;
use entities::Entities;
use hud::Hud;
use planes::PlaneStyle;
use playfield::Playfield;
use scenery::Scenery;
use shared::app::{Chapter, Context, Frame, Game, ModeTab, Skin};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{self, Action, Controls, Signal, TouchControl};
use shared::sim::math::Vec2;
use shared::sim::{Day, ModeOption, seconds};
use shared::ui::{Text, Theme};

/// After a boss dies, the game slows down for a moment.
const SLOW_MOTION_TICKS: u32 = seconds(0.6);
const SLOW_MOTION_SPEED: f32 = 0.4;

/// The state that only affects what is shown, and never the rules.
#[derive(Default)]
pub struct View {
    scenery: Scenery,
    entities: Entities,
    effects: Effects,
    cues: Cues,
    hud: Hud,
    cards: Cards,
    controller: PlayerController,
    demo_camera: DemoCamera,
}

impl Game for View {
    type Rules = PlaneWar;
    type Pilot = Ace;

    const TITLE: Text = strings::TITLE;
    const DAILY_NOTE: Option<fn(Day) -> String> = Some(strings::daily_note);
    const THEME: Theme = theme::THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const MODE_TABS: &'static [ModeTab] = &[
        ModeTab::new(&modes::CLASSIC, &art::SMALL),
        ModeTab::new(&modes::ARCADE, &art::WASP_GOLD)
            .chapter(1)
            .marked_new(),
        ModeTab::new(&modes::CARAVAN, &art::MEDAL_TOP).chapter(2),
    ];
    const GUIDE: &'static [Chapter] = strings::GUIDE;

    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = music::ALL;
    const SKINS: &'static [&'static Skin] = skins::ALL;
    const PAUSE_WHEN_MOUSE_LEAVES: bool = true;

    fn reset(&mut self, game: &PlaneWar) {
        let mut scenery = std::mem::take(&mut self.scenery);
        scenery.snap_to(game);
        *self = Self {
            scenery,
            hud: Hud::new(game),
            cards: Cards::resumed(cards::on_offer(game)),
            ..Self::default()
        };
    }

    fn listen(&mut self, _: &PlaneWar, signals: &[Signal], context: &mut Context) {
        for &signal in signals {
            self.controller.fingers.listen(signal);
        }
        if signals.contains(&Signal::Interrupted) {
            self.cards.picker.guard();
        }
        if !context.in_control {
            self.controller.release();
        }
    }

    fn awaits_choice(game: &PlaneWar) -> bool {
        game.world.workshop.offer.is_some()
    }

    fn overhear(&mut self, event: &input::Event, _: &Controls) {
        self.cards.picker.hear(event, false);
    }

    fn input(&mut self, game: &PlaneWar, controls: &Controls, viewport: &Viewport) -> Input {
        if Self::awaits_choice(game) {
            return self.controller.choose(self.cards.picker.choice.take());
        }
        (self.controller).input(&game.world, controls, &Playfield::fit(viewport, None))
    }

    fn react(&mut self, game: &PlaneWar, events: &[Event], audio: &mut Audio) {
        self.scenery.tick(game);
        self.entities.tick(game, events);
        self.cues.play(game, events, audio);
        self.effects.tick(game);
        self.hud.tick(game);
        self.cards.tick();
        if std::mem::take(&mut self.cards.picker.has_moved) {
            audio.play(&sounds::TICK);
        }
        for &event in events {
            self.effects.on_event(game, event);
            self.hud.on_event(event);
            cards::on_event(&mut self.cards, game, event);
        }
    }

    fn pace(game: &PlaneWar) -> f32 {
        let is_slow = |spawner: &ArcadeSpawner| {
            spawner.phase == StagePhase::Cleared && spawner.phase_ticks < SLOW_MOTION_TICKS
        };
        if game.arcade().is_some_and(is_slow) {
            SLOW_MOTION_SPEED
        } else {
            overdrive::pace(&game.world)
        }
    }

    fn draw(&mut self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let field = Playfield::fit(&canvas.viewport(), frame.covered);
        canvas.trim_sprites();
        canvas.placed(field.origin, field.scale, |canvas| {
            // The title shows one open sky, so nothing is clipped.
            let lane = if frame.demo {
                field.visible
            } else if frame.has_hud {
                field.column()
            } else {
                Rect {
                    x: 0.0,
                    w: FIELD_SIZE.x,
                    ..field.visible
                }
            };
            let lift = match frame.demo {
                true => (self.demo_camera).shift(game, frame, &field, &canvas.viewport()),
                false => Vec2::ZERO,
            };
            let shift = lift + self.effects.shake.offset(frame.reduced_motion);
            self.scenery.draw(canvas, field.visible, shift, frame);
            canvas.clipped(lane, |canvas| {
                canvas.placed(shift, 1.0, |canvas| {
                    self.entities.draw(game, frame, canvas, |canvas| {
                        self.effects.draw_particles(frame, canvas)
                    });
                    self.effects.draw_popups(frame, canvas);
                    entities::keep_in_view(game, field.column(), canvas);
                    if !frame.has_hud {
                        self.entities.draw_bullets(game, frame, canvas);
                    }
                });
                self.effects.draw_flash(frame, lane, canvas);
            });
            if !frame.demo {
                field.draw_rails(canvas);
            }
        });
        hud::draw_pack_hint(game, frame, &field, canvas);
        cards::draw_under_hud(&mut self.cards, frame, canvas);
    }

    fn draw_hud(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        if self.cards.picker.table.is_some() {
            return cards::draw(&self.cards, game, frame, canvas);
        }
        let field = Playfield::fit(&canvas.viewport(), frame.covered);
        self.hud.draw(game, frame, &field, canvas);
        // Bullets go on top, so that the HUD never hides one.
        canvas.placed(field.origin, field.scale, |canvas| {
            canvas.clipped(field.column(), |canvas| {
                canvas.placed(
                    self.effects.shake.offset(frame.reduced_motion),
                    1.0,
                    |canvas| self.entities.draw_bullets(game, frame, canvas),
                );
            });
        });
    }

    fn figures(game: &PlaneWar) -> Vec<(Text, String)> {
        figures::of(game)
    }

    fn ending(game: &PlaneWar) -> Option<String> {
        ending::describe(game)
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        logo::draw(canvas, area, time);
    }

    fn music(game: Option<&PlaneWar>) -> Option<&'static Song> {
        game.map_or(Some(&music::TITLE), cues::song)
    }

    fn danger(game: &PlaneWar) -> f32 {
        cues::danger(game)
    }

    fn touch_controls(game: &PlaneWar) -> &'static [TouchControl] {
        controls::touch_controls(&game.world)
    }

    fn offers(game: &PlaneWar, action: &Action) -> bool {
        controls::is_on_offer(&game.world, action)
    }

    fn picture_of(option: &ModeOption, index: usize) -> Option<&'static Sprite> {
        (option.id == modes::PLANE.id).then(|| PlaneStyle::of(Plane::ALL[index]).sprite(None))
    }

    fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        self.cards.picker.landmarks()
    }

    fn stress(&mut self, game: &mut PlaneWar) {
        stress::fill(&mut game.world);
    }
}
