//! What is pinned to an enemy: its health, its trait, its states and the target on a weak point.

use super::sight::project_unoccluded;
use crate::rules::{DoomDungeon, Enemy, EnemyState, MAX_ENEMIES, raised};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::content::EliteView;
use crate::view::palette::{BAD, GOLD, GOOD, THEME};
use arrayvec::ArrayVec;
use shared::draw::{Canvas, Rect, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, Vec3, progress, vec2};
use shared::ui::{Text, ease, hud};

const WEAK_POINT: Text = Text::new("Weak point", "弱点");
const BAR: Vec2 = vec2(38.0, 7.0);
const ELITE_BAR: Vec2 = vec2(46.0, 9.0);
const NAME_SIZE: Vec2 = vec2(66.0, 16.0);
const ICON_SIZE: f32 = 21.0;

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let mut names = ArrayVec::<Vec2, MAX_ENEMIES>::new();
    for enemy in game.horde.alive() {
        if let Some(point) = enemy.weak_point(game.ruleset) {
            draw_target(game, camera, enemy, point, canvas);
        }
        let is_healed = game
            .horde
            .alive()
            .any(|it| it.is_healing(enemy, game.ruleset));
        let elite = enemy.elite.filter(|_| enemy.state != EnemyState::Emerging);
        if enemy.is_boss() || !(enemy.health < enemy.max_health || elite.is_some() || is_healed) {
            continue;
        }
        let above = raised(enemy.head(game.ruleset), 0.6);
        let Some(anchor) = project_unoccluded(game, camera, above) else {
            continue;
        };
        let bar = centered(anchor, elite.map_or(BAR, |_| ELITE_BAR));
        draw_health(
            enemy,
            bar,
            enemy.is_finishable(game.ruleset),
            is_healed,
            canvas,
        );
        if let Some(elite) = elite {
            let view = EliteView::of(elite);
            canvas.round_outline(bar, bar.h, 1.5, GOLD);
            canvas.icon(view.icon, vec2(bar.x - 8.0, anchor.y - 1.0), 20.0);
            // Where two names would meet, the icon alone tells the second.
            if names
                .iter()
                .all(|&other| (anchor - other).abs().cmpgt(NAME_SIZE).any())
            {
                names.push(anchor);
                let style = TextStyle::display(14.0).color(GOLD).outline(2.5, THEME.ink);
                canvas.text(view.name.get(), anchor - vec2(0.0, 18.0), style);
            }
        }
    }
}

fn draw_health(
    enemy: &Enemy,
    bar: Rect,
    is_finishable: bool,
    is_healed: bool,
    canvas: &mut Canvas,
) {
    let color = if is_finishable {
        WHITE
    } else if is_healed {
        GOOD
    } else {
        BAD
    };
    hud::bar(canvas, bar, enemy.health / enemy.max_health, color, &THEME);
    let states = [(is_finishable, &art::FINISHABLE), (is_healed, &art::HEALED)];
    let icons = states.into_iter().filter(|(holds, _)| *holds);
    for (index, (_, icon)) in icons.enumerate() {
        let x = bar.right() + 2.0 + ICON_SIZE * (index as f32 + 0.5);
        canvas.icon(icon, vec2(x, bar.center().y), ICON_SIZE);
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
