use shared::sim::math::lerp;

/// A value at the last two ticks, so that a frame can draw it between them.
#[derive(Clone, Copy, Default)]
pub struct Interpolated {
    previous: f32,
    pub current: f32,
}

impl Interpolated {
    pub fn new(value: f32) -> Self {
        Self {
            previous: value,
            current: value,
        }
    }

    pub fn set(&mut self, value: f32) {
        self.previous = self.current;
        self.current = value;
    }

    /// Moves this fraction of the way to a target.
    pub fn approach(&mut self, target: f32, rate: f32) {
        self.set(lerp(self.current, target, rate));
    }

    pub fn get(self, alpha: f32) -> f32 {
        lerp(self.previous, self.current, alpha)
    }
}
