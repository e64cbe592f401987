//! The meshes of effects. They are white and of radius 1, and are tinted when they are drawn.

use super::primitives::{DIAMOND, IDENTITY, OCTAGON, Primitives, TRIANGLE, upward};
use shared::draw::{Color, mix};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform, Vec3};
use shared::sim::math::{Vec2, progress};
use std::f32::consts::TAU;

const LIGHT: Material = Material::unlit(0xffffff);

/// It trails back from the origin.
pub static SPARK: Mesh = Mesh::new(|shape| {
    shape.loft_z(
        LIGHT,
        IDENTITY,
        TRIANGLE,
        &[EdgeLoop::at(-1.0), EdgeLoop::at(0.0).radius(1.0)],
    )
});
/// From the origin to one ahead.
pub static BEAM: Mesh = Mesh::new(|shape| {
    shape.loft_z(
        LIGHT,
        IDENTITY,
        TRIANGLE,
        &[EdgeLoop::at(0.0).radius(0.4), EdgeLoop::at(1.0).radius(1.0)],
    )
});
pub static CHIP: Mesh = Mesh::new(|shape| {
    shape.loft(
        Material::matte(0xffffff).glow(0.3),
        IDENTITY,
        TRIANGLE,
        &[EdgeLoop::at(-0.6).radius(1.0), EdgeLoop::at(1.0)],
    )
});
pub static PUFF: Mesh =
    Mesh::new(|shape| shape.rough_ball(Material::matte(0xffffff).glow(0.35), IDENTITY));
/// Darker and redder towards its top, so that a heap of them looks like fire.
pub static FLAME: Mesh = Mesh::new(|shape| {
    let cooling = |vertex: Vec3, color: Color| {
        mix(
            color,
            Color::from_hex(0xc86050),
            progress(vertex.y + 0.4 * vertex.x, -0.5, 1.1),
        )
    };
    shape.shaded(&cooling, |shape| {
        shape.rough_ball(Material::matte(0xffffff).glow(0.75), IDENTITY)
    });
});
/// A tongue of fire that curls to `+z`. It keeps its own colours.
pub static BLAZE: Mesh = Mesh::new(|shape| {
    let cooling = |vertex: Vec3, _| {
        mix(
            Color::from_hex(0xfff880),
            Color::from_hex(0xff4810),
            progress(vertex.y, -0.8, 1.3),
        )
    };
    let loops = [
        EdgeLoop::at(-1.0),
        EdgeLoop::at(-0.4).radius(0.9),
        EdgeLoop::at(0.5).radius(0.6).forward(0.35),
        EdgeLoop::at(1.2).radius(0.25).forward(-0.1),
        EdgeLoop::at(2.1).forward(0.3),
    ];
    shape.shaded(&cooling, |shape| {
        shape.sleeve(LIGHT, IDENTITY, DIAMOND, &loops)
    });
});
pub static MOTE: Mesh = Mesh::new(|shape| shape.octahedron(LIGHT, IDENTITY));
pub static ROCK: Mesh = Mesh::new(|shape| {
    shape.rough_ball(Material::matte(0xffffff), IDENTITY.stretch(1.1, 0.85, 1.0))
});

/// A thorn that flies forward, with a pale point. It keeps its own colours.
pub static DART: Mesh = Mesh::new(|shape| {
    let loops = [
        EdgeLoop::at(-1.0),
        EdgeLoop::at(0.1).radius(1.0),
        EdgeLoop::at(0.55).radius(0.55),
        EdgeLoop::at(1.0),
    ];
    shape.loft_z(
        Material::glossy(0xff3c90).glow(0.5),
        IDENTITY,
        DIAMOND,
        &loops[..3],
    );
    shape.loft_z(LIGHT, IDENTITY, DIAMOND, &loops[2..]);
});

/// A stain, flat on the floor.
pub static SPLAT: Mesh = Mesh::new(|shape| {
    shape.detail(|shape| {
        for (x, z, size) in [
            (0.0, 0.0, 0.6),
            (0.7, 0.35, 0.25),
            (-0.5, 0.75, 0.17),
            (-0.3, -0.75, 0.28),
        ] {
            shape.disc(
                Material::glossy(0x908088),
                upward(Transform::at(x, 0.0, z).yaw(x + z)),
                OCTAGON,
                size,
            );
        }
    });
});

/// A muzzle's flash: petals round a tongue of flame.
pub static FLASH: Mesh = Mesh::new(|shape| {
    for petal in 0..5 {
        let transform = IDENTITY.roll(TAU * petal as f32 / 5.0).pitch(-1.15);
        shape.loft_z(
            Material::unlit(0xffb030),
            transform,
            DIAMOND,
            &[
                EdgeLoop::at(0.0),
                EdgeLoop::at(0.35).radii(0.2, 0.06),
                EdgeLoop::at(1.0 + 0.3 * (petal % 2) as f32),
            ],
        );
    }
    shape.loft_z(
        Material::unlit(0xfffbe0),
        IDENTITY,
        DIAMOND,
        &[
            EdgeLoop::at(-0.2),
            EdgeLoop::at(0.1).radius(0.42),
            EdgeLoop::at(2.2),
        ],
    );
});

/// A boss's weak point: a glowing bull's-eye in a ring of opened plates. It keeps its own colours.
pub static WEAK_POINT: Mesh = Mesh::new(|shape| {
    let dome = [
        (-0.5, 0.9),
        (0.25, 0.95),
        (0.5, 0.7),
        (0.68, 0.42),
        (0.8, 0.0),
    ]
    .map(|(z, radius)| EdgeLoop::at(z).radius(radius));
    for (band, color) in dome
        .windows(2)
        .zip([0xff7a10, 0xffd840, 0xff3860, 0xffffff])
    {
        shape.loft_z(Material::unlit(color), IDENTITY, OCTAGON, band);
    }
    for index in 0..8 {
        let plate = IDENTITY
            .roll(TAU * index as f32 / 8.0)
            .translate(0.0, 1.15, 0.15)
            .pitch(0.5);
        shape.octahedron(
            Material::matte(0x302038).gloss(0.8),
            plate.stretch(0.36, 0.4, 0.14),
        );
    }
});

/// A soft spot of light that faces forward.
pub static HALO: Mesh = Mesh::new(|shape| {
    band(
        shape,
        IDENTITY,
        8,
        &[
            Circle {
                radius: 0.0,
                z: 0.0,
                opacity: 1.0,
            },
            Circle {
                radius: 0.4,
                z: 0.0,
                opacity: 0.3,
            },
            Circle {
                radius: 1.0,
                z: 0.0,
                opacity: 0.0,
            },
        ],
    )
});
/// A ring on the floor, brightest at its edge.
pub static RING: Mesh = Mesh::new(|shape| {
    band(
        shape,
        upward(IDENTITY),
        20,
        &[
            Circle {
                radius: 0.7,
                z: 0.0,
                opacity: 0.0,
            },
            Circle {
                radius: 0.92,
                z: 0.0,
                opacity: 0.35,
            },
            Circle {
                radius: 1.0,
                z: 0.0,
                opacity: 1.0,
            },
        ],
    )
});
/// A wall of light of height 1, seen from both sides, which fades upward.
pub static COLUMN: Mesh = Mesh::new(|shape| {
    band(
        shape,
        upward(IDENTITY),
        16,
        &[
            Circle {
                radius: 1.0,
                z: 1.0,
                opacity: 0.0,
            },
            Circle {
                radius: 1.0,
                z: 0.0,
                opacity: 1.0,
            },
        ],
    );
    band(
        shape,
        upward(IDENTITY),
        16,
        &[
            Circle {
                radius: 1.0,
                z: 0.0,
                opacity: 1.0,
            },
            Circle {
                radius: 1.0,
                z: 1.0,
                opacity: 0.0,
            },
        ],
    );
});

/// Round the `z` axis.
struct Circle {
    radius: f32,
    z: f32,
    opacity: f32,
}

/// A surface that joins each circle to the next.
fn band(shape: &mut Shape, transform: Transform, sides: usize, circles: &[Circle]) {
    let corner = |side: usize, circle: &Circle| {
        (Vec2::from_angle(-TAU * side as f32 / sides as f32) * circle.radius).extend(circle.z)
    };
    // Every vertex lies on one of the circles, and takes its opacity.
    let shade = |vertex: Vec3, color: Color| {
        let distance = |circle: &Circle| {
            (0..sides)
                .map(|side| {
                    transform
                        .transform_point(corner(side, circle))
                        .distance(vertex)
                })
                .fold(f32::MAX, f32::min)
        };
        let nearest = circles
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        color.with_alpha(nearest.map_or(1.0, |circle| circle.opacity))
    };
    shape.shaded(&shade, |shape| {
        shape.sheet(LIGHT, transform, sides, circles.len() - 1, &|side, row| {
            (corner(side, &circles[row]), Vec3::Z)
        })
    });
}
