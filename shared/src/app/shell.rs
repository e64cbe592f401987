//! Connects the screens to the session: it carries out the commands of the one, and changes
//! screens on the events of the other.

use super::context::ViewRequest;
use super::feedback::Feedback;
use super::leaderboard::Leaderboard;
use super::level_watch::LevelWatch;
use super::saves::Saves;
use super::screen::{Command, InputTarget, Needs, Screen, ScreenContext, ScreenEvent, ScreenStack};
use super::session::{Choice, Env, Request, Session, SessionEvent, Source};
use super::window_state::WindowState;
use super::{Context, Game, screens, sounds, strings, unlocks};
use crate::input::Controls;
use crate::platform;

pub struct Shell<G: Game> {
    pub view: G,
    pub session: Session<G>,
    pub screens: ScreenStack<G>,
    pub saves: Saves,
    pub leaderboard: Leaderboard,
    pub controls: Controls,
    pub feedback: Feedback,
    pub window: WindowState,
    /// On the player's own levels, the newest last.
    pub level_watches: Vec<LevelWatch>,
    /// Hides a cut from one run to another, and falls to 0.
    pub fade: f32,
}

impl<G: Game> Shell<G> {
    /// The top screen's.
    pub fn needs(&self) -> Needs {
        self.screens.top().needs(&self.window.viewport)
    }

    pub fn ignores_input(&self) -> bool {
        self.screens.age < self.needs().ignores_input_for
    }

    /// Whether the player's own run is on top.
    pub fn is_in_play(&self) -> bool {
        self.needs().input == InputTarget::Game && self.session.playing.has_player_run()
    }

    /// From the start of the player's run until its results take input. One who dies is still turning
    /// and firing, and a free pointer would leave the window and click on whatever lies there.
    pub fn holds_the_mouse(&self) -> bool {
        let live = self.session.playing.live.as_ref();
        let is_guarded = self.controls.is_mouse_locked && self.ignores_input();
        live.is_some_and(|live| live.pilot.is_none())
            && (self.needs().input == InputTarget::Game || is_guarded)
    }

    /// How fast the game behind the screens runs.
    pub fn speed(&self) -> f32 {
        let playing = &self.session.playing;
        match &playing.replay {
            Some(replay) => replay.speed(),
            None if playing.is_demo() && self.window.is_focused => 1.0,
            None => f32::from(self.screens.age < self.needs().runs_game_for),
        }
    }

    pub fn split(&mut self) -> (&mut ScreenStack<G>, ScreenContext<'_, G>) {
        let context = ScreenContext {
            view: &mut self.view,
            rules: self.session.playing.rules(),
            dt: self.window.dt,
            session: &self.session,
            window: &self.window,
            controls: &mut self.controls,
            saves: &mut self.saves,
            leaderboard: &mut self.leaderboard,
            feedback: &mut self.feedback,
            level_watches: &mut self.level_watches,
        };
        (&mut self.screens, context)
    }

    /// Tells the top screen. Returns whether it took the event.
    pub fn dispatch(&mut self, event: ScreenEvent) -> bool {
        let (screens, mut context) = self.split();
        let command = screens.top_mut().0.handle(event, &mut context);
        command.map(|command| self.apply(command)).is_some()
    }

    pub fn back(&mut self) {
        if !self.dispatch(ScreenEvent::Back) {
            self.pop();
        }
    }

    pub fn apply(&mut self, command: Command<G>) {
        match command {
            Command::Stay => {}
            Command::Push(screen) => self.push(screen),
            Command::Replace(screen) => {
                self.screens.pop();
                self.push(screen);
            }
            Command::Pop => self.pop(),
            Command::Start(mode, content) => {
                self.request(Request::Start(Source::Choice(Choice::Mode(mode), content)));
            }
            Command::Session(request) => self.request(request),
        }
    }

    /// Hands the view the frame's signals, if the top screen lets it have any.
    pub fn let_the_game_listen(&mut self) {
        if self.needs().lets_the_game_listen() {
            let (signals, times) = self.controls.take_signals();
            let listen = |view: &mut G, rules: &_, context: &mut Context| {
                view.listen(rules, &signals, context)
            };
            let in_control = self.is_in_control();
            let request = self.split().1.call_view(in_control, &times, listen);
            request.into_iter().for_each(|it| self.grant(it));
        }
    }

    pub fn is_in_control(&self) -> bool {
        self.is_in_play() && !self.needs().is_busy
    }

    pub fn grant(&mut self, request: ViewRequest) {
        match request {
            ViewRequest::Restart => self.request(Request::Restart),
            ViewRequest::Back if self.needs().has_game_buttons => self.request(Request::Quit),
            ViewRequest::Back => self.back(),
        }
    }

    pub fn request(&mut self, request: Request) {
        self.with_session(|session, env| session.execute(request, env));
    }

    /// Lets the session act. The leaderboard hears each event at once, and the screens afterwards.
    pub fn with_session(&mut self, act: impl FnOnce(&mut Session<G>, &mut Env)) {
        let mut events = Vec::new();
        let mut env = Env {
            saves: &mut self.saves,
            listener: &mut |event, saves| {
                self.leaderboard.follow(&event, &mut saves.store);
                events.push(event);
            },
        };
        act(&mut self.session, &mut env);
        events.into_iter().for_each(|event| self.follow(event));
    }

    fn follow(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::DemoChanged => {
                self.reset_view();
                self.fade = 0.4;
            }
            SessionEvent::SetupNeeded(mode) => {
                let setup = screens::setup_of::<G>(mode);
                setup.into_iter().for_each(|open| self.push(open(mode)));
            }
            SessionEvent::QuestionAsked(question) => {
                self.open(screens::GiveUp::new(question, &self.saves.records));
            }
            SessionEvent::QuestionClosed => self.pop(),
            SessionEvent::Resuming => {
                self.screens.pop_all();
                self.open(screens::Resuming);
            }
            SessionEvent::RunStarted => self.show_the_run(),
            SessionEvent::Paused {
                until_mouse_returns,
            } => self.open(screens::Pause {
                until_mouse_returns,
            }),
            SessionEvent::RecordPassed => {
                self.feedback
                    .toasts
                    .inform(strings::NEW_RECORD.get().into());
                self.feedback.play(&sounds::RECORD);
            }
            SessionEvent::Earned(earned) => {
                let cheer = unlocks::cheer::<G>(&earned, self.saves.modes);
                self.feedback.toasts.cheer(cheer);
                self.feedback.play(&sounds::EARNED);
            }
            SessionEvent::Result { .. } => {}
            SessionEvent::Cleared => self.ask_for_an_alias(),
            SessionEvent::RunEnded => self.show_the_results(),
            SessionEvent::RunLeft => {
                self.screens.pop_all();
                self.controls.release_all();
                self.cut();
                self.ask_for_an_alias();
            }
            SessionEvent::WatchingStarted => {
                self.dispatch(ScreenEvent::Interrupted);
                self.open(screens::Watch);
                self.cut();
            }
            SessionEvent::WatchingStopped => {
                self.cut();
                self.pop();
            }
            SessionEvent::Info(text) => self.feedback.toasts.inform(text),
            SessionEvent::Warning(text) => self.feedback.toasts.warn(text),
        }
    }

    fn show_the_run(&mut self) {
        if self.controls.is_touch() {
            platform::go_fullscreen_for_touch();
        }
        self.controls.switch_toggles_off();
        self.screens.pop_all();
        self.open(screens::Play::default());
        self.cut();
    }

    /// Not over the cover of a picture.
    fn show_the_results(&mut self) {
        let is_in_view = self.needs().input == InputTarget::Game;
        if let Some(live) = self.session.playing.live.as_ref().filter(|_| is_in_view) {
            let results = screens::Results::new(live, self.saves.modes);
            self.screens.pop_all();
            self.open(results);
            self.ask_for_an_alias();
        }
    }

    fn ask_for_an_alias(&mut self) {
        if self.leaderboard.needs_alias(&mut self.saves.store) {
            let board = screens::Boards::new(&self.split().1);
            self.open(screens::Keyboard::first_alias(Some(Box::new(board))));
        }
    }

    pub fn open(&mut self, screen: impl Screen<G>) {
        self.push(Box::new(screen));
    }

    fn push(&mut self, screen: Box<dyn Screen<G>>) {
        self.screens.push(screen);
        self.controls.release_all();
        self.dispatch(ScreenEvent::Opened);
    }

    fn pop(&mut self) {
        if self.screens.pop() {
            self.controls.release_all();
            self.dispatch(ScreenEvent::Uncovered);
        }
    }

    /// Another run is on show.
    fn cut(&mut self) {
        self.fade = 0.8;
        self.controls.take_signals();
        self.reset_view();
    }

    pub fn reset_view(&mut self) {
        self.view.reset(self.session.playing.rules());
    }
}
