//! Plane War with a fault in it, for the test of what a crash does: it panics in its twelfth second.

use plane_war::{Ace, PlaneWar, View};
use shared::app::{Chapter, Frame, Game};
use shared::audio::Audio;
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{Action, Controls};
use shared::sim::Rules;
use shared::ui::{Text, Theme};

/// Ticks of play since the program started: from a new run, then from a resumed one.
const FAULT_AT: u32 = 720;
const FAULT_AGAIN_AFTER: u32 = 30;

#[derive(Default)]
struct Fragile;

thread_local! {
    static PLAYED: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

impl Game for Fragile {
    type Rules = PlaneWar;
    type Pilot = Ace;

    const TITLE: Text = View::TITLE;

    const THEME: Theme = View::THEME;
    const ICON: &'static Sprite = View::ICON;
    const GLYPHS: &'static [u8] = View::GLYPHS;
    const GUIDE: &'static [Chapter] = &[];
    const ACTIONS: &'static [&'static Action] = &[];

    fn input(&mut self, game: &PlaneWar, _: &Controls, _: &Viewport) -> <PlaneWar as Rules>::Input {
        PLAYED.set(PLAYED.get() + 1);
        assert!(
            ![FAULT_AT, FAULT_AT + FAULT_AGAIN_AFTER].contains(&PLAYED.get()),
            "the wings fell off"
        );
        shared::sim::Pilot::steer(&mut Ace::default(), game)
    }

    fn reset(&mut self, _: &PlaneWar) {}

    fn react(&mut self, _: &PlaneWar, _: &[<PlaneWar as Rules>::Event], _: &mut Audio) {}

    fn draw(&mut self, _: &PlaneWar, _: &Frame, _: &mut Canvas) {}

    fn draw_hud(&self, _: &PlaneWar, _: &Frame, _: &mut Canvas) {}

    fn draw_logo(_: &mut Canvas, _: Rect, _: f32) {}
}

shared::launch!(Fragile);
