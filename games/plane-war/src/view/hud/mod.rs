//! The score and the rest: over the top of the field on a phone, beside it on a wide screen.

mod notices;
mod panels;

use super::THEME;
use super::field::Field;
use crate::rules::{Event, FIELD, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect};
use shared::sim::Rules;
use shared::sim::math::vec2;
use shared::ui::hud::{self, Counter};

/// With this much room on either side of the field, the HUD moves there.
const SIDE_ROOM: f32 = 190.0;
/// The height that the tallest of the panels there needs.
const PANEL_ROOM: f32 = 350.0;
const ALARM: Color = Color::from_hex(0xff3355);

#[derive(Default)]
pub struct Hud {
    score: Counter,
    stage_bonus: u64,
}

impl Hud {
    pub fn new(game: &PlaneWar) -> Self {
        Self {
            score: Counter::at(game.score()),
            stage_bonus: 0,
        }
    }

    pub fn tick(&mut self, game: &PlaneWar) {
        self.score.tick(game.score());
    }

    pub fn show(&mut self, event: Event) {
        if let Event::StageCleared { bonus } = event {
            self.stage_bonus = bonus;
        }
    }

    pub fn draw(&self, game: &PlaneWar, frame: &Frame, field: &Field, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let (column, safe) = (field.column_on(&viewport), viewport.safe);
        let side = column.x - safe.x;
        let mut below = column.y + hud::MARGIN;
        if side >= SIDE_ROOM {
            let width = (side - 40.0).min(230.0);
            let reach = vec2(column.w / 2.0 + (side / 2.0).min(width / 2.0 + 50.0), 0.0);
            // Like the field, they make way for a replay's controls.
            let size = FIELD * field.scale;
            let (middle, scale) = (field.origin + size / 2.0, (size.y / PANEL_ROOM).min(1.0));
            canvas.placed(middle - reach, scale, |canvas| {
                panels::draw_card(game, self.score, frame, width, canvas)
            });
            canvas.placed(middle + reach, scale, |canvas| {
                panels::draw_legend(game, frame, width, canvas)
            });
        } else {
            // Red planes and white clouds pass under it.
            let top = Rect {
                y: 0.0,
                h: column.y + 130.0,
                ..column
            };
            canvas.rect(top, (THEME.ink.with_alpha(0.65), THEME.ink.with_alpha(0.0)));
            below = panels::draw_overlay(
                game,
                self.score,
                Rect {
                    w: column.w.min(hud::pause_button(safe).x - column.x),
                    ..column
                },
                canvas,
            );
        }
        if let Some(campaign) = game.campaign() {
            panels::draw_boss_bar(
                game,
                campaign,
                Rect::new(column.x + 14.0, below + 4.0, column.w - 28.0, 14.0),
                canvas,
            );
            notices::draw_announcement(game, self.stage_bonus, campaign, frame, column, canvas);
        }
        notices::name_the_first_pack(game, frame, field, canvas);
        notices::draw_hint(game, frame, column, canvas);
    }
}
