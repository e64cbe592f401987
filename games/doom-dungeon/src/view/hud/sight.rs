//! The crosshair, and what shows that the player has hit or been hit.

use crate::rules::{DoomDungeon, Event, Item, RoomPhase};
use crate::view::lens::Shot;
use crate::view::{BAD, GOLD, GOOD, THEME, art};
use arrayvec::ArrayVec;
use shared::app::Frame;
use shared::draw::{BLACK, Canvas, Color, Rect, SpriteParams, WHITE, centered};
use shared::sim::math::{Vec2, Vec3, progress, sin, vec2};
use std::f32::consts::FRAC_PI_2;

pub const LOW_HEALTH: f32 = 30.0;
const MARKER_TICKS: f32 = 14.0;
const WOUND_TICKS: f32 = 70.0;

#[derive(Default)]
pub struct Sight {
    /// Its colour, its size and the ticks that it has left.
    marker: Option<(Color, f32, f32)>,
    /// Where each came from, and its age.
    wounds: ArrayVec<(Vec3, f32), 6>,
    /// How far the last shot has thrown the crosshair open.
    bloom: f32,
    healing: f32,
}

impl Sight {
    pub fn tick(&mut self) {
        self.marker = self
            .marker
            .map(|(color, size, left)| (color, size, left - 1.0))
            .filter(|marker| marker.2 > 0.0);
        self.wounds.retain(|wound| {
            wound.1 += 1.0;
            wound.1 < WOUND_TICKS
        });
        self.bloom *= 0.82;
        self.healing = (self.healing - 0.025).max(0.0);
    }

    pub fn show(&mut self, event: &Event) {
        match *event {
            Event::Fired(_) => self.bloom = 6.0,
            Event::Killed { .. } => self.marker = Some((BAD, 1.7, MARKER_TICKS * 1.5)),
            Event::Hit { in_head, .. }
                if self.marker.is_none_or(|marker| marker.2 < MARKER_TICKS) =>
            {
                self.marker = Some(if in_head {
                    (GOLD, 1.35, MARKER_TICKS)
                } else {
                    (WHITE, 1.0, MARKER_TICKS)
                });
            }
            Event::Hurt { from, .. } => _ = self.wounds.try_push((from, 0.0)),
            Event::Resupplied | Event::Used(Item::Heal) => self.healing = 1.0,
            _ => {}
        }
    }

    pub fn draw(&self, game: &DoomDungeon, shot: &Shot, is_scoped: bool, canvas: &mut Canvas) {
        let area = canvas.viewport().area;
        let middle = area.center();
        if !is_scoped {
            let gap = 5.0
                + self.bloom
                + game.inventory.arsenal.spread(game.player.is_aiming) / shot.spread * area.h / 2.0
                    * 0.8;
            for quarter in 0..if game.player.is_aiming { 0 } else { 4 } {
                let turn = quarter as f32 * FRAC_PI_2;
                canvas.sprite(
                    &art::HAIR,
                    SpriteParams::at(middle + Vec2::from_angle(turn) * gap)
                        .scale(1.35)
                        .rotate(turn),
                );
            }
            canvas.disc(middle, 3.8, THEME.ink.with_alpha(0.8));
            canvas.disc(
                middle,
                2.4,
                if game.player.is_aiming { GOOD } else { WHITE },
            );
        }
        if let Some((color, size, left)) = self.marker {
            let swell = size * (1.0 + 0.3 * progress(left, MARKER_TICKS - 4.0, MARKER_TICKS));
            canvas.sprite(
                &art::MARKER,
                SpriteParams::at(middle)
                    .scale(2.2)
                    .stretch(swell / 2.2, swell / 2.2)
                    .tint(color)
                    .fade(progress(left, 0.0, 6.0)),
            );
        }
        if game.inventory.arsenal.reload_ticks > 0 {
            let done = 1.0
                - game.inventory.arsenal.reload_ticks as f32
                    / game.inventory.arsenal.spec().reload_ticks as f32;
            draw_progress(canvas, middle, done, WHITE);
        }
        if let Some(pad) = game
            .shop
            .pads
            .iter()
            .find(|pad| pad.standing_ticks > 0 && pad.can_sell_to(&game.inventory))
        {
            draw_progress(
                canvas,
                middle,
                progress(
                    pad.standing_ticks as f32,
                    0.0,
                    game.tuning.loot.purchase_ticks as f32,
                ),
                GOLD,
            );
        }
        for &(from, age) in &self.wounds {
            canvas.sprite(
                &art::WOUND,
                SpriteParams::at(middle)
                    .rotate(shot.bearing(from))
                    .fade(progress(age, WOUND_TICKS, 35.0)),
            );
        }
    }

    pub fn draw_wash(&self, game: &DoomDungeon, frame: &Frame, canvas: &mut Canvas) {
        let timers = game.player.timers;
        let age = self
            .wounds
            .last()
            .map_or(WOUND_TICKS, |wound| wound.1 + frame.alpha);
        let beat = if frame.reduced_motion {
            0.0
        } else {
            0.12 * sin(frame.time * 6.0)
        };
        let weakness = if game.player.health < LOW_HEALTH {
            0.45 + beat
        } else {
            0.0
        };
        let hurt = weakness
            .max(0.75 * progress(age, 36.0, 4.0))
            .max(0.9 * f32::from(game.dungeon.phase == RoomPhase::Dying));
        let washes = [
            (Color::from_hex(0xd00818), hurt),
            (GOOD, 0.45 * self.healing),
            (GOLD, 0.5 * progress(timers.invincible as f32, 0.0, 40.0)),
            (
                Color::from_hex(0x90c8ff),
                0.6 * progress(timers.invisible as f32, 0.0, 40.0),
            ),
        ];
        washes
            .into_iter()
            .for_each(|(color, alpha)| draw_vignette(canvas, color.with_alpha(alpha)));
        canvas.rect(
            canvas.viewport().area,
            WHITE.with_alpha(0.3 * progress(age, 5.0, 0.0) * f32::from(!frame.reduced_motion)),
        );
    }
}

fn draw_progress(canvas: &mut Canvas, center: Vec2, fraction: f32, color: Color) {
    canvas.ring(center, 26.0, 5.0, 1.0, THEME.ink.with_alpha(0.4));
    canvas.ring(center, 26.0, 3.0, fraction, color);
}

/// As four strips, since the middle of the screen would cost most and show nothing.
fn draw_vignette(canvas: &mut Canvas, color: Color) {
    let area = canvas.viewport().area;
    let clear = color.with_alpha(0.0);
    let w = area.w * 0.2;
    let h = area.h * 0.22;
    canvas.rect(Rect { h, ..area }, (color, clear));
    canvas.rect(
        Rect {
            y: area.h - h,
            h,
            ..area
        },
        (clear, color),
    );
    canvas.shade(Rect { w, ..area }, [color, clear, clear, color]);
    canvas.shade(
        Rect {
            x: area.w - w,
            w,
            ..area
        },
        [clear, color, color, clear],
    );
}

pub fn draw_scope(canvas: &mut Canvas) {
    let area = canvas.viewport().area;
    let middle = area.center();
    let radius = area.size().min_element() * 0.47;
    let far = area.size().length() * 0.55;
    canvas.ring(middle, (radius + far) / 2.0, far - radius, 1.0, THEME.ink);
    canvas.ring(middle, radius - 5.0, 14.0, 1.0, BLACK.with_alpha(0.35));
    canvas.ring(middle, radius + 4.0, 2.0, 1.0, Color::from_hex(0x60f0ff));
    for axis in [Vec2::X, Vec2::Y] {
        let across = vec2(axis.y, axis.x);
        canvas.rect(
            centered(middle, axis * 2.0 * radius + across * 1.2),
            THEME.ink,
        );
        for step in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0] {
            canvas.rect(
                centered(
                    middle + axis * step * radius / 7.0,
                    axis * 1.5 + across * 10.0,
                ),
                THEME.ink,
            );
        }
        for side in [-1.0, 1.0] {
            canvas.rect(
                centered(
                    middle + axis * side * radius * 0.8,
                    axis * radius * 0.42 + across * 5.0,
                ),
                THEME.ink,
            );
        }
    }
    canvas.disc(middle, 2.5, BAD);
}
