//! A countdown for each of a few cells.

use shared::sim::math::IVec2;

#[derive(Clone, Default)]
pub struct CellTimers(pub Vec<(IVec2, u32)>);

impl CellTimers {
    pub fn ticks_left(&self, cell: IVec2) -> Option<u32> {
        self.0.iter().find(|it| it.0 == cell).map(|it| it.1)
    }

    /// Returns false, and does nothing, if the cell has one already.
    pub fn start(&mut self, cell: IVec2, ticks: u32) -> bool {
        let is_new = self.ticks_left(cell).is_none();
        if is_new {
            self.0.push((cell, ticks));
        }
        is_new
    }

    /// `expire` is called for each one that has run out, in every tick until it returns true.
    pub fn tick(&mut self, mut expire: impl FnMut(IVec2) -> bool) {
        self.0.retain_mut(|(cell, ticks)| {
            *ticks = ticks.saturating_sub(1);
            *ticks > 0 || !expire(*cell)
        });
    }
}
