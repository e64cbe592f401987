//! The score, and how it compares with the best.

use crate::app::screens::parts::score_text;
use crate::app::strings;
use crate::art;
use crate::draw::{Rect, SpriteParams, TextStyle, WHITE, centered, mix};
use crate::sim::math::{progress, sin, vec2};
use crate::sim::{Ranking, Summary};
use crate::store::Placing;
use crate::ui::layout::{cut_bottom, cut_right};
use crate::ui::{Ui, ease, hud};

pub struct ScoreCard {
    pub summary: Summary,
    pub placing: Placing,
    pub ranking: Ranking,
    /// It has a tag of its own, which says that it sets no record.
    pub is_practice: bool,
}

impl ScoreCard {
    pub fn draw(&self, ui: &mut Ui, mut area: Rect, reduced_motion: bool) {
        let standing = if area.h < 72.0 && area.w > 280.0 {
            cut_right(&mut area, 180.0).offset(vec2(0.0, 3.0))
        } else {
            cut_bottom(&mut area, 26.0)
        };
        self.standing(ui, standing, reduced_motion);
        self.score(ui, area);
    }

    fn score(&self, ui: &mut Ui, area: Rect) {
        let text = match self.ranking {
            Ranking::HighestScore | Ranking::Unranked => hud::grouped(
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
        let is_assisted = self.summary.assisted && !self.is_practice && !ui.canvas.is_for_picture;
        let lift = vec2(0.0, if is_assisted { -12.0 } else { -3.0 });
        let none_yet = (self.ranking == Ranking::HighestScore).then(|| "–".into());
        let best = self
            .placing
            .best
            .map(|best| score_text(best.score, self.ranking));
        let best = best.or(none_yet);
        if let Some(best) = &best {
            let text = strings::BEST_IS.with(best);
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
