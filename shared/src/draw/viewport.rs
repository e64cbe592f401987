use super::Rect;
use crate::platform;
use crate::sim::math::Vec2;

/// The window, measured in units.
///
/// A unit is one dp on a phone and grows on a large screen. Whatever its real size, the screen is
/// at least 360 by 640 units one way round or the other, so one layout serves them all.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewport {
    /// The whole window.
    pub area: Rect,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    pub(crate) pixels_per_unit: f32,
    pub(crate) units_per_dp: f32,
}

impl Viewport {
    /// `insets` are left, top, right and bottom, in dp.
    pub(crate) fn new(pixels: Vec2, pixels_per_dp: f32, insets: [f32; 4]) -> Self {
        let [left, top, right, bottom] = insets;
        let dp = (pixels / pixels_per_dp - Vec2::new(left + right, top + bottom)).max(Vec2::ONE);
        let short = dp.min_element();
        let long = dp.max_element();
        let to_fit = (short / 360.0).min(long / 640.0);
        let to_fill = (short / 600.0).min(long / 1000.0).max(1.0);
        let units_per_dp = 1.0 / to_fit.min(to_fill);
        let pixels_per_unit = pixels_per_dp / units_per_dp;
        let size = pixels.max(Vec2::ONE) / pixels_per_unit;
        let safe = dp * units_per_dp;
        Self {
            area: Rect::new(0.0, 0.0, size.x, size.y),
            safe: Rect::new(left * units_per_dp, top * units_per_dp, safe.x, safe.y),
            pixels_per_unit,
            units_per_dp,
        }
    }

    pub(crate) fn of_the_window() -> Self {
        let pixels = macroquad::miniquad::window::screen_size().into();
        Self::new(pixels, platform::pixel_ratio(), platform::safe_insets())
    }

    pub(crate) fn pixels(&self) -> Vec2 {
        (self.area.size() * self.pixels_per_unit).round()
    }

    /// The size of one pixel, for what must lie exactly on them.
    pub fn pixel(&self) -> f32 {
        1.0 / self.pixels_per_unit
    }

    /// The size of one dp. It is more than a unit on a screen under 360 by 640 dp.
    pub fn dp(&self) -> f32 {
        self.units_per_dp
    }

    /// Whether it is wider than it is tall.
    pub fn is_wide(&self) -> bool {
        self.safe.w > self.safe.h
    }
}

/// The rectangle of `size` around `center`.
pub fn centered(center: Vec2, size: Vec2) -> Rect {
    Rect::new(
        center.x - size.x / 2.0,
        center.y - size.y / 2.0,
        size.x,
        size.y,
    )
}

/// `rect` with `margin` taken off every side. A negative margin grows it.
pub fn inset(rect: Rect, margin: f32) -> Rect {
    centered(rect.center(), (rect.size() - 2.0 * margin).max(Vec2::ZERO))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::math::vec2;

    #[test]
    fn a_phone_is_measured_in_dp_and_a_large_monitor_like_a_small_one() {
        let phone = Viewport::new(vec2(1170.0, 2532.0), 3.0, [0.0, 47.0, 0.0, 34.0]);
        assert_eq!(phone.area, Rect::new(0.0, 0.0, 390.0, 844.0));
        assert_eq!(phone.safe, Rect::new(0.0, 47.0, 390.0, 763.0));
        for (size, ratio) in [
            (vec2(1280.0, 720.0), 1.0),
            (vec2(2560.0, 1440.0), 1.0),
            (vec2(2560.0, 1440.0), 2.0),
        ] {
            assert_eq!(Viewport::new(size, ratio, [0.0; 4]).area.h.round(), 600.0);
        }
        assert_eq!(
            Viewport::new(vec2(320.0, 180.0), 1.0, [0.0; 4]).area.size(),
            vec2(640.0, 360.0)
        );
    }
}
