//! What happens when the hero touches an enemy.

use super::{Conduct, Death, DorayakiDash, Event};

impl DorayakiDash {
    pub(super) fn meet_enemies(&mut self, events: &mut Vec<Event>) {
        // As he was before any stomp, so that two mice side by side are both stomped.
        let (hero, extent, size) = (
            self.hero.body,
            self.hero.extent(self.tuning),
            self.tuning.mice.size,
        );
        let mut hurt = false;
        for index in 0..self.world.enemies.len() {
            let enemy = self.world.enemies[index];
            if !enemy.is_out() || enemy.truce > 0 || !hero.meets(extent, &enemy.body, size) {
                continue;
            }
            let from_above = hero.was.y.max(hero.at.y) >= enemy.body.was.y + size.y * 0.4;
            let away = (enemy.body.at.x - hero.at.x).signum();
            match enemy.conduct {
                Conduct::StillShell if !self.hero.is_mighty() => self.kick(index, away, events),
                _ if from_above
                    && hero.velocity.y <= 0.0
                    && enemy.conduct != Conduct::StillShell =>
                {
                    self.stomp(index, events)
                }
                _ if self.hero.is_mighty() => self.knock_out(index, away, events),
                _ => hurt |= !from_above && self.hero.safe_for == 0,
            }
        }
        if hurt {
            self.die(Death::Enemy, events);
        }
    }

    fn stomp(&mut self, index: usize, events: &mut Vec<Event>) {
        let (enemy, hero) = (&mut self.world.enemies[index], &mut self.hero);
        let (at, link) = (enemy.body.at, hero.stomps.links());
        events.push(Event::Stomped { at });
        hero.stomps.extend(0);
        (hero.body.velocity.y, hero.body.grounded) = (self.tuning.jump.bounce, false);
        if enemy.has_shell {
            (enemy.conduct, enemy.truce) = (Conduct::StillShell, self.tuning.mice.shell_truce);
        } else {
            self.defeat(index, 0.0, events);
        }
        self.award_link(self.tuning.points.stomps, link, at, events);
    }

    fn kick(&mut self, index: usize, heading: f32, events: &mut Vec<Event>) {
        let (shell, kicks) = (&mut self.world.enemies[index], self.tuning.points.kicks);
        (shell.conduct, shell.heading, shell.truce) = (
            Conduct::SlidingShell { victims: 0 },
            heading,
            self.tuning.mice.shell_truce,
        );
        let (at, links) = (shell.body.at, self.hero.stomps.links() as usize);
        events.push(Event::Kicked { at });
        self.award(kicks[links.min(kicks.len() - 1)], at, events);
    }
}
