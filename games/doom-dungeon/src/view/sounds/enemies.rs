//! The effects of a descent's enemies and bosses.

use super::tones::{click, growl, horn, rasp, thump};
use crate::view::listed::listed_statics;
use shared::audio::Wave::{Sine, Triangle};
use shared::audio::{Sound, Tone, chime, rush};

const fn whistle(from: f32, to: f32, duration: f32) -> Tone {
    Tone::new(Triangle, duration).sweep(from, to)
}

listed_statics!(
    pub static ALL: &[&Sound];

    // Bullets set these off many times a second, so they are short and dull.
    pub static DEFLECT: Sound = Sound::new(
        0.2,
        &[
            chime(820.0, 0.0, 0.07),
            chime(1190.0, 0.0, 0.05).gain(0.6),
            click(2800.0, 0.0),
        ],
    )
    .varied();
    pub static WEAK_POINT: Sound = Sound::new(
        0.42,
        &[
            thump(260.0, 0.1),
            chime(950.0, 0.0, 0.1).gain(0.5),
            rush(4000.0, 900.0, 0.07),
        ],
    )
    .varied();
    pub static DAZE: Sound = Sound::new(
        0.25,
        &[whistle(900.0, 500.0, 0.3).vibrato(0.15), thump(300.0, 0.06)],
    )
    .varied();
    pub static FINISH: Sound = Sound::new(
        0.42,
        &[
            thump(180.0, 0.15),
            click(1500.0, 0.25),
            click(1900.0, 0.35),
            click(2400.0, 0.45),
            chime(1320.0, 0.45, 0.2).gain(0.5),
        ],
    );
    pub static SHIELD_BREAK: Sound = Sound::new(
        0.65,
        &[
            rush(9000.0, 800.0, 0.35),
            thump(150.0, 0.2),
            chime(620.0, 0.0, 0.5),
            chime(905.0, 0.08, 0.4).gain(0.6),
        ],
    );
    pub static EXPOSE: Sound = Sound::new(
        0.7,
        &[
            growl(120.0, 55.0, 0.7),
            rush(6000.0, 1500.0, 0.6).gain(0.5),
            chime(784.0, 0.1, 0.3),
            chime(1175.0, 0.2, 0.3),
            chime(1568.0, 0.3, 0.7),
        ],
    )
    .ducks_music(0.7);
    pub static ELITE: Sound = Sound::new(
        0.5,
        &[
            rush(200.0, 2600.0, 0.8).attack(0.5),
            horn(196.0, 0.2, 0.8),
            horn(277.2, 0.45, 0.7),
        ],
    );

    // Wind-ups.
    pub static CLANK: Sound = Sound::new(
        0.42,
        &[
            chime(410.0, 0.0, 0.15),
            chime(410.0, 0.2, 0.15),
            growl(90.0, 150.0, 0.55).gain(0.6),
            rasp(0.5).gain(0.9),
        ],
    )
    .varied();
    pub static CRANK: Sound = Sound::new(
        0.42,
        &[
            click(900.0, 0.0),
            click(1100.0, 0.15),
            click(1400.0, 0.3),
            click(1800.0, 0.45),
            growl(70.0, 180.0, 0.8).gain(0.7),
            rasp(0.7).gain(0.6),
        ],
    );
    pub static SCREECH: Sound = Sound::new(
        0.36,
        &[
            growl(220.0, 480.0, 0.65).vibrato(0.25),
            whistle(1100.0, 1900.0, 0.6).attack(0.3).gain(0.3),
            rasp(0.6),
        ],
    )
    .varied();
    pub static SHIMMER: Sound = Sound::new(
        0.3,
        &[
            whistle(700.0, 440.0, 0.6).vibrato(0.1).attack(0.2),
            rasp(0.6).gain(0.6),
        ],
    );
    pub static CHANT: Sound = Sound::new(
        0.3,
        &[
            chime(523.0, 0.0, 0.4),
            chime(659.0, 0.18, 0.4),
            chime(831.0, 0.36, 0.5),
            rasp(0.6).gain(1.8),
        ],
    );
    pub static STEAM: Sound = Sound::new(
        0.5,
        &[
            whistle(500.0, 1500.0, 0.95).attack(0.6),
            growl(60.0, 110.0, 0.9),
            rasp(0.9).gain(1.2),
        ],
    );
    pub static WHET: Sound = Sound::new(
        0.5,
        &[
            rush(5000.0, 12_000.0, 0.5)
                .high_pass(3000.0)
                .attack(0.2)
                .gain(1.6),
            chime(1480.0, 0.3, 0.4).gain(0.5),
            growl(200.0, 300.0, 0.5).gain(0.5),
        ],
    );
    pub static GURGLE: Sound = Sound::new(
        0.5,
        &[
            Tone::new(Sine, 0.75)
                .sweep(140.0, 520.0)
                .vibrato(0.4)
                .attack(0.3),
            rasp(0.7).gain(1.6),
        ],
    );

    // Strikes.
    pub static BASH: Sound = Sound::new(
        0.5,
        &[
            thump(160.0, 0.2),
            chime(330.0, 0.0, 0.3),
            rush(3000.0, 400.0, 0.15),
        ],
    )
    .varied();
    pub static MORTAR: Sound = Sound::new(
        0.55,
        &[
            thump(220.0, 0.25),
            rush(1800.0, 200.0, 0.2),
            whistle(1900.0, 700.0, 1.1)
                .attack(0.7)
                .after(0.4)
                .gain(0.25),
        ],
    );
    pub static BARRAGE: Sound = Sound::new(
        0.6,
        &[
            thump(200.0, 0.25).after(0.3),
            thump(180.0, 0.25).after(0.6),
            thump(200.0, 0.25).after(0.9),
            rush(1800.0, 200.0, 0.4),
            whistle(1900.0, 600.0, 1.5).attack(1.0).after(0.6).gain(0.2),
        ],
    );
    pub static SWOOP: Sound = Sound::new(
        0.4,
        &[
            rush(6000.0, 600.0, 0.5).attack(0.12),
            whistle(900.0, 300.0, 0.45).gain(0.25),
        ],
    )
    .varied();
    pub static BEAM: Sound = Sound::new(
        0.18,
        &[
            whistle(523.0, 554.0, 1.2).vibrato(0.03).attack(0.15),
            whistle(784.0, 831.0, 1.2).attack(0.3).gain(0.5),
        ],
    );
    pub static NOVA: Sound = Sound::new(0.65, &[thump(120.0, 0.4), rush(4000.0, 400.0, 1.0)]);
    pub static SPIT: Sound = Sound::new(
        0.45,
        &[
            rush(5000.0, 1200.0, 0.15),
            thump(600.0, 0.1),
            rush(5000.0, 1200.0, 0.15).after(0.45),
            thump(600.0, 0.1).after(0.45),
        ],
    );

    // Deaths.
    pub static CLATTER: Sound = Sound::new(
        0.55,
        &[
            rush(2400.0, 200.0, 0.25),
            thump(150.0, 0.2),
            chime(470.0, 0.1, 0.15).gain(0.5),
            chime(350.0, 0.25, 0.2).gain(0.4),
        ],
    )
    .varied();
    pub static SQUAWK: Sound = Sound::new(
        0.45,
        &[
            rush(3500.0, 400.0, 0.2),
            growl(520.0, 110.0, 0.4).vibrato(0.25),
        ],
    )
    .varied();
    pub static WILT: Sound = Sound::new(
        0.45,
        &[
            rush(2400.0, 200.0, 0.25),
            thump(400.0, 0.1),
            whistle(831.0, 210.0, 0.55).vibrato(0.08).gain(0.6),
        ],
    )
    .varied();
);

#[test]
fn each_wind_up_sounds_duller_from_behind() {
    use shared::audio::Placement;
    use shared::audio::testing::{Studio, decibels, treble};
    let wind_ups = [
        &CLANK, &CRANK, &SCREECH, &SHIMMER, &CHANT, &STEAM, &WHET, &GURGLE,
    ];
    for (index, sound) in wind_ups.into_iter().enumerate() {
        let [ahead, behind] = [0.0, std::f32::consts::PI].map(|bearing| {
            let mut studio = Studio::new(&[sound], &[]);
            studio.audio.play_at(sound, Placement::around(bearing));
            let frames = studio.record(30);
            treble(&frames)[0] - decibels(&frames)[0]
        });
        assert!(behind < ahead - 6.0, "{index}: {ahead} {behind}");
    }
}
