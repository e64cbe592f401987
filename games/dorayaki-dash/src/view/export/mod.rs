//! `export-models`.

mod glb;

use super::gallery::GAITS;
use super::models::hero::{self, Expression};
use super::models::mouse;
use super::poses::Motion;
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
    let poses = GAITS.map(|(_, gait, rate)| move |seconds: f32| mouse::pose(gait, seconds * rate));
    let gaits = [(0, "stand"), (1, "run"), (2, "leap")].map(|(index, name)| Clip {
        name,
        seconds: 1.0 / GAITS[index].2,
        pose: &poses[index],
    });
    let frightened = |expression, name, motion: Motion, seconds: f32| {
        let pose = |time: f32| motion.stance(time / seconds).pose(time / seconds);
        glb::encode(
            &hero::model(expression),
            TOLERANCE,
            &[Clip {
                name,
                seconds,
                pose: &pose,
            }],
        )
    };
    vec![
        (
            "mouse.glb",
            glb::encode(&mouse::model(false), TOLERANCE / 2.0, &gaits),
        ),
        (
            "hero-wide-eyed.glb",
            frightened(Expression::WideEyed, "cower", Motion::Cower, 0.9),
        ),
        (
            "hero-screaming.glb",
            frightened(Expression::Screaming, "panic", Motion::Panic, 0.4),
        ),
    ]
}
