//! Draws what the rules hold: blocks, mice, items, waves and the goal.

use super::backdrop::draw_twinkle;
use super::effects::Effects;
use super::lens::{Shot, TILT};
use super::models::goal::{self, DOORWAY};
use super::models::mouse::{self, Gait};
use super::models::{blocks, items, sparks};
use super::{THEME, in_tiles};
use crate::rules::{Body, Conduct, DorayakiDash, Enemy, Scene as Act};
use dorayaki_level::{TILE, Tile, cell_center};
use shared::draw::{Color, WHITE};
use shared::scene::{Look, Place, Scene, Vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, ivec2, lerp, progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

const AIR: Color = Color::from_hex(0xa8f0ff);
pub const DOOR_DEPTH: f32 = -0.85;
/// A mouse runs turned this far from the camera, so that both ears show.
pub const MOUSE_TURN: f32 = 0.75;

pub struct World<'a> {
    pub game: &'a DorayakiDash,
    pub shot: &'a Shot,
    pub alpha: f32,
    /// Since the view began, for what moves by itself.
    pub seconds: f32,
}

impl World<'_> {
    pub fn draw(&self, scene: &mut Scene, effects: &Effects) {
        self.draw_tiles(scene, effects);
        self.game
            .world
            .enemies
            .iter()
            .for_each(|enemy| self.draw_enemy(scene, enemy));
        self.draw_pickups(scene);
        self.draw_waves(scene);
        if self.game.hero.room.is_none() {
            self.draw_flags(scene);
            self.draw_door(scene);
        }
    }

    /// Where a body is in this frame, if it is in view.
    fn locate(&self, body: &Body) -> Option<Vec3> {
        let at = in_tiles(body.was.lerp(body.at, self.alpha));
        (self.shot.shows(at.x, 1.0) && self.game.level.room_at(body.at) == self.game.hero.room)
            .then_some(at)
    }

    fn draw_tiles(&self, scene: &mut Scene, effects: &Effects) {
        let (seen, grid, room) = (self.shot.seen, &self.game.world.grid, self.game.hero.room);
        // The sun is high on the left, so blocks from there cast their shadows into view.
        let (columns, rows) = (
            seen.x as i32 - 4..=seen.right() as i32 + 1,
            seen.y as i32 - 2..=seen.bottom() as i32 + 4,
        );
        for cell in columns.flat_map(|x| rows.clone().map(move |y| ivec2(x, y))) {
            let tile = grid.get(cell);
            if matches!(tile, Tile::Air | Tile::Ground)
                || self.game.level.room_at(cell_center(cell)) != room
            {
                continue;
            }
            let place = Place::on(in_tiles(cell_center(cell)));
            let place = if matches!(tile, Tile::Pipe | Tile::Hard) {
                place
            } else {
                effects.jolted(cell, place, self.alpha)
            };
            let beat = sin(self.seconds * 3.0 - cell.x as f32 * 0.6);
            match tile {
                Tile::Hard if room.is_some() => scene.add(&blocks::CRYSTAL, place, Look::SOLID),
                Tile::Hard => scene.add(&blocks::HARD, place, Look::SOLID),
                Tile::Brick | Tile::RichBrick => scene.add(&blocks::BRICK, place, Look::SOLID),
                Tile::Question | Tile::ItemBlock => scene.add(
                    &blocks::QUESTION,
                    place,
                    Look::SOLID.flash(0.1 * progress(beat, 0.3, 1.0)),
                ),
                Tile::Spent => scene.add(&blocks::SPENT, place, Look::SOLID),
                Tile::Dorayaki => scene.add(
                    &items::DORAYAKI,
                    place
                        .shift(0.0, 0.07 * beat, 0.0)
                        .yaw(0.5 * beat)
                        .roll(0.25)
                        .pitch(0.3),
                    Look::SOLID,
                ),
                Tile::Pipe => self.draw_pipe(scene, cell, place),
                Tile::Air | Tile::Ground | Tile::Hidden | Tile::SkyHidden => {}
            }
        }
    }

    fn draw_pipe(&self, scene: &mut Scene, cell: IVec2, place: Place) {
        let grid = &self.game.world.grid;
        let (left, width) = grid.pipe_span(cell);
        if left == cell.x {
            let (mesh, radius) = (
                if grid.get(cell + IVec2::Y) == Tile::Pipe {
                    &blocks::PIPE_SHAFT
                } else {
                    &blocks::PIPE_MOUTH
                },
                width as f32 / 2.0,
            );
            scene.add(
                mesh,
                place
                    .shift(radius - 0.5, 0.0, 0.0)
                    .stretch(radius, 1.0, radius),
                Look::SOLID,
            );
        }
    }

    fn draw_enemy(&self, scene: &mut Scene, enemy: &Enemy) {
        let Some(at) = self.locate(&enemy.body) else {
            return;
        };
        // Each keeps to a lane of its own, so that a crowd has depth.
        let quirk = (enemy.number * 7 % 11) as f32 / 10.0;
        let place = Place::on(at).shift(0.0, 0.0, (quirk - 0.5) * 0.5);
        let (gait, phase) = match enemy.conduct {
            Conduct::Burrowing(ticks) => {
                let swell = progress(ticks as f32, self.game.tuning.mice.burrowing as f32, 0.0)
                    + 0.08 * sin(self.seconds * 40.0);
                return scene.add(
                    &sparks::CLOD,
                    place.stretch(0.45, 0.3, 0.45).scale(swell.max(0.0)),
                    Look::SOLID,
                );
            }
            Conduct::StillShell => return scene.add(&mouse::SHELL, place.scale(1.15), Look::SOLID),
            Conduct::SlidingShell { .. } => {
                return scene.add(
                    &mouse::SHELL,
                    place.yaw(self.seconds * 22.0).scale(1.15),
                    Look::SOLID,
                );
            }
            Conduct::Running if !enemy.body.grounded => (
                Gait::Leap,
                0.25 - 0.25 * (enemy.body.velocity.y / 2.5).clamp(-1.0, 1.0),
            ),
            Conduct::Running => (
                Gait::Run,
                at.x * enemy.heading * 1.3 / (self.game.multiplier() as f32).sqrt() + quirk,
            ),
            Conduct::Standing | Conduct::Gone => (Gait::Stand, self.seconds * 0.8 + quirk),
        };
        scene.pose(
            &mouse::model(enemy.has_shell),
            mouse::pose(gait, phase),
            place.yaw(enemy.heading * MOUSE_TURN + TILT.1),
            Look::SOLID,
        );
    }

    fn draw_pickups(&self, scene: &mut Scene) {
        for pickup in &self.game.world.pickups {
            let Some(at) = self.locate(&pickup.body) else {
                continue;
            };
            let grown = ease::pop(progress(
                pickup.rising as f32,
                self.game.tuning.blocks.item_rising as f32,
                0.0,
            ));
            let place = Place::on(at)
                .shift(0.0, 0.7 + 0.06 * sin(self.seconds * 6.0), 0.0)
                .scale(1.12 * grown);
            scene.add(
                items::of(pickup.item),
                place.yaw(0.4 * sin(self.seconds * 3.0)),
                Look::SOLID,
            );
            scene.add(&sparks::BUBBLE, place.pitch(-0.25).scale(0.66), Look::CLEAR);
            // A dark back, so that a pale item shows against the sky.
            scene.add(
                &sparks::DISC,
                place.pitch(-0.25).shift(-0.07, 0.0, -0.45).scale(0.66),
                Look::CLEAR.tint(THEME.panel).fade(0.6),
            );
        }
    }

    fn draw_waves(&self, scene: &mut Scene) {
        for wave in &self.game.world.waves {
            let Some(at) = self.locate(&wave.body) else {
                continue;
            };
            let (heading, radius) = (
                wave.body.velocity.x.signum(),
                0.3 + 1.2 * wave.radius(self.game.tuning) / TILE,
            );
            let left = progress(
                wave.age as f32,
                self.game.tuning.cannon.wave_life as f32,
                18.0,
            );
            for (behind, size) in [(0.0, 1.0), (0.55, 0.82), (1.05, 0.64), (1.5, 0.46)] {
                let back = behind * progress(wave.age as f32, 0.0, 6.0);
                let place = Place::on(at)
                    .shift(-heading * back, 0.0, 0.0)
                    .yaw(heading * 1.15 + 0.17)
                    .scale(radius * size);
                scene.add(
                    &sparks::RING,
                    place.stretch(1.0, 1.0, 2.5),
                    Look::CLEAR.tint(AIR).fade(left * size.sqrt()),
                );
                scene.add(
                    &sparks::BUBBLE,
                    place,
                    Look::CLEAR.tint(AIR).fade(0.6 * left * size),
                );
            }
        }
    }

    fn draw_flags(&self, scene: &mut Scene) {
        let (game, height) = (self.game, self.game.tuning.points.pole_height / TILE);
        let lowered = match game.scene {
            Act::Sliding(_) => progress(game.scene_progress(self.alpha), 0.15, 0.9),
            act => f32::from(act.is_past_goal()),
        };
        self.draw_flag(
            scene,
            in_tiles(game.level.flagpole),
            height,
            lerp(height - 0.8, 1.0, lowered),
            1.0,
        );
        for &checkpoint in &game.level.checkpoints {
            let raised = game.world.respawn.x >= checkpoint.x;
            self.draw_flag(
                scene,
                in_tiles(checkpoint) - Vec3::Z * 1.1,
                4.4,
                if raised { 3.6 } else { 0.9 },
                0.55,
            );
        }
    }

    fn draw_flag(&self, scene: &mut Scene, foot: Vec3, height: f32, hoist: f32, size: f32) {
        if self.shot.shows(foot.x, 5.0) {
            let place = Place::on(foot).scale(size);
            scene.add(&goal::POLE, place.stretch(1.0, height, 1.0), Look::SOLID);
            scene.add(
                &goal::FINIAL,
                place.shift(0.0, height + 0.15, 0.0),
                Look::SOLID,
            );
            scene.add(
                &goal::FLAG,
                place
                    .shift(0.0, hoist, -0.05)
                    .yaw(-0.25 + 0.18 * sin(self.seconds * 3.0)),
                Look::SOLID,
            );
        }
    }

    fn draw_door(&self, scene: &mut Scene) {
        let (at, t) = (
            in_tiles(self.game.level.door),
            self.game.scene_progress(self.alpha),
        );
        if !self.shot.shows(at.x, 3.0) {
            return;
        }
        let open = match self.game.scene {
            Act::Opening => ease::pop(t),
            Act::Entering => 1.0,
            Act::Shutting => 1.0 - t * t,
            _ => 0.0,
        };
        let place = Place::on(at).shift(0.0, 0.0, DOOR_DEPTH);
        scene.add(&goal::DOOR_FRAME, place, Look::SOLID);
        scene.add(
            &goal::DOOR_LEAF,
            place
                .shift(-DOORWAY.x / 2.0, 0.0, 0.1)
                .yaw(-open * 0.72 * PI),
            Look::SOLID,
        );
        scene.lamp(
            place.point(Vec3::new(0.0, 1.2, 0.6)),
            3.5,
            Color::from_hex(0x7f9bff).with_alpha(0.5 * open),
        );
        let mut random = Random::new(4);
        for _ in 0..if open > 0.0 { 46 } else { 0 } {
            let star = place.shift(
                random.between(-0.48, 0.44) * DOORWAY.x,
                random.between(0.08, 0.96) * DOORWAY.y,
                -0.28,
            );
            draw_twinkle(scene, star, &mut random, self.seconds, 0.5);
        }
        scene.add(
            &sparks::HALO,
            place.shift(0.0, 1.5, -0.26).scale(0.85),
            Look::GLOW.tint(WHITE).fade(0.12 * open.min(1.0)),
        );
    }
}
