//! The pages of the in-game guide.

mod descent;
mod enemies;
mod rooms;

use super::art;
use super::content::EnemyView;
use super::strings::{FIRE, MOVE, RELICS};
use crate::rules::EnemyKind;
use crate::rules::modes::DESCENT;
use shared::app::{Chapter, Tip};
use shared::draw::Sprite;
use shared::ui::Text;

const fn enemy_tip(portrait: &'static Sprite, kind: EnemyKind) -> Tip {
    let enemy = EnemyView::of(kind);
    Tip(portrait, enemy.name, enemy.hint)
}

/// Lists of tips, one after another.
macro_rules! joined {
    ($($list:expr),+) => {
        &const { join::<{ 0 $(+ $list.len())+ }>(&[$($list),+]) }
    };
}

const fn join<const COUNT: usize>(mut lists: &[&[Tip]]) -> [Tip; COUNT] {
    let mut all = [lists[0][0]; COUNT];
    let mut room = all.as_mut_slice();
    while let [list, rest @ ..] = lists {
        let (part, after) = room.split_at_mut(list.len());
        part.copy_from_slice(list);
        (room, lists) = (after, rest);
    }
    all
}

pub static GUIDE: &[Chapter] = &[
    Chapter(
        Text::new("Controls", "操作"),
        &[
            Tip(
                &art::SPRINT,
                MOVE,
                Text::new(
                    "{forward left back right}. {sprint} sprints, while stamina lasts. || The stick. The runner sprints, while stamina lasts.",
                    "{forward left back right} 移动。{sprint} 加速跑，消耗耐力。 || 用摇杆移动。点奔跑按钮加速跑，消耗耐力。",
                ),
            ),
            Tip(
                &art::FIRE,
                FIRE,
                Text::new(
                    "Look with the mouse. {fire} fires; {aim} aims. || Drag to look. The crosshair fires, and can be dragged too.",
                    "用鼠标转向。{fire} 射击，{aim} 瞄准。 || 拖动转向。按住准星按钮射击，也可以同时拖动。",
                ),
            ),
            Tip(
                &art::JUMP,
                Text::new("Jump and crouch", "跳跃与蹲伏"),
                Text::new(
                    "Tap {jump} to hop and hold it to vault a wall. {crouch} crouches. || Tap the up arrow to hop and hold it to vault a wall. The down arrow crouches.",
                    "轻点 {jump} 小跳，长按可翻墙。{crouch} 蹲伏。 || 轻点上箭头小跳，长按可翻墙。下箭头蹲伏。",
                ),
            ),
            Tip(
                &art::RIFLE,
                Text::new("Guns", "武器"),
                Text::new(
                    "Crates hold new ones. {pistol rifle shotgun sniper} swap and {reload} reloads. Headshots count double. || Crates hold new ones, and the two arrows swap them. Headshots count double.",
                    "武器箱里有新枪。{pistol rifle shotgun sniper} 切换，{reload} 换弹。爆头伤害加倍。 || 武器箱里有新枪，点双箭头切换。爆头伤害加倍。",
                ),
            ),
            Tip(
                &art::BOX,
                Text::new("Items", "道具"),
                Text::new(
                    "A box fills your one slot, and {item} uses it. || A box fills your one slot. Tap the item to use it.",
                    "道具箱给你一个道具，按 {item} 使用。 || 道具箱给你一个道具，点它即可使用。",
                ),
            ),
            Tip(
                &art::COIN,
                Text::new("The run", "闯关"),
                Text::new(
                    "Four rooms, a shop and a boss, three times. On a shop's pad, {reload} buys. || Four rooms, a shop and a boss, three times. On a shop's pad, tap the coin.",
                    "每关四个房间、补给房和首领，共三关。站上圆台按 {reload} 购买。 || 每关四个房间、补给房和首领，共三关。站上圆台点金币购买。",
                ),
            ),
        ],
    ),
    Chapter(
        Text::new("Enemies", "敌人"),
        joined!(FIRST_ENEMIES, enemies::TIPS, enemies::ELITE_TIPS),
    ),
    Chapter(
        DESCENT.name,
        joined!(descent::TIPS, rooms::TIPS, enemies::BOSS_TIPS),
    ),
    Chapter(RELICS, joined!(descent::FAMILIES, descent::RELICS)),
];

static FIRST_ENEMIES: &[Tip] = &[
    enemy_tip(&art::GRUNT, EnemyKind::Grunt),
    enemy_tip(&art::RUNNER, EnemyKind::Runner),
    enemy_tip(&art::BRUTE, EnemyKind::Brute),
    enemy_tip(&art::SHOOTER, EnemyKind::Shooter),
    Tip(
        &art::ALARM,
        Text::new("Red means dodge", "红光就躲"),
        Text::new(
            "Every attack glows red first. Six seconds unhurt, and you heal.",
            "攻击前都会发红光。六秒不受伤即可回血。",
        ),
    ),
    Tip(
        &art::CROUCH,
        Text::new("Cover", "掩体"),
        Text::new(
            "Crouch behind a low wall or under a bridge, and shooters lose you.",
            "蹲在矮墙后或桥洞下，射手就看不见你。",
        ),
    ),
];
