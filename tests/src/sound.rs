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
    pub const RATE: usize = 44_100;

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
        self.file
            .get_or_insert_with(|| File::open(&self.pipe).unwrap())
            .read_exact(&mut bytes)
            .unwrap();
        let samples: Vec<f32> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&sample| f32::from_le_bytes(sample))
            .collect();
        samples.as_chunks().0.to_vec()
    }
}
