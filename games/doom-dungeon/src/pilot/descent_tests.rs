//! What whole descents hold. The benchmark has the difficulty, which takes many more runs.

use super::Marine;
use crate::rules::{DoomDungeon, Event, RoomPhase};
use shared::sim::{Outcome, Pilot, Rules, Setup, Skill, seconds};
use std::collections::{BTreeMap, BTreeSet};

/// Returns the end of the run, and the act in which each kind of enemy first came.
fn play(skill: Skill, seed: u64) -> (DoomDungeon, BTreeMap<String, u32>) {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("descent", seed)).unwrap();
    let mut pilot = Marine::with_skill(skill, seed).unwrap();
    let mut first_acts = BTreeMap::new();
    let mut events = Vec::new();
    while game.outcome() == Outcome::Unfinished {
        game.tick(pilot.steer(&game), &mut events);
        let dungeon = &game.dungeon;
        let patience = if dungeon.phase == RoomPhase::Fighting {
            300.0
        } else {
            40.0
        };
        assert!(
            dungeon.phase_ticks < seconds(patience) && game.offers.ticks < seconds(10.0),
            "{skill:?} {seed} stalls in {:?} at {}",
            dungeon.plan,
            game.player.body.position
        );
        for event in events.drain(..) {
            if let Event::Spawned(enemy) = event {
                let act = dungeon.room.act().index() + 1;
                first_acts.entry(format!("{:?}", enemy.kind)).or_insert(act);
            }
        }
    }
    (game, first_acts)
}

#[test]
fn twenty_runs_differ_use_every_gun_and_keep_the_player_busy() {
    let mut builds = BTreeSet::new();
    let mut damage = [0.0; 4];
    let mut wins = 0;
    for seed in 1..=20 {
        let (game, first_acts) = play(Skill::Expert, seed);
        let tally = &game.tally;
        assert!(builds.insert(game.player.build.bits()), "{seed}");
        assert!(tally.idle_ticks * 100 < game.ticks * 12, "{seed}");
        damage = std::array::from_fn(|gun| damage[gun] + tally.damage[gun]);
        if game.outcome() == Outcome::Won {
            wins += 1;
            assert!(
                tally.choices >= 25 && tally.plans.count_ones() >= 8,
                "{seed}"
            );
            let acts = ["Shooter", "ShieldBearer", "Mortar", "Flyer", "Healer"]
                .map(|kind| first_acts[kind]);
            assert_eq!(acts, [1, 2, 2, 3, 3], "{seed}");
        }
    }
    let total: f32 = damage.iter().sum();
    assert!(
        damage
            .iter()
            .all(|gun| (0.08..0.55).contains(&(gun / total))),
        "{damage:?}"
    );
    assert!(wins >= 16, "{wins}");
}

#[test]
fn a_novice_and_an_average_pilot_reach_a_boss_and_never_stall() {
    for skill in [Skill::Novice, Skill::Average] {
        let reached = (1..=4).filter(|&seed| play(skill, seed).0.dungeon.wave >= 8);
        assert!(reached.count() >= 3, "{skill:?}");
    }
}
