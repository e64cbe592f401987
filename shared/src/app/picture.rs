//! `picture`: a frame of the real game as a PNG, for store pages.

use super::Game;
use super::cli::{Options, Picture};
use super::headless::Level;
use super::offscreen::Offscreen;
use super::pages::Page;
use crate::draw::{Canvas, Gpu, Screen};
use crate::platform;
use crate::sim::math::Vec2;
use crate::sim::{TICK_RATE, seconds};
use macroquad::miniquad::window;

/// Long enough for the title and any camera to settle.
const SETTLING_TICKS: u32 = seconds(3.0);
/// Before those, a frame plays so many ticks.
const STRIDE: u32 = 5;

/// The clock is false, so the same options give the same picture on any machine, at its finest.
pub async fn take<G: Game>(picture: Picture, options: Options, level: Option<Level>) {
    let gpu = match Gpu::new() {
        Ok(gpu) => gpu,
        Err(message) => return platform::alert(&message),
    };

    let options = Options {
        autoplay: picture.ticks.is_some(),
        offline: true,
        ..options
    };
    let screen = Screen::new(Vec2::from(window::screen_size()), 1.0, [0.0; 4]);
    let mut game = Offscreen::<G>::new(options, level, screen);
    if let Some(cover) = picture.cover {
        game.app.open(Page::Cover(cover));
    }
    // A hair over a tick, so that rounding never drops one.
    let tick = 1.0 / f64::from(TICK_RATE) + 1e-9;
    let ticks = picture.ticks.unwrap_or(SETTLING_TICKS);
    let strides = ticks.saturating_sub(SETTLING_TICKS) / STRIDE;
    (0..strides).for_each(|_| game.frame(tick * f64::from(STRIDE), Vec::new()));
    (strides * STRIDE..ticks).for_each(|_| game.frame(tick, Vec::new()));
    game.devices.canvas = Canvas::new(Some(gpu), G::GLYPHS);
    game.devices.canvas.is_posing = true;
    game.frame(0.0, Vec::new());

    let mut image = macroquad::texture::get_screen_data();
    image
        .get_image_data_mut()
        .iter_mut()
        .for_each(|pixel| pixel[3] = u8::MAX);
    image.export_png(&picture.file);
}
