//! What a slip of the hand must not cost.

use super::rig;
use super::rig::{MOUSE, Rig};
use crate::app::screens::GiveUp;
use crate::input::{Event, KeyCode, PadButton, Phase, Pointer, Signal};
use crate::sim::math::{Vec2, vec2};
use crate::sim::tests::{Dice, run_of};
use crate::sim::{Day, Setup};
use KeyCode::{Enter, Escape, Key7, Key9, R, Space};

const LONG: u32 = 1000;

impl Rig {
    pub fn question(&self) -> &str {
        let question = self.app.shell.screens.top_as::<GiveUp>();
        &question.expect("it asks nothing").cost
    }

    fn place_of(&self, name: &str) -> Vec2 {
        let found = self.buttons().into_iter().find(|button| button.0 == name);
        found.unwrap().1.center()
    }

    /// How many presses have reached the game since it was last asked.
    fn presses_heard(&mut self) -> usize {
        let is_a_press = |signal: &(Signal, f64)| match signal.0 {
            Signal::Mouse(_, phase, _) | Signal::Finger(_, phase, _) => phase != Phase::Move,
            _ => false,
        };
        let signals = self.app.shell.view.signals.drain(..);
        signals.filter(is_a_press).count()
    }
}

fn someones_replay() -> Event {
    Event::File(
        run_of(Setup::new::<Dice>("plain", 1), [1; 2000])
            .replay()
            .encode(),
    )
}

#[test]
fn the_main_button_starts_a_mode_that_was_just_chosen_and_leaves_the_saved_run() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score(5);
    rig.press("pause title mode-1");
    rig.keys(&[Enter]);
    assert_eq!((rig.screen(), rig.dice().score), ("play", 0));
    rig.press("pause title mode-0");
    rig.keys(&[KeyCode::J]);
    assert_eq!((rig.screen(), rig.dice().score), ("pause", 5));
}

#[test]
fn a_key_that_is_still_being_mashed_leaves_the_results_up_for_a_while() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.keys(&[KeyCode::Q]);
    while rig.screen() == "play" {
        rig.wait(1);
    }
    let mut presses = 0;
    while rig.screen() == "results" && presses < 30 {
        rig.send_in_haste([
            Event::KeyDown {
                key: Space,
                repeat: false,
            },
            Event::KeyUp(Space),
        ]);
        rig.wait(12);
        presses += 1;
    }
    // Five a second, and the results ignore all input for the first four.
    assert!((12..20).contains(&presses), "{presses}");
}

#[test]
fn another_mode_the_daily_run_and_a_take_over_each_leave_the_others_saved() {
    let (_folder, mut rig) = rig();
    for (mode, points) in [("mode-0", 5), ("mode-1", 6), ("mode-2", 7)] {
        rig.press(&format!("{mode} start"));
        rig.score(points);
        rig.press("pause title");
    }
    rig.press("mode-0 continue");
    rig.send([someones_replay()]);
    rig.wait(8);
    rig.press("take-over title");

    let mut rig = rig.reopen();
    for (way, points) in [("", 8), ("mode-0", 5), ("mode-1", 6), ("mode-2", 7)] {
        rig.press(&format!("{way} continue"));
        assert_eq!((rig.screen(), rig.dice().score), ("pause", points));
        rig.press("title");
    }
    rig.press("saved run-0");
    assert_eq!(rig.dice().score, 8);
    let boards = ["plain", "loaded", "daily-2026-12-25"];
    assert_eq!(boards.map(|board| rig.plays(board)), [0; 3]);
}

#[test]
fn past_15_seconds_every_way_to_a_new_game_asks_and_says_the_cost() {
    let ways: [fn(&mut Rig); 6] = [
        |rig| rig.keys(&[R]),
        |rig| rig.keys(&[Key7]),
        |rig| rig.press("pause restart"),
        |rig| rig.press("pause title start"),
        |rig| {
            rig.pad(&[
                PadButton::Start,
                PadButton::Down,
                PadButton::Left,
                PadButton::A,
            ])
        },
        |rig| {
            let shell = &mut rig.app.shell;
            let request = shell
                .split()
                .1
                .call_view(true, &[], |_, _, context| context.restart());
            shell.grant(request.unwrap());
            rig.send([]);
        },
    ];
    for way in ways {
        let (_folder, mut rig) = rig();
        rig.press("start");
        rig.score(900);
        way(&mut rig);
        assert_eq!((rig.screen(), rig.dice().ticks), ("play", 0));

        rig.score(901);
        way(&mut rig);
        assert_eq!(rig.question(), "It will end here, with a score of 901.");
        rig.keys(&[R, Key7, Enter]);
        assert_eq!(rig.plays("plain"), 1);
        let mut rig = rig.reopen();
        rig.press("continue resume");
        assert_eq!(rig.dice().score, 901);

        way(&mut rig);
        rig.press("give-up");
        assert_eq!((rig.screen(), rig.dice().ticks), ("play", 0));
        assert_eq!((rig.plays("plain"), rig.best("plain")), (2, Some(901)));
    }
}

#[test]
fn a_modes_key_leaves_the_run_saved_and_comes_back_to_it() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score(LONG);
    rig.keys(&[Key9]);
    assert_eq!((rig.screen(), rig.dice().ticks), ("play", 0));
    assert_eq!(rig.notice(), "Saved for later: Plain");
    rig.keys(&[Key7]);
    assert_eq!((rig.screen(), rig.dice().score), ("pause", LONG.into()));
    assert_eq!(["plain", "loaded"].map(|board| rig.plays(board)), [0, 0]);
}

#[test]
fn a_run_that_is_out_of_sight_is_asked_about_however_short() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score(5);
    rig.send([someones_replay()]);
    rig.wait(LONG);
    rig.press("take-over restart");
    assert_eq!(rig.question(), "It will end here, with a score of 5.");
    rig.keys(&[Escape]);
    rig.send([someones_replay()]);
    rig.press("take-over");
    assert!(rig.question().contains("cannot be continued"));
    rig.press("give-up");
    assert_eq!((rig.screen(), rig.dice().ticks), ("pause", 0));
    assert_eq!(rig.app.shell.saves.store.runs().list().len(), 2);
}

#[test]
fn a_double_click_or_tap_acts_on_one_screen_only() {
    for pointer in [MOUSE, Pointer::Finger(1)] {
        let (_folder, mut rig) = rig();
        let click =
            |at| [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, at });
        rig.press("start");
        rig.score(LONG);
        for (button, page) in [
            ("pause", "pause"),
            ("resume", "play"),
            ("pause", "pause"),
            ("restart", "question"),
            ("keep", "pause"),
            ("resume", "play"),
        ] {
            let at = rig.place_of(button) * rig.viewport.pixels_per_unit;
            rig.send(click(at));
            // However slow the frame in which the second comes.
            rig.frame(0.9, Vec::new());
            rig.send_in_haste(click(at + vec2(6.0, 9.0)));
            assert_eq!((rig.screen(), rig.presses_heard()), (page, 0), "{button}");
        }
        rig.press("pause");
        let at = rig.place_of("resume") * rig.viewport.pixels_per_unit;
        rig.press("resume");
        (0..32).for_each(|_| rig.frame(1.0 / 60.0, Vec::new()));
        rig.send_in_haste(click(at));
        assert_eq!(rig.presses_heard(), 2);
    }
}

#[test]
fn a_key_that_is_struck_twice_acts_on_one_screen_only_but_escape_on_both() {
    let (_folder, mut rig) = rig();
    let strike = |key| [Event::KeyDown { key, repeat: false }, Event::KeyUp(key)];
    rig.press("start pause");
    for key in [Enter, Space] {
        rig.press("help");
        rig.send(strike(key));
        rig.send_in_haste(strike(key));
        assert_eq!(rig.screen(), "pause");
    }
    rig.press("help");
    (0..2).for_each(|_| rig.send_in_haste(strike(Escape)));
    assert_eq!(rig.screen(), "play");
}

#[test]
fn an_action_game_counts_down_and_saves_up_no_press_unless_the_mouse_has_come_back() {
    let (_folder, mut rig) = rig();
    rig.press("start pause resume");
    rig.keys(&[KeyCode::Q]);
    rig.hold(KeyCode::A);
    let mut frames = 0;
    while rig.dice().ticks == 0 {
        rig.frame(1.0 / 60.0 + 1e-9, Vec::new());
        frames += 1;
    }
    assert!((80..85).contains(&frames), "{frames}");
    assert!(rig.dice().score == 1 && rig.app.shell.session.playing.has_player_run());

    rig.send([Event::Hover(false)]);
    rig.send([Event::Hover(true)]);
    rig.frame(1.0 / 60.0 + 1e-9, Vec::new());
    assert_eq!(rig.dice().ticks, 2);
}

#[test]
fn a_game_is_told_when_each_touch_happened() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.app.shell.view.signals.clear();
    let pointer = Pointer::Finger(1);
    let at = vec2(100.0, 400.0);
    let touch = |phase| Event::Pointer { pointer, phase, at };
    let events = [
        Event::Ago(0.75),
        touch(Phase::Down),
        touch(Phase::Move),
        Event::Ago(0.25),
        touch(Phase::Up),
    ];
    rig.frame(1.0, events.into());
    let signals = rig.app.shell.view.signals.iter();
    let fingers = signals.filter(|it| matches!(it.0, Signal::Finger(..)));
    assert_eq!(Vec::from_iter(fingers.map(|it| it.1)), [0.75, 0.0, 0.25]);
}

#[test]
fn help_is_saved_at_once_so_that_a_kill_does_not_undo_it() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score(20);
    rig.app
        .shell
        .session
        .playing
        .live
        .as_mut()
        .unwrap()
        .run
        .assist();
    rig.wait(1);
    let mut rig = rig.reopen();
    rig.press("continue resume");
    rig.score_and_lose(5);
    assert_eq!((rig.dice().score, rig.best("plain")), (25, None));
}

#[test]
fn a_record_has_the_players_own_date() {
    let (_folder, mut rig) = rig();
    rig.local_date = Day(20_813);
    rig.press("start");
    rig.score_and_lose(5);
    let board = rig
        .app
        .shell
        .saves
        .records
        .board(rig.board("plain"))
        .unwrap();
    assert_eq!(board.entries[0].day, 20_813);
}
