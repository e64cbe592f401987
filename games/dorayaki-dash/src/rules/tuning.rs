//! Every number of the rules. Lengths are in pixels, 16 to a tile, and times in ticks.
//!
//! A released table never changes: a new balance is a new table at the end of [`EDITIONS`].

use dorayaki_level::TILE;
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

pub static EDITIONS: &[&Tuning] = &[&FIRST];

pub struct Tuning {
    pub hero: Hero,
    pub run: Run,
    pub jump: Jump,
    pub fright: Fright,
    pub lights: Lights,
    pub copter: Copter,
    pub cannon: Cannon,
    pub blocks: Blocks,
    pub mice: Mice,
    pub points: Points,
    pub loops: Loops,
    pub scenes: Scenes,
}

pub struct Hero {
    pub size: Vec2,
    pub lives: u32,
    pub dorayaki_for_a_life: u32,
    pub ticks_per_clock_unit: u32,
    /// The clock warns at this many units.
    pub hurry: u32,
    /// Enemies cannot hurt him for this long after he comes back, or out of a tunnel.
    pub safety: u32,
    /// How near a pipe's middle he must stand to enter it.
    pub tunnel_reach: f32,
}

/// Rates are changes of speed in a tick.
pub struct Run {
    pub top_speed: f32,
    pub acceleration: f32,
    pub friction: f32,
    /// While he pushes against his own momentum.
    pub skid: f32,
    pub air_acceleration: f32,
    pub air_friction: f32,
}

pub struct Jump {
    pub height: f32,
    pub gravity_held: f32,
    pub gravity_released: f32,
    /// On the way down, with the button still held.
    pub gravity_gliding: f32,
    pub fastest_fall: f32,
    /// He can still jump this long after leaving a ledge.
    pub grace: u32,
    /// A press counts if he lands within this time.
    pub buffer: u32,
    /// He slips round a corner that his head would catch by this much.
    pub corner: f32,
    /// The speed at which he leaves a stomped enemy.
    pub bounce: f32,
}

pub struct Fright {
    pub wide_eyed_within: f32,
    pub screaming_within: f32,
    pub panic_within: f32,
    pub panic: u32,
    pub cool_down: u32,
    pub speed: f32,
    /// He dashes away for between this long and twice it, and doubles back for a third of that.
    pub dash: u32,
    pub jump_factor: f32,
}

pub struct Lights {
    pub duration: u32,
    pub big_scale: f32,
    pub small_scale: f32,
    pub small_speed: f32,
}

pub struct Copter {
    /// For a small, a standard and a big hero.
    pub duration: [u32; 3],
    pub take_off: f32,
    pub climb: f32,
    pub acceleration: f32,
}

pub struct Cannon {
    pub reload: u32,
    pub push: f32,
    pub push_in_flight: f32,
    pub launch_when_small: f32,
    /// The share of the recoil that is left after a tick.
    pub recoil_kept: f32,
    pub wave_speed: f32,
    pub wave_life: u32,
    /// At the start and at the end of its life.
    pub wave_radius: (f32, f32),
}

pub struct Blocks {
    pub rich_brick_holds: u32,
    pub hidden_item_chance: f32,
    pub item_size: Vec2,
    pub item_rising: u32,
    pub item_speed: f32,
}

pub struct Mice {
    pub size: Vec2,
    pub speed: f32,
    pub shell_speed: f32,
    pub gravity: f32,
    pub wake_within: f32,
    /// Upward speeds: off a ledge, and out of a burrow.
    pub hop: f32,
    pub leap: f32,
    pub burrowing: u32,
    /// A shell leaves the hero alone for this long after he has stopped it or kicked it.
    pub shell_truce: u32,
}

pub struct Points {
    /// Past the end of either chain, each link gives a life.
    pub stomps: &'static [u32],
    pub shell_victims: &'static [u32],
    /// By the length of the stomp chain that the kick follows.
    pub kicks: &'static [u32],
    pub mouse: u32,
    pub shell_mouse: u32,
    pub dorayaki: u32,
    pub brick: u32,
    pub item: u32,
    pub sky_block: u32,
    pub pole_height: f32,
    /// From this height above the pole's foot, these points.
    pub pole: &'static [(f32, u32)],
    pub clock_unit: u32,
}

pub struct Loops {
    pub last_growth: u32,
    pub factor: f64,
    pub most_alive: usize,
    pub batch_every: u32,
    /// The added enemies are shared among this many batches, if the largest allows.
    pub batches: u32,
    pub largest_batch: u32,
    pub safe_distance: f32,
    pub spacing: f32,
    /// One in this many of the added enemies has a shell.
    pub shell_every: u32,
}

/// How long the player only watches.
pub struct Scenes {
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
    pub results_guard: u32,
}

static FIRST: Tuning = Tuning {
    hero: Hero {
        size: vec2(12.0, 22.0),
        lives: 3,
        dorayaki_for_a_life: 100,
        ticks_per_clock_unit: seconds(0.4),
        hurry: 100,
        safety: seconds(2.0),
        tunnel_reach: 12.0,
    },
    run: Run {
        top_speed: 1.9,
        acceleration: 0.085,
        friction: 0.09,
        skid: 0.17,
        air_acceleration: 0.085,
        air_friction: 0.025,
    },
    jump: Jump {
        height: 4.3 * TILE,
        gravity_held: 0.16,
        gravity_released: 0.44,
        gravity_gliding: 0.25,
        fastest_fall: 4.8,
        grace: seconds(0.1),
        buffer: seconds(0.08),
        corner: 4.0,
        bounce: 4.0,
    },
    fright: Fright {
        wide_eyed_within: 5.0 * TILE,
        screaming_within: 2.75 * TILE,
        panic_within: 1.5 * TILE,
        panic: seconds(0.7),
        cool_down: seconds(4.0),
        speed: 2.2,
        dash: 10,
        jump_factor: 1.8,
    },
    lights: Lights {
        duration: seconds(10.0),
        big_scale: 1.7,
        small_scale: 0.55,
        small_speed: 1.65,
    },
    copter: Copter {
        duration: [seconds(13.0), seconds(10.0), seconds(7.0)],
        take_off: 3.0,
        climb: 2.0,
        acceleration: 0.2,
    },
    cannon: Cannon {
        reload: seconds(0.35),
        push: 2.0 * TILE,
        push_in_flight: 5.0 * TILE,
        launch_when_small: 8.0 * TILE,
        recoil_kept: 0.88,
        wave_speed: 4.5,
        wave_life: seconds(0.6),
        wave_radius: (6.0, 14.0),
    },
    blocks: Blocks {
        rich_brick_holds: 10,
        hidden_item_chance: 0.5,
        item_size: vec2(14.0, 14.0),
        item_rising: seconds(0.45),
        item_speed: 0.65,
    },
    mice: Mice {
        size: vec2(11.0, 10.0),
        speed: 0.5,
        shell_speed: 3.0,
        gravity: 0.25,
        wake_within: 14.0 * TILE,
        hop: 1.8,
        leap: 3.2,
        burrowing: seconds(0.6),
        shell_truce: seconds(0.25),
    },
    points: Points {
        stomps: &[100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        shell_victims: &[500, 800, 1000, 2000, 4000, 5000, 8000],
        kicks: &[400, 500, 800, 1000, 2000, 4000, 5000, 8000],
        mouse: 100,
        shell_mouse: 200,
        dorayaki: 200,
        brick: 50,
        item: 1000,
        sky_block: 2000,
        pole_height: 9.0 * TILE,
        pole: &[
            (0.0, 100),
            (16.0, 400),
            (40.0, 800),
            (64.0, 2000),
            (104.0, 5000),
        ],
        clock_unit: 50,
    },
    loops: Loops {
        last_growth: 12,
        factor: 1.5,
        most_alive: 160,
        batch_every: seconds(3.0),
        batches: 8,
        largest_batch: 20,
        safe_distance: 8.0 * TILE,
        spacing: 13.0,
        shell_every: 17,
    },
    scenes: Scenes {
        dying: seconds(2.0),
        in_pipe: seconds(0.5),
        travelling: seconds(1.4),
        sliding: seconds(0.9),
        walking: seconds(1.1),
        opening: seconds(0.7),
        entering: seconds(0.9),
        shutting: seconds(0.4),
        counting: seconds(0.9),
        results_guard: seconds(0.5),
    },
};
