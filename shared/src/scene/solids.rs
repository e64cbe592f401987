//! Smooth and bevelled forms.

use super::{Material, Shape, Transform, Vec3, vec3};
use crate::sim::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The direction `step` of `steps` of the way round, from `+z` towards `+x`.
fn around(step: usize, steps: usize) -> Vec2 {
    Vec2::from_angle(TAU * (step % steps) as f32 / steps as f32)
}

impl Shape {
    /// A ball of radius 1, which `transform` stretches into any ellipsoid.
    pub fn ball(&mut self, material: Material, transform: Transform) {
        self.globe(
            material,
            transform,
            self.steps(transform.scales().max_element(), PI),
        );
    }

    /// A ball that `transform` flattens along `z`, in fewer triangles and with a rounder outline.
    pub fn coin(&mut self, material: Material, transform: Transform) {
        self.globe(
            material,
            transform.pitch(FRAC_PI_2),
            self.steps(transform.scales().z, FRAC_PI_2) * 2,
        );
    }

    fn globe(&mut self, material: Material, transform: Transform, rows: usize) {
        if transform.scales().max_element() > self.tolerance() * 0.7 {
            let points =
                (0..=rows).map(|row| Vec2::from_angle(PI * row as f32 / rows as f32 - FRAC_PI_2));
            self.revolve(
                material,
                transform,
                &points.map(|point| (point, point)).collect::<Vec<_>>(),
            );
        }
    }

    /// A ring of radius 1 round the `y` axis, as thick as twice `girth`.
    pub fn ring(&mut self, material: Material, transform: Transform, girth: f32) {
        let rows = self.steps(girth * transform.scales().max_element(), TAU);
        let profile: Vec<_> = (0..=rows)
            .map(|row| around(row, rows))
            .map(|out| (Vec2::X + out * girth, out))
            .collect();
        self.revolve(material, transform, &profile);
    }

    /// Turned round the `y` axis. `outline` is pairs of radius and height, going up the outside,
    /// and its corners are rounded by `bevel`.
    pub fn lathe(
        &mut self,
        material: Material,
        transform: Transform,
        outline: &[(f32, f32)],
        bevel: f32,
    ) {
        let points: Vec<_> = outline.iter().map(|&point| Vec2::from(point)).collect();
        let normal = |from: Vec2, to: Vec2| -(to - from).normalize_or_zero().perp();
        let [first, second, ..] = points[..] else {
            return;
        };
        let mut profile = vec![(first, normal(first, second))];
        for corner in points.windows(3) {
            let [before, at, after] = [corner[0], corner[1], corner[2]];
            let back_off =
                |to: Vec2| at + (to - at).clamp_length_max(bevel.min(at.distance(to) / 2.0));
            let start = back_off(before);
            let end = back_off(after);
            let normals = (normal(before, at), normal(at, after));
            let steps = self.steps(
                start.distance(end) * transform.scales().max_element(),
                normals.0.distance(normals.1),
            );
            for t in (0..=steps).map(|step| step as f32 / steps as f32) {
                profile.push((
                    start.lerp(at, t).lerp(at.lerp(end, t), t),
                    normals.0.lerp(normals.1, t),
                ));
            }
        }
        let last = points.len() - 1;
        profile.push((points[last], normal(points[last - 1], points[last])));
        self.revolve(material, transform, &profile);
    }

    fn revolve(&mut self, material: Material, transform: Transform, profile: &[(Vec2, Vec2)]) {
        let widest = profile
            .iter()
            .fold(0.0, |widest, (point, _)| point.x.max(widest));
        let scales = transform.scales();
        let radius = widest * scales.x.max(scales.z);
        // Four sides do for a speck, but anything larger would look like a diamond.
        let columns = self
            .steps(radius, TAU)
            .max(if radius > 2.0 * self.tolerance() {
                6
            } else {
                4
            });
        let turns: Vec<_> = (0..=columns)
            .map(|column| around(column, columns))
            .collect();
        self.sheet(
            material,
            transform,
            columns,
            profile.len() - 1,
            &|column, row| {
                let spin =
                    |flat: Vec2| vec3(flat.x * turns[column].y, flat.y, flat.x * turns[column].x);
                (spin(profile[row].0), spin(profile[row].1))
            },
        );
    }

    /// A box round the origin, whose edges and corners are rounded by `bevel`.
    pub fn rounded_box(
        &mut self,
        material: Material,
        transform: Transform,
        size: Vec3,
        bevel: f32,
    ) {
        if bevel * transform.scales().max_element() < 2.2 * self.tolerance() {
            return self.block(material, transform, size);
        }
        // A ball, cut into eight and pulled apart.
        let bevel = bevel.min(size.min_element() / 2.0);
        let core = size / 2.0 - bevel;
        let steps = self.steps(bevel * transform.scales().max_element(), FRAC_PI_2);
        let arc = |index: usize| {
            (
                index / (steps + 1),
                FRAC_PI_2 * (index - index / (steps + 1)) as f32 / steps as f32,
            )
        };
        let columns = 4 * (steps + 1);
        let rows = 2 * (steps + 1) + 1;
        self.sheet(material, transform, columns, rows, &|column, row| {
            let (quarter, longitude) = arc(column % columns);
            let (half, latitude) = arc(row.clamp(1, rows - 1) - 1);
            let turn = Vec2::from_angle(longitude);
            let tilt = Vec2::from_angle(latitude - FRAC_PI_2);
            let normal = vec3(tilt.x * turn.y, tilt.y, tilt.x * turn.x);
            let side = [
                vec2(1.0, 1.0),
                vec2(1.0, -1.0),
                vec2(-1.0, -1.0),
                vec2(-1.0, 1.0),
            ][quarter];
            // The first and last rows close the bottom and the top.
            let side = if row == 0 || row == rows {
                Vec2::ZERO
            } else {
                side
            };
            (
                core * vec3(side.x, half as f32 * 2.0 - 1.0, side.y) + normal * bevel,
                normal,
            )
        });
    }

    /// A cord with round ends, which curves smoothly through `points`.
    pub fn tube(&mut self, material: Material, transform: Transform, radius: f32, points: &[Vec3]) {
        let scale = transform.scales().max_element();
        if points.len() < 2 || radius * scale < self.tolerance() * 0.4 {
            return;
        }
        let spine = self.spline(points, scale);
        let columns = self.steps(radius * scale, TAU);
        let cap = self.steps(radius * scale, FRAC_PI_2);
        // One that is no more than a line needs neither a fourth side nor ends.
        let (columns, cap) = if radius * scale < 2.0 * self.tolerance() {
            (3, 0)
        } else {
            (columns, cap)
        };
        let along = |index: usize| {
            (spine[(index + 1).min(spine.len() - 1)] - spine[index.saturating_sub(1)])
                .normalize_or(Vec3::Y)
        };
        // Each ring's sideways direction follows from the one before, so that the cord never twists.
        let mut sides = vec![along(0).any_orthonormal_vector()];
        for index in 1..spine.len() {
            sides.push(
                sides[index - 1]
                    .reject_from_normalized(along(index))
                    .normalize_or(Vec3::X),
            );
        }
        self.sheet(
            material,
            transform,
            columns,
            spine.len() - 1 + 2 * cap,
            &|column, row| {
                let index = row.saturating_sub(cap).min(spine.len() - 1);
                let tilt = Vec2::from_angle(
                    FRAC_PI_2 * (row as f32 - (index + cap) as f32) / cap.max(1) as f32,
                );
                let forward = along(index);
                let turn = around(column, columns);
                let normal = (sides[index] * turn.x + forward.cross(sides[index]) * turn.y)
                    * tilt.x
                    + forward * tilt.y;
                (spine[index] + normal * radius, normal)
            },
        );
    }

    /// Catmull-Rom.
    fn spline(&self, points: &[Vec3], scale: f32) -> Vec<Vec3> {
        let last = points.len() - 1;
        let slope = |index: usize| match index {
            0 => points[1] - points[0],
            _ if index == last => points[last] - points[last - 1],
            _ => (points[index + 1] - points[index - 1]) / 2.0,
        };
        let mut spine = vec![points[0]];
        for index in 0..last {
            let from = points[index];
            let to = points[index + 1];
            let out = slope(index);
            let into = slope(index + 1);
            let bend = out
                .normalize_or_zero()
                .distance(into.normalize_or_zero())
                .max(0.01);
            let steps = self.steps(from.distance(to) * scale / bend, bend);
            spine.extend((1..=steps).map(|step| step as f32 / steps as f32).map(|t| {
                let rest = 1.0 - t;
                from.lerp(to, t * t * (3.0 - 2.0 * t)) + (out * rest - into * t) * t * rest
            }));
        }
        spine
    }

    /// A flat piece with a chamfered rim, facing `+z`. `outline` runs anticlockwise, and all of it
    /// must be in sight of the origin. With a `chamfer` of 1 it rises to a point.
    pub fn plaque(
        &mut self,
        material: Material,
        transform: Transform,
        outline: &[Vec2],
        depth: f32,
        chamfer: f32,
    ) {
        let count = outline.len();
        let rings = [
            (0.0, -1.0),
            (1.0 - chamfer, -1.0),
            (1.0, 0.0),
            (1.0 - chamfer, 1.0),
            (0.0, 1.0),
        ];
        self.sheet(
            material,
            transform,
            count,
            rings.len() - 1,
            &|column, row| {
                let (size, side) = rings[row];
                let outward = -(outline[(column + 1) % count]
                    - outline[(column + count - 1) % count])
                    .perp()
                    .normalize_or_zero();
                (
                    (outline[column % count] * size).extend(side * depth / 2.0),
                    (outward * f32::from(row == 2)).extend(side),
                )
            },
        );
    }
}
