//! What the hero and the King do to each other. Each fight is won with one gadget.

use super::cheese::Cheese;
use super::state::{King, KingState};
use crate::rules::body::Body;
use crate::rules::events::{Event, KingEvent};
use crate::rules::hero::Hero;
use crate::rules::specs::Size;
use dorayaki_level::KingKind;
use shared::sim::math::Vec2;

/// He comes from above if his feet are over this share of the King's height.
const STOMP_HEIGHT: f32 = 0.5;
/// The speed at which the car shoves the big hero away.
const SHOVE_SPEED: f32 = 6.0;

impl King {
    fn is_tangible(&self) -> bool {
        self.is_fighting() && self.state != KingState::Reeling
    }

    /// Returns whether he or his cheese would hurt the hero.
    pub fn touch(&mut self, hero: &mut Hero, events: &mut Vec<Event>) -> bool {
        let body = hero.body;
        let hitbox = hero.hitbox();
        let at = body.position;
        let is_pelted = |it: &Cheese| body.collides(hitbox, &it.body, Cheese::HITBOX);
        let mut is_hurt = self.cheese.iter().any(is_pelted);
        if self.is_tangible() && body.collides(hitbox, &self.body, self.spec.hitbox) {
            let stomp_line = self.body.previous.y + self.spec.hitbox.y * STOMP_HEIGHT;
            if body.previous.y.max(at.y) < stomp_line {
                is_hurt = true;
                if hero.is_invincible() && hero.recoil.x.abs() < SHOVE_SPEED / 2.0 {
                    hero.recoil.x = (at.x - self.body.position.x).signum() * SHOVE_SPEED;
                    events.push(Event::Deflected { at });
                }
            } else if body.velocity.y <= 0.0 {
                self.be_stomped(hero, events);
            }
        }
        is_hurt && !hero.is_invincible()
    }

    /// A hit uses up the gadget, so that each has to be earned afresh.
    fn be_stomped(&mut self, hero: &mut Hero, events: &mut Vec<Event>) {
        hero.bounce();
        match self.kind {
            KingKind::Balloon => hero.gadgets.flight_ticks = 0,
            KingKind::Car if hero.size == Size::Big => hero.gadgets.light = None,
            KingKind::Car | KingKind::Saucer => {
                return events.push(Event::Deflected {
                    at: hero.body.position,
                });
            }
        }
        self.take_hit(events);
    }

    /// An air wave bursts cheese, and hits a saucer whose shield is off. Returns whether he has
    /// stopped it.
    pub fn meet_wave(
        &mut self,
        wave: &Body,
        hitbox: Vec2,
        is_switched: bool,
        events: &mut Vec<Event>,
    ) -> bool {
        self.cheese.retain(|cheese| {
            let is_hit = wave.collides(hitbox, &cheese.body, Cheese::HITBOX);
            if is_hit {
                events.push(Event::Splatted {
                    at: cheese.body.position,
                });
            }
            !is_hit
        });
        let is_hit = self.is_tangible() && wave.collides(hitbox, &self.body, self.spec.hitbox);
        if is_hit && self.kind == KingKind::Saucer && is_switched {
            self.take_hit(events);
        } else if is_hit {
            events.push(Event::Deflected { at: wave.position });
        }
        is_hit
    }

    fn take_hit(&mut self, events: &mut Vec<Event>) {
        self.hits += 1;
        self.cheese.clear();
        let middle = (self.arena.min.x + self.arena.max.x) / 2.0;
        self.heading = (middle - self.body.position.x).signum();
        if self.hits == Self::HITS_TO_WIN {
            self.begin(KingState::Beaten, KingEvent::Beaten, events);
        } else {
            self.begin(KingState::Reeling, KingEvent::Hit, events);
        }
    }
}
