//! Fades the parts of a HUD that the action is behind.

use super::{Rect, inset};

/// Enough to read a number by, and to see an enemy through.
const FADED: f32 = 0.3;
/// A part begins to fade before anything is behind it.
const MARGIN: f32 = 6.0;
const FADE_OUT_SECONDS: f32 = 0.12;
/// Slow, so that a stream of enemies does not make it flicker.
const FADE_IN_SECONDS: f32 = 0.9;

/// All its rectangles are in the screen's units.
#[derive(Clone, Default)]
pub struct Occlusion {
    in_view: Vec<Rect>,
    occluders: Vec<Occluder>,
    last_frame: Vec<Occluder>,
    dt: f32,
}

#[derive(Clone, Copy)]
struct Occluder {
    area: Rect,
    opacity: f32,
}

impl Occlusion {
    pub fn begin_frame(&mut self, dt: f32) {
        std::mem::swap(&mut self.occluders, &mut self.last_frame);
        self.occluders.clear();
        self.in_view.clear();
        self.dt = dt;
    }

    pub fn keep_in_view(&mut self, area: Rect) {
        self.in_view.push(area);
    }

    /// This frame's so far.
    pub fn occluders(&self) -> impl Iterator<Item = Rect> {
        self.occluders.iter().map(|occluder| occluder.area)
    }

    /// Returns its opacity. It is known from the last frame by its place.
    pub fn add(&mut self, area: Rect) -> f32 {
        let near = inset(area, -MARGIN);
        let is_in_the_way = self.in_view.iter().any(|subject| subject.overlaps(&near));
        let (target, step) = if is_in_the_way {
            (FADED, -self.dt / FADE_OUT_SECONDS)
        } else {
            (1.0, self.dt / FADE_IN_SECONDS)
        };
        let center = area.center();
        let here = self.last_frame.iter().filter(|it| it.area.contains(center));
        let before = here.min_by_key(|it| it.area.center().distance(center) as u32);
        let opacity = before.map_or(target, |before| (before.opacity + step).clamp(FADED, 1.0));
        self.occluders.push(Occluder { area, opacity });
        opacity
    }
}

#[test]
fn a_plate_fades_at_once_for_what_is_behind_it_and_comes_back_slowly() {
    let plate = Rect::new(0.0, 0.0, 100.0, 40.0);
    let elsewhere = plate.offset([200.0, 0.0].into());
    let mut occlusion = Occlusion::default();
    let mut play = |frames: u32, enemy_y: f32| {
        let mut opacities = [0.0; 2];
        for _ in 0..frames {
            occlusion.begin_frame(1.0 / 60.0);
            occlusion.keep_in_view(Rect::new(40.0, enemy_y, 20.0, 20.0));
            opacities = [plate, elsewhere].map(|area| occlusion.add(area));
        }
        opacities
    };
    assert_eq!(play(1, 100.0), [1.0, 1.0]);
    assert_eq!(play(6, 30.0), [0.3, 1.0]);
    assert!(play(6, 100.0)[0] < 0.5);
    assert_eq!(play(40, 100.0), [1.0, 1.0]);
}
