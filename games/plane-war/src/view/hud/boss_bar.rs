//! The health of a boss or a mid-boss and of its parts, its name and its time.

use super::gauges::countdown;
use crate::rules::PlaneWar;
use crate::view::enemies::boss_name;
use crate::view::stages;
use crate::view::theme::{ALARM, THEME};
use shared::draw::{Align, Canvas, Rect, TextStyle, WHITE};
use shared::sim::math::vec2;
use shared::ui::{ease, hud};

const HEIGHT: f32 = 18.0;
/// Under it, each part has a small bar of its own.
const PART_SIZE: (f32, f32) = (24.0, 8.0);

/// Returns how much of the height under the top of `area` it has taken.
pub fn draw(game: &PlaneWar, area: Rect, canvas: &mut Canvas) -> f32 {
    let (Some(boss), Some(fight)) = (game.world.boss(), game.fight()) else {
        return 0.0;
    };
    let filling = ease::out(boss.age as f32 / 60.0);
    let (part_width, part_height) = PART_SIZE;
    let parts = game.world.enemies.iter().filter(|it| it.is_part_of(boss));
    let count = parts.clone().count() as f32;
    let whole = Rect {
        h: HEIGHT + (part_height + 1.0) * count.min(1.0),
        ..area
    };
    let bar = Rect { h: HEIGHT, ..area };
    let draw = |canvas: &mut Canvas| {
        let health = filling * boss.health as f32 / boss.max_health as f32;
        hud::bar(canvas, bar, health, ALARM, &THEME);
        let phases = fight.spec.phases.len();
        for notch in 1..phases {
            let x = bar.x + bar.w * notch as f32 / phases as f32 - 1.0;
            canvas.rect(Rect { x, w: 2.0, ..bar }, THEME.ink);
        }
        let step = (part_width + 2.0).min(bar.w / count);
        for (index, part) in parts.enumerate() {
            let x = bar.center().x + (index as f32 - count / 2.0) * step + 1.0;
            let cell = Rect::new(x, bar.bottom() + 1.0, step - 2.0, part_height);
            let health = filling * f32::from(!part.is_wreck) * part.health as f32;
            hud::bar(
                canvas,
                cell,
                health / part.max_health as f32,
                THEME.accent,
                &THEME,
            );
        }
        let name = boss_name(boss.kind, stages::current(game));
        let style = TextStyle::display(13.0).outline(2.0, THEME.ink);
        canvas.text(name.get(), bar.center(), style.fit(bar.w - 76.0));
        if let Some(ticks) = fight.ticks_left {
            let (text, color) = countdown(ticks, WHITE);
            let at = vec2(bar.right() - 8.0, bar.center().y);
            canvas.text(&text, at, style.color(color).align(Align::Right));
        }
    };
    // It is too thin to hide a plane, and escorts would keep it faded for most of a fight.
    canvas.occluder(whole, |canvas| canvas.unfaded(draw));
    whole.h + 4.0
}
