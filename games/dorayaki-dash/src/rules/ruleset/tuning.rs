//! The groups of numbers in a ruleset. Lengths are in pixels, 16 to a tile, and times in ticks.

use crate::rules::specs::{EnemySpec, Item, Size, SizeSpec};
use dorayaki_level::EnemyKind;
use shared::sim::math::Vec2;

pub struct HeroTuning {
    pub hitbox: Vec2,
    pub lives: u32,
    pub dorayaki_per_life: u32,
    /// After a respawn, and out of a tunnel.
    pub invulnerable_ticks: u32,
    /// How near a pipe's middle he must stand to enter it.
    pub tunnel_reach: f32,
}

pub struct SizeTuning {
    /// How long the big light and the small light last.
    pub light_ticks: u32,
    pub small: SizeSpec,
    pub standard: SizeSpec,
    pub big: SizeSpec,
}

/// Rates are changes of speed in a tick.
pub struct RunTuning {
    pub top_speed: f32,
    pub acceleration: f32,
    pub friction: f32,
    /// While he pushes against his own momentum.
    pub skid: f32,
    pub air_acceleration: f32,
    pub air_friction: f32,
}

pub struct JumpTuning {
    pub height: f32,
    pub gravity_held: f32,
    pub gravity_released: f32,
    /// On the way down, with the button still held.
    pub gravity_gliding: f32,
    /// He can still jump this long after leaving a ledge.
    pub coyote_ticks: u32,
    /// A press counts if he lands within this time.
    pub buffer_ticks: u32,
    /// He slips round a corner that his head would catch by this much.
    pub corner_correction: f32,
    /// The speed at which he leaves a stomped enemy.
    pub bounce_speed: f32,
}

pub struct FearTuning {
    pub wide_eyed_range: f32,
    pub screaming_range: f32,
    pub panic_range: f32,
    pub panic_ticks: u32,
    /// From the end of one panic until the next can start.
    pub cooldown_ticks: u32,
    pub panic_speed: f32,
    /// He dashes away for between this long and twice it, and doubles back for a third of that.
    pub dash_ticks: u32,
    pub jump_factor: f32,
    /// A jump ends the panic, so that he can steer it, and he never runs off a ledge.
    pub is_springboard: bool,
}

pub struct CopterTuning {
    pub take_off_speed: f32,
    pub climb_speed: f32,
    pub acceleration: f32,
}

pub struct CannonTuning {
    pub reload_ticks: u32,
    pub recoil_distance: f32,
    pub recoil_distance_in_flight: f32,
    /// How high a shot throws the small hero.
    pub launch_height: f32,
    /// The share of the recoil that is left after a tick.
    pub recoil_decay: f32,
    pub wave_speed: f32,
    pub wave_ticks: u32,
    pub wave_start_radius: f32,
    pub wave_end_radius: f32,
    /// Once in a jump, a shot behind him makes him rise at least this fast.
    pub lift_speed: Option<f32>,
    /// A wave that breaks a brick also breaks those this many rows above and below.
    pub blast_rows: i32,
}

pub struct PickupTuning {
    pub hitbox: Vec2,
    /// How long one takes to leave its block.
    pub emerge_ticks: u32,
    pub speed: f32,
}

pub struct BlockTuning {
    /// The items that blocks hold. Random draws index this list.
    pub drops: &'static [Item],
    pub rich_brick_dorayaki: u32,
    pub hidden_item_chance: f32,
}

pub struct ClockTuning {
    pub ticks_per_unit: u32,
    /// It warns at this many units.
    pub hurry_units: u32,
}

pub struct EnemyTuning {
    /// Those that a level may place.
    pub roster: &'static [EnemyKind],
    pub spec: fn(EnemyKind) -> &'static EnemySpec,
    pub wake_range: f32,
    /// Upward, as one runs off a ledge.
    pub hop_speed: f32,
    /// Upward, out of a burrow.
    pub leap_speed: f32,
    /// Upward, at the start of a hopper's hop.
    pub hopper_speed: f32,
    /// It crouches this long between hops.
    pub hopper_rest_ticks: u32,
    /// How far a balloon bobs each way, and how long it takes from top to top.
    pub bob_height: f32,
    pub bob_ticks: u32,
    /// Until a popped one is back.
    pub balloon_away_ticks: u32,
    pub shell_speed: f32,
    /// A shell and the hero pass through each other for this long after he stops it or kicks it.
    pub shell_no_contact_ticks: u32,
    /// One shell pays for this many stomps and kicks, or with `None` for all.
    pub shell_paid_touches: Option<u32>,
}

pub struct SpawnerTuning {
    pub max_alive: usize,
    pub batch_interval: u32,
    /// The added enemies are shared among this many batches, if `max_batch_size` allows.
    pub batches: u32,
    pub max_batch_size: u32,
    /// From the hero to the nearest burrow.
    pub safe_distance: f32,
    pub spacing: f32,
    pub burrow_ticks: u32,
    pub common_kind: EnemyKind,
    /// One in `rare_every` of the added enemies is of this kind.
    pub rare_kind: EnemyKind,
    pub rare_every: u32,
}

/// New ground gives credit, which is the time for which the added enemies go on paying.
pub struct HeadwayTuning {
    /// Earlier loops add too few enemies to farm, and are where a player explores.
    pub first_loop: u32,
    pub max_credit: u32,
    pub credit_per_tile: u32,
    /// After this many of a loop's lost lives, the ground from the respawn on counts as new again.
    pub retries: u32,
    /// A loop's chains give one life for every so many tiles that he has come in it.
    pub tiles_per_life: u32,
}

pub struct PointTuning {
    /// Past the end of either chain, each link gives a life.
    pub stomps: &'static [u32],
    pub shell_victims: &'static [u32],
    /// By the length of the stomp chain that the kick follows.
    pub kicks: &'static [u32],
    pub dorayaki: u32,
    pub brick: u32,
    pub item: u32,
    pub sky_block: u32,
    pub flagpole_height: f32,
    /// From the bottom up.
    pub flagpole: &'static [FlagpoleBand],
    pub clock_unit: u32,
}

pub struct FlagpoleBand {
    /// Above the pole's foot.
    pub min_height: f32,
    pub points: u32,
}

pub struct LoopTuning {
    /// Later loops are the same as this one.
    pub hardest: u32,
    /// Each loop multiplies the enemies' speed and all points by this.
    pub factor: f64,
}

/// How long each cutscene lasts.
pub struct CutsceneTuning {
    pub dying: u32,
    pub in_pipe: u32,
    pub travelling: u32,
    pub sliding: u32,
    pub walking: u32,
    pub opening: u32,
    pub entering: u32,
    pub shutting: u32,
    pub counting: u32,
    /// The results ignore a press that comes sooner than this.
    pub min_results: u32,
    /// The run ends when the door has shut.
    pub ends_at_door: bool,
}

pub struct PartTuning {
    pub spring_height: f32,
    /// From his first step on a biscuit until it is gone, and from then until it is back.
    pub crumble_ticks: u32,
    pub biscuit_away_ticks: u32,
    /// Until a glass block has its gadget again.
    pub recharge_ticks: u32,
    pub switch_ticks: u32,
    pub platform_width: f32,
    /// On average: it slows down to turn.
    pub platform_speed: f32,
    pub ferry_width: f32,
    pub ferry_speed: f32,
    /// A ferry goes back for a hero who is this far behind it.
    pub ferry_patience: f32,
    /// In the air. On the ground it is half of this, and the big hero feels none.
    pub wind_speed: f32,
    pub wind_acceleration: f32,
    pub updraught_speed: f32,
    pub updraught_acceleration: f32,
    /// The rift starts this far behind him, and never lags by more than `rift_lag`.
    pub rift_start: f32,
    pub rift_lag: f32,
}

impl SizeTuning {
    pub fn spec(&self, size: Size) -> &SizeSpec {
        match size {
            Size::Small => &self.small,
            Size::Standard => &self.standard,
            Size::Big => &self.big,
        }
    }
}

impl LoopTuning {
    /// How many times a loop has grown harder, and doubled its enemies.
    pub fn steps(&self, loop_number: u32) -> u32 {
        loop_number.min(self.hardest) - 1
    }

    /// Of every award, and of the enemies' speed.
    pub fn multiplier(&self, loop_number: u32) -> f64 {
        (0..self.steps(loop_number)).map(|_| self.factor).product()
    }
}
