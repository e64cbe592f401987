//! What is pinned to points in the world: health bars, names, prices, damage and points.

mod badges;
mod popups;
mod sight;

use super::notices::BANNER_TICKS;
use crate::rules::{DoomDungeon, Event, Product, raised};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::content::{LootView, ProductView};
use crate::view::palette::{BAD, GOLD, THEME};
use popups::Popups;
use shared::draw::{Align, Canvas, TextStyle, centered};
use shared::sim::math::{progress, vec2};
use shared::ui::hud;
use sight::project_unoccluded;

#[derive(Default)]
pub struct Labels {
    popups: Popups,
}

impl Labels {
    pub fn tick(&mut self) {
        self.popups.tick();
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        self.popups.on_event(game, event);
    }

    pub fn draw(&self, game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
        badges::draw(game, camera, canvas);
        draw_loot_names(game, camera, canvas);
        draw_price_tags(game, camera, canvas);
        self.popups.draw(camera, canvas);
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
    // They wait for the room's banner to go, since they would lie under it. A descent has none.
    let after_banner = progress(
        game.dungeon.phase_ticks as f32,
        BANNER_TICKS - 20.0,
        BANNER_TICKS,
    );
    let after_banner = game.ruleset.descent.as_ref().map_or(after_banner, |_| 1.0);
    // The prompt to buy says what a tag would, and in the same place.
    let prompted = game
        .shop
        .offer()
        .filter(|_| game.ruleset.switches.buys_by_press);
    for pad in &game.shop.pads {
        if prompted.is_some_and(|(it, _)| std::ptr::eq(it, pad)) {
            continue;
        }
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
