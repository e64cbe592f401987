//! The figures that the results show beside the time.

use super::strings;
use crate::rules::PlaneWar;
use crate::rules::modes::{KILLS, MEDALS};
use shared::ui::Text;

pub fn of(game: &PlaneWar) -> Vec<(Text, String)> {
    let world = &game.world;
    let kills = (KILLS, world.scoring.kills);
    let stage = (game.arcade()).map(|it| (strings::STAGE_REACHED, it.stage_index as u32 + 1));
    let formations = (game.caravan()).map(|it| (strings::FORMATIONS, it.formations_cleared));
    let figures = match &world.overdrive {
        Some(overdrive) => [
            stage.or(formations),
            Some((MEDALS, world.medals.taken)),
            Some((strings::OVERDRIVES, overdrive.uses)),
            stage.and(Some((strings::MODULES, world.equipment.set.count_ones()))),
        ],
        None => [
            Some(kills),
            stage,
            stage.and(Some((strings::GRAZES, world.scoring.grazes))),
            None,
        ],
    };
    let shown = figures.into_iter().flatten();
    shown
        .map(|(label, count)| (label, count.to_string()))
        .collect()
}
