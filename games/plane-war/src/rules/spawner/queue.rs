//! Enemies that have yet to enter.

use crate::rules::body::FIELD_SIZE;
use crate::rules::enemies::Enemy;
use crate::rules::props::{Prop, PropKind};
use crate::rules::stages::{Formation, Squad};
use crate::rules::world::World;

/// Each with the ticks until it does.
#[derive(Clone, Default)]
pub struct Queue(pub Vec<(u32, Enemy)>);

impl Queue {
    /// The squad starts to enter `delay` ticks from now.
    pub fn add(&mut self, squad: &Squad, delay: u32, world: &mut World) {
        let ruleset = world.ruleset;
        let spec = ruleset.enemy(squad.kind);
        for (ticks, enemy) in squad.spawn(&spec, ruleset.margin, &mut world.random) {
            if let Formation::Train = squad.formation {
                world.props.push(Prop {
                    kind: PropKind::Railway,
                    position: enemy.body.position.with_x(FIELD_SIZE.x / 2.0),
                });
            }
            self.0.push((delay + ticks, enemy));
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        for (delay, _) in &mut self.0 {
            *delay = delay.saturating_sub(1);
        }
        for (_, enemy) in self.0.extract_if(.., |(delay, _)| *delay == 0) {
            world.add_enemy(enemy);
        }
    }
}
