//! Overdrive in the field: the gauge around the plane, what feeds it, and the rush while it runs.

use super::art;
use super::draw_context::DrawContext;
use super::palette::{AMBER, CYAN, GOLD, ICE};
use super::theme::THEME;
use crate::rules::{Event, FIELD_SIZE, World};
use shared::draw::{Canvas, Color, Rect, SpriteParams, TextStyle, WHITE, mix};
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::sim::seconds;
use shared::ui::{Text, ease};
use std::f32::consts::TAU;

const TITLE: Text = Text::new("OVERDRIVE!", "超载！");
pub const GAUGE_RADIUS: f32 = 62.0;
/// In these last ticks the ring blinks, and a sound counts them down.
pub const WARNING_TICKS: u32 = seconds(1.0);
/// As it is set off, the game all but stops for so many ticks.
const HIT_STOP_TICKS: u32 = 5;
const HIT_STOP_SPEED: f32 = 0.35;
const MOTE_TICKS: f32 = 20.0;
const MAX_MOTES: usize = 48;
const PING_TICKS: f32 = 45.0;
const SPEED_LINES: u32 = 14;
const EDGE_GLOW_WIDTH: f32 = 16.0;
/// The ground darkens for so long as it is set off, which makes the gold shine.
const DUSK_TICKS: f32 = 44.0;

#[derive(Default)]
pub struct OverdriveView {
    /// Eases to 1 while it runs, and back to 0.
    pub heat: f32,
    /// The share of the gauge that is shown, which eases after the rules'.
    charge: f32,
    /// 1 as a mote arrives, and then fading.
    flare: f32,
    /// Since it was set off.
    ticks_run: f32,
    title_y: f32,
    ticks_ready: f32,
    motes: Vec<Mote>,
}

/// A bit of charge on its way to the gauge.
struct Mote {
    from: Vec2,
    /// How far its path bows to one side.
    bow: f32,
    age: f32,
}

/// The game's speed.
pub fn pace(world: &World) -> f32 {
    match &world.overdrive {
        Some(it) if it.ticks_left + HIT_STOP_TICKS > it.rules.duration => HIT_STOP_SPEED,
        _ => 1.0,
    }
}

impl OverdriveView {
    pub fn tick(&mut self, world: &World, is_running: bool, events: &[Event]) {
        let Some(overdrive) = &world.overdrive else {
            return;
        };
        let charge = overdrive.gauge as f32 / overdrive.rules.full_gauge as f32;
        self.charge = lerp(self.charge, charge, 0.12);
        let is_hot = overdrive.is_active() && is_running;
        self.heat = (self.heat + if is_hot { 0.25 } else { -0.06 }).clamp(0.0, 1.0);
        self.ticks_run = (overdrive.rules.duration - overdrive.ticks_left) as f32;
        if self.ticks_run == 0.0 {
            let y = world.hero.body.position.y;
            self.title_y = if y > FIELD_SIZE.y * 0.6 {
                y - 170.0
            } else {
                y + 170.0
            };
        }
        self.ticks_ready = (self.ticks_ready + 1.0) * f32::from(overdrive.is_ready());
        self.flare = (self.flare - 0.08).max(0.0);
        self.motes.retain_mut(|mote| {
            mote.age += 1.0;
            if mote.age >= MOTE_TICKS {
                self.flare = 1.0;
            }
            mote.age < MOTE_TICKS
        });
        if overdrive.is_active() || self.ticks_ready > 1.0 {
            return;
        }
        for event in events {
            let (from, bows): (_, &[f32]) = match *event {
                Event::Grazed { at } => (at, &[40.0]),
                Event::CloseKill { at } => (at, &[-70.0, 10.0, 70.0]),
                _ => continue,
            };
            let room = MAX_MOTES - self.motes.len();
            let mote = |&bow| Mote {
                from,
                bow,
                age: 0.0,
            };
            self.motes.extend(bows.iter().take(room).map(mote));
        }
    }

    /// Speed lines, and a glow along the field's sides. They lie under all that flies.
    pub fn draw_rush(&self, context: &DrawContext, canvas: &mut Canvas) {
        if self.heat == 0.0 {
            return;
        }
        canvas.light(context.hero, 100.0, AMBER.with_alpha(0.7 * self.heat));
        if context.frame.demo {
            return;
        }
        let glow = GOLD.with_alpha(self.heat * (0.8 + 0.2 * context.pulse(0.25)));
        let clear = AMBER.with_alpha(0.0);
        let strip = |x, width| Rect::new(x, -FIELD_SIZE.y, width, 3.0 * FIELD_SIZE.y);
        if !context.frame.reduced_motion {
            let depth = self.heat * progress(self.ticks_run, DUSK_TICKS, DUSK_TICKS / 3.0);
            let dusk = THEME.ink.with_alpha(0.6 * depth);
            canvas.rect(strip(0.0, FIELD_SIZE.x), dusk);
        }
        canvas.shade(strip(0.0, EDGE_GLOW_WIDTH), [glow, clear, clear, glow]);
        canvas.shade(
            strip(FIELD_SIZE.x - EDGE_GLOW_WIDTH, EDGE_GLOW_WIDTH),
            [clear, glow, glow, clear],
        );
        self.draw_title(context, canvas);
        if context.frame.reduced_motion {
            return;
        }
        for line in 0..SPEED_LINES {
            let laps = context.ticks() * 0.035 + line as f32 * 0.377;
            // The golden ratio scatters them anew in each lap.
            let x = ((line as f32 + laps.floor() * 7.3) * 0.618).fract();
            let at = vec2(x, laps.fract() * 1.3 - 0.15) * FIELD_SIZE;
            let params = SpriteParams::at(at).stretch(0.8, 6.0).tint(GOLD).glow();
            canvas.sprite(&art::STREAK, params.fade(0.5 * self.heat));
        }
    }

    /// It sweeps in from the left and out to the right, clear of the plane.
    fn draw_title(&self, context: &DrawContext, canvas: &mut Canvas) {
        let t = (self.ticks_run + context.frame.alpha) / DUSK_TICKS;
        let slide = ease::out(t * 5.0) - ease::out((1.0 - t) * 5.0);
        let x = 0.5 + slide * f32::from(!context.frame.reduced_motion);
        let style = TextStyle::display(68.0)
            .slant(0.2)
            .color((Color::from_hex(0xfff3a6), AMBER))
            .outline(5.0, THEME.ink);
        if t < 1.0 {
            canvas.text(TITLE.get(), vec2(FIELD_SIZE.x * x, self.title_y), style);
        }
    }

    pub fn draw_gauge(&self, context: &DrawContext, canvas: &mut Canvas) {
        let Some(overdrive) = &context.world.overdrive else {
            return;
        };
        let (share, width, color) = if overdrive.is_active() {
            let left = overdrive.ticks_left as f32 / overdrive.rules.duration as f32;
            let blink = f32::from(overdrive.ticks_left < WARNING_TICKS) * context.pulse(0.42);
            (left, 6.0, mix(GOLD, WHITE, blink))
        } else if overdrive.is_ready() {
            self.draw_ready(context, canvas);
            (1.0, 5.0, mix(GOLD, WHITE, 0.5 * context.pulse(0.14)))
        } else {
            let width = 3.0 + 2.5 * self.flare;
            (self.charge, width, mix(CYAN, WHITE, self.flare))
        };
        let mut ring = |width, share, color| {
            canvas.ring(context.hero, GAUGE_RADIUS, width, share, color);
        };
        ring(1.5, 1.0, WHITE.with_alpha(0.2));
        ring(width + 3.0, share, THEME.ink.with_alpha(0.45));
        ring(width, share, color);
        let tip = context.hero + Vec2::from_angle(TAU * share).rotate(Vec2::NEG_Y) * GAUGE_RADIUS;
        if !overdrive.is_ready() {
            let size = (width * 0.22).min(share * 40.0);
            canvas.sprite(&art::SPARK, SpriteParams::at(tip).stretch(size, size));
        }
        for mote in &self.motes {
            mote.draw(tip, context.frame.alpha, canvas);
        }
    }

    /// A crown of arrows and a ping, so that ready differs in shape as well as in colour.
    fn draw_ready(&self, context: &DrawContext, canvas: &mut Canvas) {
        let age = self.ticks_ready + context.extrapolation;
        let is_lively = !context.frame.reduced_motion;
        if is_lively {
            let t = (age / PING_TICKS).fract();
            let radius = GAUGE_RADIUS + 34.0 * ease::out(t);
            let color = GOLD.with_alpha(0.7 * (1.0 - t));
            canvas.ring(context.hero, radius, 2.5, 1.0, color);
        }
        canvas.light(context.hero, 80.0, GOLD.with_alpha(0.3));
        let radius = GAUGE_RADIUS + lerp(70.0, 12.0, ease::out(age / 14.0));
        for index in 0..6 {
            let turn = index as f32 * TAU / 6.0 + age * 0.03 * f32::from(is_lively);
            let outward = Vec2::from_angle(turn);
            let params = SpriteParams::at(context.hero + outward * radius).toward(-outward);
            canvas.sprite(&art::CHEVRON, params.scale(1.25).tint(GOLD));
        }
    }
}

impl Mote {
    fn draw(&self, to: Vec2, alpha: f32, canvas: &mut Canvas) {
        let side = (to - self.from).normalize_or(Vec2::Y).perp() * self.bow;
        let place = |age: f32| {
            let t = progress(age, 0.0, MOTE_TICKS);
            self.from.lerp(to, t * t) + side * (2.5 * t * (1.0 - t))
        };
        let (tail, head) = (place(self.age + alpha - 3.0), place(self.age + alpha));
        let trail = SpriteParams::at(head.midpoint(tail)).toward(head - tail);
        let length = head.distance(tail) / 24.0;
        canvas.sprite(&art::STREAK, trail.stretch(1.6, length).tint(CYAN));
        let spark = SpriteParams::at(head).stretch(0.8, 0.8);
        canvas.sprite(&art::SPARK, spark.tint(ICE));
    }
}
