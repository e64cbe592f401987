//! A replay's controls.

use crate::app::screen::Entrance;
use crate::app::session::{Request, Source, Transport};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, player_files, strings};
use crate::art;
use crate::draw::{Align, Rect, TextStyle, Viewport, inset};
use crate::sim::math::vec2;
use crate::sim::{Outcome, Rules, seconds};
use crate::ui::layout::{cut_left, cut_right, cut_top};
use crate::ui::{Button, Ui, hud};

const SPEEDS: [(f32, &str); 5] = [
    (1.0, "×1"),
    (2.0, "×2"),
    (4.0, "×4"),
    (8.0, "×8"),
    (0.5, "×0.5"),
];
/// How far an arrow key seeks.
const STEP: u32 = seconds(5.0);

fn transport_area(viewport: &Viewport) -> Rect {
    let size = if viewport.is_wide() {
        vec2(760.0, 64.0)
    } else {
        vec2(420.0, 106.0)
    };
    hud::anchored(
        viewport.safe,
        vec2(0.5, 1.0),
        vec2(size.x.min(viewport.safe.w - 20.0), size.y),
    )
}

pub struct Watch;

impl<G: Game> Screen<G> for Watch {
    fn name(&self) -> &'static str {
        "watch"
    }

    fn needs(&self, viewport: &Viewport) -> Needs {
        Needs {
            entrance: Entrance::Fade,
            is_replay: true,
            covers: Some(transport_area(viewport)),
            ..Needs::IN_VIEW
        }
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        (event == ScreenEvent::Back).then(|| Request::StopWatching.into())
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let replay = cx.session.playing.replay.as_ref()?;
        let mut transport = replay.transport;
        let tick = replay.playback.tick();
        let length = replay.playback.replay().summary().ticks;
        let playable = cx.rules.outcome() == Outcome::Unfinished;
        let viewport = ui.canvas.viewport();
        let back = ui.icon_button(hud::pause_button(viewport.safe), "back", &art::CLOSE);
        let plate = transport_area(&viewport);
        if ui.theme.is_light {
            ui.panel_at(plate);
        } else {
            ui.canvas.round_rect(plate, 14.0, ui.theme.button);
            hud::plate(ui.canvas, plate, ui.theme);
        }
        let mut row = inset(plate, 8.0);
        let above = (!viewport.is_wide()).then(|| cut_top(&mut row, 32.0));

        play_and_speed(ui, &mut row, &mut transport, tick >= length);
        let save = ui.button(
            cut_right(&mut row, 52.0),
            Button::new("save", "").icon(&art::SAVE),
        );
        let width = if above.is_some() { row.w } else { 140.0 };
        let take_over = Button::new("take-over", strings::TAKE_OVER.get()).icon(&art::JOYSTICK);
        let button_area = cut_right(&mut row, width);
        let take_over = playable && ui.button(button_area, take_over);

        timeline(ui, above.unwrap_or(row), &mut transport, tick, length);
        if save {
            player_files::export_replay(replay.playback.replay(), cx);
        }
        let request = match () {
            () if back => Request::StopWatching,
            () if take_over => Request::Start(Source::TakeOver),
            () if transport != replay.transport => Request::SetTransport(transport),
            () => return None,
        };
        Some(request.into())
    }
}

fn play_and_speed(ui: &mut Ui, row: &mut Rect, transport: &mut Transport, ended: bool) {
    let icon = if ended {
        &art::RESTART
    } else if transport.paused {
        &art::PLAY
    } else {
        &art::PAUSE
    };
    if ui.button(
        cut_left(row, 56.0),
        Button::new("play", "").icon(icon).primary(),
    ) {
        transport.paused = !transport.paused && !ended;
        transport.seeking = ended.then_some(0);
    }
    let speed = SPEEDS
        .iter()
        .position(|speed| speed.0 == transport.speed)
        .unwrap_or(0);
    if ui.button(cut_left(row, 56.0), Button::new("speed", SPEEDS[speed].1)) {
        transport.speed = SPEEDS[(speed + 1) % SPEEDS.len()].0;
    }
}

fn timeline(ui: &mut Ui, mut area: Rect, transport: &mut Transport, tick: u32, length: u32) {
    let readout = cut_right(&mut area, 80.0);
    let shown = transport.seeking.unwrap_or(tick);
    let length = length.max(1);
    if let Some(fraction) = ui.scrubber(
        area,
        "seek",
        shown as f32 / length as f32,
        STEP as f32 / length as f32,
    ) {
        transport.seeking = Some((fraction * length as f32).round() as u32);
    }
    let time = format!("{} / {}", hud::timer(shown), hud::timer(length));
    ui.canvas.text(
        &time,
        vec2(readout.right() - 4.0, readout.center().y),
        TextStyle::body(14.0)
            .color(ui.theme.text)
            .align(Align::Right)
            .fit(readout.w),
    );
}
