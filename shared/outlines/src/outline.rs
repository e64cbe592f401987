//! An outline is a list of points on a grid.

use crate::packer::{Field, Packer};

/// What a point is to its outline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// A line or a curve ends here.
    #[default]
    End,
    /// It steers a quadratic curve. Between two in a row, the curve passes halfway.
    Quad,
    /// One of the two that steer a cubic curve.
    Cubic,
    /// It begins a contour whose last line or curve comes back to it.
    Loop,
    /// It begins a contour that stays open.
    Start,
}

impl Role {
    const ALL: [Self; 5] = [Self::End, Self::Quad, Self::Cubic, Self::Loop, Self::Start];

    /// Whether it begins a contour.
    pub fn is_first(self) -> bool {
        matches!(self, Self::Loop | Self::Start)
    }
}

/// A point of an outline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// What it is for.
    pub role: Role,
    /// In grid steps, rightward and downward.
    pub at: [i32; 2],
}

/// From one point to the next.
#[derive(Clone, Copy, Default)]
struct Step {
    role: i32,
    by: [i32; 2],
    /// One of nine, by the signs of `by`.
    heading: i32,
}

/// The number of its bits, with its sign.
fn roughly(value: i32) -> i32 {
    (u32::BITS - value.unsigned_abs().leading_zeros()) as i32 * value.signum()
}

/// Outlines of one `family` are alike, as those of a face are.
pub fn format(packer: &mut Packer, points: &mut Vec<Point>, family: i32) {
    packer.length(Field::Points, points);
    let mut pen = [0, 0];
    let mut first = [0, 0];
    let mut past = [Step::default(); 4];
    for point in points {
        let [last, second, third, fourth] = past;
        let [last_x, last_y] = last.by.map(roughly);
        let home = [first[0] - pen[0], first[1] - pen[1]];
        let clues: [&[i32]; _] = [
            &[family, last.role, second.role, third.role, fourth.role],
            &[last.role, last_x, last_y],
            &[last.role, last.heading, second.heading, third.heading],
            &[last.role, roughly(home[0]), roughly(home[1])],
        ];
        let role = packer.number(Field::Role, point.role as i32, &clues);
        let kind = (family * 8 + role) * 8 + last.role;
        let mut by = [0_i32; 2];
        for (axis, field) in [Field::X, Field::Y].into_iter().enumerate() {
            // It is zero until it is known, and then a clue to y.
            let x = by[0];
            let side = x.signum();
            let straight_on = match (axis, last.by) {
                (1, [run, rise]) if run != 0 => x.saturating_mul(rise) / run,
                _ => last.by[axis],
            };
            let turns = [last, second, third, fourth].map(|step| step.heading);
            let clues: [&[i32]; _] = [
                &[kind, roughly(x), last.heading, second.role],
                &[kind, roughly(x), last_x, last_y],
                &[kind, side, turns[0], turns[1], turns[2], turns[3]],
                // A smooth curve goes on as it was going.
                &[kind, side, straight_on],
                // The far side of a stroke undoes the near side.
                &[kind, side, second.by[axis]],
                // A contour comes back to where it began.
                &[role, side, home[axis]],
            ];
            by[axis] = packer.number(field, point.at[axis] - pen[axis], &clues);
        }
        pen = [pen[0] + by[0], pen[1] + by[1]];
        *point = Point {
            role: Role::ALL[role as usize],
            at: pen,
        };
        if point.role.is_first() {
            first = pen;
        }
        let heading = by[0].signum() * 3 + by[1].signum();
        past = [Step { role, by, heading }, last, second, third];
    }
}
