//! Scenes for the tests of how enemies look.

use crate::Ace;
use crate::rules::{EnemyKind, PlaneWar};
use shared::sim::{Outcome, Pilot, Rules, Setup};

/// A run of arcade, as the first enemy of `kind` appears.
pub fn play_until(kind: EnemyKind) -> PlaneWar {
    let mut game = PlaneWar::start(&Setup::new::<PlaneWar>("arcade", 1)).unwrap();
    let mut pilot = Ace::default();
    while !game.world.enemies.iter().any(|it| it.kind == kind) {
        assert_eq!(game.outcome(), Outcome::Unfinished);
        game.world.hero.invulnerable_ticks = 2;
        game.tick(pilot.steer(&game), &mut Vec::new());
    }
    game
}
