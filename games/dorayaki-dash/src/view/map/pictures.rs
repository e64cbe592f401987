//! Each world's picture, which fills a frame of any shape.

use crate::view::{art, strings};
use shared::draw::{Canvas, Color, Rect, Sprite, SpriteParams};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::Text;

/// The frame in which the props have the size that they have on their sheet.
const USUAL_SIZE: Vec2 = vec2(340.0, 230.0);

pub struct Picture {
    pub name: Text,
    /// At the top, and at the foot.
    sky: [u32; 2],
    /// From the back.
    props: &'static [Prop],
}

struct Prop {
    sprite: &'static Sprite,
    /// As a share of the frame.
    at: Vec2,
    scale: f32,
    motion: Motion,
}

enum Motion {
    Still,
    /// Side by side across the frame, this far apart.
    Row(f32),
    Drifts,
    Swings,
    Spins,
}

const fn prop(sprite: &'static Sprite, x: f32, y: f32, scale: f32, motion: Motion) -> Prop {
    Prop {
        sprite,
        at: vec2(x, y),
        scale,
        motion,
    }
}

pub static WORLDS: [Picture; 3] = [
    Picture {
        name: strings::ROOFTOPS,
        sky: [0xe8698a, 0xffdc7a],
        props: &[
            prop(&art::MAP_SUN, 0.7, 0.24, 1.0, Motion::Still),
            prop(&art::MAP_CLOUD, 0.22, 0.24, 0.9, Motion::Drifts),
            prop(&art::MAP_CLOUD, 0.86, 0.33, 0.6, Motion::Drifts),
            prop(&art::MAP_SKYLINE, 0.0, 1.0, 1.1, Motion::Row(139.0)),
            prop(&art::MAP_HOUSES, 0.2, 1.0, 0.9, Motion::Row(160.0)),
        ],
    },
    Picture {
        name: strings::ATTIC,
        sky: [0x40223e, 0xa85c34],
        props: &[
            prop(&art::MAP_WINDOW, 0.42, 0.24, 0.9, Motion::Still),
            prop(&art::MAP_RAFTERS, 0.5, 0.0, 1.0, Motion::Row(378.0)),
            prop(&art::MAP_LAMP, 0.72, -0.04, 1.0, Motion::Swings),
            prop(&art::MAP_TOYS, 0.25, 1.0, 1.0, Motion::Row(179.0)),
        ],
    },
    Picture {
        name: strings::TIME_TUNNEL,
        sky: [0x1a1670, 0x1668dc],
        props: &[
            prop(&art::MAP_VORTEX, 0.6, 0.5, 1.7, Motion::Spins),
            prop(&art::MAP_STARS, 0.1, 0.2, 0.9, Motion::Row(130.0)),
            prop(&art::MAP_STARS, 0.3, 0.88, 0.7, Motion::Row(150.0)),
            prop(&art::MAP_CLOCK, 0.62, 0.14, 0.8, Motion::Swings),
            prop(&art::MAP_CLOCK, 0.3, 0.88, 0.6, Motion::Drifts),
            prop(&art::MAP_CLOCK, 0.84, 0.86, 1.05, Motion::Swings),
        ],
    },
];

impl Picture {
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, time: f32) {
        let [top, foot] = self.sky.map(Color::from_hex);
        canvas.rect(frame, (top, foot));
        let unit = (frame.size() / USUAL_SIZE).min_element();
        canvas.clipped(frame, |canvas| {
            for prop in self.props {
                let mut at = frame.point() + frame.size() * prop.at;
                let scale = unit * prop.scale;
                let wave = sin(time * 0.9 + 9.0 * prop.at.x);
                let mut turn = 0.0;
                let mut step = f32::INFINITY;
                match prop.motion {
                    Motion::Still => {}
                    Motion::Row(pitch) => {
                        step = (pitch * scale).max(1.0);
                        at.x -= ((at.x - frame.x) / step).round() * step;
                    }
                    Motion::Drifts => at.x += 6.0 * unit * wave,
                    Motion::Swings => turn = 0.08 * wave,
                    Motion::Spins => turn = 0.5 * time,
                }
                loop {
                    canvas.sprite(prop.sprite, SpriteParams::at(at).scale(scale).rotate(turn));
                    if at.x + step / 2.0 >= frame.right() {
                        break;
                    }
                    at.x += step;
                }
            }
        });
    }
}
