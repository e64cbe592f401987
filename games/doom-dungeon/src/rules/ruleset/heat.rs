//! What each twist changes. A level of heat has all the twists up to its own, and a daily run one.

use super::fields::Ruleset;
use crate::rules::content::Twist;

/// Each level of heat adds this to the score's multiplier.
const SCORE_PER_HEAT: f64 = 0.25;

pub const fn heated(base: Ruleset, heat: usize) -> Ruleset {
    let mut ruleset = twisted(base, Twist::ALL.split_at(heat).0);
    ruleset.scoring.factor += SCORE_PER_HEAT * heat as f64;
    if let Some(descent) = &mut ruleset.descent {
        descent.heat = heat as u32;
    }
    ruleset
}

/// With that one of the twists alone.
pub const fn daily(base: Ruleset, twist: usize) -> Ruleset {
    twisted(base, Twist::ALL.split_at(twist + 1).0.split_at(twist).1)
}

const fn twisted(mut ruleset: Ruleset, twists: &'static [Twist]) -> Ruleset {
    let Some(descent) = &mut ruleset.descent else {
        return ruleset;
    };
    descent.twists = twists;
    let mut index = 0;
    while index < twists.len() {
        match twists[index] {
            Twist::Champions => descent.elites_per_wave += 1,
            Twist::Haste => {
                ruleset.scaling.speed_factor = 1.3;
                ruleset.hazards.shot_speed *= 1.3;
            }
            Twist::Drought => {
                descent.ammo.per_wave /= 2.0;
                descent.ammo.per_exposure /= 2.0;
            }
            Twist::Relentless => ruleset.ai.cooldown_factor /= 3.0,
            Twist::Scars => ruleset.health.regen_limit = 50.0,
            Twist::Swarm => {
                ruleset.pacing.wave_size.first_wave += 2;
                ruleset.pacing.wave_size.last_wave += 6;
                ruleset.pacing.group_size.first_wave += 2;
                ruleset.pacing.group_size.last_wave += 4;
            }
            Twist::Savage => ruleset.health.damage_factor = 1.75,
            Twist::Wrath => descent.bosses_call_elites = true,
        }
        index += 1;
    }
    ruleset
}
