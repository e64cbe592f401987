//! The room from above, with the exit at the top.

use crate::rules::dimensions::{DOOR_HALF_WIDTH, PILLARS, ROOM_HALF_SIZE};
use crate::rules::{DoomDungeon, RoomPhase};
use crate::view::art;
use crate::view::content::LootView;
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use shared::draw::{Canvas, Rect, SpriteParams, WHITE, centered, inset};
use shared::sim::math::{Vec2, Vec3Swizzles, vec2};
use shared::ui::hud;

const LOOT_DOT: Vec2 = Vec2::splat(5.0);

pub fn draw(game: &DoomDungeon, yaw: f32, area: Rect, canvas: &mut Canvas) {
    let half = ROOM_HALF_SIZE as f32;
    let scale = (area.w - 12.0) / (2.0 * half);
    let to_map =
        |point: Vec2| area.center() + point.clamp(Vec2::splat(-half), Vec2::splat(half)) * scale;
    hud::plate(canvas, area, &THEME);
    canvas.round_rect(inset(area, 5.0), 9.0, THEME.button.with_alpha(0.55));
    for (x, z) in PILLARS.into_iter().take(4) {
        let center = to_map(vec2(x as f32, z as f32) + 1.0);
        canvas.rect(
            centered(center, Vec2::splat(2.0 * scale)),
            WHITE.with_alpha(0.4),
        );
    }
    let terrain = &game.dungeon.terrain;
    let risen = (1.0 - terrain.depth / 3.0).max(0.0);
    for piece in &terrain.layout.pieces {
        let opacity = if piece.kind.is_low() { 0.15 } else { 0.3 } * risen;
        let footprint = centered(to_map(piece.center()), piece.size.as_vec2() * scale);
        canvas.rect(footprint, WHITE.with_alpha(opacity));
    }
    let exit = to_map(vec2(0.0, -half));
    if game.dungeon.phase == RoomPhase::Cleared {
        canvas.sprite(&art::POINTER, SpriteParams::at(exit).scale(0.8).tint(GOOD));
    } else {
        let door = centered(exit, vec2(2.0 * DOOR_HALF_WIDTH * scale, 3.0));
        canvas.rect(door, THEME.faint);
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
