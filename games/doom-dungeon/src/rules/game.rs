//! The state of a run, as one field for each subject.

use super::dungeon::Dungeon;
use super::enemies::{Arena, Combat, Hazards, Horde, Impact};
use super::events::Events;
use super::geometry::Segment;
use super::loot::{Inventory, LootBags, Offers, Pickups, Shop};
use super::player::Player;
use super::projectiles::{BULLET_RANGE, Projectiles};
use super::relics::{Loadout, RelicState};
use super::ruleset::Ruleset;
use super::scoreboard::Scoreboard;
use super::tally::Tally;
use shared::sim::Random;
use shared::sim::math::Vec3;

/// A run of Doom Dungeon. Lengths are in metres from the middle of the room; `y` is up, and the
/// exit lies towards `-z`. It is all of a fixed size, so no tick allocates.
#[derive(Clone)]
pub struct DoomDungeon {
    pub(crate) ruleset: &'static Ruleset,
    /// For the pilot's taste. The rules draw from `random`.
    pub(crate) seed: u64,
    /// The index of a descent's kit.
    pub(crate) kit: usize,
    pub(crate) ticks: u32,
    pub(crate) dungeon: Dungeon,
    pub(crate) player: Player,
    pub(crate) inventory: Inventory,
    pub(crate) projectiles: Projectiles,
    pub(crate) horde: Horde,
    pub(crate) hazards: Hazards,
    pub(crate) pickups: Pickups,
    pub(crate) shop: Shop,
    pub(crate) offers: Offers,
    pub(crate) relics: RelicState,
    pub(crate) scoreboard: Scoreboard,
    pub(crate) tally: Tally,
    pub(super) bags: LootBags,
    pub(super) random: Random,
    /// How long a descent's fight has gone without a kill that scores.
    pub(super) lull_ticks: u32,
    pub(super) has_cheated: bool,
}

impl DoomDungeon {
    pub(super) fn new(ruleset: &'static Ruleset, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let terrain_seed = if ruleset.switches.shuffles_terrain {
            random.seed()
        } else {
            0
        };
        Self {
            ruleset,
            seed,
            kit: 0,
            ticks: 0,
            dungeon: Dungeon::new(ruleset, terrain_seed),
            player: Player::new(ruleset),
            inventory: Inventory::new(ruleset),
            projectiles: Projectiles::default(),
            horde: Horde::new(ruleset),
            hazards: Hazards::new(ruleset),
            pickups: Pickups::new(&ruleset.loot),
            shop: Shop::new(ruleset),
            offers: Offers::new(&ruleset.rosters),
            relics: RelicState::default(),
            scoreboard: Scoreboard::new(&ruleset.scoring),
            tally: Tally::default(),
            bags: LootBags::new(&ruleset.rosters),
            random,
            lull_ticks: 0,
            has_cheated: false,
        }
    }

    /// Lends out all that a fight can change.
    pub(super) fn loadout<'a>(&'a mut self, events: &'a mut Events) -> Loadout<'a> {
        let combat = Combat {
            arena: Arena {
                ruleset: self.ruleset,
                ticks: self.ticks,
                dungeon: &mut self.dungeon,
                player: &mut self.player,
                horde: &mut self.horde,
                hazards: &mut self.hazards,
                random: &mut self.random,
                events,
            },
            pickups: &mut self.pickups,
            wallet: &mut self.inventory.coins,
            scoreboard: &mut self.scoreboard,
        };
        Loadout {
            combat,
            arsenal: &mut self.inventory.arsenal,
            projectiles: &mut self.projectiles,
            state: &mut self.relics,
        }
    }

    pub(super) fn combat<'a>(&'a mut self, events: &'a mut Events) -> Combat<'a> {
        self.loadout(events).combat
    }

    pub(super) fn arena<'a>(&'a mut self, events: &'a mut Events) -> Arena<'a> {
        self.combat(events).arena
    }

    /// Whether a shot in this direction would hit an enemy.
    pub(crate) fn is_on_target(&self, direction: Vec3) -> bool {
        let shot = Segment {
            from: self.player.eye(),
            delta: direction * BULLET_RANGE,
        };
        let impact = self.horde.raycast(shot, &self.dungeon.terrain);
        matches!(impact, Some((_, Impact::Enemy { .. })))
    }
}
