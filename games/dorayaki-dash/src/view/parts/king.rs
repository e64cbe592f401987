//! The fight with the Mouse King: how he acts, what warns of him, and his arena.

use super::tiles::CIRCUIT;
use super::tiles::swap_warning;
use crate::rules::{Cheese, Event, King, KingEvent, KingState, Machinery};
use crate::view::draw_context::DrawContext;
use crate::view::models::king::{self, Mood, Pose};
use crate::view::models::{mouse, particles, parts};
use crate::view::specs::{EJECT_TICKS, RideView, Riding};
use crate::view::theme::GOLD;
use crate::view::units::in_tiles;
use dorayaki_level::{KingKind, TILE, cell_at};
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{cos, lerp, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const DANGER: Color = Color::from_hex(0xff2a3c);
const SHIELD_RADIUS: f32 = 1.55;
/// Once he is beaten, he is out of sight after this long.
const GONE_TICKS: f32 = 140.0;
/// No wedge flies for longer.
const MAX_FLIGHT_TICKS: u32 = 240;

pub fn draw_king(cx: &DrawContext, scene: &mut Scene, king: &King, machinery: &Machinery) {
    if !cx.is_here(king.arena.min) {
        return;
    }
    draw_fences(cx, scene, king);
    for cheese in &king.cheese {
        draw_cheese(cx, scene, king, cheese);
    }
    let position = cx.position(&king.body);
    if !cx.sees(position, 12.0) {
        return;
    }
    let at = Transform::from_position(position);
    let ticks = ticks_in_state(cx, king);
    if king.state == KingState::Beaten && ticks > EJECT_TICKS {
        return draw_exit(cx, scene, king, position, ticks);
    }
    draw_rider(cx, scene, king, at, ticks);
    let top = at.translate(0.0, king.spec.hitbox.y / TILE, 0.0);
    let is_open = king.is_fighting() && king.state != KingState::Reeling;
    let can_be_stomped = match king.kind {
        KingKind::Balloon => cx.game.hero.is_flying(),
        KingKind::Car => cx.game.hero.is_invincible(),
        KingKind::Saucer => {
            draw_shield(cx, scene, king, machinery, at.translate(0.0, 0.95, 0.0));
            false
        }
    };
    if is_open && can_be_stomped {
        let arrow = top.translate(0.0, 0.65 + 0.15 * cx.sway(8.0), 0.6).roll(PI);
        for y in [0.0, -0.4] {
            let arrow = arrow.translate(0.0, y, 0.0).scale(0.8);
            scene.add(&parts::CHEVRON, arrow, DrawStyle::BACKDROP.tint(GOLD));
        }
    }
}

/// His exit goes on through a cutscene, in which the rules' clock for him stands still.
fn ticks_in_state(cx: &DrawContext, king: &King) -> f32 {
    match king.state {
        KingState::Beaten => cx.since(Event::King(KingEvent::Beaten)),
        _ => king.ticks as f32 + cx.alpha,
    }
}

fn draw_rider(cx: &DrawContext, scene: &mut Scene, king: &King, mut at: Transform, ticks: f32) {
    let is_car = king.kind == KingKind::Car;
    let to_hero = (cx.game.hero.body.position.x - king.body.position.x).signum();
    let heading = if is_car { king.heading } else { to_hero };
    let arm = usize::from(heading < 0.0);
    let mut pose = Pose::at_ease(cx.idle_time());
    let mut spin = if is_car {
        heading * king.body.position.x / 5.0
    } else {
        cx.idle_time() * 6.0
    };
    let mut flash = 0.0;
    match king.state {
        KingState::Pausing if cx.since(Event::King(KingEvent::Crashed)) < 50.0 => {
            pose = Pose::dizzy(cx.idle_time());
            at = at.roll(heading * -0.25 * progress(ticks, 14.0, 0.0));
        }
        KingState::Pausing if cx.since(Event::King(KingEvent::Woke)) < 60.0 => {
            // He laughs.
            pose.arms = [2.3; 2];
            pose.crown_lift = Some(0.12 * cx.sway(18.0).abs());
        }
        KingState::Waiting | KingState::Pausing => {
            let thrown = progress(cx.since(Event::King(KingEvent::Threw)), 20.0, 0.0);
            at = at.roll(-heading * 0.25 * thrown);
        }
        KingState::WindingUp => {
            let wound = progress(ticks, 0.0, king.spec.wind_up_ticks as f32);
            pose.mood = Mood::Fierce;
            pose.arms[arm] = 2.5;
            spin -= 30.0 * wound * wound;
            at = at.translate(0.04 * cx.sway(60.0), 0.2 * wound * f32::from(is_car), 0.0);
            at = at.roll(heading * 0.25 * ease::out(wound));
            if is_car {
                draw_charge_path(scene, king, wound);
            } else {
                let hand = at.translate(-heading * 1.05, 1.45, 0.7);
                draw_wedge(cx, scene, hand.scale(ease::pop(wound * 2.0)));
            }
        }
        KingState::Charging => {
            pose.mood = Mood::Fierce;
            pose.cape = 1.4;
            at = at.translate(0.0, 0.04 * cx.sway(45.0).abs(), 0.0);
        }
        KingState::Reeling | KingState::Beaten => {
            let hurt = progress(ticks, 30.0, 0.0);
            let squash = 0.35 * hurt * cos(ticks * 0.5);
            pose = Pose::dizzy(cx.idle_time());
            pose.crown_lift = Some(0.8 * sin(hurt * PI));
            flash = hurt * hurt;
            at = at
                .roll(0.16 * cx.sway(13.0))
                .stretch(1.0 + squash, 1.0 - squash, 1.0);
        }
    }
    for star in 0..if pose.mood == Mood::Dizzy { 4 } else { 0 } {
        let turn = cx.idle_time() * 6.0 + star as f32 * FRAC_PI_2;
        let orbit = at.translate(0.85 * cos(turn), 1.95, 0.85 * sin(turn));
        scene.add(
            &particles::STAR,
            orbit.scale(0.19),
            DrawStyle::BACKDROP.tint(GOLD),
        );
    }
    let riding = Riding {
        pose: Some(pose),
        heading,
        hits_left: King::HITS_TO_WIN - king.hits,
        spin,
    };
    RideView::of(king.kind).draw(scene, at, &riding, mouse::STYLE.flash(flash));
}

/// Arrows along the floor, the way that the car is about to charge.
fn draw_charge_path(scene: &mut Scene, king: &King, wound: f32) {
    for step in 0..(wound * 9.0) as u32 {
        let ahead = king.heading * (2.0 + 0.9 * step as f32);
        if !king
            .arena
            .contains(king.body.position + vec2(ahead * TILE, 1.0))
        {
            break;
        }
        let arrow = Transform::from_position(in_tiles(king.body.position))
            .translate(ahead, 0.5, -0.3)
            .roll(-king.heading * FRAC_PI_2);
        scene.add(
            &parts::DANGER_CHEVRON,
            arrow.scale(0.7),
            DrawStyle::BACKDROP,
        );
    }
}

/// Like a gate it is solid or only an outline, and blinks before it comes back.
fn draw_shield(
    cx: &DrawContext,
    scene: &mut Scene,
    king: &King,
    machinery: &Machinery,
    at: Transform,
) {
    if king.state == KingState::Beaten {
        return;
    }
    let sphere = at.yaw(0.17).pitch(-0.25).scale(SHIELD_RADIUS);
    let turning = sphere.roll(cx.idle_time() * 0.8);
    let glass = DrawStyle::TRANSPARENT.tint(CIRCUIT);
    let bubble = sphere.translate(0.0, 0.0, 0.9);
    if machinery.gates.is_switched() {
        scene.add(&parts::DASHED_RING, turning, glass.fade(0.7));
        scene.add(
            &particles::BUBBLE,
            bubble,
            glass.fade(0.6 * swap_warning(cx, machinery)),
        );
        for side in [-1.0, 1.0] {
            let arrow = at.translate(side * (1.75 + 0.12 * cx.sway(8.0)), 0.0, 0.6);
            let arrow = arrow.roll(side * FRAC_PI_2).scale(0.8);
            scene.add(&parts::CHEVRON, arrow, DrawStyle::BACKDROP.tint(GOLD));
        }
        return;
    }
    scene.add(&particles::BUBBLE, bubble, glass);
    scene.add(&particles::RING, sphere, DrawStyle::BACKDROP.tint(CIRCUIT));
    for node in 0..6 {
        let node = turning
            .roll(TAU * node as f32 / 6.0)
            .translate(0.0, 1.0, 0.1);
        scene.add(&parts::GATE, node.scale(0.26), DrawStyle::BACKDROP);
    }
}

/// His ride drops, he is thrown into the distance, and his crown is left on the floor.
fn draw_exit(cx: &DrawContext, scene: &mut Scene, king: &King, position: Vec3, ticks: f32) {
    let ride = RideView::of(king.kind);
    let t = progress(ticks, EJECT_TICKS, GONE_TICKS);
    let floor = king.arena.min.y / TILE;
    let fallen = progress(t, 0.0, 0.45);
    let landed = position.with_y(lerp(position.y, floor, fallen * fallen));
    let wreck = Riding {
        pose: None,
        heading: king.heading,
        hits_left: 0,
        spin: t * 20.0,
    };
    let at = Transform::from_position(landed);
    let shrinking = at.roll(0.4 * fallen).scale(progress(t, 0.6, 0.45));
    ride.draw(scene, shrinking, &wreck, mouse::STYLE);
    let bounce = 3.0 * (1.0 - t) * (1.0 - t) * sin(t * 3.0 * PI + 0.5).abs();
    let crown = at
        .translate(0.0, bounce + 0.12, -0.7)
        .roll(0.35 + TAU * ease::out(t));
    scene.add(&king::CROWN, crown.scale(1.3), DrawStyle::FIGURE);

    let loops = ride.exit_loops * sin(t * PI);
    let flight = Transform::from_position(position).translate(
        king.heading * 6.0 * t + loops * sin(t * 16.0),
        1.0 + (floor + 7.5 - position.y) * ease::out(t) + loops * cos(t * 16.0),
        1.5,
    );
    let pose = Pose {
        crown_lift: None,
        ..Pose::dizzy(cx.time * 3.0)
    };
    let tumbling = flight.roll(t * 22.0).scale(1.3 * (1.0 - t * t));
    king::draw(
        scene,
        tumbling.translate(0.0, -0.7, 0.0),
        pose,
        mouse::STYLE,
    );
    let glint = sin(PI * progress(ticks, GONE_TICKS - 4.0, GONE_TICKS + 24.0));
    scene.add(
        &particles::TWINKLE,
        flight.roll(glint).scale(0.8 * glint),
        DrawStyle::BACKDROP,
    );
}

fn draw_wedge(cx: &DrawContext, scene: &mut Scene, at: Transform) {
    let spikes = at.translate(-0.05, -0.07, -0.3).roll(cx.idle_time() * -3.0);
    scene.add(&king::SPIKES, spikes.scale(1.15), DrawStyle::BACKDROP);
    scene.add(&king::CHEESE, at.roll(cx.idle_time() * 7.0), mouse::STYLE);
}

/// With a mark where one that falls will land.
fn draw_cheese(cx: &DrawContext, scene: &mut Scene, king: &King, cheese: &Cheese) {
    let middle = cx.position(&cheese.body) + Vec3::Y * Cheese::HITBOX.y / TILE / 2.0;
    draw_wedge(cx, scene, Transform::from_position(middle));
    let grid = &cx.game.world.blocks.grid;
    let mut future = *cheese;
    let flight = (0..MAX_FLIGHT_TICKS).find(|_| !future.fly(grid, king.arena));
    let end = future.body.position;
    let is_landing = future.body.velocity.y < 0.0 && end.y < cheese.body.position.y;
    if let Some(ticks) = flight.filter(|_| cheese.gravity > 0.0 && is_landing) {
        let floor = (cell_at(end).y + 1) as f32;
        let mark = Transform::at(end.x / TILE, floor + 0.05, 0.0).pitch(-FRAC_PI_2);
        let arrow = Transform::at(end.x / TILE, floor + 0.3, -0.3)
            .roll(PI)
            .scale(0.6);
        scene.add(&parts::DANGER_CHEVRON, arrow, DrawStyle::BACKDROP);
        let mark = mark.stretch(0.65, 1.0, 1.5);
        let near = progress(ticks as f32, 80.0, 0.0);
        scene.add(&particles::RING, mark, DrawStyle::BACKDROP);
        scene.add(
            &particles::DISC,
            mark,
            DrawStyle::TRANSPARENT.tint(DANGER).fade(0.45),
        );
        scene.add(
            &particles::DISC,
            mark.scale(near),
            DrawStyle::BACKDROP.tint(DANGER),
        );
    }
}

/// They rise out of the floor as the fight begins, and sink when it is won.
fn draw_fences(cx: &DrawContext, scene: &mut Scene, king: &King) {
    let risen = match king.state {
        KingState::Waiting => return,
        KingState::Beaten => progress(ticks_in_state(cx, king), 30.0, 0.0),
        _ => progress(cx.since(Event::King(KingEvent::Woke)), 0.0, 20.0),
    };
    let [min, max] = [king.arena.min, king.arena.max].map(in_tiles);
    for x in [min.x - 0.35, max.x + 0.35] {
        for row in 0..((max.y - min.y) * risen) as u32 {
            let position = Vec3::new(x, min.y + row as f32 + 0.5, 0.0);
            if cx.sees(position, 0.5) {
                scene.add(
                    &parts::FENCE,
                    Transform::from_position(position).yaw(-0.25),
                    DrawStyle::BACKDROP,
                );
            }
        }
    }
}
