//! Draws what the rules hold besides the room and the enemies' bodies. It keeps no state.

mod loot;
mod projectiles;
mod rings;
mod states;
mod telegraphs;

pub use rings::blast_zones;

use super::camera::CameraFrame;
use crate::rules::DoomDungeon;
use shared::scene::Scene;

pub fn draw(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    for enemy in &game.horde.list {
        telegraphs::draw_enemy(scene, game, camera, enemy);
        states::draw(scene, game, camera, enemy);
    }
    for hazard in &game.hazards.list {
        projectiles::draw_hazard(scene, game, camera, hazard);
    }
    blast_zones(game, camera.alpha).for_each(|zone| zone.draw(scene));
    loot::draw_pickups(scene, game, camera);
    loot::draw_shop(scene, game, camera);
    projectiles::draw_missiles(scene, game, camera);
    telegraphs::draw_overload(scene, game);
}
