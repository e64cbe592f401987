//! What shows the player's condition: where hits came from, and colour at the viewport's edges.

use crate::rules::{DoomDungeon, Event, ItemEffect, RoomPhase};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::palette::{GOLD, GOOD};
use arrayvec::ArrayVec;
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, SpriteParams, WHITE};
use shared::sim::math::{Vec3, progress, sin};

pub const LOW_HEALTH: f32 = 30.0;
const INDICATOR_TICKS: f32 = 70.0;
const HURT: Color = Color::from_hex(0xd00818);
const INVISIBLE: Color = Color::from_hex(0x90c8ff);

/// Points to where a hit came from.
struct Indicator {
    source: Vec3,
    age: f32,
}

#[derive(Default)]
pub struct DamageFeedback {
    indicators: ArrayVec<Indicator, 6>,
    /// 1 just after healing.
    healing: f32,
}

impl DamageFeedback {
    pub fn tick(&mut self) {
        self.indicators.retain(|indicator| {
            indicator.age += 1.0;
            indicator.age < INDICATOR_TICKS
        });
        self.healing = (self.healing - 0.025).max(0.0);
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        match *event {
            Event::Hurt { from, .. } => {
                let _ = self.indicators.try_push(Indicator {
                    source: from,
                    age: 0.0,
                });
            }
            Event::Resupplied => self.healing = 1.0,
            Event::Used(item) if matches!(game.ruleset.item(item), ItemEffect::Heal { .. }) => {
                self.healing = 1.0
            }
            _ => {}
        }
    }

    pub fn draw_indicators(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        let center = canvas.viewport().area.center();
        for indicator in &self.indicators {
            let params = SpriteParams::at(center)
                .rotate(camera.bearing(indicator.source))
                .fade(progress(indicator.age, INDICATOR_TICKS, 35.0));
            canvas.sprite(&art::WOUND, params);
        }
    }

    pub fn draw_vignettes(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let player = &game.player;
        let motion = f32::from(!frame.reduced_motion);
        let since_hit = self
            .indicators
            .last()
            .map_or(INDICATOR_TICKS, |indicator| indicator.age + frame.alpha);
        let heartbeat = 0.12 * sin(frame.time * 6.0) * motion;
        let hurt = (f32::from(player.health < LOW_HEALTH) * (0.45 + heartbeat))
            .max(0.75 * progress(since_hit, 36.0, 4.0))
            .max(0.9 * f32::from(game.dungeon.phase == RoomPhase::Dying));
        let fading = |ticks_left: u32| progress(ticks_left as f32, 0.0, 40.0);
        draw_vignette(canvas, HURT, hurt);
        draw_vignette(canvas, GOOD, 0.45 * self.healing);
        draw_vignette(canvas, GOLD, 0.5 * fading(player.timers.invincible));
        draw_vignette(canvas, INVISIBLE, 0.6 * fading(player.timers.invisible));
        let flash = 0.3 * progress(since_hit, 5.0, 0.0) * motion;
        canvas.rect(canvas.viewport().area, WHITE.with_alpha(flash));
    }
}

/// As four strips, since filling the middle would cost most and show nothing.
pub fn draw_vignette(canvas: &mut Canvas, color: Color, opacity: f32) {
    let area = canvas.viewport().area;
    let edge = color.with_alpha(opacity);
    let clear = color.with_alpha(0.0);
    let w = area.w * 0.2;
    let h = area.h * 0.22;
    let x = area.w - w;
    let y = area.h - h;
    canvas.rect(Rect { h, ..area }, (edge, clear));
    canvas.rect(Rect { y, h, ..area }, (clear, edge));
    canvas.shade(Rect { w, ..area }, [edge, clear, clear, edge]);
    canvas.shade(Rect { x, w, ..area }, [clear, edge, edge, clear]);
}
