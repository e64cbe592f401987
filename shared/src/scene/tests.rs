use super::quality::AdaptiveQuality;
use super::*;
use crate::draw::{Viewport, WHITE};
use crate::sim::math::vec2;
use std::f32::consts::PI;

const PAINT: Material = Material::matte(0xffffff);

fn triangles(shape: &Shape) -> impl Iterator<Item = [Vec3; 3]> {
    shape.indices.chunks(3).map(|triangle| {
        [0, 1, 2].map(|corner| shape.vertices[usize::from(triangle[corner])].position)
    })
}

#[test]
fn each_solid_is_closed_faces_outward_and_has_its_volume() {
    type Build = fn(&mut Shape);
    let solids: [(Build, f32); 10] = [
        (
            |shape| {
                shape.loft(
                    PAINT,
                    Transform::IDENTITY,
                    Section::HEXAGON,
                    &[[0.0, 1.0, 2.0, 0.0], [1.0, 1.0, 2.0, 0.5]],
                )
            },
            6.2,
        ),
        (
            |shape| {
                shape.loft(
                    PAINT,
                    Transform::IDENTITY,
                    Section::TRIANGLE,
                    &[[0.0, 1.0, 1.0, 0.0], [3.0, 0.0, 0.0, 0.0]],
                )
            },
            1.7,
        ),
        (
            |shape| shape.ball(PAINT, Transform::IDENTITY.roll(1.0).stretch(1.0, 2.0, 0.5)),
            4.0 / 3.0 * PI,
        ),
        (
            |shape| shape.coin(PAINT, Transform::IDENTITY.stretch(1.0, 1.0, 0.25)),
            PI / 3.0,
        ),
        (
            |shape| shape.ring(PAINT, Transform::IDENTITY, 0.5),
            PI * PI / 2.0,
        ),
        (
            |shape| {
                shape.lathe(
                    PAINT,
                    Transform::IDENTITY,
                    &[(0.0, 0.0), (1.0, 0.0), (1.0, 2.0), (0.0, 2.0)],
                    0.05,
                )
            },
            2.0 * PI,
        ),
        (
            |shape| {
                shape.rounded_box(
                    PAINT,
                    Transform::at(3.0, 0.0, 0.0),
                    vec3(1.0, 2.0, 3.0),
                    0.1,
                )
            },
            5.95,
        ),
        (
            |shape| shape.rounded_box(PAINT, Transform::IDENTITY, vec3(1.0, 2.0, 3.0), 0.0),
            6.0,
        ),
        (
            |shape| {
                shape.tube(
                    PAINT,
                    Transform::IDENTITY,
                    0.5,
                    &[Vec3::ZERO, Vec3::X * 2.0],
                )
            },
            PI * 2.0 / 3.0,
        ),
        (
            |shape| {
                shape.plaque(
                    PAINT,
                    Transform::IDENTITY,
                    &[
                        vec2(1.0, 0.0),
                        vec2(0.0, 1.0),
                        vec2(-1.0, 0.0),
                        vec2(0.0, -1.0),
                    ],
                    3.0,
                    1.0,
                )
            },
            2.0,
        ),
    ];
    for (index, (build, expected)) in solids.into_iter().enumerate() {
        let shape = Mesh::new(build).tessellate(0.001, false);
        let volume: f32 = triangles(&shape)
            .map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
            .sum();
        assert!(
            (volume / expected - 1.0).abs() < 0.015,
            "solid {index}: {volume}"
        );
        for (corners, [a, b, c]) in shape.indices.chunks(3).zip(triangles(&shape)) {
            let normal: Vec3 = corners
                .iter()
                .map(|&corner| shape.vertices[usize::from(corner)].normal)
                .sum();
            assert!(normal.dot((b - a).cross(c - a)) > 0.0, "solid {index}");
        }
    }
}

#[test]
fn a_mesh_is_cut_to_its_tolerance_and_its_details_cast_no_shadow() {
    let ball = Mesh::new(|shape| shape.detail(|shape| shape.ball(PAINT, Transform::IDENTITY)));
    let counts = [0.04, 0.01].map(|tolerance| {
        let shape = ball.tessellate(tolerance, false);
        assert!(
            triangles(&shape).all(|[a, b, c]| ((a + b + c) / 3.0).length() > 1.0 - 2.0 * tolerance)
        );
        shape.indices.len()
    });
    assert!(counts[1] > 3 * counts[0] && ball.tessellate(0.01, true).indices.is_empty());
}

#[test]
fn a_mesh_that_outgrows_16_bit_indices_is_cut_more_coarsely() {
    let shape = Mesh::new(|shape| {
        (0..100).for_each(|x| shape.ball(PAINT, Transform::at(x as f32, 0.0, 0.0)))
    })
    .tessellate(0.001, false);
    assert!(shape.vertices.len() < 65_536 && shape.vertices.last().unwrap().position.x > 98.0);
}

#[test]
fn cameras_put_points_where_they_belong() {
    let viewport = Viewport::new(vec2(800.0, 400.0), 1.0, [0.0; 4]);
    let side = Camera::side_view(
        &viewport,
        vec3(10.0, 2.0, 0.0),
        vec2(400.0, 300.0),
        50.0,
        (0.25, 0.2),
        10.0,
    );
    let perspective =
        Camera::perspective(&viewport, Vec3::ZERO, Vec3::NEG_Z, PI / 2.0, (1.0, 50.0));
    for (camera, point, expected) in [
        (side, vec3(14.0, 2.0, 0.0), vec2(600.0, 300.0)),
        (side, vec3(10.0, 2.0, -1.0), vec2(410.0, 287.63)),
        (perspective, vec3(5.0, 5.0, -10.0), vec2(500.0, 100.0)),
    ] {
        assert!(
            camera.project(point).abs_diff_eq(expected, 0.01),
            "{}",
            camera.project(point)
        );
    }
}

#[test]
fn the_shadow_map_holds_its_box_and_moves_in_whole_texels() {
    for x in [0.0, 0.013, 7.3] {
        let corners = (vec3(x, 0.0, -3.0), vec3(x + 20.0, 12.0, 1.0));
        let (matrix, _) =
            Light::new(vec3(-0.4, 0.8, 0.5), WHITE, WHITE, WHITE, corners).shadow_matrix(1024);
        assert!(
            [corners.0, corners.1].iter().all(|&corner| matrix
                .project_point3(corner)
                .abs()
                .max_element()
                <= 1.0)
        );
        let texel = matrix.project_point3(Vec3::ZERO).truncate() * 512.0;
        assert!(texel.abs_diff_eq(texel.round(), 0.01));
    }
}

#[test]
fn joints_follow_their_parents() {
    let model = Model([Joint::root("arm", None), Joint::on(0, "hand", None)]);
    let pose = [
        Transform::IDENTITY.roll(PI / 2.0),
        Transform::at(1.0, 0.0, 0.0),
    ];
    let [_, hand] = Scene::default().pose(
        &model,
        pose,
        Transform::at(5.0, 0.0, 0.0).scale(2.0),
        DrawStyle::SOLID,
    );
    assert!(
        hand.transform_point(Vec3::ZERO)
            .abs_diff_eq(vec3(5.0, 2.0, 0.0), 1e-5)
    );
}

/// The level in each second of ten, on a machine whose frames take `seconds(frame, level)`.
fn levels_on(seconds: fn(u32, usize) -> f32) -> Vec<usize> {
    let mut adaptive_quality = AdaptiveQuality::new(false);
    let levels = (0..600).map(|frame| {
        let level = adaptive_quality.level();
        adaptive_quality.count_frame(seconds(frame, level));
        level
    });
    levels.collect::<Vec<_>>().into_iter().step_by(60).collect()
}

#[test]
fn quality_steps_down_on_a_slow_machine_but_not_for_a_few_stalls() {
    assert_eq!(
        levels_on(|frame, _| if frame % 10 == 0 { 0.5 } else { 0.016 }),
        [0; 10]
    );
    assert_eq!(
        levels_on(|_, level| [0.03, 0.016, 0.01][level])[..4],
        [0, 1, 1, 1]
    );
    assert_eq!(levels_on(|_, level| [0.06, 0.04, 0.025, 0.02][level])[9], 2);
    assert_eq!(levels_on(|_, level| [0.06, 0.05, 0.04, 0.03][level])[9], 3);
    assert_eq!(levels_on(|_, level| [0.033, 0.033, 0.016][level])[9], 2);
}

#[test]
fn a_step_that_did_not_help_is_undone_until_frames_get_slower() {
    assert_eq!(levels_on(|_, _| 0.033), [0, 1, 2, 3, 0, 0, 0, 0, 0, 0]);
    assert_eq!(
        levels_on(|_, level| [0.05, 0.033, 0.033, 0.033][level])[..6],
        [0, 1, 2, 3, 1, 1]
    );
    assert_eq!(
        levels_on(|frame, level| if frame >= 300 && level == 0 {
            0.06
        } else {
            0.033
        }),
        [0, 1, 2, 3, 0, 0, 1, 1, 1, 1]
    );
}

#[test]
fn a_faceted_mesh_is_cut_once_and_its_shadow_shares_its_corners() {
    static BLOCK: Mesh = Mesh::new(|shape| shape.block(PAINT, Transform::IDENTITY, Vec3::ONE));
    static BALL: Mesh = Mesh::new(|shape| shape.ball(PAINT, Transform::IDENTITY));
    let mut mesh_cache = super::mesh_cache::MeshCache::default();
    let lods = [(&BLOCK, -6), (&BLOCK, -2), (&BALL, -6), (&BALL, -2)]
        .map(|(mesh, level)| mesh_cache.find(mesh, level, false));
    assert_eq!(lods, [0, 0, 1, 2]);
    let seen = BLOCK.tessellate(0.1, false);
    let shadow = BLOCK.tessellate(0.1, true);
    assert_eq!((seen.vertices.len(), shadow.vertices.len()), (24, 8));
    assert!(triangles(&seen).eq(triangles(&shadow)));
}

#[test]
fn a_camera_shows_what_is_ahead_and_rolls_clockwise() {
    let viewport = Viewport::new(vec2(800.0, 400.0), 1.0, [0.0; 4]);
    let camera = Camera::perspective(&viewport, Vec3::ZERO, Vec3::NEG_Z, PI / 2.0, (0.1, 50.0));
    let balls = [
        (vec3(0.0, 0.0, -5.0), 0.0),
        (vec3(0.0, 0.0, 5.0), 1.0),
        (vec3(0.0, 6.0, -5.0), 0.5),
        (vec3(0.0, 6.0, -5.0), 1.0),
    ];
    assert_eq!(
        balls.map(|(center, radius)| camera.is_visible(center, radius)),
        [true, false, false, true]
    );
    let above = camera.rolled(PI / 2.0).project(vec3(0.0, 1.0, -2.0));
    assert!(above.abs_diff_eq(vec2(500.0, 200.0), 0.01), "{above}");
}
