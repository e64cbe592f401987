//! The released names of `sim`.

use super::PersonalBest;

/// Now [`PersonalBest`].
#[deprecated = "use `PersonalBest`"]
pub type Feat = PersonalBest;

/// The rules' personal bests, under whichever name they implement.
#[cfg(feature = "app")]
#[expect(deprecated)]
pub fn personal_bests(rules: &impl super::Rules) -> Vec<PersonalBest> {
    rules.feats()
}
