//! The crosshair, its hit marker, and the ring that shows a reload or a purchase.

use crate::rules::{DamageSource, DoomDungeon, Event};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use shared::draw::{Canvas, Color, SpriteParams, WHITE};
use shared::sim::math::{Vec2, progress};
use std::f32::consts::FRAC_PI_2;

const MARKER_TICKS: f32 = 14.0;

#[derive(Clone, Copy)]
struct HitMarker {
    color: Color,
    size: f32,
    ticks_left: f32,
}

impl HitMarker {
    const BODY: Self = Self {
        color: WHITE,
        size: 1.0,
        ticks_left: MARKER_TICKS,
    };
    const HEAD: Self = Self {
        color: GOLD,
        size: 1.35,
        ticks_left: MARKER_TICKS,
    };
    const KILL: Self = Self {
        color: BAD,
        size: 1.7,
        ticks_left: MARKER_TICKS * 1.5,
    };

    fn draw(self, center: Vec2, canvas: &mut Canvas) {
        let size =
            self.size * (1.0 + 0.3 * progress(self.ticks_left, MARKER_TICKS - 4.0, MARKER_TICKS));
        let params = SpriteParams::at(center)
            .scale(2.2)
            .stretch(size / 2.2, size / 2.2)
            .tint(self.color)
            .fade(progress(self.ticks_left, 0.0, 6.0));
        canvas.sprite(&art::MARKER, params);
    }
}

#[derive(Default)]
pub struct Crosshair {
    marker: Option<HitMarker>,
    /// How far the last shot has thrown it open.
    bloom: f32,
}

impl Crosshair {
    pub fn tick(&mut self) {
        if let Some(marker) = &mut self.marker {
            marker.ticks_left -= 1.0;
        }
        self.marker.take_if(|marker| marker.ticks_left <= 0.0);
        self.bloom *= 0.82;
    }

    pub fn on_event(&mut self, event: &Event) {
        // A hit never replaces a fresh marker, such as a kill's.
        let is_fresh = self
            .marker
            .is_some_and(|marker| marker.ticks_left >= MARKER_TICKS);
        match *event {
            Event::Fired(_) => self.bloom = 6.0,
            Event::Killed { .. } => self.marker = Some(HitMarker::KILL),
            // It goes on by itself, wherever the player aims.
            Event::Hit {
                source: DamageSource::Fire,
                ..
            } => {}
            Event::Hit { in_head: true, .. } if !is_fresh => self.marker = Some(HitMarker::HEAD),
            Event::Hit { .. } if !is_fresh => self.marker = Some(HitMarker::BODY),
            _ => {}
        }
    }

    pub fn draw(
        &self,
        game: &DoomDungeon,
        camera: &CameraFrame,
        is_scoped: bool,
        canvas: &mut Canvas,
    ) {
        let area = canvas.viewport().area;
        let center = area.center();
        let arsenal = &game.inventory.arsenal;
        let is_aiming = game.player.is_aiming;
        if !is_scoped {
            if !is_aiming {
                let spread = arsenal.spread(is_aiming) / camera.tan_half_fov * area.h / 2.0;
                draw_hairs(canvas, center, 5.0 + self.bloom + spread * 0.8);
            }
            canvas.disc(center, 4.0, THEME.ink);
            canvas.disc(center, 2.4, if is_aiming { GOOD } else { WHITE });
        }
        if let Some(marker) = self.marker {
            marker.draw(center, canvas);
        }
        if arsenal.reload_ticks > 0 {
            let done = 1.0 - arsenal.reload_ticks as f32 / arsenal.spec().reload_ticks as f32;
            draw_progress_ring(canvas, center, done, WHITE);
        }
        if let Some((pad, _)) = game.shop.offer()
            && pad.can_sell_to(&game.inventory)
            && !game.shop.awaits_press()
        {
            let purchase_ticks = game.ruleset.loot.purchase_ticks as f32;
            let done = progress(pad.standing_ticks as f32, 0.0, purchase_ticks);
            draw_progress_ring(canvas, center, done, GOLD);
        }
    }
}

fn draw_hairs(canvas: &mut Canvas, center: Vec2, gap: f32) {
    for quarter in 0..4 {
        let angle = quarter as f32 * FRAC_PI_2;
        let position = center + Vec2::from_angle(angle) * gap;
        canvas.sprite(
            &art::HAIR,
            SpriteParams::at(position).scale(1.35).rotate(angle),
        );
    }
}

fn draw_progress_ring(canvas: &mut Canvas, center: Vec2, fraction: f32, color: Color) {
    canvas.ring(center, 26.0, 5.0, 1.0, THEME.ink.with_alpha(0.4));
    canvas.ring(center, 26.0, 3.0, fraction, color);
}
