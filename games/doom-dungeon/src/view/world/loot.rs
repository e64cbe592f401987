//! Pickups, the player's mines and the shop.

use super::rings;
use crate::rules::{DoomDungeon, Product, raised};
use crate::view::camera::CameraFrame;
use crate::view::content::{LootModel, LootView, ProductView};
use crate::view::models::finishes::Finish;
use crate::view::models::loot::{BOOTH, COIN, CRATE, CRYSTAL, ITEM_BOX, QUESTION_MARKS, SHOP_PAD};
use crate::view::palette::GOLD;
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

pub fn draw_pickups(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    let time = camera.time;
    for pickup in &game.pickups.list {
        let body = pickup.body;
        if !camera.is_visible(body.position, 5.0) {
            continue;
        }
        let view = LootView::of(pickup.loot);
        let position = body.previous_position.lerp(body.position, camera.alpha);
        let age = pickup.age as f32 + camera.alpha;
        let on_floor = Transform::from_position(position).scale(ease::pop(age / 20.0));
        let floating = on_floor
            .translate(0.0, 1.0 + 0.08 * sin(time * 3.0), 0.0)
            .yaw(time * 1.6);
        match view.model {
            LootModel::Coin => {
                let hop = 0.35 + 0.9 * sin(progress(age, 0.0, 30.0) * PI);
                let coin = on_floor
                    .translate(0.0, hop, 0.0)
                    .yaw(time * 5.0 + position.x);
                scene.add(&COIN, coin, DrawStyle::BACKDROP);
            }
            LootModel::ItemBox(tint) => {
                draw_item_box(scene, floating.translate(0.0, -0.3, 0.0), tint)
            }
            LootModel::Crystal(tint) => {
                scene.add(&CRYSTAL, floating.scale(1.2), DrawStyle::SOLID.tint(tint))
            }
            LootModel::Crate(weapon) => {
                // Bright, so that it is found from across the room.
                let finish = Finish::Standard;
                let grip = floating.scale(2.0).translate(0.0, 0.03, -0.2);
                let magazine = grip.then(Transform::from_position(weapon.magazine_position));
                scene.add(&CRATE, on_floor, DrawStyle::SOLID);
                scene.add(weapon.body.mesh(finish), grip, DrawStyle::BACKDROP);
                scene.add(weapon.slide.mesh(finish), grip, DrawStyle::BACKDROP);
                scene.add(weapon.magazine.mesh(finish), magazine, DrawStyle::BACKDROP);
            }
        }
        if let Some(color) = view.glow {
            draw_glow(scene, camera, position, color);
        }
    }
    for &mine in &game.relics.mines {
        draw_mine(scene, mine, time);
    }
}

/// A small pad with a light on it. It is never red, which is for what hurts the player.
fn draw_mine(scene: &mut Scene, position: Vec3, time: f32) {
    let base = Transform::from_position(position);
    scene.add(&SHOP_PAD, base.stretch(0.4, 1.2, 0.4), DrawStyle::SOLID);
    let lamp = base.translate(0.0, 0.22, 0.0).yaw(time * 3.0).scale(0.4);
    scene.add(&CRYSTAL, lamp, DrawStyle::BACKDROP.tint(GOLD));
    rings::draw(
        scene,
        raised(position, 0.04),
        0.7 + 0.08 * sin(time * 5.0),
        GOLD,
    );
}

pub fn draw_shop(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    if game.dungeon.is_shop() {
        scene.add(&BOOTH, Transform::at(0.0, 0.0, -2.0), DrawStyle::SOLID);
    }
    for pad in &game.shop.pads {
        scene.add(
            &SHOP_PAD,
            Transform::from_position(pad.position),
            DrawStyle::SOLID,
        );
        let Some(product) = pad.product else { continue };
        let view = ProductView::of(product);
        let floating = Transform::from_position(raised(pad.position, 0.8))
            .yaw(camera.time * 1.6 + pad.position.x);
        match product {
            Product::Upgrade(_) => scene.add(&CRYSTAL, floating, DrawStyle::SOLID.tint(view.tint)),
            Product::Item(_) => draw_item_box(scene, floating, view.tint),
        }
        draw_glow(scene, camera, pad.position, view.glow);
    }
}

fn draw_item_box(scene: &mut Scene, transform: Transform, tint: Color) {
    let transform = transform.scale(0.7).roll(0.15);
    scene.add(&ITEM_BOX, transform, DrawStyle::SOLID.tint(tint));
    scene.add(&QUESTION_MARKS, transform, DrawStyle::BACKDROP);
}

/// A ring on the floor, and a halo that fades as the player comes near.
fn draw_glow(scene: &mut Scene, camera: &CameraFrame, position: Vec3, color: Color) {
    rings::draw(scene, raised(position, 0.04), 0.95, color);
    let opacity = 0.55 * progress(position.distance(camera.eye), 2.0, 5.0);
    camera.draw_halo(scene, raised(position, 1.0), 1.3, color.with_alpha(opacity));
}
