//! What is spent on a frame, and how that follows the machine.

/// Frames are judged in groups of this many.
const GROUP: u32 = 60;
const SLOW_FRAME: f32 = 1.0 / 45.0;

const BY_PIXEL: &str = "#define BY_PIXEL\n#define TAPS 3";
const BY_VERTEX: &str = "#define BY_VERTEX\n#define TAPS 2";

pub struct Quality {
    /// A larger window has its world drawn at this size and stretched. Its text stays sharp.
    pub most_pixels: f32,
    /// How many pixels a triangle may stray from a curve.
    pub tolerance: f32,
    /// The same in the backdrop.
    pub backdrop_tolerance: f32,
    /// A mesh with this many copies is cut more coarsely. Three times as many are a dense crowd.
    pub crowd: usize,
    pub shadow_side: u32,
    /// The names that pick the shader of what is solid.
    pub shading: &'static str,
    pub shadows_figures: bool,
}

static LEVELS: [Quality; 3] = [
    Quality {
        most_pixels: f32::MAX,
        tolerance: 0.3,
        backdrop_tolerance: 0.5,
        crowd: 400,
        shadow_side: 1024,
        shading: BY_PIXEL,
        shadows_figures: true,
    },
    Quality {
        most_pixels: 2_100_000.0,
        tolerance: 0.6,
        backdrop_tolerance: 0.8,
        crowd: 60,
        shadow_side: 1024,
        shading: BY_PIXEL,
        shadows_figures: true,
    },
    Quality {
        most_pixels: 950_000.0,
        tolerance: 0.9,
        backdrop_tolerance: 1.0,
        crowd: 30,
        shadow_side: 768,
        shading: BY_VERTEX,
        shadows_figures: false,
    },
];

/// Takes the place of the lowest level while a dense crowd is in view.
static THRONGED: Quality = Quality {
    most_pixels: 950_000.0,
    tolerance: 1.8,
    backdrop_tolerance: 3.6,
    crowd: 30,
    shadow_side: 512,
    shading: BY_VERTEX,
    shadows_figures: false,
};

/// Steps down while most frames are slow. It never steps up, since that would only see-saw.
pub struct Governor {
    level: usize,
    frames: u32,
    slow_frames: u32,
}

impl Governor {
    pub fn new(is_software: bool) -> Self {
        Self {
            level: if is_software { LEVELS.len() - 1 } else { 0 },
            frames: 0,
            slow_frames: 0,
        }
    }

    /// `copies` is the most that any one mesh has in this frame.
    pub fn quality(&self, copies: usize) -> &'static Quality {
        let is_lowest = self.level == LEVELS.len() - 1;
        if is_lowest && copies >= 3 * THRONGED.crowd {
            &THRONGED
        } else {
            &LEVELS[self.level]
        }
    }

    pub fn count_frame(&mut self, seconds: f32) {
        self.frames += 1;
        self.slow_frames += u32::from(seconds > SLOW_FRAME);
        if self.frames == GROUP {
            let struggles = self.slow_frames > GROUP * 2 / 3;
            *self = Self {
                level: (self.level + usize::from(struggles)).min(LEVELS.len() - 1),
                frames: 0,
                slow_frames: 0,
            };
        }
    }
}
