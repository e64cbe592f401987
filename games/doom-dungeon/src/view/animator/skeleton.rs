//! Places the parts of a body, for each kind of limbs.

use crate::rules::EnemySpec;
use crate::view::models::enemies::SHIELD;
use crate::view::models::primitives::SIDES;
use crate::view::models::{Biped, EnemyModel, Limbs};
use crate::view::pose::Pose;
use arrayvec::ArrayVec;
use shared::scene::{Mesh, Transform, Vec3, vec3};
use shared::sim::math::{cos, lerp, sin};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

const TENDRILS: u32 = 5;
const TENDRIL_LINK: f32 = 0.62;
/// Of the inner half of a wing.
const WING_LENGTH: f32 = 0.55;

pub type Parts = ArrayVec<Part, 12>;

pub struct Part {
    pub mesh: &'static Mesh,
    pub transform: Transform,
    pub kind: PartKind,
}

/// What a crowd may draw more cheaply.
#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    Trunk,
    Arm,
    Leg,
}

/// A body at one instant.
pub struct Skeleton {
    /// Between its feet.
    pub root: Transform,
    pub pose: Pose,
    /// Of its steps or its wing-beats, in radians.
    pub cycle: f32,
    /// How much of that shows, from 0 to 1.
    pub walk: f32,
    pub flinch: f32,
    /// From -1 to 1.
    pub breath: f32,
    /// How far up its shield is, if it has one.
    pub guard: Option<f32>,
}

impl Skeleton {
    pub fn parts(&self, model: &'static EnemyModel, spec: &EnemySpec) -> Parts {
        let mut parts = Parts::new();
        let mut add = |mesh, transform, kind| {
            parts.push(Part {
                mesh,
                transform,
                kind,
            })
        };
        // The head is drawn where the rules have its hitbox.
        let head = vec3(0.0, spec.head_height, spec.head_forward) / model.scale;
        let [torso, head] = match &model.limbs {
            Limbs::Biped(biped) => self.biped(biped, head, &mut add),
            Limbs::Legs(leg) => self.crawler(leg, head, &mut add),
            Limbs::Wings { inner, outer, tail } => self.flyer([inner, outer, tail], head, &mut add),
            Limbs::Tendrils(link) => self.drifter(link, head, &mut add),
        };
        if let Some(guard) = self.guard {
            add(&SHIELD, self.shield(guard), PartKind::Trunk);
        }
        for (mesh, transform) in [(&model.head, head), (&model.torso, torso)] {
            parts.insert(
                0,
                Part {
                    mesh,
                    transform,
                    kind: PartKind::Trunk,
                },
            );
        }
        parts
    }

    /// Each of these adds the limbs, and returns the places of the torso and the head.
    fn biped(&self, model: &'static Biped, head: Vec3, add: &mut AddPart) -> [Transform; 2] {
        let Self {
            mut pose,
            cycle,
            walk,
            flinch,
            breath,
            ..
        } = *self;
        if let Some(guard) = self.guard {
            pose.arms.y = lerp(0.2, 0.7, guard);
            pose.elbows.y = lerp(0.5, 1.2, guard);
        }
        let knee_bend = model.knee_bend + pose.squat;
        let hip_height = |knee_bend: f32| 2.0 * model.leg_length * cos(knee_bend);
        let hips = self.root.translate(
            0.0,
            hip_height(knee_bend) - 0.05 * walk * sin(cycle).abs(),
            0.0,
        );
        let torso = hips
            .yaw(pose.twist + 0.14 * walk * sin(cycle))
            .pitch(pose.lean + 0.02 * breath - 0.3 * flinch)
            .roll(0.05 * walk * cos(cycle));
        let head = torso
            .translate(0.0, head.y - hip_height(model.knee_bend), head.z)
            .yaw(-pose.twist * 0.7)
            .pitch(pose.nod - pose.lean * 0.6 - 0.4 * flinch);
        for (index, side) in SIDES.into_iter().enumerate() {
            let swing = side * walk * sin(cycle);
            let lift = (side * walk * cos(cycle)).max(0.0);
            let shoulder = model.shoulder * vec3(side, 1.0, 1.0);
            let arm = torso
                .then(Transform::from_position(shoulder))
                .pitch(0.45 * swing - pose.arms[index])
                .roll(side * (pose.arm_spread + 0.03 * breath + 0.3 * flinch));
            let forearm = arm
                .translate(0.0, -model.arm_length, 0.0)
                .pitch(-pose.elbows[index]);
            let thigh = hips
                .translate(side * model.hip_width, 0.0, 0.0)
                .pitch(-knee_bend - 0.55 * swing - 0.3 * lift);
            let shin = thigh
                .translate(0.0, -model.leg_length, 0.0)
                .pitch(2.0 * knee_bend + 0.8 * lift);
            add(&model.arm, arm, PartKind::Arm);
            add(&model.forearm, forearm, PartKind::Arm);
            add(&model.thigh, thigh, PartKind::Leg);
            add(&model.shin, shin, PartKind::Leg);
        }
        [torso, head]
    }

    /// It swings from the left side round to the front, and a lean thrusts it out.
    fn shield(&self, guard: f32) -> Transform {
        let down = 1.0 - guard;
        let bob = 0.03 * self.walk * sin(self.cycle).abs();
        self.root
            .yaw(1.35 * down)
            .translate(
                0.0,
                1.05 - 0.25 * down - 0.3 * self.pose.squat - bob,
                0.62 + 0.4 * down + 0.8 * guard * self.pose.lean,
            )
            .yaw(-0.3 * down)
            .pitch(0.3 * self.pose.lean - 0.3 * down)
            .roll(0.25 * down + 0.04 * self.walk * cos(self.cycle))
    }

    fn crawler(&self, leg: &'static Mesh, head: Vec3, add: &mut AddPart) -> [Transform; 2] {
        let Self {
            pose,
            cycle,
            walk,
            flinch,
            breath,
            ..
        } = *self;
        let hip_height = 0.5;
        let hips = self
            .root
            .translate(0.0, hip_height - 0.4 * pose.squat + 0.015 * breath, 0.0);
        let torso = hips
            .pitch(0.6 * pose.lean - 0.15 * flinch)
            .roll(0.5 * pose.twist);
        for index in 0..4 {
            let phase = cycle + index as f32 * TAU / 2.0;
            let hip = hips
                .yaw(FRAC_PI_4 + index as f32 * FRAC_PI_2 + 0.2 * walk * sin(phase))
                .translate(0.0, 0.0, 0.5)
                .pitch(-0.7 * pose.squat - 0.25 * walk * cos(phase).max(0.0));
            add(leg, hip, PartKind::Leg);
        }
        // The barrel swells as it loads, and kicks out as it fires.
        let swell = 1.0 + 0.4 * pose.squat;
        let barrel = torso
            .translate(0.0, head.y - hip_height, 0.0)
            .pitch(pose.lean)
            .stretch(swell, 2.0 - swell, swell);
        [torso, barrel]
    }

    fn flyer(
        &self,
        [inner, outer, tail]: [&'static Mesh; 3],
        head: Vec3,
        add: &mut AddPart,
    ) -> [Transform; 2] {
        let Self {
            pose,
            cycle,
            walk,
            flinch,
            ..
        } = *self;
        let middle = 0.5;
        let torso = self
            .root
            .translate(0.0, middle - 0.07 * walk * sin(cycle), 0.0)
            .pitch(1.4 * pose.lean - 0.5 * flinch)
            .roll(pose.twist);
        let raise = 0.3 * pose.arms.x - 2.0 * pose.squat.max(0.0);
        let sweep = (-pose.arms.x).max(0.0);
        for side in SIDES {
            // A wing is the same on both faces, so the other side's is this one turned over.
            let shoulder = torso
                .translate(side * 0.18, 0.15, 0.05)
                .yaw(side * (FRAC_PI_2 + 0.6 * sweep))
                .pitch(-0.2 - raise - 0.65 * walk * sin(cycle));
            let wrist = shoulder
                .translate(0.0, 0.0, WING_LENGTH)
                .pitch(0.3 + 0.55 * walk * cos(cycle))
                .yaw(side * 0.4 * sweep);
            // Tilted, since a level wing cannot be seen from the front.
            let tilt = FRAC_PI_2 + side * (FRAC_PI_2 - 0.85);
            add(inner, shoulder.roll(tilt), PartKind::Trunk);
            add(outer, wrist.roll(tilt), PartKind::Trunk);
        }
        let swing = 0.55 + 0.2 * walk * cos(cycle) + 0.4 * sweep - 0.4 * pose.arms.x;
        add(
            tail,
            torso.translate(0.0, -0.05, -0.05).pitch(swing).scale(0.85),
            PartKind::Trunk,
        );
        [
            torso,
            torso
                .translate(0.0, head.y - middle, head.z)
                .pitch(-pose.lean),
        ]
    }

    fn drifter(&self, link: &'static Mesh, head: Vec3, add: &mut AddPart) -> [Transform; 2] {
        let Self {
            pose,
            cycle,
            walk,
            flinch,
            ..
        } = *self;
        let middle = 1.45;
        let torso = self
            .root
            .translate(0.0, middle - 0.5 * pose.squat + 0.05 * sin(cycle), 0.0)
            .pitch(0.6 * pose.lean - 0.3 * flinch)
            .roll(0.6 * pose.twist);
        for index in 0..TENDRILS {
            let phase = cycle + 1.7 * index as f32;
            let upper = torso
                .yaw(TAU * (index as f32 + 0.5) / TENDRILS as f32)
                .translate(0.0, -0.2, 0.22)
                .pitch(
                    -0.8 * pose.arm_spread - 0.25 * pose.arms.x - (0.14 + 0.1 * walk) * sin(phase),
                );
            let lower = upper
                .translate(0.0, -TENDRIL_LINK, 0.0)
                .pitch(0.35 - 0.6 * (pose.elbows.x - 0.8) + 0.3 * cos(phase));
            add(link, upper.scale(TENDRIL_LINK), PartKind::Leg);
            add(link, lower.stretch(0.4, TENDRIL_LINK, 0.4), PartKind::Arm);
        }
        [
            torso,
            torso
                .translate(0.0, head.y - middle, head.z)
                .pitch(0.5 * pose.lean),
        ]
    }
}

type AddPart<'a> = dyn FnMut(&'static Mesh, Transform, PartKind) + 'a;
