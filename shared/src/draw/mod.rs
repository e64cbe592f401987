//! 2D drawing: vector sprites, shapes and text, batched over one texture.
//!
//! Everything is kept as outlines and rasterised the first time that it is drawn at a size, so
//! it is sharp on any screen and small to ship.

mod atlas;
mod canvas;
mod font;
mod gpu;
mod marks;
mod occlusion;
mod outline;
mod overdraw;
mod raster;
mod shapes;
mod sprite;
mod text;
mod trim;
mod unpacked;
mod viewport;

pub use canvas::Canvas;
pub use macroquad::color::{BLACK, Color, WHITE};
pub use macroquad::math::Rect;
pub use shapes::{Fill, mix};
pub use sprite::{Sprite, SpriteParams};
pub use text::{Align, TextStyle};
pub use viewport::{Viewport, centered, inset};

pub(crate) use gpu::Gpu;
pub(crate) use marks::{Mark, MarkKind};

#[path = "../compat/draw.rs"]
mod compat;
#[expect(deprecated)]
pub use compat::{Screen, Stamp, Style};
