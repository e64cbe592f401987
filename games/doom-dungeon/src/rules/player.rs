//! How the player moves, in the order in which it happens.

use super::{
    Body, DT, DoomDungeon, Event, Events, HALF, Hold, Input, Tuning, count_down, direction, raised,
};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec3};

#[derive(Clone)]
pub struct Player {
    pub body: Body,
    /// The yaw and the pitch.
    pub aim: Vec2,
    pub velocity: Vec2,
    pub rise: f32,
    /// Where the jump in hand began, until he falls.
    pub take_off: Option<f32>,
    pub is_grounded: bool,
    pub is_crouching: bool,
    pub is_sprinting: bool,
    pub is_aiming: bool,
    /// He has run out of stamina, and not yet got his second wind.
    pub is_winded: bool,
    pub stamina: f32,
    pub health: f32,
    pub is_god: bool,
    pub hold: Hold,
    pub struggles: u32,
    pub timers: Timers,
}

/// Each holds the ticks that are left of it, but for `on_dais`, which counts up.
#[derive(Clone, Copy, Default)]
pub struct Timers {
    pub jump_wanted: u32,
    pub may_jump: u32,
    pub tired: u32,
    pub safe: u32,
    pub in_combat: u32,
    pub free: u32,
    pub speed: u32,
    pub star: u32,
    pub ghost: u32,
    pub on_dais: u32,
}

impl Player {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            body: Body::new(vec3(0.0, 0.0, HALF as f32 - 1.6)),
            aim: Vec2::ZERO,
            velocity: Vec2::ZERO,
            rise: 0.0,
            take_off: None,
            is_grounded: true,
            is_crouching: false,
            is_sprinting: false,
            is_aiming: false,
            is_winded: false,
            stamina: tuning.stamina.full,
            health: tuning.health.full,
            is_god: false,
            hold: Hold::Free,
            struggles: 0,
            timers: Timers::default(),
        }
    }

    fn spend(&mut self, stamina: f32, tuning: &Tuning) {
        (self.stamina, self.timers.tired) = (self.stamina - stamina, tuning.stamina.rest + 1);
    }
}

impl DoomDungeon {
    pub(crate) fn height(&self) -> f32 {
        let (standing, crouching) = self.tuning.walk.heights;
        if self.player.is_crouching {
            crouching
        } else {
            standing
        }
    }

    pub(crate) fn eye(&self) -> Vec3 {
        raised(
            self.player.body.at,
            self.height() - self.tuning.walk.eyes_below_top,
        )
    }

    pub(crate) fn chest(&self) -> Vec3 {
        raised(self.player.body.at, self.height() * 0.6)
    }

    pub(super) fn move_player(&mut self, mut input: Input, events: &mut Events) {
        if self.player.hold != Hold::Free {
            (input.walk, input.jump_pressed) = (Vec2::ZERO, false);
        }
        let (player, walk) = (&mut self.player, &self.tuning.walk);
        let headroom = self.terrain.ceiling(player.body.at, walk.radius) - player.body.at.y;
        (player.aim, player.is_aiming) = (input.aim, input.scope);
        player.is_crouching = input.crouch
            || player.hold == Hold::Pinned
            || (player.is_crouching && headroom < walk.heights.0);
        self.sprint(input);
        self.run(input);
        self.jump(input, events);
        self.fall(events);
    }

    fn sprint(&mut self, input: Input) {
        let (player, stamina) = (&mut self.player, &self.tuning.stamina);
        let is_rested = player.stamina
            >= if input.sprint {
                stamina.full
            } else {
                stamina.second_wind
            };
        player.is_winded =
            player.stamina < stamina.least_to_sprint || (player.is_winded && !is_rested);
        player.is_sprinting = input.sprint
            && input.walk != Vec2::ZERO
            && !(player.is_winded || player.is_crouching || player.is_aiming);
        if player.is_sprinting {
            player.spend(stamina.sprint_cost * DT, self.tuning);
        } else {
            count_down(&mut player.timers.tired);
        }
        if player.timers.tired == 0 {
            player.stamina = (player.stamina + stamina.recovery * DT).min(stamina.full);
        }
    }

    fn run(&mut self, input: Input) {
        let (height, player, tuning) = (self.height(), &mut self.player, self.tuning);
        let mut speed = match () {
            _ if player.is_crouching => tuning.walk.crouching,
            _ if player.is_sprinting => tuning.walk.sprinting,
            _ if player.is_aiming => tuning.walk.speed * tuning.handling.aiming_speed_factor,
            _ => tuning.walk.speed,
        };
        if player.timers.speed > 0 {
            speed *= tuning.items.speed_factor;
        }
        let forward = direction(input.aim.with_y(0.0)).xz();
        let wanted = (forward * input.walk.y + forward.perp() * input.walk.x) * speed;
        let (on_ground, in_air) = tuning.walk.acceleration;
        player.velocity += (wanted - player.velocity).clamp_length_max(
            DT * if player.is_grounded {
                on_ground
            } else {
                in_air
            },
        );
        player
            .body
            .run(&self.terrain, player.velocity, tuning.walk.radius, height);
    }

    fn jump(&mut self, input: Input, events: &mut Events) {
        let (player, walk, cost) = (
            &mut self.player,
            &self.tuning.walk,
            self.tuning.stamina.jump_cost,
        );
        let speed_to_climb = |height: f32| (2.0 * walk.gravity * height.max(0.0)).sqrt();
        for (timer, restarts) in [
            (&mut player.timers.jump_wanted, input.jump_pressed),
            (&mut player.timers.may_jump, player.is_grounded),
        ] {
            *timer = if restarts {
                walk.jump_grace
            } else {
                timer.saturating_sub(1)
            };
        }
        if player.timers.jump_wanted > 0 && player.timers.may_jump > 0 && player.stamina >= cost {
            (player.timers.jump_wanted, player.timers.may_jump) = (0, 0);
            (player.rise, player.take_off) =
                (speed_to_climb(walk.jump_heights.1), Some(player.body.at.y));
            player.spend(cost, self.tuning);
            events.push(Event::Jumped);
        }
        if let Some(take_off) = player
            .take_off
            .take_if(|_| !input.jump || player.rise <= 0.0)
        {
            let left = take_off + walk.jump_heights.0 - player.body.at.y;
            player.rise = player.rise.min(speed_to_climb(left.max(0.1)));
        }
    }

    fn fall(&mut self, events: &mut Events) {
        let (height, player, walk) = (self.height(), &mut self.player, &self.tuning.walk);
        let at = &mut player.body.at;
        let (floor, highest) = (
            self.terrain.floor(*at, walk.radius),
            self.terrain.ceiling(*at, walk.radius) - height,
        );
        at.y += (player.rise - walk.gravity * DT / 2.0) * DT;
        player.rise -= walk.gravity * DT;
        if at.y > highest {
            (at.y, player.rise) = (highest, 0.0);
        }
        player.is_grounded = at.y <= floor && player.rise <= 0.0;
        at.y = at.y.max(floor);
        if player.is_grounded {
            events.extend((player.rise < -3.0).then_some(Event::Landed {
                speed: -player.rise,
            }));
            player.rise = 0.0;
        }
    }
}
