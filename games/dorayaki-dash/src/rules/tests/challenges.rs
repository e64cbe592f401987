use super::*;
use crate::Autopilot;
use crate::rules::records;
use shared::sim::{Career, Pilot, challenges_met, seconds, simulate_with};

/// Those that the state and the events so far meet.
fn met(rig: &Rig) -> Vec<&'static str> {
    let all = DorayakiDash::CHALLENGES.iter();
    let all = all.filter(|it| it.applies_to(&setup_of(2, 1)));
    all.filter(|it| it.steps(rig, &rig.events) == it.goal)
        .map(|it| it.id)
        .collect()
}

fn met_by(seed: u64, steer: impl FnMut(&DorayakiDash) -> Input) -> Vec<&'static str> {
    let setup = setup_of(DorayakiDash::EDITION, seed);
    let (_, replay) = simulate_with(setup, seconds(600.0), steer).unwrap();
    challenges_met::<DorayakiDash>(&replay).unwrap()
}

fn bowl(rig: &mut Rig, mice: u32) {
    rig.enemy(900.0, ShellMouse, EnemyState::SlidingShell { victims: 0 });
    (1..=mice).for_each(|n| _ = rig.enemy(900.0 - 20.0 * n as f32, Mouse, EnemyState::Standing));
    rig.play(STILL, 70);
}

fn bump_overhead(rig: &mut Rig, tile: Tile, count: i32) {
    let level = Arc::get_mut(&mut rig.level).unwrap();
    (0..count).for_each(|n| level.grid.set(ivec2(20 + 2 * n, 5), tile));
    for n in 0..count {
        rig.tile(20 + 2 * n, 5, tile)
            .put(START + 32.0 * n as f32, GROUND);
        rig.play(PRESS, 1).play(HOLD, 20);
    }
}

fn catch_flagpole(rig: &mut Rig, height: f32) {
    let pole = rig.level.flagpole;
    rig.put(pole.x, pole.y + height).play(STILL, 1);
}

fn stomp_mice(rig: &mut Rig, count: u32) {
    (0..count).for_each(|_| enemies::stomp(rig, Mouse));
}

/// A challenge, and a scene on the meadow that earns it if told to, and otherwise just fails.
type Scene = (&'static str, fn(&mut Rig, bool));

const SCENES: [Scene; 10] = [
    ("flagpole", |rig, earns| {
        catch_flagpole(rig, if earns { 106.0 } else { 102.0 })
    }),
    ("fright", |rig, earns| {
        rig.mouse(if earns { 22.0 } else { 40.0 }).play(PRESS, 1);
    }),
    ("unharmed", |rig, earns| {
        rig.put(START, -99.0).play(STILL, 130);
        if earns {
            rig.clear_loop();
        }
        catch_flagpole(rig, 0.0);
    }),
    ("stomp-chain", |rig, earns| {
        stomp_mice(rig, 2 + u32::from(earns))
    }),
    ("hidden", |rig, earns| {
        bump_overhead(rig, if earns { Tile::Hidden } else { Tile::Question }, 1)
    }),
    ("shell", |rig, earns| bowl(rig, 3 + u32::from(earns))),
    ("peaceful", |rig, earns| {
        stomp_mice(rig, u32::from(!earns));
        catch_flagpole(rig, 0.0);
    }),
    ("quick", |rig, earns| {
        catch_flagpole(
            rig.play(STILL, seconds(if earns { 29.9 } else { 30.0 })),
            0.0,
        );
    }),
    ("chain-life", |rig, earns| bowl(rig, 7 + u32::from(earns))),
    ("sky", |rig, earns| {
        bump_overhead(rig, Tile::SkyHidden, 2 + i32::from(earns))
    }),
];

#[test]
fn each_challenge_is_earned_by_its_scene_or_by_the_expert() {
    let mut pilot = Autopilot::default();
    let mut earned = met_by(1, |game| pilot.steer(game));
    for (id, scene) in SCENES {
        for earns in [false, true] {
            let mut rig = meadow();
            scene(&mut rig, earns);
            assert_eq!(met(&rig).contains(&id), earns, "{id}");
        }
        earned.push(id);
    }
    // Journey's are in its own tests.
    for challenge in DorayakiDash::CHALLENGES
        .iter()
        .filter(|it| it.applies_to(&setup_of(2, 1)))
    {
        assert!(earned.contains(&challenge.id), "{}", challenge.id);
    }
}

#[test]
fn doing_nothing_earns_none() {
    assert_eq!(met_by(1, |_| STILL), [""; 0]);
}

#[test]
fn the_records_prove_loops_a_time_and_a_speed() {
    let proven = |bests: &[(&str, u64)]| {
        let mut career = Career::default();
        career.personal_bests = bests
            .iter()
            .map(|&(name, value)| (name.into(), value))
            .collect();
        let all = DorayakiDash::CHALLENGES.iter();
        let proven = all.filter(|it| it.steps_proven(&career) == it.goal);
        proven.map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!(proven(&[("loop", 1), ("speed", 1999)]), [""; 0]);
    assert_eq!(proven(&[("loop-1-time", 1800)]), ["checkpoint", "loop-1"]);
    assert_eq!(
        proven(&[
            ("speed", 2000),
            ("loop-1-time", 1799),
            ("loop-2-time", 3000),
            ("loop-3-time", 3000)
        ]),
        ["checkpoint", "loop-1", "speed", "loop-3", "quick"]
    );
}

#[test]
fn of_the_stored_bests_only_a_time_is_better_when_lower() {
    let names = [
        "score",
        "loop",
        "speed",
        "loop-12-speed",
        "loop-12-time",
        "loop-1-x",
        "x",
    ];
    let lowest_wins = names.map(|name| records::stored_best(name, 1).map(|it| it.lowest_wins));
    let highest = Some(false);
    assert_eq!(
        lowest_wins,
        [highest, highest, highest, highest, Some(true), None, None]
    );
}
