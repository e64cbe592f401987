//! Words that most games need.

#![expect(missing_docs, reason = "each is its own meaning")]

use super::Text;

pub const UP: Text = Text::new("Up", "向上");
pub const DOWN: Text = Text::new("Down", "向下");
pub const LEFT: Text = Text::new("Left", "向左");
pub const RIGHT: Text = Text::new("Right", "向右");
pub const START: Text = Text::new("Start", "开始游戏");
pub const RESTART: Text = Text::new("Restart", "重新开始");
pub const SCORE: Text = Text::new("Score", "分数");
pub const TIME: Text = Text::new("Time", "时间");
pub const SECONDS: Text = Text::new("{} s", "{} 秒");
pub const NEW_RECORD: Text = Text::new("New record!", "新纪录！");
