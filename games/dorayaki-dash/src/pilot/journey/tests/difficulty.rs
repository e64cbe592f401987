use super::*;

const SEEDS: RangeInclusive<u64> = 1..=9;

#[test]
fn the_novice_clears_every_level_and_dies_more_from_world_to_world() {
    let deaths = |level| -> i64 {
        let of_seed = |seed| {
            let game = play(
                DorayakiDash::start(&setup_of(level, seed)).unwrap(),
                Skill::Novice,
                seed,
            );
            assert_eq!(game.outcome(), Outcome::Won, "level {level}, seed {seed}");
            stat(&game, "deaths")
        };
        SEEDS.map(of_seed).sum()
    };
    let by_level = Vec::from_iter(LEVELS.map(deaths));
    let by_world = Vec::from_iter(by_level.chunks(4).map(|world| world.iter().sum::<i64>()));
    assert!(
        by_level[0] < SEEDS.count() as i64 && by_world.is_sorted_by(|a, b| a < b),
        "{by_level:?}"
    );
}
