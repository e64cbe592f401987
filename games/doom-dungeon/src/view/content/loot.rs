//! How pickups and the shop's products are named, drawn and heard.

use super::items::ItemView;
use super::upgrades::UpgradeView;
use super::weapons::WeaponView;
use crate::rules::{Loot, Product};
use crate::view::models::weapons::WeaponModel;
use crate::view::palette::GOLD;
use crate::view::sounds;
use shared::audio::Sound;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

const UPGRADE_GLOW: Color = Color::from_hex(0x58d8ff);
const ITEM_GLOW: Color = Color::from_hex(0xe060ff);

#[derive(Clone, Copy)]
pub struct Label {
    pub icon: &'static Sprite,
    pub name: Text,
}

pub struct LootView {
    pub model: LootModel,
    /// Of the ring under it and of its dot on the minimap. Small change has neither.
    pub glow: Option<Color>,
    /// Shown over it, and when it is picked up.
    pub label: Option<Label>,
    pub sound: Option<&'static Sound>,
}

pub enum LootModel {
    Coin,
    ItemBox(Color),
    Crystal(Color),
    Crate(&'static WeaponModel),
}

impl LootView {
    pub fn of(loot: Loot) -> Self {
        match loot {
            Loot::Coins(_) => Self {
                model: LootModel::Coin,
                glow: None,
                label: None,
                sound: Some(&sounds::COIN),
            },
            Loot::ItemBox => Self {
                model: LootModel::ItemBox(ITEM_GLOW),
                glow: Some(ITEM_GLOW),
                label: None,
                sound: None,
            },
            Loot::Crate(weapon) => {
                let &WeaponView {
                    icon, name, model, ..
                } = WeaponView::of(weapon);
                Self {
                    model: LootModel::Crate(model),
                    glow: Some(GOLD),
                    label: Some(Label { icon, name }),
                    sound: Some(&sounds::PRIZE),
                }
            }
            Loot::Upgrade(upgrade) => Self {
                model: LootModel::Crystal(UPGRADE_GLOW),
                glow: Some(UPGRADE_GLOW),
                label: Some(ProductView::of(Product::Upgrade(upgrade)).label),
                sound: Some(&sounds::PRIZE),
            },
        }
    }
}

pub struct ProductView {
    pub label: Label,
    pub description: Text,
    /// Of the model on its pad.
    pub tint: Color,
    pub glow: Color,
}

impl ProductView {
    pub fn of(product: Product) -> Self {
        match product {
            Product::Item(item) => {
                let ItemView {
                    icon,
                    name,
                    description,
                    ..
                } = ItemView::of(item);
                Self {
                    label: Label { icon, name },
                    description,
                    tint: ITEM_GLOW,
                    glow: ITEM_GLOW,
                }
            }
            Product::Upgrade(upgrade) => {
                let UpgradeView {
                    icon, name, color, ..
                } = UpgradeView::of(upgrade);
                Self {
                    label: Label { icon, name },
                    description: Text::new("For the whole run", "本局永久生效"),
                    tint: color,
                    glow: UPGRADE_GLOW,
                }
            }
        }
    }
}
