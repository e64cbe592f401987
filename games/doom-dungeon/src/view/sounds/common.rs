//! The effects that every mode has.

use super::tones::{click, growl, horn, rasp, thump};
use crate::view::listed::listed_statics;
use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::{Sound, Tone, chime, rush};

// They are synthesised in the background in this order, so those heard soonest come first.
listed_statics!(
    pub static ALL: &[&Sound];

    pub static PISTOL: Sound = Sound::new(
        0.5,
        &[
            rush(9000.0, 700.0, 0.16),
            thump(320.0, 0.1),
            click(3000.0, 0.07).gain(0.3),
        ],
    )
    .varied();
    pub static ALARM: Sound = Sound::new(
        0.45,
        &[
            horn(110.0, 0.0, 0.6),
            horn(164.8, 0.0, 0.6),
            horn(116.5, 0.45, 1.1),
            horn(174.6, 0.45, 1.1),
        ],
    )
    .ducks_music(0.9);
    pub static RUMBLE: Sound = Sound::new(
        0.45,
        &[
            rush(260.0, 110.0, 1.7).attack(0.2),
            growl(42.0, 38.0, 1.5).gain(0.08),
        ],
    );
    pub static STEP: Sound = Sound::new(
        0.1,
        &[rush(700.0, 200.0, 0.07), thump(110.0, 0.05).gain(0.3)],
    )
    .varied();
    pub static HIT: Sound = Sound::new(0.32, &[thump(700.0, 0.05), click(1200.0, 0.0)]).varied();
    pub static RICOCHET: Sound = Sound::new(
        0.1,
        &[
            Tone::new(Triangle, 0.09).sweep(3200.0, 1500.0).gain(0.3),
            click(2500.0, 0.0),
        ],
    )
    .varied();
    pub static HEADSHOT: Sound = Sound::new(
        0.4,
        &[
            chime(1900.0, 0.0, 0.16),
            chime(2850.0, 0.0, 0.1).gain(0.5),
            thump(500.0, 0.05),
        ],
    );
    pub static KILL: Sound = Sound::new(
        0.55,
        &[
            rush(2400.0, 200.0, 0.25),
            thump(170.0, 0.2),
            growl(240.0, 70.0, 0.3).gain(0.5),
        ],
    )
    .varied();
    pub static FUSE: Sound = Sound::new(
        0.35,
        &[
            Tone::new(Square, 1.1)
                .sweep(400.0, 1700.0)
                .vibrato(0.1)
                .low_pass(2000.0, 4000.0)
                .attack(0.8)
                .gain(4.0),
            thump(200.0, 0.15),
        ],
    );
    pub static BLAST: Sound = Sound::new(
        0.85,
        &[rush(3500.0, 90.0, 0.9).gain(1.6), thump(110.0, 0.5)],
    )
    .varied();
    pub static RIFLE: Sound = Sound::new(
        0.45,
        &[
            rush(7000.0, 500.0, 0.12),
            thump(210.0, 0.09),
            Tone::new(Square, 0.04).sweep(520.0, 140.0).gain(0.4),
        ],
    )
    .varied();
    pub static SHOTGUN: Sound = Sound::new(
        0.8,
        &[
            rush(6000.0, 200.0, 0.45).gain(1.4),
            thump(150.0, 0.28),
            click(1200.0, 0.3),
            click(1700.0, 0.5),
        ],
    );
    pub static SNIPER: Sound = Sound::new(
        0.8,
        &[
            rush(12_000.0, 2000.0, 0.09),
            rush(2500.0, 150.0, 0.9),
            thump(190.0, 0.3),
            Tone::new(Saw, 0.3).sweep(2400.0, 200.0).gain(0.25),
            click(2000.0, 0.5).gain(0.6),
            click(1500.0, 0.75).gain(0.6),
        ],
    );
    pub static DRY: Sound = Sound::new(0.3, &[click(2600.0, 0.0)]);
    pub static EQUIP: Sound = Sound::new(
        0.25,
        &[
            rush(800.0, 3000.0, 0.12).attack(0.06).gain(0.4),
            click(1800.0, 0.12),
        ],
    );
    pub static EJECT: Sound = Sound::new(
        0.3,
        &[
            click(1500.0, 0.05),
            rush(2500.0, 900.0, 0.14).after(0.16).gain(0.4),
            click(900.0, 0.7),
            thump(240.0, 0.06).after(0.7).gain(0.3),
        ],
    );
    pub static RACK: Sound = Sound::new(0.35, &[click(1400.0, 0.0), click(2400.0, 0.08)]);
    pub static JUMP: Sound = Sound::new(0.16, &[rush(400.0, 1500.0, 0.14).attack(0.04)]);
    pub static LAND: Sound = Sound::new(0.28, &[thump(130.0, 0.12), rush(900.0, 200.0, 0.1)]);
    pub static HURT: Sound = Sound::new(
        0.7,
        &[
            thump(140.0, 0.18),
            growl(170.0, 105.0, 0.24),
            rush(2000.0, 300.0, 0.12),
        ],
    )
    .varied();
    pub static HEART: Sound = Sound::new(0.5, &[thump(95.0, 0.14), thump(80.0, 0.16).after(0.19)]);
    pub static DEATH: Sound = Sound::new(
        0.8,
        &[
            growl(150.0, 40.0, 1.8),
            thump(90.0, 1.2),
            horn(55.0, 0.4, 2.2),
            horn(58.3, 0.4, 2.2),
        ],
    );
    pub static PORTAL: Sound = Sound::new(
        0.35,
        &[
            rush(200.0, 2600.0, 0.8).attack(0.5),
            growl(60.0, 130.0, 0.8).gain(0.3),
        ],
    );
    pub static SNARL: Sound = Sound::new(
        0.36,
        &[
            growl(130.0, 200.0, 0.45),
            rush(900.0, 1500.0, 0.4).attack(0.1).gain(0.4),
            rasp(0.4).gain(0.6),
        ],
    )
    .varied();
    pub static SHRIEK: Sound = Sound::new(
        0.36,
        &[
            growl(620.0, 1150.0, 0.5),
            growl(880.0, 1500.0, 0.4).gain(0.5),
            rasp(0.45).gain(1.1),
        ],
    )
    .varied();
    pub static BELLOW: Sound = Sound::new(
        0.5,
        &[
            growl(62.0, 96.0, 0.9),
            growl(93.0, 140.0, 0.8).gain(0.6),
            rasp(0.7).gain(0.7),
        ],
    )
    .varied();
    pub static HUM: Sound = Sound::new(
        0.32,
        &[
            Tone::new(Triangle, 0.7)
                .sweep(260.0, 900.0)
                .vibrato(0.12)
                .attack(0.45),
            rasp(0.7).gain(0.4),
        ],
    );
    pub static ROAR: Sound = Sound::new(
        0.85,
        &[
            growl(95.0, 48.0, 1.7),
            growl(142.0, 66.0, 1.5),
            rush(1400.0, 300.0, 1.6).attack(0.3),
        ],
    )
    .ducks_music(1.0);
    pub static SWISH: Sound = Sound::new(0.3, &[rush(700.0, 4500.0, 0.17).attack(0.07)]).varied();
    pub static ORB: Sound = Sound::new(
        0.3,
        &[Tone::new(Square, 0.22)
            .sweep(900.0, 220.0)
            .low_pass(3000.0, 800.0)],
    )
    .varied();
    pub static SLAM: Sound =
        Sound::new(0.65, &[thump(100.0, 0.4), rush(1300.0, 100.0, 0.45)]).varied();
    pub static FLAMES: Sound = Sound::new(
        0.5,
        &[
            rush(700.0, 1800.0, 2.4).attack(0.2),
            growl(55.0, 50.0, 2.2).gain(0.2),
        ],
    );
    pub static SQUELCH: Sound = Sound::new(
        0.42,
        &[
            Tone::new(Sine, 0.2).sweep(180.0, 700.0).vibrato(0.3),
            rush(2600.0, 500.0, 0.15).gain(0.6),
        ],
    )
    .varied();
    pub static COIN: Sound =
        Sound::new(0.2, &[chime(1760.0, 0.0, 0.06), chime(2349.0, 0.04, 0.16)]).varied();
    pub static TICK: Sound = Sound::new(0.16, &[chime(1100.0, 0.0, 0.04)]).varied();
    pub static PRIZE: Sound = Sound::new(
        0.45,
        &[
            chime(587.0, 0.0, 0.2),
            chime(880.0, 0.07, 0.2),
            chime(1047.0, 0.14, 0.2),
            chime(1480.0, 0.21, 0.5),
        ],
    );
    pub static REFUSAL: Sound = Sound::new(0.3, &[horn(147.0, 0.0, 0.12), horn(139.0, 0.14, 0.22)]);
    pub static POWER: Sound = Sound::new(
        0.45,
        &[
            Tone::new(Triangle, 0.6).sweep(300.0, 1800.0).vibrato(0.08),
            chime(1568.0, 0.3, 0.5).gain(0.5),
        ],
    );
    pub static LAUNCH: Sound = Sound::new(
        0.55,
        &[thump(200.0, 0.12), rush(900.0, 5000.0, 0.5).attack(0.05)],
    );
    pub static THUNDER: Sound = Sound::new(
        0.85,
        &[
            rush(12_000.0, 3000.0, 0.15),
            rush(1800.0, 70.0, 1.5).after(0.05).gain(2.0),
            Tone::new(Saw, 0.3).sweep(1800.0, 90.0).gain(0.3),
        ],
    )
    .ducks_music(0.7);
    pub static CLEARED: Sound = Sound::new(
        0.5,
        &[
            horn(293.7, 0.0, 0.3),
            horn(440.0, 0.14, 0.3),
            horn(392.0, 0.28, 0.3),
            horn(587.3, 0.42, 1.2),
            horn(293.7, 0.42, 1.2),
            chime(1480.0, 0.42, 0.9).gain(0.4),
        ],
    )
    .ducks_music(1.0);
);
