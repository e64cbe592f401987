//! The four songs, and the toy band that plays them.

use crate::rules::{DorayakiDash, PlayState};
use shared::audio::Wave::{Noise, Sine, Square, Triangle};
use shared::audio::{Song, Tone, Track};

const WHISTLE: &[Tone] = &[
    Tone::new(Triangle, 0.1).held().attack(0.02).vibrato(0.007),
    Tone::new(Sine, 0.08).held().pitch(2.0).gain(0.15),
];
const MARIMBA: &[Tone] = &[
    Tone::new(Sine, 0.38),
    Tone::new(Sine, 0.07).pitch(4.0).gain(0.45),
];
const MUSIC_BOX: &[Tone] = &[
    Tone::new(Sine, 1.2),
    Tone::new(Sine, 0.4).pitch(5.04).gain(0.14),
];
const UKULELE: &[Tone] = &[Tone::new(Square, 0.16).low_pass(3200.0, 700.0)];
const TUBA: &[Tone] = &[
    Tone::new(Square, 0.07)
        .held()
        .attack(0.012)
        .low_pass(650.0, 320.0),
    Tone::new(Sine, 0.07).held().gain(0.6),
];
const HUM: &[Tone] = &[Tone::new(Triangle, 0.6).held().attack(0.5).vibrato(0.004)];
const DRUM: &[Tone] = &[Tone::new(Sine, 0.15).sweep(130.0, 48.0)];
const WOOD_BLOCK: &[Tone] = &[
    Tone::new(Sine, 0.05).sweep(1250.0, 1100.0),
    Tone::new(Noise, 0.05).high_pass(2500.0).gain(0.5),
];
const SHAKER: &[Tone] = &[Tone::new(Noise, 0.06).attack(0.012).high_pass(6000.0)];

const OOMPAH: Track = Track::new(TUBA, 8, "1 . . . 5 . . 3").octave(2).gain(0.7);
const STRUM: Track = Track::new(UKULELE, 8, ". . 135 . . 135 358 .")
    .gain(0.2)
    .pan(-0.4);
const SHAKE: Track = Track::new(SHAKER, 8, "o x").gain(0.6).pan(0.4);

pub static ALL: &[&Song] = &[&TOY_BOX, &MEADOW, &GIANT_STEPS, &CLOCKWORK];

/// `game` is `None` in the menus.
pub fn song_for(game: Option<&DorayakiDash>) -> Option<&'static Song> {
    let Some(game) = game else {
        return Some(&TOY_BOX);
    };
    match game.flow.state {
        PlayState::Results => Some(&TOY_BOX),
        PlayState::Playing | PlayState::Emerging if game.hero.room.is_some() => Some(&CLOCKWORK),
        PlayState::Playing if game.hero.is_invincible() || game.world.clock.is_low() => {
            Some(&GIANT_STEPS)
        }
        PlayState::Playing | PlayState::Emerging => Some(&MEADOW),
        _ => None,
    }
}

static TOY_BOX: Song = Song::new(112.0, "F Am Bb C F Dm Gm C", &[
    Track::new(MARIMBA, 8,
        "a5 . c6 a5 f5 . g5 a5 | e5 . a5 c6 e6 . c6 . | d6 . bb5 d6 f6 . d6 bb5 | c6 . g5 . e5 g5 c6 . |
         a5 . c6 a5 f6 . e6 c6 | d6 . a5 f5 d5 . f5 a5 | bb5 . d6 bb5 g5 . a5 bb5 | g5 . e5 . c5 . . .").gain(0.8).echo(0.22),
    STRUM, OOMPAH, SHAKE,
]);

static MEADOW: Song = Song::new(138.0, "F Bb F C F Bb C F Dm Am Bb F Gm Dm G C", &[
    Track::new(WHISTLE, 8,
        "c5 f5 . a5 - g5 f5 . | d5 f5 . bb5 - a5 g5 . | a5 . c6 . a5 g5 f5 a5 | g5 - - e5 c5 - . . |
         c5 f5 . a5 - bb5 c6 . | d6 - c6 bb5 . f5 g5 a5 | bb5 . g5 . e5 c5 d5 e5 | f5 - - . . . a5 c6 |
         d6 - . a5 f5 - a5 . | c6 - . a5 e5 - a5 . | bb5 a5 bb5 d6 . bb5 f5 g5 | a5 - - f5 c5 - . . |
         g5 . bb5 . d6 - c6 bb5 | a5 . f5 . d5 - f5 a5 | b5 . g5 . d6 - b5 g5 | c6 - g5 - e5 . . .").gain(0.7).echo(0.18),
    Track::new(MARIMBA, 8, "1 5 8 5 . 0 8 5").gain(0.3).pan(0.45),
    STRUM, OOMPAH, SHAKE,
    Track::new(DRUM, 8, "x . . . x . . o").gain(0.85),
    Track::new(WOOD_BLOCK, 8, ". . x . . . x . | . . x . . o x o").gain(0.4).pan(-0.2),
]);

static GIANT_STEPS: Song = Song::new(176.0, "Bb Eb Bb F Gm Eb F F", &[
    Track::new(WHISTLE, 8,
        "bb4 d5 f5 bb5 - f5 bb5 . | g5 bb5 eb6 - . bb5 g5 . | f5 bb5 d6 - c6 bb5 d6 . | c6 - a5 - f5 - . . |
         g5 bb5 d6 g6 - d6 bb5 . | eb6 - bb5 g5 eb5 g5 bb5 . | a5 c6 f6 c6 a5 c6 eb6 c6 | a5 - f5 - c5 - a4 .").gain(0.7),
    Track::new(UKULELE, 8, ". 135").gain(0.22).pan(-0.4),
    Track::new(TUBA, 4, "1 5 8 5").octave(2).gain(0.65),
    Track::new(DRUM, 4, "x"),
    Track::new(WOOD_BLOCK, 8, ". . x . . o x .").gain(0.45),
    SHAKE,
]);

static CLOCKWORK: Song = Song::new(104.0, "Dm Bb Gm A Dm F Eb A", &[
    Track::new(MUSIC_BOX, 8,
        "a5 . d6 . f6 e6 d6 . | f5 . bb5 . d6 . . c6 | bb5 . g5 bb5 d6 . g6 . | e6 . c#6 . a5 . . . |
         d6 . a5 . f5 a5 d6 e6 | f6 . c6 . a5 . c6 . | g6 . eb6 . bb5 . g5 . | a5 . c#6 e6 a5 . . .").gain(0.6).echo(0.4),
    Track::new(HUM, 1, "135").octave(3).gain(0.25),
    Track::new(MARIMBA, 4, "1 5 8 5").octave(3).gain(0.45).pan(-0.4),
    Track::new(WOOD_BLOCK, 4, "x o").gain(0.3).pan(0.5),
]);
