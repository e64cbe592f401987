//! Draws the enemies, and what is left of them.

mod figure;
mod fittings;
mod marks;
mod names;
mod pose;
mod rows;
mod style;
#[cfg(test)]
pub mod testing;
mod wreckage;

pub use names::boss_name;
pub use style::{EnemyStyle, Explosion};

use super::flight::edge_fade;
use crate::rules::{Event, PlaneWar};
use figure::Figure;
use shared::app::Frame;
use shared::draw::Canvas;
use shared::sim::{Outcome, Rules};
use wreckage::Wreckage;

#[derive(Default)]
pub struct Enemies {
    wreckage: Wreckage,
    /// The rules stop when the run ends, so the view flies the planes on out of sight.
    ticks_since_end: f32,
}

impl Enemies {
    pub fn tick(&mut self, game: &PlaneWar, events: &[Event]) {
        self.ticks_since_end += f32::from(game.outcome() != Outcome::Unfinished);
        self.wreckage.tick(game, events);
    }

    /// Ground targets, and the shadows of what flies over them.
    pub fn draw_ground(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let figures = self.figures(game, frame);
        let on_ground = Figure::is_on_ground;
        self.wreckage.draw(false, frame, canvas);
        pass(&figures, &on_ground, Figure::draw_trail, frame, canvas);
        pass(&figures, &on_ground, Figure::draw, frame, canvas);
        pass(&figures, &on_ground, Figure::draw_marks, frame, canvas);
        pass(
            &figures,
            &|it| !on_ground(it),
            Figure::draw_shadow,
            frame,
            canvas,
        );
    }

    /// `draw_explosions` is called after the bosses and before all else, so that none hides a plane.
    pub fn draw(
        &self,
        game: &PlaneWar,
        frame: &Frame,
        canvas: &mut Canvas,
        draw_explosions: impl Fn(&mut Canvas),
    ) {
        let figures = self.figures(game, frame);
        let top_layer = figures.iter().map(|it| it.style.layer).max();
        for layer in 0..=top_layer.unwrap_or(0) {
            let in_layer = |it: &Figure| !it.is_on_ground() && it.style.layer == layer;
            pass(&figures, &in_layer, Figure::draw, frame, canvas);
            if layer == 0 {
                self.wreckage.draw(true, frame, canvas);
                draw_explosions(canvas);
                pass(&figures, &in_layer, Figure::draw_marks, frame, canvas);
            }
        }
    }

    /// A hull comes before its parts.
    fn figures<'a>(&self, game: &'a PlaneWar, frame: &Frame) -> Vec<Figure<'a>> {
        let ahead = frame.alpha - 1.0 + (self.ticks_since_end - 1.0).max(0.0);
        let enemies = game.world.enemies.iter();
        enemies
            .map(|enemy| Figure::new(game, enemy, ahead, frame))
            .collect()
    }
}

fn pass<'a>(
    figures: &[Figure<'a>],
    filter: &dyn Fn(&Figure<'a>) -> bool,
    draw: fn(&Figure<'a>, &mut Canvas),
    frame: &Frame,
    canvas: &mut Canvas,
) {
    for figure in figures.iter().filter(|it| filter(it)) {
        let opacity = edge_fade(figure.enemy.body.position, frame);
        canvas.faded(opacity, |canvas| draw(figure, canvas));
    }
}
