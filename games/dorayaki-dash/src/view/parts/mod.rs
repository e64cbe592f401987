//! Draws what only Journey's levels have.

mod fans;
mod goldens;
mod king;
mod platforms;
mod tiles;

use super::painter::WorldPainter;
use shared::scene::Scene;

impl WorldPainter<'_> {
    /// All but the tiles.
    pub(super) fn draw_parts(&self, scene: &mut Scene) {
        let Some(machinery) = &self.game.world.machinery else {
            return;
        };
        if let Some(king) = &machinery.king {
            self.draw_king(scene, king, machinery);
        }
        self.draw_goldens(scene);
        for (platform, track) in machinery
            .platforms
            .iter()
            .zip(&self.game.level.parts.tracks)
        {
            self.draw_platform(scene, platform, track);
        }
        self.draw_fans(scene);
    }
}
