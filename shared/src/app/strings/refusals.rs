//! Why the leaderboard has turned something down.

use crate::i18n::{Language, Text};
use crate::online::Cause;
use crate::protocol::Reason;

const REFUSED: Text = Text::new("The server refused the request.", "服务器拒绝了请求。");
const DAMAGED: Text = Text::new("The replay is damaged.", "回放已损坏。");
const NOT_FOUND: Text = Text::new("The server does not have that.", "服务器上没有这项内容。");
const COPY: Text = Text::new(
    "Someone else has sent the same run.",
    "已有人上传过相同的对局。",
);
const SECOND_ATTEMPT: Text = Text::new(
    "Only your first attempt of a day ranks.",
    "每天只有第一次挑战计入排名。",
);
const TOO_LARGE: Text = Text::new("The run is too long.", "这一局太长了。");
const NEWER: Text = Text::new(
    "The server is older than this game.",
    "服务器的版本比游戏旧。",
);
const FORGED: Text = Text::new("The replay does not match its score.", "回放与成绩不符。");
const UNRANKED: Text = Text::new("A run of this kind does not rank.", "这类对局不计入排名。");
const TOO_EARLY: Text = Text::new(
    "That day has not come yet. Is this device's date right?",
    "那一天还没有到，请检查本机的日期。",
);
const TOO_LATE: Text = Text::new("That day's board has closed.", "那一天的排行榜已关闭。");
const BUSY: Text = Text::new(
    "The server is busy. Try again soon.",
    "服务器正忙，请稍后再试。",
);

pub fn refusal(cause: &Cause) -> String {
    let text = match cause.reason {
        None if Language::current() == Language::English => {
            return format!("The server says: {}", cause.in_english);
        }
        None | Some(Reason::BadRequest | Reason::UnknownToken) => REFUSED,
        Some(Reason::Damaged) => DAMAGED,
        Some(Reason::NotFound) => NOT_FOUND,
        Some(Reason::Copy) => COPY,
        Some(Reason::SecondAttempt) => SECOND_ATTEMPT,
        Some(Reason::TooLarge) => TOO_LARGE,
        Some(Reason::Newer) => NEWER,
        Some(Reason::Forged) => FORGED,
        Some(Reason::Unranked) => UNRANKED,
        Some(Reason::TooEarly) => TOO_EARLY,
        Some(Reason::TooLate) => TOO_LATE,
        Some(Reason::TooSlow | Reason::TooMany | Reason::Unavailable) => BUSY,
    };
    text.get().into()
}
