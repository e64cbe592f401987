//! How each item is named, drawn and heard.

use crate::rules::Item;
use crate::view::models::loot;
use crate::view::palette::{BAD, GOOD};
use crate::view::{art, sounds};
use shared::audio::Sound;
use shared::draw::{Color, Sprite, WHITE, mix};
use shared::scene::Mesh;
use shared::ui::Text;

pub struct ItemView {
    pub name: Text,
    pub description: Text,
    pub icon: &'static Sprite,
    pub use_sound: &'static Sound,
    /// For an item whose effect is a missile.
    pub missile: Option<MissileView>,
}

pub struct MissileView {
    pub mesh: &'static Mesh,
    pub tint: Color,
}

impl ItemView {
    pub fn of(item: Item) -> Self {
        match item {
            Item::Bomb => Self {
                name: Text::new("Bomb", "炸弹"),
                description: Text::new("Hits all round it", "炸伤周围敌人"),
                icon: &art::BOMB,
                use_sound: &sounds::LAUNCH,
                missile: Some(MissileView {
                    mesh: &loot::BOMB,
                    tint: mix(BAD, WHITE, 0.3),
                }),
            },
            Item::Rocket => Self {
                name: Text::new("Rocket", "火箭"),
                description: Text::new("Flies straight", "直线飞行"),
                icon: &art::ROCKET,
                use_sound: &sounds::LAUNCH,
                missile: Some(MissileView {
                    mesh: &loot::ROCKET,
                    tint: mix(BAD, WHITE, 0.3),
                }),
            },
            Item::Homing => Self {
                name: Text::new("Homing missile", "追踪弹"),
                description: Text::new("Finds its target", "自动追踪敌人"),
                icon: &art::HOMING,
                use_sound: &sounds::LAUNCH,
                missile: Some(MissileView {
                    mesh: &loot::ROCKET,
                    tint: GOOD,
                }),
            },
            Item::Heal => Self {
                name: Text::new("First aid", "急救包"),
                description: Text::new("+40 health", "生命 +40"),
                icon: &art::HEAL,
                use_sound: &sounds::POWER,
                missile: None,
            },
            Item::Ammunition => Self {
                name: Text::new("Ammunition", "弹药"),
                description: Text::new("Three magazines", "三个弹匣"),
                icon: &art::AMMUNITION,
                use_sound: &sounds::POWER,
                missile: None,
            },
            Item::Speed => Self {
                name: Text::new("Speed", "加速"),
                description: Text::new("Run faster", "跑得更快"),
                icon: &art::SPEED,
                use_sound: &sounds::POWER,
                missile: None,
            },
            Item::Lightning => Self {
                name: Text::new("Lightning", "闪电"),
                description: Text::new("Hurts and slows all", "全体受伤并减速"),
                icon: &art::LIGHTNING,
                use_sound: &sounds::THUNDER,
                missile: None,
            },
            Item::Star => Self {
                name: Text::new("Star", "无敌星"),
                description: Text::new("Invincible for 5 s", "无敌 5 秒"),
                icon: &art::STAR,
                use_sound: &sounds::POWER,
                missile: None,
            },
            Item::Ghost => Self {
                name: Text::new("Ghost", "幽灵"),
                description: Text::new("Unseen for 4 s", "隐身 4 秒"),
                icon: &art::GHOST,
                use_sound: &sounds::POWER,
                missile: None,
            },
        }
    }
}
