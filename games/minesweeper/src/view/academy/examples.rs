//! What each lesson shows and says.

use crate::rules::academy::{Lesson, Puzzle};
use shared::ui::Text;
use std::ops::Range;

/// A little board, and the steps in which it is explained.
pub struct Example {
    /// As a puzzle's text.
    board: &'static str,
    /// The part that the map pictures.
    pub columns: Range<usize>,
    pub rows: usize,
    pub beats: &'static [Beat],
}

/// A sentence, and what it points at.
pub struct Beat {
    /// A character for each cell, laid out as the board is. See the constants below.
    pub marks: &'static str,
    /// With `None`, how to open and flag with the device in hand.
    pub sentence: Option<Text>,
}

/// A ring around a number.
pub const LIT: u8 = b'o';
/// The same, with the flags that it touches taken off it.
pub const REDUCED: u8 = b'r';
/// Two groups of covered cells, each with its count of mines.
pub const STRIPED: u8 = b'a';
pub const DOTTED: u8 = b'b';
/// Outlined, and no more.
pub const OUTLINED: u8 = b'n';
pub const SAFE: u8 = b'+';
pub const FLAG: u8 = b'F';
/// Cells on which the move has been made.
pub const OPENED: u8 = b'_';
pub const FLAGGED: u8 = b'f';

const fn beat(marks: &'static str, sentence: Text) -> Beat {
    Beat {
        marks,
        sentence: Some(sentence),
    }
}

impl Example {
    pub fn of(lesson: Lesson) -> &'static Self {
        &EXAMPLES[lesson as usize]
    }

    /// The beat that the map pictures.
    pub fn pictured(&self) -> Option<&Beat> {
        self.beats.iter().rfind(|beat| beat.sentence.is_some())
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse(self.board, 0)
    }
}

const ONE_IN_THE_STRIPES: Text = Text::new(
    "This 1 has its one mine somewhere in the striped cells.",
    "这个 1 的那个雷，就在条纹格里。",
);
const ONE_IN_THE_DOTS: Text = Text::new(
    "This other 1 has its mine in the dotted cells.",
    "另一个 1 的雷在圆点格里。",
);
const SECOND_MINE: Text = Text::new(
    "Both striped cells touch the 1, so they hold one mine at most. The 2 needs another, so its third cell is a mine.",
    "两个条纹格都在 1 的周围，最多一个雷。2 还差一个，所以它的第三格是雷。",
);
const PAST_THE_ONE: Text = Text::new(
    "The 2's other mine is in the striped cells, and it is the 1's mine too, so the ticked cell is safe.",
    "2 的另一个雷在条纹格里，它也是 1 的雷，所以打勾的格子安全。",
);
const FROM_THE_RIGHT: Text = Text::new(
    "The same step from the right finds another mine.",
    "从右边同样推理，又找到一个雷。",
);
const ALL_FOUND: Text = Text::new(
    "Now these numbers have all their mines, so the ticked cells are safe.",
    "这里的数字都已找全了雷，所以打勾的格子安全。",
);

#[rustfmt::skip]
static EXAMPLES: [Example; 8] = [
    Example {
        board: "..*? .... ....",
        columns: 1..4,
        rows: 2,
        beats: &[
            beat("..nn .... ....", Text::new(
                "These two cells are covered: each is safe or hides a mine.",
                "这两格还没翻开：下面可能安全，也可能有雷。",
            )),
            beat("nnn. non. nnn.", Text::new(
                "A number tells how many mines are in the eight cells that it touches.",
                "数字表示它周围的八格里有多少个雷。",
            )),
            beat("..F. .o.. ....", Text::new(
                "This 1 touches only one covered cell, so that is a mine, and we mark it with a flag.",
                "这个 1 周围只有一格没翻开，那一格就是雷，插旗作为标记。",
            )),
            beat("..f+ ..o. ....", Text::new(
                "This 1 touches that mine already, so its other covered cell is safe.",
                "这个 1 周围已经有一个雷，所以另一格安全。",
            )),
            Beat { marks: "..f_ .... ....", sentence: None },
        ],
    },
    Example {
        board: "?*??* .....",
        columns: 0..3,
        rows: 2,
        beats: &[
            beat("aa... o....", ONE_IN_THE_STRIPES),
            beat("aaa.. .o...", Text::new(
                "The next 1 touches the same two cells, and a third.",
                "旁边的 1 周围也有这两格，还有第三格。",
            )),
            beat("aa+.. oo...", Text::new(
                "The mine in the striped cells is all that the second 1 needs, so its third cell is safe.",
                "第二个 1 有条纹格里的那个雷就够了，所以它的第三格安全。",
            )),
            beat("aa+.. oo...", Text::new(
                "We cannot tell yet which striped cell is the mine, so we leave both alone.",
                "还不能确定哪个条纹格是雷，所以两格都先不动。",
            )),
        ],
    },
    Example {
        board: "?*?**? ......",
        columns: 0..4,
        rows: 2,
        beats: &[
            beat("aaa... .o....", ONE_IN_THE_STRIPES),
            beat(".aaa.. ..o...", Text::new(
                "The 2 beside it needs two mines in these three cells.",
                "旁边的 2 在这三格里有两个雷。",
            )),
            beat(".aaF.. .oo...", SECOND_MINE),
            beat("+aaF.. .oo...", PAST_THE_ONE),
        ],
    },
    Example {
        board: "?*?*? .....",
        columns: 1..4,
        rows: 2,
        beats: &[
            beat("..... .ooo.", Text::new(
                "Along a wall of covered cells, 1-2-1 is the 1-2 pattern twice.",
                "一排没翻开的格子边上，1-2-1 就是两个 1-2。",
            )),
            beat(".aaF. .oo..", SECOND_MINE),
            beat(".F.f. ..oo.", FROM_THE_RIGHT),
            beat("+f+f+ .ooo.", ALL_FOUND),
        ],
    },
    Example {
        board: "*??**??* ........",
        columns: 2..6,
        rows: 2,
        beats: &[
            beat("........ ..oooo..", Text::new(
                "Along a wall of covered cells, 1-2-2-1 is the 1-2 pattern twice.",
                "一排没翻开的格子边上，1-2-2-1 就是两个 1-2。",
            )),
            beat("..aaF... ..oo....", SECOND_MINE),
            beat("...Ff... ....oo..", FROM_THE_RIGHT),
            beat(".++ff++. ..oooo..", ALL_FOUND),
        ],
    },
    Example {
        board: "?*?**? ...... .F....",
        columns: 0..4,
        rows: 3,
        beats: &[
            beat("...... .oo... .F....", Text::new(
                "This 2 and this 3 both touch a flag: a mine that is known already.",
                "这个 2 和这个 3 周围都有一面旗：那是已知的雷。",
            )),
            beat("...... .rr... .F....", Text::new(
                "Take that mine off each: the 2 now counts as a 1 and the 3 as a 2, which is the 1-2 pattern.",
                "都减去这个雷：2 算作 1，3 算作 2，就成了 1-2。",
            )),
            beat(".aaF.. .rr... ......", SECOND_MINE),
            beat("+aaF.. .rr... ......", PAST_THE_ONE),
        ],
    },
    Example {
        board: "?*? ..? ..*",
        columns: 0..3,
        rows: 3,
        beats: &[
            beat("aa. o.. ...", ONE_IN_THE_STRIPES),
            beat("aa. ..b .ob", ONE_IN_THE_DOTS),
            beat("aa. .ob ..b", Text::new(
                "The 2 touches all four of those cells, so they hold both of its mines.",
                "这四格都在 2 的周围，它的两个雷都在其中。",
            )),
            beat("aa+ oob .ob", Text::new(
                "So the 2's last cell is safe. That step took three numbers at once.",
                "所以 2 的最后一格安全。这一步连用了三个数字。",
            )),
        ],
    },
    Example {
        board: "= .??*. .*??.",
        columns: 0..5,
        rows: 2,
        beats: &[
            beat("..... .....", Text::new(
                "The counter above the board tells how many mines are left: here, two.",
                "上面的计数表示还剩多少个雷：这里是两个。",
            )),
            beat("oa... .a...", ONE_IN_THE_STRIPES),
            beat(".a.bo .a.b.", ONE_IN_THE_DOTS),
            beat("oa+bo .a+b.", Text::new(
                "That makes both mines, so every other covered cell is safe.",
                "两个雷都在这四格里，所以其余的格子都安全。",
            )),
        ],
    },
];
