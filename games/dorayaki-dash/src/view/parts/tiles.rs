//! Glass blocks, springs, biscuits, switches and gates. `at` is the middle of the cell.

use crate::rules::{Event, Item, KingState, Machinery};
use crate::view::draw_context::DrawContext;
use crate::view::models::{particles, parts};
use crate::view::specs::ItemView;
use crate::view::theme::THEME;
use crate::view::units::in_tiles;
use dorayaki_level::{KingKind, Tile, cell_center};
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{IVec2, cos, progress, sin};
use shared::sim::seconds;
use shared::ui::ease;
use std::f32::consts::TAU;

pub const CIRCUIT: Color = Color::from_hex(parts::CIRCUIT);
/// Nothing collides with a glass block, so where it has room it is larger than its cell.
const LARGE_GLASS: f32 = 1.18;
const FITTED_GLASS: f32 = 0.95;
/// How long a thing takes to pop into its place.
const POP_TICKS: f32 = 12.0;
/// Gates blink for this long before they swap back.
const WARNING_TICKS: u32 = seconds(1.25);
const BLINK_TICKS: u32 = 20;
const DIAL_SECTORS: u32 = 16;

pub fn draw_part_tile(cx: &DrawContext, scene: &mut Scene, cell: IVec2, tile: Tile, at: Transform) {
    let Some(machinery) = &cx.game.world.machinery else {
        return;
    };
    match (tile, Item::in_block(tile)) {
        (_, Some(item)) => draw_glass(cx, scene, machinery, cell, item, at),
        (Tile::Spring, _) => draw_spring(cx, scene, cell, at),
        (Tile::Biscuit, _) => draw_biscuit(cx, scene, machinery, cell, at),
        (Tile::Switch, _) => draw_switch(cx, scene, machinery, cell, at),
        _ => draw_gate(cx, scene, machinery, tile == Tile::Gate, at),
    }
}

fn draw_glass(
    cx: &DrawContext,
    scene: &mut Scene,
    machinery: &Machinery,
    cell: IVec2,
    item: Item,
    at: Transform,
) {
    let view = ItemView::of(item);
    let ticks_left = machinery.recharging.ticks_left(cell).unwrap_or(0) as f32;
    let full = progress(ticks_left, machinery.tuning.recharge_ticks as f32, 0.0);
    let grid = &cx.game.level.grid;
    let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    let has_room = sides
        .into_iter()
        .all(|side| grid.get(cell + side) == Tile::Air);
    let at = at.scale(if has_room { LARGE_GLASS } else { FITTED_GLASS });
    let gadget = at
        .translate(0.0, 0.04 * cx.sway(3.0), 0.2)
        .yaw(0.17 + 0.25 * cx.sway(2.0))
        .scale(1.08 * ease::pop(progress(ticks_left, POP_TICKS, 0.0)));
    scene.add(
        view.pickup_mesh,
        gadget,
        DrawStyle::FIGURE.shadowless().flash(0.16),
    );
    scene.add(&parts::GLASS_CASE, at, DrawStyle::BACKDROP.tint(view.color));
    let glass = DrawStyle::TRANSPARENT;
    scene.add(&parts::GLASS_GLINT, at, glass.fade(0.3));
    // The dark back, against which any gadget shows, fills up again like a glass.
    let back = at.translate(-0.05, 0.6 * (full - 1.0) - 0.07, -0.4);
    let back = back.stretch(1.16, 1.2 * full, 1.0);
    scene.add(&parts::PANE, back, glass.tint(THEME.ink).fade(0.82));
    if ticks_left == 0.0 {
        let halo = at.translate(0.0, 0.0, -0.6).scale(1.5);
        scene.add(
            &particles::HALO,
            halo,
            DrawStyle::GLOW.tint(view.color).fade(0.7),
        );
    }
}

fn draw_spring(cx: &DrawContext, scene: &mut Scene, cell: IVec2, at: Transform) {
    let age = cx.since(Event::Sprang(cell)).min(40.0);
    let calm = progress(age, 40.0, 0.0);
    // It is pressed down first, and then swings about its rest.
    let swing = -cos(age * 0.55) * calm * calm;
    let lift = swing * if swing > 0.0 { 1.0 } else { 0.4 } + 0.03 * cx.sway(7.0);
    // It stands forward, or the floor that it is set in would hide it.
    let at = at.translate(0.0, 0.0, 0.3);
    scene.add(
        &parts::SPRING_PAD,
        at.translate(0.0, 0.72 + lift, 0.0),
        DrawStyle::FIGURE,
    );
    let coil = at.translate(0.0, -0.35, 0.1).stretch(1.1, 0.88 + lift, 1.1);
    scene.add(&parts::COIL, coil, DrawStyle::BACKDROP);
    scene.add(&parts::SPRING_BASE, at, DrawStyle::FIGURE);
}

fn draw_biscuit(
    cx: &DrawContext,
    scene: &mut Scene,
    machinery: &Machinery,
    cell: IVec2,
    at: Transform,
) {
    let mut at = at.scale(ease::pop(progress(
        cx.since(Event::Restored(cell)),
        0.0,
        POP_TICKS,
    )));
    if let Some(ticks_left) = machinery.biscuits.cracked.ticks_left(cell) {
        let worn = progress(
            ticks_left as f32,
            machinery.tuning.crumble_ticks as f32,
            0.0,
        );
        let shake = cx.sway(55.0 + (cell.x % 3) as f32) * (0.03 + 0.06 * worn);
        at = at.translate(shake * 0.5, -0.06 * worn, 0.0).roll(shake);
        let spread = 0.6 + 0.45 * worn;
        let cracks = at.roll(cell.x as f32).stretch(spread, spread, 1.0);
        scene.add(&parts::CRACKS, cracks, DrawStyle::BACKDROP);
    }
    scene.add(&parts::BISCUIT, at, DrawStyle::FIGURE);
}

/// The outlines of those that are gone, which grow clearer as they are about to come back.
pub fn draw_missing_biscuits(cx: &DrawContext, scene: &mut Scene) {
    let machinery = cx.game.world.machinery.iter();
    for &(cell, ticks_left) in machinery.flat_map(|it| &it.biscuits.gone.0) {
        let at = Transform::from_position(in_tiles(cell_center(cell)));
        let opacity = 0.55 + 0.45 * progress(ticks_left as f32, 40.0, 0.0);
        scene.add(
            &parts::DOTTED_SQUARE,
            at,
            DrawStyle::TRANSPARENT.fade(opacity),
        );
    }
}

fn draw_switch(
    cx: &DrawContext,
    scene: &mut Scene,
    machinery: &Machinery,
    cell: IVec2,
    at: Transform,
) {
    let ticks_left = machinery.gates.ticks_left;
    let flash = progress(cx.since(Event::Switched(cell)), POP_TICKS, 0.0);
    let at = at.scale(1.0 + 0.15 * flash);
    scene.add(&parts::SWITCH, at, DrawStyle::FIGURE.flash(flash));
    let out = progress(ticks_left as f32, POP_TICKS, 0.0);
    scene.add(
        &parts::PLUNGERS,
        at.stretch(0.78 + 0.22 * out, 1.0, 1.0),
        DrawStyle::FIGURE,
    );
    let face = at.translate(0.0, 0.0, 0.51);
    if ticks_left == 0 {
        let pulse = face.scale(1.0 + 0.06 * cx.sway(5.0));
        scene.add(&parts::BULLSEYE, pulse, DrawStyle::BACKDROP);
        draw_shield_feed(cx, scene, cell);
    }
    for sector in 0..(ticks_left * DIAL_SECTORS).div_ceil(machinery.tuning.switch_ticks) {
        let turn = TAU * (sector as f32 + 0.5) / DIAL_SECTORS as f32;
        scene.add(&parts::DIAL_SECTOR, face.roll(turn), DrawStyle::BACKDROP);
    }
}

/// Sparks that run from the top of a switch to the saucer's shield.
fn draw_shield_feed(cx: &DrawContext, scene: &mut Scene, cell: IVec2) {
    const SPARKS: u32 = 14;
    let Some(king) = cx.game.world.king().filter(|king| {
        king.kind == KingKind::Saucer
            && king.state != KingState::Beaten
            && king.arena.contains(cell_center(cell))
            && cx.game.world.blocks.grid.get(cell + IVec2::Y) != Tile::Switch
    }) else {
        return;
    };
    let from = in_tiles(cell_center(cell));
    let to = cx.position(&king.body) + Vec3::Y;
    for spark in 0..SPARKS {
        let share = (spark as f32 + (cx.idle_time() * 2.0).fract()) / SPARKS as f32;
        let at = Transform::from_position(from.lerp(to, share) - Vec3::Z * 0.7);
        let size = 0.17 + 0.04 * sin(share * 20.0);
        scene.add(
            &particles::TWINKLE,
            at.scale(size),
            DrawStyle::BACKDROP.tint(CIRCUIT),
        );
    }
}

/// From 0 to 1: how strongly what a switch has swapped shows that it is about to swap back.
pub fn swap_warning(cx: &DrawContext, machinery: &Machinery) -> f32 {
    match machinery.gates.ticks_left {
        0 | WARNING_TICKS.. => 0.0,
        ticks if cx.reduced_motion => progress(ticks as f32, WARNING_TICKS as f32, 0.0),
        ticks => f32::from(ticks % BLINK_TICKS < BLINK_TICKS / 2),
    }
}

fn draw_gate(
    cx: &DrawContext,
    scene: &mut Scene,
    machinery: &Machinery,
    is_shut: bool,
    at: Transform,
) {
    let warning = swap_warning(cx, machinery);
    let age = match machinery.gates.ticks_left {
        0 => cx.since(Event::Unswitched),
        ticks => machinery.tuning.switch_ticks.saturating_sub(ticks) as f32,
    };
    let settled = progress(age, 0.0, POP_TICKS);
    if is_shut {
        let at = at.scale(0.6 + 0.4 * ease::pop(settled) - 0.1 * warning);
        return scene.add(&parts::GATE, at, DrawStyle::FIGURE.flash(0.5 * warning));
    }
    scene.add(&parts::OPEN_GATE, at, DrawStyle::BACKDROP);
    let filling = 0.14 + 0.5 * warning.max(1.0 - settled);
    let pane = at.translate(0.0, 0.0, -0.02).scale(0.9);
    scene.add(
        &parts::PANE,
        pane,
        DrawStyle::TRANSPARENT.tint(CIRCUIT).fade(filling),
    );
}
