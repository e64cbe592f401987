//! The rooms. Each act has a style, and each room of it its own walls, floor and hour.

mod alleys;
mod floor;
mod gate;
mod hours;
mod incinerator;
mod nest;
mod pieces;
mod sky;

pub use hours::Hour;

use super::lens::Shot;
use super::models::{Forms, HERE, sparks, upward};
use crate::rules::dimensions::{PILLARS, ROOM_HALF_SIZE};
use crate::rules::{DoomDungeon, Layout, Room};
use shared::draw::Color;
use shared::scene::{DrawStyle, Material, Mesh, Scene, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, lerp, progress, sin};
use std::f32::consts::FRAC_PI_2;

/// The walls stand this far from the middle, which leaves a strip for what leans on them.
const FACADE: f32 = ROOM_HALF_SIZE as f32 + 0.6;
const BAY: f32 = 4.0;
const BAYS: u32 = 7;
const GATEHOUSE: f32 = 4.4;
/// Three balls of this radius hold all of a pillar, or of a tower.
const PILLAR_REACH: f32 = 4.0;

static STYLES: [&RoomStyle; 3] = [&alleys::STYLE, &incinerator::STYLE, &nest::STYLE];

pub struct RoomStyle {
    /// One length of wall, of one of four kinds. It stands on the origin and faces the room.
    bay: fn(&mut Shape, Transform, u32, &mut Random),
    /// For each kind, where it glows and in what colour.
    glows: [Option<(Vec3, u32)>; 4],
    /// Two metres square.
    pillar: fn(&mut Shape, Transform),
    pillar_glow: (f32, u32),
    overhead: fn(&mut Shape, &mut Random),
    floor: floor::Floor,
    /// The terrain's body, its top and its edges.
    terrain: [u32; 3],
    pub accent: u32,
    /// From the horizon up.
    sky: [u32; 3],
    /// The sun's, the sky's, the ground's and the rim's.
    light: [u32; 4],
    fog: u32,
}

pub fn style(room: Room) -> &'static RoomStyle {
    STYLES[room.act().index() as usize]
}

struct Built {
    room: Room,
    /// Each apart, so that those behind the eye are left out.
    walls: [Mesh; 4],
    pillars: Vec<Mesh>,
    middle: Mesh,
    sky: Mesh,
}

impl Built {
    fn new(room: Room) -> Self {
        let style = style(room);
        let wall = |side: usize| {
            Mesh::owned(move |shape| {
                let mut random = Random::new(u64::from(room.0) * 4 + side as u64);
                let bays = bays(room).skip(side * BAYS as usize).take(BAYS as usize);
                shape.seen_from(inward(side), |shape| {
                    baked(shape, room, |shape| {
                        bays.for_each(|(transform, kind)| {
                            (style.bay)(shape, transform, kind, &mut random)
                        })
                    });
                });
            })
        };
        let pillar = |transform| {
            Mesh::owned(move |shape| baked(shape, room, |shape| (style.pillar)(shape, transform)))
        };
        let middle = Mesh::owned(move |shape| {
            baked(shape, room, |shape| {
                (style.overhead)(shape, &mut Random::new(room.0.into()));
                shape.detail(|shape| floor::build(shape, &style.floor, room.index_in_act()));
            })
        });
        Self {
            room,
            walls: std::array::from_fn(wall),
            pillars: pillars().map(pillar).collect(),
            middle,
            sky: Mesh::owned(move |shape| {
                sky::build(shape, &Hour::of(room), room.act().index().into())
            }),
        }
    }
}

/// The meshes of the room in hand.
#[derive(Default)]
pub struct Scenery {
    room: Option<Built>,
    terrain: Option<(Layout, Mesh)>,
    glows: Vec<(Vec3, Color)>,
}

impl Scenery {
    fn follow(&mut self, game: &DoomDungeon) {
        let room = game.dungeon.room;
        let style = style(game.dungeon.room);
        if self.room.as_ref().is_none_or(|built| built.room != room) {
            self.glows = glows(room).collect();
            self.room = Some(Built::new(room));
            self.terrain = None;
        }
        if self
            .terrain
            .as_ref()
            .is_none_or(|built| built.0 != game.dungeon.terrain.layout)
        {
            let layout = game.dungeon.terrain.layout.clone();
            self.terrain = Some((
                layout.clone(),
                Mesh::owned(move |shape| pieces::build(shape, style, &layout)),
            ));
        }
    }

    pub fn draw(&mut self, scene: &mut Scene, game: &DoomDungeon, shot: &Shot) {
        self.follow(game);
        let (Some(built), Some((_, terrain))) = (&self.room, &self.terrain) else {
            return;
        };
        scene.add(
            terrain,
            Transform::at(0.0, -game.dungeon.terrain.depth, 0.0),
            DrawStyle::SOLID,
        );
        for (transform, pillar) in pillars().zip(&built.pillars) {
            let is_seen = [1.0, 4.0, 7.0].into_iter().any(|y| {
                shot.camera
                    .is_visible(transform.transform_point(Vec3::Y * y), PILLAR_REACH)
            });
            scene.add(
                pillar,
                HERE,
                if is_seen {
                    DrawStyle::SOLID
                } else {
                    DrawStyle::SHADOW
                },
            );
        }
        scene.add(&built.middle, HERE, DrawStyle::SOLID);
        for (side, wall) in built.walls.iter().enumerate() {
            let is_seen = (-3..=3).any(|step| {
                [2.0, 8.0].into_iter().any(|y| {
                    shot.camera.is_visible(
                        wall_place(side).transform_point(vec3(step as f32 * BAY, y, 0.0)),
                        BAY,
                    )
                })
            });
            // The shadow of a wall that faces the sun falls outside.
            match (
                is_seen,
                inward(side).dot(Hour::of(game.dungeon.room).to_sun) < 0.0,
            ) {
                (true, true) => scene.add(wall, HERE, DrawStyle::FIGURE),
                (true, false) => scene.add(wall, HERE, DrawStyle::FIGURE.shadowless()),
                (false, true) => scene.add(wall, HERE, DrawStyle::SHADOW),
                (false, false) => {}
            }
        }
        gate::draw(scene, game, shot);
        // It shows between the tiles.
        scene.background(Color::from_hex(style(game.dungeon.room).floor.seam));
        scene.add(
            &built.sky,
            Transform::from_position(shot.eye),
            DrawStyle::BACKDROP,
        );
        for (index, &(at, color)) in self.glows.iter().enumerate() {
            let flicker = 0.4 + 0.04 * sin(shot.seconds * 9.0 + index as f32 * 2.0);
            shot.halo(
                scene,
                at,
                1.2,
                color.with_alpha(flicker * progress(at.distance(shot.eye), 2.0, 6.0)),
            );
        }
    }
}

fn wall_place(side: usize) -> Transform {
    HERE.yaw(side as f32 * FRAC_PI_2)
        .translate(0.0, 0.0, -FACADE)
}

fn inward(side: usize) -> Vec3 {
    -wall_place(side).transform_point(Vec3::ZERO) / FACADE
}

/// Each with its kind. One that stands over a door is of the first.
fn bays(room: Room) -> impl Iterator<Item = (Transform, u32)> {
    (0..4 * BAYS).map(move |index| {
        let side = index / BAYS;
        let step = (index % BAYS) as i32 - 3;
        let transform = wall_place(side as usize).translate(step as f32 * BAY, 0.0, 0.0);
        if step == 0 && side % 2 == 0 {
            (transform.translate(0.0, GATEHOUSE, 0.0), 0)
        } else {
            (
                transform,
                (step.unsigned_abs()
                    + side
                    + room.index_in_act()
                    + u32::from(step > 1 && room.act().index() == 0))
                    % 4,
            )
        }
    })
}

fn pillars() -> impl Iterator<Item = Transform> {
    PILLARS.into_iter().map(|(x, z)| {
        let center = vec3(x as f32 + 1.0, 0.0, z as f32 + 1.0);
        // A tower reaches back to the walls.
        if center.x.abs() > 10.0 {
            Transform::from_position(center + center.signum().with_y(0.0) * 0.5)
                .stretch(1.5, 1.45, 1.5)
        } else {
            Transform::from_position(center)
        }
    })
}

fn glows(room: Room) -> impl Iterator<Item = (Vec3, Color)> {
    let style = style(room);
    let on_walls = bays(room).filter_map(|(transform, kind)| {
        style.glows[kind as usize].map(|(at, color)| (transform.transform_point(at), color))
    });
    let (height, color) = style.pillar_glow;
    let on_pillars = pillars().take(4).flat_map(move |transform| {
        [-1.3, 1.3].map(|z| (transform.transform_point(vec3(0.0, height, z)), color))
    });
    on_walls
        .chain(on_pillars)
        .map(|(at, color)| (at, Color::from_hex(color)))
}

/// Only four lamps shine in a frame, so the room's own are painted on, with the shade of its corners.
fn baked(shape: &mut Shape, room: Room, build: impl FnOnce(&mut Shape)) {
    let glows: Vec<_> = glows(room).collect();
    let bake = |at: Vec3, color: Color| {
        let from_wall = FACADE - at.x.abs().max(at.z.abs());
        let shade = lerp(
            0.68,
            1.0,
            progress(at.y.abs() + from_wall.max(0.0), 0.0, 3.0),
        );
        let own = color.to_vec().truncate();
        let pools = glows.iter().map(|(glow, tint)| {
            tint.to_vec().truncate()
                * progress(at.distance(*glow), 5.0, 0.5)
                * progress(at.distance(*glow), 6.0, 0.5)
        });
        let lit = own * shade + (own * 0.5 + 0.12) * pools.sum::<Vec3>();
        Color::from_vec(lit.min(Vec3::ONE).extend(1.0))
    };
    shape.lit_from(Hour::of(room).to_sun, |shape| shape.shaded(&bake, build));
}

/// The body of a bay. Its face has corners enough to show the light that is painted on it.
fn mass(shape: &mut Shape, material: Material, transform: Transform, height: f32) {
    let rows = [0.0, 1.6, 3.4, 5.5_f32.min(height), height];
    shape.detail(|shape| {
        shape.sheet(material, transform, 2, 4, &|column, row| {
            (
                vec3((column as f32 - 1.0) * BAY / 2.0, rows[row], 0.0),
                Vec3::Z,
            )
        })
    });

    for turn in [1.0, 2.0, 3.0] {
        let face = transform
            .translate(0.0, height / 2.0, -BAY / 2.0)
            .yaw(turn * FRAC_PI_2)
            .translate(0.0, 0.0, BAY / 2.0);
        shape.pane(material, face, BAY, height);
    }
    shape.pane(
        material,
        upward(transform.translate(0.0, height, -BAY / 2.0)),
        BAY,
        BAY,
    );
}

/// Slanted stripes of warning, on a band that faces forward.
fn stripes(shape: &mut Shape, transform: Transform, size: Vec2, colors: [u32; 2]) {
    let count = (size.x / size.y / 1.3).round().max(1.0) as usize | 1;
    let x = |edge: usize, lean: f32| {
        ((edge as f32
            + if edge.is_multiple_of(count) {
                0.0
            } else {
                lean
            })
            / count as f32
            - 0.5)
            * size.x
    };
    for index in 0..count {
        let corners = [
            (index, -0.5),
            (index + 1, -0.5),
            (index + 1, 0.5),
            (index, 0.5),
        ];
        shape.quad(
            Material::matte(colors[index % 2]).glow(0.25),
            transform,
            corners.map(|(edge, up)| vec3(x(edge, up * 0.7), up * size.y, 0.0)),
        );
    }
}

const WARNING: [u32; 2] = [0xffc428, 0x26222e];

fn flame(shape: &mut Shape, transform: Transform) {
    shape.gem(Material::unlit(0xff8a20), transform.stretch(0.3, 0.55, 0.3));
    shape.gem(
        Material::unlit(0xffe880),
        transform
            .translate(0.0, -0.05, 0.12)
            .stretch(0.2, 0.34, 0.24),
    );
}

fn beacon(scene: &mut Scene, transform: Transform, color: Color) {
    scene.add(&sparks::COLUMN, transform, DrawStyle::GLOW.tint(color));
}
