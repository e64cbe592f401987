//! The mine counter, the face, the timer, and the message under the board.

use super::academy::{self, correction::Correction};
use super::animations::Animations;
use super::camera::Camera;
use super::controller::PlayerController;

use super::hints::Hints;
use super::palette::GOLD;
use super::screen_layout::ScreenLayout;
use super::{art, caption, skins, strings};

use crate::rules::{Minesweeper, Phase};
use shared::app::Frame;
use shared::draw::{Canvas, Rect, Sprite, SpriteParams, TextStyle, centered, inset};
use shared::sim::TICK_RATE;
use shared::sim::math::{Vec2, progress, sin, vec2};
use shared::ui::{Hotspot, Text, ease, hud};

pub struct Hud<'a> {
    pub game: &'a Minesweeper,
    pub frame: &'a Frame<'a>,
    pub screen: &'a ScreenLayout,
    pub camera: &'a Camera,
    pub controller: &'a PlayerController,
    pub animations: &'a Animations,
    pub hints: &'a Hints,
    pub face: &'a Hotspot,
    pub correction: Option<Correction<'a>>,
}

impl Hud<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = self.screen;
        let game = self.game;
        let left = game.spec.mines as i64 - game.field.flags as i64;
        let hop = progress(self.since(self.animations.flag_changed_at), 8.0, 0.0);
        match &game.exercise {
            Some(exercise) if !exercise.knows_total => {
                let name = academy::short_name(exercise);
                self.draw_readout(canvas, screen.mine_counter, &art::CAP, &name, 0.0);
            }
            _ => self.draw_readout(
                canvas,
                screen.mine_counter,
                &art::FLAG,
                &left.to_string(),
                hop,
            ),
        }
        if let Some(exercise) = &game.exercise {
            self.draw_plate(canvas, screen.timer);
            let size = (screen.timer.w * 0.28).min(28.0);
            academy::stars::draw_row(
                canvas,
                self.frame.theme.text,
                screen.timer.center(),
                size,
                exercise.stars(),
            );
        } else {
            self.draw_readout(
                canvas,
                screen.timer,
                &art::CLOCK,
                &hud::timer(game.ticks),
                0.0,
            );
        }
        self.draw_face(canvas, screen.face);
        match &self.correction {
            _ if self.frame.paused => {}
            Some(correction) => correction.draw_sentence(canvas, self.frame.theme, screen.message),
            None => self.draw_message(canvas, screen.message),
        }
    }

    fn since(&self, time: f32) -> f32 {
        self.animations.since(time, self.frame.alpha)
    }

    fn draw_plate(&self, canvas: &mut Canvas, area: Rect) {
        let theme = self.frame.theme;
        canvas.shadow(area.offset(vec2(0.0, 3.0)), 15.0, 5.0, theme.shadow(0.35));
        canvas.round_rect(area, 15.0, skins::palette(self.frame).tray);
        if !theme.is_light {
            canvas.round_outline(area, 15.0, 1.0, skins::palette(self.frame).edge);
        }
    }

    fn draw_readout(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        icon: &'static Sprite,
        text: &str,
        hop: f32,
    ) {
        self.draw_plate(canvas, area);
        let side = (area.w * 0.28).min(26.0);
        canvas.icon(icon, vec2(area.x + 8.0 + side / 2.0, area.center().y), side);
        let style = TextStyle::display(26.0)
            .color(self.frame.theme.text)
            .fit(area.w - side - 20.0);
        canvas.text(
            text,
            area.center() + vec2(side / 2.0 + 2.0, -3.0 * hop),
            style,
        );
    }

    fn draw_face(&self, canvas: &mut Canvas, area: Rect) {
        let ended = self.since(self.animations.ended_at);
        let worried = self.face.held
            || self
                .controller
                .pressed_cell(self.game, self.camera)
                .is_some();
        let features = match self.game.phase {
            Phase::Won => &art::FACE_WON,
            Phase::Lost { .. } | Phase::GenerationFailed => &art::FACE_LOST,
            Phase::Generating { .. } => &art::FACE_WORRIED,
            _ if self.frame.paused => &art::FACE_ASLEEP,
            _ if worried => &art::FACE_WORRIED,
            _ => &art::FACE_CALM,
        };
        let jolt = progress(ended, 45.0, 0.0);
        let size =
            1.0 + 0.06 * self.face.glow - 0.14 * f32::from(self.face.held) + 0.25 * jolt * jolt;
        let params = |position| {
            SpriteParams::at(position)
                .scale(area.w / 64.0 * size)
                .rotate(sin(ended * 0.4) * 0.25 * jolt)
        };
        let watched = if self.controller.using_keys {
            Some(self.camera.center_of(self.controller.cursor))
        } else {
            self.controller.mouse
        };
        let gaze = watched.map_or(Vec2::ZERO, |point| {
            ((point - area.center()) / 60.0).clamp_length_max(3.0)
        });
        canvas.shadow(
            inset(area, 3.0).offset(vec2(0.0, 4.0)),
            area.w,
            4.0,
            self.frame.theme.shadow(0.5),
        );
        canvas.sprite(&art::FACE, params(area.center()));
        canvas.sprite(features, params(area.center() + gaze));
    }

    fn draw_caption(&self, canvas: &mut Canvas, area: Rect) {
        let style = TextStyle::body(15.0).color(self.frame.theme.faint);
        let text = caption::text(
            self.game,
            self.frame,
            self.controller,
            self.camera.cell_size(),
        );
        let parts: Vec<_> = text.split(caption::SEPARATOR).collect();
        let height = |part: &&str| canvas.paragraph_height(part, area.w, style) + 4.0;
        let heights: Vec<_> = parts.iter().map(height).collect();
        let stacked = heights.iter().sum::<f32>();
        // Beside the board, and under a puzzle, each part has a line of its own.
        if self.screen.is_low_screen || (self.game.exercise.is_some() && stacked <= area.h + 12.0) {
            let mut y = area.center().y - stacked / 2.0;
            for (part, h) in parts.into_iter().zip(heights) {
                canvas.paragraph(part, Rect { y, h, ..area }, style);
                y += h;
            }
            return;
        }
        let height = canvas.paragraph_height(&text, area.w, style).min(area.h);
        // Under the middle of the board, unless the touch toggle is in the way.
        let width = (canvas.text_width(&text, style) + 2.0).min(area.w);
        let x = self
            .screen
            .face
            .center()
            .x
            .min(area.right() - width / 2.0)
            .max(area.x + width / 2.0);
        canvas.paragraph(
            &text,
            centered(vec2(x, area.center().y), vec2(width, height)),
            style,
        );
    }

    fn draw_message(&self, canvas: &mut Canvas, area: Rect) {
        let theme = self.frame.theme;
        let game = self.game;
        if let Some(card) = self.hints.card(game) {
            let controls = self.frame.controls;
            let has_keys = self.frame.is_player_run && !controls.is_touch();
            let shown = ease::out(self.hints.age() / 0.2);
            self.draw_plate(canvas, self.screen.card);
            return card.draw(
                canvas,
                self.screen.card,
                theme,
                has_keys.then_some(controls),
                shown,
            );
        }
        let is_generating = matches!(game.phase, Phase::Generating { ticks, .. } if ticks > 6);
        let note = self.hints.note(game);
        let Some(note) = note.or(is_generating.then_some(strings::GENERATING)) else {
            if !self.screen.message_covers_board && self.frame.covered.is_none() {
                self.draw_caption(canvas, area);
            }
            return;
        };
        let note = note.get();
        let style = TextStyle::body(15.0).color(theme.text);
        let width = (canvas.text_width(note, style) + 2.0).min(area.w - 20.0);
        let height = canvas.paragraph_height(note, width, style);
        let words = centered(area.center(), vec2(width, height.min(area.h - 6.0)));
        let plate = centered(area.center(), (words.size() + 20.0).min(area.size()));
        self.draw_plate(canvas, plate);
        canvas.round_outline(plate, 15.0, 2.0, GOLD);
        canvas.paragraph(note, words, style);
    }
}

/// A loss is credited with the part of the 3BV that was cleared.
pub fn figures(game: &Minesweeper) -> Vec<(Text, String)> {
    if game.phase == Phase::GenerationFailed {
        return Vec::new();
    }
    let (all, done) = game.three_bv();
    let per_second = u64::from(done * TICK_RATE * 100).checked_div(game.ticks.into());
    vec![
        (
            strings::THREE_BV,
            if done == all {
                all.to_string()
            } else {
                format!("{done}/{all}")
            },
        ),
        (
            strings::SPEED,
            per_second.map_or("-".into(), |speed| {
                format!("{}.{:02}", speed / 100, speed % 100)
            }),
        ),
        (strings::CLICKS, game.clicks.to_string()),
        (
            strings::EFFICIENCY,
            format!("{}%", (done * 100 + game.clicks / 2) / game.clicks.max(1)),
        ),
    ]
}
