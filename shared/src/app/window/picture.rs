//! `picture`: a frame of the real game as a PNG, for store pages.

use crate::app::Game;
use crate::app::app::Devices;
use crate::app::cli::{Options, Picture};
use crate::app::files::about;
use crate::app::screens::Cover;
use crate::app::session::Level;
use crate::app::testing::Offscreen;
use crate::draw::{Canvas, Gpu, Viewport};
use crate::platform;
use crate::sim::math::Vec2;
use crate::sim::{Outcome, Rules, seconds};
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
pub async fn take<G: Game>(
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
    if picture.is_touch {
        game.use_touch();
    }
    let mut canvas = Devices::new::<G>(Some(gpu), false).canvas;
    canvas.is_for_picture = true;
    let ticks = picture.ticks.unwrap_or(SETTLING_TICKS);
    let Some(every) = picture.every else {
        advance(&mut game, ticks);
        return save(&mut game, &mut canvas, Path::new(&picture.file));
    };
    let stem = picture.file.trim_end_matches(".png");
    advance(&mut game, picture.from);
    for count in 1..=(ticks - picture.from) / every {
        let before = ticks_played(&game);
        advance(&mut game, every.get());
        // The run has ended since the last picture, and the pilot has begun another.
        if ticks_played(&game) < before {
            break;
        }
        let file = format!("{stem}-{:07}.png", picture.from + count * every.get());
        save(&mut game, &mut canvas, Path::new(&file))?;
        // Reading the screen leaves a texture behind, which is freed at the end of a frame.
        macroquad::window::next_frame().await;
        if game.app.shell.session.playing.rules().outcome() != Outcome::Unfinished {
            break;
        }
    }
    Ok(())
}

fn ticks_played<G: Game>(game: &Offscreen<G>) -> u32 {
    let live = game.app.shell.session.playing.live.as_ref();
    live.map_or(0, |live| live.run.ticks())
}

fn advance<G: Game>(game: &mut Offscreen<G>, ticks: u32) {
    let strides = ticks.saturating_sub(SETTLING_TICKS) / STRIDE;
    (0..strides).for_each(|_| game.play(STRIDE));
    (strides * STRIDE..ticks).for_each(|_| game.play(1));
}

/// Draws one frame on `canvas`, which unlike the game's own has a GPU.
fn save<G: Game>(game: &mut Offscreen<G>, canvas: &mut Canvas, file: &Path) -> Result<(), String> {
    canvas.occlusion = game.devices.canvas.occlusion.clone();
    std::mem::swap(&mut game.devices.canvas, canvas);
    game.frame(0.0, Vec::new());
    std::mem::swap(&mut game.devices.canvas, canvas);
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
