//! Reads the outlines that `bake` writes.

use crate::sim::Reader;
use crate::sim::math::{Vec2, vec2};
use zeno::{Command, Point};

/// The verbs of lines that have a step along one axis only.
const HORIZONTAL: u8 = 5;
const VERTICAL: u8 = 6;

/// A path in pixels, with the box around its points.
pub struct Outline {
    pub commands: Vec<Command>,
    pub min: Vec2,
    pub max: Vec2,
}

impl Outline {
    /// Each grid step becomes `scale` pixels, and the whole moves by `offset`.
    pub fn read(reader: &mut Reader, scale: f32, offset: Vec2) -> Option<Self> {
        let count = reader.signed()?;
        Self::of(reader.take(count as usize)?, reader, scale, offset)
    }

    /// The same, with its verbs apart from its steps.
    pub fn of(verbs: &[u8], steps: &mut Reader, scale: f32, offset: Vec2) -> Option<Self> {
        let mut pen = Vec2::ZERO;
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        let mut point = |verb| {
            let mut step = |is_left_out| if is_left_out { Some(0) } else { steps.signed() };
            pen += vec2(
                step(verb == VERTICAL)? as f32,
                step(verb == HORIZONTAL)? as f32,
            );
            let pixel = pen * scale + offset;
            min = min.min(pixel);
            max = max.max(pixel);
            Some(Point::new(pixel.x, pixel.y))
        };
        let mut commands = Vec::with_capacity(verbs.len());
        for &verb in verbs {
            let mut point = || point(verb);
            commands.push(match verb {
                0 => Command::MoveTo(point()?),
                1 | HORIZONTAL | VERTICAL => Command::LineTo(point()?),
                2 => Command::QuadTo(point()?, point()?),
                3 => Command::CurveTo(point()?, point()?, point()?),
                _ => Command::Close,
            });
        }
        (!commands.is_empty()).then_some(Self { commands, min, max })
    }
}
