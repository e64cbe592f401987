//! Animates a hero from the rules' state: the player's, or the ghost's.

use super::animations::{Animation, SOARING_SPEED};
use super::camera::{TILT_DOWN, TILT_SIDE};
use super::models::goal::DOOR_DEPTH;
use super::models::ground;
use super::models::hero::{
    self, ARMS, BODY, Expression, HEAD, HEAD_CENTER, HEAD_RADIUS, HEIGHT, Outfit,
};
use super::specs::Worn;
use super::theme::OUTLINE;
use super::units::in_tiles;
use super::{gadgets, wind};
use crate::rules::{Death, DorayakiDash, Event, Face, Hero, PlayState, Size};
use dorayaki_level::{Direction, TILE, Tile, cell_at, cells};
use shared::scene::{DrawStyle, Scene, Transform, Vec3, vec3};
use shared::sim::math::{IVec2, lerp, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, PI};

/// He is turned only this far from the camera, so that his face always shows.
const RUNNING_YAW: f32 = 0.85;
const STANDING_YAW: f32 = 0.45;
/// From his middle to the tip of a cannon or a copter, in tiles.
const BOUNDING_RADIUS: f32 = 1.35;
/// How far his picture stands in front of its middle, as a share of its radius, and how far an
/// outline lies behind its figure, in tiles. Both are the renderer's, less a margin.
const PICTURE_FRONT: f32 = 0.35;
const OUTLINE_SETBACK: f32 = 0.12;
/// Just in front of the ground's face.
const WALL_FRONT: f32 = ground::FRONT + 0.35;
/// His hands are at his pocket for this long.
const RUMMAGE_TICKS: f32 = 26.0;
/// The share of a death in Journey after which he has burst.
const BURST_AT: f32 = 0.3;
const BLEND_TICKS: f32 = 5.0;
const BLINK_INTERVAL: u32 = 190;
/// Tiles to one pair of steps.
const STRIDE: f32 = 2.1;

/// What changes from tick to tick, and is interpolated between two ticks.
#[derive(Clone, Copy, Default)]
struct Snapshot {
    position: Vec3,
    yaw: f32,
    scale: f32,
    /// Above 0 he is stretched, and below it squashed.
    stretch: f32,
    /// The animation repeats each time that this has grown by 1.
    phase: f32,
    /// From 0 for the previous animation to 1 for this one.
    blend: f32,
}

#[derive(Default)]
pub struct Animator {
    previous: Snapshot,
    current: Snapshot,
    previous_animation: Animation,
    animation: Animation,
    stretch_velocity: f32,
    scale_velocity: f32,
    /// The direction in which he last fired.
    aim: f32,
    /// What is left of a reach into his pocket.
    rummage_ticks: f32,
    ticks: u32,
}

impl Animator {
    pub fn new(game: &DorayakiDash) -> Self {
        let current = Snapshot {
            position: in_tiles(game.hero.body.position),
            yaw: STANDING_YAW,
            scale: game.hero.size_spec().scale,
            ..Snapshot::default()
        };
        // A little way in, so that he does not start with a blink.
        Self {
            previous: current,
            current,
            ticks: 20,
            ..Self::default()
        }
    }

    pub fn position(&self, alpha: f32) -> Vec3 {
        self.previous.position.lerp(self.current.position, alpha)
    }

    fn interpolate(&self, alpha: f32) -> Snapshot {
        let Self {
            previous, current, ..
        } = self;
        Snapshot {
            position: self.position(alpha),
            yaw: lerp(previous.yaw, current.yaw, alpha),
            scale: lerp(previous.scale, current.scale, alpha),
            stretch: lerp(previous.stretch, current.stretch, alpha),
            phase: lerp(previous.phase, current.phase, alpha),
            blend: lerp(previous.blend, current.blend, alpha).min(1.0),
        }
    }

    pub fn on_event(&mut self, event: Event) {
        match event {
            Event::Jumped { .. } | Event::Stomped { .. } => self.stretch_velocity = 0.09,
            Event::Landed { speed } => self.stretch_velocity = -0.03 * speed,
            Event::Panicked => self.stretch_velocity = 0.14,
            Event::Sprang(_) => self.stretch_velocity = 0.2,
            Event::Deflected { .. } => self.stretch_velocity = 0.07,
            Event::Pocketed(_) | Event::Unpocketed(_) => self.rummage_ticks = RUMMAGE_TICKS,
            Event::Fired { heading, .. } => {
                self.aim = heading;
                self.stretch_velocity = -0.06;
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, game: &DorayakiDash) {
        let hero = &game.hero;
        let animation = choose_animation(game);
        self.previous = self.current;
        self.ticks = self.ticks.wrapping_add(1) % (BLINK_INTERVAL * 1000);
        if animation != self.animation {
            self.previous_animation = self.animation;
            self.animation = animation;
            self.previous.blend = 0.0;
            self.current.blend = 0.0;
        }
        self.rummage_ticks = (self.rummage_ticks - 1.0).max(0.0);
        let current = &mut self.current;
        let has_respawned = hero.invulnerable_ticks == game.ruleset.hero.invulnerable_ticks;
        if game.journey.is_some() && has_respawned {
            (self.previous.scale, current.scale) = (0.1, 0.1);
        }
        current.position = in_tiles(hero.body.position);
        if hero.body.position == hero.body.previous {
            self.previous.position = current.position;
        }
        current.blend += 1.0 / BLEND_TICKS;
        current.phase += match animation {
            Animation::Run => {
                let distance = own_speed(game) / TILE;
                (distance / STRIDE / current.scale.sqrt()).max(0.025)
            }
            Animation::Panic | Animation::Coil => 0.13,
            Animation::Idle => 0.008,
            _ => 0.022,
        };
        let yaw = match (game.flow.state, animation) {
            (PlayState::Entering | PlayState::Shutting, _) => PI,
            (
                PlayState::Dying(_)
                | PlayState::Sinking(_)
                | PlayState::Emerging
                | PlayState::Opening,
                _,
            ) => 0.0,
            (
                _,
                Animation::Idle
                | Animation::Cower
                | Animation::Panic
                | Animation::Coil
                | Animation::Float
                | Animation::Pound,
            ) => hero.facing * STANDING_YAW,
            _ => hero.facing * RUNNING_YAW,
        };
        current.yaw = lerp(current.yaw, yaw, 0.25);
        // Both are springs, so that they overshoot a little.
        let rest = match animation {
            Animation::Coil => -0.2,
            Animation::Soar => 0.1,
            _ => 0.0,
        };
        self.stretch_velocity = self.stretch_velocity * 0.72 + (rest - current.stretch) * 0.2;
        current.stretch += self.stretch_velocity;
        self.scale_velocity =
            self.scale_velocity * 0.72 + (hero.size_spec().scale - current.scale) * 0.11;
        current.scale += self.scale_velocity;
    }

    fn expression(&self, game: &DorayakiDash) -> Expression {
        match (game.flow.state, game.hero.fear.face) {
            (PlayState::Dying(_) | PlayState::GameOver, _) => Expression::Dazed,
            (state, _) if state.is_past_goal() => Expression::Delighted,
            _ if self.animation == Animation::Float => Expression::Delighted,
            (_, Face::Screaming) => Expression::Screaming,
            (_, Face::WideEyed) => Expression::WideEyed,
            _ if self.ticks % BLINK_INTERVAL < 7 => Expression::Blink,
            _ => Expression::Calm,
        }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &DorayakiDash,
        outfit: &'static Outfit,
        alpha: f32,
        is_ghost: bool,
    ) {
        let hero = &game.hero;
        let Snapshot {
            position,
            yaw,
            scale,
            stretch,
            phase,
            blend,
        } = self.interpolate(alpha);
        let is_bursting = game.journey.is_some() && matches!(game.flow.state, PlayState::Dying(_));
        if is_bursting && !is_ghost {
            let t = progress(game.flow.progress(alpha), BURST_AT, 1.0);
            gadgets::draw_burst(scene, position + Vec3::Y * HEIGHT / 2.0, outfit.color, t);
        }
        let Some(root) = root_transform(game, position, scale, alpha) else {
            return;
        };
        let ticks = self.ticks as f32 + alpha;
        let mut stance = self
            .previous_animation
            .stance(phase)
            .blend(self.animation.stance(phase), blend);
        stance.head.x -= 0.3 * sin(yaw);
        for arm in &mut stance.arms {
            *arm = arm.lerp(vec2(1.0, -0.35), progress(self.rummage_ticks, 0.0, 8.0));
        }
        let aim = if hero.gadgets.reload_ticks > 0 {
            self.aim
        } else {
            hero.facing
        };
        let aiming_arm = usize::from(aim > 0.0);
        if gadgets::worn(hero).any(|(_, worn)| matches!(worn, Worn::Gun(_))) {
            stance.arms[aiming_arm] = vec2(FRAC_PI_2 + stance.lean, FRAC_PI_2 - aim * yaw - 0.25);
        }

        let center = root.transform_point(Vec3::Y * scale * HEIGHT * 0.6);
        let body = root
            .scale(scale)
            .stretch(1.0 - stretch * 0.6, 1.0 + stretch, 1.0 - stretch * 0.6)
            .yaw(yaw);
        // A cutscene may shrink him too.
        let world_scale = scale
            * root
                .transform_point(Vec3::Y)
                .distance(root.transform_point(Vec3::ZERO));
        let style = if is_ghost {
            DrawStyle::GHOST.flash(0.3).fade(0.5)
        } else {
            let flash =
                f32::from(is_bursting) * progress(game.flow.progress(alpha), 0.15, BURST_AT);
            DrawStyle::SOLID.outline(OUTLINE).flash(flash)
        };
        let pose = stance.pose(ticks / 18.0);
        let radius = BOUNDING_RADIUS * world_scale;
        let neck = body.then(pose[BODY]).then(pose[HEAD]);
        let head_radius = HEAD_RADIUS * world_scale * (1.0 - stretch.min(0.0) * 0.6);
        let to_camera = vec3(TILT_SIDE, TILT_DOWN, 1.0).normalize();
        // He is drawn as a flat picture, and his outline at its true depth. The picture comes
        // forward when he is big or leans, or the outline of his head would show through it.
        let head = (neck.transform_point(HEAD_CENTER) - center).dot(to_camera);
        let outline = head + head_radius - OUTLINE_SETBACK;
        let front = if is_behind_wall(game) {
            outline.max(WALL_FRONT)
        } else {
            outline
        };
        let center = center + to_camera * (front - PICTURE_FRONT * radius).max(0.0);
        let add = |scene: &mut Scene| {
            let model = hero::model(outfit, self.expression(game));
            let joints = scene.pose(&model, pose, body, style);
            for (_, worn) in gadgets::worn(hero) {
                match worn {
                    Worn::Gun(mesh) => {
                        let wrist = gadgets::wrist(joints[ARMS[aiming_arm]], aim, world_scale);
                        gadgets::draw_gun(scene, mesh, wrist, hero, alpha, style);
                    }
                    Worn::Rotor(mesh) => {
                        gadgets::draw_rotor(scene, mesh, joints[HEAD], ticks, style)
                    }
                    Worn::Aura(_) => {}
                }
            }
        };
        if is_ghost {
            add(scene)
        } else {
            scene.supersampled(center, radius, add)
        }
    }

    pub fn draw_aura(&self, scene: &mut Scene, hero: &Hero, alpha: f32) {
        let Snapshot {
            position, scale, ..
        } = self.interpolate(alpha);
        let center = position + Vec3::Y * scale * HEIGHT / 2.0;
        let ticks = self.ticks as f32 + alpha;
        gadgets::draw_aura(scene, hero, center, scale, ticks);
        if self.animation == Animation::Coil {
            gadgets::draw_jump_cue(scene, position + Vec3::Y * scale * HEIGHT, ticks);
        }
    }
}

/// Whether the ground's thickness would hide a part of him, as it does from the right and from above.
fn is_behind_wall(game: &DorayakiDash) -> bool {
    let hero = &game.hero;
    let reach = vec2(0.6, 0.7) * TILE;
    let corner = hero.body.position + vec2(reach.x / 2.0, 1.0);
    let is_wall = |cell| game.level.grid.get(cell) == Tile::Ground;
    game.journey.is_some()
        && game.flow.state == PlayState::Playing
        && cells(corner, hero.hitbox() + reach).any(is_wall)
}

/// Sideways, in pixels a tick, without what a platform or the wind adds.
fn own_speed(game: &DorayakiDash) -> f32 {
    let hero = &game.hero;
    let is_carried = hero.platform.is_some() || hero.wind != 0.0;
    if is_carried && game.flow.state == PlayState::Playing {
        hero.body.velocity.x.abs()
    } else {
        (hero.body.position.x - hero.body.previous.x).abs()
    }
}

fn choose_animation(game: &DorayakiDash) -> Animation {
    let hero = &game.hero;
    let body = hero.body;
    let is_journey = game.journey.is_some();
    let wind = wind::on_hero(game);
    match game.flow.state {
        PlayState::Sliding(_) => Animation::Cling,
        PlayState::Opening => Animation::Cheer,
        PlayState::Entering => Animation::Run,
        PlayState::Dying(_) => Animation::Fall,
        PlayState::Sinking(_) | PlayState::Emerging => Animation::Idle,
        _ if hero.fear.panic.is_some() && !is_journey => Animation::Panic,
        _ if hero.fear.panic.is_some() && body.grounded => Animation::Coil,
        _ if hero.is_flying() && !body.grounded => Animation::Fly,
        _ if !body.grounded && wind == Some(Direction::Up) => Animation::Float,
        _ if is_journey && body.velocity.y > SOARING_SPEED => Animation::Soar,
        _ if is_journey && hero.size == Size::Big && body.velocity.y < -1.0 => Animation::Pound,
        _ if !body.grounded && body.position.y > body.previous.y => Animation::Jump,
        _ if !body.grounded => Animation::Fall,
        _ if hero.skidding => Animation::Skid,
        _ if own_speed(game) > 0.01 * TILE => Animation::Run,
        _ if wind.is_some() => Animation::Brace,
        _ if hero.fear.face != Face::Calm => Animation::Cower,
        _ => Animation::Idle,
    }
}

/// His position, with what a cutscene adds to it. `None` while he is out of sight.
fn root_transform(
    game: &DorayakiDash,
    position: Vec3,
    scale: f32,
    alpha: f32,
) -> Option<Transform> {
    let root = Transform::from_position(position);
    let t = game.flow.progress(alpha);
    let sunk = |share: f32| root.translate(0.0, -share * HEIGHT * scale * 1.15, 0.0);
    let below = cell_at(game.hero.body.position + vec2(0.0, 1.0)) - IVec2::Y;
    Some(match game.flow.state {
        // There is no time to fly off the screen: he is struck stiff, swells and bursts.
        PlayState::Dying(_) if game.journey.is_some() => {
            let swell = 1.0 + 0.25 * ease::out(t / BURST_AT);
            return (t < BURST_AT).then(|| root.roll(0.2 * game.hero.facing).scale(swell));
        }
        PlayState::Dying(Death::Enemy | Death::Clock | Death::Rift) => {
            // He is thrown up and towards the camera, and spins about his middle.
            let flight = (t - 0.2).max(0.0);
            let center = root.translate(
                0.0,
                60.0 * flight * (0.5 - flight) + 0.75,
                2.5 * progress(t, 0.2, 0.35),
            );
            center.roll(flight * 9.0).translate(0.0, -0.75, 0.0)
        }
        PlayState::Sinking(_) => sunk(t),
        PlayState::Emerging if game.world.blocks.grid.get(below) == Tile::Pipe => sunk(1.0 - t),
        PlayState::Emerging => root.scale(ease::pop(t)),
        PlayState::Entering => {
            let far = progress(t, 0.35, 1.0);
            root.translate(
                0.0,
                0.1 + far * 0.9,
                (DOOR_DEPTH - 0.1) * progress(t, 0.0, 0.5),
            )
            .stretch(1.0, 1.0, 1.0 - 0.7 * t)
            .scale(1.0 - far)
        }
        PlayState::Dying(Death::Pit)
        | PlayState::GameOver
        | PlayState::Travelling(_)
        | PlayState::Shutting
        | PlayState::Counting
        | PlayState::Cleared
        | PlayState::Results => return None,
        PlayState::Playing | PlayState::Sliding(_) | PlayState::Walking | PlayState::Opening => {
            root
        }
    })
}

#[test]
fn he_stands_still_on_a_platform_that_carries_him_and_runs_only_by_his_own_speed() {
    use shared::sim::{Rules, Setup};
    let mut game = DorayakiDash::start(&Setup::new::<DorayakiDash>("journey", 1)).unwrap();
    game.hero.body.position.x += 1.0;
    assert_eq!(choose_animation(&game), Animation::Run);
    game.hero.platform = Some(0);
    assert_eq!(choose_animation(&game), Animation::Idle);
    game.hero.body.velocity.x = 1.0;
    assert_eq!(choose_animation(&game), Animation::Run);
}
