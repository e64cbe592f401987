//! The HUD: in a dashboard above the field on a phone, and beside the field on a wide screen.

mod banners;
mod boss_bar;
mod dashboard;
mod gauges;
mod notices;
mod panels;

pub use banners::draw_pack_hint;

use super::playfield::Playfield;
use crate::rules::{Event, PlaneWar};
use notices::Notices;
use shared::app::Frame;
use shared::draw::{Canvas, Rect, centered};
use shared::sim::Rules;
use shared::sim::math::vec2;
use shared::ui::hud::{self, Counter};

#[derive(Default)]
pub struct Hud {
    score: Counter,
    stage_bonus: u64,
    notices: Notices,
}

impl Hud {
    pub fn new(game: &PlaneWar) -> Self {
        Self {
            score: Counter::at(game.score()),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &PlaneWar) {
        self.score.tick(game.score());
        self.notices.tick(game);
    }

    pub fn on_event(&mut self, event: Event) {
        self.notices.on_event(event);
        if let Event::StageCleared { bonus } = event {
            self.stage_bonus = bonus;
        }
    }

    pub fn draw(&self, game: &PlaneWar, frame: &Frame, field: &Playfield, canvas: &mut Canvas) {
        let column = field.screen_column(&canvas.viewport());
        // What is left at the top of the field.
        let mut room = Rect::new(column.x + 8.0, column.y + 6.0, column.w - 16.0, 0.0);
        let mut spare_row = None;
        let mut spare_panel = None;
        match field.dashboard {
            Some(area) => {
                spare_row = dashboard::draw(game, self.score, frame, area, canvas);
                room.y += dashboard::EDGE_GAUGE_HEIGHT / 4.0;
                banners::draw_run_tag(game, frame, column, canvas);
            }
            None => spare_panel = self.draw_side_panels(game, frame, column, canvas),
        }
        room.y += boss_bar::draw(game, spare_row.unwrap_or(room), canvas);
        self.notices.draw_earnings(game, room, canvas);
        banners::draw_last_seconds(game, frame, column, canvas);
        let has_banner = banners::draw_banner(game, self.stage_bonus, frame, column, canvas);
        if frame.is_player_run && !frame.paused {
            let has_hint = banners::draw_controls_hint(game, frame, column, canvas);
            if !has_hint && !has_banner {
                let area = spare_panel.unwrap_or(banners::hint_area(frame, column, 0.42, 72.0));
                self.notices.draw_hint(game, frame, area, canvas);
            }
        }
    }

    /// Returns the room for a hint that is left beside the field, where no keys are listed.
    fn draw_side_panels(
        &self,
        game: &PlaneWar,
        frame: &Frame,
        column: Rect,
        canvas: &mut Canvas,
    ) -> Option<Rect> {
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
        let under_pause = hud::pause_button(safe).bottom();
        let (score_top, thumb_top, aside) = match is_left_handed {
            true => (under_pause, safe.y, -aside),
            false => (safe.y, under_pause, aside),
        };
        let size = vec2(width, panels::score_panel_height(game));
        let scale = ((bottom - score_top - 2.0 * hud::MARGIN) / size.y).min(1.0);
        let area = layout.place(centered(middle - vec2(aside, 0.0), size * scale));
        canvas.occluder(area, |canvas| {
            canvas.placed(area.center(), scale, |canvas| {
                panels::draw_score_panel(game, self.score, frame, size, canvas)
            })
        });

        let has_keys = !frame.controls.is_touch() && frame.covered.is_none();
        let mut keys = vec2(width, panels::key_panel_height(game, safe.h));
        let mut center = middle + vec2(aside, 0.0);
        if game.world.overdrive.is_some() {
            let size = vec2(width, panels::overdrive_panel_height(game));
            let scale = ((layout.floor() - thumb_top - hud::MARGIN - 6.0) / size.y).min(1.0);
            // Level with the top of the score.
            center.y = area.y + size.y * scale / 2.0;
            let area = layout.place(centered(center, size * scale));
            canvas.occluder(area, |canvas| {
                canvas.placed(area.center(), scale, |canvas| {
                    panels::draw_overdrive_panel(game, frame, size, canvas)
                })
            });
            let top = area.bottom() + 12.0;
            keys.y = panels::key_panel_height(game, layout.floor() - hud::MARGIN - top);
            center.y = top + keys.y / 2.0;
        }
        if has_keys && let Some(area) = layout.try_place(centered(center, keys)) {
            canvas.occluder(area, |canvas| {
                panels::draw_key_panel(game, frame, area, canvas)
            });
        }
        let top = center.y - keys.y / 2.0;
        let h = (layout.floor() - top).min(72.0);
        (!has_keys && h >= 48.0).then(|| Rect::new(center.x - width / 2.0, top, width, h))
    }
}
