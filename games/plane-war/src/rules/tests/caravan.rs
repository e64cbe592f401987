use super::*;
use shared::sim::Day;

fn until_formation_is_out(game: &mut PlaneWar) {
    game.world.hero.cooldown = u32::MAX;
    game.world.hero.invulnerable_ticks = u32::MAX;
    while game.world.enemies.is_empty() || !game.caravan().unwrap().queue.0.is_empty() {
        game.wait(1);
    }
}

#[test]
fn clearing_a_formation_brings_the_next_in_the_same_tick_and_pays_more_each_time() {
    let mut game = start("caravan", 1);
    for (number, bonus) in [(1, 200), (2, 400), (3, 600)] {
        let mut events = Vec::new();
        game.world.hero.invulnerable_ticks = u32::MAX;
        while game.caravan().unwrap().formations_cleared < number {
            for enemy in &mut game.world.enemies {
                enemy.health = 0;
            }
            events = game.wait(1);
        }
        assert_eq!(events.last(), Some(&Event::FormationCleared { bonus }));
        assert!(!game.world.enemies.is_empty());
    }
}

#[test]
fn a_formation_that_gets_away_pays_no_bonus() {
    let mut game = start("caravan", 1);
    until_formation_is_out(&mut game);
    assert!(
        game.wait(seconds(15.0))
            .contains(&Event::FormationCleared { bonus: 0 })
    );
    assert_eq!(game.score(), 0);
}

#[test]
fn it_is_won_two_minutes_after_the_start_and_has_a_mid_boss_but_no_modules() {
    let mut game = start("caravan", 1);
    let mut pilot = Ace::default();
    let mut events = Vec::new();
    while game.outcome() == Outcome::Unfinished {
        events.extend(game.play(pilot.steer(&game)));
    }
    assert_eq!((game.outcome(), game.world.ticks), (Outcome::Won, 122 * 60));
    assert!(
        events.contains(&Event::MidBossApproaching) && !events.contains(&Event::ModulesOffered)
    );
}

#[test]
fn the_daily_run_is_caravan_with_the_days_plane_and_a_released_games_is_classic() {
    let days = ["2027-01-01", "2027-01-02", "2027-01-03"].map(|it| Day::parse(it).unwrap());
    let planes = days.map(|day| {
        let setup = Setup::daily::<PlaneWar>(day);
        assert_eq!(setup.mode, "caravan");
        assert_eq!(Setup::daily_in::<PlaneWar>(day, 1).mode, "classic");
        PlaneWar::start(&setup).unwrap().world.hero.spec.plane
    });
    assert_eq!(planes, [Plane::Wasp, Plane::Falcon, Plane::Lance]);
}
