//! The tabs by which the title and the records pick a mode.

use crate::app::{Game, strings};
use crate::draw::Rect;
use crate::sim::Rules;
use crate::ui::{Text, Ui};

const ROW_HEIGHT: f32 = 44.0;
const NARROWEST_TAB: f32 = 80.0;

/// A choice is an index into the modes, and one past the last is the daily run.
pub struct ModePicker {
    names: &'static [Text],
    notes: &'static [Text],
    variant: Option<Text>,
    /// The choice that is the daily run.
    daily: usize,
    choice: usize,
    /// The mode that the choice plays.
    mode: usize,
}

impl ModePicker {
    pub fn of<G: Game>(choice: usize) -> Self {
        let modes = G::Rules::MODES;
        let name = modes.get(choice).unwrap_or(&G::Rules::DAILY_MODE);
        let mode = modes.iter().position(|mode| mode == name).unwrap_or(0);
        Self {
            names: G::MODE_NAMES,
            notes: G::MODE_NOTES,
            variant: G::VARIANT,
            daily: modes.len(),
            choice,
            mode,
        }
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

    pub fn name(&self) -> Text {
        if self.choice == self.daily {
            strings::DAILY
        } else {
            self.names[self.mode % self.names.len()]
        }
    }

    pub fn note(&self) -> Option<Text> {
        let own = self.notes.get(self.mode % self.names.len()).copied();
        if self.choice == self.daily {
            Some(strings::DAILY_NOTE)
        } else {
            own
        }
    }

    /// The choice after pressing a tab, which leaves the variant as it is.
    pub fn with_tab(&self, tab: usize) -> usize {
        let count = self.names.len();
        if tab == count {
            self.daily
        } else {
            self.mode / count * count + tab
        }
    }

    /// Returns a new choice.
    pub fn show(&self, ui: &mut Ui, area: Rect, id: &'static str) -> Option<usize> {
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
                self.with_tab(tab) == self.choice,
            ) {
                picked = Some(self.with_tab(tab));
            }
        }
        let count = self.names.len();
        let ticked = self.variant.zip(cells.next()).is_some_and(|(label, cell)| {
            ui.tab_tick(cell, "variant", label.get(), self.mode >= count)
        });
        picked.or(ticked.then(|| (self.mode + count) % self.daily))
    }
}
