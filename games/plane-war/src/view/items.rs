//! How each kind of item and reward looks and sounds: one row for each.

use super::theme::{DANGER, MINT, THEME};
use super::{art, sounds, strings};
use crate::rules::{Item, ItemKind, Reward};
use shared::audio::Sound;
use shared::draw::{Canvas, Color, Sprite, SpriteParams, WHITE};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::Text;

struct ItemStyle {
    sprite: &'static Sprite,
    /// How far it rocks to either side, in radians.
    sway: f32,
    halo: Halo,
}

enum Halo {
    /// A light whose opacity pulses from `alpha` up by `pulse`.
    Glow {
        color: Color,
        radius: f32,
        alpha: f32,
        pulse: f32,
    },
    DangerRing,
}

pub struct RewardStyle {
    /// As a pickup.
    sprite: &'static Sprite,
    pub label: Text,
    pub color: Color,
    pub sound: &'static Sound,
}

impl ItemStyle {
    fn of(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Pack => Self {
                sprite: &art::PACK,
                sway: 0.14,
                halo: Halo::Glow {
                    color: THEME.accent,
                    radius: 62.0,
                    alpha: 0.35,
                    pulse: 0.2,
                },
            },
            ItemKind::Bomb => Self {
                sprite: &art::BOMB,
                sway: 0.08,
                halo: Halo::DangerRing,
            },
            ItemKind::Pickup(reward) => Self {
                sprite: RewardStyle::of(reward).sprite,
                sway: 0.16,
                halo: Halo::Glow {
                    color: WHITE,
                    radius: 56.0,
                    alpha: 0.3,
                    pulse: 0.25,
                },
            },
        }
    }
}

impl RewardStyle {
    pub fn of(reward: Reward) -> Self {
        match reward {
            Reward::Life => Self {
                sprite: &art::PICKUP_LIFE,
                label: strings::ONE_LIFE,
                color: Color::from_hex(0xffb3bd),
                sound: &sounds::EXTRA_LIFE,
            },
            Reward::DoubleFire => Self {
                sprite: &art::PICKUP_POWER,
                label: strings::DOUBLE_FIRE,
                color: THEME.accent,
                sound: &sounds::POWER_UP,
            },
            Reward::Power => Self {
                sprite: &art::PICKUP_POWER,
                label: strings::POWER_UP,
                color: THEME.accent,
                sound: &sounds::POWER_UP,
            },
            Reward::Bomb => Self {
                sprite: &art::PICKUP_BOMB,
                label: strings::ONE_BOMB,
                color: MINT,
                sound: &sounds::POWER_UP,
            },
        }
    }
}

pub fn draw(item: &Item, position: Vec2, ticks: f32, canvas: &mut Canvas) {
    let style = ItemStyle::of(item.kind);
    let beat = 0.5 + 0.5 * sin(ticks * 0.15);
    match style.halo {
        Halo::Glow {
            color,
            radius,
            alpha,
            pulse,
        } => canvas.light(position, radius, color.with_alpha(alpha + pulse * beat)),
        Halo::DangerRing => {
            let center = position + vec2(0.0, 2.0);
            canvas.disc(center, 36.0, DANGER.with_alpha(0.22));
            canvas.ring(center, 36.0 + 3.0 * beat, 2.5, 1.0, DANGER.with_alpha(0.9));
        }
    }
    let rotation = sin(ticks * 0.06 + item.body.position.x) * style.sway;
    canvas.sprite(style.sprite, SpriteParams::at(position).rotate(rotation));
}
