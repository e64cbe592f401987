//! Flattens an SVG sheet into one list of painted shapes per sprite.

use crate::outline::{Outline, Verb, put};
use usvg::tiny_skia_path::{PathSegment, Point};
use usvg::{BaseGradient, Color, Group, Node, Paint, Transform};

/// Grid steps to one SVG unit.
const GRID: f32 = 8.0;
/// Fixed-point scale of a gradient's matrix.
const MATRIX_ONE: f32 = 65536.0;

pub struct Sprite {
    id: String,
    /// Left, top, right, bottom.
    bounds: [f32; 4],
    /// Whether no shape has a hard edge, so that few pixels will do at any size.
    soft: bool,
    shapes: Vec<u8>,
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
    pub fn to_rust(&self, shared: &str) -> String {
        let Self {
            id,
            bounds,
            soft,
            shapes,
        } = self;
        let name = id.to_uppercase().replace('-', "_");
        let bounds = bounds.map(|edge| (edge * GRID).round() / GRID);
        format!(
            "/// `#{id}` of the sheet.\npub static {name}: {shared}::draw::Sprite = \
             {shared}::draw::Sprite::baked({bounds:?}, {soft}, &{shapes:?});\n"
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
            put(&mut self.shapes, (width * GRID).ceil() as i32);
            put(&mut self.shapes, (inherited.blur * GRID).round() as i32);
            self.put_paint(
                paint,
                opacity.get() * inherited.opacity,
                inherited.transform,
            )?;
            outline_of(&data).write(&mut self.shapes);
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

    /// A kind (solid, linear, radial), then a colour, or a matrix into unit space and the stops.
    fn put_paint(
        &mut self,
        paint: &Paint,
        opacity: f32,
        to_sprite: Transform,
    ) -> Result<(), String> {
        let (kind, gradient, from_unit): (i32, &BaseGradient, _) = match paint {
            Paint::Color(color) => {
                put(&mut self.shapes, 0);
                self.put_color(*color, opacity);
                return Ok(());
            }
            Paint::LinearGradient(g) => {
                let dx = g.x2() - g.x1();
                let dy = g.y2() - g.y1();
                (1, g, Transform::from_row(dx, dy, -dy, dx, g.x1(), g.y1()))
            }
            Paint::RadialGradient(g) => {
                let radius = g.r().get();
                (
                    2,
                    g,
                    Transform::from_row(radius, 0.0, 0.0, radius, g.cx(), g.cy()),
                )
            }
            Paint::Pattern(_) => return Err("patterns are not supported".into()),
        };
        let from_unit = to_sprite
            .pre_concat(gradient.transform())
            .pre_concat(from_unit);
        let m = from_unit.invert().ok_or("a gradient with no extent")?;
        put(&mut self.shapes, kind);
        for entry in [m.sx, m.ky, m.kx, m.sy, m.tx, m.ty] {
            put(&mut self.shapes, (entry * MATRIX_ONE).round() as i32);
        }
        put(&mut self.shapes, gradient.stops().len() as i32);
        for stop in gradient.stops() {
            self.shapes
                .push((stop.offset().get() * 255.0).round() as u8);
            self.put_color(stop.color(), stop.opacity().get() * opacity);
        }
        Ok(())
    }

    fn put_color(&mut self, color: Color, opacity: f32) {
        let alpha = (opacity * 255.0).round() as u8;
        self.shapes
            .extend([color.red, color.green, color.blue, alpha]);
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

fn outline_of(path: &usvg::tiny_skia_path::Path) -> Outline {
    let mut outline = Outline::default();
    for segment in path.segments() {
        let (verb, points): (Verb, &[Point]) = match segment {
            PathSegment::MoveTo(to) => (Verb::Move, &[to]),
            PathSegment::LineTo(to) => (Verb::Line, &[to]),
            PathSegment::QuadTo(a, to) => (Verb::Quad, &[a, to]),
            PathSegment::CubicTo(a, b, to) => (Verb::Cubic, &[a, b, to]),
            PathSegment::Close => (Verb::Close, &[]),
        };
        outline.push(verb, points.iter().map(|p| (p.x * GRID, p.y * GRID)));
    }
    outline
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
        assert!(sprites[0].to_rust("shared").contains("pub static A_B"));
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
