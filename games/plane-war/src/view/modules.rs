//! Each module's name and picture: one row for each.

use super::art;
use crate::rules::Module;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

#[derive(Clone, Copy)]
pub struct ModuleStyle {
    pub name: Text,
    pub description: Text,
    pub icon: &'static Sprite,
    pub color: Color,
}

impl ModuleStyle {
    pub fn of(module: Module) -> &'static Self {
        match module {
            Module::Wingman => &WINGMAN,
            Module::RearGun => &REAR_GUN,
            Module::Shield => &SHIELD,
            Module::Orbiter => &ORBITER,
            Module::Riposte => &RIPOSTE,
            Module::Flak => &FLAK,
            Module::Rockets => &ROCKETS,
            Module::Magnet => &MAGNET,
            Module::Midas => &MIDAS,
        }
    }
}

static WINGMAN: ModuleStyle = ModuleStyle {
    name: Text::new("Wingman", "僚机"),
    description: Text::new("Mirrors your flight, and fires", "在对侧同时开火"),
    icon: &art::WINGMAN,
    color: Color::from_hex(0x7fe8a8),
};

static REAR_GUN: ModuleStyle = ModuleStyle {
    name: Text::new("Rear gun", "尾炮"),
    description: Text::new("Fires behind and to the sides", "向身后和左右开火"),
    icon: &art::REAR_GUN,
    color: Color::from_hex(0x7fb8ff),
};

static SHIELD: ModuleStyle = ModuleStyle {
    name: Text::new("Shield", "护盾"),
    description: Text::new("Takes one hit. Grazing renews it", "挡下一击，擦弹可恢复"),
    icon: &art::SHIELD,
    color: Color::from_hex(0x6fe0ff),
};

static ORBITER: ModuleStyle = ModuleStyle {
    name: Text::new("Orbiter", "卫星"),
    description: Text::new("Circles you, and stops bullets", "绕机飞行，挡下子弹"),
    icon: &art::ORBITER,
    color: Color::from_hex(0x5ff0dc),
};

static RIPOSTE: ModuleStyle = ModuleStyle {
    name: Text::new("Riposte", "反击"),
    description: Text::new("Each graze launches a drone", "每次擦弹放出一架无人机"),
    icon: &art::RIPOSTE,
    color: Color::from_hex(0xb8f070),
};

static FLAK: ModuleStyle = ModuleStyle {
    name: Text::new("Flak", "连锁弹"),
    description: Text::new(
        "Each kill blasts its neighbours",
        "击落的敌机会炸到其他敌机",
    ),
    icon: &art::FLAK,
    color: Color::from_hex(0xffa040),
};

static ROCKETS: ModuleStyle = ModuleStyle {
    name: Text::new("Rockets", "火箭"),
    description: Text::new("Fire while you fly slowly", "慢速飞行时自动发射"),
    icon: &art::ROCKET,
    color: Color::from_hex(0xffd0a0),
};

static MAGNET: ModuleStyle = ModuleStyle {
    name: Text::new("Magnet", "磁力"),
    description: Text::new("Draws medals from twice as far", "更远的勋章也会飞向你"),
    icon: &art::MAGNET,
    color: Color::from_hex(0xff8a66),
};

static MIDAS: ModuleStyle = ModuleStyle {
    name: Text::new("Midas", "点金"),
    description: Text::new("Bombs turn bullets into medals", "清屏弹把子弹变成勋章"),
    icon: &art::MIDAS,
    color: Color::from_hex(0xffd84a),
};
