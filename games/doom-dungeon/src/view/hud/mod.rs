//! All that is drawn flat over the world.

mod labels;
mod minimap;
mod notices;
mod panels;
mod sight;

pub use sight::{LOW_HEALTH, draw_scope};

use super::lens::Shot;
use crate::rules::{DoomDungeon, Event, RoomPhase};
use labels::Labels;
use notices::Notices;
use shared::app::Frame;
use shared::draw::{Canvas, Rect, centered};
use shared::sim::Rules;
use shared::sim::math::Vec2;
use shared::ui::hud::Counter;
use sight::Sight;

#[derive(Default)]
pub struct Hud {
    score: Counter,
    sight: Sight,
    labels: Labels,
    notices: Notices,
}

impl Hud {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            score: Counter::at(game.score()),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        self.score.tick(game.score());
        self.sight.tick();
        self.labels.tick();
        self.notices.tick();
    }

    pub fn show(&mut self, game: &DoomDungeon, event: &Event) {
        self.sight.show(event);
        self.labels.show(game, event);
        self.notices.show(game, event);
    }

    /// The colours that wash in from the edges, which stay under a menu too.
    pub fn draw_wash(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        self.sight.draw_wash(game, frame, canvas);
    }

    pub fn draw(
        &self,
        game: &DoomDungeon,
        frame: &Frame,
        shot: &Shot,
        is_scoped: bool,
        canvas: &mut Canvas,
    ) {
        if !frame.paused && game.dungeon.phase != RoomPhase::Dying {
            self.labels.draw(game, shot, canvas);
            self.sight.draw(game, shot, is_scoped, canvas);
            self.notices.draw(game, frame, canvas);
        }
        panels::draw(game, frame, shot, self.score, canvas);
    }
}

fn square(center: Vec2, side: f32) -> Rect {
    centered(center, Vec2::splat(side))
}
