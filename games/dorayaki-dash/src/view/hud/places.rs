//! Where each part of the HUD lies, and the play area that they leave to the camera.
//!
//! The counts take one row at the top. All else goes into the soil, where nothing happens.

use super::hints;
use crate::view::camera::PlayArea;
use shared::app::Frame;
use shared::draw::{Canvas, Rect, Viewport};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{HudLayout, hud};

pub const FIRE_BUTTON: Vec2 = vec2(48.0, 44.0);
const TIMER_SIZE: Vec2 = vec2(186.0, 36.0);
const NARROWEST_TIMER: f32 = 145.0;
const COUNTS_HEIGHT: f32 = 28.0;
/// From the ground's top to whatever lies in the soil: the turf's front, and a little air.
const TURF: f32 = 10.0;

/// What the HUD has to show in a frame.
pub struct Contents {
    pub score_width: f32,
    pub counts_width: f32,
    pub timers: usize,
    /// They may shrink, to fit beside the pocket's touch button.
    pub has_narrow_timers: bool,
    pub has_cannon_hint: bool,
    pub has_pocket: bool,
    pub legend: Option<&'static hints::Legend>,
}

#[derive(Default)]
pub struct Places {
    pub score: Rect,
    pub counts: Rect,
    pub timers: Vec<Rect>,
    pub pocket: Option<Rect>,
    /// With a desktop's two buttons at its ends.
    pub cannon_hint: Option<Rect>,
    pub keys_hint: Option<Rect>,
    pub play_area: PlayArea,
}

/// `index` counts leftward from the pause button.
pub fn bar_button(viewport: &Viewport, index: u8) -> Rect {
    hud::pause_button(viewport.safe).offset(vec2(-52.0 * f32::from(index), 0.0))
}

impl Places {
    pub fn new(contents: &Contents, frame: &Frame, canvas: &Canvas) -> Self {
        let viewport = canvas.viewport();
        let safe = viewport.safe;
        let mut layout = frame.hud_layout();
        let buttons = bar_button(&viewport, 2).combine_with(bar_button(&viewport, 1));
        layout.reserve(buttons);
        let ground = ground_line(&layout, frame, &viewport);

        let beside_buttons = buttons.x - safe.x - hud::MARGIN - 8.0;
        let is_one_row = viewport.is_wide();
        let score_room = beside_buttons - f32::from(is_one_row) * (contents.counts_width + 8.0);
        let score_size = vec2(
            contents.score_width.min(score_room),
            if is_one_row { COUNTS_HEIGHT } else { 48.0 },
        );
        let score = layout.anchor(Vec2::ZERO, score_size);
        let counts_at = if is_one_row {
            vec2(score.right() + 6.0, score.y)
        } else {
            vec2(score.x, score.bottom() + 6.0)
        };
        let counts = layout.place(Rect::new(
            counts_at.x,
            counts_at.y,
            contents.counts_width,
            COUNTS_HEIGHT,
        ));

        // What the soil has no room for goes into a second row at the top.
        let second_row_end = counts.bottom() + FIRE_BUTTON.y + 12.0;
        layout.reserve(Rect {
            y: second_row_end,
            h: ground + 4.0 - second_row_end,
            ..safe
        });
        let foot = vec2(0.5, 1.0);
        let is_touch = frame.controls.is_touch();
        let hint_size = hints::cannon_size(canvas, frame.controls);
        let bar_size = vec2(hint_size.x + 2.0 * (FIRE_BUTTON.x + 6.0), FIRE_BUTTON.y);
        let is_bar_centered = safe.w > bar_size.x + 2.0 * (TIMER_SIZE.x + 20.0);
        let bar_anchor = if is_bar_centered { foot } else { Vec2::ONE };
        let bar =
            (contents.has_cannon_hint && !is_touch).then(|| layout.anchor(bar_anchor, bar_size));
        let mut timer_size = TIMER_SIZE.with_x(TIMER_SIZE.x.min(safe.w / 2.0 - hud::MARGIN - 4.0));
        let mut timer_anchor = Vec2::Y;
        if is_touch && viewport.is_wide() {
            timer_anchor = foot;
            let between_thumbs = layout.free_span(hud::anchored(safe, foot, timer_size));
            if contents.has_narrow_timers && between_thumbs.w > NARROWEST_TIMER {
                timer_size.x = timer_size.x.min(between_thumbs.w - 1.0);
            }
        }
        let timers =
            Vec::from_iter((0..contents.timers).map(|_| layout.anchor(timer_anchor, timer_size)));
        let pocket = (contents.has_pocket).then(|| layout.anchor(timer_anchor, timer_size));
        let mut hint = |is_wanted: bool, size| {
            is_wanted.then(|| layout.try_place(hud::anchored(safe, foot, size)))?
        };
        let cannon_hint = bar.or_else(|| hint(contents.has_cannon_hint, hint_size));
        let keys_hint = (contents.legend)
            .and_then(|legend| hint(true, hints::keys_size(canvas, legend, frame.controls)));

        let parts = timers
            .iter()
            .chain(&pocket)
            .chain(&cannon_hint)
            .chain(&keys_hint)
            .chain([&counts, &buttons]);
        let in_the_sky = parts.filter(|part| part.y < ground);
        let top = in_the_sky.map(Rect::bottom).fold(0.0, f32::max);
        let play_area = PlayArea {
            top: if frame.demo { 0.0 } else { top },
            bottom: ground,
        };
        Self {
            score,
            counts,
            timers,
            pocket,
            cannon_hint,
            keys_hint,
            play_area,
        }
    }
}

/// Where the ground's top is on the screen: over the thumbs, and upright over a row of timers too.
fn ground_line(layout: &HudLayout, frame: &Frame, viewport: &Viewport) -> f32 {
    let height = viewport.area.h;
    match (viewport.is_wide(), frame.demo) {
        (false, true) => frame.showcase.bottom() - viewport.area.w * 0.095,
        (true, true) => height * 0.815,
        (false, false) => (layout.floor() - TIMER_SIZE.y - 6.0 - TURF).min(height * 0.72),
        (true, false) => (layout.floor() - TURF).min(viewport.safe.bottom() - height * 0.185),
    }
}
