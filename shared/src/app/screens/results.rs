//! How a run has ended.

use super::boards::Boards;
use super::parts::{self, score_text};
use super::shortcuts;
use crate::app::screen::Entrance;
use crate::app::session::{DailyStatus, LiveRun, Request};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, sounds, strings};
use crate::art;
use crate::draw::{Color, Rect, SpriteParams, TextStyle, Viewport, WHITE, centered, mix};
use crate::sim::math::{Vec2, progress, sin, vec2};
use crate::sim::{Modes, Outcome, Random, Ranking, Summary};
use crate::store::Placing;
use crate::ui::layout::{GAP, cut_bottom, cut_left, cut_right, cut_top, halves};
use crate::ui::{Button, Text, Ui, ease, hud};

/// The game behind it comes to rest after this long, and so does the panel.
const SETTLE_SECONDS: f32 = 6.0;

pub struct Results {
    has_been_drawn: bool,
    /// It is back from under another screen, and makes no second entrance.
    is_back: bool,
    summary: Summary,
    placing: Placing,
    ranking: Ranking,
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
            ScreenEvent::ClickedOutside => return Some(Request::Restart.into()),
            ScreenEvent::Action(action) => return shortcuts::in_a_run(action, cx),
            ScreenEvent::Opened if self.placing.record => cx.feedback.play(&sounds::RECORD),
            ScreenEvent::Uncovered => self.is_back = self.has_been_drawn,
            _ => {}
        }
        None
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        self.has_been_drawn = true;
        ui.age += SETTLE_SECONDS * f32::from(self.is_back);
        let is_online = cx.leaderboard.is_online();
        let bests = G::personal_bests(cx.personal_bests());
        let won = self.summary.outcome == Outcome::Won;
        let height = if ui.canvas.viewport().safe.h > 480.0 {
            400.0
        } else {
            350.0
        };
        let panel = G::results_area(&ui.canvas.viewport())
            .unwrap_or_else(|| beside_bests(ui, vec2(360.0, height), &bests));
        let roomy = panel.h >= 400.0;
        let squat = panel.h < 320.0;
        if self.placing.record || won {
            confetti(ui, panel);
        }
        let mut area = ui.panel_at(panel);
        let heading = cut_top(&mut area, if roomy { 46.0 } else { 30.0 }).center();
        self.heading(ui, heading, area.w, panel);
        let mut row = cut_bottom(&mut area, 48.0);
        let width = row.w;
        let restart = if squat {
            cut_left(&mut row, width * if is_online { 0.42 } else { 0.52 })
        } else {
            cut_bottom(&mut area, if roomy { 62.0 } else { 52.0 })
        };
        let third = ((row.w - 2.0 * GAP) / 3.0).min(54.0);
        let board = is_online.then(|| cut_left(&mut row, third));
        let (replay, title) = halves(row);
        ui.figures(cut_bottom(&mut area, 50.0), &self.figures);
        if let Some(remark) = cx.view.remark(cx.rules) {
            let style = TextStyle::body(if roomy { 17.0 } else { 15.0 }).color(ui.theme.text);
            let height = ui
                .canvas
                .paragraph_height(&remark, area.w, style)
                .min(area.h + 8.0);
            ui.canvas.paragraph(
                &remark,
                centered(area.center(), vec2(area.w, height)),
                style,
            );
        } else {
            let standing = if squat {
                cut_right(&mut area, 180.0).offset(vec2(0.0, 3.0))
            } else {
                cut_bottom(&mut area, 26.0)
            };
            self.standing(ui, standing, cx.window.reduced_motion);
            self.score(ui, area);
        }
        let label = |text: Text| if squat { "" } else { text.get() };
        let restart = ui.button(restart, self.restart_button());
        let watch = ui.button(
            replay,
            Button::new("replay", label(strings::REPLAY)).icon(&art::WATCH),
        );
        let quit = ui.button(
            title,
            Button::new("title", label(strings::TITLE)).icon(&art::HOME),
        );
        let board =
            board.is_some_and(|area| ui.button(area, Button::new("board", "").icon(&art::TROPHY)));
        Some(match () {
            () if restart => Request::Restart.into(),
            () if watch => Request::Watch(cx.session.playing.live.as_ref()?.run.replay()).into(),
            () if quit => Request::Quit.into(),
            () if board => Command::push(Boards::new(cx)),
            () => return None,
        })
    }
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
            summary,
            placing: live.placing.unwrap_or_default(),
            ranking,
            daily: live.daily_status(),
            figures,
        }
    }

    fn heading(&self, ui: &mut Ui, center: Vec2, width: f32, panel: Rect) {
        let won = self.summary.outcome == Outcome::Won;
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

    fn restart_button(&self) -> Button<'static> {
        let label = match (self.daily, self.summary.outcome) {
            (Some(DailyStatus::Attempt | DailyStatus::Practice), _) => strings::PRACTICE,
            (_, Outcome::Won) => strings::PLAY_AGAIN,
            _ => strings::RESTART,
        };
        let button = Button::new("restart", label.get());
        button.icon(&art::RESTART).primary()
    }

    fn score(&self, ui: &mut Ui, area: Rect) {
        let text = match self.ranking {
            Ranking::HighestScore => hud::grouped(
                (self.summary.score as f64 * f64::from(ease::out(ui.age / 0.8))) as u64,
            ),
            Ranking::FastestWin => hud::stopwatch(self.summary.score),
        };
        let style = TextStyle::display(area.h.min(68.0)).fit(area.w);
        ui.canvas.text(
            &text,
            area.center() + vec2(0.0, 4.0),
            style.color(ui.theme.well),
        );
        ui.canvas.text(
            &text,
            area.center(),
            style.color((
                mix(
                    ui.theme.accent,
                    WHITE,
                    if ui.theme.is_light { 0.0 } else { 0.65 },
                ),
                ui.theme.emphasis,
            )),
        );
    }

    /// How the run compares with the best.
    fn standing(&self, ui: &mut Ui, area: Rect, reduced_motion: bool) {
        if self.placing.record {
            let bob = if reduced_motion {
                0.0
            } else {
                sin(ui.age * 5.0) * 1.5
            };
            let badge = centered(
                area.center() + vec2(0.0, bob - 3.0),
                vec2(180.0 * ease::pop(ui.age * 2.5 - 0.5), 30.0),
            );
            ui.canvas.round_rect(badge, 15.0, ui.theme.accent);
            ui.canvas.faded(progress(ui.age, 0.35, 0.5), |canvas| {
                canvas.text(
                    strings::NEW_RECORD.get(),
                    badge.center(),
                    TextStyle::display(18.0).color(ui.theme.ink),
                );
                for side in [-1.0, 1.0] {
                    canvas.sprite(
                        &art::STAR,
                        SpriteParams::at(badge.center() + vec2(side * 70.0, 0.0))
                            .scale(0.65)
                            .tint(ui.theme.ink),
                    );
                }
            });
            return;
        }
        // Practice has its own tag.
        let is_assisted = self.summary.assisted && self.daily != Some(DailyStatus::Practice);
        let lift = vec2(0.0, if is_assisted { -12.0 } else { -3.0 });
        let none_yet = (self.ranking == Ranking::HighestScore).then_some(0);
        let best = self.placing.best.map(|best| best.score).or(none_yet);
        if let Some(best) = best {
            let text = strings::BEST_IS.with(score_text(best, self.ranking));
            let style = TextStyle::display(19.0);
            ui.canvas
                .text(&text, area.center() + lift, style.color(ui.theme.text));
        }
        if is_assisted {
            ui.canvas.text(
                strings::ASSISTED.get(),
                area.center() + vec2(0.0, if best.is_some() { 9.0 } else { -3.0 }),
                TextStyle::body(13.0).color(ui.theme.faint).fit(area.w),
            );
        }
    }
}

/// Draws the personal bests in a panel of their own. Returns the place of the results' panel.
fn beside_bests(ui: &mut Ui, size: Vec2, bests: &[(String, String)]) -> Rect {
    const ROW: f32 = 56.0;
    const FRAME: f32 = 62.0;
    if bests.is_empty() {
        return ui.middle(size);
    }
    let wide = ui.canvas.viewport().is_wide();
    let columns = if wide && bests.len() <= 10 { 2 } else { 3 };
    let height = FRAME + ROW * bests.len().div_ceil(columns) as f32;
    let mut whole = ui.middle(
        size + if wide {
            vec2(270.0, 0.0)
        } else {
            vec2(0.0, height + GAP)
        },
    );
    let own = if wide {
        cut_left(&mut whole, size.x)
    } else {
        cut_top(&mut whole, size.y)
    };
    let mut area = ui.panel_at(centered(whole.center(), vec2(whole.w, height.min(whole.h))));
    let heading = TextStyle::display(20.0)
        .color(ui.theme.emphasis)
        .fit(area.w);
    ui.canvas.text(
        strings::PERSONAL_BESTS.get(),
        cut_top(&mut area, 26.0).center(),
        heading,
    );
    for row in bests.chunks(columns).take(((area.h + 7.0) / ROW) as usize) {
        ui.figures(
            Rect {
                h: ROW - 6.0,
                ..area
            },
            row,
        );
        area.y += ROW;
    }
    own
}

/// A burst of stars from behind the panel. Each one's path is a function of time alone.
fn confetti(ui: &mut Ui, panel: Rect) {
    let colors = [
        ui.theme.accent,
        WHITE,
        Color::from_hex(0xff6b81),
        Color::from_hex(0x6fe3ff),
    ];
    let mut random = Random::new(1);
    for color in colors.into_iter().cycle().take(90) {
        let reach = panel.size() * 0.55 + random.between(20.0, 260.0);
        let throw = Vec2::from_angle(random.between(-3.7, 0.6)) * reach;
        let t = ui.age - random.between(0.2, 0.5);
        let size = random.between(0.4, 0.95);
        let spin = random.between(-6.0, 6.0);
        let at = panel.center() + throw * ease::out(t / 1.4) + vec2(0.0, 50.0 * t * t);
        let alpha = progress(t, 0.0, 0.05) * progress(t, 2.6, 1.8);
        ui.canvas.sprite(
            &art::STAR,
            SpriteParams::at(at)
                .scale(size)
                .rotate(spin * t)
                .tint(color)
                .fade(alpha),
        );
    }
}
