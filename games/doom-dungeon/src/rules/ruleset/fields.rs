//! What each field means. Lengths are in metres, speeds in metres a second and angles in radians.

use crate::rules::cheat::{Cheat, CheatKind};
use crate::rules::content::{
    Act, Attack, AttackSpec, EnemyKind, EnemySpec, HazardKind, HazardSpec, Item, ItemEffect,
    PieceKind, Plan, Relic, Twist, Upgrade, UpgradeSpec, Weapon, WeaponSpec,
};

/// What an edition and a mode play by.
pub struct Ruleset {
    pub rosters: Rosters,
    pub switches: Switches,
    pub tables: Tables,
    pub movement: MovementTuning,
    pub stamina: StaminaTuning,
    pub health: HealthTuning,
    pub arsenal: ArsenalTuning,
    pub ai: AiTuning,
    pub grabs: GrabTuning,
    pub hazards: HazardTuning,
    pub overload: OverloadTuning,
    pub scaling: ScalingTuning,
    pub pacing: PacingTuning,
    pub scoring: ScoringTuning,
    pub loot: LootTuning,
    /// What only a descent has.
    pub descent: Option<DescentTuning>,
}

/// Which kinds exist. Random draws and the checksum go through them in this order.
pub struct Rosters {
    pub weapons: &'static [Weapon],
    pub upgrades: &'static [Upgrade],
    pub items: &'static [Item],
    pub enemies: &'static [EnemyKind],
    /// The largest first, since those are the hardest to fit.
    pub pieces: &'static [PieceKind],
    /// For a descent's fights.
    pub plans: &'static [Plan],
    pub relics: &'static [Relic],
    pub last_act: Act,
    pub cheats: &'static [CheatKind],
}

/// Where the logic differs between editions or modes.
pub struct Switches {
    /// The run's seed changes the terrain too.
    pub shuffles_terrain: bool,
    /// A weapon's cooldown runs on while another is in hand. Otherwise drawing it clears that.
    pub keeps_cooldowns: bool,
    /// A purchase takes a press. Otherwise standing on the pad makes it.
    pub buys_by_press: bool,
}

/// Rows are looked up through these, so that a later edition can supply its own.
pub struct Tables {
    pub weapon: fn(Weapon) -> &'static WeaponSpec,
    pub upgrade: fn(Upgrade) -> UpgradeSpec,
    pub item: fn(Item) -> ItemEffect,
    pub enemy: fn(EnemyKind) -> &'static EnemySpec,
    pub attack: fn(Attack) -> &'static AttackSpec,
    pub hazard: fn(HazardKind) -> &'static HazardSpec,
    pub pieces_in_wave: fn(PieceKind, u32) -> u32,
}

impl Ruleset {
    pub fn last_wave(&self) -> u32 {
        self.rosters.last_act.last_wave()
    }

    /// Whether its console has that command, and it has what the command names.
    pub fn has_cheat(&self, cheat: Cheat) -> bool {
        let rosters = &self.rosters;
        rosters.cheats.contains(&cheat.kind())
            && match cheat {
                Cheat::God | Cheat::NewMap | Cheat::Clear | Cheat::Elite(_) => true,
                Cheat::Grant(relic) => rosters.relics.contains(&relic),
                Cheat::Plan(plan) => rosters.plans.contains(&plan),
                Cheat::Wave(wave) => (1..=self.last_wave()).contains(&wave),
                Cheat::Shop(act) | Cheat::BossRoom(act) => act.index() <= rosters.last_act.index(),
                Cheat::Bring(kind) => rosters.enemies.contains(&kind),
            }
    }

    pub fn wave_size(&self, wave: u32) -> u32 {
        self.pacing.wave_size.at(wave, self.last_wave())
    }

    pub fn group_size(&self, wave: u32) -> u32 {
        self.pacing.group_size.at(wave, self.last_wave())
    }

    pub fn weapon(&self, weapon: Weapon) -> &'static WeaponSpec {
        (self.tables.weapon)(weapon)
    }

    pub fn upgrade(&self, upgrade: Upgrade) -> UpgradeSpec {
        (self.tables.upgrade)(upgrade)
    }

    pub fn item(&self, item: Item) -> ItemEffect {
        (self.tables.item)(item)
    }

    pub fn enemy(&self, kind: EnemyKind) -> &'static EnemySpec {
        (self.tables.enemy)(kind)
    }

    pub fn attack(&self, attack: Attack) -> &'static AttackSpec {
        (self.tables.attack)(attack)
    }

    pub fn hazard(&self, kind: HazardKind) -> &'static HazardSpec {
        (self.tables.hazard)(kind)
    }
}

pub struct MovementTuning {
    pub walk_speed: f32,
    pub sprint_speed: f32,
    pub crouch_speed: f32,
    pub aiming_speed_factor: f32,
    pub haste_speed_factor: f32,
    pub ground_acceleration: f32,
    pub air_acceleration: f32,
    pub gravity: f32,
    /// For a tap of the button.
    pub min_jump_height: f32,
    /// With the button held.
    pub max_jump_height: f32,
    /// The length of both the jump buffer and coyote time.
    pub jump_grace_ticks: u32,
    pub radius: f32,
    pub standing_height: f32,
    pub crouching_height: f32,
    pub eyes_below_top: f32,
}

pub struct StaminaTuning {
    pub max: f32,
    /// Per second.
    pub sprint_cost: f32,
    pub jump_cost: f32,
    pub regen_delay_ticks: u32,
    /// Per second.
    pub regen_rate: f32,
    pub min_to_sprint: f32,
    /// After running out, the player needs this much and a new press to sprint again.
    pub second_wind: f32,
}

pub struct HealthTuning {
    pub max: f32,
    /// How long the player is invulnerable after a hit.
    pub mercy_ticks: u32,
    pub regen_delay_ticks: u32,
    /// Per second.
    pub regen_rate: f32,
    /// Health returns only up to this.
    pub regen_limit: f32,
    /// On all damage to the player.
    pub damage_factor: f32,
}

pub struct ArsenalTuning {
    pub headshot_factor: f32,
    pub swap_ticks: u32,
    /// The fraction of its full reserve that each weapon gains between waves.
    pub top_up: f32,
    pub max_upgrade_level: u32,
}

pub struct AiTuning {
    /// For this fraction of a wind-up an enemy still turns. The rest is the time to dodge.
    pub tracking: f32,
    /// How far above or below an enemy's feet its melee attacks reach.
    pub melee_height: f32,
    pub boss_melee_height: f32,
    pub pounce_height: f32,
    /// The chance that a shot is aimed at where the player is going.
    pub lead_chance: f32,
    pub emerge_ticks: u32,
    pub stun_ticks: u32,
    pub roar_ticks: u32,
    /// It also divides an enraged boss's cooldowns.
    pub enraged_speed_factor: f32,
    pub slowed_speed_factor: f32,
    /// On the wait between one attack and the next.
    pub cooldown_factor: f32,
    /// Against the terrain. Below a boss's own radius it fits through an aisle, and into a pillar.
    pub max_collision_radius: f32,
}

pub struct GrabTuning {
    pub presses_to_shake_off: u32,
    pub maul_interval_ticks: u32,
    /// How long after a grab the player cannot be grabbed again.
    pub immunity_ticks: u32,
    pub tongue_speed: f32,
    pub tongue_radius: f32,
    pub drag_speed: f32,
    pub max_drag_ticks: u32,
}

pub struct HazardTuning {
    pub shot_speed: f32,
    pub radius: f32,
    /// A lob's time of flight.
    pub lob_seconds: f32,
    pub shell_seconds: f32,
    pub splash_radius: f32,
    pub shock_wave_speed: f32,
}

/// The energy platform discharges under a player who stays on it.
pub struct OverloadTuning {
    pub warning_ticks: u32,
    pub discharge_ticks: u32,
    pub damage: f32,
}

/// How common enemies grow stronger with the waves.
pub struct ScalingTuning {
    pub health: Growth,
    pub damage: Growth,
    /// Here `per_wave` is in metres a second, so slow enemies gain as much as fast ones.
    pub speed: Growth,
    /// On every enemy's speed, a boss's too.
    pub speed_factor: f32,
}

#[derive(Clone, Copy)]
pub struct Growth {
    pub per_wave: f32,
    pub max_factor: f32,
}

impl Growth {
    pub fn factor(self, wave: u32) -> f32 {
        (1.0 + self.per_wave * (wave - 1) as f32).min(self.max_factor)
    }
}

pub struct PacingTuning {
    pub wave_size: Ramp,
    pub group_size: Ramp,
    pub group_interval_ticks: u32,
    /// Taken off that in each act after the first.
    pub group_hurry_ticks: u32,
    /// The longest wait for the next group once only stragglers are left.
    pub breather_ticks: u32,
    pub stragglers: usize,
    pub wave_interval_ticks: u32,
    pub min_spawn_distance: f32,
    /// This many of the first waves spawn where the player is looking.
    pub waves_spawned_in_view: u32,
    pub dying_ticks: u32,
    pub triumph_ticks: u32,
}

impl PacingTuning {
    pub fn group_interval(&self, act: Act) -> u32 {
        self.group_interval_ticks - self.group_hurry_ticks * act.index()
    }
}

/// A count that rises linearly over the run.
pub struct Ramp {
    pub first_wave: u32,
    pub last_wave: u32,
}

impl Ramp {
    fn at(&self, wave: u32, waves: u32) -> u32 {
        let rise = self.last_wave - self.first_wave;
        self.first_wave + (rise * (wave - 1) + waves / 2) / (waves - 1)
    }
}

pub struct ScoringTuning {
    pub chain_window_ticks: u32,
    pub multiplier_per_link: f64,
    pub max_multiplier: f64,
    /// Multiplied by the act's number.
    pub room_points: u32,
    /// On all points.
    pub factor: f64,
}

pub struct LootTuning {
    pub room_coins: u32,
    pub magnet_radius: f32,
    /// For each kill.
    pub item_box_chance: f32,
    pub roulette_ticks: u32,
    pub upgrade_price: Price,
    pub item_price: Price,
    /// How long the player stands on a shop's pad to buy, unless that takes a press.
    pub purchase_ticks: u32,
}

pub struct Price {
    pub base: u32,
    /// Added in each act after the first.
    pub per_act: u32,
}

impl Price {
    pub fn in_act(&self, act: Act) -> u32 {
        self.base + self.per_act * act.index()
    }
}

pub struct DescentTuning {
    pub heat: u32,
    pub twists: &'static [Twist],
    /// From a room's last kill to its cards, so that a held trigger takes none.
    pub deal_delay_ticks: u32,
    /// After this long without a kill that scores, more enemies keep coming.
    pub patience_ticks: u32,
    /// The same for each act's boss.
    pub boss_patience_ticks: [u32; 3],
    pub coin_reward: Price,
    /// Beyond those that a room has anyway.
    pub elites_per_wave: u32,
    pub bosses_call_elites: bool,
    /// How long a boss's weak point stays open.
    pub exposed_ticks: u32,
    pub ammo: AmmoTuning,
    pub guns: GunJobs,
}

/// What every weapon gains, as a fraction of its full reserve.
pub struct AmmoTuning {
    pub per_wave: f32,
    pub per_finish: f32,
    /// When a boss's weak point opens.
    pub per_exposure: f32,
    pub stowed_reload_ticks: u32,
}

/// The numbers of each weapon's `Job`.
pub struct GunJobs {
    pub quick_draw_ticks: u32,
    /// A finisher kills a common enemy that has no more than this fraction of its health.
    pub finish_below: f32,
    /// A breacher's damage falls from its close factor here to its far one at twice this.
    pub breach_range: f32,
    pub close_factor: f32,
    pub far_factor: f32,
    pub interrupt_ticks: u32,
    pub weak_point_factor: f32,
    /// On a weak point or a carapace.
    pub marksman_factor: f32,
}
