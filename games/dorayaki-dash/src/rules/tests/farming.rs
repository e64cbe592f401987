//! Strategies that go nowhere must earn little, and must end.

use super::*;
use shared::sim::seconds;

type Strategy = fn(u32) -> Input;

fn hop(tick: u32) -> Input {
    if tick.is_multiple_of(2) { PRESS } else { HOLD }
}

fn to_and_fro(tick: u32, ticks_each_way: u32) -> i8 {
    if (tick / ticks_each_way).is_multiple_of(2) {
        -1
    } else {
        1
    }
}

const STRATEGIES: [(&str, Strategy); 7] = [
    ("stand", |_| STILL),
    ("hop", hop),
    ("hop low", |tick| Input {
        jump: false,
        ..hop(tick)
    }),
    ("hug the left", |tick| Input {
        run: -1,
        ..hop(tick)
    }),
    ("hug the right", |_| RIGHT),
    ("pace", |tick| Input {
        run: to_and_fro(tick, 50),
        ..hop(tick)
    }),
    ("fire", |tick| Input {
        fire: to_and_fro(tick, 21),
        ..hop(tick)
    }),
];

/// In tiles: the start, on a pipe, between two, the checkpoint, and on the stairs.
const SPOTS: [(f32, f32); 5] = [
    (3.5, 2.0),
    (47.0, 6.0),
    (43.0, 2.0),
    (103.5, 2.0),
    (137.5, 6.0),
];

struct Harvest {
    points: u64,
    lives: usize,
    has_ended: bool,
}

/// From a spot, with the cannon and a shell that already slides.
fn farm(mut rig: Rig, (x, y): (f32, f32), strategy: Strategy, max_ticks: u32) -> Harvest {
    let shell = EnemyState::SlidingShell { victims: 0 };
    rig.give(Item::Cannon).put(x * TILE, y * TILE).enemy(
        (x + 2.0) * TILE - START,
        ShellMouse,
        shell,
    );
    let score = rig.score();
    let mut lives = 0;
    for tick in 0..max_ticks {
        if rig.outcome() != Outcome::Unfinished {
            break;
        }
        let awards = rig.play(strategy(tick), 1).awards();
        lives += awards.iter().filter(|&&points| points == 0).count();
    }
    Harvest {
        points: rig.score() - score,
        lives,
        has_ended: rig.outcome() == Outcome::Lost,
    }
}

fn in_loop(edition: u32, number: u32) -> Rig {
    let mut rig = world_of(edition, 1);
    rig.go_to_loop(number);
    rig
}

#[test]
fn hopping_at_the_start_of_loop_6_gave_lives_by_the_hundred_and_now_gives_nothing() {
    let [first, second] =
        [1, 2].map(|edition| farm(in_loop(edition, 6), SPOTS[0], hop, seconds(300.0)));
    assert!(first.lives > 200 && first.points > 1_000_000 && !first.has_ended);
    // The planted shell is all that pays.
    assert!(
        second.lives == 0 && second.points < 30_000,
        "{}",
        second.points
    );
}

#[test]
fn no_strategy_that_goes_nowhere_earns_much_or_lasts_for_ever() {
    for number in [1, 3, 6, 12] {
        let rig = in_loop(2, number);
        for (name, strategy) in STRATEGIES {
            for spot in SPOTS {
                let harvest = farm(rig.clone(), spot, strategy, seconds(3600.0));
                let base_points = harvest.points as f64 / rig.scoreboard.multiplier;
                let case = format!("loop {number}, {name} at {spot:?}");
                assert!(harvest.has_ended, "{case}");
                assert!(harvest.lives <= 10, "{case}: {} lives", harvest.lives);
                assert!(base_points < 65_000.0, "{case}: {base_points}");
            }
        }
    }
}

#[test]
fn bouncing_on_one_shell_for_ever_pays_ten_times() {
    let paid = [1, 2].map(|edition| {
        let mut rig = meadow_of(edition);
        rig.enemy(0.0, ShellMouse, EnemyState::Running);
        for _ in 0..40 {
            let shell = &mut rig.world.enemies.alive[0];
            shell.no_contact_ticks = 0;
            let x = shell.body.position.x;
            rig.put(x, GROUND + 9.0).play(STILL, 1);
        }
        (rig.awards().len(), rig.scoreboard.lives)
    });
    assert_eq!(paid, [(40, 13), (10, 3)]);
}

#[test]
fn a_worn_shell_is_not_renewed_by_dying() {
    let mut rig = world(1);
    let is_shell = |enemy: &&mut Enemy| enemy.kind == ShellMouse;
    rig.world
        .enemies
        .alive
        .iter_mut()
        .find(is_shell)
        .unwrap()
        .touches = 10;
    rig.lose_a_life().put(107.5 * TILE, GROUND + 11.0);
    rig.until(STILL, |rig| rig.events.contains(&Event::Unpaid));
    assert_eq!(rig.score(), 0);
}

#[test]
fn earning_lives_dying_and_doing_it_again_gains_no_more_than_the_distance_allows() {
    let gained = [1, 2].map(|edition| {
        let mut rig = meadow_of(edition);
        rig.go_to_loop(3).scoreboard.lives = 9;
        for _ in 0..5 {
            rig.put(START + 25.0 * TILE, GROUND).play(STILL, 1);
            rig.enemy(1000.0, ShellMouse, EnemyState::SlidingShell { victims: 7 });
            (0..4).for_each(|_| _ = rig.enemy(995.0, Mouse, EnemyState::Standing));
            rig.play(STILL, 1).lose_a_life();
        }
        rig.awards().iter().filter(|&&points| points == 0).count()
    });
    assert_eq!(gained, [20, 2]);
}
