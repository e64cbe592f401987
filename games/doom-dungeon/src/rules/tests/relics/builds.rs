//! Whatever the build, the game keeps its bounds.

use super::*;
use crate::Marine;
use crate::rules::tests::properties::random_input;
use shared::sim::{Pilot, Run, seconds, verify};

/// No tick has more, so a list of this capacity never grows.
const MAX_EVENTS: usize = 1024;

fn assert_in_bounds(game: &DoomDungeon, case: u64) {
    let player = &game.player;
    let enemies = game.horde.list.iter().map(|enemy| enemy.body.position);
    for position in enemies.chain([player.body.position]) {
        let exits = game.dungeon.plan.exits().iter().chain(&[0.0]);
        let is_in_corridor =
            position.z.abs() < 26.0 && exits.into_iter().any(|x| (position.x - x).abs() < 1.8);
        let is_inside = position.x.abs() < 16.0 && (position.z.abs() < 16.0 || is_in_corridor);
        assert!(
            is_inside && (0.0..11.0).contains(&position.y),
            "{case}: {position}"
        );
    }
    for value in [player.health, player.stamina] {
        assert!((0.0..=100.0).contains(&value), "{case}: {value}");
    }
    for enemy in game.horde.alive() {
        assert!(
            enemy.health > 0.0 && enemy.health <= enemy.max_health,
            "{case}: {enemy:?}"
        );
    }
    let arsenal = &game.inventory.arsenal;
    for weapon in arsenal.owned() {
        assert!(
            arsenal.ammo(weapon).loaded <= arsenal.magazine_size(weapon),
            "{case}"
        );
    }
}

/// The pilot finds the fights, and random presses try the moves that it would not.
#[test]
fn random_builds_stay_in_bounds_allocate_nothing_and_replay_exactly() {
    let mut triggered = BTreeSet::new();
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut setup = setup("descent", seed, 2);
        setup.set_option(&modes::HEAT, random.below(9) as usize);
        let mut run = Run::<DoomDungeon>::start(setup).unwrap();
        let share = random.between(0.2, 1.2);
        let relics = run.rules().ruleset.rosters.relics.iter();
        let mut cheats: Vec<_> = (relics.filter(|_| random.chance(share)))
            .map(|&relic| Cheat::Grant(relic))
            .collect();
        cheats.push(Cheat::Wave(1 + random.below(24)));
        let mut pilot = Marine::default();
        let mut events = Vec::with_capacity(MAX_EVENTS);
        let mut mashed = None;
        while run.ticks() < seconds(90.0) && run.rules().outcome() == Outcome::Unfinished {
            if random.chance(0.04) {
                mashed = random.chance(0.4).then(|| random_input(&mut random, false));
            }
            let mut input = pilot.steer(run.rules());
            if let Some(mashed) = mashed {
                input = Input {
                    aim: input.aim,
                    ..mashed
                };
            }
            input.cheat = cheats.pop();
            events.clear();
            let mut twin = run.rules().clone();
            let allocations = allocation_counter::measure(|| twin.tick(input, &mut events));
            assert_eq!(allocations.count_total, 0, "{seed}");
            run.tick(input, &mut Vec::new());
            assert_in_bounds(run.rules(), seed);
            triggered.extend(events.iter().filter_map(|event| match event {
                Event::Triggered { perk, .. } => Some(format!("{perk:?}")),
                _ => None,
            }));
        }
        let replayed = verify::<DoomDungeon>(&run.replay().encode()).unwrap();
        assert_eq!(replayed.summary, run.summary());
    }
    assert_eq!(triggered.len(), 24 + 4, "{triggered:?}");
}

#[test]
fn every_relic_at_once_in_a_full_room_ends_its_chain_within_a_tick_s_events() {
    let mut fixture =
        Fixture::descent(ruleset::of(&setup("descent", 1, 2)).unwrap().rosters.relics);
    for index in 0..MAX_ENEMIES {
        let enemy = fixture.add_dummy(Shooter, (index % 6) as f32, (index / 6) as f32);
        enemy.health = 30.0;
        enemy.burn_ticks = 170;
    }
    fixture.game.horde.list[30].health = 1.0;
    fixture.aim_at(fixture.game.horde.list[30].head(fixture.game.ruleset));
    fixture.input.fire = true;
    while fixture.game.scoreboard.kills == 0 {
        fixture.events.clear();
        fixture.run(1);
    }
    assert_eq!(fixture.game.scoreboard.kills, 32);
    assert!(fixture.events.len() < MAX_EVENTS);
}
