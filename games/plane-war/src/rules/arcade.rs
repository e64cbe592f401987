//! Arcade: stages of squads and a boss, with bombs and a chain.

use super::enemy::Flight;
use super::stages::Stage;
use super::{Body, Enemy, Event, FIELD, Kind, Mode, PlaneWar, Reward};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, seconds};

/// How far the three stages have come.
#[derive(Clone, Default)]
pub struct Campaign {
    pub stage: usize,
    pub scene: Scene,
    /// Ticks since the scene began.
    pub ticks: u32,
    /// Planes of a squad that have yet to enter, with the ticks until each does.
    pub(super) waiting: Vec<(u32, Enemy)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scene {
    #[default]
    Opening,
    /// The wait after this wave of the stage's script.
    Wave(usize),
    Warning,
    Boss {
        phase: usize,
    },
    Celebration,
}

impl Campaign {
    fn begin(&mut self, scene: Scene) {
        (self.scene, self.ticks) = (scene, 0);
    }
}

impl PlaneWar {
    pub(crate) fn multiplier(&self) -> u32 {
        let arcade = &self.tuning.arcade;
        (1 + self.chain.links() / arcade.links_per_multiplier).min(arcade.top_multiplier)
    }

    pub(super) fn drop_bomb(&mut self, events: &mut Vec<Event>) {
        let (arcade, hero) = (&self.tuning.arcade, &mut self.hero);
        let Some(left) = hero.bombs.checked_sub(1) else {
            return;
        };
        hero.bombs = left;
        hero.safe_for = hero.safe_for.max(arcade.bomb_safe_time);
        events.push(Event::BombDropped { at: hero.body.at });
        let in_sight = self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.body.at.y > 0.0);
        in_sight.for_each(|enemy| enemy.damage(arcade.bomb_damage));
        self.clear_bullets(events);
    }

    pub(super) fn run_campaign(&mut self, events: &mut Vec<Event>) {
        let Mode::Arcade(campaign) = &mut self.mode else {
            return;
        };
        let mut campaign = std::mem::take(campaign);
        campaign.ticks += 1;
        campaign
            .waiting
            .iter_mut()
            .for_each(|(ticks, _)| *ticks = ticks.saturating_sub(1));
        self.enemies.extend(
            campaign
                .waiting
                .extract_if(.., |(ticks, _)| *ticks == 0)
                .map(|(_, enemy)| enemy),
        );
        if self.outcome == Outcome::Unfinished {
            self.direct(&mut campaign, events);
        }
        self.mode = Mode::Arcade(campaign);
    }

    fn direct(&mut self, campaign: &mut Campaign, events: &mut Vec<Event>) {
        let arcade = &self.tuning.arcade;
        let stage = &arcade.stages[campaign.stage];
        match campaign.scene {
            Scene::Opening if campaign.ticks >= arcade.opening => {
                self.send_wave(campaign, 0, events)
            }
            Scene::Wave(wave) if campaign.ticks >= seconds(stage.script[wave].1) => {
                self.send_wave(campaign, wave + 1, events)
            }
            Scene::Warning if campaign.ticks >= arcade.warning => {
                self.send_boss(stage, campaign.stage + 1 == arcade.stages.len());
                campaign.begin(Scene::Boss { phase: 0 });
            }
            Scene::Boss { phase } => self.follow_boss(campaign, phase, events),
            Scene::Celebration if campaign.ticks >= arcade.celebration => {
                if campaign.stage + 1 == arcade.stages.len() {
                    self.outcome = Outcome::Won;
                } else {
                    campaign.stage += 1;
                    campaign.begin(Scene::Opening);
                }
            }
            _ => {}
        }
    }

    fn send_wave(&mut self, campaign: &mut Campaign, wave: usize, events: &mut Vec<Event>) {
        if let Some((squad, _)) = self.tuning.arcade.stages[campaign.stage].script.get(wave) {
            campaign
                .waiting
                .extend(squad.muster(self.tuning, &mut self.random));
            campaign.begin(Scene::Wave(wave));
        } else {
            events.push(Event::BossApproaching);
            campaign.begin(Scene::Warning);
        }
    }

    fn send_boss(&mut self, stage: &Stage, last: bool) {
        let above = -self.tuning.margin.y - self.tuning.plane(Kind::Boss).size.y / 2.0;
        let body = Body {
            at: vec2(FIELD.x / 2.0, above),
            velocity: Vec2::Y,
        };
        self.enemies.push(Enemy {
            flight: Flight::Patrol {
                height: 235.0,
                reach: 85.0,
            },
            guns: stage.boss_phases[0],
            prize: (!last).then_some(Reward::Life),
            ..Enemy::new(Kind::Boss, body, stage.boss_health, stage.boss_points)
        });
    }

    /// A boss's health is shared equally between its phases.
    fn follow_boss(&mut self, campaign: &mut Campaign, phase: usize, events: &mut Vec<Event>) {
        let arcade = &self.tuning.arcade;
        let Some(boss) = self
            .enemies
            .iter_mut()
            .find(|enemy| enemy.kind == Kind::Boss)
        else {
            let bonus = self
                .score
                .award(arcade.bonus_per_life, self.hero.lives.into());
            self.clear_bullets(events);
            events.push(Event::StageCleared { bonus });
            return campaign.begin(Scene::Celebration);
        };
        let phases = arcade.stages[campaign.stage].boss_phases;
        let reached =
            ((boss.full_health - boss.health) * phases.len() as u32 / boss.full_health) as usize;
        if reached > phase {
            (boss.guns, boss.armed_for) = (phases[reached], 0);
            events.push(Event::BossEnraged { at: boss.body.at });
            self.clear_bullets(events);
            campaign.begin(Scene::Boss { phase: reached });
        }
    }
}
