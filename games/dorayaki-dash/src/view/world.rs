//! Draws what the rules hold: blocks, items, waves and the goal.

use super::backdrop::draw_twinkle;
use super::biomes;
use super::draw_context::DrawContext;
use super::effects::Effects;
use super::flourishes::draw_flourishes;
use super::mice::draw_enemy;
use super::models::goal::{self, DOOR_DEPTH, DOORWAY};
use super::models::{blocks, items, particles, parts};
use super::parts::{draw_missing_biscuits, draw_part_tile, draw_parts};
use super::specs::ItemView;
use super::theme::THEME;
use super::units::in_tiles;
use crate::rules::{Event, PlayState};
use dorayaki_level::{TILE, Tile, cell_center};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, ivec2, lerp, progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

/// In seconds.
const GLINT_INTERVAL: f32 = 3.5;
const GLINT_SECONDS: f32 = 0.7;
const HOIST_TICKS: f32 = 24.0;
const WAVE_COLOR: Color = Color::from_hex(0xa8f0ff);
/// The rings that draw one air wave, from the front to the back.
const WAVE_RINGS: [WaveRing; 4] = [
    WaveRing {
        lag: 0.0,
        size: 1.0,
    },
    WaveRing {
        lag: 0.55,
        size: 0.82,
    },
    WaveRing {
        lag: 1.05,
        size: 0.64,
    },
    WaveRing {
        lag: 1.5,
        size: 0.46,
    },
];

struct WaveRing {
    /// How far behind the wave it trails, in tiles.
    lag: f32,
    /// As a share of the wave's radius.
    size: f32,
}

pub fn draw(cx: &DrawContext, scene: &mut Scene, effects: &Effects) {
    draw_tiles(cx, scene, effects);
    for enemy in &cx.game.world.enemies.alive {
        draw_enemy(cx, scene, enemy);
    }
    if cx.game.journey.is_some() {
        draw_parts(cx, scene);
        draw_missing_biscuits(cx, scene);
        draw_flourishes(cx, scene);
    }
    draw_pickups(cx, scene);
    draw_waves(cx, scene);
    if cx.game.hero.room.is_none() {
        draw_flags(cx, scene);
        draw_door(cx, scene);
    }
}

fn draw_tiles(cx: &DrawContext, scene: &mut Scene, effects: &Effects) {
    let visible = cx.camera.visible;
    let grid = &cx.game.world.blocks.grid;
    let room = cx.game.hero.room;
    // The sun is high on the left, so blocks from there cast their shadows into view.
    let columns = visible.x as i32 - 4..=visible.right() as i32 + 1;
    let rows = visible.y as i32 - 2..=visible.bottom() as i32 + 4;
    for cell in columns.flat_map(|x| rows.clone().map(move |y| ivec2(x, y))) {
        let tile = grid.get(cell);
        if matches!(tile, Tile::Air | Tile::Ground)
            || cx.game.level.room_at(cell_center(cell)) != room
        {
            continue;
        }
        let transform = Transform::from_position(in_tiles(cell_center(cell)));
        let transform = if matches!(tile, Tile::Pipe | Tile::Hard) {
            transform
        } else {
            effects.apply_bump(cell, transform, cx.alpha)
        };
        let beat = sin(cx.time * 3.0 - cell.x as f32 * 0.6);
        match tile {
            Tile::Hard if room.is_some() => {
                scene.add(&blocks::CRYSTAL, transform, DrawStyle::SOLID)
            }
            Tile::Hard => scene.add(
                biomes::hard_block(cx.game.level.course.biome),
                transform,
                DrawStyle::SOLID,
            ),
            Tile::Brick | Tile::RichBrick => scene.add(
                biomes::brick(cx.game.level.course.biome),
                transform,
                DrawStyle::SOLID,
            ),
            Tile::Question | Tile::ItemBlock => scene.add(
                if tile == Tile::Question {
                    &blocks::QUESTION
                } else {
                    &parts::SUPPLY
                },
                transform,
                DrawStyle::SOLID.flash(0.1 * progress(beat, 0.3, 1.0)),
            ),
            Tile::Spent => scene.add(&blocks::SPENT, transform, DrawStyle::SOLID),
            Tile::Dorayaki => scene.add(
                &items::DORAYAKI,
                transform
                    .translate(0.0, 0.07 * beat, 0.0)
                    .yaw(0.5 * beat)
                    .roll(0.25)
                    .pitch(0.3),
                DrawStyle::SOLID,
            ),
            Tile::Pipe => draw_pipe(cx, scene, cell, transform),
            Tile::Hidden if cx.game.journey.is_none() => {}
            Tile::Hidden | Tile::SkyHidden => draw_glint(cx, scene, cell, transform),
            Tile::Biscuit
            | Tile::Spring
            | Tile::BigLight
            | Tile::SmallLight
            | Tile::Cannon
            | Tile::Copter
            | Tile::Switch
            | Tile::Gate
            | Tile::OpenGate => draw_part_tile(cx, scene, cell, tile, transform),
            Tile::Air | Tile::Ground => {}
        }
    }
}

/// Now and then the light catches a hidden block.
fn draw_glint(cx: &DrawContext, scene: &mut Scene, cell: IVec2, transform: Transform) {
    let moment = (cx.time + cell.x as f32 * 0.37).rem_euclid(GLINT_INTERVAL);
    let t = progress(moment, 0.0, GLINT_SECONDS);
    let strength = sin(t * PI);
    if t < 1.0 {
        // Journey's skies may be as white as the glint, and there it is more than a bonus.
        let faint = match cx.game.journey {
            Some(_) => DrawStyle::TRANSPARENT.tint(parts::AIR).fade(0.6 * strength),
            None => DrawStyle::TRANSPARENT.fade(0.25 * strength),
        };
        scene.add(&parts::GLASS_CASE, transform.scale(0.9), faint);
        let corner = transform.translate(-0.45, 0.45, 0.5).roll(t);
        scene.add(
            &particles::TWINKLE,
            corner.scale(0.26 * strength),
            DrawStyle::BACKDROP,
        );
    }
}

fn draw_pipe(cx: &DrawContext, scene: &mut Scene, cell: IVec2, transform: Transform) {
    let grid = &cx.game.world.blocks.grid;
    let (left, width) = grid.pipe_span(cell);
    if left == cell.x {
        let mesh = if grid.get(cell + IVec2::Y) == Tile::Pipe {
            &blocks::PIPE_SHAFT
        } else {
            &blocks::PIPE_MOUTH
        };
        let radius = width as f32 / 2.0;
        scene.add(
            mesh,
            transform
                .translate(radius - 0.5, 0.0, 0.0)
                .stretch(radius, 1.0, radius),
            DrawStyle::SOLID,
        );
    }
}

fn draw_pickups(cx: &DrawContext, scene: &mut Scene) {
    for pickup in &cx.game.world.pickups.list {
        let Some(position) = cx.visible_position(&pickup.body) else {
            continue;
        };
        let grown = ease::pop(progress(
            pickup.emerge_ticks as f32,
            cx.game.ruleset.pickups.emerge_ticks as f32,
            0.0,
        ));
        let transform = Transform::from_position(position)
            .translate(0.0, 0.7 + 0.06 * sin(cx.time * 6.0), 0.0)
            .scale(1.12 * grown);
        scene.add(
            ItemView::of(pickup.item).pickup_mesh,
            transform.yaw(0.4 * sin(cx.time * 3.0)),
            DrawStyle::SOLID,
        );
        scene.add(
            &particles::BUBBLE,
            transform.pitch(-0.25).scale(0.66),
            DrawStyle::TRANSPARENT,
        );
        // A dark back, so that a pale item shows against the sky.
        scene.add(
            &particles::DISC,
            transform
                .pitch(-0.25)
                .translate(-0.07, 0.0, -0.45)
                .scale(0.66),
            DrawStyle::TRANSPARENT.tint(THEME.panel).fade(0.6),
        );
    }
}

fn draw_waves(cx: &DrawContext, scene: &mut Scene) {
    for wave in &cx.game.world.waves {
        let Some(position) = cx.visible_position(&wave.body) else {
            continue;
        };
        let heading = wave.body.velocity.x.signum();
        let radius = 0.3 + 1.2 * wave.radius(cx.game.ruleset) / TILE;
        let opacity = progress(
            wave.age as f32,
            cx.game.ruleset.cannon.wave_ticks as f32,
            18.0,
        );
        for WaveRing { lag, size } in WAVE_RINGS {
            let back = lag * progress(wave.age as f32, 0.0, 6.0);
            let transform = Transform::from_position(position)
                .translate(-heading * back, 0.0, 0.0)
                .yaw(heading * 1.15 + 0.17)
                .scale(radius * size);
            scene.add(
                &particles::RING,
                transform.stretch(1.0, 1.0, 2.5),
                DrawStyle::TRANSPARENT
                    .tint(WAVE_COLOR)
                    .fade(opacity * size.sqrt()),
            );
            scene.add(
                &particles::BUBBLE,
                transform,
                DrawStyle::TRANSPARENT
                    .tint(WAVE_COLOR)
                    .fade(0.6 * opacity * size),
            );
        }
    }
}

fn draw_flags(cx: &DrawContext, scene: &mut Scene) {
    let game = cx.game;
    let height = cx.game.ruleset.points.flagpole_height / TILE;
    let lowered = match game.flow.state {
        PlayState::Sliding(_) => progress(game.flow.progress(cx.alpha), 0.15, 0.9),
        state => f32::from(state.is_past_goal()),
    };
    draw_flag(
        cx,
        scene,
        in_tiles(game.level.flagpole),
        height,
        lerp(height - 0.8, 1.0, lowered),
        1.0,
    );
    for (index, &checkpoint) in game.level.checkpoints.iter().enumerate() {
        let raised = match &game.journey {
            Some(journey) if journey.checkpoints.last() == Some(&index) => {
                ease::pop(progress(cx.since(Event::Checkpoint), 0.0, HOIST_TICKS))
            }
            Some(journey) => f32::from(journey.checkpoints.contains(&index)),
            None => f32::from(game.world.respawn_point.x >= checkpoint.x),
        };
        draw_flag(
            cx,
            scene,
            in_tiles(checkpoint) - Vec3::Z * 1.1,
            4.4,
            lerp(0.9, 3.6, raised),
            0.55,
        );
    }
}

fn draw_flag(
    cx: &DrawContext,
    scene: &mut Scene,
    foot: Vec3,
    height: f32,
    flag_height: f32,
    size: f32,
) {
    if cx.sees(foot + Vec3::Y * height * size / 2.0, 5.0) {
        let transform = Transform::from_position(foot).scale(size);
        scene.add(
            &goal::POLE,
            transform.stretch(1.0, height, 1.0),
            DrawStyle::SOLID,
        );
        scene.add(
            &goal::FINIAL,
            transform.translate(0.0, height + 0.15, 0.0),
            DrawStyle::SOLID,
        );
        scene.add(
            &goal::FLAG,
            transform
                .translate(0.0, flag_height, -0.05)
                .yaw(-0.25 + 0.18 * sin(cx.time * 3.0)),
            DrawStyle::SOLID,
        );
    }
}

fn draw_door(cx: &DrawContext, scene: &mut Scene) {
    let position = in_tiles(cx.game.level.door);
    let t = cx.game.flow.progress(cx.alpha);
    if !cx.sees(position, 3.0) {
        return;
    }
    let open = match cx.game.flow.state {
        PlayState::Opening => ease::pop(t),
        PlayState::Entering => 1.0,
        PlayState::Shutting => 1.0 - t * t,
        _ => 0.0,
    };
    let transform = Transform::from_position(position).translate(0.0, 0.0, DOOR_DEPTH);
    scene.add(&goal::DOOR_FRAME, transform, DrawStyle::SOLID);
    scene.add(
        &goal::DOOR_LEAF,
        transform
            .translate(-DOORWAY.x / 2.0, 0.0, 0.1)
            .yaw(-open * 0.72 * PI),
        DrawStyle::SOLID,
    );
    scene.point_light(
        transform.transform_point(Vec3::new(0.0, 1.2, 0.6)),
        3.5,
        Color::from_hex(0x7f9bff).with_alpha(0.5 * open),
    );
    let mut random = Random::new(4);
    for _ in 0..if open > 0.0 { 46 } else { 0 } {
        let star = transform.translate(
            random.between(-0.48, 0.44) * DOORWAY.x,
            random.between(0.08, 0.96) * DOORWAY.y,
            -0.28,
        );
        draw_twinkle(scene, star, &mut random, cx.time, 0.5);
    }
    scene.add(
        &particles::HALO,
        transform.translate(0.0, 1.5, -0.26).scale(0.85),
        DrawStyle::GLOW.tint(WHITE).fade(0.12 * open.min(1.0)),
    );
}
