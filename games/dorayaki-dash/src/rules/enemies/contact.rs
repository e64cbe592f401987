//! What happens when the hero touches an enemy.

use super::enemy::{Bounty, Enemy, EnemyState};
use super::headway::Headway;
use super::population::Enemies;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::Stomp;

/// He comes from above if his feet are over this share of the enemy's height.
const STOMP_HEIGHT: f32 = 0.4;

/// Returns whether he is hurt.
pub fn resolve(
    hero: &mut Hero,
    can_be_hurt: bool,
    enemies: &mut Enemies,
    scoreboard: &mut Scoreboard,
    events: &mut Vec<Event>,
) -> bool {
    // A copy from before any bounce, so that two mice side by side are both stomped.
    let body = hero.body;
    let hitbox = hero.hitbox();
    let mut is_hurt = false;
    for enemy in &mut enemies.alive {
        if enemy.no_contact_ticks > 0 || !enemy.is_hit_by(&body, hitbox) {
            continue;
        }
        let stomp_line = enemy.body.previous.y + enemy.spec.hitbox.y * STOMP_HEIGHT;
        let is_above = body.previous.y.max(body.position.y) >= stomp_line;
        let is_still_shell = enemy.state == EnemyState::StillShell;
        let is_stomp = !is_still_shell && is_above && body.velocity.y <= 0.0;
        let away = (enemy.body.position.x - body.position.x).signum();
        if is_still_shell && !hero.is_invincible() {
            kick(hero, enemy, away, scoreboard, events);
        } else if is_stomp && matches!(enemy.spec.on_stomp, Stomp::Deflect) && !hero.is_invincible()
        {
            hero.bounce();
            events.push(Event::Deflected {
                at: enemy.body.position,
            });
        } else if is_stomp {
            stomp(hero, enemy, &mut enemies.headway, scoreboard, events);
        } else if hero.is_invincible() {
            enemy.knock_out(away, scoreboard, events);
        } else if !is_above && can_be_hurt && hero.invulnerable_ticks == 0 {
            let by_shell = matches!(enemy.state, EnemyState::SlidingShell { .. });
            events.push(Event::Hurt { by_shell });
            is_hurt = true;
        }
    }
    is_hurt
}

fn stomp(
    hero: &mut Hero,
    enemy: &mut Enemy,
    headway: &mut Headway,
    scoreboard: &mut Scoreboard,
    events: &mut Vec<Event>,
) {
    let ruleset = hero.ruleset;
    let position = enemy.body.position;
    events.push(Event::Stomped { at: position });
    hero.bounce();
    match enemy.spec.on_stomp {
        Stomp::Defeat | Stomp::Deflect => enemy.defeat(0.0, scoreboard, events),
        Stomp::LeaveShell => {
            enemy.state = EnemyState::StillShell;
            enemy.no_contact_ticks = ruleset.enemies.shell_no_contact_ticks;
        }
    }
    if claim_touch(enemy, ruleset, events) {
        let link = hero.stomps.links();
        headway.award_link(ruleset.points.stomps, link, position, scoreboard, events);
        hero.stomps.extend(0);
    }
}

fn kick(
    hero: &Hero,
    shell: &mut Enemy,
    heading: f32,
    scoreboard: &mut Scoreboard,
    events: &mut Vec<Event>,
) {
    let position = shell.body.position;
    events.push(Event::Kicked { at: position });
    shell.state = EnemyState::SlidingShell { victims: 0 };
    shell.heading = heading;
    shell.no_contact_ticks = hero.ruleset.enemies.shell_no_contact_ticks;
    let kicks = hero.ruleset.points.kicks;
    let stomps = hero.stomps.links() as usize;
    if claim_touch(shell, hero.ruleset, events) {
        scoreboard.award(kicks[stomps.min(kicks.len() - 1)], position, events);
    }
}

/// Counts a stomp or a kick, and returns whether it pays. A shell outlives both, so it wears out.
fn claim_touch(enemy: &mut Enemy, ruleset: &Ruleset, events: &mut Vec<Event>) -> bool {
    enemy.touches = enemy.touches.saturating_add(1);
    let limit = ruleset.enemies.shell_paid_touches;
    if limit.is_some_and(|limit| enemy.touches > limit) {
        enemy.bounty = Bounty::Forfeited;
    }
    enemy.claim_bounty(events)
}
