//! `--bench`: times the frames of a game's worst scene.

use crate::platform;

/// Left out, while the scene fills and its sprites are rasterised.
const WARM_UP_FRAMES: usize = 200;
const FRAMES: usize = 1500;

#[derive(Default)]
pub struct Bench {
    /// When each frame began, and how long the game's own part of it took.
    frames: Vec<(f64, f64)>,
    draw_calls: usize,
}

impl Bench {
    pub fn is_done(&self) -> bool {
        self.frames.len() >= WARM_UP_FRAMES + FRAMES
    }

    /// Prints the result after the last frame.
    pub fn add_frame(&mut self, began: f64, submitted: f64, draw_calls: usize) {
        self.frames.push((began, submitted - began));
        self.draw_calls = self.draw_calls.max(draw_calls);
        if self.is_done() {
            let frames = &self.frames[WARM_UP_FRAMES..];
            let mut micros: Vec<u32> = frames.iter().map(|frame| (frame.1 * 1e6) as u32).collect();
            let mut percentile =
                |percent: usize| *micros.select_nth_unstable(FRAMES * percent / 100).1;
            let (median, worst) = (percentile(50), percentile(99));
            let (rate, calls) = (
                ((FRAMES - 1) as f64 / (began - frames[0].0)) as u32,
                self.draw_calls,
            );
            platform::print(&format!(
                r#"{{"cpu_median_us":{median},"cpu_p99_us":{worst},"draw_calls":{calls},"fps":{rate}}}"#
            ));
        }
    }
}
