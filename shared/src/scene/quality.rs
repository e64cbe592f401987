//! What is spent on a frame, and how that follows the machine.

/// Frames are judged in groups of this many.
const GROUP: u32 = 60;
const SLOW_FRAME: f32 = 1.0 / 45.0;

pub struct Quality {
    /// A larger window has its world drawn at this size and stretched. Its text stays sharp.
    pub most_pixels: f32,
    /// How many pixels a triangle may stray from a curve.
    pub tolerance: f32,
    /// A crowd of one mesh is cut more coarsely until it has no more triangles than this.
    pub crowd: usize,
    pub shadow_side: u32,
    /// A shadow's edge is blended from this many texels each way: 2 or 3.
    pub shadow_taps: u32,
}

static LEVELS: [Quality; 3] = [
    Quality {
        most_pixels: f32::MAX,
        tolerance: 0.3,
        crowd: 200_000,
        shadow_side: 1024,
        shadow_taps: 3,
    },
    Quality {
        most_pixels: 2_100_000.0,
        tolerance: 0.45,
        crowd: 60_000,
        shadow_side: 1024,
        shadow_taps: 3,
    },
    Quality {
        most_pixels: 950_000.0,
        tolerance: 0.6,
        crowd: 16_000,
        shadow_side: 768,
        shadow_taps: 2,
    },
];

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

    pub fn quality(&self) -> &'static Quality {
        &LEVELS[self.level]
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
