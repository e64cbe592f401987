//! Reads the outlines that `bake` writes.

use crate::sim::Reader;
use crate::sim::math::{Vec2, vec2};
use zeno::{Command, Point};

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
        let verbs = reader.take(count as usize)?;
        let mut pen = Vec2::ZERO;
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        let mut point = || {
            pen += vec2(reader.signed()? as f32, reader.signed()? as f32);
            let pixel = pen * scale + offset;
            min = min.min(pixel);
            max = max.max(pixel);
            Some(Point::new(pixel.x, pixel.y))
        };
        let mut commands = Vec::with_capacity(verbs.len());
        for verb in verbs {
            commands.push(match verb {
                0 => Command::MoveTo(point()?),
                1 => Command::LineTo(point()?),
                2 => Command::QuadTo(point()?, point()?),
                3 => Command::CurveTo(point()?, point()?, point()?),
                _ => Command::Close,
            });
        }
        (!commands.is_empty()).then_some(Self { commands, min, max })
    }
}
