//! The room from above, with the exits at the top.

use crate::rules::dimensions::{DOOR_HALF_WIDTH, PILLARS, ROOM_HALF_SIZE, TERRACE_HEIGHT, TILE};
use crate::rules::terrain::{Feature, FloorPlan, Ground};
use crate::rules::{DoomDungeon, RoomPhase};
use crate::view::art;
use crate::view::content::{LootView, PAD_COLOR, RewardView, TrapView};
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use shared::draw::{Canvas, Rect, SpriteParams, WHITE, centered, inset, mix};
use shared::sim::math::{IVec2, Vec2, Vec3Swizzles, vec2};
use shared::ui::hud;

const LOOT_DOT: Vec2 = Vec2::splat(5.0);

pub fn draw(game: &DoomDungeon, yaw: f32, area: Rect, canvas: &mut Canvas) {
    let half = ROOM_HALF_SIZE as f32;
    let scale = (area.w - 12.0) / (2.0 * half);
    let to_map =
        |point: Vec2| area.center() + point.clamp(Vec2::splat(-half), Vec2::splat(half)) * scale;
    hud::plate(canvas, area, &THEME);
    let terrain = &game.dungeon.terrain;
    match terrain.floor_plan() {
        Some(floor_plan) => draw_plan(floor_plan, area.center(), scale, canvas),
        None => {
            canvas.round_rect(inset(area, 5.0), 9.0, THEME.button.with_alpha(0.55));
            for (x, z) in PILLARS.into_iter().take(4) {
                let center = to_map(vec2(x as f32, z as f32) + 1.0);
                canvas.rect(
                    centered(center, Vec2::splat(2.0 * scale)),
                    WHITE.with_alpha(0.4),
                );
            }
        }
    }
    for trap in terrain.fixtures.traps.iter().filter(|it| it.risen > 0.0) {
        let dot = centered(to_map(trap.at.xz()), Vec2::splat(1.3 * scale));
        canvas.rect(dot, TrapView::of(trap.kind).color.with_alpha(0.8));
    }
    for pad in terrain.fixtures.pads.iter().filter(|it| it.is_out) {
        canvas.ring(to_map(pad.at.xz()), scale, 1.2, 1.0, PAD_COLOR);
    }
    let risen = (1.0 - terrain.depth / 3.0).max(0.0);
    for piece in &terrain.layout.pieces {
        let opacity = if piece.kind.is_low() { 0.15 } else { 0.3 } * risen;
        let footprint = centered(to_map(piece.center()), piece.size.as_vec2() * scale);
        canvas.rect(footprint, WHITE.with_alpha(opacity));
    }
    for (index, &x) in game.dungeon.plan.exits().iter().enumerate() {
        let exit = to_map(vec2(x, -half));
        if game.dungeon.phase == RoomPhase::Cleared {
            let color = (game.dungeon.exits).map_or(GOOD, |it| RewardView::of(it[index]).color);
            canvas.sprite(&art::POINTER, SpriteParams::at(exit).scale(0.8).tint(color));
        } else {
            let door = centered(exit, vec2(2.0 * DOOR_HALF_WIDTH * scale, 3.0));
            canvas.rect(door, THEME.faint);
        }
    }
    for pickup in &game.pickups.list {
        if let Some(color) = LootView::of(pickup.loot).glow {
            canvas.rect(centered(to_map(pickup.body.position.xz()), LOOT_DOT), color);
        }
    }
    for pad in game.shop.pads.iter().filter(|pad| pad.product.is_some()) {
        canvas.rect(centered(to_map(pad.position.xz()), LOOT_DOT), GOLD);
    }
    for enemy in game.horde.alive() {
        let center = to_map(enemy.body.position.xz());
        let radius = if enemy.is_boss() { 6.0 } else { 3.2 };
        canvas.disc(center, radius, WHITE);
        canvas.disc(center, radius - 1.0, BAD);
    }
    let player = to_map(game.player.body.position.xz());
    canvas.sprite(
        &art::POINTER,
        SpriteParams::at(player).scale(0.7).rotate(yaw),
    );
}

/// Higher ground is lighter. Like tiles in a row are drawn as one.
fn draw_plan(floor_plan: FloorPlan, middle: Vec2, scale: f32, canvas: &mut Canvas) {
    let height = |tile| {
        let is_solid = floor_plan.ground(tile) == Ground::Wall
            || floor_plan.feature(tile) == Some(Feature::Pillar);
        (!is_solid).then(|| floor_plan.height(FloorPlan::center(tile)))
    };
    let side = TILE as f32 * scale;
    for first in FloorPlan::tiles() {
        let Some(level) = height(first).filter(|_| height(first - IVec2::X) != height(first))
        else {
            continue;
        };
        let count = (1..).find(|&x| height(first + IVec2::X * x) != Some(level));
        let corner = middle + FloorPlan::center(first) * scale - side / 2.0;
        let row = Rect::new(corner.x, corner.y, count.unwrap_or(1) as f32 * side, side);
        canvas.rect(
            row,
            mix(THEME.button, WHITE, 0.04 + 0.15 * level / TERRACE_HEIGHT),
        );
    }
}
