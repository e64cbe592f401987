//! `picture`: a frame of the real game as a PNG, for store pages.

use super::cli::{Options, Picture};
use super::headless::Level;
use super::pages::Page;
use super::shell::{App, Devices, Moment};
use super::{Game, sounds};
use crate::audio::Audio;
use crate::draw::{Canvas, Gpu, Screen};
use crate::platform::{self, Storage};
use crate::sim::math::Vec2;
use crate::sim::{Day, Rules, TICK_RATE, seconds};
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
    let storage = Storage::new(G::Rules::GAME, options.data_dir.as_deref());
    let options = Options {
        autoplay: picture.ticks.is_some(),
        offline: true,
        ..options
    };
    let mut app = App::<G>::new(options, level, storage, Day(0));
    if let Some(cover) = picture.cover {
        app.open(Page::Cover(cover));
    }
    let screen = Screen::new(Vec2::from(window::screen_size()), 1.0, [0.0; 4]);
    let mut frame = |devices: &mut Devices, seconds| {
        let moment = Moment {
            events: Vec::new(),
            seconds,
            screen,
            today: Day(0),
            fullscreen: false,
            is_mouse_locked: false,
        };
        app.frame(moment, devices);
        devices.canvas.flush();
    };
    let mut devices = Devices {
        canvas: Canvas::new(None, G::GLYPHS),
        audio: Audio::new(
            sounds::ALL.iter().chain(G::SOUNDS).copied(),
            G::SONGS,
            false,
        ),
    };
    // A hair over a tick, so that rounding never drops one.
    let tick = 1.0 / f64::from(TICK_RATE) + 1e-9;
    let ticks = picture.ticks.unwrap_or(SETTLING_TICKS);
    let strides = ticks.saturating_sub(SETTLING_TICKS) / STRIDE;
    (0..strides).for_each(|_| frame(&mut devices, tick * f64::from(STRIDE)));
    (strides * STRIDE..ticks).for_each(|_| frame(&mut devices, tick));

    devices.canvas = Canvas::new(Some(gpu), G::GLYPHS);
    devices.canvas.is_posing = true;
    frame(&mut devices, 0.0);
    let mut image = macroquad::texture::get_screen_data();
    image
        .get_image_data_mut()
        .iter_mut()
        .for_each(|pixel| pixel[3] = u8::MAX);
    image.export_png(&picture.file);
}
