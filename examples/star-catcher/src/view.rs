//! How Star Catcher looks, sounds and is controlled.

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::Chaser;
use crate::rules::tuning::{FALL_SPEED, FIELD, REACH};
use crate::rules::{Event, Input, StarCatcher};
use shared::app::{Chapter, Frame, Game, Tip};
use shared::audio::{Audio, Sound, chime, rush};
use shared::draw::{
    Canvas, Color, Rect, Sprite, SpriteParams, TextStyle, Viewport, WHITE, centered,
};
use shared::input::{Action, Controls, KeyCode, PadButton, Side, TouchControl};
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::sim::{Random, Rules};
use shared::ui::{Popups, Shake, Text, Theme, hud, words};

const THEME: Theme = Theme::dark(0x1b1b4d, 0x5246c8, 0xffd23f, 0x100f30, 0xc4c0f5);
const TITLE: Text = Text::new("Star Catcher", "接星星");
const HOW: Text = Text::new("Move the basket under each star.", "把篮子移到星星下面。");
/// The field, with room under it for the basket and for thumbs.
const VIEW: Vec2 = vec2(FIELD.x, FIELD.y + 110.0);

static LEFT: Action = Action::new("left", words::LEFT, &[KeyCode::Left, KeyCode::A])
    .or_pad(&[PadButton::StickLeft, PadButton::Left]);
static RIGHT: Action = Action::new("right", words::RIGHT, &[KeyCode::Right, KeyCode::D])
    .or_pad(&[PadButton::StickRight, PadButton::Right]);

static CATCH: Sound = Sound::new(0.3, &[chime(880.0, 0.0, 0.2), chime(1320.0, 0.06, 0.3)]);
static DROP: Sound = Sound::new(0.5, &[rush(1200.0, 150.0, 0.4)]);

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    popups: Popups,
    shake: Shake,
}

impl Game for View {
    type Rules = StarCatcher;
    type Pilot = Chaser;

    const TITLE: Text = TITLE;

    const THEME: Theme = THEME;
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const GUIDE: &'static [Chapter] = &[Chapter(TITLE, &[Tip(&art::STAR, TITLE, HOW)])];
    const ACTIONS: &'static [&'static Action] = &[&LEFT, &RIGHT];
    const TOUCH: &'static [TouchControl] = &[
        TouchControl::button(&LEFT, &art::LEFT).at(Side::Left, 56.0, 56.0),
        TouchControl::button(&RIGHT, &art::RIGHT).at(Side::Right, 56.0, 56.0),
    ];
    const SOUNDS: &'static [&'static Sound] = &[&CATCH, &DROP];

    fn reset(&mut self, _: &StarCatcher) {
        *self = Self::default();
    }

    fn input(&mut self, _: &StarCatcher, controls: &Controls, _: &Viewport) -> Input {
        Input {
            run: controls.axis(&LEFT, &RIGHT) as i8,
        }
    }

    fn react(&mut self, _: &StarCatcher, events: &[Event], audio: &mut Audio) {
        self.popups.tick();
        self.shake.tick();
        for &event in events {
            match event {
                Event::Caught { at, points } => {
                    self.popups
                        .add(format!("+{points}"), at - Vec2::Y * 20.0, 24.0, WHITE);
                    audio.play(&CATCH);
                }
                Event::Dropped => {
                    self.shake.add(0.7);
                    audio.play(&DROP);
                }
            }
        }
    }

    fn draw(&mut self, game: &StarCatcher, frame: &Frame, canvas: &mut Canvas) {
        let Viewport { area, safe, .. } = canvas.viewport();
        let scale = (safe.size() / VIEW).min_element();
        let origin = safe.center() - VIEW * scale / 2.0;
        draw_night(canvas, area, origin.y + (FIELD.y + 30.0) * scale);
        canvas.placed(
            origin + self.shake.offset(frame.reduced_motion),
            scale,
            |canvas| {
                for star in &game.stars {
                    let at = *star - Vec2::Y * FALL_SPEED * (1.0 - frame.alpha);
                    let params = SpriteParams::at(at)
                        .rotate(at.y / 60.0)
                        .fade(progress(at.y, 0.0, 40.0));
                    canvas.sprite(&art::STAR, params);
                }
                let x = lerp(game.basket_before, game.basket, frame.alpha);
                let basket = SpriteParams::at(vec2(x, FIELD.y + 14.0));
                canvas.sprite(&art::BASKET, basket.scale(game.reach / REACH));
                self.popups
                    .draw(canvas, frame.alpha, centered(VIEW / 2.0, VIEW), THEME.ink);
            },
        );
    }

    fn draw_hud(&self, game: &StarCatcher, _: &Frame, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let lives = hud::anchored(safe, Vec2::ZERO, vec2(132.0, 40.0));
        hud::icon_row(canvas, lives, &art::STAR, game.lives, &THEME);
        let score = hud::anchored(safe, vec2(0.5, 0.0), vec2(100.0, 44.0));
        canvas.text(
            &hud::grouped(game.score()),
            score.center(),
            TextStyle::display(36.0).outline(3.0, THEME.ink),
        );
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        let size = area.h.min(area.w) * 0.45;
        let star = centered(area.center() - Vec2::Y * size * 0.4, Vec2::splat(size));
        canvas.sprite(&art::STAR, art::STAR.fit(star).rotate(time / 4.0));
        let style = TextStyle::display(size * 0.6)
            .color(THEME.accent)
            .outline(4.0, THEME.ink)
            .fit(area.w);
        canvas.text(TITLE.get(), area.center() + Vec2::Y * size * 0.45, style);
    }
}

fn draw_night(canvas: &mut Canvas, area: Rect, horizon: f32) {
    canvas.rect(
        Rect { h: horizon, ..area },
        (THEME.ink, Color::from_hex(0x8a55c4)),
    );
    // The view's own generator: the rules' must never be drawn on for looks.
    let mut random = Random::new(7);
    for _ in 0..70 {
        let at = vec2(random.between(0.0, area.w), random.between(0.0, horizon));
        canvas.disc(at, random.between(0.6, 1.8), WHITE.with_alpha(0.6));
    }
    canvas.rect(
        Rect {
            y: horizon,
            h: area.h - horizon,
            ..area
        },
        (Color::from_hex(0x256b6e), THEME.ink),
    );
}

#[test]
fn every_screen_fits() {
    shared::app::testing::LayoutTest::<View>::default().run();
}
