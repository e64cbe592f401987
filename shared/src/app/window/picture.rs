//! `picture`: a frame of the real game as a PNG, for store pages.

use crate::app::Game;
use crate::app::app::Devices;
use crate::app::cli::{Options, Picture};
use crate::app::files::about;
use crate::app::screens::Cover;
use crate::app::session::Level;
use crate::app::testing::Offscreen;
use crate::draw::{Gpu, Viewport};
use crate::platform;
use crate::sim::math::Vec2;
use crate::sim::{TICK_RATE, seconds};
use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};
use macroquad::miniquad::window;
use macroquad::texture::Image;
use std::path::Path;

/// Long enough for the title and any camera to settle.
const SETTLING_TICKS: u32 = seconds(3.0);
/// Before those, a frame plays so many ticks.
const STRIDE: u32 = 5;

/// The clock is false, so the same options give the same picture on any machine, at its finest.
pub fn take<G: Game>(
    picture: Picture,
    options: Options,
    level: Option<Level>,
) -> Result<(), String> {
    let gpu = Gpu::new()?;
    let options = Options {
        autoplay: picture.ticks.is_some(),
        offline: true,
        ..options
    };
    let viewport = Viewport::new(Vec2::from(window::screen_size()), 1.0, [0.0; 4]);
    let mut game = Offscreen::<G>::new(options, level, viewport);
    if let Some(cover) = picture.cover {
        game.app.shell.open(Cover(cover));
    }
    // A hair over a tick, so that rounding never drops one.
    let tick = 1.0 / f64::from(TICK_RATE) + 1e-9;
    let ticks = picture.ticks.unwrap_or(SETTLING_TICKS);
    let strides = ticks.saturating_sub(SETTLING_TICKS) / STRIDE;
    (0..strides).for_each(|_| game.frame(tick * f64::from(STRIDE), Vec::new()));
    (strides * STRIDE..ticks).for_each(|_| game.frame(tick, Vec::new()));
    game.devices.canvas = Devices::new::<G>(Some(gpu), false).canvas;
    game.devices.canvas.is_for_picture = true;
    game.frame(0.0, Vec::new());

    let file = Path::new(&picture.file);
    let png = encode(macroquad::texture::get_screen_data()).map_err(|error| about(file, error))?;
    platform::write_file(file, &png).map_err(|error| about(file, error))
}

/// Not by macroquad's own export, which panics halfway through a file that it cannot write.
fn encode(mut image: Image) -> image::ImageResult<Vec<u8>> {
    let pixels = image.get_image_data_mut();
    pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
    let rows = image.bytes.rchunks(usize::from(image.width).max(1) * 4);
    let upright = rows.collect::<Vec<_>>().concat();
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(
        &upright,
        image.width.into(),
        image.height.into(),
        ColorType::Rgba8,
    )?;
    Ok(png)
}
