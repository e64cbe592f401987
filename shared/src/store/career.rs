//! Turns the records into what challenges are judged from.

use super::calendar::Calendar;
use super::records::Records;
use crate::sim::{Career, Modes, PastRun};

pub fn career(records: &Records, calendar: &Calendar, modes: Modes) -> Career {
    let mut career = Career {
        daily_streak: calendar.best_streak(),
        ..Career::default()
    };
    for best in &records.personal_bests {
        career.personal_bests.push((best.name.clone(), best.value));
    }
    for board in &records.boards {
        let Some(id) = modes.board_named(&board.name) else {
            continue;
        };
        career.win_streak = career.win_streak.max(board.best_streak);
        career
            .runs
            .extend(board.entries.iter().map(|entry| PastRun {
                mode: id.mode.id,
                score: entry.score,
                ticks: entry.ticks,
                won: entry.won,
            }));
    }
    career
}
