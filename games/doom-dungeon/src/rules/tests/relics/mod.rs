//! Most scenes are played with the relic and without it, so that each result is the relic's doing.

mod blast;
mod blood;
mod builds;
mod motion;
mod storm;

use super::*;
use EnemyKind::*;
use Relic::*;

/// What a scene gives without any relic, and with these.
fn compare<T>(relics: &[Relic], scene: impl Fn(&mut Fixture) -> T) -> [T; 2] {
    [&[], relics].map(|relics| scene(&mut Fixture::descent(relics)))
}

/// The same for a capstone: with the first two of these relics, and with all three.
fn compare_capstone<T>(relics: [Relic; 3], scene: impl Fn(&mut Fixture) -> T) -> [T; 2] {
    [2, 3].map(|count| scene(&mut Fixture::descent(&relics[..count])))
}

impl Fixture {
    fn draw(&mut self, weapon: Weapon) {
        self.game
            .inventory
            .pick_up(Loot::Crate(weapon), &mut self.events);
        self.run(20);
    }

    /// Fires once, and waits until the pistol is ready again.
    fn fire_at(&mut self, point: Vec3) {
        self.aim_at(point);
        self.input.scope = true;
        self.press(|input| input.fire = true);
        self.run(12);
    }

    fn shoot_chest(&mut self, index: usize) {
        self.fire_at(self.game.horde.list[index].chest(self.game.ruleset));
    }

    fn shoot_head(&mut self, index: usize) {
        self.fire_at(self.game.horde.list[index].head(self.game.ruleset));
    }

    /// The health that each enemy has lost, to the nearest point.
    fn wounds(&self) -> Vec<i32> {
        let enemies = self.game.horde.list.iter();
        enemies
            .map(|enemy| (enemy.max_health - enemy.health).round() as i32)
            .collect()
    }

    fn explosions(&self) -> usize {
        self.count(|event| matches!(event, Event::Exploded { .. }))
    }

    /// A grunt beside the player strikes once, for 10, and then stands still.
    fn take_a_swipe(&mut self) {
        let position = self.position();
        self.add(Grunt, position.x, position.z - 1.8).speed = 0.0;
        let index = self.game.horde.list.len() - 1;
        self.until(|game| {
            !matches!(
                game.horde.list[index].state,
                EnemyState::Chasing | EnemyState::WindUp(_)
            )
        });
        self.game.horde.list[index].enter(EnemyState::Chasing);
        self.game.horde.list[index].cooldown_ticks = u32::MAX;
    }

    /// Sets the health, and holds off its return.
    fn bleed_to(&mut self, health: f32) {
        self.game.player.health = health;
        self.game.player.timers.health_regen_delay = 6000;
    }
}
