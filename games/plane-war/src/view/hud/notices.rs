//! Lines over the field that come and go: what an Overdrive or a formation has earned, and the
//! hints that teach Overdrive.

use crate::rules::{Event, Overdrive, PlaneWar};
use crate::view::theme::{MINT, THEME};
use crate::view::{art, controls, strings};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, Sprite, TextStyle, WHITE};
use shared::sim::math::{progress, vec2};
use shared::sim::seconds;
use shared::ui::hud;

/// An Overdrive's last medals are taken within this time of its end.
const HAUL_TICKS: u32 = seconds(3.0);
const FORMATION_TICKS: u32 = seconds(1.5);
const HINT_TICKS: u32 = seconds(4.0);
/// The hint on what to do in Overdrive waits for its title to go.
const CASH_IN_DELAY: u32 = seconds(0.9);
const FADE_TICKS: f32 = 15.0;
/// A player who has not tried Overdrive is reminded, this long after the last hint, by so many bullets.
const REMINDER_TICKS: u32 = seconds(15.0);
const REMINDER_BULLETS: usize = 20;
/// The loss of a shorter streak is not worth a word.
const STREAK_WORTH_A_HINT: u32 = 10;
/// A player whose record is worth so many has understood medals, and gets no hints.
const TOP_MEDALS_OF_A_VETERAN: u64 = 60;
const LINE_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct Notices {
    /// What the latest Overdrive's medals have been worth.
    haul: u64,
    haul_ticks: u32,
    formation_bonus: u64,
    formation_ticks: u32,
    hint: Option<Hint>,
    hint_age: u32,
    /// A bit for each hint that this run has had.
    hints_given: u32,
}

#[derive(Clone, Copy)]
enum Hint {
    Charge,
    SetOff,
    CashIn,
    Missed,
}

impl Hint {
    fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl Notices {
    pub fn tick(&mut self, game: &PlaneWar) {
        let world = &game.world;
        self.formation_ticks = self.formation_ticks.saturating_sub(1);
        self.haul_ticks = match world.is_in_overdrive() {
            true => HAUL_TICKS,
            false => self.haul_ticks.saturating_sub(1),
        };
        self.hint_age += 1;
        let is_under_way = |it: &Overdrive| it.ticks_left + CASH_IN_DELAY == it.rules.duration;
        if world.overdrive.as_ref().is_some_and(is_under_way) {
            self.give_once(Hint::CashIn);
        }
        let is_untried = (world.overdrive.as_ref()).is_some_and(|it| it.is_ready() && it.uses == 0);
        if is_untried {
            if self.hint_age > REMINDER_TICKS && world.bullets.len() >= REMINDER_BULLETS {
                self.hints_given &= !Hint::SetOff.bit();
            }
            self.give_once(Hint::SetOff);
        }
    }

    pub fn on_event(&mut self, event: Event) {
        match event {
            Event::Grazed { .. } | Event::CloseKill { .. } if self.hint.is_none() => {
                self.give_once(Hint::Charge)
            }
            Event::OverdriveStarted { .. } => {
                self.haul = 0;
                self.hint_age = self.hint_age.max(HINT_TICKS);
            }
            Event::MedalTaken { points, .. } => self.haul += points,
            Event::MedalMissed { streak, .. } if streak >= STREAK_WORTH_A_HINT => {
                self.give_once(Hint::Missed)
            }
            Event::FormationCleared { bonus } => {
                self.formation_bonus = bonus;
                self.formation_ticks = FORMATION_TICKS;
            }
            _ => {}
        }
    }

    fn give_once(&mut self, hint: Hint) {
        if self.hints_given & hint.bit() == 0 {
            self.hints_given |= hint.bit();
            self.hint = Some(hint);
            self.hint_age = 0;
        }
    }

    /// From the top of `room` down.
    pub fn draw_earnings(&self, game: &PlaneWar, room: Rect, canvas: &mut Canvas) {
        let mut row = Rect {
            h: LINE_HEIGHT,
            ..room
        };
        if self.haul_ticks > 0 && self.haul > 0 && !game.world.is_in_overdrive() {
            let text = strings::HAUL.with(hud::grouped(self.haul));
            draw_line(
                &text,
                &art::MEDAL,
                THEME.accent,
                self.haul_ticks,
                row,
                canvas,
            );
            row.y += LINE_HEIGHT + 4.0;
        }
        if self.formation_ticks > 0 {
            let (text, color) = match self.formation_bonus {
                0 => (strings::NO_BONUS.get().into(), THEME.faint),
                bonus => (strings::FORMATION_BONUS.with(hud::grouped(bonus)), MINT),
            };
            draw_line(&text, &art::SMALL, color, self.formation_ticks, row, canvas);
        }
    }

    pub fn draw_hint(&self, game: &PlaneWar, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        let Some(hint) = self.hint.filter(|_| self.hint_age < HINT_TICKS) else {
            return;
        };
        let world = &game.world;
        let lessons_end = u64::from(world.medals.rules.top_value) * TOP_MEDALS_OF_A_VETERAN;
        if world.overdrive.is_none() || frame.best > Some(lessons_end) {
            return;
        }
        let key = frame.controls.key_name(&controls::OVERDRIVE);
        let text = match hint {
            Hint::Charge => strings::CHARGE_HINT,
            Hint::SetOff if frame.controls.is_touch() => strings::TAP_HINT,
            Hint::SetOff if frame.controls.is_pad() => strings::PRESS_HINT,
            Hint::SetOff => strings::CLICK_HINT,
            Hint::CashIn => strings::CASH_IN_HINT,
            Hint::Missed => strings::MISSED_HINT,
        };
        let ticks_from_an_end = self.hint_age.min(HINT_TICKS - self.hint_age);
        canvas.faded(
            progress(ticks_from_an_end as f32, 0.0, FADE_TICKS),
            |canvas| {
                let style = TextStyle::display(18.0).outline(2.5, THEME.ink);
                canvas.paragraph(&text.with(key), area, style);
            },
        );
    }
}

fn draw_line(
    text: &str,
    icon: &'static Sprite,
    color: Color,
    ticks_left: u32,
    row: Rect,
    canvas: &mut Canvas,
) {
    // It has no plate, so that it hides no plane and need not fade for one.
    let style = TextStyle::display(20.0)
        .color((WHITE, color))
        .outline(3.0, THEME.ink)
        .fit(row.w - 28.0);
    let to_icon = vec2(canvas.text_width(text, style) / 2.0 + 2.0, 0.0);
    canvas.faded(progress(ticks_left as f32, 0.0, FADE_TICKS), |canvas| {
        canvas.icon(icon, row.center() - to_icon, 22.0);
        canvas.text(text, row.center() + vec2(14.0, 0.0), style);
    });
}
