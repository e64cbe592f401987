//! The sprites of a crate. A shape is stored as its differences from an earlier one, its model,
//! so a mirrored wing or a row of rivets costs little more than the first of its kind.

use crate::outline::{self, Point};
use crate::packer::{Field, Packer, pack, unpack};

/// Grid steps to one unit of a sheet.
pub const GRID: f32 = 8.0;

/// A sprite's shapes, from the back to the front.
pub type Drawing = Vec<Shape>;

/// An outline that is filled or stroked. Its lengths are in grid steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// From the sprite's origin.
    pub outline: Vec<Point>,
    /// The pen's width, or 0 for a fill.
    pub stroke: i32,
    /// The deviation of a Gaussian blur.
    pub blur: i32,
    /// How the ramp is laid over it.
    pub paint: Paint,
    /// A gradient's origin, and then its x and y axes.
    pub frame: [[i32; 2]; 3],
    /// Its colours.
    pub ramp: Vec<Stop>,
}

/// Where in its ramp a point of a shape lies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Paint {
    /// At the start. It has no frame.
    #[default]
    Solid,
    /// As far as it is along the frame's x axis. It has no y axis.
    Linear,
    /// As far as it is from the frame's origin.
    Radial,
}

/// A colour of a ramp.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stop {
    /// From 0 to 255.
    pub offset: u8,
    /// Straight RGBA.
    pub color: [u8; 4],
}

/// They pack best together, since they share outlines and colours.
pub fn pack_drawings(drawings: Vec<Drawing>) -> Vec<u8> {
    pack(drawings, format)
}

/// Reads what [`pack_drawings`] wrote.
pub fn unpack_drawings(bytes: &[u8]) -> Vec<Drawing> {
    unpack(bytes, format)
}

/// Where a shape lies. Without it, the shape starts at the origin and sets off right and down.
#[derive(Clone, Copy, Default)]
struct Placement {
    origin: [i32; 2],
    is_mirrored: [bool; 2],
}

impl Placement {
    fn take_from(shape: &mut Shape) -> Self {
        let origin = shape.outline.first().map_or([0, 0], |point| point.at);
        let sets_off_backward = |axis: usize| {
            let mut steps = shape.outline.iter().map(|it| it.at[axis] - origin[axis]);
            steps.find(|&step| step != 0).is_some_and(|step| step < 0)
        };
        let placement = Self {
            origin,
            is_mirrored: [0, 1].map(sets_off_backward),
        };
        shape.shift(origin.map(|it| -it));
        shape.mirror(placement.is_mirrored);
        placement
    }

    fn apply(self, shape: &mut Shape) {
        shape.mirror(self.is_mirrored);
        shape.shift(self.origin);
    }

    fn format(&mut self, packer: &mut Packer, model: Self, age: i32) {
        let age = age.min(2);
        for axis in 0..2 {
            let clues: [&[i32]; _] = [&[axis as i32, age]];
            let turns = self.is_mirrored[axis] != model.is_mirrored[axis];
            let turns = packer.number(Field::Mirror, turns.into(), &clues);
            self.is_mirrored[axis] = model.is_mirrored[axis] != (turns == 1);
            // Most mirrors are about the middle of the sprite.
            let guess = model.origin[axis] * if turns == 1 && age > 0 { -1 } else { 1 };
            let clues: [&[i32]; _] = [&[axis as i32, age, turns], &[guess]];
            self.origin[axis] =
                guess + packer.number(Field::Origin, self.origin[axis] - guess, &clues);
        }
    }
}

impl Shape {
    fn shift(&mut self, by: [i32; 2]) {
        let origin = (self.paint != Paint::Solid).then_some(&mut self.frame[0]);
        for at in self.outline.iter_mut().map(|it| &mut it.at).chain(origin) {
            *at = [at[0] + by[0], at[1] + by[1]];
        }
    }

    fn mirror(&mut self, axes: [bool; 2]) {
        let [x, y] = axes.map(|is_mirrored| if is_mirrored { -1 } else { 1 });
        let points = self.outline.iter_mut().map(|point| &mut point.at);
        for at in points.chain(&mut self.frame) {
            *at = [at[0] * x, at[1] * y];
        }
    }
}

/// All that has passed.
#[derive(Default)]
struct Memory {
    shapes: Vec<(Shape, Placement)>,
    ramps: Vec<Vec<Stop>>,
    /// How far back the last shape's model was. It is 0 for a new outline, whose model is the shape
    /// before it.
    age: i32,
}

fn format(packer: &mut Packer, drawings: &mut Vec<Drawing>) {
    let mut memory = Memory::default();
    packer.length(Field::Drawings, drawings);
    for shapes in drawings {
        packer.length(Field::Shapes, shapes);
        for shape in shapes {
            memory.format(packer, shape);
        }
    }
}

impl Memory {
    /// Of a shape that is the same, or else of one with the same outline.
    fn age_of(&self, shape: &Shape) -> i32 {
        let earlier = || self.shapes.iter().rev().map(|(shape, _)| shape);
        let twin = earlier().position(|it| it == shape);
        let cousin = || earlier().position(|it| it.outline == shape.outline);
        twin.or_else(cousin).map_or(0, |back| back as i32 + 1)
    }

    fn format(&mut self, packer: &mut Packer, shape: &mut Shape) {
        let mut placement = Placement::take_from(shape);
        // The reader's shape is still blank, and a search would only waste its time.
        let is_blank = shape.outline.is_empty();
        let age = if is_blank { 0 } else { self.age_of(shape) };
        let was_stroked = self.shapes.last().is_some_and(|(last, _)| last.stroke > 0);
        let clues: [&[i32]; _] = [&[was_stroked.into(), self.age.min(2)], &[self.age]];
        self.age = packer.number(Field::Age, age, &clues);

        let nothing = Default::default();
        let model = self.shapes.iter().rev().nth(self.age.max(1) as usize - 1);
        let (model, models_placement) = model.unwrap_or(&nothing);
        match self.age {
            0 => outline::format(packer, &mut shape.outline, 0),
            _ => shape.outline.clone_from(&model.outline),
        }
        placement.format(packer, *models_placement, self.age);

        let age = self.age.min(2);
        let mut change = |field, value: i32, old: i32, fact: i32| {
            old + packer.number(field, value - old, &[&[age, fact], &[age, fact, old]])
        };
        shape.stroke = change(Field::Stroke, shape.stroke, model.stroke, 0);
        shape.blur = change(Field::Blur, shape.blur, model.blur, 0);
        let restyled = (shape.stroke - model.stroke).signum();
        let paint = change(
            Field::Paint,
            shape.paint as i32,
            model.paint as i32,
            restyled,
        );
        shape.paint = [Paint::Solid, Paint::Linear, Paint::Radial][paint as usize];
        if shape.paint != Paint::Solid {
            let numbers = shape.frame.as_flattened_mut().iter_mut();
            for ((number, &old), index) in numbers.zip(model.frame.as_flattened()).zip(0..) {
                let old = if age > 0 { old } else { 0 };
                *number = change(Field::Frame, *number, old, index * 3 + paint);
            }
        }
        let facts = [age, restyled, paint];
        format_ramp(
            packer,
            &mut shape.ramp,
            &model.ramp,
            &mut self.ramps,
            &facts,
        );

        self.shapes.push((shape.clone(), placement));
        placement.apply(shape);
    }
}

/// A ramp is its model's, or one of those `seen`, or new.
fn format_ramp(
    packer: &mut Packer,
    ramp: &mut Vec<Stop>,
    models: &[Stop],
    seen: &mut Vec<Vec<Stop>>,
    facts: &[i32],
) {
    const MODELS: i32 = 0;
    const NEW: i32 = -1;
    let choice = match seen.iter().position(|it| it == ramp) {
        _ if ramp == models => MODELS,
        Some(index) => index as i32 + 1,
        None => NEW,
    };
    match packer.number(Field::Ramp, choice, &[facts, &facts[2..]]) {
        MODELS => *ramp = models.to_vec(),
        NEW => {
            packer.length(Field::Stops, ramp);
            for (stop, index) in ramp.iter_mut().zip(0..) {
                stop.offset = packer.number(Field::Offset, stop.offset.into(), &[&[index]]) as u8;
                let mut before = 0;
                for (value, channel) in stop.color.iter_mut().zip(0..) {
                    let clues: [&[i32]; _] = [&[channel / 3], &[channel, before]];
                    before = packer.number(Field::Color, (*value).into(), &clues);
                    *value = before as u8;
                }
            }
            seen.push(ramp.clone());
        }
        number => ramp.clone_from(&seen[number as usize - 1]),
    }
}
