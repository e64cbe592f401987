//! The words for options, challenges, looks, the calendar and exports.

use crate::sim::ReplayError;
use crate::ui::Text;

pub const OPTIONS: Text = Text::new("Options", "选项");
pub const CHALLENGES: Text = Text::new("Challenges", "挑战");
pub const LOOKS: Text = Text::new("Looks", "外观");
pub const IN_USE: Text = Text::new("In use", "使用中");
pub const EARNED: Text = Text::new("Challenge done: {}", "完成挑战：{}");
pub const EARNED_MANY: Text = Text::new("{} challenges done", "完成了 {} 个挑战");
pub const UNLOCKED: Text = Text::new("{0}. Unlocked: {1}", "{0}。已解锁：{1}");
pub const UNLOCKS: Text = Text::new("Unlocks {}", "解锁{}");
pub const LABELLED: Text = Text::new("{0}: {1}", "{0}：{1}");
pub const NEXT: Text = Text::new("Next: {}", "下一个：{}");

pub const DAILY_RUN: Text = Text::new("Daily Run", "每日挑战");
pub const TODAY: Text = Text::new("Today (UTC)", "今日（UTC）");
pub const DAY_STREAK: Text = Text::new("Day streak", "连续天数");
pub const NEXT_IN: Text = Text::new("Next in", "下一局");
pub const WEEKDAYS: Text = Text::new("Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日");
pub const NOT_PLAYED: Text = Text::new("Not played", "未挑战");
pub const NO_RESULT: Text = Text::new("Played, and not won", "已挑战，没有获胜");
pub const HAD_HELP: Text = Text::new("Played with help", "已挑战，有辅助");
pub const UNDER_WAY: Text = Text::new("Under way", "进行中");
pub const WON_WITH: Text = Text::new("Won, {}", "胜利，{}");
pub const SETS_NO_RECORD: Text = Text::new("Sets no record", "不计入纪录");
pub const SHARE: Text = Text::new("Share", "分享");
pub const DAYS_IN_A_ROW: Text = Text::new("{} days in a row", "连续 {} 天");
pub const COPIED: Text = Text::new("Copied. Paste it to a friend.", "已复制，可以分享了。");
pub const NOT_COPIED: Text = Text::new("This browser allows no copying: {}", "浏览器不能复制：{}");

pub const DATA: Text = Text::new("Data", "存档");
pub const EXPORT: Text = Text::new("Export", "导出");
pub const IMPORT: Text = Text::new("Import", "导入");
pub const ABOUT_EXPORTS: Text = Text::new(
    "One file holds your records, your progress and your best replays. Importing adds them to what is here.",
    "一个文件里有你的纪录、进度和最佳回放。导入时会与本机的合并。",
);
pub const IMPORTED: Text = Text::new("Imported, and merged with what was here", "已导入并合并");
pub const LEFT_OUT: Text = Text::new(
    "Replays left out, to keep the file under 8 MB: {}",
    "文件最大为 8 MB，有 {} 个回放未导出",
);
pub const EXPORT_SHELF: Text = Text::new(
    "Exports in {}. You can also drop one on this window.",
    "{} 中的存档。也可以把文件拖进窗口。",
);
pub const NO_EXPORTS: Text = Text::new("No exports here", "这里没有存档文件");
const NOT_AN_EXPORT: Text = Text::new("That is not an export.", "这不是导出的存档。");
const TOO_LARGE: Text = Text::new("That export is too large.", "这个存档太大。");
const DAMAGED: Text = Text::new(
    "That export is damaged: it was cut short or altered.",
    "存档已损坏：文件不完整或被改动过。",
);
const NEWER: Text = Text::new(
    "That export needs a newer version of the game.",
    "这个存档需要更新的游戏版本。",
);
const OTHER_GAME: Text = Text::new(
    "That is an export of another game, {}.",
    "这是另一个游戏（{}）的存档。",
);

pub fn import_error(error: &ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => NOT_AN_EXPORT.get().into(),
        ReplayError::TooLarge => TOO_LARGE.get().into(),
        ReplayError::Newer => NEWER.get().into(),
        ReplayError::OtherGame(game) => OTHER_GAME.with(game),
        _ => DAMAGED.get().into(),
    }
}

pub const CLICK_A_CARD: Text =
    Text::new("Click a card, or press 1, 2 or 3", "点击选择，或按 1、2、3");
pub const TAP_A_CARD: Text = Text::new("Tap a card", "点击选择");
pub const PICK_A_CARD: Text = Text::new("Move to a card, and press A", "用摇杆选择，再按 A");
