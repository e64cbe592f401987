//! Every word of the game, and the icons that go with them.

use super::art;
use crate::rules::Product;
use shared::app::{Chapter, Tip};
use shared::draw::Sprite;
use shared::ui::Text;

pub use shared::ui::words::{LEFT, RIGHT};

pub const TITLE: Text = Text::new("Doom Dungeon", "末日地牢");
pub const LOGO_TOP: Text = Text::new("DOOM", "末日");
pub const LOGO_BOTTOM: Text = Text::new("DUNGEON", "地牢");
pub const MODE_NOTES: [Text; 2] = [
    Text::new("Terrain that you can learn", "每一波的地形固定"),
    Text::new("New terrain in every run", "每一局的地形都不同"),
];
pub const MODES: [Text; 2] = [Text::new("Classic", "经典"), Text::new("Shuffle", "随机")];

pub const MOVE: Text = Text::new("Move", "移动");
pub const FORWARD: Text = Text::new("Forward", "前进");
pub const BACK: Text = Text::new("Back", "后退");
pub const TURN_LEFT: Text = Text::new("Turn left", "左转");
pub const TURN_RIGHT: Text = Text::new("Turn right", "右转");
pub const LOOK_UP: Text = Text::new("Look up", "抬头");
pub const LOOK_DOWN: Text = Text::new("Look down", "低头");
pub const FIRE: Text = Text::new("Fire", "射击");
pub const AIM: Text = Text::new("Aim", "瞄准");
pub const JUMP: Text = Text::new("Jump", "跳跃");
pub const SPRINT: Text = Text::new("Sprint", "加速跑");
pub const CROUCH: Text = Text::new("Crouch", "蹲伏");
pub const RELOAD: Text = Text::new("Reload", "换弹");
pub const USE_ITEM: Text = Text::new("Use item", "使用道具");
pub const NEXT_WEAPON: Text = Text::new("Next gun", "切换武器");

pub const SENSITIVITY: Text = Text::new("Sensitivity", "灵敏度");
pub const FIELD_OF_VIEW: Text = Text::new("Field of view", "视野");
pub const INVERT: Text = Text::new("Invert look", "上下反转");
pub const HEAD_BOB: Text = Text::new("Head bob", "视角晃动");
pub const ASSIST: Text = Text::new("Aim assist (touch, pad)", "触屏和手柄：辅助瞄准");
pub const AUTO_FIRE: Text = Text::new("Auto-fire (touch)", "触屏：自动射击");
pub const TOGGLE_CROUCH: Text = Text::new("Toggle crouch", "按一下切换蹲伏");
pub const TOGGLE_SPRINT: Text = Text::new("Toggle sprint", "按一下切换加速跑");
pub const TOGGLE_AIM: Text = Text::new("Toggle aim", "按一下切换瞄准");

pub const ACTS: [Text; 3] = [
    Text::new("Ruined Alleys", "废墟小巷"),
    Text::new("The Incinerator", "焚化炉"),
    Text::new("The Flesh Nest", "血肉巢穴"),
];
pub const KINDS: [Text; 7] = [
    Text::new("Grunt", "突击兵"),
    Text::new("Runner", "疾行者"),
    Text::new("Brute", "重装兵"),
    Text::new("Shooter", "射手"),
    Text::new("The Wrecker", "碎城者"),
    Text::new("The Stoker", "焚炉者"),
    Text::new("The Matriarch", "巢母"),
];
pub const BOSS_HINTS: [Text; 3] = [
    Text::new("Jump over its shock waves", "跳起躲开冲击波"),
    Text::new("Put a wall between you and its fire", "用墙挡住它的火焰"),
    Text::new("Crouch when her brood pounces", "幼体飞扑时蹲下"),
];
pub const WEAPONS: [Text; 4] = [
    Text::new("Pistol", "手枪"),
    Text::new("Rifle", "步枪"),
    Text::new("Shotgun", "霰弹枪"),
    Text::new("Sniper", "狙击枪"),
];
pub static GUN_ICONS: [&Sprite; 4] = [&art::PISTOL, &art::RIFLE, &art::SHOTGUN, &art::SNIPER];
pub const UPGRADES: [Text; 4] = [
    Text::new("Damage +20%", "伤害 +20%"),
    Text::new("Fire rate +15%", "射速 +15%"),
    Text::new("Magazine +50%", "弹匣 +50%"),
    Text::new("Spread ×0.7", "散布 ×0.7"),
];

pub fn product(product: Product) -> (&'static Sprite, Text) {
    static ITEMS: [(&Sprite, Text); 9] = [
        (&art::BOMB, Text::new("Bomb", "炸弹")),
        (&art::ROCKET, Text::new("Rocket", "火箭")),
        (&art::HOMING, Text::new("Homing missile", "追踪弹")),
        (&art::HEAL, Text::new("First aid", "急救包")),
        (&art::AMMUNITION, Text::new("Ammunition", "弹药")),
        (&art::SPEED, Text::new("Speed", "加速")),
        (&art::LIGHTNING, Text::new("Lightning", "闪电")),
        (&art::STAR, Text::new("Star", "无敌星")),
        (&art::GHOST, Text::new("Ghost", "幽灵")),
    ];
    match product {
        Product::Item(item) => ITEMS[item as usize],
        Product::Upgrade(upgrade) => (
            [&art::DAMAGE, &art::RATE, &art::MAGAZINE, &art::SPREAD][upgrade as usize],
            UPGRADES[upgrade as usize],
        ),
    }
}

pub fn effect(product: Product) -> Text {
    const ITEMS: [Text; 9] = [
        Text::new("Hits all round it", "炸伤周围敌人"),
        Text::new("Flies straight", "直线飞行"),
        Text::new("Finds its target", "自动追踪敌人"),
        Text::new("+40 health", "生命 +40"),
        Text::new("Three magazines", "三个弹匣"),
        Text::new("Run faster", "跑得更快"),
        Text::new("Hurts and slows all", "全体受伤并减速"),
        Text::new("Invincible for 5 s", "无敌 5 秒"),
        Text::new("Unseen for 4 s", "隐身 4 秒"),
    ];
    const UPGRADE: Text = Text::new("For the whole run", "本局永久生效");
    match product {
        Product::Item(item) => ITEMS[item as usize],
        Product::Upgrade(_) => UPGRADE,
    }
}

pub const PLACE: Text = Text::new("Act {0}, room {1}/{2}", "第 {0} 关 · 房间 {1}/{2}");
pub const WAVE_NUMBER: Text = Text::new("Wave {}", "第 {} 波");
pub const CLEARED: Text = Text::new("Room cleared", "房间已清空");
pub const TRIUMPH: Text = Text::new("The dungeon falls", "地牢已被攻破");
pub const SURVIVED: Text = Text::new("You made it out alive", "你活下来了");
pub const EXIT_OPEN: Text = Text::new("The exit is open", "出口已打开");
pub const EXIT: Text = Text::new("Exit", "出口");
pub const SUPPLY_ROOM: Text = Text::new("Supply room", "补给房");
pub const SUPPLY_HINT: Text = Text::new(
    "Healed and refilled. Stand on a pad to buy",
    "生命和弹药已补满，站上圆台即可购买",
);
pub const ENRAGED: Text = Text::new("Enraged!", "狂暴！");
pub const SHAKE_OFF: Text = Text::new("Mash {} to shake it off!", "连按 {} 挣脱！");
pub const SHAKE_OFF_BY_TOUCH: Text = Text::new("Mash Jump to shake it off!", "连点跳跃挣脱！");
pub const SHOOT_TONGUE: Text = Text::new("Shoot the tongue!", "射断舌头！");
pub const OVERLOAD: Text = Text::new("Overload! Jump off!", "高台过载，快跳下！");
pub const TOO_DEAR: Text = Text::new("Not enough coins", "金币不足");
pub const SLOT_FULL: Text = Text::new("Use your item first", "请先使用手中的道具");
pub const CLICK_TO_AIM: Text = Text::new("Click to aim with the mouse", "点击画面，用鼠标瞄准");

pub const WAVE: Text = Text::new("Wave", "波次");
pub const KILLS: Text = Text::new("Kills", "击杀");
pub const ACCURACY: Text = Text::new("Accuracy", "命中率");
pub const FURTHEST_WAVE: Text = Text::new("Furthest wave", "最高波次");
pub const FASTEST_WIN: Text = Text::new("Fastest win", "最快通关");

pub const CONSOLE: Text = Text::new("Debug console", "调试台");
pub const JUMP_TO_WAVE: Text = Text::new("Jump to a wave", "跳到波次");
pub const JUMP_TO_ROOM: Text = Text::new("Jump to a room", "跳到房间");
pub const SHOP_OF: Text = Text::new("Shop {}", "补给 {}");
pub const LAIR_OF: Text = Text::new("Boss {}", "首领 {}");
pub const BRING: Text = Text::new(
    "Bring an enemy near, or spawn a special one",
    "把敌人传送到面前，或生成特殊敌人",
);
pub const GOD: Text = Text::new("God mode", "无敌");
pub const NEW_MAP: Text = Text::new("New map", "重建地形");

pub static GUIDE: &[Chapter] = &[
    Chapter(
        Text::new("Controls", "操作"),
        &[
            Tip(
                &art::SPRINT,
                MOVE,
                Text::new(
                    "{forward left back right}, or the left thumb. {sprint} sprints, while stamina lasts.",
                    "{forward left back right} 或左手摇杆。{sprint} 加速跑，消耗耐力。",
                ),
            ),
            Tip(
                &art::FIRE,
                FIRE,
                Text::new(
                    "Look with the mouse or a drag. {fire} fires; {aim} aims.",
                    "用鼠标或拖动转向。{fire} 射击，{aim} 瞄准。",
                ),
            ),
            Tip(
                &art::JUMP,
                Text::new("Jump and crouch", "跳跃与蹲伏"),
                Text::new(
                    "Tap {jump} to hop and hold it to vault a wall. {crouch} crouches.",
                    "轻点 {jump} 小跳，长按可翻墙。{crouch} 蹲伏。",
                ),
            ),
            Tip(
                &art::RIFLE,
                Text::new("Guns", "武器"),
                Text::new(
                    "Crates hold new ones. {pistol rifle shotgun sniper} swap and {reload} reloads. Headshots count double.",
                    "武器箱里有新枪。{pistol rifle shotgun sniper} 切换，{reload} 换弹。爆头伤害加倍。",
                ),
            ),
            Tip(
                &art::BOX,
                Text::new("Items", "道具"),
                Text::new(
                    "A box fills your one slot, and {item} uses it.",
                    "道具箱给你一个道具，按 {item} 使用。",
                ),
            ),
            Tip(
                &art::COIN,
                Text::new("The run", "闯关"),
                Text::new(
                    "Clear four rooms, spend your coins and beat the boss, three times.",
                    "清空四个房间，花掉金币，击败首领，共三关。",
                ),
            ),
        ],
    ),
    Chapter(
        Text::new("Enemies", "敌人"),
        &[
            Tip(
                &art::GRUNT,
                KINDS[0],
                Text::new(
                    "It explodes a moment after it dies. Get out of the red circle.",
                    "死后片刻会爆炸，离开红圈。",
                ),
            ),
            Tip(
                &art::RUNNER,
                KINDS[1],
                Text::new(
                    "Crouch under its pounce. If it pins you, mash Jump.",
                    "蹲下可躲飞扑。被压住就连按跳跃。",
                ),
            ),
            Tip(
                &art::BRUTE,
                KINDS[2],
                Text::new(
                    "Step out of its charge, and it stuns itself on a wall.",
                    "闪开冲锋，它会撞墙晕倒。",
                ),
            ),
            Tip(
                &art::SHOOTER,
                KINDS[3],
                Text::new(
                    "Crouch under its orbs, and shoot its tongue.",
                    "蹲下可躲光球，舌头可以射断。",
                ),
            ),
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
        ],
    ),
];
