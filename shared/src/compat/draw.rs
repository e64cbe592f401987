//! The released names of `draw`.

use super::{Canvas, SpriteParams, TextStyle, Viewport};

/// Now [`Viewport`].
#[deprecated = "use `Viewport`"]
pub type Screen = Viewport;
/// Now [`SpriteParams`].
#[deprecated = "use `SpriteParams`"]
pub type Stamp = SpriteParams;
/// Now [`TextStyle`].
#[deprecated = "use `TextStyle`"]
pub type Style = TextStyle;

#[doc(hidden)]
impl Canvas {
    #[deprecated = "use `viewport`"]
    pub fn screen(&self) -> Viewport {
        self.viewport()
    }
}

#[doc(hidden)]
impl SpriteParams {
    #[deprecated = "use `rotate`"]
    pub fn turn(self, radians: f32) -> Self {
        self.rotate(radians)
    }
}
