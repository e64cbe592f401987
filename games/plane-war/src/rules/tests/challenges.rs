use super::*;
use shared::sim::{Career, PastRun, challenges_met};

fn earned(mode: &str, seed: u64, steer: impl FnMut(&PlaneWar) -> Input) -> Vec<&'static str> {
    let setup = Setup::new::<PlaneWar>(mode, seed);
    let (_, replay) = simulate_with(setup, seconds(900.0), steer).unwrap();
    challenges_met::<PlaneWar>(&replay).unwrap()
}

#[test]
fn every_challenge_can_be_earned() {
    let mut met = Vec::new();
    for (mode, bombs) in [("classic", false), ("arcade", false), ("arcade", true)] {
        let mut pilot = Ace::default();
        met.extend(earned(mode, 1, |game| Input {
            bomb: bombs && game.world.bullets.len() > 40,
            ..pilot.steer(game)
        }));
    }
    let mut pilot = Ace::default();
    met.extend(earned("caravan", 1, |game| pilot.steer(game)));
    let hard = (1..=2).flat_map(|seed| {
        let setup = scene::setup_with(
            "arcade",
            seed,
            &[("difficulty", "hard"), ("plane", "lance")],
        );
        let (_, replay) = simulate::<PlaneWar, Ace>(setup, seconds(900.0)).unwrap();
        challenges_met::<PlaneWar>(&replay).unwrap()
    });
    met.extend(hard);
    // The pilot breaks a boss's parts first, so this one goes for the hull with all its bombs.
    let mut pilot = Ace::default();
    met.extend(earned("arcade", 1, |game| match game.world.boss() {
        Some(boss) if boss.kind == EnemyKind::Boss && boss.age > 100 => Input {
            bomb: game.world.hero.invulnerable_ticks < 2,
            ..step(boss.body.position.x - game.world.hero.body.position.x, 0.0)
        },
        _ => pilot.steer(game),
    }));
    let ids = PlaneWar::CHALLENGES.iter().map(|challenge| challenge.id);
    assert_eq!(Vec::from_iter(ids.filter(|id| !met.contains(id))), [""; 0]);
}

#[test]
fn doing_nothing_earns_none() {
    for (seed, mode) in (0..100).zip(PlaneWar::MODES.iter().cycle()) {
        assert_eq!(earned(mode, seed, |_| Input::default()), [""; 0]);
    }
}

#[test]
fn a_bomb_or_a_lost_life_spoils_the_challenges_that_forbid_it() {
    let mut pilot = Ace::default();
    let met = earned("arcade", 1, |game| match game.world.tally.lives_lost {
        0 => Input::default(),
        _ => Input {
            bomb: game.world.boss().is_some_and(|boss| boss.age == 200),
            ..pilot.steer(game)
        },
    });
    let ids = ["win", "clean-boss", "no-bombs", "no-miss"];
    assert_eq!(ids.map(|id| met.contains(&id)), [true, false, false, false]);
}

#[test]
fn sweeping_from_side_to_side_earns_the_first_within_twenty_seconds() {
    for seed in 1..=20 {
        let mut game = start("classic", seed);
        for tick in 0..seconds(20.0) {
            let is_leftward = ((tick + 30) / 60).is_multiple_of(2);
            if game.outcome() == Outcome::Unfinished {
                game.play(step(if is_leftward { -7.0 } else { 7.0 }, 0.0));
            }
        }
        assert_eq!(PlaneWar::CHALLENGES[0].steps(&game, &[]), 2, "seed {seed}");
    }
}

#[test]
fn old_records_prove_a_long_flight_and_a_win() {
    let mut career = Career::default();
    let runs = [("classic", 130.0, false), ("arcade", 520.0, true)];
    career.runs.extend(runs.map(|(mode, length, won)| PastRun {
        mode,
        score: 1,
        ticks: seconds(length),
        won,
    }));
    let proven = PlaneWar::CHALLENGES
        .iter()
        .filter(|it| it.steps_proven(&career) == it.goal);
    assert_eq!(
        Vec::from_iter(proven.map(|it| it.id)),
        ["two-minutes", "boss", "third-stage", "last-boss", "win"]
    );
}
