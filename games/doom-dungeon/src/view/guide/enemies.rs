//! The guide's tips on a descent's enemies, elites and bosses.

use crate::rules::{EliteTrait, EnemyKind};
use crate::view::art;
use crate::view::content::{EliteView, EnemyView};
use shared::app::Tip;
use shared::draw::Sprite;
use shared::ui::Text;

const fn enemy(portrait: &'static Sprite, kind: EnemyKind) -> Tip {
    let view = EnemyView::of(kind);
    Tip(portrait, view.name, view.hint)
}

const fn elite(elite: EliteTrait) -> Tip {
    let view = EliteView::of(elite);
    Tip(view.icon, view.name, view.hint)
}

pub static TIPS: &[Tip] = &[
    enemy(&art::SHIELD_BEARER, EnemyKind::ShieldBearer),
    enemy(&art::MORTAR, EnemyKind::Mortar),
    enemy(&art::FLYER, EnemyKind::Flyer),
    enemy(&art::HEALER, EnemyKind::Healer),
    Tip(
        &art::FINISHABLE,
        Text::new("Finish it", "终结"),
        Text::new(
            "One pistol shot kills an enemy with this mark, and gives ammunition.",
            "带此标记的敌人，手枪一枪即可终结，并补充弹药。",
        ),
    ),
];

pub static ELITE_TIPS: &[Tip] = &[
    elite(EliteTrait::Armored),
    elite(EliteTrait::Swift),
    elite(EliteTrait::Splitting),
    elite(EliteTrait::Vengeful),
];

pub static BOSS_TIPS: &[Tip] = &[
    Tip(
        &art::WRECKER,
        EnemyView::of(EnemyKind::Wrecker).name,
        Text::new(
            "Jump its shock wave, or let it charge into a wall. Then its chest opens.",
            "跳过冲击波，或引它撞墙，弱点就会暴露。",
        ),
    ),
    Tip(
        &art::STOKER,
        EnemyView::of(EnemyKind::Stoker).name,
        Text::new(
            "Stand between the red lines. Its furnace opens after a stream of fire.",
            "站在红线之间。喷火之后，弱点暴露。",
        ),
    ),
    Tip(
        &art::MATRIARCH,
        EnemyView::of(EnemyKind::Matriarch).name,
        Text::new(
            "Crouch under her venom. Her heart opens after she calls her brood.",
            "蹲下可躲毒刺。召出幼体后，弱点暴露。",
        ),
    ),
    Tip(
        &art::WEAK_POINT,
        Text::new("Weak point", "弱点"),
        Text::new(
            "Shoot it before its ring runs out. The sniper hurts it most.",
            "在白圈消失前射击，狙击枪伤害最高。",
        ),
    ),
];
