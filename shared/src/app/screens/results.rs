use super::merit;
use crate::app::pages::Command;
use crate::app::{Game, strings};
use crate::art;
use crate::draw::{Color, Rect, Stamp, Style, WHITE, centered, mix};
use crate::sim::math::{Vec2, progress, sin, vec2};
use crate::sim::{Outcome, Random, Ranking, Rules, Run, Summary};
use crate::store::Placing;
use crate::ui::layout::{cut_bottom, cut_top, grid, halves};
use crate::ui::{Button, Text, Ui, ease, hud};

pub struct Results {
    summary: Summary,
    placing: Placing,
    ranking: Ranking,
    figures: Vec<(Text, String)>,
}

impl Results {
    pub fn new<G: Game>(run: &Run<G::Rules>, placing: Placing) -> Self {
        let (summary, stats) = (run.summary(), run.rules().stats());
        let shown = G::STATS.iter().filter_map(|&(name, label)| {
            stats
                .iter()
                .find(|stat| stat.0 == name)
                .map(|stat| (label, stat.1.to_string()))
        });
        let figures = [(strings::TIME, hud::timer(summary.ticks))]
            .into_iter()
            .chain(shown)
            .collect();
        Self {
            summary,
            placing,
            ranking: G::Rules::RANKING,
            figures,
        }
    }

    pub fn show(&self, ui: &mut Ui, calm: bool) -> Option<Command> {
        let won = self.summary.outcome == Outcome::Won;
        let roomy = ui.canvas.screen().safe.h > 480.0;
        let mut area = ui.panel(vec2(360.0, if roomy { 400.0 } else { 350.0 }));
        let heading = cut_top(&mut area, if roomy { 46.0 } else { 32.0 }).center();
        ui.heading(
            if won {
                strings::VICTORY
            } else {
                strings::GAME_OVER
            }
            .get(),
            heading,
            area.w,
        );
        if won {
            for side in [-1.0, 1.0] {
                let star = Stamp::at(heading + vec2(side * 92.0, 0.0))
                    .scale(1.3 * ease::pop(ui.age * 2.0 - 0.4));
                ui.canvas
                    .sprite(&art::STAR, star.turn(side * 0.25).tint(ui.theme.accent));
            }
        }
        let (replay, title) = halves(cut_bottom(&mut area, 48.0));
        let restart = cut_bottom(&mut area, if roomy { 62.0 } else { 52.0 });
        self.figures(ui, cut_bottom(&mut area, 52.0));
        self.standing(ui, cut_bottom(&mut area, 26.0), calm);
        self.score(ui, area);
        let buttons = [
            (
                restart,
                Button::new("restart", strings::RESTART.get())
                    .icon(&art::RESTART)
                    .primary(),
                Command::Restart,
            ),
            (
                replay,
                Button::new("replay", strings::REPLAY.get()).icon(&art::WATCH),
                Command::WatchResult,
            ),
            (
                title,
                Button::new("title", strings::TITLE.get()).icon(&art::HOME),
                Command::ToTitle,
            ),
        ];
        let asked = buttons
            .into_iter()
            .fold(None, |asked, (area, button, command)| {
                ui.button(area, button).then_some(command).or(asked)
            });
        if self.placing.record || won {
            confetti(ui);
        }
        asked
    }

    fn score(&self, ui: &mut Ui, area: Rect) {
        let text = match self.ranking {
            Ranking::HighestScore => hud::grouped(
                (self.summary.score as f64 * f64::from(ease::out(ui.age / 0.8))) as u64,
            ),
            Ranking::FastestWin => hud::timer(self.summary.ticks),
        };
        let style = Style::display(area.h.min(68.0)).fit(area.w);
        ui.canvas.text(
            &text,
            area.center() + vec2(0.0, 4.0),
            style.color(ui.theme.ink),
        );
        ui.canvas.text(
            &text,
            area.center(),
            style.color((mix(ui.theme.accent, WHITE, 0.65), ui.theme.accent)),
        );
    }

    /// How the run compares with the best.
    fn standing(&self, ui: &mut Ui, area: Rect, calm: bool) {
        if self.placing.record {
            let bob = if calm { 0.0 } else { sin(ui.age * 5.0) * 1.5 };
            let badge = centered(
                area.center() + vec2(0.0, bob - 3.0),
                vec2(180.0 * ease::pop(ui.age * 2.5 - 0.5), 30.0),
            );
            ui.canvas.round_rect(badge, 15.0, ui.theme.accent);
            ui.canvas.faded(progress(ui.age, 0.35, 0.5), |canvas| {
                canvas.text(
                    strings::NEW_RECORD.get(),
                    badge.center(),
                    Style::display(18.0).color(ui.theme.ink),
                );
                for side in [-1.0, 1.0] {
                    canvas.sprite(
                        &art::STAR,
                        Stamp::at(badge.center() + vec2(side * 70.0, 0.0))
                            .scale(0.65)
                            .tint(ui.theme.ink),
                    );
                }
            });
            return;
        }
        let best = self
            .placing
            .best
            .map_or("0".into(), |best| merit(best, self.ranking));
        let lift = vec2(0.0, if self.summary.assisted { -12.0 } else { -3.0 });
        ui.canvas.text(
            &strings::BEST_IS.with(best),
            area.center() + lift,
            Style::display(19.0).color(ui.theme.text),
        );
        if self.summary.assisted {
            ui.canvas.text(
                strings::ASSISTED.get(),
                area.center() + vec2(0.0, 9.0),
                Style::body(13.0).color(ui.theme.faint),
            );
        }
    }

    fn figures(&self, ui: &mut Ui, area: Rect) {
        let count = self.figures.len();
        for ((label, value), cell) in self.figures.iter().zip(grid(area, count, count, area.h)) {
            ui.canvas
                .round_rect(cell, 12.0, ui.theme.text.with_alpha(0.07));
            ui.canvas.text(
                value,
                cell.center() - vec2(0.0, 8.0),
                Style::display(20.0).color(ui.theme.text).fit(cell.w - 8.0),
            );
            ui.canvas.text(
                label.get(),
                cell.center() + vec2(0.0, 13.0),
                Style::body(12.0).color(ui.theme.faint).fit(cell.w - 8.0),
            );
        }
    }
}

/// A burst of stars from the middle of the screen. Each one's path is a function of time alone.
fn confetti(ui: &mut Ui) {
    let colors = [
        ui.theme.accent,
        WHITE,
        Color::from_hex(0xff6b81),
        Color::from_hex(0x6fe3ff),
    ];
    let (center, mut random) = (ui.canvas.screen().safe.center(), Random::new(1));
    for color in colors.into_iter().cycle().take(56) {
        let throw = Vec2::from_angle(random.between(-3.4, 0.3)) * random.between(120.0, 380.0);
        let (t, size, spin) = (
            ui.age - random.between(0.2, 0.5),
            random.between(0.3, 0.7),
            random.between(-6.0, 6.0),
        );
        let at = center + vec2(0.0, -70.0) + throw * ease::out(t / 1.4) + vec2(0.0, 50.0 * t * t);
        let alpha = progress(t, 0.0, 0.05) * progress(t, 2.6, 1.8);
        ui.canvas.sprite(
            &art::STAR,
            Stamp::at(at)
                .scale(size)
                .turn(spin * t)
                .tint(color)
                .fade(alpha),
        );
    }
}
