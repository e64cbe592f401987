//! The player's state and shape.

use crate::rules::content::{Build, Grab, Perk, PowerUp};
use crate::rules::events::Event;
use crate::rules::geometry::{from_xz, heading, raised};
use crate::rules::ruleset::Ruleset;
use crate::rules::terrain::dimensions::ROOM_HALF_SIZE;
use crate::rules::terrain::{Body, Terrain};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec3};

#[derive(Clone)]
pub struct Player {
    pub(super) ruleset: &'static Ruleset,
    pub body: Body,
    /// The yaw and the pitch.
    pub aim: Vec2,
    pub velocity: Vec2,
    pub vertical_speed: f32,
    /// The height that the current jump began at, until the jump is cut or peaks.
    pub take_off_height: Option<f32>,
    pub is_grounded: bool,
    pub is_crouching: bool,
    pub is_sprinting: bool,
    pub is_aiming: bool,
    /// Out of stamina, and not yet recovered enough to sprint.
    pub is_winded: bool,
    pub stamina: f32,
    pub health: f32,
    pub is_god: bool,
    pub grab: Grab,
    /// Presses of the jump button since being pinned.
    pub struggles: u32,
    /// Rises on the energy platform, and falls off it.
    pub overload_ticks: u32,
    pub timers: Timers,
    /// The assist option halves all damage.
    pub is_assisted: bool,
    /// Between a descent's fights they are faster and never tire, and loot flies to them.
    pub is_travelling: bool,
    pub build: Build,
    pub powers: Powers,
}

/// What the relics that act on the player's body remember.
#[derive(Clone, Copy, Default)]
pub struct Powers {
    /// What is left of a slide.
    pub slide_ticks: u32,
    pub has_jumped_in_air: bool,
    /// Until another hit can be dodged.
    pub dodge_cooldown: u32,
    /// In this act.
    pub has_cheated_death: bool,
}

/// The ticks that are left of each.
#[derive(Clone, Copy, Default)]
pub struct Timers {
    pub jump_buffer: u32,
    pub coyote_time: u32,
    pub stamina_regen_delay: u32,
    /// Invulnerability after a hit.
    pub mercy: u32,
    pub health_regen_delay: u32,
    pub grab_immunity: u32,
    pub haste: u32,
    pub invincible: u32,
    pub invisible: u32,
}

impl Timers {
    #[cfg(feature = "app")]
    pub fn power_up(mut self, kind: PowerUp) -> u32 {
        *self.power_up_mut(kind)
    }

    pub fn power_up_mut(&mut self, kind: PowerUp) -> &mut u32 {
        match kind {
            PowerUp::Haste => &mut self.haste,
            PowerUp::Invincible => &mut self.invincible,
            PowerUp::Invisible => &mut self.invisible,
        }
    }
}

impl Player {
    /// Just inside a room's entrance.
    pub const START: Vec3 = vec3(0.0, 0.0, ROOM_HALF_SIZE as f32 - 1.6);

    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            body: Body::new(Self::START),
            aim: Vec2::ZERO,
            velocity: Vec2::ZERO,
            vertical_speed: 0.0,
            take_off_height: None,
            is_grounded: true,
            is_crouching: false,
            is_sprinting: false,
            is_aiming: false,
            is_winded: false,
            stamina: ruleset.stamina.max,
            health: ruleset.health.max,
            is_god: false,
            grab: Grab::Free,
            struggles: 0,
            overload_ticks: 0,
            timers: Timers::default(),
            is_assisted: false,
            is_travelling: false,
            build: Build::default(),
            powers: Powers::default(),
        }
    }

    pub fn stand_at_entrance(&mut self, terrain: &Terrain) {
        self.body = Body::new(terrain.on_ground(Self::START.xz()));
    }

    /// Moves them with no sign of it, even in the middle of a jump.
    pub fn shift(&mut self, by: Vec3) {
        self.body.position += by;
        self.body.previous_position += by;
        self.take_off_height = self.take_off_height.map(|height| height + by.y);
    }

    pub fn height(&self) -> f32 {
        let movement = &self.ruleset.movement;
        if self.is_crouching {
            movement.crouching_height
        } else {
            movement.standing_height
        }
    }

    pub fn eye(&self) -> Vec3 {
        raised(
            self.body.position,
            self.height() - self.ruleset.movement.eyes_below_top,
        )
    }

    pub fn chest(&self) -> Vec3 {
        raised(self.body.position, self.height() * 0.6)
    }

    /// Level, whatever the pitch.
    pub fn forward(&self) -> Vec3 {
        from_xz(heading(self.aim))
    }

    /// Over the floor.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        point.xz().distance(self.body.position.xz())
    }

    /// Sprinting or sliding.
    pub fn is_dashing(&self) -> bool {
        self.is_sprinting || self.powers.slide_ticks > 0
    }

    /// Throws them upward. Letting go of the jump button does not cut it short.
    pub fn launch(&mut self, speed: f32) {
        self.vertical_speed = speed;
        self.take_off_height = None;
        self.is_grounded = false;
        self.timers.coyote_time = 0;
    }

    /// The event of a perk that takes effect on the player.
    pub fn triggered(&self, perk: Perk) -> Event {
        Event::Triggered {
            perk,
            at: self.body.position,
        }
    }

    pub fn is_invincible(&self) -> bool {
        self.timers.invincible > 0
    }

    pub fn is_invisible(&self) -> bool {
        self.timers.invisible > 0
    }
}
