//! The parallax background and the sky.

use super::camera::{CameraFrame, TILT_DOWN, TILT_SIDE};
use super::models::{nature, particles};
use super::time_of_day::{SunOrMoon, TimeOfDay};
use shared::draw::{Color, WHITE, mix};
use shared::scene::{DrawStyle, Scene, Transform};
use shared::sim::Random;
use shared::sim::math::{progress, sin};
use std::ops::Range;

const SKY_DEPTH: f32 = -32.0;

/// An endless row of things at one depth.
struct ParallaxLayer {
    depth: f32,
    /// How fast it scrolls, as a share of the ground's speed.
    scroll_factor: f32,
    spacing: f32,
    cull_radius: f32,
}

impl ParallaxLayer {
    /// Gives `draw` each thing's transform at ground level, its own generator and its index.
    fn for_each_visible(
        &self,
        camera: &CameraFrame,
        offset: f32,
        mut draw: impl FnMut(Transform, &mut Random, i32),
    ) {
        let scroll = camera.visible.center().x * (1.0 - self.scroll_factor) + offset;
        let index = |x: f32| ((x - scroll) / self.spacing).round() as i32;
        for index in index(camera.visible.x - self.cull_radius)
            ..=index(camera.visible.right() + self.cull_radius)
        {
            let mut random = Random::new((index + self.depth as i32 * 1000) as u64);
            let x = scroll + (index as f32 + random.between(-0.22, 0.22)) * self.spacing;
            if camera.is_visible(x, self.cull_radius) {
                draw(behind(x, camera.ground_y, self.depth), &mut random, index);
            }
        }
    }
}

/// The point at `depth` that the tilted camera sees straight behind `x`, `y` of the plane of play.
pub fn behind(x: f32, y: f32, depth: f32) -> Transform {
    Transform::at(x + depth * TILT_SIDE, y + depth * TILT_DOWN * 1.02, depth)
}

pub fn draw(
    scene: &mut Scene,
    camera: &CameraFrame,
    time_of_day: &TimeOfDay,
    indoors: bool,
    time: f32,
) {
    let visible = camera.visible;
    if indoors {
        draw_clocks(scene, camera, time);
    } else {
        draw_hills(scene, camera, time_of_day);
        draw_clouds(scene, camera, Color::from_hex(time_of_day.clouds), time);
        draw_balloons(scene, camera, time);
    }
    if time_of_day.has_stars {
        draw_stars(scene, camera, time);
    }
    if let Some(SunOrMoon { color, height }) = time_of_day.sun_or_moon {
        let color = Color::from_hex(color);
        let x = visible.center().x + visible.w * 0.22;
        let transform = |depth| behind(x, camera.ground_y + height, depth).pitch(-TILT_DOWN);
        scene.add(
            &particles::DISC,
            transform(SKY_DEPTH + 1.5).scale(1.05),
            DrawStyle::TRANSPARENT.tint(color),
        );
        scene.add(
            &particles::HALO,
            transform(SKY_DEPTH + 1.2).scale(3.2),
            DrawStyle::GLOW.tint(color).fade(0.55),
        );
    }
    // Outdoors the ground hides all that is lower; a room may be narrower than the screen.
    let bottom = if indoors {
        visible.y - 1.0
    } else {
        camera.ground_y - 0.5
    };
    let height = (visible.bottom() - bottom + 2.5).max(15.0);
    let sky = behind(visible.x - 2.0, bottom, SKY_DEPTH).stretch(visible.w + 4.0, height, 1.0);
    scene.add(&time_of_day.sky, sky, DrawStyle::BACKDROP);
}

struct HillRow {
    layer: ParallaxLayer,
    radius: Range<f32>,
    height: Range<f32>,
    /// Each hill's colour lies between these.
    colors: [u32; 2],
}

/// From near to far. The last fills the sky of an upright screen, and is drawn only there.
const HILLS: [HillRow; 4] = [
    HillRow {
        layer: ParallaxLayer {
            depth: -7.5,
            scroll_factor: 0.72,
            spacing: 7.5,
            cull_radius: 3.6,
        },
        radius: 2.3..3.4,
        height: 1.7..3.3,
        colors: [0x7ddb52, 0x5fcf6a],
    },
    HillRow {
        layer: ParallaxLayer {
            depth: -14.0,
            scroll_factor: 0.5,
            spacing: 5.6,
            cull_radius: 3.0,
        },
        radius: 2.3..3.0,
        height: 3.0..4.6,
        colors: [0x4cc987, 0x6fd674],
    },
    HillRow {
        layer: ParallaxLayer {
            depth: -22.0,
            scroll_factor: 0.3,
            spacing: 7.0,
            cull_radius: 4.6,
        },
        radius: 3.5..4.4,
        height: 4.6..6.8,
        colors: [0x58b9d8, 0x62c7c0],
    },
    HillRow {
        layer: ParallaxLayer {
            depth: -27.0,
            scroll_factor: 0.18,
            spacing: 6.5,
            cull_radius: 6.0,
        },
        radius: 5.2..5.8,
        height: 8.2..10.2,
        colors: [0x1f9fd0, 0x2f8fdc],
    },
];

fn draw_hills(scene: &mut Scene, camera: &CameraFrame, time_of_day: &TimeOfDay) {
    let is_upright = camera.visible.h > camera.visible.w;
    let rows = &HILLS[..HILLS.len() - usize::from(!is_upright)];
    for (row_index, row) in rows.iter().enumerate() {
        row.layer
            .for_each_visible(camera, 0.0, |transform, random, index| {
                let radius = random.between(row.radius.start, row.radius.end);
                let height = random.between(row.height.start, row.height.end);
                let [first, second] = row.colors.map(Color::from_hex);
                let color = mix(first, second, random.between(0.0, 1.0));
                let haze = time_of_day.haze * progress(row_index as f32, 0.0, 1.2);
                let color = mix(color, Color::from_hex(time_of_day.fog), haze);
                let top = transform.translate(0.0, height, 0.0);
                scene.add(
                    &nature::HILL,
                    top.translate(0.0, -radius, 0.0)
                        .stretch(radius, radius, radius * 0.5),
                    DrawStyle::BACKDROP.tint(color),
                );
                let on_top = |x: f32| {
                    top.translate(
                        x * radius,
                        ((1.0 - x * x).sqrt() - 1.0) * radius - 0.05,
                        0.25,
                    )
                };
                match (row_index, index.rem_euclid(3)) {
                    (0, 0) => {
                        scene.add(&nature::HOUSE, on_top(0.05).scale(0.7), DrawStyle::BACKDROP)
                    }
                    (0, 1) | (1, 2) => {
                        for (x, size) in [(-0.3, 0.55), (0.18, 0.42)] {
                            scene.add(
                                &nature::TREE,
                                on_top(x).scale(size - 0.12 * row_index as f32),
                                DrawStyle::BACKDROP,
                            );
                        }
                    }
                    _ => {}
                }
            });
    }
}

struct CloudRow {
    layer: ParallaxLayer,
    /// Above the ground.
    height: f32,
    scale: f32,
}

const CLOUD_RADIUS: f32 = 2.4;
const CLOUDS: [CloudRow; 5] = [
    CloudRow {
        layer: ParallaxLayer {
            depth: -11.0,
            scroll_factor: 0.6,
            spacing: 12.0,
            cull_radius: CLOUD_RADIUS,
        },
        height: 7.0,
        scale: 0.95,
    },
    CloudRow {
        layer: ParallaxLayer {
            depth: -18.5,
            scroll_factor: 0.38,
            spacing: 9.0,
            cull_radius: CLOUD_RADIUS,
        },
        height: 8.2,
        scale: 0.62,
    },
    CloudRow {
        layer: ParallaxLayer {
            depth: -10.0,
            scroll_factor: 0.65,
            spacing: 9.0,
            cull_radius: CLOUD_RADIUS,
        },
        height: 13.5,
        scale: 1.1,
    },
    CloudRow {
        layer: ParallaxLayer {
            depth: -17.0,
            scroll_factor: 0.4,
            spacing: 8.0,
            cull_radius: CLOUD_RADIUS,
        },
        height: 17.0,
        scale: 0.75,
    },
    CloudRow {
        layer: ParallaxLayer {
            depth: -9.0,
            scroll_factor: 0.7,
            spacing: 10.0,
            cull_radius: CLOUD_RADIUS,
        },
        height: 21.5,
        scale: 1.2,
    },
];

fn draw_clouds(scene: &mut Scene, camera: &CameraFrame, color: Color, time: f32) {
    let heights_in_view = camera.visible.y - 3.0..camera.visible.bottom() + 3.0;
    for CloudRow {
        layer,
        height,
        scale,
    } in CLOUDS
    {
        if heights_in_view.contains(&(camera.ground_y + height)) {
            layer.for_each_visible(camera, time * -0.12, |transform, random, _| {
                let transform = transform
                    .translate(0.0, height + random.between(-1.1, 1.1), 0.0)
                    .scale(scale * random.between(0.85, 1.15));
                scene.add(&nature::CLOUD, transform, DrawStyle::BACKDROP.tint(color));
            });
        }
    }
}

fn draw_balloons(scene: &mut Scene, camera: &CameraFrame, time: f32) {
    ParallaxLayer {
        depth: -16.0,
        scroll_factor: 0.45,
        spacing: 17.0,
        cull_radius: 1.0,
    }
    .for_each_visible(camera, 8.0, |transform, random, index| {
        let sway = sin(time * 0.5 + index as f32);
        let transform = transform
            .translate(0.0, random.between(7.4, 8.4) + 0.25 * sway, 0.0)
            .roll(0.05 * sway);
        let balloon = &nature::BALLOONS[index.rem_euclid(3) as usize];
        scene.add(balloon, transform.scale(0.45), DrawStyle::BACKDROP);
    });
}

fn draw_clocks(scene: &mut Scene, camera: &CameraFrame, time: f32) {
    ParallaxLayer {
        depth: -16.0,
        scroll_factor: 0.6,
        spacing: 3.6,
        cull_radius: 1.5,
    }
    .for_each_visible(camera, 0.0, |transform, random, index| {
        let sway = sin(time * 0.7 + index as f32);
        let transform = transform.translate(
            0.0,
            3.2 + 4.2 * index.rem_euclid(2) as f32 + random.between(-1.0, 1.0) + 0.25 * sway,
            0.0,
        );
        let melted = transform
            .roll(random.between(-0.7, 0.7) + 0.1 * sway)
            .yaw(0.4 * sway)
            .stretch(1.0, 0.8, 1.0);
        scene.add(
            &nature::CLOCK,
            melted.scale(random.between(0.7, 1.15)),
            DrawStyle::BACKDROP
                .flash(0.45)
                .tint(Color::from_hex(0x9a7ff0)),
        );
    });
}

fn draw_stars(scene: &mut Scene, camera: &CameraFrame, time: f32) {
    ParallaxLayer {
        // Behind the moon.
        depth: SKY_DEPTH + 0.7,
        scroll_factor: 0.15,
        spacing: 0.4,
        cull_radius: 0.2,
    }
    .for_each_visible(camera, 0.0, |transform, random, _| {
        let transform = transform.translate(0.0, random.between(1.0, 15.0), 0.0);
        draw_twinkle(scene, transform, random, time, 1.0);
    });
}

pub fn draw_twinkle(
    scene: &mut Scene,
    transform: Transform,
    random: &mut Random,
    time: f32,
    size: f32,
) {
    let pulse = progress(
        sin(time * random.between(1.2, 3.0) + random.between(0.0, 6.0)),
        -1.0,
        1.0,
    );
    let tint = mix(Color::from_hex(0x7f9bf0), WHITE, pulse);
    scene.add(
        &particles::TWINKLE,
        transform.scale(size * random.between(0.06, 0.15) * (0.75 + 0.35 * pulse)),
        DrawStyle::BACKDROP.tint(tint),
    );
}
