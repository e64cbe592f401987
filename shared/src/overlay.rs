//! The HUD and the touch buttons, for a game that keeps its own macroquad loop.

use crate::draw::{Canvas, Gpu, Viewport};
use crate::input::{Action, Bindings, Controls, Event, EventQueue, TouchControl, TouchStyle};
use crate::ui::{Theme, draw_touch_controls};
use crate::{art, platform};

/// Reads a game's actions from keys, pads and touch buttons, and draws over macroquad's picture.
///
/// Call [`update`](Self::update) at the top of each frame and [`draw`](Self::draw) at its end.
/// `examples/plain-macroquad` is a whole game. It has no menus, saves or replays.
pub struct Overlay {
    canvas: Canvas,
    controls: Controls,
    events: EventQueue,
    touch: &'static [TouchControl],
}

impl Overlay {
    /// Call it once the window is open. It fails if the graphics driver refuses its shader.
    pub fn new(
        actions: &[&'static Action],
        touch: &'static [TouchControl],
    ) -> Result<Self, String> {
        platform::adopt_window();
        Ok(Self {
            canvas: Canvas::new(Some(Gpu::new()?), [art::GLYPHS, &[]]),
            controls: Controls::new(Bindings::new(actions.iter().copied())),
            events: EventQueue::subscribe(),
            touch,
        })
    }

    /// Takes in all that the player has done since the last call. A frame counts as a tick.
    pub fn update(&mut self) -> &Controls {
        let viewport = Viewport::of_the_window();
        let style = TouchStyle {
            scale: 1.0,
            left_handed: false,
        };
        let controls = &mut self.controls;
        controls.end_tick();
        controls.take_signals();
        controls.lay_out(self.touch, &viewport, style, &|_| true);
        for event in self.events.take(viewport.pixels()) {
            controls.notice_device(&event);
            match event.in_units(&viewport) {
                Event::Focus(false) => controls.release_all(),
                Event::Layout(layout) => controls.bindings.layout = layout,
                event => controls.handle(&event, &viewport),
            }
        }
        controls
    }

    /// Draws `hud` over all that macroquad has drawn so far, and after a touch the buttons too.
    pub fn draw(&mut self, theme: &Theme, hud: impl FnOnce(&mut Canvas)) {
        platform::flush_macroquad();
        self.canvas
            .begin(Viewport::of_the_window(), macroquad::time::get_frame_time());
        hud(&mut self.canvas);
        if self.controls.is_touch() {
            draw_touch_controls(&mut self.canvas, &self.controls, theme, 0.8);
        }
        self.canvas.flush();
    }
}
