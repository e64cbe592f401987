//! The HUD: in a dashboard above the field on a phone, and beside the field on a wide screen.

mod banners;
mod dashboard;
mod gauges;
mod panels;

pub use banners::draw_pack_hint;

use super::playfield::Playfield;
use crate::rules::{Event, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Rect, centered};
use shared::sim::Rules;
use shared::sim::math::vec2;
use shared::ui::hud::{self, Counter};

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
        let column = field.screen_column(&canvas.viewport());
        let mut boss_bar = Rect::new(column.x + 8.0, column.y + 6.0, column.w - 16.0, 18.0);
        match field.dashboard {
            Some(area) => {
                let spare_row = dashboard::draw(game, self.score, frame.best, area, canvas);
                boss_bar = spare_row.unwrap_or(boss_bar);
            }
            None => self.draw_side_panels(game, frame, column, canvas),
        }
        if let Some(spawner) = game.arcade() {
            gauges::draw_boss_bar(game, spawner, boss_bar, canvas);
            banners::draw_stage_banner(game, self.stage_bonus, spawner, frame, column, canvas);
        }
        banners::draw_controls_hint(game, frame, column, canvas);
    }

    fn draw_side_panels(&self, game: &PlaneWar, frame: &Frame, column: Rect, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let mut layout = frame.hud_layout();
        layout.reserve(column);
        let side = column.x - safe.x;
        let width = (side - 28.0).min(230.0);
        let aside = column.w / 2.0 + (side / 2.0).min(width / 2.0 + 50.0);
        let bottom = frame.covered.map_or(safe.bottom(), |covered| covered.y);
        let middle = vec2(column.center().x, (safe.y + bottom) / 2.0);

        // The score keeps away from the thumb, and shrinks to clear the pause button.
        let is_left_handed = layout
            .free_span(Rect::new(column.x - 8.0, bottom - 50.0, 0.0, 1.0))
            .x
            > safe.x + hud::MARGIN;
        let top = if is_left_handed {
            hud::pause_button(safe).bottom()
        } else {
            safe.y
        };
        let size = vec2(width, panels::score_panel_height(game));
        let scale = ((bottom - top - 2.0 * hud::MARGIN) / size.y).min(1.0);
        let center = middle + vec2(if is_left_handed { aside } else { -aside }, 0.0);
        let area = layout.place(centered(center, size * scale));
        canvas.occluder(area, |canvas| {
            canvas.placed(area.center(), scale, |canvas| {
                panels::draw_score_panel(game, self.score, frame, size, canvas)
            })
        });
        if !frame.controls.is_touch() && frame.covered.is_none() {
            let size = vec2(width, panels::key_panel_height(game));
            let area = layout.place(centered(middle + vec2(aside, 0.0), size));
            canvas.occluder(area, |canvas| {
                panels::draw_key_panel(game, frame, area, canvas)
            });
        }
    }
}
