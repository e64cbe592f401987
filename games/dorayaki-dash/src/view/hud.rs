//! The score, the timers, the hints and the bar of buttons.

use super::controls::{self, FIRE_BACKWARD, FIRE_FORWARD, JUMP, LEFT, RIGHT, ZOOM_STEP, ZOOMS};
use super::{GOLD, THEME, art, strings};
use crate::rules::{Death, DorayakiDash, Event, Input, Item, Scene, Size};
use shared::app::{Frame, Host};
use shared::draw::{Align, Canvas, Color, Rect, Screen, Sprite, Style, WHITE, centered, inset};
use shared::input::{Action, Controls};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::{Rules, TICK_RATE, seconds};
use shared::ui::hud::{self, Counter};
use shared::ui::{Button, Text, Ui, ease};

const TOUCH_HINT_TICKS: u32 = seconds(4.0);
const BANNER_TICKS: u32 = seconds(2.4);
const KEYS_HINT_TICKS: f32 = seconds(5.0) as f32;
const URGENT: Color = Color::from_hex(0xff8a7a);

#[derive(Default)]
pub struct Hud {
    score: Counter,
    /// Ticks left of the cannon's hint on a touch screen.
    cannon_hint: u32,
    /// With its ticks left.
    banner: Option<(String, u32)>,
    /// How long the flight in hand is.
    flight: u32,
}

impl Hud {
    pub fn new(game: &DorayakiDash) -> Self {
        Self {
            score: Counter::at(game.score()),
            ..Self::default()
        }
    }

    pub fn tick(&mut self, game: &DorayakiDash) {
        self.score.tick(game.score());
        self.cannon_hint = self.cannon_hint.saturating_sub(1);
        self.banner = self
            .banner
            .take()
            .and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        self.flight = if game.hero.is_flying() {
            self.flight.max(game.hero.flight)
        } else {
            0
        };
    }

    pub fn show(&mut self, game: &DorayakiDash, event: Event) {
        let text = match event {
            Event::Took {
                item: Item::Cannon, ..
            } => return self.cannon_hint = TOUCH_HINT_TICKS,
            Event::Hurry => strings::HURRY.get().into(),
            Event::Began(Scene::Dying(Death::Clock)) => strings::TIME_UP.get().into(),
            Event::Began(Scene::Playing) if game.world.lap.ticks == 0 => {
                strings::LOOP.with(game.loop_number())
            }
            _ => return,
        };
        self.banner = Some((text, BANNER_TICKS));
    }

    pub fn draw(&self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let mut line = self.draw_counts(game, canvas);
        let lit = game.hero.light.map(|light| {
            let (icon, item) = if light.size == Size::Big {
                (&art::PLUS, Item::BigLight)
            } else {
                (&art::MINUS, Item::SmallLight)
            };
            (icon, item, light.ticks_left, game.tuning.lights.duration)
        });
        let flying = game.hero.is_flying().then_some((
            &art::COPTER,
            Item::Copter,
            game.hero.flight,
            self.flight,
        ));
        for (icon, item, left, whole) in lit.into_iter().chain(flying) {
            draw_timer(canvas, line, icon, strings::item(item), left, whole);
            line.y += line.h + 5.0;
        }
        if frame.controls.is_touch() && game.hero.has_cannon {
            canvas.faded(progress(self.cannon_hint as f32, 0.0, 20.0), |canvas| {
                let clear_of_buttons = if screen.is_wide() {
                    hud::hint_center(screen.safe)
                } else {
                    vec2(screen.safe.center().x, screen.safe.bottom() - 185.0)
                };
                draw_note(canvas, clear_of_buttons, &cannon_hint(frame.controls));
            });
        }
        if game.laps.is_empty() && !frame.controls.is_touch() && frame.covered.is_none() {
            let shown = progress(
                game.world.lap.ticks as f32,
                KEYS_HINT_TICKS,
                KEYS_HINT_TICKS - 30.0,
            );
            canvas.faded(shown * f32::from(!game.hero.has_cannon), |canvas| {
                draw_keys(canvas, frame.controls)
            });
        }
        if let Some((text, ticks)) = self.banner.as_ref().filter(|_| !frame.paused) {
            let (age, at) = (
                (BANNER_TICKS - ticks) as f32 + frame.alpha,
                screen.safe.center() - vec2(0.0, screen.safe.h * 0.2),
            );
            let style = Style::display(54.0)
                .color((WHITE, GOLD))
                .outline(6.0, THEME.ink)
                .fit(screen.safe.w - 40.0);
            canvas.faded(
                progress(age, 0.0, 8.0) * progress(*ticks as f32, 0.0, 20.0),
                |canvas| {
                    canvas.text(
                        text,
                        at + vec2(0.0, 40.0 * (1.0 - ease::pop(age / 22.0))),
                        style,
                    );
                },
            );
        }
    }

    /// Returns the place of the first line under them.
    fn draw_counts(&self, game: &DorayakiDash, canvas: &mut Canvas) -> Rect {
        let screen = canvas.screen();
        let corner = screen.safe.point() + hud::MARGIN;
        let time = match game.scene {
            Scene::Counting => (game.time_left() as f32 * (1.0 - game.scene_progress(0.0))) as u32,
            Scene::Results => 0,
            _ => game.time_left(),
        };
        let is_urgent = game.time_left() <= game.tuning.hero.hurry && game.scene == Scene::Playing;
        let mut counts = vec![
            (&art::BELL, game.lives, WHITE),
            (&art::DORAYAKI, game.dorayaki, WHITE),
            (&art::CLOCK, time, if is_urgent { URGENT } else { WHITE }),
        ];
        counts.extend((!game.laps.is_empty()).then_some((&art::LOOP, game.loop_number(), GOLD)));

        let score_room = (bar_button(&screen, 2).x - corner.x - 8.0).min(240.0);
        let score = Style::display(36.0)
            .color((WHITE, GOLD))
            .align(Align::Left)
            .outline(4.0, THEME.ink)
            .fit(score_room);
        self.score.draw(canvas, corner + vec2(6.0, 22.0), score);
        let (mut x, y) = (corner.x, corner.y + 52.0);
        for (icon, count, color) in counts {
            let (text, style) = (
                count.to_string(),
                Style::display(20.0).color(color).align(Align::Left),
            );
            let chip = Rect::new(x, y, 46.0 + 11.5 * text.len() as f32, 32.0);
            hud::plate(canvas, chip, &THEME);
            canvas.icon(icon, vec2(x + 19.0, chip.center().y), 23.0);
            canvas.text(&text, vec2(x + 36.0, chip.center().y), style);
            x = chip.right() + 5.0;
        }
        Rect::new(corner.x, y + 38.0, 216.0, 38.0)
    }
}

fn draw_timer(
    canvas: &mut Canvas,
    area: Rect,
    icon: &'static Sprite,
    name: Text,
    left: u32,
    whole: u32,
) {
    hud::plate(canvas, area, &THEME);
    canvas.icon(icon, vec2(area.x + 21.0, area.center().y), 26.0);
    let style = Style::display(16.0).align(Align::Left).fit(area.w - 92.0);
    canvas.text(name.get(), area.point() + vec2(41.0, 14.0), style);
    let time = strings::SECONDS.with(left.div_ceil(TICK_RATE));
    canvas.text(
        &time,
        vec2(area.right() - 12.0, area.y + 14.0),
        style.align(Align::Right).color(GOLD),
    );
    hud::bar(
        canvas,
        Rect::new(area.x + 40.0, area.y + 25.0, area.w - 51.0, 7.0),
        left as f32 / whole.max(1) as f32,
        GOLD,
        &THEME,
    );
}

fn cannon_hint(controls: &Controls) -> String {
    // The touch buttons keep their letters, whatever the keys are.
    let keys = if controls.is_touch() {
        ["Z", "X"]
    } else {
        [
            controls.key_name(&FIRE_BACKWARD),
            controls.key_name(&FIRE_FORWARD),
        ]
    };
    strings::CANNON_HINT.with_each(&[&keys[0], &keys[1]])
}

/// Returns the plate that it is on.
fn draw_note(canvas: &mut Canvas, center: Vec2, text: &str) -> Rect {
    let style = Style::display(17.0).fit(canvas.screen().safe.w - 160.0);
    hud::note(canvas, center, text, style, &THEME)
}

fn draw_keys(canvas: &mut Canvas, controls: &Controls) {
    let rows: [(&[&Action], Text); 2] =
        [(&[&LEFT, &RIGHT], strings::RUN), (&[&JUMP], strings::JUMP)];
    let center = hud::hint_center(canvas.screen().safe);
    hud::key_legend(canvas, center, &rows, controls, &THEME);
}

/// Counted leftward from the pause button.
fn bar_button(screen: &Screen, place: u8) -> Rect {
    hud::pause_button(screen.safe).offset(vec2(-52.0 * f32::from(place), 0.0))
}

/// Returns what the buttons ask of the rules. `zoom_key` says that the zoom's key has been pressed.
pub fn draw_buttons(game: &DorayakiDash, ui: &mut Ui, host: &mut Host, zoom_key: bool) -> Input {
    let screen = ui.canvas.screen();
    if ui.icon_button(bar_button(&screen, 1), "restart", &art::RESTART) {
        host.restart();
    }
    let (zoom, area) = (
        controls::zoom(host.dial(&ZOOM_STEP), &screen),
        bar_button(&screen, 2),
    );
    if ui.icon_button(area, "zoom", &art::ZOOM) || zoom_key {
        host.set_dial(&ZOOM_STEP, ((zoom + 1) % ZOOMS.len()) as u32 + 1);
    }
    ui.canvas.text(
        ZOOMS[zoom].1,
        vec2(area.center().x, area.bottom() - 3.0),
        Style::display(14.0).color(GOLD).outline(2.5, THEME.ink),
    );

    let mut asked = Input::default();
    if game.hero.has_cannon && !host.controls.is_touch() && game.scene != Scene::Results {
        let middle = vec2(
            screen.safe.center().x,
            inset(screen.safe, hud::MARGIN).bottom() - 24.0,
        );
        let note = draw_note(ui.canvas, middle, &cannon_hint(host.controls));
        for (id, action, way) in [
            ("fire-backward", &FIRE_BACKWARD, -1),
            ("fire-forward", &FIRE_FORWARD, 1),
        ] {
            let area = centered(
                middle + vec2(f32::from(way) * (note.w / 2.0 + 32.0), 0.0),
                vec2(52.0, 48.0),
            );
            if ui.button(area, Button::new(id, host.controls.key_name(action))) {
                asked.fire = way;
            }
        }
    }
    asked
}
