//! A month of daily runs, as a grid of days.

use crate::app::strings;
use crate::art;
use crate::draw::{Rect, SpriteParams, TextStyle, inset};
use crate::sim::math::vec2;
use crate::sim::{Day, Ranking, TICK_RATE};
use crate::store::{Calendar, DayResult};
use crate::ui::layout::cut_top;
use crate::ui::{Ui, hud};

const WEEKS: f32 = 6.0;
const WEEKDAYS_HEIGHT: f32 = 18.0;

pub struct Month<'a> {
    pub calendar: &'a Calendar,
    pub today: Day,
    /// Its month is the one on show.
    pub chosen: Day,
}

impl Month<'_> {
    /// Returns the day that is chosen now.
    pub fn draw(&self, ui: &mut Ui, mut area: Rect) -> Day {
        let days = self.chosen.month();
        let is_usable = [days.start > 0, days.end <= self.today.0];
        let name = &self.chosen.to_string()[..7];
        let mut chosen = match ui.stepper(cut_top(&mut area, 44.0), ("month", 0), name, is_usable) {
            -1 => Day(days.start - 1),
            1 => Day(Day(days.end).month().end - 1).min(self.today),
            _ => self.chosen,
        };
        let size = vec2(area.w / 7.0, (area.h - WEEKDAYS_HEIGHT) / WEEKS);
        for (column, name) in strings::WEEKDAYS.get().split(' ').enumerate() {
            let at = area.point() + vec2((column as f32 + 0.5) * size.x, 5.0);
            (ui.canvas).text(name, at, TextStyle::body(13.0).color(ui.theme.faint));
        }
        let places = Day(days.start).weekday()..;
        for ((number, day), place) in (1..).zip(days.map(Day)).zip(places) {
            let corner = vec2((place % 7) as f32, (place / 7) as f32) * size + area.point();
            let cell = Rect::new(corner.x, corner.y + WEEKDAYS_HEIGHT, size.x, size.y);
            if self.draw_day(ui, inset(cell, 1.5), day, number) {
                chosen = day;
            }
        }
        chosen
    }

    /// Returns whether it was pressed.
    fn draw_day(&self, ui: &mut Ui, cell: Rect, day: Day, number: usize) -> bool {
        let theme = ui.theme;
        let has_come = day <= self.today;
        let is_pressed = has_come && ui.blank_row(cell, ("day", number).into());
        let result = self.calendar.result(day);
        let mut ink = theme.text.with_alpha(if has_come { 1.0 } else { 0.3 });
        if result.is_some() {
            ui.canvas.round_rect(inset(cell, 1.0), 11.0, theme.accent);
            ink = theme.ink;
        }
        if day == self.chosen {
            ui.canvas.round_outline(cell, 12.0, 2.5, theme.text);
        }
        let below = cell.center() + vec2(0.0, 9.0);
        let small = TextStyle::body(11.0).color(ink).fit(cell.w - 5.0);
        let mark = |icon| (icon, SpriteParams::at(below).scale(0.42).tint(ink));
        let mark = match result {
            Some(DayResult::Ranked(entry, ranking)) => {
                ui.canvas.text(&brief(entry.score, ranking), below, small);
                None
            }
            Some(DayResult::Blank) => Some(mark(&art::CLOSE)),
            Some(DayResult::Assisted) => Some(mark(&art::HELP)),
            Some(DayResult::UnderWay) => Some(mark(&art::PAUSE)),
            None => (day == self.today).then(|| mark(&art::PLAY)),
        };
        mark.into_iter().for_each(|it| ui.canvas.sprite(it.0, it.1));
        let lift = vec2(0.0, 7.0 * f32::from(result.is_some() || day == self.today));
        let style = TextStyle::display(15.0).color(ink);
        (ui.canvas).text(&number.to_string(), cell.center() - lift, style);
        is_pressed
    }
}

/// In five characters at most.
fn brief(score: u64, ranking: Ranking) -> String {
    match (ranking, score) {
        (Ranking::FastestWin, ..3_600_000) => hud::timer((score / 1000) as u32 * TICK_RATE),
        (Ranking::FastestWin, _) => format!("{}h", (score / 3_600_000).min(99)),
        (_, ..10_000) => score.to_string(),
        (_, ..10_000_000) => format!("{}k", score / 1000),
        _ => format!("{}M", (score / 1_000_000).min(9999)),
    }
}
