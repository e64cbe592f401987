//! What greets a win.

use crate::art;
use crate::draw::{Color, Rect, SpriteParams, WHITE};
use crate::sim::Random;
use crate::sim::math::{Vec2, progress, vec2};
use crate::ui::{Ui, ease};

/// A burst of stars from behind the panel. Each one's path is a function of time alone.
pub fn confetti(ui: &mut Ui, panel: Rect) {
    let colors = [
        ui.theme.accent,
        WHITE,
        Color::from_hex(0xff6b81),
        Color::from_hex(0x6fe3ff),
    ];
    let mut random = Random::new(1);
    for color in colors.into_iter().cycle().take(90) {
        let reach = panel.size() * 0.55 + random.between(20.0, 260.0);
        let throw = Vec2::from_angle(random.between(-3.7, 0.6)) * reach;
        let t = ui.age - random.between(0.2, 0.5);
        let size = random.between(0.4, 0.95);
        let spin = random.between(-6.0, 6.0);
        let at = panel.center() + throw * ease::out(t / 1.4) + vec2(0.0, 50.0 * t * t);
        let alpha = progress(t, 0.0, 0.05) * progress(t, 2.6, 1.8);
        ui.canvas.sprite(
            &art::STAR,
            SpriteParams::at(at)
                .scale(size)
                .rotate(spin * t)
                .tint(color)
                .fade(alpha),
        );
    }
}
