//! Medals: those that fall, the warning of a miss, and the tally beside the plane.

use super::art;
use super::draw_context::DrawContext;
use super::flight::edge_fade;
use super::overdrive::GAUGE_RADIUS;
use super::palette::{AMBER, GOLD};
use super::theme::THEME;
use crate::rules::{Event, FIELD_SIZE, World};
use shared::draw::{Canvas, Color, Rect, Sprite, SpriteParams, TextStyle, WHITE, mix};
use shared::sim::math::{cos, lerp, progress, vec2};
use shared::ui::{ease, hud};

/// Medals that are taken within so many ticks of each other make one haul.
pub const HAUL_GAP: u32 = 40;
/// The tally stays for so long after the last medal.
const TALLY_TICKS: f32 = 85.0;
/// What it needs between the plane and the side of the field.
const TALLY_ROOM: f32 = 155.0;
/// One that is this near to the bottom edge is pointed out.
const WARNING_HEIGHT: f32 = 230.0;
/// The edge has room for one warning in each of so many columns.
const WARNING_COLUMNS: usize = 12;
/// The tint of a medal that is seen edge on.
const EDGE_ON: Color = Color::from_hex(0xe8d090);

/// How far the medals' value has climbed, from 0 to 1.
pub fn worth(world: &World) -> f32 {
    let (value, rules) = (world.medals.value(), world.medals.rules);
    progress(
        value as f32,
        rules.first_value as f32,
        rules.top_value as f32,
    )
}

/// Whether a medal of so many points was the last step up to the top value.
pub fn reaches_the_top(world: &World, points: u64) -> bool {
    let rules = world.medals.rules;
    points == u64::from(rules.top_value - rules.step)
}

/// A diamond, then a hexagon, and at the top value a star.
pub fn sprite(world: &World) -> &'static Sprite {
    match worth(world) {
        ..0.2 => &art::MEDAL_PLAIN,
        ..1.0 => &art::MEDAL,
        _ => &art::MEDAL_TOP,
    }
}

pub fn draw(context: &DrawContext, canvas: &mut Canvas) {
    let sprite = sprite(context.world);
    let is_lively = f32::from(!context.frame.reduced_motion);
    for medal in &context.world.medals.falling {
        let at = context.position(medal.body);
        let age = medal.age as f32 + context.frame.alpha;
        // Its place is in the phase, so that a cluster glitters and does not turn as one.
        let face = cos((age * 0.06 + at.x * 0.03 + at.y * 0.02) * is_lively).abs();
        let newness = progress(age, 14.0, 0.0);
        let size = 1.0 + 0.6 * newness;
        let opacity = edge_fade(at, context.frame) * progress(at.y - FIELD_SIZE.y, 26.0, 0.0);
        let params = SpriteParams::at(at)
            .stretch(size * lerp(0.4, 1.0, face.max(newness)), size)
            .flash(is_lively * (0.7 * newness).max(0.35 * progress(face, 0.94, 1.0)))
            .tint(mix(EDGE_ON, WHITE, face.max(newness)));
        canvas.sprite(sprite, params.fade(opacity));
    }
}

/// Marks the bottom edge under the medals that are about to end the streak.
pub fn draw_warnings(context: &DrawContext, canvas: &mut Canvas) {
    let medals = &context.world.medals;
    if medals.streak == 0 {
        return;
    }
    let mut lowest = [vec2(0.0, FIELD_SIZE.y - WARNING_HEIGHT); WARNING_COLUMNS];
    for medal in medals.falling.iter().filter(|medal| !medal.is_caught) {
        let at = context.position(medal.body);
        let column = (at.x / FIELD_SIZE.x * WARNING_COLUMNS as f32) as usize;
        let low = &mut lowest[column.min(WARNING_COLUMNS - 1)];
        if at.y > low.y {
            *low = at;
        }
    }
    for at in lowest {
        let urgency = progress(FIELD_SIZE.y - at.y, WARNING_HEIGHT, 40.0);
        let color = mix(GOLD, WHITE, urgency * context.pulse(0.35));
        canvas.faded((urgency * 4.0).min(1.0), |canvas| {
            let shaft = Rect::new(at.x - 15.0, FIELD_SIZE.y - 80.0, 30.0, 80.0);
            canvas.rect(shaft, (AMBER.with_alpha(0.0), AMBER.with_alpha(0.6)));
            for y in [26.0, 14.0] {
                let arrow = SpriteParams::at(vec2(at.x, FIELD_SIZE.y - y)).scale(1.4);
                canvas.sprite(&art::CHEVRON, arrow.tint(color));
            }
        });
    }
}

/// The latest haul. It stands in for a popup for each medal.
#[derive(Default)]
pub struct MedalTally {
    count: u32,
    points: u64,
    ticks_idle: u32,
    /// Of the plane. It changes sides only where it has no room.
    is_on_the_left: bool,
}

impl MedalTally {
    pub fn tick(&mut self, world: &World, events: &[Event]) {
        self.ticks_idle = self.ticks_idle.saturating_add(1);
        let x = world.hero.body.position.x;
        self.is_on_the_left =
            x > FIELD_SIZE.x - TALLY_ROOM || self.is_on_the_left && x > TALLY_ROOM;
        for event in events {
            if let Event::MedalTaken { points, .. } = *event {
                if self.ticks_idle > HAUL_GAP {
                    (self.count, self.points) = (0, 0);
                }
                self.count += 1;
                self.points += points;
                self.ticks_idle = 0;
            }
        }
    }

    /// What the next medal is worth, and under it what the haul has paid.
    pub fn draw(&self, context: &DrawContext, canvas: &mut Canvas) {
        let idle = self.ticks_idle as f32 + context.frame.alpha;
        if self.count == 0 || idle > TALLY_TICKS || context.frame.demo {
            return;
        }
        let side = if self.is_on_the_left { -1.0 } else { 1.0 };
        let at = context.hero + vec2(side * (GAUGE_RADIUS + 48.0), -46.0);
        let at = at.with_y(at.y.max(70.0));
        let hop = vec2(0.0, -5.0 * (1.0 - ease::out(idle / 10.0)));
        let style = |size| TextStyle::display(size).outline(2.6, THEME.ink);
        canvas.faded(progress(idle, TALLY_TICKS, TALLY_TICKS - 15.0), |canvas| {
            let value = hud::grouped(context.world.medals.value().into());
            let width = canvas.text_width(&value, style(26.0));
            let icon = SpriteParams::at(at + hop - vec2(width / 2.0 + 3.0, 0.0));
            canvas.sprite(sprite(context.world), icon.scale(0.85));
            canvas.text(&value, at + hop + vec2(12.0, 0.0), style(26.0).color(GOLD));
            if self.count > 1 {
                let sum = format!("+{}", hud::grouped(self.points));
                canvas.text(&sum, at + vec2(0.0, 25.0), style(22.0));
            }
        });
    }
}
