//! The output of a plain `cargo build`, which needs no development package.
//!
//! quad-snd plays only whole clips, each from the start of its next buffer. So every effect is
//! rendered as it is to be heard, and the music goes in pieces, each a few seconds of notes with
//! their tails. Pieces overlap, and one that starts a buffer late leaves no gap and no click.

use super::command::{Command, EFFECT_RATE, Frame, Music, Speaker, Voice};
use super::headroom::{self, Headroom};
use super::playback::Playback;
use super::wav::wav;
use crate::platform::{clock, warn};
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::panic::PanicHookInfo;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A whole number of quad-snd's buffers, so that pieces which start on time join exactly.
const PIECE_FRAMES: usize = 32 * 4096;
/// A piece is rendered this long before it is due.
const LEAD_SECONDS: f64 = 0.5;
/// What the music leaves of full scale, and the part of that which a crowd may take.
const EFFECTS_CEILING: f32 = 0.62;
const CROWD_CEILING: f32 = 0.4;
/// Time for a device's thread to fail. Once it has, every call to it prints a complaint.
const WARM_UP_SECONDS: f64 = 0.25;
const RETRY_SECONDS: f64 = 5.0;

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// For the panic hook: quad-snd's thread panics when it has no device.
pub fn is_device_failure(panic: &PanicHookInfo) -> bool {
    let is_its = panic
        .location()
        .is_some_and(|at| at.file().contains("quad-snd"));
    HAS_FAILED.fetch_or(is_its, Relaxed);
    is_its
}

pub fn open(game: &'static str) -> Speaker {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || keep_open(game, &commands));
    Box::new(move |command| drop(sender.send(command)))
}

fn keep_open(game: &str, commands: &Receiver<Command>) -> Option<()> {
    let mut player = Player::default();
    let mut has_warned = false;
    loop {
        HAS_FAILED.store(false, Relaxed);
        let devices = count_devices();
        let context = AudioContext::new();
        player.run(commands, clock() + WARM_UP_SECONDS)?;
        player.device = Some(Device::new(context));
        while !HAS_FAILED.load(Relaxed) && count_devices() == devices {
            player.run(commands, clock() + 1.0)?;
        }
        if let Some(mut device) = player.device.take().filter(|_| !HAS_FAILED.load(Relaxed)) {
            device.drop_music();
            device.delete(|_| true);
            continue;
        }
        if !std::mem::replace(&mut has_warned, true) {
            warn(&format!("{game}: no sound device, so playing silently"));
        }
        player.run(commands, clock() + RETRY_SECONDS)?;
    }
}

/// On Windows a device that is unplugged does not fail. It stops taking clips, which would pile up.
fn count_devices() -> u32 {
    #[cfg(windows)]
    // SAFETY: it takes nothing.
    return unsafe { windows_sys::Win32::Media::Audio::waveOutGetNumDevs() };
    #[cfg(not(windows))]
    0
}

/// What outlives a device.
#[derive(Default)]
struct Player {
    effects: Vec<Arc<[i16]>>,
    music: Option<Box<dyn Music>>,
    music_volume: f32,
    device: Option<Device>,
}

impl Player {
    fn run(&mut self, commands: &Receiver<Command>, until: f64) -> Option<()> {
        while clock() < until {
            self.step(commands)?;
        }
        Some(())
    }

    /// Waits for a command or for the music's next need. Returns `None` when the game has ended.
    fn step(&mut self, commands: &Receiver<Command>) -> Option<()> {
        let music = self
            .music
            .as_deref_mut()
            .filter(|_| self.music_volume > 0.0);
        let device = self.device.as_mut().filter(|_| !HAS_FAILED.load(Relaxed));
        let wait = match (device, music) {
            (Some(device), Some(music)) => device.feed(music, self.music_volume) - clock(),
            _ => WARM_UP_SECONDS,
        };
        match commands.recv_timeout(Duration::from_secs_f64(wait.max(0.0))) {
            Ok(command) => self.obey(command),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return None,
        }
        Some(())
    }

    fn obey(&mut self, command: Command) {
        let device = self.device.as_mut().filter(|_| !HAS_FAILED.load(Relaxed));
        match command {
            Command::Load(samples) => self.effects.push(samples),
            Command::Play(voice) => {
                if let Some(device) = device {
                    device.play_effect(voice, &self.effects[voice.effect]);
                }
            }
            Command::Music(music) => {
                self.music = music;
                device.into_iter().for_each(Device::drop_music);
            }
            Command::MusicVolume(volume) => {
                self.music_volume = volume;
                device
                    .into_iter()
                    .for_each(|it| it.set_music_volume(volume));
            }
            Command::Suspend(_) => {}
        }
    }
}

struct Clip {
    sound: Sound,
    is_music: bool,
    /// When it has been played for certain.
    expires_at: f64,
}

struct Device {
    context: AudioContext,
    playing: Vec<Clip>,
    next_piece: Option<(Sound, usize)>,
    next_piece_at: f64,
    headroom: Headroom,
    headroom_at: f64,
}

impl Device {
    fn new(context: AudioContext) -> Self {
        Self {
            context,
            playing: Vec::new(),
            next_piece: None,
            next_piece_at: f64::MIN,
            headroom: Headroom::default(),
            headroom_at: clock(),
        }
    }

    fn play_effect(&mut self, voice: Voice, samples: &Arc<[i16]>) {
        let mut frames = vec![[0.0; 2]; (samples.len() as f32 / voice.pitch) as usize];
        // At half, for there is more than full scale on one side of a sound that is panned.
        let half = Voice {
            volume: 0.5,
            ..voice
        };
        Playback::new(half, samples.clone()).add_to(&mut frames, EFFECT_RATE);
        let now = clock();
        self.headroom.advance((now - self.headroom_at) as f32);
        self.headroom_at = now;
        let ceiling = if voice.is_in_crowd {
            CROWD_CEILING
        } else {
            EFFECTS_CEILING
        };
        let outline = headroom::outline(&frames);
        if let Some(volume) = self.headroom.reserve(&outline, voice.volume * 2.0, ceiling) {
            let effect = self.load(&frames);
            self.start(effect, volume, false);
        }
    }

    /// Renders or starts the next piece if it is time, and returns when to call again.
    fn feed(&mut self, music: &mut dyn Music, volume: f32) -> f64 {
        if self.next_piece.is_none() && clock() >= self.next_piece_at - LEAD_SECONDS {
            let mut frames = vec![[0.0; 2]; PIECE_FRAMES];
            music.render(&mut frames, EFFECT_RATE);
            frames.extend(music.ring_out());
            self.next_piece = Some(self.load(&frames));
        }
        let now = clock();
        if let Some(piece) = self.next_piece.take_if(|_| now >= self.next_piece_at) {
            self.start(piece, volume, true);
            let has_stopped = now > self.next_piece_at + LEAD_SECONDS;
            self.next_piece_at =
                seconds(PIECE_FRAMES) + if has_stopped { now } else { self.next_piece_at };
        }
        self.next_piece_at
            - if self.next_piece.is_some() {
                0.0
            } else {
                LEAD_SECONDS
            }
    }

    fn set_music_volume(&self, volume: f32) {
        for piece in self.playing.iter().filter(|it| it.is_music) {
            piece.sound.set_volume(&self.context, volume);
        }
    }

    fn drop_music(&mut self) {
        self.delete(|it| it.is_music);
        if let Some((piece, _)) = self.next_piece.take() {
            piece.delete(&self.context);
        }
        self.next_piece_at = f64::MIN;
    }

    fn load(&self, frames: &[Frame]) -> (Sound, usize) {
        let samples = frames
            .as_flattened()
            .iter()
            .map(|it| (it * 32_767.0) as i16);
        let file = wav(&samples.collect::<Vec<_>>(), 2, EFFECT_RATE);
        (Sound::load(&self.context, &file), frames.len())
    }

    fn start(&mut self, (sound, frames): (Sound, usize), volume: f32, is_music: bool) {
        let now = clock();
        self.delete(|it| it.expires_at < now);
        sound.play(
            &self.context,
            PlaySoundParams {
                looped: false,
                volume,
            },
        );
        let expires_at = now + seconds(frames) + 1.0;
        self.playing.push(Clip {
            sound,
            is_music,
            expires_at,
        });
    }

    fn delete(&mut self, which: impl Fn(&Clip) -> bool) {
        for clip in self.playing.extract_if(.., |it| which(it)) {
            clip.sound.delete(&self.context);
        }
    }
}

fn seconds(frames: usize) -> f64 {
    frames as f64 / f64::from(EFFECT_RATE)
}
