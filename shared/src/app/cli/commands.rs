//! The commands that open no window.

use super::options::Simulation;
use super::run_spec::RunSpec;
use crate::app::files::{about, read_replay};
use crate::app::session::fresh_random;
use crate::app::{Game, compat, level_reader, picks};
use crate::audio::Song;
use crate::audio::review::{RATE, decibels, peak, render, review, wav};
use crate::platform;
use crate::sim::{self, Mode, Pilot, Replay, Rules, Setup};
use std::path::Path;

pub fn simulate<G: Game>(request: Simulation) -> Result<String, String> {
    let run = &request.run;
    if let Some(language) = request.language {
        language.make_current();
    }
    let (level, _) = level_reader::read_argument::<G>(request.level.as_deref(), run.mode)?;
    let chosen = &compat::modes::<G>().all[run.mode.unwrap_or(0)];
    let (mode, content) = level.unwrap_or((chosen, Vec::new()));
    let setup = match run.daily {
        Some(day) => Setup::daily::<G::Rules>(day),
        None => setup_of::<G::Rules>(run, mode, content),
    };
    let ticks = request.ticks.unwrap_or(Replay::MAX_TICKS);
    let mut pilot = G::Pilot::with_skill(run.skill, setup.seed).unwrap_or_default();
    let (report, replay) = sim::simulate_with(setup, ticks, |rules| pilot.steer(rules))
        .map_err(|error| error.to_string())?;
    if let Some(file) = request.record {
        platform::write_file(&file, &replay.encode()).map_err(|error| about(&file, error))?;
    }
    Ok(report.to_string())
}

fn setup_of<R: Rules>(run: &RunSpec, mode: &Mode, content: Vec<u8>) -> Setup {
    let mut setup = Setup::new::<R>(mode.id, run.seed.unwrap_or_else(|| fresh_random().seed()));
    setup.content = content;
    for option in mode.options {
        let pick = (run.picks.iter()).find(|pick| pick.name == picks::key(mode, option));
        setup.set_option(
            option,
            pick.and_then(|it| option.find(&it.value)).unwrap_or(0),
        );
    }
    setup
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
