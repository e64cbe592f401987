//! The figures that `simulate`, `verify` and `--trace` print.

use super::content::Weapon;
use super::game::DoomDungeon;

pub fn of(game: &DoomDungeon) -> Vec<(&'static str, i64)> {
    let player = &game.player;
    let arsenal = &game.inventory.arsenal;
    let centimetres = (player.body.position * 100.0).round();
    let degrees = player.aim * 1f32.to_degrees();
    let mut stats = vec![
        ("wave", game.dungeon.wave.into()),
        ("bosses_beaten", game.scoreboard.bosses_beaten.into()),
        ("room", i64::from(game.dungeon.room.0) + 1),
        ("enemies_left", game.horde.remaining().into()),
        ("kills", game.scoreboard.kills.into()),
        ("bullets", game.scoreboard.bullets_fired.into()),
        ("health", player.health.ceil() as i64),
        ("coins", game.inventory.coins.into()),
        ("weapon", arsenal.equipped as i64 + 1),
        ("loaded", arsenal.loaded().into()),
        ("crouching", player.is_crouching.into()),
        ("x", centimetres.x as i64),
        ("y", centimetres.y as i64),
        ("z", centimetres.z as i64),
        ("yaw", degrees.x.round() as i64),
        ("pitch", degrees.y.round() as i64),
    ];
    if game.ruleset.descent.is_some() {
        let tally = &game.tally;
        let damage = |weapon: Weapon| tally.damage[weapon as usize].round() as i64;
        stats.extend([
            ("relic_set", player.build.bits().into()),
            ("choices", tally.choices.into()),
            ("room_plans", tally.plans.count_ones().into()),
            ("idle_ticks", tally.idle_ticks.into()),
            ("damage_pistol", damage(Weapon::Pistol)),
            ("damage_rifle", damage(Weapon::Rifle)),
            ("damage_shotgun", damage(Weapon::Shotgun)),
            ("damage_sniper", damage(Weapon::Sniper)),
            ("cards", game.offers.cards.len() as i64),
        ]);
    }
    stats
}
