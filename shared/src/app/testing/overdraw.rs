//! Counts how many times over a game's worst scene paints the screen, with no window.

use super::Offscreen;
use crate::app::Game;
use crate::app::cli::Options;
use crate::draw::Viewport;
use crate::i18n::Language;
use crate::sim::Rules;
use crate::sim::math::Vec2;

/// Left out, while the scene fills.
const WARM_UP_TICKS: u32 = 600;
const FRAMES: u32 = 300;
const TICKS_PER_FRAME: u32 = 5;

/// The mean over 25 seconds of a mode's worst scene, on a screen of so many `pixels`. It is the
/// same on any machine. Only the canvas counts, and not the clear with which every frame begins.
///
/// # Panics
/// If the game has no such mode.
pub fn overdraw<G: Game>(mode: &str, pixels: Vec2) -> f32 {
    let name = format!("{}-overdraw-{mode}-{}", G::Rules::GAME, std::process::id());
    let folder = std::env::temp_dir().join(name);
    let mut options = Options {
        data_dir: Some(folder.clone()),
        language: Some(Language::current()),
        bench: true,
        ..Options::default()
    };
    let modes = crate::app::compat::modes::<G>();
    let index = modes.all.iter().position(|it| it.id == mode);
    options.run.mode = Some(index.expect("the game has this mode"));
    options.run.seed = Some(1);
    let mut game = Offscreen::<G>::new(options, None, Viewport::new(pixels, 1.0, [0.0; 4]));
    (0..WARM_UP_TICKS / TICKS_PER_FRAME).for_each(|_| game.play(TICKS_PER_FRAME));
    game.devices.canvas.screens_painted = Some(0.0);
    (0..FRAMES).for_each(|_| game.play(TICKS_PER_FRAME));
    // Nothing may have been written to it.
    _ = std::fs::remove_dir_all(folder);
    game.devices.canvas.screens_painted.unwrap_or(0.0) / FRAMES as f32
}
