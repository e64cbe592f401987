//! How each item looks and sounds: as a pickup, on the hero and in the HUD.

use crate::rules::Item;
use crate::view::models::items;
use crate::view::theme::GOLD;
use crate::view::{art, sounds};
use shared::audio::Sound;
use shared::draw::{Color, Sprite};
use shared::scene::Mesh;
use shared::ui::Text;

pub struct ItemView {
    pub name: Text,
    pub pickup_mesh: &'static Mesh,
    /// Of its glass block.
    pub color: Color,
    pub pickup_sound: Option<&'static Sound>,
    /// What the hero shows while its effect lasts.
    pub worn: Option<Worn>,
    /// Beside the HUD's timer, for an effect that has one.
    pub timer_icon: Option<&'static Sprite>,
}

#[derive(Clone, Copy)]
pub enum Worn {
    /// On the arm that he aims with. It kicks when it fires.
    Gun(&'static Mesh),
    /// It spins on his head.
    Rotor(&'static Mesh),
    /// A ring of stars round him.
    Aura(Color),
}

impl ItemView {
    pub fn of(item: Item) -> Self {
        match item {
            Item::BigLight => Self {
                name: Text::new("Big Light", "放大灯"),
                pickup_mesh: &items::BIG_LIGHT_PICKUP,
                color: Color::from_hex(0xff6a5c),
                pickup_sound: Some(&sounds::GADGET),
                worn: Some(Worn::Aura(GOLD)),
                timer_icon: Some(&art::PLUS),
            },
            Item::SmallLight => Self {
                name: Text::new("Small Light", "缩小灯"),
                pickup_mesh: &items::SMALL_LIGHT_PICKUP,
                color: Color::from_hex(0x4df0cf),
                pickup_sound: Some(&sounds::GADGET),
                worn: None,
                timer_icon: Some(&art::MINUS),
            },
            Item::Cannon => Self {
                name: Text::new("Air Cannon", "空气炮"),
                pickup_mesh: &items::CANNON_PICKUP,
                color: Color::from_hex(0xa8dcff),
                pickup_sound: Some(&sounds::GADGET),
                worn: Some(Worn::Gun(&items::CANNON)),
                timer_icon: None,
            },
            Item::Copter => Self {
                name: Text::new("Bamboo Copter", "竹蜻蜓"),
                pickup_mesh: &items::COPTER_PICKUP,
                color: Color::from_hex(0xfff6d8),
                pickup_sound: Some(&sounds::GADGET),
                worn: Some(Worn::Rotor(&items::COPTER)),
                timer_icon: Some(&art::COPTER),
            },
            Item::Bell => Self {
                name: Text::new("Bell", "铃铛"),
                pickup_mesh: &items::BELL_PICKUP,
                color: Color::from_hex(0xffe066),
                // The extra life has a sound of its own.
                pickup_sound: None,
                worn: None,
                timer_icon: None,
            },
        }
    }
}
