//! What each event sounds like.

use super::hud::LOW_HEALTH;
use super::lens::Lens;
use crate::rules::{
    Attack, DoomDungeon, EnemyKind, Event, Grab, HazardKind, Item, ItemSlot, Loot, RoomPhase,
};
use shared::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use shared::audio::{Audio, Sound, Tone, chime, rush};
use shared::sim::math::{lerp, progress};
use std::f32::consts::PI;

const fn thump(hertz: f32, seconds: f32) -> Tone {
    Tone::new(Sine, seconds).sweep(hertz, hertz * 0.3)
}

const fn click(hertz: f32, after: f32) -> Tone {
    Tone::new(Noise, 0.035)
        .low_pass(hertz * 2.0, hertz)
        .high_pass(hertz * 0.6)
        .after(after)
}

const fn growl(from: f32, to: f32, seconds: f32) -> Tone {
    Tone::new(Saw, seconds)
        .sweep(from, to)
        .low_pass(from * 9.0, to * 6.0)
        .vibrato(0.09)
        .attack(seconds * 0.2)
}

const fn horn(hertz: f32, after: f32, seconds: f32) -> Tone {
    Tone::new(Saw, seconds)
        .pitch(hertz)
        .low_pass(1800.0, 500.0)
        .attack(0.04)
        .after(after)
}

static PISTOL: Sound = Sound::new(
    0.5,
    &[
        rush(9000.0, 700.0, 0.16),
        thump(320.0, 0.1),
        click(3000.0, 0.07).gain(0.3),
    ],
)
.varied();
static RIFLE: Sound = Sound::new(
    0.45,
    &[
        rush(7000.0, 500.0, 0.12),
        thump(210.0, 0.09),
        Tone::new(Square, 0.04).sweep(520.0, 140.0).gain(0.4),
    ],
)
.varied();
static SHOTGUN: Sound = Sound::new(
    0.8,
    &[
        rush(6000.0, 200.0, 0.45).gain(1.4),
        thump(150.0, 0.28),
        click(1200.0, 0.3),
        click(1700.0, 0.5),
    ],
);
static SNIPER: Sound = Sound::new(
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
static DRY: Sound = Sound::new(0.3, &[click(2600.0, 0.0)]);
static DRAW: Sound = Sound::new(
    0.25,
    &[
        rush(800.0, 3000.0, 0.12).attack(0.06).gain(0.4),
        click(1800.0, 0.12),
    ],
);
static EJECT: Sound = Sound::new(
    0.3,
    &[
        click(1500.0, 0.05),
        rush(2500.0, 900.0, 0.14).after(0.16).gain(0.4),
        click(900.0, 0.7),
        thump(240.0, 0.06).after(0.7).gain(0.3),
    ],
);
static RACK: Sound = Sound::new(0.35, &[click(1400.0, 0.0), click(2400.0, 0.08)]);
static RICOCHET: Sound = Sound::new(
    0.1,
    &[
        Tone::new(Triangle, 0.09).sweep(3200.0, 1500.0).gain(0.3),
        click(2500.0, 0.0),
    ],
)
.varied();
static HIT: Sound = Sound::new(0.32, &[thump(700.0, 0.05), click(1200.0, 0.0)]).varied();
static HEADSHOT: Sound = Sound::new(
    0.4,
    &[
        chime(1900.0, 0.0, 0.16),
        chime(2850.0, 0.0, 0.1).gain(0.5),
        thump(500.0, 0.05),
    ],
);
static KILL: Sound = Sound::new(
    0.55,
    &[
        rush(2400.0, 200.0, 0.25),
        thump(170.0, 0.2),
        growl(240.0, 70.0, 0.3).gain(0.5),
    ],
)
.varied();
static FUSE: Sound = Sound::new(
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
static BLAST: Sound = Sound::new(
    0.85,
    &[rush(3500.0, 90.0, 0.9).gain(1.6), thump(110.0, 0.5)],
)
.varied();
static STEP: Sound = Sound::new(
    0.1,
    &[rush(700.0, 200.0, 0.07), thump(110.0, 0.05).gain(0.3)],
)
.varied();
static JUMP: Sound = Sound::new(0.16, &[rush(400.0, 1500.0, 0.14).attack(0.04)]);
static LAND: Sound = Sound::new(0.28, &[thump(130.0, 0.12), rush(900.0, 200.0, 0.1)]);
static HURT: Sound = Sound::new(
    0.7,
    &[
        thump(140.0, 0.18),
        growl(170.0, 105.0, 0.24),
        rush(2000.0, 300.0, 0.12),
    ],
)
.varied();
static HEART: Sound = Sound::new(0.5, &[thump(95.0, 0.14), thump(80.0, 0.16).after(0.19)]);
static DEATH: Sound = Sound::new(
    0.8,
    &[
        growl(150.0, 40.0, 1.8),
        thump(90.0, 1.2),
        horn(55.0, 0.4, 2.2),
        horn(58.3, 0.4, 2.2),
    ],
);
static PORTAL: Sound = Sound::new(
    0.35,
    &[
        rush(200.0, 2600.0, 0.8).attack(0.5),
        growl(60.0, 130.0, 0.8).gain(0.3),
    ],
);
static SNARL: Sound = Sound::new(
    0.36,
    &[
        growl(130.0, 200.0, 0.45),
        rush(900.0, 1500.0, 0.4).attack(0.1).gain(0.4),
    ],
)
.varied();
static SHRIEK: Sound = Sound::new(
    0.36,
    &[
        growl(620.0, 1150.0, 0.5),
        growl(880.0, 1500.0, 0.4).gain(0.5),
    ],
)
.varied();
static BELLOW: Sound = Sound::new(
    0.5,
    &[growl(62.0, 96.0, 0.9), growl(93.0, 140.0, 0.8).gain(0.6)],
)
.varied();
static HUM: Sound = Sound::new(
    0.25,
    &[Tone::new(Triangle, 0.7)
        .sweep(260.0, 900.0)
        .vibrato(0.12)
        .attack(0.45)],
);
static ROAR: Sound = Sound::new(
    0.85,
    &[
        growl(95.0, 48.0, 1.7),
        growl(142.0, 66.0, 1.5),
        rush(1400.0, 300.0, 1.6).attack(0.3),
    ],
);
static SWISH: Sound = Sound::new(0.3, &[rush(700.0, 4500.0, 0.17).attack(0.07)]).varied();
static ORB: Sound = Sound::new(
    0.3,
    &[Tone::new(Square, 0.22)
        .sweep(900.0, 220.0)
        .low_pass(3000.0, 800.0)],
)
.varied();
static SLAM: Sound = Sound::new(0.65, &[thump(100.0, 0.4), rush(1300.0, 100.0, 0.45)]).varied();
static FLAMES: Sound = Sound::new(
    0.5,
    &[
        rush(700.0, 1800.0, 2.4).attack(0.2),
        growl(55.0, 50.0, 2.2).gain(0.2),
    ],
);
static SQUELCH: Sound = Sound::new(
    0.42,
    &[
        Tone::new(Sine, 0.2).sweep(180.0, 700.0).vibrato(0.3),
        rush(2600.0, 500.0, 0.15).gain(0.6),
    ],
)
.varied();
static COIN: Sound =
    Sound::new(0.2, &[chime(1760.0, 0.0, 0.06), chime(2349.0, 0.04, 0.16)]).varied();
static TICK: Sound = Sound::new(0.16, &[chime(1100.0, 0.0, 0.04)]).varied();
static PRIZE: Sound = Sound::new(
    0.45,
    &[
        chime(587.0, 0.0, 0.2),
        chime(880.0, 0.07, 0.2),
        chime(1047.0, 0.14, 0.2),
        chime(1480.0, 0.21, 0.5),
    ],
);
static REFUSAL: Sound = Sound::new(0.3, &[horn(147.0, 0.0, 0.12), horn(139.0, 0.14, 0.22)]);
static POWER: Sound = Sound::new(
    0.45,
    &[
        Tone::new(Triangle, 0.6).sweep(300.0, 1800.0).vibrato(0.08),
        chime(1568.0, 0.3, 0.5).gain(0.5),
    ],
);
static LAUNCH: Sound = Sound::new(
    0.55,
    &[thump(200.0, 0.12), rush(900.0, 5000.0, 0.5).attack(0.05)],
);
static THUNDER: Sound = Sound::new(
    0.85,
    &[
        rush(12_000.0, 3000.0, 0.15),
        rush(1800.0, 70.0, 1.5).after(0.05).gain(2.0),
        Tone::new(Saw, 0.3).sweep(1800.0, 90.0).gain(0.3),
    ],
);
static RUMBLE: Sound = Sound::new(
    0.45,
    &[
        rush(260.0, 110.0, 1.7).attack(0.2),
        growl(42.0, 38.0, 1.5).gain(0.08),
    ],
);
static ALARM: Sound = Sound::new(
    0.45,
    &[
        horn(110.0, 0.0, 0.6),
        horn(164.8, 0.0, 0.6),
        horn(116.5, 0.45, 1.1),
        horn(174.6, 0.45, 1.1),
    ],
);
static CLEARED: Sound = Sound::new(
    0.5,
    &[
        horn(293.7, 0.0, 0.3),
        horn(440.0, 0.14, 0.3),
        horn(392.0, 0.28, 0.3),
        horn(587.3, 0.42, 1.2),
        horn(293.7, 0.42, 1.2),
        chime(1480.0, 0.42, 0.9).gain(0.4),
    ],
);

pub static ALL: &[&Sound] = &[
    &PISTOL, &ALARM, &RUMBLE, &STEP, &HIT, &RICOCHET, &HEADSHOT, &KILL, &FUSE, &BLAST, &RIFLE,
    &SHOTGUN, &SNIPER, &DRY, &DRAW, &EJECT, &RACK, &JUMP, &LAND, &HURT, &HEART, &DEATH, &PORTAL,
    &SNARL, &SHRIEK, &BELLOW, &HUM, &ROAR, &SWISH, &ORB, &SLAM, &FLAMES, &SQUELCH, &COIN, &TICK,
    &PRIZE, &REFUSAL, &POWER, &LAUNCH, &THUNDER, &CLEARED,
];

pub fn tick(game: &DoomDungeon, lens: &Lens, audio: &mut Audio) {
    let [before, now] = [0.0, 1.0].map(|alpha| (lens.stride.get(alpha) / PI) as u32);
    let is_faint = game.player.health < LOW_HEALTH
        && !matches!(game.dungeon.phase, RoomPhase::Dying | RoomPhase::Triumph);
    let sounds = [
        (before != now && !game.player.is_crouching, &STEP),
        (is_faint && game.ticks.is_multiple_of(55), &HEART),
        (
            matches!(game.inventory.slot, ItemSlot::Spinning(left) if left % 6 == 0)
                && game.dungeon.phase != RoomPhase::Dying,
            &TICK,
        ),
    ];
    sounds
        .into_iter()
        .filter(|sound| sound.0)
        .for_each(|sound| audio.play(sound.1));
}

pub fn play(game: &DoomDungeon, event: &Event, audio: &mut Audio) {
    let sound = match *event {
        Event::Began(RoomPhase::Building) | Event::Overloading => &ALARM,
        Event::Began(RoomPhase::Cleared | RoomPhase::Triumph) if !game.dungeon.room.is_shop() => {
            &CLEARED
        }
        Event::Began(RoomPhase::Dying) => &DEATH,
        Event::TerrainMoved => &RUMBLE,
        Event::Jumped => &JUMP,
        Event::Landed { .. } | Event::Struggled => &LAND,
        Event::Hurt { .. } => &HURT,
        Event::Held(Grab::Pinned | Grab::Dragged)
        | Event::Severed { .. }
        | Event::Burst {
            danger: HazardKind::Bile,
            ..
        } => &SQUELCH,
        Event::Drew(_) => &DRAW,
        Event::Fired(weapon) => [&PISTOL, &RIFLE, &SHOTGUN, &SNIPER][weapon as usize],
        Event::RanDry => &DRY,
        Event::BeganReload(_) => &EJECT,
        Event::Reloaded => &RACK,
        Event::Ricocheted { .. } => &RICOCHET,
        Event::Took(Loot::Coins(_)) => &COIN,
        Event::Took(Loot::Crate(_) | Loot::Upgrade(_)) | Event::Bought(_) | Event::Drawn(_) => {
            &PRIZE
        }
        Event::Refused => &REFUSAL,
        Event::Used(Item::Bomb | Item::Rocket | Item::Homing) => &LAUNCH,
        Event::Used(Item::Lightning) => &THUNDER,
        Event::Used(_) | Event::Resupplied => &POWER,
        Event::Exploded { .. } => &BLAST,
        Event::Spawned(enemy) | Event::Enraged(enemy) | Event::Killed { enemy, .. }
            if enemy.is_boss() =>
        {
            &ROAR
        }
        Event::Spawned(_) => &PORTAL,
        Event::WoundUp(enemy, _) => match enemy.kind {
            EnemyKind::Grunt => &SNARL,
            EnemyKind::Runner => &SHRIEK,
            EnemyKind::Shooter => &HUM,
            _ => &BELLOW,
        },
        Event::Struck(_, Attack::Blow | Attack::Quake)
        | Event::Stunned(_)
        | Event::Burst {
            danger: HazardKind::Rock,
            ..
        } => &SLAM,
        Event::Struck(_, Attack::Orb) => &ORB,
        Event::Struck(_, Attack::Firestorm) => &FLAMES,
        Event::Struck(..) => &SWISH,
        Event::Hit { in_head: true, .. } => &HEADSHOT,
        Event::Hit { .. } => &HIT,
        Event::Killed { enemy, .. } if enemy.kind == EnemyKind::Grunt => &FUSE,
        Event::Killed { .. } => &KILL,
        _ => return,
    };
    audio.play_softly(sound, nearness(game, event));
}

/// There is no left and right in the sound, so it is by volume that a near enemy is known.
fn nearness(game: &DoomDungeon, event: &Event) -> f32 {
    let at = match *event {
        Event::Spawned(enemy)
        | Event::WoundUp(enemy, _)
        | Event::Struck(enemy, _)
        | Event::Stunned(enemy)
            if !enemy.is_boss() =>
        {
            enemy.body.position
        }
        Event::Exploded { at, .. } | Event::Burst { at, .. } | Event::Ricocheted { at } => at,
        _ => return 1.0,
    };
    lerp(0.35, 1.0, progress(game.player.distance_to(at), 24.0, 4.0))
}
