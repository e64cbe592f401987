//! The tabs by which the title and the records pick a mode.

use crate::app::{Game, strings};
use crate::draw::{Rect, centered, inset};
use crate::sim::Rules;
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Text, Ui};

const ROW_HEIGHT: f32 = 44.0;
const NARROWEST_TAB: f32 = 80.0;

/// A choice is an index into the modes, and one past the last is the daily run.
#[derive(Clone, Copy)]
pub struct ModePicker {
    names: &'static [Text],
    notes: &'static [Text],
    variant: Option<Text>,
    /// The choice that is the daily run.
    daily: usize,
    pub choice: usize,
    /// The mode that was chosen last, whose variant outlasts a look at the daily run.
    mode: usize,
}

impl ModePicker {
    pub fn of<G: Game>(choice: usize) -> Self {
        let first = Self {
            names: G::MODE_NAMES,
            notes: G::MODE_NOTES,
            variant: G::VARIANT,
            daily: G::Rules::MODES.len(),
            choice: 0,
            mode: 0,
        };
        first.with_choice(choice)
    }

    pub fn of_mode<G: Game>(name: &str) -> Self {
        let modes = G::Rules::MODES;
        Self::of::<G>(modes.iter().position(|&mode| mode == name).unwrap_or(0))
    }

    pub fn with_choice(self, choice: usize) -> Self {
        let mode = if choice < self.daily {
            choice
        } else {
            self.mode
        };
        Self {
            choice,
            mode,
            ..self
        }
    }

    pub fn is_daily(&self) -> bool {
        self.choice == self.daily
    }

    fn cells(&self) -> usize {
        self.names.len() + 1 + usize::from(self.variant.is_some())
    }

    fn rows(&self, width: f32) -> usize {
        (self.cells() as f32 * NARROWEST_TAB / width).ceil() as usize
    }

    pub fn height(&self, width: f32) -> f32 {
        self.rows(width) as f32 * ROW_HEIGHT
    }

    /// The mode's name, and its variant's.
    pub fn full_name(&self) -> String {
        let name = self.names[self.mode % self.names.len()].get();
        match self.variant.filter(|_| self.mode >= self.names.len()) {
            Some(variant) => [name, variant.get()].join(strings::COMMA.get()),
            None => name.into(),
        }
    }

    pub fn note(&self) -> Option<Text> {
        let own = self.notes.get(self.mode % self.names.len()).copied();
        if self.is_daily() {
            Some(strings::DAILY_NOTE)
        } else {
            own
        }
    }

    /// The choice after pressing a tab, which leaves the variant as it is.
    pub fn choice_at(&self, tab: usize) -> usize {
        let count = self.names.len();
        if tab == count {
            self.daily
        } else {
            self.mode / count * count + tab
        }
    }

    /// Returns a new choice. Those that are `marked` get a dot.
    pub fn show(
        &self,
        ui: &mut Ui,
        area: Rect,
        id: &'static str,
        marked: &[usize],
    ) -> Option<usize> {
        let mut cells = ui.tab_bed(area, self.cells(), self.rows(area.w));
        let mut picked = None;
        for ((tab, name), cell) in self
            .names
            .iter()
            .chain([&strings::DAILY])
            .enumerate()
            .zip(&mut cells)
        {
            if ui.tab(
                cell,
                (id, tab).into(),
                name.get(),
                self.choice_at(tab) == self.choice,
            ) {
                picked = Some(self.choice_at(tab));
            }
            if marked.contains(&self.choice_at(tab)) {
                let dot = centered(vec2(cell.right() - 7.0, cell.y + 8.0), Vec2::splat(12.0));
                ui.canvas.round_rect(dot, 6.0, ui.theme.well);
                ui.canvas.round_rect(inset(dot, 2.0), 4.0, ui.theme.accent);
            }
        }
        let count = self.names.len();
        let ticked = self.variant.zip(cells.next()).is_some_and(|(label, cell)| {
            ui.tab_tick(cell, "variant", label.get(), self.mode >= count)
        });
        picked.or(ticked.then(|| (self.mode + count) % self.daily))
    }
}

#[test]
fn a_look_at_the_daily_tab_leaves_the_variant_as_it_was() {
    for mode in [0, 1] {
        let picker = ModePicker {
            names: &[strings::GAME],
            notes: &[],
            variant: Some(strings::MUTE),
            daily: 2,
            choice: mode,
            mode,
        };
        let daily = picker.with_choice(picker.choice_at(1));
        assert!(daily.is_daily());
        assert_eq!(daily.choice_at(0), mode);
    }
}
