//! The hero's model. To swap him for another, keep the names that this file makes public.

mod body;
mod ellipsoid;
mod faces;
mod outfits;
mod skeleton;

pub use faces::Expression;
pub use outfits::{CLASSIC, GOLDEN, Outfit, ROYAL, SUNNY, VOYAGER};
pub use skeleton::{
    ARMS, BODY, CROWN, HAND, HEAD, HEAD_CENTER, HEAD_RADIUS, HEIGHT, JOINTS, LEGS, REST_POSITIONS,
    SWEAT, TAIL,
};

use body::tail;
use faces::{face, sweat};
use shared::scene::{Joint, Mesh, Model};

pub fn model(outfit: &'static Outfit, expression: Expression) -> Model<JOINTS> {
    static PARTS: [Mesh; 2] = [Mesh::new(|shape| shape.detail(sweat)), Mesh::new(tail)];
    let [body, head, arm, leg] = outfit.meshes.each_ref().map(Some);
    let [sweat, tail] = PARTS.each_ref().map(Some);
    let is_scared = matches!(expression, Expression::WideEyed | Expression::Screaming);
    Model([
        Joint::root("body", body),
        Joint::on(BODY, "head", head),
        Joint::on(HEAD, "face", Some(face(expression))),
        Joint::on(HEAD, "sweat", sweat.filter(|_| is_scared)),
        Joint::on(BODY, "right arm", arm),
        Joint::on(BODY, "left arm", arm),
        Joint::on(BODY, "right leg", leg),
        Joint::on(BODY, "left leg", leg),
        Joint::on(BODY, "tail", tail),
    ])
}
