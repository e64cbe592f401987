//! Into a tunnel's pipe, and out at its exit.

use crate::rules::body::Body;
use crate::rules::hero::Hero;
use crate::rules::specs::Size;
use dorayaki_level::{Grid, Level, Tunnel};
use shared::sim::math::{lerp, vec2};

/// The index of the tunnel whose pipe he stands on.
pub fn underfoot(hero: &Hero, level: &Level) -> Option<usize> {
    let reach = vec2(hero.ruleset.hero.tunnel_reach, 0.5);
    level.tunnels.iter().position(|tunnel| {
        hero.body.grounded
            && (hero.body.position - tunnel.entrance)
                .abs()
                .cmple(reach)
                .all()
    })
}

/// Draws him to the pipe's middle, as `t` runs from 0 to 1.
pub fn sink(hero: &mut Hero, tunnel: Tunnel, t: f32) {
    hero.body.position.x = lerp(hero.body.position.x, tunnel.entrance.x, t);
}

pub fn arrive(hero: &mut Hero, tunnel: Tunnel, level: &Level, grid: &Grid) {
    hero.body = Body {
        grounded: false,
        ..Body::standing(tunnel.exit)
    };
    hero.room = level.room_at(tunnel.exit);
    hero.invulnerable_ticks = hero.ruleset.hero.invulnerable_ticks;
    hero.jump.coyote_ticks = 0;
    // Every exit fits the standard hero, and he grows again where there is space.
    if !grid.fits(tunnel.exit, hero.hitbox()) {
        hero.size = Size::Standard;
    }
}
