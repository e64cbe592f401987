//! After the last level: home on the rooftops, with the mice at the feast.

use super::awards::draw_totals;
use super::figure::Figure;
use super::pictures::WORLDS;
use super::progress::Progress;
use super::screen::{MOVING_SECONDS, Map, animation_step};
use crate::view::animations::Animation;
use crate::view::models::items;
use crate::view::models::mouse::{self, Gait};
use crate::view::specs::EnemyView;
use crate::view::theme::{GOLD, THEME};
use crate::view::{art, sounds, strings};
use dorayaki_level::EnemyKind;
use shared::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent};
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, Viewport, WHITE, centered, inset};
use shared::scene::{DrawStyle, Renderer, Scene, Transform};
use shared::sim::Random;
use shared::sim::math::{sin, vec2};
use shared::ui::layout::{cut_bottom, cut_top};
use shared::ui::{Button, Ui, ease};

pub struct Ending<G> {
    renderer: fn(&mut G) -> &mut Renderer,
    time: f32,
}

impl<G> Ending<G> {
    pub fn new(renderer: fn(&mut G) -> &mut Renderer) -> Self {
        Self {
            renderer,
            time: 0.0,
        }
    }
}

impl<G: Game> Screen<G> for Ending<G> {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        let needs = Needs::MENU.dimming(0.0).hide_game();
        needs.moving_for(MOVING_SECONDS)
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        if event == ScreenEvent::Opened {
            cx.play(&sounds::FANFARE);
        }
        None
    }

    fn draw_backdrop(&mut self, canvas: &mut Canvas, cx: &mut ScreenContext<G>) {
        self.time += animation_step(cx);
        let Viewport { area, safe, .. } = canvas.viewport();
        WORLDS[0].draw(canvas, area, self.time);
        draw_rain(canvas, area, self.time);
        let hero = Figure {
            feet: vec2(safe.center().x, safe.y + safe.h * 0.54),
            height: (safe.w * 0.34).min(safe.h * 0.3),
            yaw: 0.3 * sin(self.time),
            animation: Animation::Cheer,
            phase: 1.2 * self.time,
        };
        let skin = cx.skin();
        let feast = |scene: &mut Scene| add_feast(scene, self.time);
        hero.draw((self.renderer)(cx.view), canvas, skin, &feast);
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let mut area = inset(ui.canvas.viewport().safe, 12.0);
        let size = (area.h * 0.11).min(58.0);
        let drop = vec2(0.0, 8.0 * (ease::pop(ui.age) - 1.0));
        let style = TextStyle::display(size).color((WHITE, GOLD));
        let style = style.outline(size / 9.0, THEME.ink).fit(area.w - 16.0);
        let top = cut_top(&mut area, 1.2 * size).center();
        ui.canvas
            .text(strings::HOME_AT_LAST.get(), top + drop, style);
        let style = TextStyle::display(18.0)
            .outline(2.5, THEME.ink)
            .fit(area.w - 8.0);
        (ui.canvas).text(strings::THANKS.get(), vec2(top.x, area.y + 2.0), style);

        let levels = Progress::of_each(cx);
        let row = centered(cut_bottom(&mut area, 48.0).center(), vec2(272.0, 48.0));
        draw_totals(ui.canvas, cut_bottom(&mut area, 34.0).center(), &levels);
        let button = Button::new("map", strings::MAP.get()).icon(&art::MAP);
        let is_pressed = ui.button(row, button.primary());
        is_pressed.then(|| Command::Replace(Box::new(Map::new(self.renderer))))
    }
}

/// Each one's path is a function of time alone.
fn draw_rain(canvas: &mut Canvas, area: Rect, time: f32) {
    let mut random = Random::new(12);
    for sprite in [&art::GOLDEN, &art::DORAYAKI].into_iter().cycle().take(24) {
        let scale = random.between(0.5, 1.1);
        let fall = (random.between(0.0, 1.0) + 0.12 * scale * time).fract();
        let at = area.size() * vec2(random.between(0.0, 1.0), 1.2 * fall - 0.1);
        let turn = random.between(-1.5, 1.5) * (time + 1.0);
        canvas.sprite(sprite, SpriteParams::at(at).scale(scale).rotate(turn));
    }
}

/// He stands on a giant dorayaki, and the mice dance on small ones.
fn add_feast(scene: &mut Scene, time: f32) {
    let giant = Transform::at(0.0, -0.42, 0.0).scale(2.4);
    scene.add(&items::DORAYAKI, giant, DrawStyle::SOLID);
    let guests = [
        (EnemyKind::Mouse, -1.5),
        (EnemyKind::Hopper, 1.5),
        (EnemyKind::HelmetMouse, -2.7),
        (EnemyKind::ShellMouse, 2.7),
    ];
    for (kind, x) in guests {
        let bob = 0.06 * sin(1.5 * time + x);
        let seat = Transform::at(x, bob - 0.35, 0.0);
        scene.add(&items::DORAYAKI, seat.scale(1.1), DrawStyle::SOLID);
        let hop = 0.2 + 0.25 * sin(4.0 * time + x).abs();
        let place = seat.translate(0.0, hop, 0.0).yaw(-0.4 * f32::signum(x));
        (EnemyView::of(kind).draw)(scene, Gait::Leap, time, place, mouse::STYLE);
    }
}
