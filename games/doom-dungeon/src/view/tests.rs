use super::*;
use shared::sim::{Pilot, Setup};

#[test]
fn there_are_more_than_20_sounds() {
    assert!(sounds::ALL.len() > 20);
}

#[test]
fn the_benchmark_holds_26_enemies_40_shots_and_240_particles() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("shuffle", 1)).unwrap();
    let mut view = View::default();
    for _ in 0..600 {
        view.stress(&mut game);
        assert_eq!((game.horde.list.len(), game.hazards.list.len()), (26, 40));
        assert!(view.effects.particles.count() >= 240);
        game.tick(Input::default(), &mut Vec::new());
        view.effects.tick(&game);
    }
}

#[test]
fn once_its_pools_have_grown_no_effect_allocates() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    let mut view = View::default();
    let mut pilot = Marine::for_title();
    let mut events = Vec::with_capacity(256);
    view.effects.crowd(399);
    let mut play = |ticks| {
        for _ in 0..ticks {
            events.clear();
            game.tick(pilot.steer(&game), &mut events);
            view.animate(&game, &events);
        }
    };
    play(1500);
    assert_eq!(allocation_counter::measure(|| play(1500)).count_total, 0);
}

#[test]
fn only_the_end_of_a_run_is_in_slow_motion() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    while game.player.health > 0.0 {
        assert_eq!(View::pace(&game), 1.0);
        game.tick(Input::default(), &mut Vec::new());
    }
    assert_eq!(View::pace(&game), 0.3);
}
