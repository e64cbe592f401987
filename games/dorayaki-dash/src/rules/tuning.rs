//! The numbers of the rules. Lengths are in pixels, 16 to a tile, and times in ticks.
//!
//! A released table never changes: a new balance is a new table at the end of [`EDITIONS`].

use super::specs::{EnemySpec, Size, SizeSpec, enemy_spec};
use dorayaki_level::{EnemyKind, TILE};
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

pub static EDITIONS: &[&Tuning] = &[&FIRST];

pub struct Tuning {
    /// Of enemies and items.
    pub gravity: f32,
    pub max_fall_speed: f32,
    pub hero: HeroTuning,
    pub sizes: SizeTuning,
    pub run: RunTuning,
    pub jump: JumpTuning,
    pub fear: FearTuning,
    pub copter: CopterTuning,
    pub cannon: CannonTuning,
    pub pickups: PickupTuning,
    pub blocks: BlockTuning,
    pub clock: ClockTuning,
    pub enemies: EnemyTuning,
    pub spawner: SpawnerTuning,
    pub points: PointTuning,
    pub loops: LoopTuning,
    pub cutscenes: CutsceneTuning,
}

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
}

pub struct PickupTuning {
    pub hitbox: Vec2,
    /// How long one takes to leave its block.
    pub emerge_ticks: u32,
    pub speed: f32,
}

pub struct BlockTuning {
    pub rich_brick_dorayaki: u32,
    pub hidden_item_chance: f32,
}

pub struct ClockTuning {
    pub ticks_per_unit: u32,
    /// It warns at this many units.
    pub hurry_units: u32,
}

pub struct EnemyTuning {
    pub spec: fn(EnemyKind) -> &'static EnemySpec,
    pub wake_range: f32,
    /// Upward, as one runs off a ledge.
    pub hop_speed: f32,
    /// Upward, out of a burrow.
    pub leap_speed: f32,
    pub shell_speed: f32,
    /// A shell and the hero pass through each other for this long after he stops it or kicks it.
    pub shell_no_contact_ticks: u32,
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
    /// One in this many of the added enemies has a shell.
    pub shell_every: u32,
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

static FIRST: Tuning = Tuning {
    gravity: 0.25,
    max_fall_speed: 4.8,
    hero: HeroTuning {
        hitbox: vec2(12.0, 22.0),
        lives: 3,
        dorayaki_per_life: 100,
        invulnerable_ticks: seconds(2.0),
        tunnel_reach: 12.0,
    },
    sizes: SizeTuning {
        light_ticks: seconds(10.0),
        small: SizeSpec {
            scale: 0.55,
            speed_factor: 1.65,
            flight_ticks: seconds(13.0),
        },
        standard: SizeSpec {
            scale: 1.0,
            speed_factor: 1.0,
            flight_ticks: seconds(10.0),
        },
        big: SizeSpec {
            scale: 1.7,
            speed_factor: 1.0,
            flight_ticks: seconds(7.0),
        },
    },
    run: RunTuning {
        top_speed: 1.9,
        acceleration: 0.085,
        friction: 0.09,
        skid: 0.17,
        air_acceleration: 0.085,
        air_friction: 0.025,
    },
    jump: JumpTuning {
        height: 4.3 * TILE,
        gravity_held: 0.16,
        gravity_released: 0.44,
        gravity_gliding: 0.25,
        coyote_ticks: seconds(0.1),
        buffer_ticks: seconds(0.08),
        corner_correction: 4.0,
        bounce_speed: 4.0,
    },
    fear: FearTuning {
        wide_eyed_range: 5.0 * TILE,
        screaming_range: 2.75 * TILE,
        panic_range: 1.5 * TILE,
        panic_ticks: seconds(0.7),
        cooldown_ticks: seconds(4.0),
        panic_speed: 2.2,
        dash_ticks: 10,
        jump_factor: 1.8,
    },
    copter: CopterTuning {
        take_off_speed: 3.0,
        climb_speed: 2.0,
        acceleration: 0.2,
    },
    cannon: CannonTuning {
        reload_ticks: seconds(0.35),
        recoil_distance: 2.0 * TILE,
        recoil_distance_in_flight: 5.0 * TILE,
        launch_height: 8.0 * TILE,
        recoil_decay: 0.88,
        wave_speed: 4.5,
        wave_ticks: seconds(0.6),
        wave_start_radius: 6.0,
        wave_end_radius: 14.0,
    },
    pickups: PickupTuning {
        hitbox: vec2(14.0, 14.0),
        emerge_ticks: seconds(0.45),
        speed: 0.65,
    },
    blocks: BlockTuning {
        rich_brick_dorayaki: 10,
        hidden_item_chance: 0.5,
    },
    clock: ClockTuning {
        ticks_per_unit: seconds(0.4),
        hurry_units: 100,
    },
    enemies: EnemyTuning {
        spec: enemy_spec,
        wake_range: 14.0 * TILE,
        hop_speed: 1.8,
        leap_speed: 3.2,
        shell_speed: 3.0,
        shell_no_contact_ticks: seconds(0.25),
    },
    spawner: SpawnerTuning {
        max_alive: 160,
        batch_interval: seconds(3.0),
        batches: 8,
        max_batch_size: 20,
        safe_distance: 8.0 * TILE,
        spacing: 13.0,
        burrow_ticks: seconds(0.6),
        shell_every: 17,
    },
    points: PointTuning {
        stomps: &[100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        shell_victims: &[500, 800, 1000, 2000, 4000, 5000, 8000],
        kicks: &[400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        dorayaki: 200,
        brick: 50,
        item: 1000,
        sky_block: 2000,
        flagpole_height: 9.0 * TILE,
        flagpole: &[
            FlagpoleBand {
                min_height: 0.0,
                points: 100,
            },
            FlagpoleBand {
                min_height: 16.0,
                points: 400,
            },
            FlagpoleBand {
                min_height: 40.0,
                points: 800,
            },
            FlagpoleBand {
                min_height: 64.0,
                points: 2000,
            },
            FlagpoleBand {
                min_height: 104.0,
                points: 5000,
            },
        ],
        clock_unit: 50,
    },
    loops: LoopTuning {
        hardest: 12,
        factor: 1.5,
    },
    cutscenes: CutsceneTuning {
        dying: seconds(2.0),
        in_pipe: seconds(0.5),
        travelling: seconds(1.4),
        sliding: seconds(0.9),
        walking: seconds(1.1),
        opening: seconds(0.7),
        entering: seconds(0.9),
        shutting: seconds(0.4),
        counting: seconds(0.9),
        min_results: seconds(0.5),
    },
};
