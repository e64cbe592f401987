use crate::*;

/// Steps of every length and sign, with every role.
fn scribble(seed: i32) -> Vec<Point> {
    let roles = [Role::Loop, Role::End, Role::Quad, Role::Cubic, Role::Start];
    let point = |index: i32| Point {
        role: roles[index as usize % roles.len()],
        at: [7, 11]
            .map(|prime| (seed + index * prime).wrapping_mul(0x2545_f491) >> (8 + index % 24)),
    };
    (0..60).map(point).collect()
}

fn shape(seed: i32) -> Shape {
    let stop = |offset| Stop {
        offset,
        color: [seed as u8 % 5, 200, offset, 255],
    };
    Shape {
        outline: scribble(seed),
        stroke: seed % 3,
        blur: seed % 2 * 400,
        paint: Paint::Radial,
        frame: [[seed, -3], [80, 1], [-2, 40]],
        ramp: vec![stop(0), stop(255)],
    }
}

fn mirrored(mut shape: Shape) -> Shape {
    let points = shape.outline.iter_mut().map(|point| &mut point.at);
    points.chain(&mut shape.frame).for_each(|at| at[0] *= -1);
    shape
}

#[test]
fn no_bytes_are_an_empty_list() {
    assert_eq!(unpack_glyphs(&[]), []);
    assert!(unpack_drawings(&[]).is_empty());
}

#[test]
fn glyphs_come_back_as_they_were() {
    let glyph = |index: i32| Glyph {
        character: (index * index * 70) as u32,
        face: Face::ALL[index as usize % 3],
        advance: index * 9,
        outline: if index == 4 {
            Vec::new()
        } else {
            scribble(index)
        },
    };
    let glyphs = Vec::from_iter((0..40).map(glyph));
    assert_eq!(unpack_glyphs(&pack_glyphs(glyphs.clone())), glyphs);
}

#[test]
fn drawings_come_back_as_they_were() {
    let solid = |seed| Shape {
        paint: Paint::Solid,
        frame: Default::default(),
        ramp: vec![Stop::default()],
        ..shape(seed)
    };
    let drawing = |seed| vec![shape(seed), solid(seed), mirrored(shape(seed / 2))];
    let drawings = Vec::from_iter((0..20).map(drawing));
    assert_eq!(unpack_drawings(&pack_drawings(drawings.clone())), drawings);
}

#[test]
fn a_mirrored_half_costs_next_to_nothing() {
    let half = Vec::from_iter((0..20).map(shape));
    let whole = [half.clone(), half.iter().cloned().map(mirrored).collect()].concat();
    let [half, whole] = [half, whole].map(|shapes| pack_drawings(vec![shapes]).len());
    assert!(whole < half + 40, "{half} and {whole} bytes");
}
