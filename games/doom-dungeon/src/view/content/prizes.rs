//! What a card says of each kind of prize.

use super::families::FamilyView;
use super::loot::{Label, ProductView};
use super::relics::PerkView;
use super::upgrades::UpgradeView;
use crate::rules::{Perk, Prize, Product};
use crate::view::palette::GOLD;
use shared::draw::Color;
use shared::ui::Text;

pub struct PrizeView {
    pub label: Label,
    pub sentence: Text,
    /// A relic's family, or else what sort of thing it is.
    pub kind: Text,
    pub color: Color,
    /// Over a hand that begins with it.
    pub heading: Text,
}

impl PrizeView {
    pub fn of(prize: Prize) -> Self {
        let of_product = |product, kind, heading| {
            let view = ProductView::of(product);
            Self {
                label: view.label,
                sentence: view.description,
                kind,
                color: view.glow,
                heading,
            }
        };
        match prize {
            Prize::Relic(relic) => {
                let PerkView {
                    icon,
                    name,
                    sentence,
                    ..
                } = PerkView::of(Perk::Relic(relic));
                let family = FamilyView::of(relic.family());
                Self {
                    label: Label { icon, name },
                    sentence,
                    kind: family.name,
                    color: family.color,
                    heading: Text::new("Choose a relic", "选择遗物"),
                }
            }
            Prize::Upgrade(upgrade) => Self {
                sentence: UpgradeView::of(upgrade).sentence,
                color: GOLD,
                ..of_product(
                    Product::Upgrade(upgrade),
                    Text::new("Upgrade", "升级"),
                    Text::new("Choose an upgrade", "选择升级"),
                )
            },
            Prize::Item(item) => of_product(
                Product::Item(item),
                Text::new("Item", "道具"),
                Text::new("Choose an item", "选择道具"),
            ),
        }
    }
}
