//! What is pinned to points in the world: health bars, names, prices, damage and points.

use super::notices::BANNER_TICKS;
use crate::rules::{DoomDungeon, Event, Product, raised};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::content::{LootView, ProductView};
use crate::view::palette::{BAD, GOLD, THEME};
use arrayvec::ArrayVec;
use shared::draw::{Align, Canvas, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, Vec3, progress, vec2};
use shared::ui::{ease, hud};

const POINTS_TICKS: f32 = 55.0;
const DAMAGE_TICKS: f32 = 36.0;

#[derive(Default)]
pub struct Labels {
    points: ArrayVec<PointsPopup, 12>,
    damage: ArrayVec<DamageNumber, 12>,
}

struct PointsPopup {
    position: Vec3,
    points: u64,
    age: f32,
}

/// The total of a burst of hits on one enemy.
struct DamageNumber {
    enemy_id: u32,
    position: Vec3,
    damage: f32,
    in_head: bool,
    /// Since the last of the hits.
    age: f32,
}

impl Labels {
    pub fn tick(&mut self) {
        self.points.retain(|popup| {
            popup.age += 1.0;
            popup.age < POINTS_TICKS
        });
        self.damage.retain(|number| {
            number.age += 1.0;
            number.age < DAMAGE_TICKS
        });
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        match *event {
            Event::Hit {
                enemy,
                at,
                damage,
                in_head,
                ..
            } => {
                let index = self
                    .damage
                    .iter()
                    .position(|number| number.enemy_id == enemy.id);
                let earlier = index.map_or(0.0, |index| self.damage.remove(index).damage);
                let _ = self.damage.try_push(DamageNumber {
                    enemy_id: enemy.id,
                    position: at,
                    damage: damage + earlier,
                    in_head,
                    age: 0.0,
                });
            }
            Event::Killed { enemy, points } if points > 0 => {
                let _ = self.points.try_push(PointsPopup {
                    position: raised(enemy.head(game.ruleset), 0.3),
                    points,
                    age: 0.0,
                });
            }
            _ => {}
        }
    }

    pub fn draw(&self, game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
        draw_health_bars(game, camera, canvas);
        draw_loot_names(game, camera, canvas);
        draw_price_tags(game, camera, canvas);
        for number in &self.damage {
            number.draw(camera, canvas);
        }
        for popup in &self.points {
            popup.draw(camera, canvas);
        }
    }
}

impl PointsPopup {
    fn draw(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        let Some(anchor) = camera.project(self.position) else {
            return;
        };
        let t = (self.age + camera.alpha) / POINTS_TICKS;
        let text = format!("+{}", hud::grouped(self.points));
        let position = anchor - vec2(0.0, 16.0 + 36.0 * ease::out(t));
        let style = TextStyle::display(24.0)
            .color((WHITE, GOLD))
            .outline(3.0, THEME.ink);
        canvas.faded(progress(t, 1.0, 0.7), |canvas| {
            canvas.text(&text, position, style)
        });
    }
}

impl DamageNumber {
    fn draw(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        let Some(anchor) = camera.project(self.position) else {
            return;
        };
        let t = (self.age + camera.alpha) / DAMAGE_TICKS;
        let text = (self.damage.round() as u32).to_string();
        // Beside the hit, so that the enemy stays in view.
        let position = anchor + vec2(40.0, 4.0) + vec2(10.0, -12.0) * ease::out(t);
        let style = if self.in_head {
            TextStyle::display(23.0).color(THEME.accent)
        } else {
            TextStyle::display(18.0).color(WHITE)
        };
        let style = style.align(Align::Left).outline(2.5, THEME.ink);
        canvas.faded(progress(t, 1.0, 0.6), |canvas| {
            canvas.text(&text, position, style)
        });
    }
}

/// Where a point is in the viewport, unless terrain hides it.
fn project_unoccluded(game: &DoomDungeon, camera: &CameraFrame, point: Vec3) -> Option<Vec2> {
    camera
        .project(point)
        .filter(|_| game.dungeon.terrain.is_clear(camera.eye, point))
}

fn draw_health_bars(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let wounded = game
        .horde
        .alive()
        .filter(|enemy| !enemy.is_boss() && enemy.health < enemy.max_health);
    for enemy in wounded {
        let above = raised(enemy.head(game.ruleset), 0.6);
        if let Some(anchor) = project_unoccluded(game, camera, above) {
            let bar = centered(anchor, vec2(38.0, 7.0));
            hud::bar(canvas, bar, enemy.health / enemy.max_health, BAD, &THEME);
        }
    }
}

fn draw_loot_names(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let style = TextStyle::display(17.0).color(GOLD).outline(2.5, THEME.ink);
    for pickup in &game.pickups.list {
        if let Some(label) = LootView::of(pickup.loot).label
            && let Some(anchor) =
                project_unoccluded(game, camera, raised(pickup.body.position, 1.6))
        {
            // Raised in pixels, so that it clears a level crosshair from any distance.
            let center = anchor - vec2(0.0, 30.0);
            let name = label.name.get();
            let area = centered(center, vec2(canvas.text_width(name, style), 18.0));
            canvas.occluder(area, |canvas| canvas.text(name, center, style));
        }
    }
}

fn draw_price_tags(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    // They wait for the room's banner to go, since they would lie under it.
    let after_banner = progress(
        game.dungeon.phase_ticks as f32,
        BANNER_TICKS - 20.0,
        BANNER_TICKS,
    );
    for pad in &game.shop.pads {
        let above = raised(pad.position, 1.45);
        let Some((product, anchor)) = pad.product.zip(project_unoccluded(game, camera, above))
        else {
            continue;
        };
        let distance = above.distance(camera.eye);
        let pixels_per_metre = canvas.viewport().area.h / 2.0 / camera.tan_half_fov / distance;
        // In steps, so that its text is rasterised at few sizes.
        let scale = ((pixels_per_metre / 60.0).clamp(0.5, 1.25) * 8.0).floor() / 8.0;
        let can_buy = pad.can_sell_to(&game.inventory);
        canvas.faded(progress(distance, 11.0, 9.5) * after_banner, |canvas| {
            canvas.placed(anchor, scale, |canvas| {
                draw_price_tag(canvas, product, pad.price, can_buy)
            });
        });
    }
}

/// Its bottom edge is at the origin.
fn draw_price_tag(canvas: &mut Canvas, product: Product, price: u32, can_buy: bool) {
    let view = ProductView::of(product);
    let plate = centered(vec2(0.0, -62.0), vec2(144.0, 122.0));
    hud::plate(canvas, plate, &THEME);
    canvas.icon(view.label.icon, vec2(0.0, -97.0), 38.0);
    let style = TextStyle::display(18.0).fit(122.0);
    canvas.text(view.label.name.get(), vec2(0.0, -64.0), style);
    let style = TextStyle::body(13.0).color(THEME.faint).fit(124.0);
    canvas.text(view.description.get(), vec2(0.0, -44.0), style);
    canvas.icon(&art::COIN, vec2(-17.0, -19.0), 18.0);
    let style = TextStyle::display(20.0)
        .color(if can_buy { GOLD } else { BAD })
        .align(Align::Left);
    canvas.text(&price.to_string(), vec2(-4.0, -19.0), style);
    if !can_buy {
        canvas.icon(&art::LOCK, vec2(48.0, -105.0), 18.0);
    }
}
