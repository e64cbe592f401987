//! The command `export-models`.

mod glb;

use super::animations::Animation;
use super::models::hero::{self, Expression};
use super::models::mouse::{self, Gait};
use glb::Clip;
use shared::app::Tool;

/// In tiles, which the files give as metres.
const TOLERANCE: f32 = 0.001;

pub const TOOL: Tool = Tool {
    usage: "export-models DIR",
    purpose: "Write the animated mouse and the two frightened heroes there, as GLB files.",
    run: |call| call.finish_with_folder(files),
};

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let gaits = [
        ("stand", Gait::Stand),
        ("run", Gait::Run),
        ("leap", Gait::Leap),
    ]
    .map(|(name, gait)| Clip {
        name,
        duration: 1.0 / gait.cycles_per_second(),
        pose: Box::new(move |time| mouse::pose(gait, time * gait.cycles_per_second())),
    });
    let frightened = |expression, name, animation: Animation, duration: f32| {
        let pose =
            Box::new(move |time: f32| animation.stance(time / duration).pose(time / duration));
        glb::encode(
            &hero::model(&hero::CLASSIC, expression),
            TOLERANCE,
            &[Clip {
                name,
                duration,
                pose,
            }],
        )
    };
    vec![
        (
            "mouse.glb",
            glb::encode(&mouse::model(None), TOLERANCE / 2.0, &gaits),
        ),
        (
            "hero-wide-eyed.glb",
            frightened(Expression::WideEyed, "cower", Animation::Cower, 0.9),
        ),
        (
            "hero-screaming.glb",
            frightened(Expression::Screaming, "panic", Animation::Panic, 0.4),
        ),
    ]
}
