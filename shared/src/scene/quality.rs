//! What is spent on a frame, and how that follows the machine.

/// Frames are judged in groups of this many.
const GROUP: usize = 60;
const SLOW_FRAME: f32 = 1.0 / 45.0;
/// The last step shows most, so it is for a machine that is slower still.
const VERY_SLOW_FRAME: f32 = 1.0 / 36.0;
/// A frame time must fall below this share of another to count as better.
const BETTER: f32 = 0.93;

const BY_PIXEL: &str = "#define BY_PIXEL\n#define TAPS 3";
const BY_VERTEX: &str = "#define BY_VERTEX\n#define TAPS 2";
const HARD_SHADOWS: &str = "#define BY_VERTEX\n#define TAPS 1";

pub struct Quality {
    /// A larger window has its world drawn at this size and stretched. Its text stays sharp.
    pub max_pixels: f32,
    /// How many pixels a triangle may stray from a curve.
    pub tolerance: f32,
    /// The same in the backdrop.
    pub backdrop_tolerance: f32,
    /// A mesh with this many instances is tessellated more coarsely. Three times as many are a dense crowd.
    pub crowd: usize,
    pub shadow_side: u32,
    /// The names that pick the shader of what is solid.
    pub shading: &'static str,
    pub shadows_figures: bool,
}

static LEVELS: [Quality; 4] = [
    Quality {
        max_pixels: f32::MAX,
        tolerance: 0.3,
        backdrop_tolerance: 0.5,
        crowd: 400,
        shadow_side: 1024,
        shading: BY_PIXEL,
        shadows_figures: true,
    },
    Quality {
        max_pixels: 2_100_000.0,
        tolerance: 0.6,
        backdrop_tolerance: 0.8,
        crowd: 60,
        shadow_side: 1024,
        shading: BY_PIXEL,
        shadows_figures: true,
    },
    Quality {
        max_pixels: 950_000.0,
        tolerance: 0.9,
        backdrop_tolerance: 1.0,
        crowd: 30,
        shadow_side: 768,
        shading: BY_VERTEX,
        shadows_figures: false,
    },
    Quality {
        max_pixels: 950_000.0,
        tolerance: 1.5,
        backdrop_tolerance: 2.4,
        crowd: 30,
        shadow_side: 512,
        shading: HARD_SHADOWS,
        shadows_figures: false,
    },
];
const LOW: usize = 2;
const LOWEST: usize = 3;
/// The levels of the settings' high, medium and low.
const CHOICES: [usize; 3] = [0, 1, LOWEST];

/// Takes the place of the low level while a dense crowd is in view.
static CROWDED: Quality = Quality {
    max_pixels: 950_000.0,
    tolerance: 1.8,
    backdrop_tolerance: 3.6,
    crowd: 30,
    shadow_side: 512,
    shading: BY_VERTEX,
    shadows_figures: false,
};

/// Steps down while most frames are slow, and takes back the steps that did not help: a browser or
/// a battery saver may hold any game to 30 frames a second.
pub struct AdaptiveQuality {
    level: usize,
    /// The times of this group's frames so far.
    frames: Vec<f32>,
    /// The last level that was worth its step, and the frame time there, while lower ones are tried.
    trial: Option<(usize, f32)>,
    /// A frame time that no step has bettered.
    cap: f32,
    /// There less work is always faster, and only a change of scene could hide that.
    is_software: bool,
}

impl AdaptiveQuality {
    pub fn new(is_software: bool) -> Self {
        Self {
            level: if is_software { LOW } else { 0 },
            frames: Vec::with_capacity(GROUP),
            trial: None,
            cap: 0.0,
            is_software,
        }
    }

    /// `chosen` is the player's choice, and `instances` the most that any one mesh has in this frame.
    pub fn quality(&self, chosen: Option<usize>, instances: usize) -> &'static Quality {
        match chosen.map_or(self.level, |choice| CHOICES[choice]) {
            LOW if instances >= 3 * CROWDED.crowd => &CROWDED,
            level => &LEVELS[level],
        }
    }

    #[cfg(test)]
    pub fn level(&self) -> usize {
        self.level
    }

    pub fn count_frame(&mut self, dt: f32) {
        self.frames.push(dt);
        if self.frames.len() == GROUP {
            // Two thirds of the frames took at least this long.
            let (_, &mut usual, _) = self
                .frames
                .select_nth_unstable_by(GROUP / 3, f32::total_cmp);
            self.frames.clear();
            self.judge(usual);
        }
    }

    fn judge(&mut self, dt: f32) {
        let is_slow = dt
            > if self.level < LOW {
                SLOW_FRAME
            } else {
                VERY_SLOW_FRAME
            };
        self.trial
            .take_if(|(_, before)| dt < *before * BETTER || self.is_software);
        if !is_slow && self.trial.is_none() {
            self.cap = 0.0;
        } else if is_slow && self.level < LOWEST && dt * BETTER > self.cap {
            // One step can be lost between two refreshes of the screen, so all are tried.
            self.trial.get_or_insert((self.level, dt));
            self.level += 1;
        } else if let Some(best) = self.trial.take() {
            (self.level, self.cap) = best;
        }
    }
}
