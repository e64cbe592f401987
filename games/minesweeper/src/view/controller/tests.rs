use super::*;
use crate::rules::tests::{game_with, play};
use Input::{Chord, Flag, Open, Question};
use MouseButton::{Left, Middle, Right};
use Phase::{Cancel, Down, Move, Up};
use shared::draw::Rect;
use shared::sim::Rules;

struct Fixture {
    game: Minesweeper,
    camera: Camera,
    controller: PlayerController,
    now: f64,
}

const NUMBER: (usize, usize) = (1, 1);
const HIDDEN: (usize, usize) = (3, 1);
const OFF_THE_BOARD: Vec2 = Vec2::new(300.0, 75.0);

impl Fixture {
    /// With [`NUMBER`] open.
    fn new() -> Self {
        let mut game = game_with("*..*. ....* *.*.*");
        let mut camera = Camera::default();
        let mut controller = PlayerController::default();
        play(&mut game, &[Open(NUMBER)]);
        camera.snap_to(game.spec.grid);
        camera.ease_within(Rect::new(0.0, 0.0, 250.0, 150.0), 0.0);
        controller.reset(game.spec.grid);
        controller.settings = InputSettings {
            can_move: true,
            long_press: 0.35,
            ..InputSettings::default()
        };
        Self {
            game,
            camera,
            controller,
            now: 0.0,
        }
    }

    fn position_of(&self, (column, row): (usize, usize)) -> Vec2 {
        self.camera.center_of(self.game.spec.grid.cell(column, row))
    }

    fn send(&mut self, signal: Signal) -> &mut Self {
        self.frame(0.0, &[(signal, 0.0)])
    }

    /// Each signal comes with how long before the frame's end it happened.
    fn frame(&mut self, dt: f32, signals: &[(Signal, f64)]) -> &mut Self {
        self.now += f64::from(dt);
        let now = self.now;
        let timed = signals.iter().map(|&(signal, ago)| (signal, now - ago));
        self.controller
            .handle_signals(timed, now, dt, &self.game, &mut self.camera);
        self
    }

    fn mouse(&mut self, coords: (usize, usize), steps: &[(MouseButton, Phase)]) -> &mut Self {
        let position = self.position_of(coords);
        steps.iter().fold(self, |fixture, &(button, phase)| {
            fixture.send(Signal::Mouse(button, phase, position))
        })
    }

    fn finger(&mut self, coords: (usize, usize), phases: &[Phase]) -> &mut Self {
        let position = self.position_of(coords);
        phases.iter().fold(self, |fixture, &phase| {
            fixture.send(Signal::Finger(1, phase, position))
        })
    }

    fn wait(&mut self, frames: usize, dt: f32) -> &mut Self {
        (0..frames).for_each(|_| _ = self.frame(dt, &[]));
        self
    }

    fn pressed(&self) -> Option<(usize, usize)> {
        let (cell, _) = self.controller.pressed_cell(&self.game, &self.camera)?;
        Some(self.game.spec.grid.coords(cell))
    }

    fn zoomed_in() -> Self {
        let mut fixture = Self::new();
        fixture.camera.drag(Vec2::ZERO, Vec2::ZERO, 1.2);
        fixture
    }

    fn moves(&mut self) -> Vec<Input> {
        let next = || {
            let input = Some(self.controller.next_move(&self.game))
                .filter(|&input| input != Input::Wait)?;
            play(&mut self.game, &[input]);
            Some(input)
        };
        std::iter::from_fn(next).collect()
    }
}

const CLICK: [(MouseButton, Phase); 2] = [(Left, Down), (Left, Up)];

#[test]
fn left_opens_on_release_sliding_off_the_board_cancels_and_right_flags_at_once() {
    let mut fixture = Fixture::new();
    assert_eq!(fixture.mouse(HIDDEN, &[(Left, Down)]).moves(), []);
    for phase in [Move, Up] {
        fixture.send(Signal::Mouse(Left, phase, OFF_THE_BOARD));
        assert_eq!((fixture.pressed(), fixture.moves()), (None, vec![]));
    }
    assert_eq!(
        fixture
            .mouse(HIDDEN, &[(Left, Down)])
            .send(Signal::Interrupted)
            .mouse(HIDDEN, &[(Left, Up)])
            .moves(),
        []
    );
    assert_eq!(
        fixture.mouse((0, 0), &[(Right, Down)]).moves(),
        [Flag((0, 0))]
    );
    assert_eq!(
        fixture
            .mouse((0, 0), &[(Right, Up)])
            .mouse(HIDDEN, &CLICK)
            .moves(),
        [Open(HIDDEN)]
    );
}

#[test]
fn a_double_click_the_middle_button_and_both_buttons_chord_once() {
    let chords = |steps: &[_]| {
        Fixture::new()
            .mouse(NUMBER, steps)
            .moves()
            .iter()
            .filter(|&&input| input == Chord(NUMBER))
            .count()
    };
    assert_eq!(chords(&CLICK), 0);
    assert_eq!(chords(&CLICK.repeat(2)), 1);
    assert_eq!(chords(&[(Middle, Down), (Middle, Up)]), 1);
    assert_eq!(
        chords(&[(Left, Down), (Right, Down), (Left, Up), (Right, Up)]),
        1
    );
    assert_eq!(
        chords(&[(Right, Down), (Left, Down), (Right, Up), (Left, Up)]),
        1
    );
    let slow = Fixture::new()
        .mouse(NUMBER, &CLICK)
        .wait(30, 0.02)
        .mouse(NUMBER, &CLICK)
        .moves();
    assert_eq!(slow, [Open(NUMBER); 2]);
}

#[test]
fn clicks_within_one_frame_all_count_and_doubling_one_on_a_hidden_cell_is_no_chord() {
    let mut fixture = Fixture::new();
    fixture
        .mouse(HIDDEN, &CLICK.repeat(2))
        .mouse((0, 0), &[(Right, Down), (Right, Up)])
        .mouse((1, 0), &CLICK);
    assert_eq!(
        fixture.moves(),
        [Open(HIDDEN), Open(HIDDEN), Flag((0, 0)), Open((1, 0))]
    );
}

#[test]
fn a_tap_opens_a_long_press_flags_and_the_toggle_swaps_them() {
    for (flagging, tap, long) in [
        (false, Open((1, 0)), Flag(HIDDEN)),
        (true, Flag((1, 0)), Open(HIDDEN)),
    ] {
        let mut fixture = Fixture::new();
        fixture.controller.settings.flagging = flagging;
        fixture
            .finger((1, 0), &[Down])
            .wait(1, 0.1)
            .finger((1, 0), &[Up]);
        fixture
            .finger(HIDDEN, &[Down])
            .wait(18, 0.02)
            .finger(HIDDEN, &[Up]);
        fixture
            .finger(NUMBER, &[Down, Up, Down, Up])
            .finger((2, 1), &[Down, Cancel])
            .wait(50, 0.02);
        assert_eq!(fixture.moves(), [tap, long, Open(NUMBER), Chord(NUMBER)]);
    }
}

#[test]
fn on_slow_frames_a_touch_is_timed_by_when_it_happened() {
    let touch = |phase| Signal::Finger(1, phase, Fixture::new().position_of(HIDDEN));
    let down = touch(Down);
    let wobble = touch(Move);
    let up = touch(Up);
    type Signals = [(Signal, f64)];
    let cases: [(&[&Signals], Input); 6] = [
        (&[&[(down, 0.95), (up, 0.05)]], Flag(HIDDEN)),
        (&[&[(down, 0.0)], &[(up, 0.1)]], Flag(HIDDEN)),
        (&[&[], &[(down, 1.5)], &[(up, 1.6)]], Flag(HIDDEN)),
        (&[&[(down, 0.95), (wobble, 0.0), (up, 0.85)]], Open(HIDDEN)),
        (&[&[(down, 0.0)], &[(up, 0.9)]], Open(HIDDEN)),
        (&[&[(down, 0.0)], &[], &[(up, 1.9)]], Open(HIDDEN)),
    ];
    for (frames, expected) in cases {
        let mut fixture = Fixture::new();
        frames
            .iter()
            .for_each(|signals| _ = fixture.frame(1.0, signals));
        assert_eq!(fixture.moves(), [expected], "{frames:?}");
    }
}

#[test]
fn a_slow_frame_splits_no_double_click_and_joins_no_two_taps() {
    let mut fixture = Fixture::new();
    let position = fixture.position_of(NUMBER);
    let click = [Down, Up].map(|phase| (Signal::Mouse(Left, phase, position), 0.0));
    let moves = fixture.frame(0.02, &click).frame(1.0, &click).moves();
    assert_eq!(moves, [Open(NUMBER), Chord(NUMBER)]);
    let taps = [(Down, 0.95), (Up, 0.9), (Down, 0.1), (Up, 0.05)];
    let taps = taps.map(|(phase, ago)| (Signal::Finger(1, phase, position), ago));
    assert_eq!(fixture.frame(1.0, &taps).moves(), [Open(NUMBER); 2]);
}

#[test]
fn a_daily_board_is_the_same_wherever_the_first_click_lands() {
    let boards = [(0, 0), (15, 15)].map(|corner| {
        let mut fixture = Fixture::new();
        let setup = shared::sim::Setup::daily::<Minesweeper>(shared::sim::Day(20_812));
        fixture.game = Minesweeper::start(&setup).unwrap();
        fixture.camera.snap_to(fixture.game.spec.grid);
        fixture
            .camera
            .ease_within(Rect::new(0.0, 0.0, 800.0, 800.0), 0.0);
        assert_eq!(
            fixture.mouse((8, 8), &[(Right, Down), (Right, Up)]).moves(),
            []
        );
        let double_click = fixture.mouse(corner, &CLICK.repeat(2));
        assert_eq!(double_click.moves(), [Open((8, 8))]);
        play(&mut fixture.game, &[Input::Wait; 60]);
        assert!(fixture.moves().is_empty() && !fixture.controller.is_busy());
        fixture.game.content().unwrap()
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn a_zoom_keeps_its_cell_under_the_pointer_and_a_drag_then_pans_without_opening() {
    let mut fixture = Fixture::new();
    let before = fixture.position_of(HIDDEN);
    fixture
        .send(Signal::Wheel(2.0, before))
        .camera
        .ease_within(Rect::new(0.0, 0.0, 250.0, 150.0), 10.0);
    assert!(
        fixture.camera.cell_size() == 72.0 && fixture.position_of(HIDDEN).distance(before) < 1.0
    );
    let to = before + Vec2::X * 50.0;
    fixture
        .mouse(HIDDEN, &[(Left, Down)])
        .send(Signal::Mouse(Left, Move, to))
        .send(Signal::Mouse(Left, Up, to));
    assert!(fixture.position_of(HIDDEN).distance(to) < 1.0 && fixture.moves().is_empty());
}

#[test]
fn keys_show_the_cursor_before_they_act_and_stop_at_the_edge() {
    let mut fixture = Fixture::new();
    for action in [&OPEN, &LEFT, &OPEN, &UP, &UP, &LEFT, &LEFT, &FLAG] {
        fixture.send(Signal::Press(action));
    }
    assert_eq!(
        fixture.send(Signal::Repeat(&FLAG)).moves(),
        [Chord(NUMBER), Flag((0, 0))]
    );
}

#[test]
fn a_held_button_follows_the_mouse_and_acts_where_it_ends() {
    let cases: [(&[MouseButton], _, _); 3] = [
        (&[Left], (2, 1), Open((2, 1))),
        (&[Middle], NUMBER, Chord(NUMBER)),
        (&[Left, Right], NUMBER, Chord(NUMBER)),
    ];
    for (buttons, end, expected) in cases {
        let mut fixture = Fixture::new();
        let all = |phase| Vec::from_iter(buttons.iter().map(|&button| (button, phase)));
        fixture.mouse(HIDDEN, &all(Down));
        fixture.send(Signal::Mouse(Left, Move, OFF_THE_BOARD));
        assert_eq!(fixture.mouse(end, &[(Left, Move)]).pressed(), Some(end));
        assert_eq!(fixture.mouse(end, &all(Up)).moves(), [expected]);
    }
}

#[test]
fn a_finger_that_slides_opens_only_where_it_has_come_to_rest() {
    let slid = |mut fixture: Fixture, frames, end| {
        fixture.finger(HIDDEN, &[Down]).finger((2, 1), &[Move]);
        fixture.wait(frames, 0.02).finger((2, 1), &[end]).moves()
    };
    assert_eq!(slid(Fixture::new(), 13, Up), [Open((2, 1))]);
    assert_eq!(
        slid(Fixture::new(), 100, Up),
        [Open((2, 1))],
        "no long press"
    );
    assert_eq!(slid(Fixture::new(), 12, Up), [], "a swipe");
    assert_eq!(slid(Fixture::new(), 13, Cancel), []);
    assert_eq!(slid(Fixture::zoomed_in(), 13, Up), []);
}

#[test]
fn a_long_press_that_drifts_or_has_fired_and_a_pinch_open_nothing() {
    let mut fixture = Fixture::new();
    let drifted = fixture.position_of(HIDDEN) - Vec2::X * 30.0;
    fixture
        .finger(HIDDEN, &[Down])
        .send(Signal::Finger(1, Move, drifted));
    fixture.wait(30, 0.02).send(Signal::Finger(1, Up, drifted));
    assert_eq!(fixture.moves(), []);

    fixture
        .finger(HIDDEN, &[Down])
        .wait(30, 0.02)
        .finger((2, 1), &[Move]);
    assert_eq!(
        fixture.wait(30, 0.02).finger((2, 1), &[Up]).moves(),
        [Flag(HIDDEN)]
    );

    fixture.finger((1, 0), &[Down]);
    for phase in [Down, Up] {
        fixture.send(Signal::Finger(2, phase, drifted));
    }
    fixture.finger((2, 1), &[Move]).wait(30, 0.02);
    assert_eq!(fixture.finger((2, 1), &[Up]).moves(), []);
}

#[test]
fn flagging_goes_through_a_question_mark_only_with_the_setting() {
    let thrice = |question_marks, rules_have_them| {
        let mut fixture = Fixture::new();
        fixture.controller.settings.question_marks = question_marks;
        fixture.game.ruleset.has_question_marks = rules_have_them;
        fixture.mouse(HIDDEN, &[(Right, Down), (Right, Up)]);
        fixture
            .finger(HIDDEN, &[Down])
            .wait(20, 0.02)
            .finger(HIDDEN, &[Up]);
        fixture.controller.settings.flagging = true;
        fixture.finger(HIDDEN, &[Down, Up]).moves()
    };
    assert_eq!(
        thrice(true, true),
        [Flag(HIDDEN), Question(HIDDEN), Question(HIDDEN)]
    );
    assert_eq!(thrice(false, true), [Flag(HIDDEN); 3]);
    assert_eq!(thrice(true, false), [Flag(HIDDEN); 3]);
}
