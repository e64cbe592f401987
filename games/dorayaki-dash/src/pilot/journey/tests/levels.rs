use super::*;
use crate::rules::Medal;
use dorayaki_level::Biome;
use shared::sim::{Replay, challenges_met, simulate_with, verify};

const RUNS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/dorayaki-dash-journey-v2"
);

fn start(level: usize) -> DorayakiDash {
    DorayakiDash::start(&setup_of(level, 1)).unwrap()
}

#[test]
fn each_level_has_its_world_a_checkpoint_three_goldens_and_three_medals() {
    for number in LEVELS {
        let level = start(number).level;
        let worlds = [Biome::Rooftops, Biome::Attic, Biome::TimeTunnel];
        assert_eq!(level.course.biome, worlds[(number - 1) / 4]);
        assert_eq!(level.parts.arena.is_some(), number % 4 == 0);
        assert_eq!(level.parts.goldens.len(), 3, "level {number}");
        assert!(!level.checkpoints.is_empty() && level.course.medals.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn the_expert_clears_each_level_unharmed_in_its_gold_time() {
    for level in LEVELS {
        let game = play(start(level), Skill::Expert, 1);
        assert_eq!(game.outcome(), Outcome::Won, "level {level}");
        assert_eq!(
            [stat(&game, "level"), stat(&game, "deaths")],
            [level as i64, 0]
        );
        assert_eq!(
            Medal::for_time(game.score(), &game.level),
            Some(Medal::Gold),
            "level {level}"
        );
    }
}

#[test]
fn nobody_is_stuck_at_a_checkpoint_for_want_of_a_gadget() {
    for level in LEVELS {
        for index in 0..start(level).level.checkpoints.len() {
            let game = play(at_checkpoint(start(level), index), Skill::Expert, 1);
            assert_eq!(
                game.outcome(),
                Outcome::Won,
                "level {level}, checkpoint {index}"
            );
        }
    }
}

/// With `SAVE_RUNS=DIR` it also records the runs, for a new level.
#[test]
fn each_golden_route_passes_all_three() {
    for level in LEVELS {
        let mut pilot = Autopilot::default();
        let steer =
            |game: &DorayakiDash| pilot.steer_journey(game, &game.level.course.golden_route);
        let (report, replay) = simulate_with(setup_of(level, 1), seconds(180.0), steer).unwrap();
        assert!(report.stats.contains(&("golden", 3)), "level {level}");
        assert_eq!(report.summary.outcome, Outcome::Won, "level {level}");
        if let Ok(folder) = std::env::var("SAVE_RUNS") {
            std::fs::write(format!("{folder}/level-{level:02}.replay"), replay.encode()).unwrap();
        }
    }
}

#[test]
fn a_recorded_run_takes_each_golden_dorayaki_and_earns_its_challenges() {
    let mut earned = Vec::new();
    for level in LEVELS {
        let file = std::fs::read(format!("{RUNS}/level-{level:02}.replay")).unwrap();
        let report = verify::<DorayakiDash>(&file).unwrap();
        assert_eq!(report.summary.outcome, Outcome::Won);
        assert!(
            report.stats.contains(&("golden", 3))
                && report.stats.contains(&("level", level as i64))
        );
        let met = challenges_met::<DorayakiDash>(&Replay::decode::<DorayakiDash>(&file).unwrap())
            .unwrap();
        assert!(met.contains(&"golden") && !met.contains(&"loop-1"));
        earned.extend(met.into_iter().map(|id| (id, level)));
    }
    let levels_of = |id| Vec::from_iter(earned.iter().filter(|it| it.0 == id).map(|it| it.1));
    assert_eq!(levels_of("journey"), [12]);
    assert_eq!(levels_of("pocket"), [11]);
    assert_eq!(levels_of("king"), [4, 8, 12]);
}
