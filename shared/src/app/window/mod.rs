//! Opens the window, for play or for a picture.

mod bench;
mod config;
mod crashes;
mod main_loop;
mod picture;
mod size;

use super::Game;
use super::cli::{Options, Picture};
use super::files::{about, read_replay};
use super::level_reader::read_argument;
use super::preferences::choose_language;
use crate::platform::{self, Storage};
use crate::sim::{Playback, Replay, Rules};
use crate::store::Settings;
use config::config;
use crashes::describe;
use main_loop::run;
use std::panic::{self, AssertUnwindSafe};

pub fn open<G: Game>(options: Options) -> Result<(), String> {
    let replay = options.replay.as_ref().map(|file| {
        let replay = Replay::decode::<G::Rules>(&read_replay(file)?);
        replay
            .and_then(Playback::start)
            .map_err(|error| about(file, error))
    });
    let replay = replay.transpose()?;
    let storage = Storage::new(G::Rules::GAME, options.data_dir.as_deref());
    let settings = Settings::peek(&storage).unwrap_or_default();
    choose_language(options.language, &settings);
    let (level, watch) = read_argument::<G>(options.level.as_deref(), options.run.mode)?;
    let size = options.window;
    open_with::<G>(
        size,
        &settings,
        run::<G>(options, storage, replay, level, watch),
    )
}

/// Opens it only for as long as a picture takes.
pub fn open_for<G: Game>(picture: Picture, options: Options) -> Result<(), String> {
    choose_language(options.language, &Settings::default());
    let (level, _) = read_argument::<G>(options.level.as_deref(), options.run.mode)?;
    let size = options.window.or(Some(size::DEFAULT));
    let (sender, result) = std::sync::mpsc::channel();
    let frames = async move { _ = sender.send(picture::take::<G>(picture, options, level).await) };
    open_with::<G>(size, &Settings::default(), frames)?;
    let closed = |_| "the window was closed before the picture was taken";
    result.try_recv().map_err(closed)?
}

fn open_with<G: Game>(
    size: Option<(u32, u32)>,
    settings: &Settings,
    frames: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    // The canvas smooths its own edges.
    let is_lowest = settings.quality_level() == Some(Settings::QUALITIES.len() - 1);
    let samples = platform::prepare_window(G::IS_3D && !is_lowest)?;
    let size = size.unwrap_or_else(|| size::opening(settings));
    // Until the game's own hook is set, a panic can only be miniquad failing to get a context.
    panic::set_hook(Box::new(|info| {
        platform::alert(&format!(
            "{}: cannot open an OpenGL window ({})",
            G::Rules::GAME,
            describe(info)
        ));
    }));
    let start =
        AssertUnwindSafe(|| macroquad::Window::from_config(config::<G>(size, samples), frames));
    panic::catch_unwind(start).map_err(|_| "stopped".into())
}
