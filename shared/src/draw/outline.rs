//! Joins the points that `bake` wrote into lines and curves.

use crate::sim::math::{IVec2, Vec2};
use outlines::{Point, Role};
use zeno::Command;

/// A path in pixels, with the box around its points.
pub struct Outline {
    pub commands: Vec<Command>,
    pub min: Vec2,
    pub max: Vec2,
}

impl Outline {
    /// Each grid step becomes `scale` pixels, and the whole moves by `offset`.
    pub fn new(points: &[Point], scale: f32, offset: Vec2) -> Self {
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        let mut place = |point: &Point| {
            let pixel = IVec2::from(point.at).as_vec2() * scale + offset;
            min = min.min(pixel);
            max = max.max(pixel);
            (point.role, zeno::Point::new(pixel.x, pixel.y))
        };
        let mut commands = Vec::with_capacity(points.len());
        for contour in points.chunk_by(|_, next| !next.role.is_first()) {
            join(contour.iter().map(&mut place).collect(), &mut commands);
        }
        Self { commands, min, max }
    }
}

fn join(mut contour: Vec<(Role, zeno::Point)>, commands: &mut Vec<Command>) {
    let (first, start) = contour[0];
    let ends_in_a_curve = matches!(contour[..], [.., (Role::Quad | Role::Cubic, _)]);
    if ends_in_a_curve {
        contour.push((Role::End, start));
    }
    commands.push(Command::MoveTo(start));
    let mut rest = &contour[1..];
    loop {
        let (command, used) = match *rest {
            [(Role::Cubic, a), (_, b), (_, to), ..] => (Command::CurveTo(a, b, to), 3),
            [(Role::Quad, a), (Role::Quad, b), ..] => (Command::QuadTo(a, (a + b) * 0.5), 1),
            [(Role::Quad, a), (_, to), ..] => (Command::QuadTo(a, to), 2),
            [(_, to), ..] => (Command::LineTo(to), 1),
            [] => break,
        };
        commands.push(command);
        rest = &rest[used..];
    }
    if first == Role::Loop {
        commands.push(Command::Close);
    }
}
