//! `--bench`: times the frames of a game's worst scene.

use crate::app::Game;
use crate::app::testing::overdraw;
use crate::platform;
use crate::sim::math::Vec2;

/// Left out, while the scene fills and its sprites are rasterised.
const WARM_UP_FRAMES: usize = 200;
const FRAMES: usize = 1500;
/// Then a 3D game draws so many more in which each call is cut to one triangle. A software
/// renderer shades vertices inside the call, and this shows what submitting costs without that.
const DRY_FRAMES: usize = 1000;

/// Moments in one frame, in seconds.
pub struct Times {
    pub began: f64,
    /// The ticks are played and the vertices are built.
    pub built: f64,
    /// The graphics driver has taken them.
    pub submitted: f64,
}

pub struct Bench {
    length: usize,
    frames: Vec<Times>,
    draw_calls: usize,
    /// A 3D game has none, since only the canvas is counted.
    overdraw: Option<f32>,
}

impl Bench {
    pub fn new<G: Game>(mode: &str, pixels: Vec2) -> Self {
        Self {
            length: WARM_UP_FRAMES + FRAMES + DRY_FRAMES * usize::from(G::IS_3D),
            frames: Vec::new(),
            draw_calls: 0,
            overdraw: (!G::IS_3D).then(|| overdraw::<G>(mode, pixels)),
        }
    }

    pub fn skips_rasterising(&self) -> bool {
        self.frames.len() >= WARM_UP_FRAMES + FRAMES
    }

    pub fn is_done(&self) -> bool {
        self.frames.len() >= self.length
    }

    /// Prints the result after the last frame.
    pub fn add_frame(&mut self, times: Times, draw_calls: usize) {
        self.frames.push(times);
        self.draw_calls = self.draw_calls.max(draw_calls);
        if self.is_done() {
            platform::print(&self.report());
        }
    }

    fn report(&self) -> String {
        let (frames, dry) = self.frames[WARM_UP_FRAMES..].split_at(FRAMES);
        let percentile = |frames: &[Times], percent: usize, end: fn(&Times) -> f64| {
            let spans = frames.iter().map(|frame| end(frame) - frame.began);
            let mut micros: Vec<u32> = spans.map(|span| (span * 1e6) as u32).collect();
            *micros.select_nth_unstable(frames.len() * percent / 100).1
        };
        let median = percentile(frames, 50, |frame| frame.submitted);
        let worst = percentile(frames, 99, |frame| frame.submitted);
        let built = percentile(frames, 99, |frame| frame.built);
        let submitted = percentile(if dry.is_empty() { frames } else { dry }, 99, |frame| {
            frame.submitted
        });
        let rate = ((FRAMES - 1) as f64 / (frames[FRAMES - 1].began - frames[0].began)) as u32;
        let calls = self.draw_calls;
        let overdraw = (self.overdraw).map_or("null".into(), |screens| format!("{screens:.2}"));
        format!(
            r#"{{"cpu_median_us":{median},"cpu_p99_us":{worst},"before_driver_p99_us":{built},"submission_p99_us":{submitted},"draw_calls":{calls},"fps":{rate},"overdraw":{overdraw}}}"#
        )
    }
}
