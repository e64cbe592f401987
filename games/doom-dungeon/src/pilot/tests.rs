use super::*;
use crate::rules::{
    DT, EnemyKind, EnemyState, Event, Loot, Product, RoomPhase, Weapon, wrap_angle,
};
use shared::sim::math::Vec3Swizzles;
use shared::sim::{Outcome, Rules, Run, Setup, seconds, simulate};
use std::collections::BTreeSet;

/// What one whole run met.
#[derive(Default)]
struct Log {
    met: BTreeSet<String>,
    /// The room, the wave and the number of enemies of each fight.
    fights: Vec<(u32, u32, u32)>,
    crates: Vec<(Weapon, u32)>,
}

fn play(mode: &str, seed: u64) -> (DoomDungeon, Log) {
    play_as(Marine::default(), mode, seed)
}

fn play_as(mut pilot: Marine, mode: &str, seed: u64) -> (DoomDungeon, Log) {
    let mut run = Run::<DoomDungeon>::start(Setup::new::<DoomDungeon>(mode, seed)).unwrap();
    let mut log = Log::default();
    let mut events = Vec::new();
    while run.rules().outcome() == Outcome::Unfinished {
        let aim = run.rules().player.aim;
        run.tick(pilot.steer(run.rules()), &mut events);
        let game = run.rules();
        assert!(
            wrap_angle(game.player.aim.x - aim.x).abs() <= Limits::EXPERT.turn_speed * DT + 0.001
        );

        assert!(
            game.dungeon.phase_ticks
                < seconds(if game.dungeon.phase == RoomPhase::Fighting {
                    300.0
                } else {
                    40.0
                }),
            "{mode} {seed} stalls in {:?} at {}",
            game.dungeon.room,
            game.player.body.position
        );
        events.drain(..).for_each(|event| log.note(game, event));
    }
    assert!(!run.summary().assisted);
    (run.rules().clone(), log)
}

impl Log {
    fn note(&mut self, game: &DoomDungeon, event: Event) {
        let name = match event {
            Event::Fired(weapon) => format!("{weapon:?}"),
            Event::Began(RoomPhase::Building) if game.dungeon.wave == 1 => {
                format!("{:?}", game.inventory.arsenal.equipped)
            }
            Event::Used(item) => format!("{item:?}"),
            Event::Took(Loot::Upgrade(upgrade)) => format!("{upgrade:?}"),
            Event::Resupplied => {
                let offers = game.shop.pads.iter().filter_map(|pad| match pad.product {
                    Some(Product::Upgrade(upgrade)) => Some(format!("{upgrade:?}")),
                    _ => None,
                });
                return self.met.extend(offers);
            }
            Event::Took(Loot::Crate(weapon)) => {
                return self.crates.push((weapon, game.dungeon.wave));
            }
            Event::Spawned(enemy) => {
                assert!(
                    game.player.distance_to(enemy.body.position) >= 9.0
                        && game
                            .dungeon
                            .terrain
                            .walkable
                            .contains(enemy.body.position.xz().as_ivec2()),
                    "{enemy:?}"
                );
                let first_waves = [
                    (EnemyKind::Grunt, 1),
                    (EnemyKind::Runner, 3),
                    (EnemyKind::Brute, 5),
                    (EnemyKind::Shooter, 7),
                    (EnemyKind::Wrecker, 8),
                    (EnemyKind::Stoker, 16),
                    (EnemyKind::Matriarch, 24),
                ];
                let is_off_schedule =
                    |&(kind, wave)| kind == enemy.kind && wave != game.dungeon.wave;
                let name = format!("{:?}", enemy.kind);
                assert!(
                    self.met.contains(&name) || !first_waves.iter().any(is_off_schedule),
                    "{name} is first met in wave {}",
                    game.dungeon.wave
                );
                name
            }
            Event::Began(RoomPhase::Fighting) => {
                self.met.extend(
                    game.dungeon
                        .terrain
                        .layout
                        .pieces
                        .iter()
                        .map(|piece| format!("{:?}", piece.kind)),
                );
                return self.fights.push((
                    game.dungeon.room.0 + 1,
                    game.dungeon.wave,
                    game.horde.remaining(),
                ));
            }
            _ => return,
        };
        self.met.insert(name);
    }
}

#[test]
fn over_20_seeds_it_beats_the_first_boss_and_wins_and_meets_everything() {
    let runs: Vec<_> = (1..=20).map(|seed| play("classic", seed)).collect();
    let wins: Vec<_> = runs
        .iter()
        .filter(|run| run.0.outcome() == Outcome::Won)
        .collect();
    assert!(
        runs.iter()
            .filter(|run| run.0.scoreboard.bosses_beaten >= 1)
            .count()
            >= 15
            && wins.len() >= 5
    );

    let rosters = &runs[0].0.ruleset.rosters;
    let everything = format!(
        "{:?}",
        (
            rosters.weapons,
            rosters.items,
            rosters.upgrades,
            rosters.enemies,
            rosters.pieces
        )
    );
    let everything: BTreeSet<_> = everything
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|name| !name.is_empty())
        .map(String::from)
        .collect();
    assert_eq!(everything.len(), 29);
    for (game, log) in wins {
        assert_eq!(log.met, everything);
        assert_eq!(
            log.crates
                .iter()
                .map(|&(weapon, wave)| (weapon, wave.div_ceil(2)))
                .collect::<Vec<_>>(),
            [
                (Weapon::Rifle, 1),
                (Weapon::Shotgun, 2),
                (Weapon::Sniper, 3)
            ]
        );
        assert!(
            (seconds(900.0)..seconds(1800.0)).contains(&game.ticks)
                && game.scoreboard.bosses_beaten == 3
        );
        let levels = rosters
            .upgrades
            .iter()
            .map(|&upgrade| game.inventory.arsenal.level(upgrade));
        assert!(levels.sum::<u32>() >= 8);
        let act = |act: u32| {
            (0..8)
                .map(move |wave| (6 * act + 1 + wave / 2, 8 * act + 1 + wave))
                .chain([(6 * act + 6, 8 * act + 8)])
        };
        assert!(
            log.fights
                .iter()
                .map(|fight| (fight.0, fight.1))
                .eq((0..3).flat_map(act))
        );
        assert_eq!((log.fights[0].2, log.fights[25].2), (4, 20));
    }
}

#[test]
fn it_never_stalls_on_shuffled_terrain() {
    assert!(
        (1..=6)
            .map(|seed| play("shuffle", seed))
            .all(|run| run.0.dungeon.wave > 8)
    );
}

#[test]
fn no_tick_of_a_whole_run_allocates() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    let mut pilot = Marine::default();
    let mut events = Vec::with_capacity(256);
    let allocations = allocation_counter::measure(|| {
        while game.outcome() == Outcome::Unfinished {
            events.clear();
            game.tick(pilot.steer(&game), &mut events);
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(game.scoreboard.bosses_beaten >= 1);
}

#[test]
fn a_better_pilot_gets_further_and_shoots_straighter() {
    let totals = Skill::ALL.map(|skill| {
        let (mut waves, mut hits, mut bullets) = (0, 0, 0);
        for seed in 1..=4 {
            let pilot = Marine::with_skill(skill, seed).unwrap();
            let (game, _) = play_as(pilot, "classic", seed);
            waves += game.dungeon.wave;
            hits += game.scoreboard.hits;
            bullets += game.scoreboard.bullets_fired;
        }
        (waves, 100 * hits / bullets)
    });
    assert!(
        totals.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1),
        "{totals:?}"
    );
}

#[test]
fn it_shops_and_plays_alike_in_both_editions() {
    let [first, second] = [1, 2].map(|edition| {
        let mut setup = Setup::new::<DoomDungeon>("classic", 1);
        setup.edition = edition;
        simulate::<DoomDungeon, Marine>(setup, u32::MAX).unwrap().0
    });
    assert_eq!(first.summary.outcome, Outcome::Won);
    assert_eq!(
        (first.summary.score, first.stats),
        (second.summary.score, second.stats)
    );
}

#[test]
fn a_person_learns_of_an_enemy_late_and_only_by_looking() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    while game
        .horde
        .alive()
        .all(|enemy| enemy.state != EnemyState::Chasing)
    {
        game.tick(Input::default(), &mut Vec::new());
    }
    let mut perception = Perception::new(Skill::Novice);
    let mut ticks_to_notice = |yaw| {
        game.player.aim.x = yaw;
        (0..100).position(|_| !perception.update(&game).0.horde.list.is_empty())
    };
    assert_eq!(ticks_to_notice(std::f32::consts::PI), None);
    assert_eq!(ticks_to_notice(0.0), Some(21));
}
