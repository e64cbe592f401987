//! 2D drawing: vector sprites, shapes and text, batched over one texture.
//!
//! Everything is kept as outlines and rasterised the first time that it is drawn at a size, so
//! it is sharp on any screen and small to ship.

mod atlas;
mod canvas;
mod font;
mod gpu;
mod outline;
mod raster;
mod screen;
mod shapes;
mod sprite;
mod text;

pub use canvas::Canvas;
pub use macroquad::color::{BLACK, Color, WHITE};
pub use macroquad::math::Rect;
pub use screen::{Screen, centered, inset};
pub use shapes::{Fill, mix};
pub use sprite::{Sprite, Stamp};
pub use text::{Align, Style};

pub(crate) use gpu::Gpu;
