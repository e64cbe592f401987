//! What can be wrong with one frame.

use crate::draw::{Mark, MarkKind, Rect, inset};

/// In the screen's units. Smaller text cannot be read on a phone.
const SMALLEST_TEXT: f32 = 9.0;
/// Edges are snapped to pixels.
const TOLERANCE: f32 = 1.0;

/// All that lies over the game's world in a frame.
pub struct Picture<'a> {
    pub safe: Rect,
    /// In the order in which they were drawn.
    pub marks: &'a [Mark],
    pub widgets: &'a [(String, Rect)],
    /// Each is the disc in its square.
    pub touch_controls: &'a [Rect],
    pub figures: &'a [Rect],
}

fn contains(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -TOLERANCE);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

fn overlap(a: Rect, b: Rect) -> bool {
    inset(a, TOLERANCE).overlaps(&b)
}

fn disc_covers(disc: Rect, area: Rect) -> bool {
    let nearest = (disc.center()).clamp(area.point(), area.point() + area.size());
    nearest.distance(disc.center()) < disc.w / 2.0 - TOLERANCE
}

impl Picture<'_> {
    pub fn faults(&self) -> Vec<String> {
        // A toast lies over the rest for a moment, so it is checked by itself.
        let mut layers = self.marks.split(|mark| mark.kind == MarkKind::Toast);
        let screen = layers.next().unwrap_or_default();
        let mut faults = self.text_faults(screen);
        faults.extend(layers.flat_map(|toast| self.text_faults(toast)));
        faults.extend(self.control_faults());
        faults.extend(self.hud_faults(screen));
        faults
    }

    fn text_faults(&self, marks: &[Mark]) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, Mark { kind, area }) in marks.iter().enumerate() {
            let MarkKind::Text(text, size) = kind else {
                continue;
            };
            let mut report = |fault: &str| faults.push(format!("'{text}' {fault}"));
            if !contains(self.safe, *area) {
                report("is off the screen");
            }
            if *size < SMALLEST_TEXT {
                report("is too small to read");
            }
            let is_under = |mark: &&Mark| {
                matches!(mark.kind, MarkKind::Box | MarkKind::Occluder) && overlap(*area, mark.area)
            };
            let its_box = marks[..index].iter().rfind(is_under);
            if its_box.is_some_and(|its_box| !contains(its_box.area, *area)) {
                report("spills over the edge of a box");
            }
            for later in marks[index + 1..]
                .iter()
                .filter(|it| overlap(*area, it.area))
            {
                match &later.kind {
                    // The same words again are their own shadow.
                    MarkKind::Text(other, _) if other == text => {}
                    MarkKind::Text(other, _) => report(&format!("runs into '{other}'")),
                    _ => report("is under a box"),
                }
            }
            if self
                .touch_controls
                .iter()
                .any(|disc| disc_covers(*disc, *area))
            {
                report("is under a touch control");
            }
        }
        faults
    }

    fn control_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, &disc) in self.touch_controls.iter().enumerate() {
            let mut report = |fault: &str| faults.push(format!("touch control {index} {fault}"));
            let touches = |other: &Rect| {
                other.center().distance(disc.center()) < (other.w + disc.w) / 2.0 - TOLERANCE
            };
            if !contains(self.safe, disc) {
                report("is off the screen");
            }
            if self.touch_controls[..index].iter().any(touches) {
                report("is on another");
            }
            if self.figures.iter().any(|&it| disc_covers(disc, it)) {
                report("covers a figure");
            }
        }
        for (index, (name, area)) in self.widgets.iter().enumerate() {
            let mut report = |fault: &str| faults.push(format!("the widget {name} {fault}"));
            if !contains(self.safe, *area) {
                report("is off the screen");
            }
            if self.widgets[..index].iter().any(|it| overlap(it.1, *area)) {
                report("is on another");
            }
            if self.touch_controls.iter().any(|&it| disc_covers(it, *area)) {
                report("is under a touch control");
            }
            if self.figures.iter().any(|&it| overlap(it, *area)) {
                report("covers a figure");
            }
        }
        faults
    }

    fn hud_faults(&self, marks: &[Mark]) -> Vec<String> {
        let mut faults = Vec::new();
        let is_part = |mark: &Mark| mark.kind == MarkKind::Occluder;
        for (index, part) in marks.iter().enumerate().filter(|it| is_part(it.1)) {
            let area = part.area;
            let text = marks[index..].iter().find_map(|mark| match &mark.kind {
                MarkKind::Text(text, _) if contains(area, mark.area) => Some(text.as_str()),
                _ => None,
            });
            let name = text.unwrap_or("no text");
            let mut report =
                |fault: &str| faults.push(format!("the HUD's part with '{name}' {fault}"));
            if !contains(self.safe, area) {
                report("is off the screen");
            }
            if marks[..index]
                .iter()
                .any(|it| is_part(it) && overlap(it.area, area))
            {
                report("is on another");
            }
            if self.touch_controls.iter().any(|&it| disc_covers(it, area)) {
                report("is under a touch control");
            }
            if self.widgets.iter().any(|it| overlap(it.1, area)) {
                report("is under a widget");
            }
            if self.figures.iter().any(|&it| overlap(it, area)) {
                report("covers a figure");
            }
        }
        faults
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let at = |x, y| Rect::new(x, y, 40.0, 40.0);
    let mark = |kind, area| Mark { kind, area };
    let text = |text: &str, size, area| mark(MarkKind::Text(text.into(), size), area);
    let picture = Picture {
        safe: Rect::new(0.0, 0.0, 400.0, 400.0),
        marks: &[
            mark(MarkKind::Box, at(0.0, 0.0)),
            text("fine", 12.0, at(0.0, 0.0)),
            text("edge", 12.0, at(380.0, 0.0)),
            text("tiny", 8.0, at(0.0, 50.0)),
            mark(MarkKind::Box, at(0.0, 100.0)),
            text("wide", 12.0, at(10.0, 100.0)),
            text("first", 12.0, at(0.0, 150.0)),
            text("second", 12.0, at(30.0, 150.0)),
            text("buried", 12.0, at(0.0, 200.0)),
            mark(MarkKind::Box, at(0.0, 200.0)),
            mark(MarkKind::Occluder, at(100.0, 100.0)),
            text("health", 12.0, at(100.0, 100.0)),
        ],
        widgets: &[("pause".into(), at(300.0, 300.0))],
        touch_controls: &[at(120.0, 100.0), at(200.0, 200.0)],
        figures: &[at(210.0, 200.0), at(310.0, 310.0)],
    };
    assert_eq!(
        picture.faults(),
        [
            "'edge' is off the screen",
            "'tiny' is too small to read",
            "'wide' spills over the edge of a box",
            "'first' runs into 'second'",
            "'buried' is under a box",
            "'health' is under a touch control",
            "touch control 1 covers a figure",
            "the widget pause covers a figure",
            "the HUD's part with 'health' is under a touch control",
        ]
    );
}
