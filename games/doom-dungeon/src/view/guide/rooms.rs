//! The guide's tips on a descent's doors, traps and jump pads.

use crate::view::art;
use shared::app::Tip;
use shared::ui::Text;

pub static TIPS: &[Tip] = &[
    Tip(
        &art::DOORS,
        Text::new("Two doors", "两个出口"),
        Text::new(
            "Each shows what its room pays. Walk through the one that you want.",
            "出口标着下一个房间的奖励，走进去就是选择。",
        ),
    ),
    Tip(
        &art::JUMP_PAD,
        Text::new("Jump pad", "跳板"),
        Text::new(
            "Run over it to fly onto a terrace or over a crowd. Enemies take the stairs.",
            "跑上去就能飞上高台或越过敌群。敌人只能走台阶。",
        ),
    ),
    Tip(
        &art::BARREL,
        Text::new("Barrel", "油桶"),
        Text::new(
            "Shoot it when enemies are near and you are not. It sets off others.",
            "等敌人接近再射击，注意保持距离。会连环爆炸。",
        ),
    ),
    Tip(
        &art::VENT,
        Text::new("Vent", "喷火口"),
        Text::new(
            "It flares by itself, or when shot. Lead enemies over it.",
            "定时喷火，被击中也会喷。把敌人引上去。",
        ),
    ),
    Tip(
        &art::SAC,
        Text::new("Sac", "毒囊"),
        Text::new(
            "Shoot it and it bursts. Its puddle slows enemies, and you.",
            "击中后会爆开，留下的毒液会使你和敌人减速。",
        ),
    ),
];
