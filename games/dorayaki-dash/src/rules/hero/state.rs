//! The hero's state, and the changes to it that are not movement.

use super::fear::Fear;
use super::gadgets::{Gadgets, Pocketed};
use crate::rules::body::Body;
use crate::rules::events::Event;
use crate::rules::ruleset::Ruleset;
use crate::rules::specs::{Size, SizeSpec};
use dorayaki_level::{Bounds, Grid, cell_at, columns};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};
use shared::sim::{Chain, Random};

#[derive(Clone)]
pub struct Hero {
    pub ruleset: &'static Ruleset,
    /// Its velocity leaves out the recoil.
    pub body: Body,
    pub recoil: Vec2,
    /// Sideways, from a fan.
    pub wind: f32,
    /// An updraught holds him in this tick, so he can stop as if on the ground.
    pub is_uplifted: bool,
    /// Sideways, from the ferry that he has jumped off.
    pub momentum: f32,
    /// The index of the platform that he stands on.
    pub platform: Option<usize>,
    /// -1 or 1.
    pub facing: f32,
    pub skidding: bool,
    pub jump: Jump,
    /// The secret room that he is in.
    pub room: Option<usize>,
    /// It follows the light as soon as there is space.
    pub size: Size,
    pub gadgets: Gadgets,
    pub pocket: Option<Pocketed>,
    pub fear: Fear,
    pub invulnerable_ticks: u32,
    /// Stomps since he last landed.
    pub stomps: Chain,
}

#[derive(Clone, Copy, Default)]
pub struct Jump {
    /// He can still jump for this long, though he has left the ground.
    pub coyote_ticks: u32,
    /// An early press still counts for this long.
    pub buffer_ticks: u32,
    /// The cannon or a spring has thrown him, so he rises as if the button were held.
    pub is_launched: bool,
    /// A shot has lifted him since he last stood.
    pub was_lifted: bool,
}

impl Hero {
    pub fn new(position: Vec2, ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            body: Body::standing(position),
            recoil: Vec2::ZERO,
            wind: 0.0,
            is_uplifted: false,
            momentum: 0.0,
            platform: None,
            facing: 1.0,
            skidding: false,
            jump: Jump::default(),
            room: None,
            size: Size::Standard,
            gadgets: Gadgets::default(),
            pocket: None,
            fear: Fear::default(),
            invulnerable_ticks: 0,
            stomps: Chain::default(),
        }
    }

    pub fn size_spec(&self) -> &'static SizeSpec {
        self.ruleset.sizes.spec(self.size)
    }

    pub fn hitbox(&self) -> Vec2 {
        self.ruleset.hero.hitbox * self.size_spec().scale
    }

    pub fn is_flying(&self) -> bool {
        self.gadgets.flight_ticks > 0
    }

    /// The big light protects him at once, even where he has no space to grow.
    pub fn is_invincible(&self) -> bool {
        self.gadgets
            .light
            .is_some_and(|light| light.size == Size::Big)
    }

    /// The cells that he stands on, if he is on the ground.
    pub fn cells_underfoot(&self) -> impl Iterator<Item = IVec2> + use<> {
        let row = cell_at(self.body.position - Vec2::Y).y;
        let is_on_tiles = self.body.grounded && self.platform.is_none();
        let columns = columns(self.body.position, self.hitbox());
        columns
            .filter(move |_| is_on_tiles)
            .map(move |x| ivec2(x, row))
    }

    pub fn has_fallen_out_of(&self, bounds: Bounds) -> bool {
        self.body.position.y + self.hitbox().y < bounds.min.y
    }

    pub fn tick_timers(&mut self) {
        self.gadgets.tick();
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
    }

    /// Takes the size that his light asks for. He grows in whichever direction has space, and
    /// waits if none has.
    pub fn update_size(&mut self, grid: &Grid, bounds: Bounds, events: &mut Vec<Event>) {
        let size = self
            .gadgets
            .light
            .map_or(Size::Standard, |light| light.size);
        if size == self.size {
            return;
        }
        let hitbox = self.ruleset.hero.hitbox * self.ruleset.sizes.spec(size).scale;
        // The new box always contains the old, so growing never takes him through a wall.
        let slack = (hitbox - self.hitbox()).max(Vec2::ZERO) * vec2(0.5, 1.0);
        let shifts = [0.0, -0.5, -1.0]
            .into_iter()
            .flat_map(|y| [0.0, -1.0, 1.0].map(|x| vec2(x, y) * slack));
        let fits = |&feet: &Vec2| {
            slack == Vec2::ZERO || (bounds.spans(feet, hitbox) && grid.fits(feet, hitbox))
        };
        if let Some(feet) = shifts.map(|shift| self.body.position + shift).find(fits) {
            self.body.position = feet;
            self.size = size;
            events.push(Event::Resized(size));
        }
    }

    /// `threats` are the positions of the enemies that frighten him.
    pub fn update_fear(
        &mut self,
        threats: impl Iterator<Item = Vec2>,
        grid: &Grid,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        self.fear.cooldown_ticks = self.fear.cooldown_ticks.saturating_sub(1);
        if self.is_invincible() {
            return self.fear.calm_down();
        }
        let tuning = &self.ruleset.fear;
        let offsets = threats.map(|threat| threat - self.body.position);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let distance = nearest.map_or(f32::MAX, Vec2::length);
        if let Some(offset) = nearest
            && distance <= tuning.panic_range
            && self.can_panic()
        {
            self.fear.start_panic(-offset.x.signum(), tuning);
            events.push(Event::Panicked);
        }
        self.fear.steer_panic(&self.body, grid, tuning, random);
        self.fear.update_face(distance, tuning);
    }

    fn can_panic(&self) -> bool {
        self.body.grounded
            && self.platform.is_none()
            && !self.is_flying()
            && self.fear.cooldown_ticks == 0
            && self.invulnerable_ticks == 0
    }

    /// Off what he has landed on.
    pub fn bounce(&mut self) {
        self.body.velocity.y = self.ruleset.jump.bounce_speed;
        self.body.grounded = false;
    }

    /// For a cutscene's start or end.
    pub fn come_to_rest(&mut self) {
        self.body.velocity = Vec2::ZERO;
        self.recoil = Vec2::ZERO;
        self.skidding = false;
        self.jump.buffer_ticks = 0;
        self.fear.calm_down();
        self.stomps.reset();
    }

    /// He stays where he is, and loses all else.
    pub fn die(&mut self) {
        *self = Self {
            body: self.body,
            facing: self.facing,
            room: self.room,
            ..Self::new(Vec2::ZERO, self.ruleset)
        };
    }

    pub fn respawn(&mut self, position: Vec2) {
        *self = Self::new(position, self.ruleset);
        self.invulnerable_ticks = self.ruleset.hero.invulnerable_ticks;
    }

    /// Only the cannon carries over.
    pub fn start_next_loop(&mut self, position: Vec2) {
        let has_cannon = self.gadgets.has_cannon;
        *self = Self::new(position, self.ruleset);
        self.gadgets.has_cannon = has_cannon;
    }
}
