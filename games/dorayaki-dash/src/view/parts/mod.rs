//! Draws what only Journey's levels have.

mod fans;
mod goldens;
mod king;
mod platforms;
mod tiles;

pub use tiles::{draw_missing_biscuits, draw_part_tile};

use super::draw_context::DrawContext;
use fans::draw_fans;
use goldens::draw_goldens;
use king::draw_king;
use platforms::draw_platform;
use shared::scene::Scene;

/// All but the tiles.
pub fn draw_parts(cx: &DrawContext, scene: &mut Scene) {
    let Some(machinery) = &cx.game.world.machinery else {
        return;
    };
    if let Some(king) = &machinery.king {
        draw_king(cx, scene, king, machinery);
    }
    draw_goldens(cx, scene);
    for (platform, track) in machinery.platforms.iter().zip(&cx.game.level.parts.tracks) {
        draw_platform(cx, scene, platform, track);
    }
    draw_fans(cx, scene);
}
