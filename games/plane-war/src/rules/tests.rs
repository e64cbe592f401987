mod bosses;
mod caravan;
mod challenges;
mod exploits;
mod modules;
mod overdrive;
mod planes;
mod scene;
mod stages;

use super::enemies::{Bullet, BulletKind, Enemy, EnemyKind};
use super::items::{Item, Reward};
use super::player::{Shot, ShotKind};
use super::spawner::StagePhase;
use super::*;
use crate::Ace;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Pilot, Random, Run, Skill, seconds, simulate, simulate_with, verify};

const HERO: Vec2 = vec2(240.0, 720.0);

fn start(mode: &str, seed: u64) -> PlaneWar {
    PlaneWar::start(&Setup::new::<PlaneWar>(mode, seed)).unwrap()
}

fn start_edition(mode: &str, edition: u32, seed: u64) -> PlaneWar {
    let mut setup = Setup::new::<PlaneWar>(mode, seed);
    setup.edition = edition;
    PlaneWar::start(&setup).unwrap()
}

fn still(position: Vec2) -> Body {
    Body {
        position,
        velocity: Vec2::ZERO,
    }
}

/// A field on which nothing arrives, and the hero holds its fire. `scene.rs` has the third edition's.
fn empty_field(mode: &str) -> PlaneWar {
    let mut game = start_edition(mode, 2, 1);
    game.world.hero.cooldown = u32::MAX;
    if let Spawner::Classic(due) = &mut game.spawner {
        due.next_enemy = u32::MAX;
        due.next_pack = u32::MAX;
        due.next_bomb = u32::MAX;
    }
    game
}

impl PlaneWar {
    fn play(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.tick(input, &mut events);
        events
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks)
            .flat_map(|_| self.play(Input::default()))
            .collect()
    }

    fn shoot(&mut self, position: Vec2) -> Vec<Event> {
        (self.world.shots).push(Shot::new(ShotKind::Tracer, position, Vec2::ZERO));
        self.wait(1)
    }

    fn add_enemy(&mut self, kind: EnemyKind, position: Vec2) {
        let stats = self.world.ruleset.enemy(kind).stats_in_classic();
        self.world
            .add_enemy(Enemy::new(kind, still(position), stats));
    }

    fn add_item(&mut self, kind: ItemKind, position: Vec2) {
        self.world.items.push(Item {
            kind,
            body: still(position),
        });
    }

    fn add_bullet(&mut self, position: Vec2) {
        (self.world.bullets).push(Bullet::new(BulletKind::Pellet, position, Vec2::ZERO));
    }
}

fn step(x: f32, y: f32) -> Input {
    Input {
        step: vec2(x, y),
        ..Input::default()
    }
}

#[test]
fn a_run_begins_with_three_lives_and_no_points() {
    let game = start("classic", 1);
    assert_eq!((game.world.hero.lives, game.score()), (3, 0));
    assert_eq!(
        (FIELD_SIZE, game.world.hero.spec.size),
        (vec2(480.0, 850.0), vec2(102.0, 126.0))
    );
    assert!(
        game.world
            .hero
            .spec
            .hitbox
            .cmplt(game.world.hero.spec.size * 0.65)
            .all()
    );
}

#[test]
fn the_hero_stays_on_the_field() {
    let mut game = empty_field("classic");
    for (way, corner) in [(-900.0, vec2(51.0, 63.0)), (900.0, vec2(429.0, 787.0))] {
        for _ in 0..60 {
            game.play(step(way, way));
        }
        assert_eq!(game.world.hero.body.position, corner);
    }
}

#[test]
fn it_fires_six_shots_a_second_and_they_vanish_past_the_edge() {
    let mut game = empty_field("classic");
    game.world.hero.cooldown = 10;
    assert_eq!(game.wait(600), [Event::Fired; 60]);
    assert_eq!(game.world.shots.len(), 5);
}

#[test]
fn enemies_take_their_hits_and_pay_their_points() {
    let position = vec2(100.0, 200.0);
    for (kind, hits, points) in [
        (EnemyKind::Small, 1, 5),
        (EnemyKind::Medium, 4, 20),
        (EnemyKind::Large, 7, 50),
    ] {
        let mut game = empty_field("classic");
        game.add_enemy(kind, position);
        for _ in 1..hits {
            assert_eq!(game.shoot(position), [Event::Hit { at: position }]);
        }
        assert_eq!(
            game.shoot(position),
            [Event::Destroyed {
                kind,
                at: position,
                points
            }]
        );
        assert_eq!(
            (
                game.score(),
                game.world.shots.len(),
                game.world.enemies.len()
            ),
            (points, 0, 0)
        );
    }
}

#[test]
fn enemies_come_once_a_second_at_first_and_five_times_after_three_minutes() {
    let per_second = |tick: u32| {
        let mut game = start("classic", 5);
        let mut arrivals = 0;
        for _ in 0..20_000 {
            game.world.ticks = tick;
            game.spawner = Spawner::new(1, 0, &mut game.world);
            game.spawner.tick(&mut game.world, &mut Vec::new());
            let Spawner::Classic(due) = game.spawner else {
                unreachable!()
            };
            arrivals += due.next_enemy - tick;
        }
        (600.0 * 20_000.0 / arrivals as f32).round() / 10.0
    };
    assert_eq!([1, 10_800, 21_600].map(per_second), [1.0, 5.0, 9.0]);
}

#[test]
fn a_pack_comes_about_every_fifteen_seconds() {
    let mut game = start("classic", 2);
    let mut packs = 0;
    for _ in 0..36_000 {
        game.world.ticks += 1;
        game.spawner.tick(&mut game.world, &mut Vec::new());
        packs += game
            .world
            .items
            .drain(..)
            .filter(|item| item.kind == ItemKind::Pack)
            .count();
    }
    assert!((39..=41).contains(&packs), "{packs} in ten minutes");
}

#[test]
fn a_shot_pack_gives_a_life_or_double_fire_until_a_life_is_lost() {
    let mut game = empty_field("classic");
    let position = vec2(100.0, 200.0);
    let mut lives = 0;
    for _ in 0..100 {
        game.add_item(ItemKind::Pack, position);
        let rewarded = |reward| {
            vec![
                Event::Exploded { at: position },
                Event::Rewarded {
                    reward,
                    at: position,
                },
            ]
        };
        match game.shoot(position) {
            events if events == rewarded(Reward::Life) => lives += 1,
            events => assert_eq!(events, rewarded(Reward::DoubleFire)),
        }
    }
    assert!((35..=65).contains(&lives));
    assert_eq!(
        (game.world.hero.lives, game.world.hero.muzzles().count()),
        (3 + lives, 2)
    );
    game.add_item(ItemKind::Pack, HERO);
    assert_eq!(
        game.wait(1),
        [Event::Exploded { at: HERO }, Event::LifeLost { at: HERO }]
    );
    assert_eq!(
        (game.world.hero.lives, game.world.hero.muzzles().count()),
        (2 + lives, 1)
    );
}

#[test]
fn a_bomb_cannot_be_shot_and_explodes_on_the_hero() {
    let mut game = empty_field("classic");
    game.add_item(ItemKind::Bomb, vec2(100.0, 200.0));
    assert_eq!(game.shoot(vec2(100.0, 200.0)), []);
    game.world.items[0].body.position = HERO;
    assert_eq!(
        game.wait(1),
        [Event::Exploded { at: HERO }, Event::LifeLost { at: HERO }]
    );
}

#[test]
fn a_crash_costs_a_life_and_two_safe_seconds_follow() {
    let mut game = empty_field("classic");
    let crash = [
        Event::Destroyed {
            kind: EnemyKind::Large,
            at: HERO,
            points: 0,
        },
        Event::LifeLost { at: HERO },
    ];
    (0..3).for_each(|_| game.add_enemy(EnemyKind::Large, HERO));
    for lives in [2, 1] {
        assert_eq!(
            (game.wait(1), game.world.hero.lives),
            (crash.to_vec(), lives)
        );
        assert_eq!(
            (game.wait(119), game.outcome()),
            (vec![], Outcome::Unfinished)
        );
    }
    assert_eq!(
        (game.wait(1), game.outcome()),
        (crash.to_vec(), Outcome::Lost)
    );
}

#[test]
fn shift_slows_the_hero_in_arcade_alone() {
    for (mode, x) in [("arcade", 243.0), ("classic", 247.0)] {
        let mut game = empty_field(mode);
        game.play(Input {
            slow: true,
            ..step(7.0, 0.0)
        });
        assert_eq!(game.world.hero.body.position.x, x);
    }
}

#[test]
fn a_bullet_pays_once_for_a_graze_and_hurts_only_the_core() {
    let mut game = empty_field("arcade");
    let position = HERO + vec2(11.0, 0.0);
    game.add_bullet(position);
    assert_eq!(
        (game.wait(5), game.score()),
        (vec![Event::Grazed { at: position }], 10)
    );
    assert_eq!(
        game.play(step(2.0, 0.0)),
        [
            Event::LifeLost {
                at: HERO + vec2(2.0, 0.0)
            },
            Event::BulletCleared { at: position }
        ]
    );
}

#[test]
fn each_of_three_bombs_clears_the_screen() {
    let mut game = empty_field("arcade");
    let position = vec2(100.0, 200.0);
    let bomb = Input {
        bomb: true,
        ..Input::default()
    };
    for _ in 0..3 {
        game.add_bullet(position);
        game.add_enemy(EnemyKind::Large, position);
        assert_eq!(
            game.play(bomb),
            [
                Event::BombDropped { at: HERO },
                Event::BulletCleared { at: position },
                Event::Destroyed {
                    kind: EnemyKind::Large,
                    at: position,
                    points: 50
                }
            ]
        );
    }
    assert_eq!(game.play(bomb), []);
}

#[test]
fn six_quick_kills_raise_the_multiplier_and_two_idle_seconds_end_it() {
    let mut game = empty_field("arcade");
    let position = vec2(100.0, 200.0);
    for _ in 0..7 {
        game.add_enemy(EnemyKind::Small, position);
        game.shoot(position);
    }
    assert_eq!(game.score(), 6 * 5 + 10);
    game.wait(119);
    assert_eq!(game.world.scoring.multiplier(game.world.ruleset), 2);
    game.wait(1);
    assert_eq!(game.world.scoring.multiplier(game.world.ruleset), 1);
}

#[test]
fn power_adds_barrels_up_to_five() {
    let mut game = empty_field("arcade");
    let barrels = [(); 4].map(|()| {
        game.add_item(ItemKind::Pickup(Reward::Power), HERO);
        game.wait(1);
        game.world.hero.muzzles().count()
    });
    assert_eq!(barrels, [3, 4, 5, 5]);
}

#[test]
fn arcade_is_three_stages_of_about_three_minutes_with_bosses_in_phases() {
    let mut game = start("arcade", 1);
    let mut pilot = Ace::default();
    let mut cleared_at = vec![0];
    let mut phases = vec![1];
    while game.outcome() == Outcome::Unfinished {
        for event in game.play(pilot.steer(&game)) {
            match event {
                Event::BossEnraged { .. } => *phases.last_mut().unwrap() += 1,
                Event::StageCleared { .. } => {
                    cleared_at.push(game.world.ticks / 60);
                    phases.push(1);
                }
                _ => {}
            }
        }
    }
    assert_eq!(
        (game.outcome(), &phases[..3]),
        (Outcome::Won, &[3, 3, 4][..])
    );
    assert!(
        cleared_at
            .windows(2)
            .all(|pair| (150..=220).contains(&(pair[1] - pair[0]))),
        "{cleared_at:?}"
    );
}

#[test]
fn random_input_keeps_every_invariant_and_replays() {
    for (seed, mode) in (0..90).zip(modes::TABLE.iter().cycle()) {
        let mut random = Random::new(seed);
        let mut setup = Setup::new::<PlaneWar>(mode.id, seed);
        for option in mode.options {
            setup.set_option(option, random.below(option.values.len() as u32) as usize);
        }
        let mut run = Run::<PlaneWar>::start(setup).unwrap();
        let mut input = Input::default();
        while run.rules().outcome() == Outcome::Unfinished {
            if random.chance(0.1) {
                let reach = [0.0, 7.0, 1e9][random.below(3) as usize];
                input = Input {
                    slow: random.chance(0.2),
                    bomb: random.chance(0.02),
                    overdrive: random.chance(0.1),
                    pick: Some(random.below(3) as usize).filter(|_| random.chance(0.3)),
                    ..step(random.between(-reach, reach), random.between(-reach, reach))
                };
            }
            run.tick(input, &mut Vec::new());
            let game = run.rules();
            assert_eq!(
                game.world
                    .hero
                    .clamp_to_field(game.world.hero.body.position),
                game.world.hero.body.position
            );
            let bodies = game.world.enemies.iter().map(|enemy| enemy.body);
            let bodies = bodies.chain(game.world.bullets.iter().map(|bullet| bullet.body));
            let bodies = bodies.chain(game.world.shots.iter().map(|shot| shot.body));
            let bodies = bodies.chain(game.world.medals.falling.iter().map(|medal| medal.body));
            assert!(
                bodies
                    .clone()
                    .all(|body| body.position.abs().max_element() < 1600.0)
            );
            assert!(bodies.count() + game.world.items.len() < 1000);
        }
        assert_eq!(
            verify::<PlaneWar>(&run.replay().encode()).unwrap().summary,
            run.summary()
        );
    }
}

fn pilot_outcomes(mode: &str, ticks: u32) -> impl Iterator<Item = Outcome> {
    (1..=20).map(move |seed| {
        let (report, _) =
            simulate::<PlaneWar, Ace>(Setup::new::<PlaneWar>(mode, seed), ticks).unwrap();
        report.summary.outcome
    })
}

#[test]
fn the_pilot_survives_two_minutes_of_classic_on_fifteen_seeds_of_twenty() {
    assert!(
        pilot_outcomes("classic", 7200)
            .filter(|&end| end != Outcome::Lost)
            .count()
            >= 15
    );
}

#[test]
fn the_pilot_wins_arcade_on_five_seeds_of_twenty() {
    assert_eq!(
        pilot_outcomes("arcade", 72_000)
            .filter(|&end| end == Outcome::Won)
            .take(5)
            .count(),
        5
    );
}

#[test]
fn a_better_pilot_scores_more() {
    for &mode in PlaneWar::MODES {
        let totals = Skill::ALL.map(|skill| {
            let scores = (1..=4).map(|seed| {
                let mut pilot = Ace::with_skill(skill, seed).unwrap();
                let setup = Setup::new::<PlaneWar>(mode, seed);
                let run = simulate_with(setup, seconds(600.0), |game| pilot.steer(game));
                run.unwrap().0.summary.score
            });
            scores.sum::<u64>()
        });
        assert!(totals.is_sorted_by(|a, b| a < b), "{mode}: {totals:?}");
    }
}
