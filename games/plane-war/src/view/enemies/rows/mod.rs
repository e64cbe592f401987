//! How each kind of enemy looks and sounds: one row for each.

mod bosses;
mod common;
mod planes;
mod targets;

use super::style::EnemyStyle;
use crate::rules::{EnemyKind, StageId};

impl EnemyStyle {
    /// Each stage has its own bosses and ground targets.
    pub fn of(kind: EnemyKind, stage: StageId) -> &'static Self {
        use {bosses::*, planes::*, targets::*};
        let by_stage = |sea, dunes, polar| match stage {
            StageId::CoralSea => sea,
            StageId::AmberDunes => dunes,
            StageId::PolarNight => polar,
        };
        match kind {
            EnemyKind::Small => &SMALL,
            EnemyKind::Medium => &MEDIUM,
            EnemyKind::Large => &LARGE,
            EnemyKind::Dart => &DART,
            EnemyKind::Gyro => &GYRO,
            EnemyKind::Boss => by_stage(&SHARK, &SCORPION, &WRAITH),
            EnemyKind::MidBoss => by_stage(&BARRACUDA, &DEVIL, &OWL),
            EnemyKind::GunPod => by_stage(&BARRACUDA_POD, &DEVIL_POD, &OWL_POD),
            EnemyKind::Engine => &SHARK_ENGINE,
            EnemyKind::Wingtip => &SHARK_WINGTIP,
            EnemyKind::Claw => &SCORPION_CLAW,
            EnemyKind::Rotor => &SCORPION_ROTOR,
            EnemyKind::Cannon => &WRAITH_CANNON,
            EnemyKind::Blade => &WRAITH_BLADE,
            EnemyKind::Prow => &WRAITH_PROW,
            EnemyKind::Rover => by_stage(&GUNBOAT, &TANK, &HOVERCRAFT),
            EnemyKind::Bunker => by_stage(&SEA_FORT, &PILLBOX, &RADAR_POST),
            EnemyKind::Turret => &TURRET,
            EnemyKind::Freighter => &FREIGHTER,
            EnemyKind::Locomotive => &LOCOMOTIVE,
            EnemyKind::Wagon => &WAGON,
            EnemyKind::Icebreaker => &ICEBREAKER,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::enemies::testing::play_until;
    use crate::view::stages;

    #[test]
    fn a_boss_s_sockets_are_where_the_rules_put_its_parts() {
        for part in [EnemyKind::Engine, EnemyKind::Claw, EnemyKind::Prow] {
            let game = play_until(part);
            let parts = game.world.boss().unwrap().parts.iter();
            let parts: Vec<_> = parts.map(|it| (it.kind, it.offset)).collect();
            assert_eq!(
                EnemyStyle::of(EnemyKind::Boss, stages::current(&game)).parts,
                parts
            );
        }
    }
}
