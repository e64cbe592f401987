//! A landmark is a list of pieces: sprites that are tinted, stacked and repeated.

use crate::view::theme::THEME;
use shared::draw::{Canvas, Color, Sprite, SpriteParams};
use shared::sim::math::{Vec2, sin, vec2};
use std::f32::consts::TAU;

const SHADOW_OFFSET: Vec2 = vec2(4.0, 6.0);

#[derive(Clone, Copy)]
pub struct Piece {
    sprite: &'static Sprite,
    position: Vec2,
    size: Vec2,
    angle: f32,
    rgb: u32,
    alpha: f32,
    has_shadow: bool,
    motion: Motion,
    count: u8,
    /// Each copy is the last one, turned by `curl` about the landmark's middle, moved by `step`
    /// and scaled by `growth`.
    curl: f32,
    step: Vec2,
    growth: f32,
}

#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    /// Round the landmark's middle.
    Circle,
    Sway,
    /// It shines, and slowly dims and brightens.
    Glow,
    /// Each copy drifts to the next one's place, and the last fades away.
    Billow,
}

pub const fn piece(sprite: &'static Sprite, rgb: u32) -> Piece {
    Piece {
        sprite,
        position: Vec2::ZERO,
        size: Vec2::ONE,
        angle: 0.0,
        rgb,
        alpha: 1.0,
        has_shadow: false,
        motion: Motion::Still,
        count: 1,
        curl: 0.0,
        step: Vec2::ZERO,
        growth: 1.0,
    }
}

impl Piece {
    pub const fn at(self, x: f32, y: f32) -> Self {
        Self {
            position: vec2(x, y),
            ..self
        }
    }

    pub const fn stretch(self, x: f32, y: f32) -> Self {
        Self {
            size: vec2(x, y),
            ..self
        }
    }

    pub const fn scale(self, scale: f32) -> Self {
        self.stretch(scale, scale)
    }

    pub const fn turn(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub const fn fade(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self {
            has_shadow: true,
            ..self
        }
    }

    pub const fn moving(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    pub const fn row(self, count: u8, x: f32, y: f32) -> Self {
        Self {
            count,
            step: vec2(x, y),
            ..self
        }
    }

    pub const fn ring(self, count: u8) -> Self {
        self.row(count, 0.0, 0.0).curl(TAU / count as f32)
    }

    pub const fn curl(self, curl: f32) -> Self {
        Self { curl, ..self }
    }

    pub const fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas, ticks: f32) {
        let mut copy = *self;
        let wave = sin(ticks * 0.03);
        let drift = (ticks * 0.008).fract();
        match self.motion {
            Motion::Still => {}
            Motion::Circle => copy.orbit(ticks * 0.005),
            Motion::Sway => copy.angle += wave * 0.16,
            Motion::Glow => copy.alpha *= 0.8 + 0.2 * wave,
            Motion::Billow => copy.advance(drift),
        }
        for index in 0..self.count {
            if let Motion::Billow = self.motion {
                let age = (f32::from(index) + drift) / f32::from(self.count);
                copy.alpha = self.alpha * sin(age * TAU / 2.0);
            }
            copy.draw_one(canvas);
            copy.advance(1.0);
        }
    }

    fn orbit(&mut self, angle: f32) {
        self.position = Vec2::from_angle(angle).rotate(self.position);
        self.angle += angle;
    }

    /// So much of the way to the next copy.
    fn advance(&mut self, fraction: f32) {
        self.orbit(self.curl * fraction);
        self.position += self.step * fraction;
        self.size *= 1.0 + (self.growth - 1.0) * fraction;
    }

    fn draw_one(&self, canvas: &mut Canvas) {
        let scale = self.size.max_element();
        let params = |offset| {
            SpriteParams::at(self.position + offset)
                .scale(scale)
                .stretch(self.size.x / scale, self.size.y / scale)
                .rotate(self.angle)
        };
        if self.has_shadow {
            let shadow = params(SHADOW_OFFSET).flash(1.0).tint(THEME.ink).fade(0.3);
            canvas.sprite(self.sprite, shadow);
        }
        let params = params(Vec2::ZERO)
            .tint(Color::from_hex(self.rgb))
            .fade(self.alpha);
        let is_light = matches!(self.motion, Motion::Glow);
        canvas.sprite(self.sprite, if is_light { params.glow() } else { params });
    }
}
