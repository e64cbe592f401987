//! The commands that open no window.

use super::options::Simulation;
use crate::app::files::{about, read_replay, read_small, read_with};
use crate::app::session::{Level, fresh_random};
use crate::app::{Game, LevelFile, compat};
use crate::audio::Song;
use crate::audio::review::{RATE, decibels, peak, render, review, wav};
use crate::platform;
use crate::sim::{self, Replay, Rules, Setup};
use std::path::Path;

pub fn read_level<G: Game>(file: Option<&Path>) -> Result<Option<Level>, String> {
    let read = |(kind, file): (LevelFile, &Path)| {
        let read_sibling = |name: &str| read_named(&file.parent().unwrap_or(file).join(name));
        Ok((
            &compat::modes::<G>().all[kind.mode],
            read_with(file, |bytes| (kind.read)(bytes, &read_sibling))?,
        ))
    };
    G::LEVEL_FILE.zip(file).map(read).transpose()
}

/// A file that a level names. Opening a pipe or a terminal would hang.
fn read_named(file: &Path) -> Result<Vec<u8>, String> {
    match file.metadata() {
        Ok(found) if !found.is_file() => Err("not a file".into()),
        _ => read_small(file),
    }
}

pub fn simulate<G: Game>(request: Simulation) -> Result<String, String> {
    let level = read_level::<G>(request.level.as_deref())?;
    let chosen = &compat::modes::<G>().all[request.mode.unwrap_or(0)];
    let (mode, content) = level.unwrap_or((chosen, Vec::new()));
    let seed = request.seed.unwrap_or_else(|| fresh_random().seed());
    let setup = Setup {
        content,
        ..Setup::new::<G::Rules>(mode.id, seed)
    };
    let ticks = request.ticks.unwrap_or(Replay::MAX_TICKS);
    let (report, replay) =
        sim::simulate::<G::Rules, G::Pilot>(setup, ticks).map_err(|error| error.to_string())?;
    if let Some(file) = request.record {
        platform::write_file(&file, &replay.encode()).map_err(|error| about(&file, error))?;
    }
    Ok(report.to_string())
}

pub fn verify<R: Rules>(file: &Path) -> Result<String, String> {
    let report = sim::verify::<R>(&read_replay(file)?).map_err(|error| about(file, error))?;
    Ok(report.to_string())
}

pub fn save_songs(songs: &[&'static Song], folder: &Path) -> Result<(), String> {
    std::fs::create_dir_all(folder).map_err(|error| about(folder, error))?;
    for (index, song) in songs.iter().enumerate() {
        let review = review(song).map_err(|fault| format!("song {index}: {fault}"))?;
        let mut figures = jzon::object! {
            name: review.name,
            seconds: review.seconds.round(),
            melodies: review.melodies,
            layers: review.layers,
            on_chord_percent: (review.on_chord * 100.0) as u32,
            clashes: review.clashes,
        };
        let words = review
            .name
            .split(|it: char| !it.is_alphanumeric())
            .map(str::to_lowercase);
        let name: String = words.map(|word| word + "-").collect();
        for (mood, danger) in [("calm", 0.0), ("tense", 1.0)] {
            let frames = render(song, danger, RATE);
            let file = folder.join(format!("{index}-{name}{mood}.wav"));
            platform::write_file(&file, &wav(&frames)).map_err(|error| about(&file, error))?;
            figures[mood] = jzon::object! {
                decibels: decibels(&frames).map(f32::round).to_vec(),
                peak_percent: (peak(&frames) * 100.0) as u32,
            };
        }
        platform::print(&figures.dump());
    }
    Ok(())
}
