//! Journey's camera, which follows him from floor to floor.

use super::framing::{CUT_DT, CameraTarget, PlayArea, SMALLEST_TILE, Shot, keep_in_bounds};
use crate::rules::{DorayakiDash, King, KingState, PlayState};
use crate::view::floors::{drop_ahead, highest_floor, is_lost};
use crate::view::wind;
use dorayaki_level::{Direction, TILE};
use shared::draw::Rect;
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::sim::seconds;
use shared::ui::ease::damp;

/// How a shape of screen is framed.
struct Format {
    /// At x1 it shows at least so many tiles.
    view: Vec2,
    /// How far down the screen his floor lies, as a share of its height.
    rest_line: f32,
    /// How far ahead of him it looks, and how far with the rift at his heels, as shares of its width.
    look_ahead: f32,
    chased_look_ahead: f32,
}

const WIDE: Format = Format {
    view: vec2(24.0, 13.5),
    rest_line: 0.69,
    look_ahead: 0.13,
    chased_look_ahead: 0.04,
};
/// At x2, where it starts, a jump of nine tiles lands in view.
const UPRIGHT: Format = Format {
    view: vec2(22.5, 22.5),
    rest_line: 0.56,
    look_ahead: 0.22,
    chased_look_ahead: 0.13,
};

/// A step of the zoom counts this much, since the levels are drawn for a wide view.
const ZOOM_STRENGTH: f32 = 0.5;
const GOAL_ZOOM: f32 = 1.8;
/// It draws back no further than this for an arena.
const MIN_ARENA_ZOOM: f32 = 0.6;
const KING_EXIT_TICKS: u32 = seconds(2.5);
/// What it shows round an arena, and of the rift.
const MARGIN: f32 = 1.2;
/// In tiles a second.
const MAX_PAN_SPEED: f32 = 27.0;
/// What he sees over his head before it rises. An ordinary jump leaves more.
const HEADROOM: f32 = 2.3;
/// It rises once he is this far over his floor, however much room a tall screen has.
const DEAD_ZONE: f32 = 6.0;
/// A flier is kept between these heights over the rest line.
const FLIGHT_BAND: (f32, f32) = (1.0, 3.0);
/// It draws back to this zoom as a flier climbs between these heights over where he took off, and
/// shows all that it gains under him, where he must land.
const HIGH_FLIGHT_ZOOM: f32 = 0.7;
const HIGH_FLIGHT: (f32, f32) = (4.0, 10.0);
/// It aims at where a climb or a fall will have taken him in so many ticks.
const CLIMB_LEAD: f32 = 12.0;
const FALL_LEAD: f32 = 24.0;
/// It dips by at most this to show the floor of a drop.
const MAX_DIP: f32 = 2.5;
/// In tiles a second. It is slow, so that turning about at an edge does not rock it.
const DIP_RECOVERY: f32 = 1.5;
/// After a fall of under `BOUNCE` it stays this high, so that a row of springs hardly rocks it.
const BOUNCE_SLACK: f32 = 0.9;
const BOUNCE: f32 = 3.0;

#[derive(Default)]
pub struct JourneyRig {
    /// `None` makes the next frame a cut.
    smoothed: Option<Smoothed>,
}

struct Smoothed {
    /// What lies in the middle of the rest line.
    focus: Vec2,
    /// The focus follows this and this its goal, so that it starts as softly as it stops.
    lead: Vec2,
    /// Where he last stood, or what his climb or his fall has dragged that to.
    floor: f32,
    /// Where he last stood.
    takeoff: f32,
    /// The zoom for a high flight, or 1.
    draw_back: f32,
    /// How far it looks down at a drop.
    dip: f32,
    /// From -1 for left to 1 for right.
    look_ahead: f32,
    scale: f32,
    play_area: PlayArea,
}

/// How many tiles lie between the rest line and other lines of the screen.
struct Room {
    to_screen_top: f32,
    to_play_top: f32,
    to_play_bottom: f32,
    to_screen_bottom: f32,
}

impl JourneyRig {
    pub fn follow(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        dt: f32,
        size: Vec2,
    ) -> Shot {
        let dt = self.smoothed.as_ref().map_or(CUT_DT, |_| dt);
        let smoothed = self.smoothed.get_or_insert(Smoothed {
            focus: target.feet.truncate(),
            lead: target.feet.truncate(),
            floor: target.feet.y,
            takeoff: target.feet.y,
            draw_back: 1.0,
            dip: 0.0,
            look_ahead: game.hero.facing,
            scale: SMALLEST_TILE,
            play_area: target.play_area,
        });
        let play_area = &mut smoothed.play_area;
        play_area.top = damp(play_area.top, target.play_area.top, 8.0, dt);
        play_area.bottom = damp(play_area.bottom, target.play_area.bottom, 8.0, dt);
        let PlayArea { top, bottom } = *play_area;

        let format = if size.x > size.y { &WIDE } else { &UPRIGHT };
        let wanted_scale = scale(game, target.zoom, size, bottom - top / 2.0, format);
        smoothed.scale = damp(smoothed.scale, wanted_scale, 4.0, dt);
        smoothed.draw_back_from_a_flier(game, target.feet.y, dt);
        let scale = (smoothed.scale * smoothed.draw_back).max(SMALLEST_TILE);
        let rest_line = bottom.min(size.y * format.rest_line);
        let room = Room {
            to_screen_top: rest_line / scale,
            to_play_top: (rest_line - top) / scale,
            to_play_bottom: (bottom - rest_line) / scale,
            to_screen_bottom: (size.y - rest_line) / scale,
        };
        let view = size / scale;
        if dt == CUT_DT || !matches!(game.flow.state, PlayState::Dying(_)) {
            smoothed.follow_x(game, target.feet.x, view.x, format, dt);
            smoothed.follow_y(game, target, &room, dt);
        }

        let Vec2 { x, y } = smoothed.focus;
        Shot {
            focus: smoothed.focus,
            focus_line: rest_line,
            // The tilt shortens heights a little.
            visible: Rect::new(
                x - view.x / 2.0,
                y - room.to_screen_bottom * 1.04,
                view.x,
                view.y * 1.04,
            ),
            scale,
        }
    }
}

/// The King, from the start of his fight until he has flown off.
fn staged_king(game: &DorayakiDash) -> Option<&King> {
    game.world.king().filter(|king| {
        let is_leaving = king.state == KingState::Beaten && king.ticks < KING_EXIT_TICKS;
        king.is_fighting() || is_leaving && king.arena.contains(game.hero.body.position)
    })
}

/// The screen's units to a tile. An arena may be `arena_room` of them high.
fn scale(game: &DorayakiDash, zoom: f32, size: Vec2, arena_room: f32, format: &Format) -> f32 {
    let at = |zoom| (size / format.view).min_element() * lerp(1.0, zoom, ZOOM_STRENGTH);
    let scale = match staged_king(game) {
        Some(king) => {
            let arena = (king.arena.max - king.arena.min) / TILE + vec2(MARGIN, 0.0);
            let fitted = (size.with_y(arena_room) / arena).min_element();
            fitted.max(at(1.0) * MIN_ARENA_ZOOM).min(at(zoom))
        }
        None if game.flow.state.is_past_goal() => at(zoom.max(GOAL_ZOOM)),
        None => at(zoom),
    };
    scale.max(SMALLEST_TILE)
}

/// Eases towards a goal, no faster than the eye can follow.
fn pan(value: f32, goal: f32, rate: f32, dt: f32) -> f32 {
    let reach = MAX_PAN_SPEED * dt;
    damp(value, goal, rate, dt).clamp(value - reach, value + reach)
}

impl Smoothed {
    fn draw_back_from_a_flier(&mut self, game: &DorayakiDash, feet: f32, dt: f32) {
        if game.hero.body.grounded {
            self.takeoff = feet;
        }
        let is_flying = game.hero.is_flying() && staged_king(game).is_none();
        let height = progress(feet - self.takeoff, HIGH_FLIGHT.0, HIGH_FLIGHT.1);
        let wanted = lerp(1.0, HIGH_FLIGHT_ZOOM, height * f32::from(is_flying));
        self.draw_back = damp(self.draw_back, wanted, 2.0, dt);
    }

    fn follow_x(&mut self, game: &DorayakiDash, hero_x: f32, width: f32, format: &Format, dt: f32) {
        let body = &game.hero.body;
        let speed = body.position.x - body.previous.x;
        if speed.abs() > 0.3 {
            self.look_ahead = damp(self.look_ahead, speed.signum(), 1.8, dt);
        }
        let mut x = hero_x + self.look_ahead * format.look_ahead * width;
        let mut rate = 16.0;
        if let Some(king) = staged_king(game) {
            let (left, right) = (king.arena.min.x / TILE, king.arena.max.x / TILE);
            let play = ((right - left + MARGIN - width) / 2.0).max(0.0);
            let middle = (left + right) / 2.0;
            x = ((hero_x + king.body.position.x / TILE) / 2.0).clamp(middle - play, middle + play);
            rate = 8.0;
        } else if game.flow.state.is_past_goal() {
            x = hero_x.max(game.level.door.x / TILE - width * 0.25);
            rate = 6.0;
        } else if let Some(rift) = game.world.machinery.as_ref().and_then(|it| it.rift)
            && game.hero.room.is_none()
        {
            let showing_rift = rift.x / TILE - MARGIN + width / 2.0;
            let least = hero_x + format.chased_look_ahead * width;
            let nearness = progress(least - showing_rift, 4.0, 1.0);
            x = lerp(x, x.min(showing_rift.max(least)), nearness);
        }
        if staged_king(game).is_none() {
            x = keep_in_bounds(x, width, game);
        }
        self.lead.x = pan(self.lead.x, x, rate, dt);
        let x = damp(self.focus.x, self.lead.x, rate, dt);
        let reach = ((width - MARGIN - game.hero.hitbox().x / TILE) / 2.0).max(0.0);
        self.focus.x = x.clamp(hero_x - reach, hero_x + reach);
    }

    fn follow_y(&mut self, game: &DorayakiDash, target: CameraTarget, room: &Room, dt: f32) {
        let feet = target.feet.y;
        let is_lost = is_lost(game);
        if !is_lost {
            self.drag_floor(game, target, room, dt);
        }
        self.floor = self.floor.max(game.bounds().min.y / TILE + 1.0);
        // Under the lowest ground there is nothing to see.
        let lowest = target.ground_y.min(self.floor) + room.to_play_bottom;
        let mut y = (self.floor - self.dip).max(lowest);
        if let Some(king) = staged_king(game) {
            let showing_floor = king.arena.min.y / TILE + room.to_play_bottom;
            let top = (king.arena.max.y / TILE).max(target.head_y(game) + HEADROOM + MARGIN);
            let showing_top = top - room.to_screen_top;
            y = y.min(showing_top).max(showing_floor);
        }
        let rate = if game.hero.body.grounded { 7.0 } else { 12.0 };
        self.lead.y = pan(self.lead.y, y, rate, dt);
        let y = damp(self.focus.y, self.lead.y, rate, dt);
        let highest = if is_lost {
            y
        } else {
            // He may save himself from a fall that it had given up.
            (feet + room.to_play_bottom)
                .max(lowest)
                .max(self.focus.y - MAX_PAN_SPEED * dt)
        };
        self.focus.y = y.max(target.head_y(game) - room.to_play_top).min(highest);
    }

    fn drag_floor(&mut self, game: &DorayakiDash, target: CameraTarget, room: &Room, dt: f32) {
        let hero = &game.hero;
        let feet = target.feet.y;
        let step = (hero.body.position - hero.body.previous) / TILE;
        self.dip = (self.dip - DIP_RECOVERY * dt).max(0.0);
        if hero.body.grounded {
            self.floor = feet;
            let hidden = drop_ahead(game) + MARGIN - room.to_screen_bottom;
            self.dip = hidden.clamp(0.0, MAX_DIP).max(self.dip);
        } else if hero.is_flying() || wind::on_hero(game) == Some(Direction::Up) {
            let ahead = feet + (step.y * CLIMB_LEAD).max(-FLIGHT_BAND.0);
            let ahead = ahead - room.to_screen_top * (1.0 - self.draw_back);
            self.floor = self
                .floor
                .clamp(ahead - FLIGHT_BAND.1, ahead - FLIGHT_BAND.0);
            self.dip = 0.0;
        } else if step.y > 0.0 {
            let to_apex = step.y * step.y * TILE / (2.0 * game.ruleset.jump.gravity_held);
            let lead = to_apex.min(step.y * CLIMB_LEAD);
            let needed = target.head_y(game) + lead + HEADROOM - room.to_screen_top;
            let needed = needed.max(feet + lead - DEAD_ZONE).min(feet);
            self.floor = self.floor.max(needed);
            self.dip = self.dip.min(self.floor - needed);
        } else {
            let ahead = step * FALL_LEAD;
            let columns = (ahead.x.min(0.0) as i32 - 1, ahead.x.max(0.0) as i32 + 1);
            let landing = highest_floor(game, columns).unwrap_or(feet);
            let is_bounce = self.floor - landing < BOUNCE;
            let slack = BOUNCE_SLACK.min(room.to_play_bottom) * f32::from(is_bounce);
            let falling_to = landing.max(feet + ahead.y) + slack;
            self.dip = (self.dip - (self.floor - falling_to).max(0.0)).max(0.0);
            self.floor = self.floor.min(falling_to);
        }
    }
}
