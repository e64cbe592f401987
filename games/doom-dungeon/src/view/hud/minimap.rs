//! The room from above, with the exit at the top.

use super::square;
use crate::rules::dimensions::{DOOR_HALF_WIDTH, PILLARS, ROOM_HALF_SIZE};
use crate::rules::{DoomDungeon, Loot, RoomPhase};
use crate::view::world::tint_of;
use crate::view::{BAD, GOLD, GOOD, THEME, art};
use shared::draw::{Canvas, Rect, SpriteParams, WHITE, centered, inset};
use shared::sim::math::{Vec2, Vec3Swizzles, vec2};
use shared::ui::hud;

pub fn draw(game: &DoomDungeon, yaw: f32, area: Rect, canvas: &mut Canvas) {
    hud::plate(canvas, area, &THEME);
    let half = ROOM_HALF_SIZE as f32;
    let scale = (area.w - 12.0) / (2 * ROOM_HALF_SIZE) as f32;
    let locate = |at: Vec2| area.center() + at.clamp(Vec2::splat(-half), Vec2::splat(half)) * scale;
    canvas.round_rect(inset(area, 5.0), 9.0, THEME.button.with_alpha(0.55));
    for (x, z) in PILLARS.into_iter().take(4) {
        canvas.rect(
            square(locate(vec2(x as f32, z as f32) + 1.0), 2.0 * scale),
            WHITE.with_alpha(0.7),
        );
    }
    for piece in &game.dungeon.terrain.layout.pieces {
        let alpha = if piece.kind.is_low() { 0.25 } else { 0.55 }
            * (1.0 - game.dungeon.terrain.depth / 3.0).max(0.0);
        canvas.rect(
            centered(locate(piece.center()), piece.size.as_vec2() * scale),
            WHITE.with_alpha(alpha),
        );
    }
    let door = locate(vec2(0.0, -half));
    let is_open = game.dungeon.phase == RoomPhase::Cleared;
    if is_open {
        canvas.sprite(&art::POINTER, SpriteParams::at(door).scale(0.8).tint(GOOD));
    } else {
        canvas.rect(
            centered(door, vec2(2.0 * DOOR_HALF_WIDTH * scale, 3.0)),
            THEME.faint,
        );
    }
    let loot = game
        .pickups
        .list
        .iter()
        .filter(|pickup| !matches!(pickup.loot, Loot::Coins(_)))
        .map(|pickup| (pickup.body.position, tint_of(pickup.loot)));
    for (at, color) in loot.chain(
        game.shop
            .pads
            .iter()
            .filter(|pad| pad.product.is_some())
            .map(|pad| (pad.position, GOLD)),
    ) {
        canvas.rect(square(locate(at.xz()), 5.0), color);
    }
    for enemy in game.horde.list.iter().filter(|enemy| enemy.is_alive()) {
        let at = locate(enemy.body.position.xz());
        let radius = if enemy.is_boss() { 6.0 } else { 3.2 };
        canvas.disc(at, radius + 1.0, THEME.ink);
        canvas.disc(at, radius, BAD);
    }
    canvas.sprite(
        &art::POINTER,
        SpriteParams::at(locate(game.player.body.position.xz()))
            .scale(0.7)
            .rotate(yaw),
    );
}
