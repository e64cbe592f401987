//! Every word of the shared screens.

mod progress;
mod refusals;

use crate::online::RequestError;
use crate::sim::ReplayError;
use crate::store::Notice;
use crate::ui::{Text, hud};

pub use crate::ui::words::{NEW_RECORD, RESTART, SCORE, START, TIME};
pub use progress::*;
pub use refusals::refusal;

pub const CONTINUE: Text = Text::new("Continue", "继续游戏");
pub const CONTINUE_REWOUND: Text = Text::new("Continue, rewound", "回退后继续");
pub const NEW: Text = Text::new("NEW", "新");
pub const NEW_GAME: Text = Text::new("New Game", "新游戏");
pub const HOW_TO_PLAY: Text = Text::new("How to Play", "玩法介绍");
pub const RECORDS: Text = Text::new("Records", "纪录");
pub const SETTINGS: Text = Text::new("Settings", "设置");
pub const DAILY: Text = Text::new("Daily", "每日");
pub const DAILY_NOTE: Text = Text::new("The same for everyone today", "每天一局，人人相同");
pub const FIRST_ATTEMPT_RANKS: Text =
    Text::new("Only your first attempt ranks", "只有第一次挑战计入排名");
pub const ATTEMPT: Text = Text::new("Today's ranked attempt", "今日正式挑战");
pub const ATTEMPT_SPENT: Text = Text::new("Today's attempt is over", "今日正式挑战已结束");
pub const CLOCK_IS_BEHIND: Text = Text::new("You have played a later day", "你已经玩过更晚的日期");
pub const EDITIONS: Text = Text::new("Editions {0}-{1}", "第 {0}-{1} 版");
pub const EDITION: Text = Text::new("Edition {}", "第 {} 版");
pub const ATTEMPT_OPEN: Text = Text::new("Today's attempt is under way", "今日正式挑战进行中");
pub const ATTEMPT_COUNTED: Text =
    Text::new("That was the day's ranked attempt", "这是当天的正式挑战");
pub const ATTEMPT_UNUSED: Text = Text::new(
    "You never moved, so your attempt is unused",
    "你没有操作，正式挑战的机会还在",
);
pub const ATTEMPT_ELSEWHERE: Text = Text::new(
    "Today's attempt is open in another window",
    "今日正式挑战正在另一个窗口中进行",
);
pub const ATTEMPT_TAKEN: Text = Text::new(
    "Another window has today's attempt, so this is practice",
    "今日正式挑战已在另一个窗口开始，本局为练习",
);
pub const PRACTICE: Text = Text::new("Practice", "练习");
pub const PRACTICE_NOTE: Text = Text::new("Practice: sets no record", "练习，不计入纪录");
pub const NO_RECORD: Text = Text::new("No record", "不计纪录");
pub const SAVED_RUNS: Text = Text::new("Saved Games", "已保存的对局");
pub const RUN_WAITS: Text = Text::new("Saved for later: {}", "已保存，可稍后继续：{}");
pub const RUN_MOVED: Text = Text::new(
    "That game has gone on in another window",
    "这一局已在另一个窗口中继续",
);
pub const OPEN_ELSEWHERE: Text = Text::new("In another window", "在另一个窗口中");
pub const BEST_IS: Text = Text::new("Best {}", "最佳纪录 {}");
pub const BACK: Text = Text::new("Back", "返回");

pub const PAUSE: Text = Text::new("Pause", "暂停");
pub const PAUSED: Text = Text::new("Paused", "已暂停");
pub const MOUSE_AWAY: Text = Text::new("Bring the mouse back to play on", "鼠标移回窗口即可继续");
pub const RESUME: Text = Text::new("Resume", "继续");
pub const TITLE: Text = Text::new("Menu", "主菜单");
pub const RESUMING: Text = Text::new("Picking up your run", "正在恢复进度");

pub const GIVE_UP_QUESTION: Text = Text::new("Give up this game?", "放弃这一局吗？");
pub const KEEP_IT: Text = Text::new("Keep It", "保留");
pub const GIVE_UP: Text = Text::new("Give Up", "放弃");
pub const COSTS_THE_RUN: Text = Text::new(
    "The new game takes its place, and it cannot be continued.",
    "新的一局会取代它，之后无法继续。",
);
pub const COSTS_A_LOSS: Text = Text::new("It will count as a loss.", "这会记为一次失败。");
pub const COSTS_THE_STREAK: Text = Text::new(
    "It will count as a loss, and end your winning streak of {}.",
    "这会记为一次失败，并中断你的 {} 连胜。",
);
pub const COSTS_THE_REST: Text = Text::new(
    "It will end here, with a score of {}.",
    "本局将就此结束，得分为 {}。",
);
pub const COSTS_THE_DAY: Text = Text::new(
    "{} It is your only ranked attempt of that day.",
    "{}这是你当天唯一的正式挑战。",
);

pub const GAME_OVER: Text = Text::new("Game Over", "游戏结束");
pub const PLAY_AGAIN: Text = Text::new("Play Again", "再玩一局");
pub const VICTORY: Text = Text::new("Victory!", "胜利！");
pub const ASSISTED: Text = Text::new("Assisted run: sets no record", "本局有辅助，不计入纪录");
pub const DATE: Text = Text::new("Date", "日期");
pub const REPLAY: Text = Text::new("Replay", "回放");

pub const NO_RECORDS: Text = Text::new(
    "No records yet. Go and set one!",
    "还没有纪录，快去创造一个吧！",
);
pub const NO_CUSTOM_RECORDS: Text =
    Text::new("Custom games set no records", "自定义对局不计入纪录");
pub const PERSONAL_BESTS: Text = Text::new("Your bests", "最佳纪录");
pub const PLAYED: Text = Text::new("Played", "对局");
pub const TRIES: Text = Text::new("Tries", "挑战次数");
pub const CLEARS: Text = Text::new("Clears", "通关次数");
pub const WIN_RATE: Text = Text::new("Win rate", "胜率");
pub const STREAK: Text = Text::new("Streak", "连胜");
pub const BEST_STREAK: Text = Text::new("Best streak", "最长连胜");
pub const BEST_RUN: Text = Text::new("Best run", "最佳回放");
pub const LAST_RUN: Text = Text::new("Last run", "最近回放");
pub const OPEN_REPLAY: Text = Text::new("Open a Replay", "打开回放文件");
pub const NO_REPLAY: Text = Text::new("There is no such replay yet", "还没有这个回放");
pub const SHELF: Text = Text::new(
    "Replays in {}. You can also drop one on this window.",
    "{} 中的回放。也可以把文件拖进窗口。",
);
pub const EMPTY_SHELF: Text = Text::new("No replay files here", "这里没有回放文件");
pub const IS_A_FOLDER: Text = Text::new("That is a folder, not a file.", "这是文件夹，不是文件。");
pub const NOT_A_FILE: Text = Text::new(
    "That is not a file on this computer: {}",
    "这不是本机上的文件：{}",
);
pub const TAKE_OVER: Text = Text::new("Take Over", "接管");
pub const TAKEN_OVER: Text = Text::new(
    "You have the controls. This run sets no record.",
    "已由你接管，本局不计入纪录。",
);
pub const SAVED_AS: Text = Text::new("Saved as {}", "已保存为 {}");
pub const NOT_SAVED: Text = Text::new("The file could not be saved: {}", "无法保存文件：{}");

pub const GENERAL: Text = Text::new("General", "通用");
pub const KEYS: Text = Text::new("Keys", "按键");
pub const PAD: Text = Text::new("Gamepad", "手柄");
pub const TOUCH: Text = Text::new("Touch", "触屏");
pub const GAME: Text = Text::new("Game", "游戏");
pub const THEME: Text = Text::new("Theme", "主题");
/// As the settings store them, and as they show them.
pub const THEMES: [(&str, Text); 3] = [
    ("", Text::new("System", "自动")),
    ("light", Text::new("Light", "浅色")),
    ("dark", Text::new("Dark", "深色")),
];
pub const MUSIC: Text = Text::new("Music", "音乐");
pub const EFFECTS: Text = Text::new("Effects", "音效");
pub const MUTE: Text = Text::new("Mute", "静音");
pub const LANGUAGE: Text = Text::new("Language", "语言");
pub const LANGUAGE_NAME: Text = Text::new("English", "简体中文");
pub const SHAKE: Text = Text::new("Shake and flashes", "震动与闪光");
pub const FULLSCREEN: Text = Text::new("Fullscreen", "全屏");
pub const QUALITY: Text = Text::new("Quality", "画质");
pub const AUTOMATIC: Text = Text::new("Auto", "自动");
/// In the order of `Settings::QUALITIES`.
pub const QUALITIES: [Text; 3] = [
    Text::new("High", "高"),
    Text::new("Medium", "中"),
    Text::new("Low", "低"),
];
pub const SPACE: Text = Text::new("Space", "空格");
pub const COMMA: Text = Text::new(", ", "、");
pub const OR: Text = Text::new(" or ", " 或 ");
pub const PRESS_A_KEY: Text = Text::new("Press or click", "按键或点击");
pub const PRESS_A_BUTTON: Text = Text::new("Press a button", "请按一个键");
pub const RESET: Text = Text::new("Reset", "恢复默认");
pub const BUTTON_SIZE: Text = Text::new("Button size", "按钮大小");
pub const OPACITY: Text = Text::new("Opacity", "不透明度");
pub const LEFT_HANDED: Text = Text::new("Left-handed", "左手模式");
pub const SOUND_ON: Text = Text::new("Sound on", "声音已打开");
pub const SOUND_OFF: Text = Text::new("Sound off", "已静音");

pub const CRASHED: Text = Text::new("The game crashed", "游戏崩溃了");
pub const RUN_KEPT: Text = Text::new(
    "Sorry about that. Your records and any run in progress are safe.",
    "非常抱歉。你的纪录和当前进度都已保留。",
);
pub const OK: Text = Text::new("OK", "好的");

pub const LEADERBOARD: Text = Text::new("Leaderboard", "排行榜");
pub const RANKING: Text = Text::new("Ranking", "排行榜");
pub const THIS_DEVICE: Text = Text::new("This device", "本机纪录");
pub const ONLINE: Text = Text::new("Online", "在线");
pub const SERVER: Text = Text::new("Server", "服务器");
pub const ADDRESS_RULE: Text = Text::new(
    "An address such as https://example.org",
    "例如 https://example.org",
);
pub const NONE: Text = Text::new("None", "无");
pub const ALIAS: Text = Text::new("Alias", "代号");
pub const ALIAS_RULE: Text = Text::new("2 to 12 letters", "2 到 12 个英文字母");
pub const LEAVE_ALIAS: Text = Text::new("Sign the leaderboard", "在排行榜上留名");
pub const OR_SKIP: Text = Text::new(
    "2 to 12 letters, or skip to stay anonymous",
    "2 到 12 个英文字母，跳过则不留名",
);
pub const SKIP: Text = Text::new("Skip", "跳过");
pub const ANONYMOUS: Text = Text::new("Anonymous", "无名玩家");
pub const YOU: Text = Text::new("{} (you)", "{}（你）");
pub const PLAYERS: Text = Text::new("Players", "玩家");
pub const VISITORS: Text = Text::new("Visitors", "访客");
pub const RACE: Text = Text::new("Race", "比赛");
pub const LOADING: Text = Text::new("Loading", "正在读取");
pub const NOT_ON_BOARD: Text = Text::new("You are not on this board yet", "你还没有上榜");
pub const YOUR_RANK: Text = Text::new("Your rank", "你的名次");
pub const PICK_A_ROW: Text = Text::new("Pick a row to watch its replay", "选择一行即可看回放");
pub const RANKED: Text = Text::new(
    "{1}: you are number {0} on the leaderboard",
    "{1}：你在排行榜上是第 {0} 名",
);
pub const WILL_BE_SENT: Text = Text::new(
    "Your result will be sent once the server answers",
    "连上服务器后会自动上传本局",
);
pub const NOT_TAKEN: Text = Text::new(
    "{0}: the leaderboard did not take your result. {1}",
    "{0}：排行榜没有收下你的成绩。{1}",
);
const UNREACHABLE: Text = Text::new("The server cannot be reached", "连不上服务器");
const BAD_RESPONSE: Text = Text::new("The server's answer cannot be read", "无法读取服务器的回复");

pub fn request_error(request_error: &RequestError) -> String {
    match request_error {
        RequestError::Unreachable => UNREACHABLE.get().into(),
        RequestError::BadResponse => BAD_RESPONSE.get().into(),
        RequestError::Refused(_, cause) => refusal(cause),
    }
}

const RESTORED: Text = Text::new(
    "{} was damaged. It has been set aside, and its last good copy is in use.",
    "{} 已损坏并另行保存，已改用最近的完好副本。",
);
const SET_ASIDE: Text = Text::new(
    "{} was damaged and has been set aside. Nothing else is lost.",
    "{} 已损坏并另行保存，其他数据不受影响。",
);
const AT_LINE: Text = Text::new("{0}, at line {1},", "{0} 第 {1} 行");
const MISSING: Text = Text::new(
    "{} was missing. Its last good copy is in use.",
    "找不到 {}，已改用最近的完好副本。",
);
const SKIPPED: Text = Text::new(
    "In {0}, this makes no sense: {1}. The rest is in use.",
    "{0} 中的 {1} 无法理解，其余内容照常使用。",
);
const FROM_NEWER: Text = Text::new(
    "{} is from a newer version of the game, and is left untouched.",
    "{} 来自更新的游戏版本，不会被改动。",
);
const UNREADABLE: Text = Text::new(
    "{} cannot be read, and is left untouched.",
    "无法读取 {}，它不会被改动。",
);
const FULL: Text = Text::new(
    "Storage is full. Play on: all will be saved if you make room before you quit.",
    "存储空间已满。可以继续玩，退出前腾出空间即可全部保存。",
);
const BLOCKED: Text = Text::new(
    "Storage is blocked. You can play on, but nothing is being saved.",
    "无法使用存储。可以继续玩，但不会保存。",
);
const BACK_AGAIN: Text = Text::new("Everything is saved again", "已全部保存");
const TEMPORARY: Text = Text::new(
    "Inside another site, this browser forgets your saves when it closes.",
    "游戏嵌在其他网站中，关闭浏览器后存档会被清除。",
);

pub fn notice(notice: &Notice) -> String {
    let place = |file: &String, line: Option<usize>| {
        line.map_or(file.clone(), |line| AT_LINE.with_each(&[file, &line]))
    };
    match notice {
        Notice::Restored(file, line) => RESTORED.with(place(file, *line)),
        Notice::SetAside(file, line) => SET_ASIDE.with(place(file, *line)),
        Notice::Missing(file) => MISSING.with(file),
        Notice::Skipped(file, fields) => {
            let first = fields[..fields.len().min(3)].join(COMMA.get());
            SKIPPED.with_each(&[file, &first])
        }
        Notice::StorageBack => BACK_AGAIN.get().into(),
        Notice::Newer(file) => FROM_NEWER.with(file),
        Notice::Unreadable(file) => UNREADABLE.with(file),
        Notice::StorageFull => FULL.get().into(),
        Notice::StorageBlocked => BLOCKED.get().into(),
        Notice::StorageTemporary => TEMPORARY.get().into(),
    }
}

const NOT_A_REPLAY: Text = Text::new("That is not a replay file.", "这不是回放文件。");
const TOO_LARGE: Text = Text::new(
    "That file is too large: a replay is at most 8 MB.",
    "文件太大：回放最大为 8 MB。",
);
const TOO_LONG: Text = Text::new(
    "That replay is too long: the limit is 6 hours.",
    "回放太长：最长为 6 小时。",
);
const DAMAGED: Text = Text::new(
    "That replay is damaged: it was cut short or altered.",
    "回放已损坏：文件不完整或被改动过。",
);
const NEWER: Text = Text::new(
    "That replay needs a newer version of the game.",
    "这个回放需要更新的游戏版本。",
);
const OTHER_GAME: Text = Text::new(
    "That is a replay of another game, {}.",
    "这是另一个游戏（{}）的回放。",
);
pub const NOT_OPENED: Text = Text::new("That file cannot be opened: {}.", "无法打开：{}。");
const BAD_SETUP: Text = Text::new("That run cannot be started: {}.", "无法开始这一局：{}。");
const DIVERGED: Text = Text::new(
    "That replay is damaged: by {} it no longer matches its own record.",
    "回放已损坏：到 {} 时与记录不符。",
);

pub fn replay_error(error: &ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => NOT_A_REPLAY.get().into(),
        ReplayError::TooLarge => TOO_LARGE.get().into(),
        ReplayError::TooLong => TOO_LONG.get().into(),
        ReplayError::Damaged => DAMAGED.get().into(),
        ReplayError::Newer => NEWER.get().into(),
        ReplayError::OtherGame(game) => OTHER_GAME.with(game),
        ReplayError::BadSetup(reason) => BAD_SETUP.with(reason),
        ReplayError::Diverged(tick) => DIVERGED.with(hud::timer(*tick)),
    }
}
