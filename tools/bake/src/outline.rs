//! Puts a path on the grid, with as few points as will do.

use outlines::{Point, Role};

/// A point this near to where it would be anyway is left out, in grid steps.
const NEAR: f32 = 0.25;

/// Takes points in grid steps, not yet rounded.
#[derive(Default)]
pub struct Outline {
    points: Vec<(Role, [f32; 2])>,
    /// The index of the point that began the last contour.
    first: usize,
}

impl Outline {
    pub fn pen(&self) -> [f32; 2] {
        self.points.last().map_or([0.0; 2], |point| point.1)
    }

    pub fn move_to(&mut self, to: [f32; 2]) {
        self.first = self.points.len();
        self.points.push((Role::Start, to));
    }

    pub fn line_to(&mut self, to: [f32; 2]) {
        self.points.push((Role::End, to));
    }

    pub fn quad_to(&mut self, control: [f32; 2], to: [f32; 2]) {
        if let [.., (Role::Quad, before), (Role::End, joint)] = self.points[..] {
            let is_halfway =
                |axis: usize| ((before[axis] + control[axis]) / 2.0 - joint[axis]).abs() < NEAR;
            if is_halfway(0) && is_halfway(1) {
                self.points.pop();
            }
        }
        self.points.extend([(Role::Quad, control), (Role::End, to)]);
    }

    pub fn cubic_to(&mut self, a: [f32; 2], b: [f32; 2], to: [f32; 2]) {
        self.points
            .extend([(Role::Cubic, a), (Role::Cubic, b), (Role::End, to)]);
    }

    pub fn close(&mut self) {
        if let [(role, start), rest @ ..] = &mut self.points[self.first..] {
            *role = Role::Loop;
            if matches!(rest, [_, .., (_, end)] if on_grid(*end) == on_grid(*start)) {
                self.points.pop();
            }
        }
    }

    pub fn finish(self) -> Vec<Point> {
        let point = |(role, at)| Point {
            role,
            at: on_grid(at),
        };
        self.points.into_iter().map(point).collect()
    }
}

pub fn on_grid(at: [f32; 2]) -> [i32; 2] {
    at.map(|value| value.round() as i32)
}
