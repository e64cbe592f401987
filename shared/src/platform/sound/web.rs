//! In a browser, quad-snd plays the effects, and `shared/web/speaker.js` places and limits them.
//! That script also pulls the music, on a timer, since a resting game gets no frames.

use super::command::{Command, EFFECT_RATE, Frame, Music, Speaker, Voice};
use super::wav::wav;
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::cell::RefCell;
use std::f32::consts::SQRT_2;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn arcade_open_speaker();
    safe fn arcade_speaker_is_running() -> bool;
    /// For the effect that has just been started. A `low_pass` of 0 is none.
    safe fn arcade_place_effect(pan: f32, pitch: f32, low_pass: f32);
    safe fn arcade_change_music(has_music: bool);
    safe fn arcade_set_music_volume(volume: f32);
}

thread_local! {
    static MUSIC: RefCell<Option<Box<dyn Music>>> = const { RefCell::new(None) };
    static RENDERED: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

/// What it points to stays until the next call.
#[unsafe(no_mangle)]
extern "C" fn arcade_render_music(frames: usize, rate: u32) -> *const Frame {
    RENDERED.with_borrow_mut(|out| {
        out.resize(frames, [0.0; 2]);
        MUSIC.with_borrow_mut(|music| music.iter_mut().for_each(|it| it.render(out, rate)));
        out.as_ptr()
    })
}

pub fn open(_game: &'static str) -> Speaker {
    let context = AudioContext::new();
    arcade_open_speaker();
    let mut effects = Vec::new();
    Box::new(move |command| match command {
        Command::Load(samples) => {
            effects.push(Sound::load(&context, &wav(&samples, 1, EFFECT_RATE)))
        }
        Command::Play(voice) => play(&context, &effects[voice.effect], voice),
        Command::Music(music) => {
            arcade_change_music(music.is_some());
            MUSIC.set(music);
        }
        Command::MusicVolume(volume) => arcade_set_music_volume(volume),
        // The page does it, since a hidden one gets no frames.
        Command::Suspend(_) => {}
    })
}

fn play(context: &AudioContext, effect: &Sound, voice: Voice) {
    // The browser decodes in the background. With no device its clock stands, and effects would pile up.
    if effect.is_loaded() && arcade_speaker_is_running() {
        // Its panner takes this much off a sound in the middle.
        let volume = voice.volume * SQRT_2;
        effect.play(
            context,
            PlaySoundParams {
                looped: false,
                volume,
            },
        );
        arcade_place_effect(voice.pan, voice.pitch, voice.low_pass.unwrap_or(0.0));
    }
}
