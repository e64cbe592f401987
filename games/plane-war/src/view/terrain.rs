//! What a stage has put on the ground: its landmarks, its railways and the room for those.

use super::art;
use super::stages::{self, StageStyle};
use crate::rules::{Cue, EnemyKind, PlaneWar, Prop, PropKind, SCROLL_SPEED, StageId};
use shared::draw::{Canvas, Color, Rect, SpriteParams};
use shared::sim::math::vec2;
use shared::sim::{Outcome, Rules, seconds};
use std::ops::Range;

/// Whatever has its middle above or below these is out of sight on any screen.
const IN_SIGHT: Range<f32> = -450.0..1500.0;
/// Long enough for an island that has just come into sight to get clear of a railway's place.
const RAILWAY_NOTICE: u32 = seconds(12.0);
const SLEEPER_SPACING: f32 = 18.0;
const SLEEPER_COLOR: Color = Color::from_hex(0x40282c);

#[derive(Default)]
pub struct Terrain {
    /// A copy of the rules' props, which outlasts their stage, the field's edge and the run's end.
    pub props: Vec<(Prop, StageId)>,
    /// No island has its middle between these heights, since a railway may cross there.
    pub clearing: Range<f32>,
}

impl Terrain {
    pub fn new(game: &PlaneWar) -> Self {
        let mut terrain = Self::default();
        let is_railway = |prop: &Prop| prop.kind == PropKind::Railway;
        if is_railway_due(game) || game.world.props.iter().any(is_railway) {
            terrain.clearing = IN_SIGHT;
        }
        terrain.adopt_props(game);
        terrain
    }

    pub fn tick(&mut self, game: &PlaneWar) {
        self.props.retain_mut(|(prop, _)| {
            prop.position.y += SCROLL_SPEED;
            prop.position.y < IN_SIGHT.end
        });
        if game.outcome() == Outcome::Unfinished {
            self.adopt_props(game);
        }
        let Range { start, end } = self.clearing;
        self.clearing = start + SCROLL_SPEED..end + SCROLL_SPEED;
        if is_railway_due(game) {
            if self.clearing.is_empty() || start > IN_SIGHT.end {
                self.clearing.end = IN_SIGHT.start;
            }
            self.clearing.start = IN_SIGHT.start - SCROLL_SPEED;
        }
    }

    fn adopt_props(&mut self, game: &PlaneWar) {
        for &prop in &game.world.props {
            if self.props.iter().all(|known| known.0 != prop) {
                self.props.push((prop, stages::current(game)));
            }
        }
    }

    /// Those of one `stage`. `alpha` is how far the frame lies between two ticks.
    pub fn draw(&self, canvas: &mut Canvas, stage: StageId, visible: Rect, ticks: f32, alpha: f32) {
        for (prop, _) in self.props.iter().filter(|it| it.1 == stage) {
            let position = prop.position + vec2(0.0, (alpha - 1.0) * SCROLL_SPEED);
            match prop.kind {
                PropKind::Landmark(index) => canvas.placed(position, 1.0, |canvas| {
                    for piece in StageStyle::of(stage).landmarks[index] {
                        piece.draw(canvas, ticks);
                    }
                }),
                PropKind::Railway => draw_railway(canvas, position.y, visible),
            }
        }
    }
}

/// A fight or a choice only makes the train later.
fn is_railway_due(game: &PlaneWar) -> bool {
    let Some(spawner) = game.arcade() else {
        return false;
    };
    let mut wait = 0;
    for wave in &spawner.route[spawner.waves_begun..] {
        if matches!(wave.cue, Cue::Squad(squad) if squad.kind == EnemyKind::Locomotive) {
            return wait < RAILWAY_NOTICE;
        }
        wait += wave.duration;
    }
    false
}

fn draw_railway(canvas: &mut Canvas, y: f32, visible: Rect) {
    // Twice as long as needed, so that its blurred ends are out of sight.
    let length = 2.0 * visible.w / art::RAILS.size().x;
    let track = SpriteParams::at(vec2(visible.center().x, y)).stretch(length, 1.0);
    canvas.sprite(&art::BALLAST, track);
    let index = |x: f32| (x / SLEEPER_SPACING) as i32;
    for index in index(visible.x) - 1..index(visible.right()) + 2 {
        let position = vec2(index as f32 * SLEEPER_SPACING, y);
        canvas.sprite(
            &art::SLEEPER,
            SpriteParams::at(position).tint(SLEEPER_COLOR),
        );
    }
    canvas.sprite(&art::RAILS, track);
}
