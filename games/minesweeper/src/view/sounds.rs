//! What each event sounds like: wood, cloth and small bells.

use crate::rules::{Event, Minesweeper};
use shared::audio::Wave::{Noise, Sine, Triangle};
use shared::audio::{Audio, Placement, Sound, Tone};

/// An opening of more cells than this gets a run of notes.
const LARGE_OPENING: usize = 8;

const fn droplet(hertz: f32) -> Tone {
    Tone::new(Sine, 0.11).sweep(hertz * 0.75, hertz * 1.2)
}

const fn bell(hertz: f32, duration: f32) -> Tone {
    Tone::new(Triangle, duration)
        .pitch(hertz)
        .low_pass(5000.0, 1500.0)
}

const TICK: Tone = Tone::new(Noise, 0.012).high_pass(2500.0).gain(0.35);

static OPEN: Sound = Sound::new(0.4, &[droplet(560.0), TICK]).varied();
static RIPPLE: Sound = Sound::new(
    0.45,
    &[
        droplet(523.0),
        TICK,
        droplet(659.0).after(0.05),
        droplet(784.0).after(0.1),
        droplet(880.0).after(0.15).gain(0.8),
        droplet(1047.0).after(0.2).gain(0.6),
    ],
);
static FLAG: Sound = Sound::new(
    0.5,
    &[
        Tone::new(Noise, 0.06)
            .attack(0.03)
            .low_pass(1500.0, 5000.0)
            .gain(0.4),
        Tone::new(Triangle, 0.12).sweep(330.0, 150.0).after(0.04),
    ],
)
.varied();
static UNFLAG: Sound = Sound::new(0.3, &[Tone::new(Triangle, 0.1).sweep(220.0, 480.0), TICK]);
static REFUSE: Sound = Sound::new(0.28, &[bell(196.0, 0.06), bell(185.0, 0.08).after(0.07)]);
/// Two soft notes that fall: a mistake in the Academy loses nothing but a star.
static MISTAKE: Sound = Sound::new(0.35, &[bell(440.0, 0.2), bell(349.0, 0.4).after(0.13)]);
pub static PAGE: Sound = Sound::new(0.3, &[droplet(659.0), droplet(880.0).after(0.07)]);
static HINT: Sound = Sound::new(0.35, &[bell(1175.0, 0.3), bell(1568.0, 0.5).after(0.08)]);
static BOOM: Sound = Sound::new(
    0.85,
    &[
        Tone::new(Noise, 0.9).low_pass(3200.0, 120.0),
        Tone::new(Sine, 0.55).sweep(140.0, 36.0).gain(0.6),
    ],
)
.ducks_music(1.0);
pub static POP: Sound = Sound::new(
    0.3,
    &[
        Tone::new(Noise, 0.14).low_pass(2600.0, 300.0),
        Tone::new(Sine, 0.1).sweep(240.0, 70.0).gain(0.5),
    ],
)
.varied();
static WIN: Sound = Sound::new(
    0.65,
    &[
        bell(392.0, 0.25),
        bell(523.0, 0.25).after(0.1),
        bell(587.0, 0.25).after(0.2),
        bell(784.0, 0.3).after(0.3),
        bell(659.0, 1.0).after(0.48),
        bell(784.0, 1.0).after(0.48),
        bell(1047.0, 1.2).after(0.48),
    ],
)
.ducks_music(1.2);

pub static ALL: &[&Sound] = &[
    &OPEN, &RIPPLE, &FLAG, &UNFLAG, &REFUSE, &MISTAKE, &PAGE, &HINT, &BOOM, &POP, &WIN,
];

/// The last event of a tick is the one that matters most.
pub fn play(game: &Minesweeper, events: &[Event], audio: &mut Audio) {
    let Some(event) = events.last() else { return };
    let sound = match event {
        Event::Opened(_) if game.just_opened.len() > LARGE_OPENING => &RIPPLE,
        Event::Opened(_) => &OPEN,
        Event::Flagged(_) => &FLAG,
        Event::Unflagged(_) | Event::Questioned(_) => &UNFLAG,
        Event::ChordRefused(_) => &REFUSE,
        Event::Mistake(_) => &MISTAKE,
        Event::HintAsked => &HINT,
        Event::Won => &WIN,
        Event::Lost(_) => &BOOM,
    };
    let (Event::Opened(cell) | Event::Flagged(cell) | Event::Unflagged(cell) | Event::Lost(cell)) =
        *event
    else {
        return audio.play(sound);
    };
    // The board takes the middle half of the sound's width, as a wide pan would distract.
    let width = game.spec.grid.width as f32;
    let x = game.spec.grid.coords(cell).0 as f32 + 0.5;
    audio.play_at(sound, Placement::on_screen(x, -0.5 * width, 1.5 * width));
}
