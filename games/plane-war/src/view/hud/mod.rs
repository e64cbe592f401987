//! The HUD: over the top of the field on a phone, and beside it on a wide screen.

mod banners;
mod panels;

use super::playfield::Playfield;
use super::theme::THEME;
use crate::rules::{Event, FIELD_SIZE, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Rect};
use shared::sim::Rules;
use shared::sim::math::vec2;
use shared::ui::hud::{self, Counter};

/// With this much room on either side of the field, the HUD moves there.
const MIN_SIDE_WIDTH: f32 = 190.0;
/// The height of the tallest side panel.
const PANEL_HEIGHT: f32 = 350.0;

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

    pub fn on_event(&mut self, event: Event) {
        if let Event::StageCleared { bonus } = event {
            self.stage_bonus = bonus;
        }
    }

    pub fn draw(&self, game: &PlaneWar, frame: &Frame, field: &Playfield, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let column = field.screen_column(&viewport);
        let safe = viewport.safe;
        let side = column.x - safe.x;
        let mut below = column.y + hud::MARGIN;
        if side >= MIN_SIDE_WIDTH {
            let width = (side - 40.0).min(230.0);
            let offset = vec2(column.w / 2.0 + (side / 2.0).min(width / 2.0 + 50.0), 0.0);
            // Like the field, they make way for a replay's controls.
            let size = FIELD_SIZE * field.scale;
            let middle = field.origin + size / 2.0;
            let scale = (size.y / PANEL_HEIGHT).min(1.0);
            canvas.placed(middle - offset, scale, |canvas| {
                panels::draw_score_panel(game, self.score, frame, width, canvas)
            });
            canvas.placed(middle + offset, scale, |canvas| {
                panels::draw_key_panel(game, frame, width, canvas)
            });
        } else {
            // A dark gradient keeps the text readable over planes and clouds.
            let top = Rect {
                y: 0.0,
                h: column.y + 130.0,
                ..column
            };
            canvas.rect(top, (THEME.ink.with_alpha(0.65), THEME.ink.with_alpha(0.0)));
            below = panels::draw_compact(
                game,
                self.score,
                Rect {
                    w: column.w.min(hud::pause_button(safe).x - column.x),
                    ..column
                },
                canvas,
            );
        }
        if let Some(spawner) = game.arcade() {
            panels::draw_boss_bar(
                game,
                spawner,
                Rect::new(column.x + 14.0, below + 4.0, column.w - 28.0, 14.0),
                canvas,
            );
            banners::draw_stage_banner(game, self.stage_bonus, spawner, frame, column, canvas);
        }
        banners::draw_pack_hint(game, frame, field, canvas);
        banners::draw_controls_hint(game, frame, column, canvas);
    }
}
