use super::*;
use crate::rules::Event;
use dorayaki_level::Tile;
use shared::sim::math::ivec2;
use shared::sim::{Human, Outcome, Rules, Setup, simulate};

/// Plays until the first loop is cleared, or lost. Returns its events too.
fn first_loop(mut pilot: Autopilot, seed: u64, content: Vec<u8>) -> (DorayakiDash, Vec<Event>) {
    let mut setup = Setup::new::<DorayakiDash>("adventure", seed);
    setup.content = content;
    let mut game = DorayakiDash::start(&setup).unwrap();
    let mut events = Vec::new();
    while game.outcome() == Outcome::Unfinished && !game.flow.state.is_past_goal() {
        game.tick(pilot.steer(&game), &mut events);
    }
    (game, events)
}

#[test]
fn it_clears_loop_1_on_at_least_18_of_20_seeds() {
    let cleared = (1..=20).filter(|&seed| {
        first_loop(Autopilot::default(), seed, Vec::new()).0.stats()[0] == ("loops_cleared", 1)
    });
    assert!(cleared.count() >= 18);
}

#[test]
fn it_clears_the_example_map() {
    let map = dorayaki_tiled::read_map(
        include_bytes!("../../../../assets/dorayaki-dash/example.tmj"),
        &|_| Err(String::new()),
    )
    .unwrap();
    assert!((1..=5).all(|seed| {
        first_loop(Autopilot::default(), seed, map.clone())
            .0
            .flow
            .state
            .is_past_goal()
    }));
}

#[test]
fn the_titles_demo_finishes_with_no_item_and_shows_no_secret() {
    for seed in 1..=3 {
        let (game, events) = first_loop(Autopilot::for_title(), seed, Vec::new());
        let is_secret = |event: &Event| {
            matches!(
                event,
                Event::Dropped(_)
                    | Event::Revealed(_)
                    | Event::Began(PlayState::Sinking(_))
                    | Event::Jumped { frightened: true }
            )
        };
        assert!(game.flow.state.is_past_goal() && !events.iter().any(is_secret));
    }
}

#[test]
fn its_run_ends() {
    let (report, _) =
        simulate::<DorayakiDash, Autopilot>(Setup::new::<DorayakiDash>("adventure", 1), 100_000)
            .unwrap();
    assert_eq!(report.summary.outcome, Outcome::Lost);
}

/// A run's score, and what its inputs score in the first edition.
fn scores(skill: Skill, seed: u64) -> [u64; 2] {
    let mut setup = Setup::new::<DorayakiDash>("adventure", seed);
    let mut game = DorayakiDash::start(&setup).unwrap();
    setup.edition = 1;
    let mut first = DorayakiDash::start(&setup).unwrap();
    let mut pilot = Autopilot::with_skill(skill, seed).unwrap();
    for _ in 0..seconds(900.0) {
        let input = pilot.steer(&game);
        game.tick(input, &mut Vec::new());
        first.tick(input, &mut Vec::new());
        if game.outcome() == Outcome::Lost {
            return [game.score(), first.score()];
        }
    }
    panic!("{skill:?} has stalled on seed {seed}");
}

#[test]
fn more_skill_scores_more_and_honest_play_scores_as_in_the_first_edition() {
    let totals = Skill::ALL.map(|skill| {
        let runs = [2, 3, 4].map(|seed| scores(skill, seed));
        assert!(
            runs.iter().all(|[second, first]| second == first),
            "{runs:?}"
        );
        runs.iter().map(|run| run[0]).sum::<u64>()
    });
    assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
}

#[test]
fn a_person_knows_nothing_of_chance_hidden_blocks_or_mice_out_of_sight() {
    let game = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap();
    let mut other = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 2)).unwrap();
    other.world.enemies.alive.clear();
    other.world.blocks.set(ivec2(8, 5), Tile::Hidden);
    let [mut belief, mut other] =
        [game, other].map(|game| belief::of(&game, &mut Human::new(Skill::Average, 1)));
    assert!(belief.world.enemies.alive.is_empty());
    assert!(belief.world.blocks.grid == other.world.blocks.grid);
    assert!(!belief.world.blocks.grid.tiles.contains(&Tile::ItemBlock));
    assert_eq!(belief.random.seed(), other.random.seed());
}
