//! What is pinned to places in the world: points, health bars, names, prices and the exit.

use super::notices::BANNER_TICKS;
use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, Event, Loot, Product, RoomPhase, raised};
use crate::view::lens::Shot;
use crate::view::{BAD, GOLD, GOOD, THEME, art, strings};
use arrayvec::ArrayVec;
use shared::draw::{Align, Canvas, Color, SpriteParams, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, Vec3, progress, vec2, vec3};
use shared::ui::{ease, hud};
use std::f32::consts::FRAC_PI_2;

const POINTS_TICKS: f32 = 55.0;
const TOLL_TICKS: f32 = 36.0;
/// So few enemies are pointed out, so that nobody hunts for the last.
const STRAGGLERS: usize = 3;

#[derive(Default)]
pub struct Labels {
    /// Each with its age.
    points: ArrayVec<(Vec3, u64, f32), 12>,
    tolls: ArrayVec<Toll, 12>,
}

/// What a burst of hits has taken from one enemy.
struct Toll {
    enemy: u32,
    at: Vec3,
    damage: f32,
    in_head: bool,
    /// Since the last of them.
    age: f32,
}

impl Labels {
    pub fn tick(&mut self) {
        self.points.retain(|points| {
            points.2 += 1.0;
            points.2 < POINTS_TICKS
        });
        self.tolls.retain(|toll| {
            toll.age += 1.0;
            toll.age < TOLL_TICKS
        });
    }

    pub fn show(&mut self, game: &DoomDungeon, event: &Event) {
        if let Event::Hit {
            enemy,
            at,
            damage,
            in_head,
        } = *event
        {
            let earlier = self.tolls.iter().position(|toll| toll.enemy == enemy.id);
            let damage = damage + earlier.map_or(0.0, |index| self.tolls.remove(index).damage);
            let _ = self.tolls.try_push(Toll {
                enemy: enemy.id,
                at,
                damage,
                in_head,
                age: 0.0,
            });
        }
        if let Event::Killed {
            enemy,
            points: points @ 1..,
        } = *event
        {
            let _ = self
                .points
                .try_push((raised(enemy.head(game.tuning), 0.3), points, 0.0));
        }
    }

    pub fn draw(&self, game: &DoomDungeon, shot: &Shot, canvas: &mut Canvas) {
        let seen = |at: Vec3| {
            shot.locate(at)
                .filter(|_| game.dungeon.terrain.is_clear(shot.eye, at))
        };
        for enemy in
            game.horde.list.iter().filter(|enemy| {
                enemy.is_alive() && !enemy.is_boss() && enemy.health < enemy.max_health
            })
        {
            if let Some(at) = seen(raised(enemy.head(game.tuning), 0.6)) {
                hud::bar(
                    canvas,
                    centered(at, vec2(38.0, 7.0)),
                    enemy.health / enemy.max_health,
                    BAD,
                    &THEME,
                );
            }
        }
        for pickup in &game.pickups.list {
            let name = match pickup.loot {
                Loot::Crate(weapon) => strings::WEAPONS[weapon as usize],
                Loot::Upgrade(upgrade) => strings::UPGRADES[upgrade as usize],
                Loot::Coins(_) | Loot::ItemBox => continue,
            };
            if let Some(at) = seen(raised(pickup.body.position, 1.6)) {
                let style = TextStyle::display(17.0).color(GOLD).outline(2.5, THEME.ink);
                // Clear of a level crosshair, however far away.
                canvas.text(name.get(), at - vec2(0.0, 30.0), style);
            }
        }
        for pad in &game.shop.pads {
            let above = raised(pad.position, 1.45);
            if let Some((product, at)) = pad.product.zip(seen(above)) {
                let metre = canvas.viewport().area.h / 2.0 / shot.spread / above.distance(shot.eye);
                // In steps, so that its text is rasterised at few sizes.
                let scale = ((metre / 60.0).clamp(0.5, 1.25) * 8.0).floor() / 8.0;
                // They wait for the banner that they would lie under.
                let shown = progress(above.distance(shot.eye), 11.0, 9.5)
                    * progress(
                        game.dungeon.phase_ticks as f32,
                        BANNER_TICKS - 20.0,
                        BANNER_TICKS,
                    );
                canvas.faded(shown, |canvas| {
                    canvas.placed(at, scale, |canvas| {
                        draw_tag(canvas, product, pad.price, pad.can_sell_to(&game.inventory))
                    });
                });
            }
        }
        self.draw_tolls(shot, canvas);
        for &(at, points, age) in &self.points {
            let t = (age + shot.alpha) / POINTS_TICKS;
            if let Some(at) = shot.locate(at) {
                let style = TextStyle::display(24.0)
                    .color((WHITE, GOLD))
                    .outline(3.0, THEME.ink);
                canvas.faded(progress(t, 1.0, 0.7), |canvas| {
                    canvas.text(
                        &format!("+{}", hud::grouped(points)),
                        at - vec2(0.0, 16.0 + 36.0 * ease::out(t)),
                        style,
                    )
                });
            }
        }
        draw_pointers(game, shot, canvas);
    }

    /// Beside the hit, so that the enemy stays in view.
    fn draw_tolls(&self, shot: &Shot, canvas: &mut Canvas) {
        for toll in &self.tolls {
            let Some(at) = shot.locate(toll.at) else {
                continue;
            };
            let t = (toll.age + shot.alpha) / TOLL_TICKS;
            let (size, color) = if toll.in_head {
                (23.0, THEME.accent)
            } else {
                (18.0, WHITE)
            };
            let style = TextStyle::display(size)
                .color(color)
                .align(Align::Left)
                .outline(2.5, THEME.ink);
            let at = at + vec2(30.0, 4.0) + vec2(10.0, -12.0) * ease::out(t);
            canvas.faded(progress(t, 1.0, 0.6), |canvas| {
                canvas.text(&(toll.damage.round() as u32).to_string(), at, style)
            });
        }
    }
}

/// It stands on the origin.
fn draw_tag(canvas: &mut Canvas, product: Product, price: u32, can_buy: bool) {
    let (sprite, name) = strings::product(product);
    hud::plate(
        canvas,
        centered(vec2(0.0, -62.0), vec2(144.0, 122.0)),
        &THEME,
    );
    canvas.icon(sprite, vec2(0.0, -97.0), 38.0);
    canvas.text(
        name.get(),
        vec2(0.0, -64.0),
        TextStyle::display(18.0).fit(122.0),
    );
    let style = TextStyle::body(13.0).color(THEME.faint).fit(124.0);
    canvas.text(strings::effect(product).get(), vec2(0.0, -44.0), style);
    canvas.icon(&art::COIN, vec2(-17.0, -19.0), 18.0);
    let style = TextStyle::display(20.0)
        .color(if can_buy { GOLD } else { BAD })
        .align(Align::Left);
    canvas.text(&price.to_string(), vec2(-4.0, -19.0), style);
    if !can_buy {
        canvas.icon(&art::LOCK, vec2(48.0, -105.0), 18.0);
    }
}

/// Arrows round the middle of the screen, to what matters and is out of view.
fn draw_pointers(game: &DoomDungeon, shot: &Shot, canvas: &mut Canvas) {
    let area = canvas.viewport().area;
    let point_to = |canvas: &mut Canvas, at: Vec3, color: Color| {
        let turn = shot.bearing(at);
        let out = Vec2::from_angle(turn - FRAC_PI_2) * area.size().min_element() * 0.34;
        canvas.sprite(
            &art::POINTER,
            SpriteParams::at(area.center() + out)
                .scale(1.7)
                .rotate(turn)
                .tint(color),
        );
    };
    for enemy in
        game.horde.list.iter().filter(|enemy| {
            enemy.is_alive() && !shot.camera.is_visible(enemy.chest(game.tuning), 0.5)
        })
    {
        if game.horde.list.len() <= STRAGGLERS || game.player.distance_to(enemy.body.position) < 7.0
        {
            point_to(canvas, enemy.body.position, BAD.with_alpha(0.85));
        }
    }
    let exit = vec3(0.0, 5.2, -ROOM_HALF_SIZE as f32);
    if game.dungeon.phase == RoomPhase::Cleared && shot.eye.z > exit.z + 7.0 {
        match shot.locate(exit) {
            Some(at) if !game.dungeon.room.is_shop() || shot.eye.z < 0.0 => canvas.text(
                strings::EXIT.get(),
                at,
                TextStyle::display(20.0).color(GOOD).outline(3.0, THEME.ink),
            ),
            Some(_) => {}
            None => point_to(canvas, exit, GOOD),
        }
    }
}
