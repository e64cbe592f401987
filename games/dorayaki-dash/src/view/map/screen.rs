//! The screen on which the player picks a level.

use super::awards::{draw_goldens, draw_medals, draw_totals};
use super::figure::Figure;
use super::path::{GROUND, Path};
use super::progress::{LEVELS, Progress};
use crate::levels;
use crate::rules::DorayakiDash;
use crate::rules::modes::{ASSIST, JOURNEY, LEVEL};
use crate::view::animations::Animation;
use crate::view::theme::{GOLD, THEME};
use crate::view::{art, sounds, strings};
use shared::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent};
use shared::draw::{Align, Canvas, Rect, TextStyle, Viewport, centered, inset};
use shared::input::{Event, KeyCode, PadButton};
use shared::scene::Renderer;
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::layout::{GAP, cut_bottom, cut_left, cut_right, cut_top};
use shared::ui::{Button, Hotspot, Ui, ease, hud, icons, words};
use std::f32::consts::PI;

/// The picture moves for this long after the last input, and then rests.
pub const MOVING_SECONDS: f32 = 30.0;

pub struct Map<G> {
    /// The view's own, so that nothing is sent to the GPU twice.
    renderer: fn(&mut G) -> &mut Renderer,
    /// Where he is along the path: a level's index, or on his way to one.
    hero: f32,
    time: f32,
}

impl<G> Map<G> {
    pub fn new(renderer: fn(&mut G) -> &mut Renderer) -> Self {
        Self {
            renderer,
            hero: 0.0,
            time: 0.0,
        }
    }
}

impl<G: Game> Screen<G> for Map<G> {
    fn name(&self) -> &'static str {
        "map"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        let needs = Needs::MENU.dimming(0.0).hide_game();
        needs.moving_for(MOVING_SECONDS)
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let chosen = cx.picked(&JOURNEY, &LEVEL);
        match event {
            ScreenEvent::Opened => self.hero = chosen as f32,
            ScreenEvent::Input(event) => {
                go_to(chosen.saturating_add_signed(step_of(event)?), cx);
                return Some(Command::Stay);
            }
            _ => {}
        }
        None
    }

    fn draw_backdrop(&mut self, canvas: &mut Canvas, _: &mut ScreenContext<G>) {
        canvas.rect(canvas.viewport().area, GROUND);
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let viewport = ui.canvas.viewport();
        let is_wide = viewport.is_wide();
        let levels = Progress::of_each(cx);
        let chosen = cx.picked(&JOURNEY, &LEVEL);
        self.time += animation_step(cx);
        self.hero = ease::damp(self.hero, chosen as f32, 9.0, cx.dt);

        let mut area = inset(viewport.safe, GAP);
        let mut header = cut_top(&mut area, 44.0);
        let card_height = if is_wide {
            (area.h * 0.2).clamp(84.0, 108.0)
        } else {
            196.0
        };
        let card = cut_bottom(&mut area, card_height);
        let path = Path::new(area, !is_wide);
        path.draw(ui.canvas, &levels, self.time);

        let middle = header.center() + vec2(if is_wide { -40.0 } else { 26.0 }, 0.0);
        let is_closed = ui.icon_button(cut_left(&mut header, 44.0), "back", &icons::LEFT);
        draw_totals(ui.canvas, middle, &levels);
        let assist = is_wide.then(|| cut_right(&mut header, 160.0));
        let mut is_started = draw_card(ui, card, assist, chosen, levels[chosen], cx);

        for (index, level) in levels.into_iter().enumerate() {
            let reach = centered(path.stop(index), Vec2::splat((2.4 * path.radius).max(44.0)));
            let spot = match level.is_open {
                true => ui.target(reach, ("level", index + 1)),
                false => Hotspot::default(),
            };
            path.draw_stop(ui.canvas, index, level, spot.glow, self.hero);
            if spot.pressed {
                is_started |= index == chosen;
                go_to(index, cx);
            }
        }
        let skin = cx.skin();
        (self.figure(&path, chosen)).draw((self.renderer)(cx.view), ui.canvas, skin, &|_| {});
        let start = is_started.then(|| Command::Start(&JOURNEY, Vec::new()));
        start.or(is_closed.then_some(Command::Pop))
    }
}

impl<G> Map<G> {
    /// He hops from stop to stop.
    fn figure(&self, path: &Path, chosen: usize) -> Figure {
        let at = path.point(self.hero);
        let to_go = (path.stop(chosen) - at) / path.radius;
        let hop = sin(self.hero.fract() * PI);
        let is_moving = to_go.length() > 0.3;
        Figure {
            feet: at - vec2(0.0, path.radius * (0.72 + 0.6 * hop)),
            height: 2.2 * path.radius,
            yaw: 0.25 + to_go.x.clamp(-1.2, 0.8),
            animation: if is_moving {
                Animation::Jump
            } else {
                Animation::Idle
            },
            phase: 0.5 * self.time,
        }
    }
}

/// How far a picture moves in this frame. The rare frames of one that is at rest are left out.
pub fn animation_step<G: Game>(cx: &ScreenContext<G>) -> f32 {
    cx.dt * f32::from(cx.dt < 0.2 && !cx.reduced_motion())
}

/// Left and right lead along the path.
fn step_of(event: &Event) -> Option<isize> {
    match *event {
        Event::KeyDown { key, .. } => match key {
            KeyCode::Left | KeyCode::A => Some(-1),
            KeyCode::Right | KeyCode::D => Some(1),
            _ => None,
        },
        Event::PadDown { button, .. } => match button {
            PadButton::Left | PadButton::StickLeft => Some(-1),
            PadButton::Right | PadButton::StickRight => Some(1),
            _ => None,
        },
        _ => None,
    }
}

fn go_to<G: Game>(index: usize, cx: &mut ScreenContext<G>) {
    let is_open = LEVELS.get(index).is_some_and(|it| cx.has_unlocked(it));
    if is_open && index != cx.picked(&JOURNEY, &LEVEL) {
        cx.pick(&JOURNEY, &LEVEL, index);
        cx.play(&sounds::JUMP);
    }
}

/// The chosen level. With no place of its own, the Assist switch goes beside Start. Returns whether
/// Start was pressed.
fn draw_card<G: Game>(
    ui: &mut Ui,
    card: Rect,
    assist: Option<Rect>,
    index: usize,
    level: Progress,
    cx: &mut ScreenContext<G>,
) -> bool {
    let mut area = inset(ui.panel_at(card), -4.0);
    let width = area.w;
    let (assist, start, medals) = match assist {
        Some(assist) => {
            let start = cut_right(&mut area, (width * 0.21).min(200.0));
            (
                assist,
                start,
                cut_right(&mut area, (width * 0.3).min(290.0)),
            )
        }
        None => {
            let mut row = cut_bottom(&mut area, 52.0);
            let assist = cut_left(&mut row, 146.0);
            (assist, row, cut_bottom(&mut area, 56.0))
        }
    };
    let slot = (area.w * 0.105).min(48.0);
    let goldens = cut_right(&mut area, 3.0 * slot).center();
    draw_goldens(ui.canvas, goldens, slot, level.goldens, [false; 3]);

    let at = vec2(area.x + 8.0, area.center().y);
    let size = (area.h * 0.42).clamp(22.0, 32.0);
    let name = format!("{}. {}", index + 1, LEVELS[index].name.get());
    let style = TextStyle::display(size)
        .align(Align::Left)
        .fit(area.w - 8.0);
    ui.canvas.text(&name, at - vec2(0.0, 0.42 * size), style);
    let (best, color) = match level.best_time {
        Some(time) => (strings::BEST_TIME.with(hud::stopwatch(time)), GOLD),
        None if level.is_cleared => (strings::CLEARED_WITH_ASSIST.get().into(), THEME.faint),
        None => (strings::NOT_CLEARED.get().into(), THEME.faint),
    };
    let style = TextStyle::display(0.7 * size)
        .align(Align::Left)
        .color(color);
    (ui.canvas).text(&best, at + vec2(0.0, 0.62 * size), style.fit(area.w - 8.0));

    let value = cx.picked(&JOURNEY, &ASSIST);
    match ASSIST.values[value].note {
        // What Assist does takes the place of the medals, which it cannot win.
        Some(note) => {
            let style = TextStyle::body(15.0).color(GOLD);
            let height = ui.canvas.paragraph_height(note.get(), medals.w, style);
            let room = centered(medals.center(), vec2(medals.w, height.min(medals.h)));
            ui.canvas.paragraph(note.get(), room, style);
        }
        None => draw_medals(
            ui.canvas,
            medals,
            &levels::JOURNEY[index],
            level.best_time,
            None,
        ),
    }
    if ui.switch(assist, "assist", ASSIST.name, value == 1) {
        cx.pick(&JOURNEY, &ASSIST, 1 - value);
    }
    let button = Button::new("start", words::START.get()).icon(&icons::PLAY);
    ui.button(start, button.primary())
}

/// The face of the pause's button for the map.
pub fn draw_pause_row(_: &DorayakiDash, face: Rect, canvas: &mut Canvas) {
    let style = TextStyle::display(19.0);
    let label = strings::MAP.get();
    let to_icon = vec2(canvas.text_width(label, style) / 2.0 + 4.0, 0.0);
    canvas.icon(&art::MAP, face.center() - to_icon, 20.0);
    canvas.text(label, face.center() + vec2(14.0, 0.0), style);
}
