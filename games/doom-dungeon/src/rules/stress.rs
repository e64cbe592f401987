//! The worst scene, for the benchmark.

use super::{Cheat, Danger, DoomDungeon, Kind, Phase, Stage, Weapon};
use shared::sim::math::{Vec3Swizzles, vec2};

const WAVE: u32 = 23;
const ENEMIES: usize = 26;
const SHOTS: usize = 40;

impl DoomDungeon {
    /// Holds 26 enemies and 40 of their shots in view, before a player whom they cannot hurt.
    pub(crate) fn crowd(&mut self) {
        let events = &mut Vec::new();
        if self.wave != WAVE {
            self.cheat(Cheat::Wave(WAVE), events);
            self.arsenal.draw(Weapon::Rifle, events);
        }
        (self.player.is_god, self.reserve, self.stage) = (true, 0, Stage::Fighting);
        self.enemies
            .retain(|enemy| enemy.body.at.z < 9.0 && enemy.phase != Phase::Stunned);
        while self.enemies.len() < ENEMIES {
            let (kind, at) = (
                Kind::COMMON[self.tally.spawned as usize % 4],
                vec2(
                    self.random.between(-6.0, 6.0),
                    self.random.between(-8.0, 5.0),
                ),
            );
            self.spawn(kind, at, events)
                .into_iter()
                .for_each(|enemy| enemy.begin(Phase::Chasing));
        }
        self.hazards.retain(|hazard| hazard.at.z < 12.0);
        self.hazards.truncate(SHOTS);
        while self.hazards.len() < SHOTS {
            let enemy = self.enemies[self.random.below(ENEMIES as u32) as usize];
            let way = (self.lure - enemy.body.at).xz() + vec2(self.random.between(-6.0, 6.0), 0.0);
            self.shoot(&enemy, Danger::Orb, way.normalize_or_zero());
        }
    }
}
