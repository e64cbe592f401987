//! What is pinned to an enemy: its health, its trait, its states and the target on a weak point.

use super::sight::project_unoccluded;
use crate::rules::{DoomDungeon, Enemy, EnemyState, raised};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::content::EliteView;
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use shared::draw::{Canvas, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, Vec3, progress, vec2};
use shared::ui::{Text, ease, hud};

const WEAK_POINT: Text = Text::new("Weak point", "弱点");
const BAR: Vec2 = vec2(38.0, 7.0);
const ELITE_BAR: Vec2 = vec2(62.0, 9.0);
const ICON_SIZE: f32 = 18.0;

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, enemy: &Enemy, canvas: &mut Canvas) {
    let ruleset = game.ruleset;
    if let Some(point) = enemy.weak_point(ruleset) {
        draw_target(game, camera, enemy, point, canvas);
    }
    let is_healed = game.horde.alive().any(|it| it.is_healing(enemy, ruleset));
    let is_elite = enemy.elite.is_some() && enemy.state != EnemyState::Emerging;
    if enemy.is_boss() || !(enemy.health < enemy.max_health || is_elite || is_healed) {
        return;
    }
    let Some(anchor) = project_unoccluded(game, camera, raised(enemy.head(ruleset), 0.6)) else {
        return;
    };
    let is_finishable = enemy.is_finishable(ruleset);
    let color = if is_finishable {
        WHITE
    } else if is_healed {
        GOOD
    } else {
        BAD
    };
    let bar = centered(anchor, if is_elite { ELITE_BAR } else { BAR });
    hud::bar(canvas, bar, enemy.health / enemy.max_health, color, &THEME);
    if let Some(elite) = enemy.elite {
        let view = EliteView::of(elite);
        canvas.round_outline(bar, bar.h, 1.5, GOLD);
        canvas.icon(view.icon, vec2(bar.x - 11.0, bar.y - 4.0), 26.0);
        let style = TextStyle::display(15.0).color(GOLD).outline(2.5, THEME.ink);
        canvas.text(view.name.get(), anchor - vec2(-2.0, 15.0), style.fit(bar.w));
    }
    let states = [
        (is_finishable, &art::FINISHABLE, 24.0),
        (is_healed, &art::HEALED, ICON_SIZE),
        (enemy.burn_ticks > 0, &art::BURNING, ICON_SIZE),
    ];
    let mut x = bar.right() + 2.0;
    for (_, icon, size) in states.into_iter().filter(|state| state.0) {
        canvas.icon(icon, vec2(x + size / 2.0, anchor.y), size);
        x += size;
    }
}

/// Its ring runs down with the time that is left.
fn draw_target(
    game: &DoomDungeon,
    camera: &CameraFrame,
    boss: &Enemy,
    point: Vec3,
    canvas: &mut Canvas,
) {
    let (Some(center), Some(descent)) = (
        project_unoccluded(game, camera, point),
        &game.ruleset.descent,
    ) else {
        return;
    };
    if (camera.eye - point).dot(point - boss.chest(game.ruleset)) < 0.0 {
        return;
    }
    let ticks = boss.state_ticks as f32;
    let units_per_metre =
        canvas.viewport().area.h / 2.0 / camera.tan_half_fov / point.distance(camera.eye);
    // In steps, so that it is rasterised at few sizes.
    let radius =
        ((Enemy::WEAK_POINT_RADIUS * units_per_metre / 4.0).round() * 4.0).min(96.0) + 10.0;
    let left = progress(ticks, descent.exposed_ticks as f32, 0.0);
    canvas.faded(ease::out(ticks / 12.0), |canvas| {
        canvas.ring(center, radius + 1.5, 7.0, left, THEME.ink);
        canvas.ring(center, radius, 4.0, left, WHITE);
        let style = TextStyle::display(17.0).color(GOLD).outline(2.5, THEME.ink);
        canvas.text(WEAK_POINT.get(), center + vec2(0.0, radius + 15.0), style);
    });
}
