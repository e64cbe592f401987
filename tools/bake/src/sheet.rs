//! Flattens an SVG sheet into one list of painted shapes per sprite.

use crate::outline::{Outline, on_grid};
use outlines::{Drawing, GRID, Shape, Stop};
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{BaseGradient, Color, Group, Node, Paint, Transform};

pub struct Sprite {
    id: String,
    /// Left, top, right, bottom.
    bounds: [f32; 4],
    /// Whether no shape has a hard edge, so that few pixels will do at any size.
    soft: bool,
    pub shapes: Drawing,
}

/// What a shape inherits from the groups around it.
#[derive(Clone, Copy)]
struct Inherited {
    transform: Transform,
    opacity: f32,
    blur: f32,
}

/// A sprite is a top-level group. Its own transform only places it on the sheet, and is dropped.
pub fn bake(svg: &str) -> Result<Vec<Sprite>, String> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).map_err(|e| e.to_string())?;
    let mut sprites = Vec::new();
    for node in tree.root().children() {
        let Node::Group(group) = node else { continue };
        if group.id().is_empty() {
            continue;
        }
        let mut sprite = Sprite {
            id: group.id().to_owned(),
            bounds: [f32::MAX, f32::MAX, f32::MIN, f32::MIN],
            soft: true,
            shapes: Vec::new(),
        };
        let top = Inherited {
            transform: Transform::identity(),
            opacity: 1.0,
            blur: 0.0,
        };
        sprite
            .add_group(group, top)
            .map_err(|error| format!("#{}: {error}", group.id()))?;
        if sprite.shapes.is_empty() {
            return Err(format!("#{} draws nothing", group.id()));
        }
        sprites.push(sprite);
    }
    Ok(sprites)
}

impl Sprite {
    /// `index` is its place among the crate's `PACKED_DRAWINGS`.
    pub fn to_rust(&self, shared: &str, index: usize) -> String {
        let Self {
            id, bounds, soft, ..
        } = self;
        let name = id.to_uppercase().replace('-', "_");
        let bounds = bounds.map(|edge| (edge * GRID).round() / GRID);
        format!(
            "/// `#{id}` of the sheet.\npub static {name}: {shared}::draw::Sprite = \
             {shared}::draw::Sprite::baked({bounds:?}, {soft}, &PACKED_DRAWINGS, {index});\n"
        )
    }

    fn add_group(&mut self, group: &Group, mut inherited: Inherited) -> Result<(), String> {
        if group.clip_path().is_some() || group.mask().is_some() {
            return Err("clip paths and masks are not supported".into());
        }
        inherited.opacity *= group.opacity().get();
        for primitive in group
            .filters()
            .iter()
            .flat_map(|filter| filter.primitives())
        {
            let usvg::filter::Kind::GaussianBlur(blur) = primitive.kind() else {
                return Err("the only supported filter is feGaussianBlur".into());
            };
            inherited.blur += blur.std_dev_x().get() * mean_scale(inherited.transform);
        }
        for child in group.children() {
            match child {
                Node::Group(child) => {
                    let transform = inherited.transform.pre_concat(child.transform());
                    self.add_group(
                        child,
                        Inherited {
                            transform,
                            ..inherited
                        },
                    )?;
                }
                Node::Path(path) => self.add_path(path, inherited)?,
                _ => return Err("images and text are not supported".into()),
            }
        }
        Ok(())
    }

    fn add_path(&mut self, path: &usvg::Path, inherited: Inherited) -> Result<(), String> {
        let fill = path.fill().map(|fill| (fill.paint(), fill.opacity(), 0.0));
        let stroke = path
            .stroke()
            .map(|line| (line.paint(), line.opacity(), line.width().get()));
        let layers = match path.paint_order() {
            usvg::PaintOrder::FillAndStroke => [fill, stroke],
            usvg::PaintOrder::StrokeAndFill => [stroke, fill],
        };
        let data = path
            .data()
            .clone()
            .transform(inherited.transform)
            .ok_or("a degenerate path")?;
        for (paint, opacity, width) in layers.into_iter().flatten() {
            let width = width * mean_scale(inherited.transform);
            let hull = data.compute_tight_bounds().unwrap_or(data.bounds());
            self.cover(hull, width / 2.0 + inherited.blur * 2.5);
            self.soft &= inherited.blur > 0.0 || fades_out(paint);
            let opacity = opacity.get() * inherited.opacity;
            self.shapes.push(Shape {
                outline: outline_of(&data),
                stroke: (width * GRID).ceil() as i32,
                blur: (inherited.blur * GRID).round() as i32,
                ..painted(paint, opacity, inherited.transform)?
            });
        }
        Ok(())
    }

    fn cover(&mut self, hull: usvg::Rect, margin: f32) {
        let [left, top, right, bottom] = &mut self.bounds;
        *left = left.min(hull.left() - margin);
        *top = top.min(hull.top() - margin);
        *right = right.max(hull.right() + margin);
        *bottom = bottom.max(hull.bottom() + margin);
    }
}

/// A shape that has only its paint.
fn painted(paint: &Paint, opacity: f32, to_sprite: Transform) -> Result<Shape, String> {
    let (paint, gradient, from_unit): (_, &BaseGradient, _) = match paint {
        Paint::Color(color) => {
            return Ok(Shape {
                ramp: vec![stop(0.0, *color, opacity)],
                ..Shape::default()
            });
        }
        Paint::LinearGradient(g) => {
            let dx = g.x2() - g.x1();
            let dy = g.y2() - g.y1();
            let from_unit = Transform::from_row(dx, dy, -dy, dx, g.x1(), g.y1());
            (outlines::Paint::Linear, g, from_unit)
        }
        Paint::RadialGradient(g) => {
            let radius = g.r().get();
            let from_unit = Transform::from_row(radius, 0.0, 0.0, radius, g.cx(), g.cy());
            (outlines::Paint::Radial, g, from_unit)
        }
        Paint::Pattern(_) => return Err("patterns are not supported".into()),
    };
    let from_unit = to_sprite
        .pre_concat(gradient.transform())
        .pre_concat(from_unit);
    let to_unit = from_unit.invert().ok_or("a gradient with no extent")?;
    let [x_axis, y_axis] = if paint == outlines::Paint::Linear {
        // A transform may have skewed it. This axis crosses its bands at a right angle.
        let (x, y) = (to_unit.sx, to_unit.kx);
        [[x, y].map(|it| it / (x * x + y * y)), [0.0, 0.0]]
    } else {
        [[from_unit.sx, from_unit.ky], [from_unit.kx, from_unit.sy]]
    };
    let frame = [[from_unit.tx, from_unit.ty], x_axis, y_axis];
    let stops = gradient.stops().iter();
    Ok(Shape {
        paint,
        frame: frame.map(|[x, y]| on_grid([x * GRID, y * GRID])),
        ramp: stops
            .map(|it| stop(it.offset().get(), it.color(), it.opacity().get() * opacity))
            .collect(),
        ..Shape::default()
    })
}

fn stop(offset: f32, color: Color, opacity: f32) -> Stop {
    let byte = |share: f32| (share * 255.0).round() as u8;
    Stop {
        offset: byte(offset),
        color: [color.red, color.green, color.blue, byte(opacity)],
    }
}

fn fades_out(paint: &Paint) -> bool {
    let Paint::RadialGradient(gradient) = paint else {
        return false;
    };
    gradient
        .stops()
        .last()
        .is_some_and(|stop| stop.opacity().get() == 0.0)
}

fn mean_scale(transform: Transform) -> f32 {
    (transform.sx * transform.sy - transform.kx * transform.ky)
        .abs()
        .sqrt()
}

fn outline_of(path: &usvg::tiny_skia_path::Path) -> Vec<outlines::Point> {
    let at = |point: Point| [point.x * GRID, point.y * GRID];
    let mut outline = Outline::default();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(at(to)),
            PathSegment::LineTo(to) => outline.line_to(at(to)),
            PathSegment::QuadTo(a, to) => outline.quad_to(at(a), at(to)),
            PathSegment::CubicTo(a, b, to) => outline.cubic_to(at(a), at(b), at(to)),
            PathSegment::Close => outline.close(),
        }
    }
    outline.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(body: &str) -> Result<Vec<Sprite>, String> {
        bake(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{body}</svg>"#
        ))
    }

    #[test]
    fn a_sprite_is_measured_from_its_own_origin_with_its_stroke() {
        let body = r#"<g id="a-b" transform="translate(50 50)">
            <rect x="-10" y="-5" width="20" height="10" stroke="red" stroke-width="2"/></g>"#;
        let sprites = sheet(body).unwrap();
        assert_eq!(sprites[0].bounds, [-11.0, -6.0, 11.0, 6.0]);
        assert!(sprites[0].to_rust("shared", 0).contains("pub static A_B"));
    }

    #[test]
    fn an_unsupported_feature_names_its_sprite() {
        let body = r#"<clipPath id="c"><circle r="4"/></clipPath>
            <g id="hero"><circle r="9" clip-path="url(#c)"/></g>"#;
        assert_eq!(
            sheet(body).err().unwrap(),
            "#hero: clip paths and masks are not supported"
        );
    }
}
