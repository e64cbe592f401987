//! A trial edition with a new weapon and a new enemy, which must leave the older ones alone.

use super::*;
use crate::rules::ruleset::{Rosters, Ruleset};
use shared::sim::{Run, seconds, verify};

/// The new kinds come first, where they would shift every other in a list that editions shared.
const TRIAL: Ruleset = Ruleset {
    rosters: Rosters {
        weapons: &[
            Weapon::Trial,
            Weapon::Pistol,
            Weapon::Rifle,
            Weapon::Shotgun,
            Weapon::Sniper,
        ],
        enemies: &[
            EnemyKind::Trial,
            EnemyKind::Grunt,
            EnemyKind::Runner,
            EnemyKind::Brute,
            EnemyKind::Shooter,
            EnemyKind::Wrecker,
            EnemyKind::Stoker,
            EnemyKind::Matriarch,
        ],
        ..NEWEST.rosters
    },
    ..NEWEST
};

/// The game as it would be with the trial edition released.
#[derive(Clone)]
struct NextRelease(DoomDungeon);

impl Rules for NextRelease {
    const GAME: &'static str = DoomDungeon::GAME;
    const EDITION: u32 = DoomDungeon::EDITION + 1;
    const MODE_TABLE: &'static [Mode] = DoomDungeon::MODE_TABLE;
    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        if setup.edition == Self::EDITION {
            Ok(Self(DoomDungeon::new(&TRIAL, setup.seed)))
        } else {
            DoomDungeon::start(setup).map(Self)
        }
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.0.tick(input, events);
    }

    fn score(&self) -> u64 {
        self.0.score()
    }

    fn outcome(&self) -> Outcome {
        self.0.outcome()
    }

    fn assisted(&self) -> bool {
        self.0.assisted()
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.0.checksum(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        self.0.stats()
    }
}

/// Fetches the crates, draws the new weapon, and fires back once it has been hurt.
fn play(game: &DoomDungeon, was_hurt: bool) -> Input {
    let eye = game.player.eye();
    let mut pickups = game.pickups.list.iter();
    let next_crate = pickups.find(|pickup| matches!(pickup.loot, Loot::Crate(_)));
    let enemy = game.horde.alive().next();
    let target = next_crate
        .map(|pickup| pickup.body.position)
        .or(enemy.map(|enemy| enemy.chest(game.ruleset)));
    Input {
        walk: next_crate.map_or(Vec2::ZERO, |_| Vec2::Y),
        aim: target.map_or(Vec2::ZERO, |point| aim_along(point - eye)),
        jump_pressed: next_crate.is_some(),
        fire: was_hurt && next_crate.is_none(),
        draw: Some(Weapon::Trial),
        ..Input::default()
    }
}

#[test]
fn the_trial_edition_fires_its_weapon_at_its_enemy_and_replays_exactly() {
    let mut run = Run::<NextRelease>::start(Setup::new::<NextRelease>("classic", 1)).unwrap();
    let mut events = Vec::new();
    let is_new = |enemy: &Enemy| enemy.kind == EnemyKind::Trial;
    let mut was_hurt = false;
    for _ in 0..seconds(40.0) {
        let before = events.len();
        run.tick(play(&run.rules().0, was_hurt), &mut events);
        // In the first waves no other enemy has orbs.
        was_hurt |= events[before..].windows(2).any(|pair| {
            matches!(
                pair,
                [
                    Event::Burst {
                        danger: HazardKind::Orb,
                        ..
                    },
                    Event::Hurt { .. }
                ]
            )
        });
    }
    let happened = |test: &dyn Fn(&Event) -> bool| events.iter().any(test);
    assert!(events.contains(&Event::Took(Loot::Crate(Weapon::Trial))));
    assert!(events.contains(&Event::Drew(Weapon::Trial)));
    assert!(events.contains(&Event::Fired(Weapon::Trial)));
    assert!(happened(
        &|event| matches!(event, Event::Spawned(it) if is_new(it))
    ));
    assert!(was_hurt && happened(&|event| matches!(event, Event::Struck(it, _) if is_new(it))));
    assert!(happened(
        &|event| matches!(event, Event::Hit { enemy, damage: 21.0, .. } if is_new(enemy))
    ));
    assert!(happened(
        &|event| matches!(event, Event::Killed { enemy, points: 777.. } if is_new(enemy))
    ));
    assert!(!run.summary().assisted);

    let file = run.replay().encode();
    assert_eq!(verify::<NextRelease>(&file).unwrap().summary, run.summary());
    assert_eq!(
        verify::<DoomDungeon>(&file),
        Err(shared::sim::ReplayError::Newer)
    );
}

#[test]
fn beside_the_trial_edition_every_golden_replay_still_verifies() {
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden");
    for edition in 1..=DoomDungeon::EDITION {
        for mode in ["classic", "shuffle"] {
            let name = format!("{golden}/doom-dungeon-{mode}-v{edition}");
            let file = std::fs::read(format!("{name}.replay")).unwrap();
            let line = std::fs::read_to_string(format!("{name}.json")).unwrap();
            assert_eq!(
                verify::<NextRelease>(&file).unwrap().to_string(),
                line.trim()
            );
        }
    }
}

#[test]
fn an_older_edition_ignores_inputs_that_name_the_new_kinds() {
    let asks = Input {
        draw: Some(Weapon::Trial),
        cheat: Some(Cheat::Bring(EnemyKind::Trial)),
        ..Input::default()
    };
    let after = |edition, input| {
        let mut run = Run::<NextRelease>::start(setup("classic", 1, edition)).unwrap();
        run.tick(input, &mut Vec::new());
        (run.summary(), run.rules().0.horde.list.len())
    };
    for edition in 1..=DoomDungeon::EDITION {
        assert_eq!(after(edition, asks), after(edition, Input::default()));
    }
    assert_eq!(after(NextRelease::EDITION, asks).1, 1);
}
