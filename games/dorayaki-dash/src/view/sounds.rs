//! What each event sounds like.

use crate::rules::{DorayakiDash, Event, Item, Scene, Size};
use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::{Audio, Sound, Tone, chime, rush};
use shared::sim::math::{Vec2, progress};

const fn toot(hertz: f32, after: f32, seconds: f32) -> Tone {
    Tone::new(Square, seconds)
        .pitch(hertz)
        .low_pass(3600.0, 1400.0)
        .after(after)
        .gain(0.7)
}

const fn slide(from: f32, to: f32, seconds: f32) -> Tone {
    Tone::new(Triangle, seconds).sweep(from, to).attack(0.01)
}

const fn knock(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Sine, seconds).sweep(hertz, hertz * 0.4)
}

static JUMP: Sound = Sound::new(
    0.3,
    &[
        slide(260.0, 820.0, 0.2).vibrato(0.04),
        knock(200.0, 0.05).gain(0.5),
    ],
)
.varied();
static LEAP: Sound = Sound::new(0.42, &[slide(300.0, 2100.0, 0.55).vibrato(0.08)]);
static LAND: Sound = Sound::new(
    0.2,
    &[knock(170.0, 0.08), rush(1200.0, 300.0, 0.06).gain(0.6)],
)
.varied();
static SCREAM: Sound = Sound::new(
    0.4,
    &[
        Tone::new(Saw, 0.14)
            .sweep(520.0, 980.0)
            .low_pass(2600.0, 2600.0),
        Tone::new(Saw, 0.6)
            .sweep(1000.0, 620.0)
            .low_pass(2800.0, 1500.0)
            .vibrato(0.07)
            .attack(0.03)
            .after(0.08),
    ],
);
static BUMP: Sound =
    Sound::new(0.4, &[knock(260.0, 0.1), chime(520.0, 0.0, 0.04).gain(0.4)]).varied();
static SMASH: Sound = Sound::new(
    0.5,
    &[
        rush(5000.0, 500.0, 0.28),
        knock(300.0, 0.1),
        knock(420.0, 0.06).after(0.07),
        knock(360.0, 0.06).after(0.14),
    ],
)
.varied();
static TREAT: Sound = Sound::new(
    0.32,
    &[
        chime(1047.0, 0.0, 0.08),
        chime(1319.0, 0.04, 0.08),
        chime(1760.0, 0.08, 0.28),
    ],
)
.varied();
static SECRET: Sound = Sound::new(
    0.35,
    &[
        chime(1568.0, 0.12, 0.2),
        chime(2093.0, 0.2, 0.2),
        chime(1865.0, 0.28, 0.2),
        chime(2794.0, 0.36, 0.6),
    ],
);
static SPROUT: Sound = Sound::new(0.35, &[slide(330.0, 990.0, 0.5).vibrato(0.1).attack(0.15)]);
static GADGET: Sound = Sound::new(
    0.5,
    &[
        toot(587.0, 0.0, 0.12),
        toot(740.0, 0.07, 0.12),
        toot(659.0, 0.14, 0.12),
        toot(988.0, 0.22, 0.55),
        chime(1480.0, 0.22, 0.6),
    ],
);
static GROW: Sound = Sound::new(0.35, &[slide(130.0, 520.0, 0.45).vibrato(0.12)]);
static SHRINK: Sound = Sound::new(0.3, &[slide(1400.0, 420.0, 0.4).vibrato(0.12)]);
static LIFE: Sound = Sound::new(
    0.42,
    &[
        chime(1175.0, 0.0, 0.5),
        chime(1760.0, 0.1, 0.5),
        chime(1480.0, 0.2, 0.5),
        chime(2349.0, 0.3, 0.9),
    ],
);
static BLAST: Sound = Sound::new(
    0.65,
    &[knock(190.0, 0.25), rush(3500.0, 350.0, 0.4).attack(0.015)],
)
.varied();
static ROTOR: Sound = Sound::new(
    0.1,
    &[rush(900.0, 400.0, 0.07), knock(130.0, 0.05).gain(0.3)],
)
.varied();
static STOMP: Sound = Sound::new(
    0.45,
    &[
        knock(320.0, 0.1),
        Tone::new(Square, 0.12)
            .sweep(1500.0, 2400.0)
            .low_pass(3500.0, 2500.0)
            .gain(0.3)
            .after(0.02),
    ],
)
.varied();
static SQUEAK: Sound = Sound::new(0.3, &[slide(2500.0, 1300.0, 0.16), knock(400.0, 0.05)]).varied();
static KICK: Sound = Sound::new(
    0.45,
    &[knock(700.0, 0.07), rush(6000.0, 1500.0, 0.12).gain(0.5)],
);
static CLACK: Sound = Sound::new(0.22, &[knock(900.0, 0.04)]).varied();
static DIG: Sound = Sound::new(
    0.25,
    &[
        rush(700.0, 300.0, 0.12),
        rush(900.0, 300.0, 0.12).after(0.13),
        rush(1100.0, 300.0, 0.16).after(0.26),
    ],
);
static OOPS: Sound = Sound::new(
    0.5,
    &[
        knock(500.0, 0.12),
        slide(1200.0, 160.0, 1.3).vibrato(0.05).after(0.35),
    ],
);
static ALARM: Sound = Sound::new(
    0.4,
    &[
        toot(880.0, 0.0, 0.12),
        toot(880.0, 0.14, 0.12),
        toot(880.0, 0.4, 0.12),
        toot(1109.0, 0.54, 0.3),
    ],
);
static WARP: Sound = Sound::new(
    0.4,
    &[
        slide(700.0, 140.0, 0.5),
        Tone::new(Sine, 1.5)
            .sweep(220.0, 1300.0)
            .vibrato(0.2)
            .attack(0.6)
            .after(0.45)
            .gain(1.6),
    ],
);
static POLE: Sound = Sound::new(
    0.4,
    &[
        chime(1568.0, 0.0, 0.3),
        slide(1500.0, 380.0, 1.0).after(0.1),
    ],
);
static FANFARE: Sound = Sound::new(
    0.5,
    &[
        toot(698.0, 0.0, 0.2),
        toot(587.0, 0.16, 0.2),
        toot(784.0, 0.32, 0.2),
        toot(659.0, 0.48, 0.2),
        toot(880.0, 0.64, 0.3),
        toot(1047.0, 0.96, 0.2),
        toot(1175.0, 1.12, 0.2),
        toot(1397.0, 1.28, 1.1),
        chime(698.0, 1.28, 1.2),
        chime(880.0, 1.28, 1.2),
    ],
);
static DOOR: Sound = Sound::new(
    0.5,
    &[
        knock(150.0, 0.16),
        knock(1100.0, 0.03).after(0.06).gain(0.5),
        chime(1760.0, 0.2, 0.1).gain(0.4),
        chime(1976.0, 0.35, 0.1).gain(0.4),
        chime(2349.0, 0.5, 0.5).gain(0.4),
    ],
);

pub static ALL: &[&Sound] = &[
    &JUMP, &LAND, &BUMP, &TREAT, &STOMP, &SCREAM, &LEAP, &SMASH, &SPROUT, &GADGET, &GROW, &SHRINK,
    &LIFE, &BLAST, &ROTOR, &SQUEAK, &KICK, &CLACK, &SECRET, &DIG, &OOPS, &ALARM, &WARP, &POLE,
    &FANFARE, &DOOR,
];

/// Further off than this, a shell or a burrowing mouse is not heard.
const EARSHOT: f32 = 360.0;

pub fn tick(game: &DorayakiDash, audio: &mut Audio) {
    if game.scene == Scene::Playing && game.hero.flight % 7 == 1 {
        audio.play(&ROTOR);
    }
}

pub fn play(game: &DorayakiDash, event: Event, audio: &mut Audio) {
    let nearness = |at: Vec2| progress(at.distance(game.hero.body.at), EARSHOT, EARSHOT / 3.0);
    audio.play(match event {
        Event::Jumped { frightened: false } => &JUMP,
        Event::Jumped { frightened: true } => &LEAP,
        Event::Landed { .. } => &LAND,
        Event::Panicked => &SCREAM,
        Event::Resized(Size::Big) => &GROW,
        Event::Resized(_) => &SHRINK,
        Event::Fired { .. } => &BLAST,
        Event::Hurry => &ALARM,
        Event::Bumped(_) => &BUMP,
        Event::Broke(_) => &SMASH,
        Event::Revealed(_) | Event::Checkpoint => &SECRET,
        Event::Dorayaki { .. } => &TREAT,
        Event::Dropped(_) => &SPROUT,
        Event::Took { item, .. } if item != Item::Bell => &GADGET,
        Event::GainedLife { .. } => &LIFE,
        Event::Burrowed { at } => return audio.play_softly(&DIG, nearness(at)),
        Event::Stomped { .. } => &STOMP,
        Event::Kicked { .. } => &KICK,
        Event::ShellRebounded { at } => return audio.play_softly(&CLACK, nearness(at)),
        Event::Defeated { heading, .. } if heading != 0.0 => &SQUEAK,
        Event::Began(Scene::Dying(_)) => &OOPS,
        Event::Began(Scene::Sinking(_)) => &WARP,
        Event::Began(Scene::Sliding(_)) => &POLE,
        Event::Began(Scene::Walking) => &FANFARE,
        Event::Began(Scene::Counting) => &DOOR,
        _ => return,
    });
}
