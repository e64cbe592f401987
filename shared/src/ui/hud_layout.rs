//! Finds each part of a HUD a place that nothing else has.

use super::hud::{self, MARGIN};
use crate::draw::{Rect, inset};
use crate::sim::math::{Vec2, vec2};

/// Between two parts.
const GAP: f32 = 6.0;

/// The room for a HUD in one frame, from [`Frame::hud_layout`](crate::app::Frame::hud_layout).
///
/// It starts with the touch controls and the app's own buttons taken. Place the parts that matter
/// most first, since a later one moves aside for an earlier.
#[derive(Clone, Debug, Default)]
pub struct HudLayout {
    safe: Rect,
    taken: Vec<Rect>,
    floor: f32,
}

impl HudLayout {
    /// `along_the_foot` are the touch controls, or whatever else stands on the bottom edge.
    pub(crate) fn new(safe: Rect, along_the_foot: impl Iterator<Item = Rect>) -> Self {
        let mut taken: Vec<_> = along_the_foot.collect();
        let floor = taken
            .iter()
            .map(|area| area.y)
            .fold(safe.bottom(), f32::min);
        taken.push(hud::pause_button(safe));
        Self { safe, taken, floor }
    }

    /// The top of the highest touch control or of a replay's bar, or else the foot of the screen.
    pub fn floor(&self) -> f32 {
        self.floor
    }

    /// Keeps later parts out of `area`.
    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// [Places](Self::place) a box of `size` that is [anchored](hud::anchored) in the safe area.
    pub fn anchor(&mut self, anchor: Vec2, size: Vec2) -> Rect {
        self.place(hud::anchored(self.safe, anchor, size))
    }

    /// Takes the free place that is nearest to `wanted`, or with none left `wanted` itself.
    pub fn place(&mut self, wanted: Rect) -> Rect {
        self.try_place(wanted).unwrap_or(wanted)
    }

    /// The same for a part that can be left out.
    pub fn try_place(&mut self, wanted: Rect) -> Option<Rect> {
        let place = self.nearest_free(wanted)?;
        self.reserve(place);
        Some(place)
    }

    /// How wide the free stretch is at the height of `strip`, round its middle.
    pub fn free_span(&self, strip: Rect) -> Rect {
        let room = inset(self.safe, MARGIN);
        let mut left = room.x;
        let mut right = room.right();
        let is_level = |area: &&Rect| area.y < strip.bottom() && area.bottom() > strip.y;
        for area in self.taken.iter().filter(is_level) {
            if area.center().x < strip.center().x {
                left = left.max(area.right() + GAP);
            } else {
                right = right.min(area.x - GAP);
            }
        }
        Rect::new(left, strip.y, (right - left).max(0.0), strip.h)
    }

    /// In the nearest free place, each side is either where it is wanted or against something.
    fn nearest_free(&self, wanted: Rect) -> Option<Rect> {
        let room = inset(self.safe, MARGIN);
        let size = wanted.size();
        let first = room.point();
        let last = (first + room.size() - size).max(first);
        let beside = |area: &Rect| [area.point() - size - GAP, area.point() + area.size() + GAP];
        let corners = || {
            let against = self.taken.iter().flat_map(beside);
            let all = [wanted.point()].into_iter().chain(against);
            all.map(|corner| corner.clamp(first, last))
        };
        let mut nearest = None;
        let mut distance = f32::MAX;
        for corner in corners().flat_map(|a| corners().map(move |b| vec2(a.x, b.y))) {
            let place = Rect::new(corner.x, corner.y, size.x, size.y);
            let shift = corner.distance_squared(wanted.point());
            let is_in_the_way = |area: &Rect| area.overlaps(&inset(place, 0.1));
            if shift < distance && !self.taken.iter().any(is_in_the_way) {
                nearest = Some(place);
                distance = shift;
            }
            if distance == 0.0 {
                break;
            }
        }
        nearest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_two_thumbs() -> HudLayout {
        let thumbs = [0.0, 440.0].map(|x| Rect::new(x, 260.0, 200.0, 100.0));
        HudLayout::new(Rect::new(0.0, 0.0, 640.0, 360.0), thumbs.into_iter())
    }

    #[test]
    fn a_part_moves_no_further_than_it_must() {
        let mut layout = with_two_thumbs();
        let size = vec2(100.0, 40.0);
        let mut corner = |x, y| <[f32; 2]>::from(layout.anchor(vec2(x, y), size).point());
        assert_eq!(corner(0.0, 0.0), [10.0, 10.0]);
        assert_eq!(corner(0.0, 0.0), [10.0, 56.0]);
        assert_eq!(corner(0.0, 1.0), [10.0, 214.0]);
        assert_eq!(corner(0.5, 1.0), [270.0, 310.0]);
        assert_eq!(corner(0.95, 0.0), [476.0, 10.0]);
        assert_eq!(layout.try_place(Rect::new(0.0, 0.0, 600.0, 300.0)), None);
    }

    #[test]
    fn the_room_between_the_thumbs_is_known() {
        let layout = with_two_thumbs();
        let strip = Rect::new(320.0, 310.0, 0.0, 40.0);
        assert_eq!(
            layout.free_span(strip),
            Rect::new(206.0, 310.0, 228.0, 40.0)
        );
        assert_eq!(layout.floor(), 260.0);
    }
}
