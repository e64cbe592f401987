//! What ended a run, in words.

use super::enemies::boss_name;
use super::stages;
use super::strings::{self, endings as text};
use crate::rules::{EnemyKind, Hazard, ItemKind, PlaneWar};
use shared::sim::{Outcome, Rules};
use shared::ui::Text;

const PART: Text = Text::new("Flew into a part of {}", "撞上了{}的部件");
const TIME_UP: Text = Text::new(
    "Time is up. Formations cleared: {}",
    "时间到，打完 {} 个编队",
);

pub fn describe(game: &PlaneWar) -> Option<String> {
    let world = &game.world;
    let (sentence, culprit) = match (game.outcome(), game.caravan()) {
        (Outcome::Unfinished, _) => return None,
        (Outcome::Won, Some(caravan)) => return Some(TIME_UP.with(caravan.formations_cleared)),
        (Outcome::Won, None) => (text::WON, None),
        (Outcome::Lost, _) if world.hero.lives > 0 => (strings::ESCAPED, None),
        (Outcome::Lost, _) => match (world.tally.last_hazard?, world.boss()) {
            (Hazard::Enemy(kind), _) => (collision(kind), Some(kind)),
            (Hazard::Item(ItemKind::Bomb), _) => (text::BOMB, None),
            (Hazard::Item(ItemKind::Pack | ItemKind::Pickup(_)), _) => (text::PACK, None),
            (Hazard::Bullet, Some(boss)) => (text::BOSS_BULLET, Some(boss.kind)),
            (Hazard::Bullet, None) => (text::BULLET, None),
        },
    };
    let name = boss_name(culprit.unwrap_or(EnemyKind::Boss), stages::current(game));
    Some(sentence.with(name.get()))
}

fn collision(kind: EnemyKind) -> Text {
    use EnemyKind::*;
    match kind {
        Small => text::SMALL,
        Medium => text::MEDIUM,
        Large => text::LARGE,
        Dart => text::DART,
        Gyro => text::GYRO,
        Boss | MidBoss => text::BOSS,
        GunPod | Engine | Wingtip | Claw | Rotor | Cannon | Blade | Prow => PART,
        // A ground target can hurt only with its guns.
        Rover | Bunker | Turret | Freighter | Locomotive | Wagon | Icebreaker => text::BULLET,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Input;
    use crate::view::enemies::testing::play_until;
    use shared::sim::Setup;

    #[test]
    fn a_run_that_a_mid_boss_ends_names_it() {
        let mut game = play_until(EnemyKind::MidBoss);
        assert_eq!(describe(&game), None);
        game.world.hero.lives = 1;
        while game.outcome() == Outcome::Unfinished {
            game.world.hero.body.position = game.world.boss().unwrap().body.position;
            game.tick(Input::default(), &mut Vec::new());
        }
        for (hazard, sentence) in [
            (Hazard::Bullet, "Shot down by Barracuda"),
            (Hazard::Enemy(EnemyKind::MidBoss), "Flew into Barracuda"),
            (
                Hazard::Enemy(EnemyKind::GunPod),
                "Flew into a part of Barracuda",
            ),
        ] {
            game.world.tally.last_hazard = Some(hazard);
            assert_eq!(describe(&game).unwrap(), sentence);
        }
    }

    #[test]
    fn caravan_ends_with_its_clock_and_names_no_boss() {
        let mut game = PlaneWar::start(&Setup::new::<PlaneWar>("caravan", 1)).unwrap();
        while game.outcome() == Outcome::Unfinished {
            game.world.hero.invulnerable_ticks = 2;
            game.tick(Input::default(), &mut Vec::new());
        }
        let cleared = game.caravan().unwrap().formations_cleared;
        assert_eq!(
            describe(&game).unwrap(),
            format!("Time is up. Formations cleared: {cleared}")
        );
    }
}
