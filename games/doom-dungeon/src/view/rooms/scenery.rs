//! Builds the current room's meshes when it changes, and draws those that are in view.

use super::acts::act_style;
use super::blueprint::Blueprint;
use super::fissures::Fissures;
use super::lighting::{GROUND, RoomLighting, baked, lamps, recede};
use super::plan::{BAY, Bay, FACADE};
use super::style::Lamp;
use super::{doors, fixtures, floor, pieces, sky, terraces};
use crate::rules::terrain::Terrain;
use crate::rules::{DoomDungeon, Layout, Plan, Room};
use crate::view::camera::CameraFrame;
use crate::view::models::primitives::IDENTITY;
use shared::draw::Color;
use shared::scene::{DrawStyle, Mesh, Scene, Shape, Transform, Vec3};
use shared::sim::Random;
use shared::sim::math::{progress, sin};
use std::sync::Arc;

/// Three spheres of this radius hold all of a pillar, or of a tower.
const PILLAR_CULLING_RADIUS: f32 = 4.0;

#[derive(Default)]
pub struct Scenery {
    room: Option<RoomMeshes>,
    terrain: Option<TerrainMesh>,
}

impl Scenery {
    pub fn draw(&mut self, scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
        let (room, plan) = (game.dungeon.room, game.dungeon.plan);
        let terrain = &game.dungeon.terrain;
        let is_stale = |it: &mut RoomMeshes| (it.blueprint.room, it.blueprint.plan) != (room, plan);
        let has_moved = self.room.take_if(is_stale).is_some();
        self.terrain
            .take_if(|built| has_moved || built.layout != terrain.layout);
        let meshes = self.room.get_or_insert_with(|| RoomMeshes::new(room, plan));
        let pieces = self
            .terrain
            .get_or_insert_with(|| TerrainMesh::new(room, terrain));

        fixtures::draw(scene, game, camera);
        let sunken = Transform::at(0.0, -terrain.depth, 0.0);
        scene.add(&pieces.mesh, sunken, DrawStyle::SOLID);
        meshes.draw_pillars(scene, camera);
        let floor = &act_style(room.act()).floor;
        let glow = Color::from_hex(floor.fissure);
        meshes.fissures.draw(scene, game, glow, camera.alpha);
        scene.add(&meshes.floor_and_overhead, IDENTITY, DrawStyle::SOLID);
        meshes.draw_walls(scene, camera);
        doors::draw(scene, game, camera);
        // The background shows between the tiles.
        scene.background(Color::from_hex(floor.seam));
        let round_eye = Transform::from_position(camera.eye);
        scene.add(&meshes.sky, round_eye, DrawStyle::BACKDROP);
        meshes.draw_halos(scene, camera);
    }
}

struct TerrainMesh {
    layout: Layout,
    mesh: Mesh,
}

impl TerrainMesh {
    fn new(room: Room, terrain: &Terrain) -> Self {
        let colors = &act_style(room.act()).terrain;
        let to_build = terrain.layout.clone();
        let floor_plan = terrain.floor_plan();
        Self {
            layout: terrain.layout.clone(),
            mesh: Mesh::owned(move |shape| {
                shape.shaded(&|_, color| recede(color, GROUND), |shape| {
                    pieces::build(shape, colors, &to_build, floor_plan)
                })
            }),
        }
    }
}

/// Each group of bays or of pillars has a mesh, so that it can be culled.
struct RoomMeshes {
    blueprint: Arc<Blueprint>,
    walls: Vec<Mesh>,
    pillars: Vec<Mesh>,
    floor_and_overhead: Mesh,
    sky: Mesh,
    lamps: Vec<Lamp>,
    fissures: Fissures,
}

fn build_wall(shape: &mut Shape, blueprint: &Blueprint, wall: usize) {
    let room = blueprint.room;
    let mut random = Random::new(u64::from(room.0) * 4 + wall as u64);
    for &bay in &blueprint.walls[wall] {
        let mut build = |shape: &mut Shape| (act_style(room.act()).bay)(shape, bay, &mut random);
        match outer_normal(&bay) {
            Some(normal) => shape.seen_from(normal, build),
            None => build(shape),
        }
    }
}

/// The way that a bay faces, if it is on the room's edge and so is never seen from behind.
fn outer_normal(bay: &Bay) -> Option<Vec3> {
    let foot = bay.transform.transform_point(Vec3::ZERO);
    let normal = bay.transform.transform_point(Vec3::Z) - foot;
    (foot.dot(normal) < 0.1 - FACADE).then_some(normal)
}

fn build_pillars(shape: &mut Shape, blueprint: &Blueprint, group: usize) {
    for pillar in &blueprint.pillars[group] {
        (act_style(blueprint.room.act()).pillar)(shape, pillar.transform);
    }
}

fn build_floor_and_overhead(shape: &mut Shape, blueprint: &Blueprint, _: usize) {
    let room = blueprint.room;
    let style = act_style(room.act());
    let lowest = (blueprint.walls.iter().flatten())
        .map(|bay| bay.transform.transform_point(Vec3::ZERO).y)
        .fold(f32::MAX, f32::min);
    let mount = Transform::at(0.0, lowest, 0.0);
    (style.overhead)(shape, mount, &mut Random::new(room.0.into()));
    match blueprint.floor_plan {
        Some(floor_plan) => terraces::build(shape, style, floor_plan, room.0),
        None => shape.detail(|shape| floor::build(shape, &style.floor, room.index_in_act())),
    }
}

impl RoomMeshes {
    fn new(room: Room, plan: Plan) -> Self {
        let blueprint = Arc::new(Blueprint::new(room, plan));
        let mesh = |build: fn(&mut Shape, &Blueprint, usize), index: usize| {
            let blueprint = blueprint.clone();
            Mesh::owned(move |shape| {
                baked(shape, &blueprint, &mut |shape| {
                    build(shape, &blueprint, index)
                })
            })
        };
        let meshes = |build, count| (0..count).map(|index| mesh(build, index)).collect();
        let sky_seed = room.act().index().into();
        Self {
            walls: meshes(build_wall, blueprint.walls.len()),
            pillars: meshes(build_pillars, blueprint.pillars.len()),
            floor_and_overhead: mesh(build_floor_and_overhead, 0),
            sky: Mesh::owned(move |shape| sky::build(shape, &RoomLighting::of(room), sky_seed)),
            lamps: lamps(&blueprint),
            fissures: Fissures::default(),
            blueprint,
        }
    }

    fn draw_pillars(&self, scene: &mut Scene, camera: &CameraFrame) {
        for (group, mesh) in self.blueprint.pillars.iter().zip(&self.pillars) {
            let is_visible = group
                .iter()
                .flat_map(|it| [1.0, 4.0, 7.0].map(|y| it.transform.transform_point(Vec3::Y * y)))
                .any(|point| camera.is_visible(point, PILLAR_CULLING_RADIUS));
            match is_visible {
                true => scene.add(mesh, IDENTITY, DrawStyle::SOLID),
                false if group.is_empty() => {}
                false => scene.add(mesh, IDENTITY, DrawStyle::SHADOW),
            }
        }
    }

    fn draw_walls(&self, scene: &mut Scene, camera: &CameraFrame) {
        let to_sun = RoomLighting::of(self.blueprint.room).to_sun();
        for (bays, mesh) in self.blueprint.walls.iter().zip(&self.walls) {
            let is_visible = bays
                .iter()
                .flat_map(|bay| [2.0, 8.0].map(|y| bay.transform.transform_point(Vec3::Y * y)))
                .any(|point| camera.is_visible(point, BAY));
            // The shadow of an outer wall that faces the sun falls outside the room.
            let casts_shadow = bays
                .iter()
                .any(|bay| outer_normal(bay).is_none_or(|normal| normal.dot(to_sun) < 0.0));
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
