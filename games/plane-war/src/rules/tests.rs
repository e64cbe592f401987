use super::*;
use crate::Ace;
use shared::sim::math::vec2;
use shared::sim::{Run, simulate, verify};

const HERO: Vec2 = vec2(240.0, 720.0);

fn start(mode: &str, seed: u64) -> PlaneWar {
    PlaneWar::start(&Setup::new::<PlaneWar>(mode, seed)).unwrap()
}

fn still(at: Vec2) -> Body {
    Body {
        at,
        velocity: Vec2::ZERO,
    }
}

/// A field on which nothing arrives, and the hero holds its fire.
fn scene(mode: &str) -> PlaneWar {
    let mut game = start(mode, 1);
    game.hero.reload = u32::MAX;
    if let Mode::Classic(due) = &mut game.mode {
        (due.next_enemy, due.next_pack, due.next_bomb) = (u32::MAX, u32::MAX, u32::MAX);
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

    fn shoot(&mut self, at: Vec2) -> Vec<Event> {
        self.shots.push(still(at));
        self.wait(1)
    }

    fn add_enemy(&mut self, kind: Kind, at: Vec2) {
        let plane = &self.tuning.classic.enemies[kind as usize];
        self.enemies
            .push(Enemy::new(kind, still(at), plane.health, plane.points));
    }

    fn add_item(&mut self, kind: ItemKind, at: Vec2) {
        self.items.push(Item {
            kind,
            body: still(at),
        });
    }

    fn add_bullet(&mut self, at: Vec2) {
        self.bullets.push(Bullet {
            body: still(at),
            caliber: Caliber::Pellet,
            grazed: false,
        });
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
    assert_eq!((game.hero.lives, game.score()), (3, 0));
    assert_eq!(
        (FIELD, game.hero.craft.size),
        (vec2(480.0, 850.0), vec2(102.0, 126.0))
    );
    assert!(
        game.hero
            .craft
            .hitbox
            .cmplt(game.hero.craft.size * 0.65)
            .all()
    );
}

#[test]
fn the_hero_stays_on_the_field() {
    let mut game = scene("classic");
    for (way, corner) in [(-900.0, vec2(51.0, 63.0)), (900.0, vec2(429.0, 787.0))] {
        for _ in 0..60 {
            game.play(step(way, way));
        }
        assert_eq!(game.hero.body.at, corner);
    }
}

#[test]
fn it_fires_six_shots_a_second_and_they_vanish_past_the_edge() {
    let mut game = scene("classic");
    game.hero.reload = 10;
    assert_eq!(game.wait(600), [Event::Fired; 60]);
    assert_eq!(game.shots.len(), 5);
}

#[test]
fn enemies_take_their_hits_and_pay_their_points() {
    let at = vec2(100.0, 200.0);
    for (kind, hits, points) in [
        (Kind::Small, 1, 5),
        (Kind::Medium, 4, 20),
        (Kind::Large, 7, 50),
    ] {
        let mut game = scene("classic");
        game.add_enemy(kind, at);
        for _ in 1..hits {
            assert_eq!(game.shoot(at), [Event::Hit { at }]);
        }
        assert_eq!(game.shoot(at), [Event::Destroyed { kind, at, points }]);
        assert_eq!(
            (game.score(), game.shots.len(), game.enemies.len()),
            (points, 0, 0)
        );
    }
}

#[test]
fn enemies_come_once_a_second_at_first_and_five_times_after_three_minutes() {
    let per_second = |tick: u32| {
        let (mut game, mut arrivals) = (start("classic", 5), 0);
        for _ in 0..20_000 {
            game.ticks = tick;
            game.mode = Mode::Classic(Onslaught::new(&game.tuning.classic));
            game.send_onslaught();
            let Mode::Classic(due) = game.mode else {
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
    let (mut game, mut packs) = (start("classic", 2), 0);
    for _ in 0..36_000 {
        game.ticks += 1;
        game.send_onslaught();
        packs += game
            .items
            .drain(..)
            .filter(|item| item.kind == ItemKind::Pack)
            .count();
    }
    assert!((39..=41).contains(&packs), "{packs} in ten minutes");
}

#[test]
fn a_shot_pack_gives_a_life_or_double_fire_until_a_life_is_lost() {
    let (mut game, at) = (scene("classic"), vec2(100.0, 200.0));
    let mut lives = 0;
    for _ in 0..100 {
        game.add_item(ItemKind::Pack, at);
        let rewarded = |reward| vec![Event::Exploded { at }, Event::Rewarded { reward, at }];
        match game.shoot(at) {
            events if events == rewarded(Reward::Life) => lives += 1,
            events => assert_eq!(events, rewarded(Reward::DoubleFire)),
        }
    }
    assert!((35..=65).contains(&lives));
    assert_eq!(
        (game.hero.lives, game.hero.muzzles().count()),
        (3 + lives, 2)
    );
    game.add_item(ItemKind::Pack, HERO);
    assert_eq!(
        game.wait(1),
        [Event::Exploded { at: HERO }, Event::LifeLost { at: HERO }]
    );
    assert_eq!(
        (game.hero.lives, game.hero.muzzles().count()),
        (2 + lives, 1)
    );
}

#[test]
fn a_bomb_cannot_be_shot_and_explodes_on_the_hero() {
    let mut game = scene("classic");
    game.add_item(ItemKind::Bomb, vec2(100.0, 200.0));
    assert_eq!(game.shoot(vec2(100.0, 200.0)), []);
    game.items[0].body.at = HERO;
    assert_eq!(
        game.wait(1),
        [Event::Exploded { at: HERO }, Event::LifeLost { at: HERO }]
    );
}

#[test]
fn a_crash_costs_a_life_and_two_safe_seconds_follow() {
    let mut game = scene("classic");
    let crash = [
        Event::Destroyed {
            kind: Kind::Large,
            at: HERO,
            points: 0,
        },
        Event::LifeLost { at: HERO },
    ];
    (0..3).for_each(|_| game.add_enemy(Kind::Large, HERO));
    for lives in [2, 1] {
        assert_eq!((game.wait(1), game.hero.lives), (crash.to_vec(), lives));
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
        let mut game = scene(mode);
        game.play(Input {
            slow: true,
            ..step(7.0, 0.0)
        });
        assert_eq!(game.hero.body.at.x, x);
    }
}

#[test]
fn a_bullet_pays_once_for_a_graze_and_hurts_only_the_core() {
    let (mut game, at) = (scene("arcade"), HERO + vec2(11.0, 0.0));
    game.add_bullet(at);
    assert_eq!(
        (game.wait(5), game.score()),
        (vec![Event::Grazed { at }], 10)
    );
    assert_eq!(
        game.play(step(2.0, 0.0)),
        [
            Event::LifeLost {
                at: HERO + vec2(2.0, 0.0)
            },
            Event::BulletCleared { at }
        ]
    );
}

#[test]
fn each_of_three_bombs_clears_the_screen() {
    let (mut game, at) = (scene("arcade"), vec2(100.0, 200.0));
    let bomb = Input {
        bomb: true,
        ..Input::default()
    };
    for _ in 0..3 {
        game.add_bullet(at);
        game.add_enemy(Kind::Large, at);
        assert_eq!(
            game.play(bomb),
            [
                Event::BombDropped { at: HERO },
                Event::BulletCleared { at },
                Event::Destroyed {
                    kind: Kind::Large,
                    at,
                    points: 50
                }
            ]
        );
    }
    assert_eq!(game.play(bomb), []);
}

#[test]
fn six_quick_kills_raise_the_multiplier_and_two_idle_seconds_end_it() {
    let (mut game, at) = (scene("arcade"), vec2(100.0, 200.0));
    for _ in 0..7 {
        game.add_enemy(Kind::Small, at);
        game.shoot(at);
    }
    assert_eq!(game.score(), 6 * 5 + 10);
    game.wait(119);
    assert_eq!(game.multiplier(), 2);
    game.wait(1);
    assert_eq!(game.multiplier(), 1);
}

#[test]
fn power_adds_barrels_up_to_five() {
    let mut game = scene("arcade");
    let barrels = [(); 4].map(|()| {
        game.add_item(ItemKind::Prize(Reward::Power), HERO);
        game.wait(1);
        game.hero.muzzles().count()
    });
    assert_eq!(barrels, [3, 4, 5, 5]);
}

#[test]
fn arcade_is_three_stages_of_about_three_minutes_with_bosses_in_phases() {
    let (mut game, mut pilot) = (start("arcade", 1), Ace::default());
    let (mut cleared_at, mut phases) = (vec![0], vec![1]);
    while game.outcome() == Outcome::Unfinished {
        for event in game.play(shared::sim::Pilot::steer(&mut pilot, &game)) {
            match event {
                Event::BossEnraged { .. } => *phases.last_mut().unwrap() += 1,
                Event::StageCleared { .. } => {
                    cleared_at.push(game.ticks / 60);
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
            .all(|pair| (150..=210).contains(&(pair[1] - pair[0]))),
        "{cleared_at:?}"
    );
}

#[test]
fn random_input_keeps_every_invariant_and_replays() {
    for (seed, mode) in (0..40).zip(["classic", "arcade"].into_iter().cycle()) {
        let mut run = Run::<PlaneWar>::start(Setup::new::<PlaneWar>(mode, seed)).unwrap();
        let (mut random, mut input) = (Random::new(seed), Input::default());
        while run.rules().outcome() == Outcome::Unfinished {
            if random.chance(0.1) {
                let reach = [0.0, 7.0, 1e9][random.below(3) as usize];
                input = Input {
                    slow: random.chance(0.2),
                    bomb: random.chance(0.02),
                    ..step(random.between(-reach, reach), random.between(-reach, reach))
                };
            }
            run.tick(input, &mut Vec::new());
            let game = run.rules();
            assert_eq!(game.hero.within_field(game.hero.body.at), game.hero.body.at);
            let bodies = game.enemies.iter().map(|enemy| enemy.body);
            let bodies = bodies.chain(game.bullets.iter().map(|bullet| bullet.body));
            assert!(
                bodies
                    .clone()
                    .all(|body| body.at.abs().max_element() < 1200.0)
            );
            assert!(bodies.count() + game.shots.len() + game.items.len() < 500);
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
