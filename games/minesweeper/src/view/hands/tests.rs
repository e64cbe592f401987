use super::*;
use crate::rules::tests::{play, scene};
use Input::{Chord, Flag, Open};
use MouseButton::{Left, Middle, Right};
use Phase::{Cancel, Down, Move, Up};
use shared::draw::Rect;

struct Table {
    game: Minesweeper,
    camera: Camera,
    hands: Hands,
    now: f64,
}

const NUMBER: (usize, usize) = (1, 1);
const HIDDEN: (usize, usize) = (3, 1);

impl Table {
    /// With [`NUMBER`] open.
    fn new() -> Self {
        let (mut game, mut camera, mut hands) = (
            scene("*..*. ....* *.*.*"),
            Camera::default(),
            Hands::default(),
        );
        play(&mut game, &[Open(NUMBER)]);
        camera.cut_to(game.plan.grid);
        camera.settle_in(Rect::new(0.0, 0.0, 250.0, 150.0), 0.0);
        hands.start_over(game.plan.grid);
        hands.habits = Habits {
            can_move: true,
            long_press: 0.35,
            ..Habits::default()
        };
        Self {
            game,
            camera,
            hands,
            now: 0.0,
        }
    }

    fn at(&self, (column, row): (usize, usize)) -> Vec2 {
        self.camera.center_of(self.game.plan.grid.cell(column, row))
    }

    fn feel(&mut self, signal: Signal) -> &mut Self {
        self.frame(0.0, &[(signal, 0.0)])
    }

    /// Each signal comes with how long before the frame's end it happened.
    fn frame(&mut self, seconds: f32, signals: &[(Signal, f64)]) -> &mut Self {
        self.now += f64::from(seconds);
        let now = self.now;
        let timed = signals.iter().map(|&(signal, ago)| (signal, now - ago));
        self.hands
            .follow(timed, (now, seconds), &self.game, &mut self.camera);
        self
    }

    fn mouse(&mut self, place: (usize, usize), steps: &[(MouseButton, Phase)]) -> &mut Self {
        let at = self.at(place);
        steps.iter().fold(self, |table, &(button, phase)| {
            table.feel(Signal::Mouse(button, phase, at))
        })
    }

    fn finger(&mut self, place: (usize, usize), phases: &[Phase]) -> &mut Self {
        let at = self.at(place);
        phases.iter().fold(self, |table, &phase| {
            table.feel(Signal::Finger(1, phase, at))
        })
    }

    fn wait(&mut self, frames: usize, seconds: f32) -> &mut Self {
        (0..frames).for_each(|_| _ = self.frame(seconds, &[]));
        self
    }

    fn moves(&mut self) -> Vec<Input> {
        let next = || {
            let input =
                Some(self.hands.next_move(&self.game)).filter(|&input| input != Input::Wait)?;
            play(&mut self.game, &[input]);
            Some(input)
        };
        std::iter::from_fn(next).collect()
    }
}

const CLICK: [(MouseButton, Phase); 2] = [(Left, Down), (Left, Up)];

#[test]
fn left_opens_on_release_sliding_off_cancels_and_right_flags_at_once() {
    let mut table = Table::new();
    assert_eq!(table.mouse(HIDDEN, &[(Left, Down)]).moves(), []);
    assert_eq!(table.mouse((2, 1), &[(Left, Move), (Left, Up)]).moves(), []);
    assert_eq!(
        table
            .mouse(HIDDEN, &[(Left, Down)])
            .feel(Signal::Interrupted)
            .mouse(HIDDEN, &[(Left, Up)])
            .moves(),
        []
    );
    assert_eq!(
        table.mouse((0, 0), &[(Right, Down)]).moves(),
        [Flag((0, 0))]
    );
    assert_eq!(
        table
            .mouse((0, 0), &[(Right, Up)])
            .mouse(HIDDEN, &CLICK)
            .moves(),
        [Open(HIDDEN)]
    );
}

#[test]
fn a_double_click_the_middle_button_and_both_buttons_chord_once() {
    let chords = |steps: &[_]| {
        Table::new()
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
    let slow = Table::new()
        .mouse(NUMBER, &CLICK)
        .wait(30, 0.02)
        .mouse(NUMBER, &CLICK)
        .moves();
    assert_eq!(slow, [Open(NUMBER); 2]);
}

#[test]
fn clicks_within_one_frame_all_count_and_doubling_one_on_a_hidden_cell_is_no_chord() {
    let mut table = Table::new();
    table
        .mouse(HIDDEN, &CLICK.repeat(2))
        .mouse((0, 0), &[(Right, Down), (Right, Up)])
        .mouse((1, 0), &CLICK);
    assert_eq!(
        table.moves(),
        [Open(HIDDEN), Open(HIDDEN), Flag((0, 0)), Open((1, 0))]
    );
}

#[test]
fn a_tap_opens_a_long_press_flags_and_the_toggle_swaps_them() {
    for (flagging, tap, long) in [
        (false, Open((1, 0)), Flag(HIDDEN)),
        (true, Flag((1, 0)), Open(HIDDEN)),
    ] {
        let mut table = Table::new();
        table.hands.habits.flagging = flagging;
        table
            .finger((1, 0), &[Down])
            .wait(1, 0.1)
            .finger((1, 0), &[Up]);
        table
            .finger(HIDDEN, &[Down])
            .wait(18, 0.02)
            .finger(HIDDEN, &[Up]);
        table
            .finger(NUMBER, &[Down, Up, Down, Up])
            .finger((2, 1), &[Down, Cancel])
            .wait(50, 0.02);
        assert_eq!(table.moves(), [tap, long, Open(NUMBER), Chord(NUMBER)]);
    }
}

#[test]
fn on_slow_frames_a_touch_is_timed_by_when_it_happened() {
    let touch = |phase| Signal::Finger(1, phase, Table::new().at(HIDDEN));
    let (down, wobble, up) = (touch(Down), touch(Move), touch(Up));
    type Frame = [(Signal, f64)];
    let cases: [(&[&Frame], Input); 6] = [
        (&[&[(down, 0.95), (up, 0.05)]], Flag(HIDDEN)),
        (&[&[(down, 0.0)], &[(up, 0.1)]], Flag(HIDDEN)),
        (&[&[], &[(down, 1.5)], &[(up, 1.6)]], Flag(HIDDEN)),
        (&[&[(down, 0.95), (wobble, 0.0), (up, 0.85)]], Open(HIDDEN)),
        (&[&[(down, 0.0)], &[(up, 0.9)]], Open(HIDDEN)),
        (&[&[(down, 0.0)], &[], &[(up, 1.9)]], Open(HIDDEN)),
    ];
    for (frames, meant) in cases {
        let mut table = Table::new();
        frames
            .iter()
            .for_each(|signals| _ = table.frame(1.0, signals));
        assert_eq!(table.moves(), [meant], "{frames:?}");
    }
}

#[test]
fn a_slow_frame_splits_no_double_click_and_joins_no_two_taps() {
    let mut table = Table::new();
    let at = table.at(NUMBER);
    let click = [Down, Up].map(|phase| (Signal::Mouse(Left, phase, at), 0.0));
    let moves = table.frame(0.02, &click).frame(1.0, &click).moves();
    assert_eq!(moves, [Open(NUMBER), Chord(NUMBER)]);
    let taps = [(Down, 0.95), (Up, 0.9), (Down, 0.1), (Up, 0.05)];
    let taps = taps.map(|(phase, ago)| (Signal::Finger(1, phase, at), ago));
    assert_eq!(table.frame(1.0, &taps).moves(), [Open(NUMBER); 2]);
}

#[test]
fn a_daily_board_is_the_same_wherever_the_first_click_lands() {
    let boards = [(0, 0), (15, 15)].map(|corner| {
        let mut table = Table::new();
        let setup = shared::sim::Setup::daily::<Minesweeper>(shared::sim::Day(20_812));
        table.game = Minesweeper::start(&setup).unwrap();
        table.camera.cut_to(table.game.plan.grid);
        table
            .camera
            .settle_in(Rect::new(0.0, 0.0, 800.0, 800.0), 0.0);
        assert_eq!(
            table.mouse((8, 8), &[(Right, Down), (Right, Up)]).moves(),
            []
        );
        let double_click = table.mouse(corner, &CLICK.repeat(2));
        assert_eq!(double_click.moves(), [Open((8, 8))]);
        play(&mut table.game, &[Input::Wait; 60]);
        assert!(table.moves().is_empty() && !table.hands.is_busy());
        table.game.content().unwrap()
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn a_zoom_keeps_its_cell_under_the_pointer_and_a_drag_then_pans_without_opening() {
    let mut table = Table::new();
    let before = table.at(HIDDEN);
    table
        .feel(Signal::Wheel(2.0, before))
        .camera
        .settle_in(Rect::new(0.0, 0.0, 250.0, 150.0), 10.0);
    assert!(table.camera.size() == 72.0 && table.at(HIDDEN).distance(before) < 1.0);
    let to = before + Vec2::X * 50.0;
    table
        .mouse(HIDDEN, &[(Left, Down)])
        .feel(Signal::Mouse(Left, Move, to))
        .feel(Signal::Mouse(Left, Up, to));
    assert!(table.at(HIDDEN).distance(to) < 1.0 && table.moves().is_empty());
}

#[test]
fn keys_show_the_cursor_before_they_act_and_stop_at_the_edge() {
    let mut table = Table::new();
    for action in [&OPEN, &LEFT, &OPEN, &UP, &UP, &LEFT, &LEFT, &FLAG] {
        table.feel(Signal::Press(action));
    }
    assert_eq!(
        table.feel(Signal::Repeat(&FLAG)).moves(),
        [Chord(NUMBER), Flag((0, 0))]
    );
}
