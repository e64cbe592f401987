//! How a run has ended.

mod bests;
mod confetti;
mod level;
mod score;

use super::boards::Boards;
use super::calendar::CalendarScreen;
use super::challenges::{self, Challenges};
use super::{parts, shortcuts};
use crate::app::screen::Entrance;
use crate::app::session::{DailyStatus, LiveRun, Request, Source};
use crate::app::{
    Command, Game, Needs, Screen, ScreenContext, ScreenEvent, sounds, strings, unlocks,
};
use crate::art;
use crate::draw::{Rect, SpriteParams, TextStyle, Viewport, centered};
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Modes, Outcome, Ranking};
use crate::ui::layout::{GAP, cut_bottom, cut_left, cut_top, halves};
use crate::ui::{Button, Text, Ui, ease, hud};
use score::ScoreCard;

const ENDING_HEIGHT: f32 = 14.0;
const CHALLENGE_HEIGHT: f32 = 42.0;
const SECOND_CHANCE_HEIGHT: f32 = 52.0;
/// Over second chances, the figures show only if they leave a remark this much room.
const REMARK_HEIGHT: f32 = 120.0;
const FIGURES_HEIGHT: f32 = 50.0;
/// The game behind it comes to rest after this long, and so does the panel.
const SETTLE_SECONDS: f32 = 6.0;

pub struct Results {
    has_been_drawn: bool,
    /// It is back from under another screen, and makes no second entrance.
    is_back: bool,
    card: ScoreCard,
    ending: Option<String>,
    daily: Option<DailyStatus>,
    figures: Vec<(Text, String)>,
}

impl<G: Game> Screen<G> for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn needs(&self, viewport: &Viewport) -> Needs {
        let covers = G::results_area(viewport);
        let is_new = f32::from(!self.is_back);
        let needs = match covers {
            Some(_) => Needs {
                has_game_buttons: true,
                ..Needs::IN_VIEW
            },
            None => Needs {
                ignores_input_for: Needs::GUARD_SECONDS * is_new,
                ..Needs::MENU
            },
        };
        Needs {
            covers,
            runs_game_for: SETTLE_SECONDS * is_new,
            entrance: if self.is_back {
                Entrance::None
            } else {
                Entrance::Slide
            },
            ..needs
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        match event {
            ScreenEvent::Back => return Some(Request::Quit.into()),
            ScreenEvent::ClickedOutside if level::is_won(cx) => {}
            ScreenEvent::ClickedOutside => return Some(Request::Restart.into()),
            ScreenEvent::Action(action) => return shortcuts::in_a_run(action, cx),
            ScreenEvent::Opened => {
                level::pick_the_next(cx);
                if self.card.placing.record {
                    cx.feedback.play(&sounds::RECORD);
                }
            }
            ScreenEvent::Uncovered => self.is_back = self.has_been_drawn,
            _ => {}
        }
        None
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        self.has_been_drawn = true;
        ui.age += SETTLE_SECONDS * f32::from(self.is_back);
        if level::is_won(cx) {
            return level::draw(&self.card, ui, cx);
        }
        let setup = cx.session.playing.setup()?;
        let has_chances = has_second_chances::<G>(cx.rules);
        let next = unlocks::nearest::<G::Rules>(setup, &cx.saves.progress).filter(|_| !has_chances);
        // Two lines for its deed, where the screen has room.
        let is_tall = ui.canvas.viewport().safe.h > 560.0;
        let challenge_height = CHALLENGE_HEIGHT + 16.0 * f32::from(is_tall);
        let extra = self.ending.as_ref().map_or(0.0, |_| ENDING_HEIGHT)
            + next.map_or(0.0, |_| challenge_height + GAP)
            + f32::from(has_chances) * (SECOND_CHANCE_HEIGHT + GAP);
        let panel = G::results_area(&ui.canvas.viewport()).unwrap_or_else(|| {
            // Those are the other modes', if this is a campaign's daily run.
            let mut bests = match G::CAMPAIGN.is_some_and(|it| setup.plays(it.mode)) {
                true => Vec::new(),
                false => G::personal_bests(cx.personal_bests()),
            };
            // One figure is too little for a panel, and the records show it too.
            if bests.len() == 1 {
                bests.clear();
            }
            let is_crowded = !bests.is_empty() && ui.canvas.viewport().safe.h < 760.0;
            let is_low = is_crowded && !ui.canvas.viewport().is_wide();
            let height = if is_low { 284.0 } else { 400.0 };
            bests::beside_bests(ui, vec2(360.0, height + extra), &bests)
        });
        let is_roomy = panel.h - extra >= 400.0;
        if self.card.summary.outcome == Outcome::Won {
            confetti::confetti(ui, panel);
        }
        let mut area = ui.panel_at(panel);
        let heading = cut_top(&mut area, if is_roomy { 46.0 } else { 30.0 }).center();
        self.heading(ui, heading, area.w, panel);
        if let Some(ending) = &self.ending {
            let style = TextStyle::body(15.0).color(ui.theme.text).fit(area.w);
            ui.canvas.text(ending, vec2(heading.x, area.y + 1.0), style);
            cut_top(&mut area, ENDING_HEIGHT - GAP);
        }
        let mut command = self.buttons(ui, &mut area, panel.h - extra, cx);
        if has_chances {
            let row = cut_bottom(&mut area, SECOND_CHANCE_HEIGHT);
            command = second_chances(ui, row, cx).or(command);
        }
        if let Some(challenge) = next {
            let row = cut_bottom(&mut area, challenge_height);
            if ui.blank_row(row, "challenges".into()) {
                command = Some(Command::push(Challenges::at(challenge)));
            }
            let heading = strings::NEXT.with(challenge.name.get());
            challenges::draw_row::<G>(ui, row, challenge, &heading, cx.saves);
        }
        if !has_chances || area.h >= REMARK_HEIGHT + FIGURES_HEIGHT + GAP {
            ui.figures(cut_bottom(&mut area, FIGURES_HEIGHT), &self.figures);
        }
        if let Some(remark) = cx.view.remark(cx.rules) {
            let style = TextStyle::body(if is_roomy { 17.0 } else { 15.0 }).color(ui.theme.text);
            let height = ui.canvas.paragraph_height(&remark, area.w, style);
            let room = centered(area.center(), vec2(area.w, height.min(area.h + 8.0)));
            ui.canvas.paragraph(&remark, room, style);
        } else {
            self.card.draw(ui, area, cx.window.reduced_motion);
        }
        command
    }
}

fn has_second_chances<G: Game>(rules: &G::Rules) -> bool {
    (G::SECOND_CHANCES.iter()).any(|chance| (chance.ticks)(rules).is_some())
}

fn second_chances<G: Game>(
    ui: &mut Ui,
    mut row: Rect,
    cx: &ScreenContext<G>,
) -> Option<Command<G>> {
    let width = (row.w + GAP) / G::SECOND_CHANCES.len() as f32 - GAP;
    let mut command = None;
    for chance in G::SECOND_CHANCES {
        let area = cut_left(&mut row, width);
        let button = Button::new(chance.id, chance.label.get()).note(strings::SETS_NO_RECORD.get());
        if let Some(ticks) = (chance.ticks)(cx.rules)
            && ui.button(area, button)
        {
            command = Some(Request::Start(Source::Rewind(ticks)).into());
        }
    }
    command
}

impl Results {
    pub fn new<G: Game>(live: &LiveRun<G>, modes: Modes) -> Self {
        let run = &live.run;
        let summary = run.summary();
        let ranking = modes.board_of(run.setup()).ranking();
        let mut figures = G::figures(run.rules());
        if ranking == Ranking::HighestScore {
            figures.insert(0, (strings::TIME, hud::timer(summary.ticks)));
        }
        Self {
            has_been_drawn: false,
            is_back: false,
            card: ScoreCard {
                summary,
                placing: live.placing.unwrap_or_default(),
                ranking,
                is_practice: live.daily_status() == Some(DailyStatus::Practice),
            },
            ending: G::ending(run.rules()),
            daily: live.daily_status(),
            figures,
        }
    }

    /// Cuts them off the foot of `area`. In a low panel they share one row, and have only icons.
    fn buttons<G: Game>(
        &self,
        ui: &mut Ui,
        area: &mut Rect,
        height: f32,
        cx: &ScreenContext<G>,
    ) -> Option<Command<G>> {
        let run = &cx.session.playing.live.as_ref()?.run;
        let is_squat = height < 336.0;
        let mut row = cut_bottom(area, 48.0);
        let has_board = cx.leaderboard.is_online();
        // The calendar leads to the board too, so a narrow row needs only that.
        let day = run.setup().daily;
        let has_board = has_board && (day.is_none() || (!is_squat && row.w > 300.0));
        let small = f32::from(has_board) + f32::from(day.is_some());
        let width = row.w;
        let restart = match is_squat {
            true => cut_left(&mut row, width * (0.52 - 0.1 * small)),
            false => cut_bottom(area, if height >= 400.0 { 62.0 } else { 52.0 }),
        };
        let restart = ui.button(
            restart,
            self.restart_button(has_second_chances::<G>(cx.rules)),
        );
        let side = ((row.w - 2.0 * GAP) / 3.0).min(52.0);
        let mut icon =
            |id, icon| ui.button(cut_left(&mut row, side), Button::new(id, "").icon(icon));
        let board = has_board && icon("board", &art::TROPHY);
        let calendar = day.is_some() && icon("calendar", &art::CALENDAR);
        let label = |text: Text| if is_squat { "" } else { text.get() };
        let (left, right) = halves(row);
        let watch = ui.button(
            left,
            Button::new("replay", label(strings::REPLAY)).icon(&art::WATCH),
        );
        let quit = ui.button(
            right,
            Button::new("title", label(strings::TITLE)).icon(&art::HOME),
        );
        if G::MODE_TABS.iter().any(|tab| tab.is_unseen(cx.saves)) {
            parts::new_badge(ui, vec2(right.right() - 14.0, right.y + 1.0));
        }
        Some(match () {
            () if restart => Request::Restart.into(),
            () if watch => Request::Watch(run.replay()).into(),
            () if quit => Request::Quit.into(),
            () if board => Command::push(Boards::new(cx)),
            () if calendar => Command::push(CalendarScreen { chosen: day }),
            () => return None,
        })
    }

    fn heading(&self, ui: &mut Ui, center: Vec2, width: f32, panel: Rect) {
        let won = self.card.summary.outcome == Outcome::Won;
        ui.heading(
            if won {
                strings::VICTORY
            } else {
                strings::GAME_OVER
            }
            .get(),
            center,
            width,
        );
        if won {
            for side in [-1.0, 1.0] {
                let star = SpriteParams::at(center + vec2(side * 92.0, 0.0))
                    .scale(1.3 * ease::pop(ui.age * 2.0 - 0.4));
                ui.canvas
                    .sprite(&art::STAR, star.rotate(side * 0.25).tint(ui.theme.accent));
            }
        }
        if let Some(daily) = self.daily {
            let text = match daily {
                DailyStatus::NotBegun => strings::ATTEMPT_UNUSED,
                DailyStatus::Attempt => strings::ATTEMPT_COUNTED,
                DailyStatus::Practice => strings::PRACTICE_NOTE,
            };
            parts::tag(ui.canvas, vec2(panel.center().x, panel.y), text, ui.theme);
        }
    }

    fn restart_button(&self, has_chances: bool) -> Button<'static> {
        let label = match (self.daily, self.card.summary.outcome) {
            (Some(DailyStatus::Attempt | DailyStatus::Practice), _) => strings::PRACTICE,
            (_, Outcome::Won) => strings::PLAY_AGAIN,
            // Beside them, "Restart" would not say which board.
            _ if has_chances => strings::NEW_GAME,
            _ => strings::RESTART,
        };
        let button = Button::new("restart", label.get());
        button.icon(&art::RESTART).primary()
    }
}
