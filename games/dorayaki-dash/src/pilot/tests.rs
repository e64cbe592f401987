use super::*;
use crate::rules::Event;
use shared::sim::{Outcome, Rules, Setup, simulate};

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
