//! What the King does: pause, wind up, attack, and pause again.

use super::cheese::Cheese;
use super::state::{King, KingState, MARGIN};
use crate::rules::events::{Event, KingEvent};
use dorayaki_level::{Grid, KingKind, TILE};
use shared::sim::math::{Vec2, cos, sin, vec2};
use shared::sim::seconds;

/// The fight begins once the hero is this far inside.
const THRESHOLD: f32 = 2.0 * TILE;
const REEL_TICKS: u32 = seconds(1.2);
const REEL_SPEED: f32 = 2.5;
/// In radians a tick.
const BOB_RATE: f32 = 0.035;
/// Between the places where two wedges land, and between two of a saucer's in radians.
const SPREAD: f32 = 3.5 * TILE;
const SPREAD_ANGLE: f32 = 0.5;
const SHOT_SPEED: f32 = 1.5;

impl King {
    /// `hero` is where the hero's feet are.
    pub fn update(&mut self, hero: Vec2, grid: &Grid, events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        let towards_hero = (hero.x - self.body.position.x).signum();
        let speed = self.pick(self.spec.speed);
        match self.state {
            KingState::Waiting => {
                let is_inside = |dx| self.arena.contains(hero + vec2(dx, 1.0));
                if is_inside(-THRESHOLD) && is_inside(THRESHOLD) {
                    self.begin(KingState::Pausing, KingEvent::Woke, events);
                }
            }
            KingState::Pausing => {
                if self.kind != KingKind::Car && self.advance(speed, MARGIN) {
                    self.heading = -self.heading;
                }
                if self.ticks >= self.pick(self.spec.pause_ticks) {
                    if self.kind == KingKind::Car {
                        self.heading = towards_hero;
                    }
                    self.begin(KingState::WindingUp, KingEvent::WoundUp, events);
                }
            }
            KingState::WindingUp if self.ticks < self.spec.wind_up_ticks => {}
            KingState::WindingUp if self.kind == KingKind::Car => {
                self.begin(KingState::Charging, KingEvent::Charged, events);
            }
            KingState::WindingUp => {
                self.throw(hero);
                self.begin(KingState::Pausing, KingEvent::Threw, events);
            }
            KingState::Charging => {
                if self.advance(speed, self.spec.hitbox.x / 2.0) {
                    self.throw(hero);
                    self.begin(KingState::Pausing, KingEvent::Crashed, events);
                }
            }
            KingState::Reeling => {
                self.advance(REEL_SPEED, MARGIN);
                if self.ticks >= REEL_TICKS {
                    self.enter(KingState::Pausing);
                }
            }
            KingState::Beaten => return,
        }
        self.bob();
        let arena = self.arena;
        self.cheese.retain_mut(|cheese| {
            let is_flying = cheese.fly(grid, arena);
            if !is_flying {
                events.push(Event::Splatted {
                    at: cheese.body.previous,
                });
            }
            is_flying
        });
    }

    pub(super) fn begin(&mut self, state: KingState, event: KingEvent, events: &mut Vec<Event>) {
        self.enter(state);
        events.push(Event::King(event));
    }

    /// Returns whether he has come within `margin` of the side that he is heading for.
    fn advance(&mut self, speed: f32, margin: f32) -> bool {
        let side = if self.heading < 0.0 {
            self.arena.min.x
        } else {
            self.arena.max.x
        };
        let room = ((side - self.body.position.x) * self.heading - margin).max(0.0);
        self.body.position.x += self.heading * speed.min(room);
        room <= speed
    }

    fn bob(&mut self) {
        self.bob_ticks += 1;
        let swing = self.pick(self.spec.bob) * sin(self.bob_ticks as f32 * BOB_RATE);
        let wanted = self.arena.min.y + self.spec.altitude + swing;
        self.body.position.y += (wanted - self.body.position.y).clamp(-1.5, 1.5);
    }

    /// The first wedge is aimed at the hero, and the others to either side.
    fn throw(&mut self, hero: Vec2) {
        let hand = self.body.position + vec2(0.0, 0.8 * TILE);
        for side in [0.0, 1.0, -1.0]
            .into_iter()
            .take(self.pick(self.spec.wedges) as usize)
        {
            let side = side * (self.body.position.x - hero.x).signum();
            let target = hero + vec2(side * SPREAD, 0.5 * TILE);
            self.cheese.push(match self.kind {
                KingKind::Balloon => Cheese::lobbed(hand, target),
                KingKind::Car => Cheese::dropped(vec2(target.x, self.arena.max.y - TILE)),
                KingKind::Saucer => {
                    let aim = (hero + vec2(0.0, 0.5 * TILE) - hand).normalize_or(Vec2::NEG_Y);
                    let turn = vec2(cos(side * SPREAD_ANGLE), sin(side * SPREAD_ANGLE));
                    Cheese::straight(hand, aim.rotate(turn) * SHOT_SPEED)
                }
            });
        }
    }
}
