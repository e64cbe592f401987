//! All that stands behind the slab.

use super::hours::Hour;
use super::lens::{Shot, TILT};
use super::models::{nature, sparks};
use shared::draw::{Color, WHITE, mix};
use shared::scene::{Look, Place, Scene};
use shared::sim::Random;
use shared::sim::math::{progress, sin};

const SKY_DEPTH: f32 = -32.0;

/// A row of things at one depth, which slides by more slowly than the slab.
struct Row {
    depth: f32,
    pace: f32,
    spacing: f32,
    reach: f32,
}

impl Row {
    /// Calls `draw` for each that is in view, with its place at the level of the ground.
    fn each(&self, shot: &Shot, drift: f32, mut draw: impl FnMut(Place, &mut Random, i32)) {
        let shift = shot.seen.center().x * (1.0 - self.pace) + drift;
        let index = |x: f32| ((x - shift) / self.spacing).round() as i32;
        for index in index(shot.seen.x - self.reach)..=index(shot.seen.right() + self.reach) {
            let mut random = Random::new((index + self.depth as i32 * 1000) as u64);
            let x = shift + (index as f32 + random.between(-0.22, 0.22)) * self.spacing;
            if shot.shows(x, self.reach) {
                draw(behind(x, shot.ground, self.depth), &mut random, index);
            }
        }
    }
}

/// The place at `depth` that the camera sees behind a point of the plane of play.
fn behind(x: f32, y: f32, depth: f32) -> Place {
    Place::at(x + depth * TILT.1, y + depth * TILT.0 * 1.02, depth)
}

pub fn draw(scene: &mut Scene, shot: &Shot, hour: &Hour, indoors: bool, seconds: f32) {
    let seen = shot.seen;
    if indoors {
        draw_clocks(scene, shot, seconds);
    } else {
        draw_hills(scene, shot, hour);
        draw_clouds(scene, shot, Color::from_hex(hour.clouds), seconds);
        draw_balloons(scene, shot, seconds);
    }
    if hour.has_stars {
        draw_stars(scene, shot, seconds);
    }
    if let Some((color, height)) = hour.orb {
        let (color, x) = (Color::from_hex(color), seen.center().x + seen.w * 0.22);
        let place = |depth| behind(x, shot.ground + height, depth).pitch(-TILT.0);
        scene.add(
            &sparks::DISC,
            place(SKY_DEPTH + 1.5).scale(1.05),
            Look::CLEAR.tint(color),
        );
        scene.add(
            &sparks::HALO,
            place(SKY_DEPTH + 1.2).scale(3.2),
            Look::GLOW.tint(color).fade(0.55),
        );
    }
    // Outdoors the slab hides all that is lower; a room may be narrower than the screen.
    let bottom = if indoors {
        seen.y - 1.0
    } else {
        shot.ground - 0.5
    };
    let height = (seen.bottom() - bottom + 2.5).max(15.0);
    let sky = behind(seen.x - 2.0, bottom, SKY_DEPTH).stretch(seen.w + 4.0, height, 1.0);
    scene.add(&hour.sky, sky, Look::BACKDROP);
}

fn draw_hills(scene: &mut Scene, shot: &Shot, hour: &Hour) {
    let rows = [
        (
            Row {
                depth: -7.5,
                pace: 0.72,
                spacing: 7.5,
                reach: 3.6,
            },
            (2.3, 3.4),
            (1.7, 3.3),
            [0x7ddb52, 0x5fcf6a],
        ),
        (
            Row {
                depth: -14.0,
                pace: 0.5,
                spacing: 5.6,
                reach: 3.0,
            },
            (2.3, 3.0),
            (3.0, 4.6),
            [0x4cc987, 0x6fd674],
        ),
        (
            Row {
                depth: -22.0,
                pace: 0.3,
                spacing: 7.0,
                reach: 4.6,
            },
            (3.5, 4.4),
            (4.6, 6.8),
            [0x58b9d8, 0x62c7c0],
        ),
        (
            Row {
                depth: -27.0,
                pace: 0.18,
                spacing: 6.5,
                reach: 6.0,
            },
            (5.2, 5.8),
            (8.2, 10.2),
            [0x1f9fd0, 0x2f8fdc],
        ),
    ];
    // The last row fills the sky of an upright screen.
    let rows = &rows[..if shot.seen.h > shot.seen.w { 4 } else { 3 }];
    for (rank, (row, radii, heights, colors)) in rows.iter().enumerate() {
        row.each(shot, 0.0, |place, random, index| {
            let (radius, height) = (
                random.between(radii.0, radii.1),
                random.between(heights.0, heights.1),
            );
            let color = mix(
                Color::from_hex(colors[0]),
                Color::from_hex(colors[1]),
                random.between(0.0, 1.0),
            );
            let haze = hour.haze * progress(rank as f32, 0.0, 1.2);
            let color = mix(color, Color::from_hex(hour.fog), haze);
            let top = place.shift(0.0, height, 0.0);
            scene.add(
                &nature::HILL,
                top.shift(0.0, -radius, 0.0)
                    .stretch(radius, radius, radius * 0.5),
                Look::BACKDROP.tint(color),
            );
            let on_top = |x: f32| {
                top.shift(
                    x * radius,
                    ((1.0 - x * x).sqrt() - 1.0) * radius - 0.05,
                    0.25,
                )
            };
            match (rank, index.rem_euclid(3)) {
                (0, 0) => scene.add(&nature::HOUSE, on_top(0.05).scale(0.85), Look::BACKDROP),
                (0, 1) | (1, 2) => {
                    for (x, size) in [(-0.3, 0.55), (0.18, 0.42)] {
                        scene.add(
                            &nature::TREE,
                            on_top(x).scale(size - 0.12 * rank as f32),
                            Look::BACKDROP,
                        );
                    }
                }
                _ => {}
            }
        });
    }
}

fn draw_clouds(scene: &mut Scene, shot: &Shot, color: Color, seconds: f32) {
    let rows = [
        (-11.0, 0.6, 12.0, 7.0, 0.95),
        (-18.5, 0.38, 9.0, 8.2, 0.62),
        (-10.0, 0.65, 9.0, 13.5, 1.1),
        (-17.0, 0.4, 8.0, 17.0, 0.75),
        (-9.0, 0.7, 10.0, 21.5, 1.2),
    ];
    for (depth, pace, spacing, height, size) in rows {
        if (shot.seen.y - 3.0..shot.seen.bottom() + 3.0).contains(&(shot.ground + height)) {
            Row {
                depth,
                pace,
                spacing,
                reach: 2.4,
            }
            .each(shot, seconds * -0.12, |place, random, _| {
                let place = place
                    .shift(0.0, height + random.between(-1.1, 1.1), 0.0)
                    .scale(size * random.between(0.85, 1.15));
                scene.add(&nature::CLOUD, place, Look::BACKDROP.tint(color));
            });
        }
    }
}

fn draw_balloons(scene: &mut Scene, shot: &Shot, seconds: f32) {
    Row {
        depth: -12.5,
        pace: 0.45,
        spacing: 17.0,
        reach: 1.0,
    }
    .each(shot, 8.0, |place, random, index| {
        let sway = sin(seconds * 0.5 + index as f32);
        let place = place
            .shift(0.0, random.between(7.4, 8.4) + 0.25 * sway, 0.0)
            .roll(0.05 * sway);
        let balloon = &nature::BALLOONS[index.rem_euclid(3) as usize];
        scene.add(balloon, place.scale(0.55), Look::BACKDROP);
    });
}

fn draw_clocks(scene: &mut Scene, shot: &Shot, seconds: f32) {
    Row {
        depth: -16.0,
        pace: 0.6,
        spacing: 3.6,
        reach: 1.5,
    }
    .each(shot, 0.0, |place, random, index| {
        let sway = sin(seconds * 0.7 + index as f32);
        let place = place.shift(
            0.0,
            3.2 + 4.2 * index.rem_euclid(2) as f32 + random.between(-1.0, 1.0) + 0.25 * sway,
            0.0,
        );
        let melted = place
            .roll(random.between(-0.7, 0.7) + 0.1 * sway)
            .yaw(0.4 * sway)
            .stretch(1.0, 0.8, 1.0);
        scene.add(
            &nature::CLOCK,
            melted.scale(random.between(0.7, 1.15)),
            Look::BACKDROP.flash(0.45).tint(Color::from_hex(0x9a7ff0)),
        );
    });
}

fn draw_stars(scene: &mut Scene, shot: &Shot, seconds: f32) {
    Row {
        // Behind the moon.
        depth: SKY_DEPTH + 0.7,
        pace: 0.15,
        spacing: 0.4,
        reach: 0.2,
    }
    .each(shot, 0.0, |place, random, _| {
        let place = place.shift(0.0, random.between(1.0, 15.0), 0.0);
        draw_twinkle(scene, place, random, seconds, 1.0);
    });
}

pub fn draw_twinkle(scene: &mut Scene, place: Place, random: &mut Random, seconds: f32, size: f32) {
    let pulse = progress(
        sin(seconds * random.between(1.2, 3.0) + random.between(0.0, 6.0)),
        -1.0,
        1.0,
    );
    let tint = mix(Color::from_hex(0x7f9bf0), WHITE, pulse);
    scene.add(
        &sparks::TWINKLE,
        place.scale(size * random.between(0.06, 0.15) * (0.75 + 0.35 * pulse)),
        Look::BACKDROP.tint(tint),
    );
}
