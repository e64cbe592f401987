//! Draws the game, and over it the top screen.

use super::context::ViewRequest;
use super::screen::{Command, Entrance, InputTarget, Needs};
use super::shell::Shell;
use super::{Frame, Game, compat, hud_room, picks, preferences, screens};
use crate::draw::{Canvas, MarkKind};
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Ui, ease};

const ENTRANCE_SECONDS: f32 = 0.25;
const ENTRANCE_SLIDE: f32 = 18.0;

pub struct Painter {
    /// Follows the top screen's.
    dimming: f32,
    /// For `--bench`: the demo is drawn as a run is.
    is_stressed: bool,
}

/// What the player has asked for with a frame's widgets.
pub enum Pressed<G: Game> {
    OnScreen(Command<G>),
    InGame(ViewRequest),
}

impl Painter {
    pub fn new(is_stressed: bool) -> Self {
        Self {
            dimming: 0.0,
            is_stressed,
        }
    }

    /// `alpha` is how far the frame lies between two ticks.
    pub fn draw<G: Game>(
        &mut self,
        shell: &mut Shell<G>,
        alpha: f32,
        canvas: &mut Canvas,
    ) -> Option<Pressed<G>> {
        let needs = shell.needs();
        let dt = shell.window.dt;
        let theme = preferences::theme::<G>(&shell.saves.settings);
        if needs.hides_game {
            let (screens, mut context) = shell.split();
            screens.top_mut().0.draw_backdrop(canvas, &mut context);
        } else {
            self.draw_game(shell, &needs, alpha, canvas);
        }
        self.dimming = ease::damp(self.dimming, needs.dimming, 14.0, dt);
        let dimming_color = theme.dimming_color(self.dimming.max(shell.fade));
        canvas.rect(canvas.viewport().area, dimming_color);
        if needs.dimming > 0.0 {
            canvas.mark(canvas.viewport().area, || MarkKind::Backdrop);
        }
        shell.fade = (shell.fade - dt * 3.0).max(0.0);
        let pressed = draw_screen(shell, &needs, canvas);
        let has_controls = needs.input == InputTarget::Game;
        let controls = Vec::from_iter(shell.controls.touch_areas().filter(|_| has_controls));
        shell.feedback.toasts.show(canvas, theme, &controls, dt);
        pressed
    }

    fn draw_game<G: Game>(
        &self,
        shell: &mut Shell<G>,
        needs: &Needs,
        alpha: f32,
        canvas: &mut Canvas,
    ) {
        let Shell {
            view,
            session,
            screens,
            saves,
            window,
            controls,
            ..
        } = shell;
        let playing = &session.playing;
        let setup = playing.setup();
        let is_live = playing.replay.is_none();
        let is_player_run = is_live && playing.has_player_run();
        let is_daily = is_live && setup.is_some_and(|setup| setup.daily.is_some());
        let safe = window.viewport.safe;
        let mut hud_layout = hud_room::for_the_game(safe, controls, needs.covers, is_daily);
        if window.is_debug {
            hud_layout.reserve(hud_room::console_button(safe));
        }
        let title_showcase = || screens::showcase::<G>(&window.viewport, session.selection, saves);
        #[expect(deprecated, reason = "the last five are the released names")]
        let frame = Frame {
            alpha,
            time: window.time as f32,
            dt: window.dt,
            reduced_motion: window.reduced_motion,
            is_daily,
            demo: needs.showcase.is_some() || (playing.is_demo() && !self.is_stressed),
            has_hud: needs.has_hud,
            showcase: needs.showcase.unwrap_or_else(title_showcase),
            paused: !needs.is_replay && screens.any_needs(&window.viewport, |it| it.pauses),
            covered: needs.covers,
            theme: preferences::theme::<G>(&saves.settings),
            skin: picks::skin(G::SKINS, saves),
            best: setup.and_then(|setup| Some(saves.best_for(setup)?.score)),
            controls,
            is_player_run,
            is_assisted: is_live
                && !canvas.is_for_picture
                && playing.live.as_ref().is_some_and(|it| it.run.is_assisted()),
            has_rival: session.rival.is_some(),
            settings: &saves.settings,
            hud_layout,
            seconds: window.time as f32,
            elapsed: window.dt,
            calm: window.reduced_motion,
            by_hand: is_player_run,
            extra: compat::is_extra_open(screens),
        };
        view.draw(playing.rules(), &frame, canvas);
        canvas.mark(safe, || MarkKind::Backdrop);
        if frame.has_hud {
            view.draw_hud(playing.rules(), &frame, canvas);
        }
    }
}

fn draw_screen<G: Game>(
    shell: &mut Shell<G>,
    needs: &Needs,
    canvas: &mut Canvas,
) -> Option<Pressed<G>> {
    let theme = preferences::theme::<G>(&shell.saves.settings);
    let in_control = shell.is_in_control();
    let (screens, mut context) = shell.split();
    let age = screens.age;
    let (screen, menu) = screens.top_mut();
    menu.begin_frame(context.dt, needs.input != InputTarget::Game);
    let mut ui = Ui {
        canvas,
        menu,
        theme,
        age,
    };
    let mut request = None;
    if needs.has_game_buttons {
        request = context.call_view(in_control, &[], |view, rules, context| {
            view.draw_buttons(rules, &mut ui, context)
        });
    }
    let shown = ease::out(age / ENTRANCE_SECONDS);
    match needs.entrance {
        Entrance::Slide => {
            (ui.canvas).set_entrance(vec2(0.0, (1.0 - shown) * ENTRANCE_SLIDE), shown)
        }
        Entrance::Fade => ui.canvas.set_entrance(Vec2::ZERO, shown),
        Entrance::None => {}
    }
    let command = screen.draw(&mut ui, &mut context);
    menu.end_frame();
    canvas.set_entrance(Vec2::ZERO, 1.0);
    command
        .map(Pressed::OnScreen)
        .or(request.map(Pressed::InGame))
}
