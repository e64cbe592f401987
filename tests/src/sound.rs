//! Records what a game plays, by giving it a sound device that is a pipe.

use crate::{Desktop, output_of};
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;

/// The reading end of the device. The game's mixer runs exactly as fast as this is read.
pub struct Recorder {
    pipe: PathBuf,
    file: Option<File>,
}

impl Recorder {
    /// Frames a second.
    pub const RATE: usize = 48_000;

    /// Makes the pipe the sound device of `game`.
    pub fn attach(desktop: &Desktop, game: &mut Command) -> Self {
        let pipe = desktop.home("sound.pipe");
        let config = desktop.home("alsa.conf");
        output_of(Command::new("mkfifo").arg(&pipe));
        let device = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"
        );
        fs::write(&config, device).unwrap();
        game.env("ALSA_CONFIG_PATH", config);
        Self { pipe, file: None }
    }

    /// The next `frames` of it, left and right.
    pub fn read(&mut self, frames: usize) -> Vec<[f32; 2]> {
        let mut bytes = vec![0; frames * 8];
        // For writing too, so that the pipe does not end if the game opens its device again.
        self.file
            .get_or_insert_with(|| {
                File::options()
                    .read(true)
                    .write(true)
                    .open(&self.pipe)
                    .unwrap()
            })
            .read_exact(&mut bytes)
            .unwrap();
        decode(&bytes)
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Vec<[f32; 2]> {
    let samples: Vec<_> = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&it| f32::from_le_bytes(it))
        .collect();
    samples.as_chunks().0.to_vec()
}

/// Each time that there is nothing at all for a millisecond or more, for how many.
pub fn gaps(frames: &[[f32; 2]]) -> Vec<usize> {
    let silences = frames.split(|&frame| frame != [0.0; 2]);
    silences
        .map(|silence| silence.len() * 1000 / Recorder::RATE)
        .filter(|&millis| millis > 0)
        .collect()
}

pub(crate) fn settings(music: u32, effects: u32) -> String {
    format!(r#"{{"version":1,"music":{music},"effects":{effects}}}"#)
}

/// Gives a game an empty data folder but for these volumes.
pub fn set_volumes(desktop: &Desktop, game: &mut Command, music: u32, effects: u32) {
    let folder = tempfile::tempdir_in(desktop.home("")).unwrap().keep();
    fs::write(folder.join("settings.json"), settings(music, effects)).unwrap();
    game.arg("--data-dir").arg(folder);
}
