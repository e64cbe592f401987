//! What is left of the dead: pieces that fall, ships that sink and hulks that burn.

use super::fittings::draw_fire;
use super::pose::Pose;
use super::style::{EnemyStyle, Remains};
use crate::rules::{Class, Enemy, Event, FIELD_SIZE, PlaneWar, SCROLL_SPEED, StageId};
use crate::view::flight::edge_fade;
use crate::view::{art, stages};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Sprite, WHITE, mix};
use shared::sim::math::{Vec2, progress, sin, vec2};

/// Whatever is burnt is too dark to be taken for a target.
pub const CHARRED: Color = Color::from_hex(0x675c68);
const DEEP_WATER: Color = Color::from_hex(0x16407a);
const FOAM: Color = Color::from_hex(0xdff6ff);
const FALL_TICKS: f32 = 80.0;
const BURN_TICKS: f32 = 200.0;
/// How far below the field the largest hulk can still be seen, on a tall phone.
const MARGIN: f32 = 420.0;
/// An enemy dies within this of where it was a tick before.
const MAX_STEP: f32 = 12.0;

#[derive(Clone, Copy)]
struct Piece {
    sprite: &'static Sprite,
    remains: Remains,
    fires: &'static [Vec2],
    /// Its `ticks` count from the death.
    pose: Pose,
    velocity: Vec2,
    /// Which way it goes and turns as it falls, from -1 to 1.
    outward: f32,
}

#[derive(Default)]
pub struct Wreckage {
    pieces: Vec<Piece>,
    /// The bosses and the ground targets of a tick ago, since an event says too little of the dead.
    previous: Vec<Enemy>,
}

impl Wreckage {
    pub fn tick(&mut self, game: &PlaneWar, events: &[Event]) {
        self.pieces.retain_mut(Piece::tick);
        let has_died = |enemy: &Enemy| {
            events.iter().any(|event| {
                matches!(*event, Event::Destroyed { kind, at, .. }
                    if kind == enemy.kind && at.distance(enemy.body.position) < MAX_STEP)
            })
        };
        for enemy in &self.previous {
            // A wagon stays in its train, whole or wrecked, for as long as the locomotive lasts.
            let decider = match enemy.mount {
                Some(_) if enemy.kind.class() == Class::Ground => {
                    self.previous.iter().find(|hull| enemy.is_part_of(hull))
                }
                _ => Some(enemy),
            };
            if decider.is_some_and(has_died) {
                break_up(enemy, stages::current(game), &mut self.pieces);
            }
        }
        self.previous.clear();
        for enemy in &game.world.enemies {
            if enemy.kind.class() != Class::Plane {
                self.previous.push(enemy.clone());
            }
        }
    }

    /// Draws the pieces that are in the air, or else those on the ground.
    pub fn draw(&self, in_air: bool, frame: &Frame, canvas: &mut Canvas) {
        for piece in &self.pieces {
            if matches!(piece.remains, Remains::Falls { .. }) == in_air {
                canvas.faded(edge_fade(piece.pose.position, frame), |canvas| {
                    piece.draw(frame, canvas)
                });
            }
        }
    }
}

fn break_up(enemy: &Enemy, stage: StageId, pieces: &mut Vec<Piece>) {
    let style = EnemyStyle::of(enemy.kind, stage);
    let pose = Pose {
        ticks: 0.0,
        ..Pose::of(enemy, style, 1.0)
    };
    let body = Piece {
        sprite: style.sprite,
        remains: style.death.remains,
        fires: style.damage_spots,
        pose,
        velocity: enemy.body.velocity,
        outward: if style.wing.is_some() {
            0.15
        } else {
            pose.side
        },
    };
    if let Some(sprite) = style.wing {
        for pose in pose.twins(true) {
            pieces.push(Piece {
                sprite,
                pose,
                outward: pose.side * 0.7,
                fires: &[],
                ..body
            });
        }
    }
    pieces.push(body);
    for &(kind, offset) in style.built_in_parts(enemy) {
        let sprite = EnemyStyle::of(kind, stage).sprite;
        for pose in pose.twins(offset.x != 0.0) {
            pieces.push(Piece {
                sprite,
                pose: pose.moved(offset),
                outward: pose.side,
                fires: &[],
                ..body
            });
        }
    }
}

impl Piece {
    /// Returns whether anything is left to see.
    fn tick(&mut self) -> bool {
        self.pose.ticks += 1.0;
        let ticks = self.pose.ticks;
        let ground = vec2(0.0, SCROLL_SPEED);
        let (drift, spin, lifetime) = match self.remains {
            Remains::None => return false,
            Remains::Falls { after } if ticks < after => (vec2(0.0, 0.3), 0.0, f32::INFINITY),
            Remains::Falls { after } => (vec2(self.outward * 2.0, 2.2), 0.035, after + FALL_TICKS),
            Remains::Sinks { ticks: duration } => (
                ground,
                0.25 / duration * f32::from(ticks < duration),
                f32::INFINITY,
            ),
            // A wagon slews off its rails as it skids to a stop.
            Remains::Burns => (ground, 0.008 * self.velocity.x, f32::INFINITY),
        };
        self.velocity = self.velocity.lerp(drift, 0.07);
        self.pose.position += self.velocity;
        self.pose.heading = Vec2::from_angle(spin * self.outward).rotate(self.pose.heading);
        ticks < lifetime && self.pose.position.y < FIELD_SIZE.y + MARGIN
    }

    fn draw(&self, frame: &Frame, canvas: &mut Canvas) {
        let motion = f32::from(!frame.reduced_motion);
        let mut pose = self.pose;
        pose.position += self.velocity * (frame.alpha - 1.0);
        let Pose {
            position, ticks, ..
        } = pose;
        let size = self.sprite.size();
        // The mark is about 40 units across on its sheet.
        let mark = pose.params().stretch(size.x / 30.0, size.y / 34.0);
        let (tint, scale, opacity, fire) = match self.remains {
            Remains::None => return,
            Remains::Falls { after } => {
                pose.position.x += 2.5 * sin(ticks * 1.7) * motion * f32::from(ticks < after);
                let t = progress(ticks, after, after + FALL_TICKS);
                let tint = mix(WHITE, CHARRED, progress(ticks, 0.0, after + 50.0));
                (tint, 1.0 - 0.65 * t, progress(t, 1.0, 0.65), 1.0 - t)
            }
            Remains::Sinks { ticks: duration } => {
                let t = progress(ticks, 0.0, duration);
                canvas.sprite(&art::BLAST_MARK, mark.fade(0.3 * t));
                for delay in [0.0, 0.3] {
                    let t = progress(t, delay, 0.7 + delay);
                    let foam = FOAM.with_alpha(2.0 * t * (1.0 - t));
                    if foam.a > 0.0 {
                        canvas.ring(position, size.x * (0.4 + 0.6 * t), 3.0, 1.0, foam);
                    }
                }
                let burnt = mix(WHITE, CHARRED, progress(t, -0.1, 0.25));
                let tint = mix(burnt, DEEP_WATER, progress(t, 0.3, 0.7));
                (
                    tint,
                    1.0 - 0.25 * t * t,
                    progress(t, 1.0, 0.5),
                    progress(t, 0.6, 0.4),
                )
            }
            Remains::Burns => {
                canvas.sprite(&art::BLAST_MARK, mark);
                (
                    CHARRED,
                    0.92,
                    1.0,
                    0.7 * progress(ticks, BURN_TICKS, BURN_TICKS / 2.0),
                )
            }
        };
        let params = pose.params().stretch(scale, scale);
        canvas.sprite(self.sprite, params.tint(tint).fade(opacity));
        if self.remains == Remains::Burns {
            canvas.sprite(&art::STUMP, params);
        }
        for &spot in self.fires.iter().filter(|_| fire > 0.0) {
            draw_fire(pose.moved(spot * scale), fire, motion, canvas);
        }
    }
}

#[cfg(test)]
mod tests;
