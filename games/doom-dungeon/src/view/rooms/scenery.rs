//! Builds the current room's meshes when it changes, and draws those that are in view.

use super::acts::act_style;
use super::lighting::{GROUND, RoomLighting, baked, lamps, recede};
use super::plan::{BAY, WALLS, bays, pillars, wall_normal, wall_transform};
use super::style::Lamp;
use super::{doors, floor, pieces, sky};
use crate::rules::{DoomDungeon, Layout, Room};
use crate::view::camera::CameraFrame;
use crate::view::models::primitives::IDENTITY;
use shared::draw::Color;
use shared::scene::{DrawStyle, Mesh, Scene, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{progress, sin};

/// Three spheres of this radius hold all of a pillar, or of a tower.
const PILLAR_CULLING_RADIUS: f32 = 4.0;

#[derive(Default)]
pub struct Scenery {
    room: Option<RoomMeshes>,
    terrain: Option<TerrainMesh>,
}

impl Scenery {
    pub fn draw(&mut self, scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
        let room = game.dungeon.room;
        let terrain = &game.dungeon.terrain;
        self.room.take_if(|meshes| meshes.room != room);
        self.terrain
            .take_if(|built| built.room != room || built.layout != terrain.layout);
        let meshes = self.room.get_or_insert_with(|| RoomMeshes::new(room));
        let pieces = self
            .terrain
            .get_or_insert_with(|| TerrainMesh::new(room, &terrain.layout));

        let sunken = Transform::at(0.0, -terrain.depth, 0.0);
        scene.add(&pieces.mesh, sunken, DrawStyle::SOLID);
        meshes.draw_pillars(scene, camera);
        scene.add(&meshes.floor_and_overhead, IDENTITY, DrawStyle::SOLID);
        meshes.draw_walls(scene, camera);
        doors::draw(scene, game, camera);
        // The background shows between the tiles.
        scene.background(Color::from_hex(act_style(room.act()).floor.seam));
        let round_eye = Transform::from_position(camera.eye);
        scene.add(&meshes.sky, round_eye, DrawStyle::BACKDROP);
        meshes.draw_halos(scene, camera);
    }
}

struct TerrainMesh {
    room: Room,
    layout: Layout,
    mesh: Mesh,
}

impl TerrainMesh {
    fn new(room: Room, layout: &Layout) -> Self {
        let colors = &act_style(room.act()).terrain;
        let to_build = layout.clone();
        Self {
            room,
            layout: layout.clone(),
            mesh: Mesh::owned(move |shape| {
                shape.shaded(&|_, color| recede(color, GROUND), |shape| {
                    pieces::build(shape, colors, &to_build)
                })
            }),
        }
    }
}

/// Walls and pillars have a mesh each, so that they can be culled.
struct RoomMeshes {
    room: Room,
    walls: [Mesh; WALLS],
    pillars: Vec<Mesh>,
    floor_and_overhead: Mesh,
    sky: Mesh,
    lamps: Vec<Lamp>,
}

impl RoomMeshes {
    fn new(room: Room) -> Self {
        let style = act_style(room.act());
        let wall = |wall: usize| {
            Mesh::owned(move |shape| {
                let mut random = Random::new(u64::from(room.0) * 4 + wall as u64);
                let build = |shape: &mut Shape| {
                    for (transform, variant) in bays(room, wall) {
                        (style.bay)(shape, transform, variant, &mut random);
                    }
                };
                shape.seen_from(wall_normal(wall), |shape| baked(shape, room, build));
            })
        };
        let pillar = |transform| {
            Mesh::owned(move |shape| baked(shape, room, |shape| (style.pillar)(shape, transform)))
        };
        let floor_and_overhead = Mesh::owned(move |shape| {
            baked(shape, room, |shape| {
                (style.overhead)(shape, &mut Random::new(room.0.into()));
                shape.detail(|shape| floor::build(shape, &style.floor, room.index_in_act()));
            })
        });
        let sky_seed = room.act().index().into();
        Self {
            room,
            walls: std::array::from_fn(wall),
            pillars: pillars().map(pillar).collect(),
            floor_and_overhead,
            sky: Mesh::owned(move |shape| sky::build(shape, &RoomLighting::of(room), sky_seed)),
            lamps: lamps(room),
        }
    }

    fn draw_pillars(&self, scene: &mut Scene, camera: &CameraFrame) {
        for (transform, mesh) in pillars().zip(&self.pillars) {
            let is_visible = [1.0, 4.0, 7.0].into_iter().any(|y| {
                camera.is_visible(
                    transform.transform_point(Vec3::Y * y),
                    PILLAR_CULLING_RADIUS,
                )
            });
            let style = if is_visible {
                DrawStyle::SOLID
            } else {
                DrawStyle::SHADOW
            };
            scene.add(mesh, IDENTITY, style);
        }
    }

    fn draw_walls(&self, scene: &mut Scene, camera: &CameraFrame) {
        let to_sun = RoomLighting::of(self.room).to_sun();
        for (wall, mesh) in self.walls.iter().enumerate() {
            let transform = wall_transform(wall);
            let is_visible = (-3..=3)
                .flat_map(|column| [2.0, 8.0].map(|y| vec3(column as f32 * BAY, y, 0.0)))
                .any(|point| camera.is_visible(transform.transform_point(point), BAY));
            // The shadow of a wall that faces the sun falls outside the room.
            let casts_shadow = wall_normal(wall).dot(to_sun) < 0.0;
            match (is_visible, casts_shadow) {
                (true, true) => scene.add(mesh, IDENTITY, DrawStyle::FIGURE),
                (true, false) => scene.add(mesh, IDENTITY, DrawStyle::FIGURE.shadowless()),
                (false, true) => scene.add(mesh, IDENTITY, DrawStyle::SHADOW),
                (false, false) => {}
            }
        }
    }

    fn draw_halos(&self, scene: &mut Scene, camera: &CameraFrame) {
        for (index, lamp) in self.lamps.iter().enumerate() {
            let flicker = 0.2 + 0.03 * sin(camera.time * 9.0 + index as f32 * 2.0);
            let opacity = flicker * progress(lamp.position.distance(camera.eye), 2.0, 6.0);
            let color = Color::from_hex(lamp.color).with_alpha(opacity);
            camera.draw_halo(scene, lamp.position, 1.2, color);
        }
    }
}
