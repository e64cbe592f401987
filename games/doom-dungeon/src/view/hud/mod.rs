//! All that is drawn flat over the world.

mod build;
mod crosshair;
mod damage;
mod dangers;
mod exits;
mod gauges;
mod labels;
mod minimap;
mod notices;
mod panels;
mod places;
mod pointers;
mod rush;
pub mod scope;
mod toasts;

pub use damage::LOW_HEALTH;

use super::camera::CameraFrame;
use crate::rules::{DoomDungeon, Event, RoomPhase};
use build::BuildIcons;
use crosshair::Crosshair;
use damage::DamageFeedback;
use labels::Labels;
use notices::Notices;
use rush::Rush;
use shared::app::Frame;
use shared::draw::Canvas;
use shared::sim::Rules;
use shared::ui::hud::Counter;

#[derive(Default)]
pub struct Hud {
    /// Banners and toasts wait meanwhile.
    pub is_behind_cards: bool,
    score: Counter,
    pub build: BuildIcons,
    pub rush: Rush,
    crosshair: Crosshair,
    damage: DamageFeedback,
    labels: Labels,
    notices: Notices,
}

impl Hud {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            score: Counter::at(game.score()),
            notices: Notices::new(game),
            is_behind_cards: game.offers.is_open(),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        self.score.tick(game.score());
        self.crosshair.tick();
        self.damage.tick();
        self.labels.tick();
        self.build.tick();
        self.rush.tick(game);
        if !self.is_behind_cards {
            self.notices.tick();
        }
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        self.build.on_event(event);
        self.rush.on_event(event);
        self.crosshair.on_event(event);
        self.damage.on_event(game, event);
        self.labels.on_event(game, event);
        self.notices.on_event(game, event);
    }

    /// These are drawn with the world, so that they stay under a menu.
    pub fn draw_vignettes(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        self.damage.draw_vignettes(game, frame, canvas);
        self.rush.draw(frame, canvas);
    }

    /// What is pinned to the world, and so lies under the panels.
    pub fn draw_labels(
        &self,
        game: &DoomDungeon,
        frame: &Frame,
        camera: &CameraFrame,
        canvas: &mut Canvas,
    ) {
        if frame.has_hud && is_in_action(game, frame) {
            dangers::keep_in_view(game, camera, canvas);
            // The doors are behind the shop's price tags.
            exits::draw(game, camera, canvas);
            self.labels.draw(game, camera, canvas);
            pointers::draw(game, camera, canvas);
        }
    }

    pub fn draw(
        &self,
        game: &DoomDungeon,
        frame: &Frame,
        camera: &CameraFrame,
        is_scoped: bool,
        canvas: &mut Canvas,
    ) {
        let mut layout = frame.hud_layout();
        panels::draw(
            game,
            frame,
            camera.yaw,
            self.score,
            &self.build,
            &mut layout,
            canvas,
        );
        if is_in_action(game, frame) && !self.is_behind_cards {
            gauges::draw(game, &mut layout, canvas);
            self.notices.draw(game, frame, &mut layout, canvas);
            // A shop has nothing to shoot, and prices to read.
            if !game.dungeon.is_shop() || is_scoped {
                self.crosshair.draw(game, camera, is_scoped, canvas);
            }
            self.damage.draw_indicators(camera, canvas);
            dangers::draw_sign(game, canvas);
        }
    }
}

fn is_in_action(game: &DoomDungeon, frame: &Frame) -> bool {
    !frame.paused && game.dungeon.phase != RoomPhase::Dying && !game.offers.is_open()
}
