//! What a wave holds, and where its enemies come up.

use super::rooms::LAST_WAVE;
use super::{DoomDungeon, Events, HALF, Kind, Loot, Stage, Weapon, count_down, direction, flat};
use shared::sim::math::{IVec2, Vec3, Vec3Swizzles};

const TRIES: u32 = 30;
/// The cosine of the angle from straight ahead.
const IN_VIEW: f32 = 0.8;

impl DoomDungeon {
    /// From the first wave's number to the last's.
    fn ramp(&self, (first, last): (u32, u32)) -> u32 {
        first + ((last - first) * (self.wave - 1) + LAST_WAVE / 2) / (LAST_WAVE - 1)
    }

    pub(super) fn prepare_wave(&mut self, wave: u32, events: &mut Events) {
        self.wave = wave;
        self.reserve = self.ramp(self.tuning.pace.enemies);
        self.rebuild();
        // A crate that was left behind comes again.
        for weapon in Weapon::ALL {
            let is_lying = self
                .pickups
                .iter()
                .any(|pickup| pickup.loot == Loot::Crate(weapon));
            if wave >= self.arsenal.spec(weapon).crate_wave
                && !self.arsenal.guns[weapon as usize].is_owned
                && !is_lying
            {
                self.place(Loot::Crate(weapon));
            }
        }
        self.place(Loot::ItemBox);
        self.begin(Stage::Building, events);
    }

    pub(super) fn send_group(&mut self, events: &mut Events) {
        let pace = &self.tuning.pace;
        count_down(&mut self.next_group_in);
        if self.enemies.is_empty() {
            self.next_group_in = self.next_group_in.min(pace.breather);
        }
        if self.next_group_in > 0 || self.reserve == 0 {
            return;
        }
        for _ in 0..self.ramp(pace.group).min(self.reserve) {
            let kind = self.next_kind();
            if self
                .spawn_spot()
                .and_then(|at| self.spawn(kind, at.xz(), events))
                .is_some()
            {
                (self.reserve, self.next_group_in) = (self.reserve - 1, pace.between_groups);
            }
        }
    }

    /// A kind leads the wave in which it is new, so that no run misses it.
    fn next_kind(&mut self) -> Kind {
        let (breeds, wave) = (&self.tuning.breeds, self.wave);
        let is_first = self.reserve == self.ramp(self.tuning.pace.enemies);
        let newcomer = Kind::COMMON
            .into_iter()
            .find(|&kind| is_first && breeds[kind as usize].first_wave == wave);
        let unlocked = Kind::COMMON
            .into_iter()
            .filter(|&kind| breeds[kind as usize].first_wave <= wave);
        let mut tickets = unlocked
            .flat_map(|kind| std::iter::repeat_n(kind, breeds[kind as usize].weight as usize));
        let drawn = tickets.nth(self.random.below(tickets.clone().count() as u32) as usize);
        newcomer.or(drawn).unwrap_or(Kind::Grunt)
    }

    pub(super) fn summon(&mut self, kind: Kind, count: u32, events: &mut Events) {
        for _ in 0..count {
            if let Some(enemy) = self
                .spawn_spot()
                .and_then(|at| self.spawn(kind, at.xz(), events))
            {
                enemy.is_summoned = true;
            }
        }
    }

    pub(super) fn spawn_spot(&mut self) -> Option<Vec3> {
        let (at, ahead) = (self.player.body.at, direction(self.player.aim.with_y(0.0)));
        let is_gentle = self.wave <= self.tuning.pace.waves_from_ahead;
        (0..2 * TRIES).find_map(|attempt| {
            // A player who faces a wall leaves no room ahead.
            let may_be_behind = !is_gentle || attempt >= TRIES;
            self.bare_spot().filter(|&spot| {
                self.distance_to(spot) >= self.tuning.pace.nearest_spawn
                    && (may_be_behind || (spot - at).normalize().dot(ahead) > IN_VIEW)
                    && self
                        .enemies
                        .iter()
                        .all(|enemy| enemy.body.at.distance(spot) > 2.0)
            })
        })
    }

    /// A point at random, if it has a metre of bare floor all round it.
    pub(super) fn bare_spot(&mut self) -> Option<Vec3> {
        let corner =
            IVec2::from([(); 2].map(|()| self.random.below(2 * HALF as u32 - 3) as i32 + 2 - HALF));
        let bare = self.terrain.planned().bare();
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .into_iter()
            .all(|back| bare.has(corner - IVec2::from(back)))
            .then(|| flat(corner.as_vec2()))
    }
}
