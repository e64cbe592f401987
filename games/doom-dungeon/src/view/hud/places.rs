//! Where the HUD's panels lie.
//!
//! A large screen with no thumbs on it has them in its corners. Any other has them along the top,
//! where there is only sky.

use shared::app::Frame;
use shared::draw::{Rect, Viewport, centered};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{HudLayout, hud};

/// The panels' sizes, before `Places::scale`.
pub const VITALS: Vec2 = vec2(134.0, 38.0);
pub const WEAPON: Vec2 = vec2(122.0, 38.0);
const ITEM: Vec2 = vec2(84.0, 38.0);
const PROGRESS: Vec2 = vec2(210.0, 44.0);
const NARROWEST_PROGRESS: f32 = 170.0;
const MAP: Vec2 = Vec2::splat(72.0);
const BUFFS_HEIGHT: f32 = 24.0;
const BOSS_BAR: Vec2 = vec2(320.0, 36.0);
const GAP: f32 = 6.0;

/// What the panels have to show in a frame.
pub struct Contents {
    pub has_boss: bool,
    pub buffs_width: f32,
    /// The build's sizes, with every relic and with only the families.
    pub build_grid: Vec2,
    pub build_chips: Vec2,
}

pub struct Places {
    pub is_roomy: bool,
    pub scale: f32,
    pub map: Rect,
    pub vitals: Rect,
    pub weapon: Rect,
    /// Over the weapon, on a screen that has room for them.
    pub weapon_keys: Option<Rect>,
    /// On a touch screen the item is shown on its own button.
    pub item: Option<Rect>,
    pub buffs: Rect,
    /// On a small screen it gives its place to a boss's bar.
    pub progress: Option<Rect>,
    pub boss_bar: Option<Rect>,
    /// In a descent: under the map on a roomy screen, and else after the buffs.
    pub build: Option<Rect>,
}

/// The crosshair and its rings.
pub fn sights(viewport: &Viewport) -> Rect {
    centered(viewport.area.center(), Vec2::splat(72.0))
}

fn at(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

impl Places {
    pub fn new(
        contents: &Contents,
        frame: &Frame,
        viewport: &Viewport,
        layout: &mut HudLayout,
    ) -> Self {
        layout.reserve(sights(viewport));
        let is_roomy = viewport.is_wide() && viewport.safe.h >= 500.0;
        let scale = if is_roomy { 1.35 } else { 1.0 };
        let map = layout.anchor(Vec2::ZERO, MAP * if is_roomy { 1.55 } else { 1.0 });
        let beside_map = vec2(map.right() + GAP, map.y);
        let buffs_size = vec2(contents.buffs_width, BUFFS_HEIGHT) * scale;
        let has_item = !frame.controls.is_touch();
        let mut weapon_keys = None;
        let (vitals, weapon, buffs, item);
        if is_roomy && has_item {
            vitals = layout.anchor(Vec2::Y, VITALS * scale);
            weapon = layout.anchor(Vec2::ONE, WEAPON * scale);
            buffs = layout.place(at(
                vitals.point() - vec2(0.0, buffs_size.y + GAP),
                buffs_size,
            ));
            weapon_keys = Some(layout.place(Rect {
                y: weapon.y - 27.0,
                h: 21.0,
                ..weapon
            }));
            let over_the_keys = vec2(weapon.right(), weapon.y - 27.0 - GAP);
            item = at(over_the_keys - ITEM * scale, ITEM * scale);
        } else {
            let row = if viewport.is_wide() {
                map.y
            } else {
                hud::pause_button(viewport.safe).bottom() + 2.0
            };
            vitals = layout.place(at(beside_map.with_y(row), VITALS * scale));
            let right_end = layout
                .free_span(at(vec2(vitals.right(), row), vec2(0.0, vitals.h)))
                .right();
            weapon = layout.place(at(vec2(right_end - WEAPON.x * scale, row), WEAPON * scale));
            let left = if viewport.is_wide() { vitals.x } else { map.x };
            buffs = layout.place(at(vec2(left, vitals.bottom() + GAP), buffs_size));
            item = at(
                vec2(weapon.right() - ITEM.x * scale, weapon.bottom() + GAP),
                ITEM * scale,
            );
        }
        let item = has_item.then(|| layout.place(item));

        let middle = viewport.safe.center().x;
        let top_row =
            |layout: &HudLayout| layout.free_span(at(vec2(middle, map.y), vec2(0.0, PROGRESS.y)));
        let has_room_for_both =
            middle - BOSS_BAR.x / 2.0 - top_row(layout).x >= NARROWEST_PROGRESS * scale;
        let progress = (has_room_for_both || !contents.has_boss).then(|| {
            let row = top_row(layout);
            let width = (PROGRESS.x * scale).min(row.w);
            let up_to_the_bar = middle - BOSS_BAR.x / 2.0 - GAP - row.x;
            let width = if contents.has_boss {
                width.min(up_to_the_bar)
            } else {
                width
            };
            layout.place(at(row.point(), vec2(width, PROGRESS.y * scale)))
        });
        let boss_bar = contents.has_boss.then(|| {
            let row = top_row(layout);
            let size = BOSS_BAR.with_x(BOSS_BAR.x.min(row.w));
            let x = middle - size.x / 2.0;
            layout.place(at(
                vec2(x.min(row.right() - size.x).max(row.x), row.y),
                size,
            ))
        });
        let build = if is_roomy {
            at(vec2(map.x, map.bottom() + GAP), contents.build_grid * scale)
        } else {
            at(vec2(buffs.right(), buffs.y), contents.build_chips)
        };
        Self {
            build: (build.w * build.h > 0.0)
                .then(|| layout.try_place(build))
                .flatten(),
            is_roomy,
            scale,
            map,
            vitals,
            weapon,
            weapon_keys,
            item,
            buffs,
            progress,
            boss_bar,
        }
    }
}
