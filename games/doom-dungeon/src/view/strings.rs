//! The words of the menus and the HUD. The names of things are with their rows in `content`.

use crate::rules::{DoomDungeon, Twist, modes};
use shared::sim::{Day, Setup};
use shared::ui::Text;

pub use crate::rules::modes::WAVE;
pub use shared::ui::words::{LEFT, RIGHT};

pub const TITLE: Text = Text::new("Doom Dungeon", "末日地牢");
pub const LOGO_TOP: Text = Text::new("DOOM", "末日");
pub const LOGO_BOTTOM: Text = Text::new("DUNGEON", "地牢");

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
pub const RELOAD_OR_BUY: Text = Text::new("Reload, buy", "换弹、购买");
pub const USE_ITEM: Text = Text::new("Use item", "使用道具");
pub const NEXT_WEAPON: Text = Text::new("Next gun", "切换武器");

pub const SENSITIVITY: Text = Text::new("Sensitivity", "灵敏度");
pub const FIELD_OF_VIEW: Text = Text::new("Field of view", "视野");
pub const INVERT: Text = Text::new("Invert look", "上下反转");
pub const HEAD_BOB: Text = Text::new("Head bob", "视角晃动");
pub const AIM_ASSIST: Text = Text::new("Aim assist (touch, pad)", "触屏和手柄：辅助瞄准");
pub const AUTO_FIRE: Text = Text::new("Auto-fire (touch)", "触屏：自动射击");
pub const TOGGLE_CROUCH: Text = Text::new("Toggle crouch", "按一下切换蹲伏");
pub const TOGGLE_SPRINT: Text = Text::new("Toggle sprint", "按一下切换加速跑");
pub const TOGGLE_AIM: Text = Text::new("Toggle aim", "按一下切换瞄准");

pub const ACT_AND_ROOM: Text = Text::new("Act {0}, room {1}/{2}", "第{0}关 房间{1}/{2}");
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
pub const SUPPLY_HINT_BY_PRESS: Text = Text::new(
    "Healed and refilled. Step on a pad to shop",
    "生命和弹药已补满，站上圆台选购",
);
pub const BUY: Text = Text::new(
    "Press {0} to buy {1} ({2} coins)",
    "按 {0} 购买{1}（{2} 金币）",
);
pub const BUY_BY_TOUCH: Text = Text::new(
    "Tap the coin to buy {0} ({1} coins)",
    "点金币按钮购买{0}（{1} 金币）",
);
pub const ENRAGED: Text = Text::new("Enraged!", "狂暴！");
pub const SHAKE_OFF: Text = Text::new("Mash {} to shake it off!", "连按 {} 挣脱！");
pub const DRAG_TO_LOOK: Text = Text::new("Drag here to look", "在这边拖动转向");
pub const SHAKE_OFF_BY_TOUCH: Text = Text::new("Mash Jump to shake it off!", "连点跳跃挣脱！");
pub const SHOOT_TONGUE: Text = Text::new("Shoot the tongue!", "射断舌头！");
pub const OVERLOAD: Text = Text::new("Overload! Jump off!", "高台过载，快跳下！");
pub const TOO_EXPENSIVE: Text = Text::new("Not enough coins: it costs {}", "金币不足，需要 {}");
pub const SLOT_FULL: Text = Text::new("Use your item first", "请先使用手中的道具");
pub const CLICK_TO_AIM: Text = Text::new("Click to aim with the mouse", "点击画面，用鼠标瞄准");

pub const TOWARDS: Text = Text::new("{0}/{1} towards {2}", "{2} {0}/{1}");
pub const GRANTS: Text = Text::new("Unlocks {}", "解锁{}");
pub const ALREADY_HAS: Text = Text::new("{} is yours", "已解锁{}");
pub const LEVEL: Text = Text::new("Level {}, for the whole run", "{} 级，本局永久生效");
pub const FILLS_SLOT: Text = Text::new("Goes in your item slot", "放入道具格");
pub const DROPS_BOX: Text = Text::new("Your old item becomes a box", "旧道具换成道具箱");
pub const BUILD: Text = Text::new("Build", "遗物");
pub const RELICS: Text = Text::new("Relics", "遗物");
pub const KIT: Text = Text::new("Kit: {}", "装备：{}");
pub const PICK_A_DOOR: Text = Text::new("Pick a door", "选择出口");
pub const DOORS_HINT: Text = Text::new("Each shows its reward", "出口上标着下个房间的收获");
pub const HUNTED: Text = Text::new("Hurry!", "快！");
pub const HUNTED_HINT: Text = Text::new("More will keep coming", "敌人会不断出现");
pub const ELITE_ROOM: Text = Text::new("Elites, for a double reward", "精英战，收获加倍");
pub const LOW_AMMO: Text = Text::new("Low ammo", "弹药不足");
pub const NO_AMMO: Text = Text::new("No ammo", "没有弹药");

/// What makes a descent harder. A daily one has a twist and no heat.
pub fn heat_or_twist(heat: u32, twists: &[Twist]) -> String {
    match (heat, twists) {
        (0, [_]) => Text::new("Today's twist", "今日规则").get().into(),
        _ => Text::new("Heat {}", "热度 {}").with(heat),
    }
}

/// The day's kit, and the name of its twist.
pub fn daily_note(day: Day) -> String {
    let setup = Setup::daily::<DoomDungeon>(day);
    let kit = modes::KIT.values[setup.option(&modes::KIT)].name.get();
    let twist = Twist::ALL[modes::daily_twist(day)].text().get();
    let twist = twist.split([':', '：']).next().unwrap_or(twist);
    Text::new("Today: {0}, {1}", "今日：{0}，{1}").with_each(&[&kit, &twist])
}

pub const SLEW: Text = Text::new("You slew {}", "你击败了{}");
pub const BLOWN_UP: Text = Text::new("Blown up by {}", "被{}炸死");
pub const OVERLOADED: Text = Text::new("Shocked by the energy platform", "死于高台过载");

pub const KILLS: Text = Text::new("Kills", "击杀");
pub const ACCURACY: Text = Text::new("Accuracy", "命中率");
pub const FURTHEST_WAVE: Text = Text::new("Furthest wave", "最高波次");
pub const FASTEST_WIN: Text = Text::new("Fastest win", "最快通关");
pub const FASTEST_DESCENT: Text = Text::new("Fastest descent", "最快深入");
pub const HIGHEST_HEAT: Text = Text::new("Highest heat", "最高热度");

pub const CONSOLE: Text = Text::new("Debug console", "调试台");
pub const JUMP_TO_WAVE: Text = Text::new("Jump to a wave", "跳到波次");
pub const JUMP_TO_ROOM: Text = Text::new("Jump to a room", "跳到房间");
pub const SHOP_OF: Text = Text::new("Shop {}", "补给 {}");
pub const BOSS_OF: Text = Text::new("Boss {}", "首领 {}");
pub const BRING: Text = Text::new(
    "Bring an enemy near, or spawn a special one",
    "把敌人传送到面前，或生成特殊敌人",
);
pub const CONSOLE_PAGES: [Text; 3] = [Text::new("Run", "进度"), Text::new("Room", "房间"), RELICS];
pub const SPAWN_ELITE: Text = Text::new("Spawn an elite", "生成精英");
pub const PICK_PLAN: Text = Text::new("Start the wave again in", "换个房间，重开本波");
pub const GRANT_RELIC: Text = Text::new("Grant a relic", "取得遗物");
pub const CLEAR_ROOM: Text = Text::new("Clear", "清空房间");
pub const GOD: Text = Text::new("God mode", "无敌");
pub const NEW_MAP: Text = Text::new("New map", "重建地形");
