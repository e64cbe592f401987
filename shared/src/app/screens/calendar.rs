//! The daily run's calendar: the days played, the streak, and what can be done with a day.

use super::boards::Boards;
use super::month::Month;
use super::parts::{self, score_text};
use crate::app::session::Request;
use crate::app::{Command, Game, Needs, Screen, ScreenContext, share, strings};
use crate::art;
use crate::draw::{Rect, TextStyle, Viewport};
use crate::sim::math::vec2;
use crate::sim::{Day, Ranking, TICK_RATE};
use crate::store::{Attempt, DayResult};
use crate::ui::layout::{cut_bottom, cut_left, cut_top, halves};
use crate::ui::{Button, Ui, hud};

#[derive(Default)]
pub struct CalendarScreen {
    /// With none it is today, also past midnight.
    pub chosen: Option<Day>,
}

impl<G: Game> Screen<G> for CalendarScreen {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            lists_runs: true,
            ..Needs::MENU
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let today = cx.saves.today;
        let chosen = self.chosen.unwrap_or(today).min(today);
        let calendar = cx.saves.calendar_so_far();
        let is_wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(if is_wide {
            vec2(700.0, 400.0)
        } else {
            vec2(400.0, 680.0)
        });
        let width = area.w * 0.46;
        let beside = is_wide.then(|| cut_left(&mut area, width));
        let mut rest = beside.unwrap_or(area);
        let back = ui.header(&mut rest, strings::DAILY_RUN);
        let to_next = hud::timer(cx.window.seconds_to_midnight * TICK_RATE);
        let figures = [
            (strings::TODAY, today.to_string()),
            (strings::DAY_STREAK, calendar.streak(today).to_string()),
            (strings::NEXT_IN, to_next),
        ];
        ui.figures(cut_top(&mut rest, 50.0), &figures);
        let day_area = if is_wide {
            rest
        } else {
            cut_bottom(&mut rest, 154.0)
        };
        let month = Month {
            calendar: &calendar,
            today,
            chosen,
        };
        let now_chosen = month.draw(ui, if is_wide { area } else { rest });
        if now_chosen != chosen {
            self.chosen = Some(now_chosen).filter(|&day| day != today);
        }
        let command = draw_day(ui, day_area, chosen, calendar.result(chosen), cx);
        command.or(back.then_some(Command::Pop))
    }
}

fn describe(result: Option<DayResult>) -> String {
    match result {
        Some(DayResult::Ranked(entry, ranking)) => match score_text(entry.score, ranking) {
            score if entry.won => strings::WON_WITH.with(score),
            score if ranking == Ranking::HighestScore => {
                format!("{} {score}", strings::SCORE.get())
            }
            score => score,
        },
        Some(DayResult::Blank) => strings::NO_RESULT.get().into(),
        Some(DayResult::Assisted) => strings::HAD_HELP.get().into(),
        Some(DayResult::UnderWay) => strings::UNDER_WAY.get().into(),
        None => strings::NOT_PLAYED.get().into(),
    }
}

fn draw_day<G: Game>(
    ui: &mut Ui,
    mut area: Rect,
    day: Day,
    result: Option<DayResult>,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    let (board, share) = halves(cut_bottom(&mut area, 44.0));
    let play = cut_bottom(&mut area, 52.0);
    let told = describe(result);
    let size = (area.h * 0.4).clamp(19.0, 28.0);
    let style = TextStyle::body(13.0).color(ui.theme.faint);
    (ui.canvas).text(
        &day.to_string(),
        area.center() - vec2(0.0, size * 0.62),
        style,
    );
    let style = TextStyle::display(size).color(ui.theme.text).fit(area.w);
    ui.canvas.text(&told, area.center() + vec2(0.0, 9.0), style);

    let attempt = Some(cx.saves.attempt).filter(|_| day == cx.saves.today);
    let (label, note) = match (result, attempt) {
        (Some(DayResult::UnderWay), _) => (strings::CONTINUE, None),
        (_, Some(Attempt::Unused)) => (strings::START, Some(strings::FIRST_ATTEMPT_RANKS)),
        (_, Some(Attempt::Passed)) => (strings::PRACTICE, Some(strings::CLOCK_IS_BEHIND)),
        _ => (strings::PRACTICE, Some(strings::SETS_NO_RECORD)),
    };
    let play_button = Button::new("play", label.get()).note(note.map_or("", |it| it.get()));
    let label = parts::boards_label(cx);
    let id = cx.saves.modes.daily_board(day);
    let is_over = result.is_some_and(|result| result != DayResult::UnderWay);
    let share_button = Button::new("share", strings::SHARE.get()).icon(&art::SHARE);
    let buttons = [
        (
            play,
            play_button.icon(&art::PLAY).primary(),
            Request::PlayDay(day).into(),
        ),
        (
            board,
            Button::new("board", label.get()).icon(&art::TROPHY),
            Command::push(Boards::at(id, cx)),
        ),
    ];
    let command = parts::buttons(ui, buttons);
    if ui.button(share, share_button.usable(is_over)) {
        share::copy(&share::text(day, &told, cx), cx);
    }
    command
}
