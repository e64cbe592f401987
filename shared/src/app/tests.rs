mod calendar;
mod daily;
mod editions;
mod keys;
mod online;
mod own_screens;
mod progress;
mod rig;
mod slips;
mod windows;

use super::cli::{Options, RunSpec};
use crate::draw::Viewport;
use crate::input::{Event, KeyCode, Phase, Pointer};
use crate::sim::Random;
use crate::sim::math::vec2;
use crate::ui::Language;
use KeyCode::{A, Back, Down, Enter, Escape, J, Left, P, Q, Right, Tab};
use rig::{MOUSE, Rig};
use tempfile::TempDir;

fn rig() -> (TempDir, Rig) {
    let folder = TempDir::new().unwrap();
    let rig = Rig::open(&folder);
    (folder, rig)
}

#[test]
fn one_press_of_any_kind_starts_a_run() {
    let ways: [fn(&mut Rig); 5] = [
        |rig| rig.press("start"),
        |rig| rig.keys(&[Enter]),
        |rig| rig.keys(&[J]),
        |rig| rig.click(MOUSE, vec2(10.0, 400.0)),
        |rig| rig.click(Pointer::Finger(3), vec2(10.0, 400.0)),
    ];
    for start in ways {
        let (_folder, mut rig) = rig();
        start(&mut rig);
        assert_eq!((rig.screen(), rig.dice().ticks), ("play", 0));
    }
}

#[test]
fn the_keyboard_alone_reaches_every_screen_and_escape_steps_back() {
    let (_folder, mut rig) = rig();
    for (way, page) in [
        (&[Down, Left, Enter][..], "help"),
        (&[Tab, Tab, Enter], "challenges"),
        (&[Down, Right, Enter], "records"),
        (&[Tab, Tab, Tab, Tab, Enter], "settings"),
    ] {
        rig.keys(way);
        assert_eq!(rig.screen(), page);
        rig.keys(&[Escape]);
        assert_eq!(rig.screen(), "title");
    }
    rig.keys(&[Enter, Escape, Down, Right, Enter]);
    for (key, page) in [
        (J, "settings"),
        (Escape, "pause"),
        (P, "play"),
        (Back, "pause"),
        (Back, "title"),
    ] {
        rig.keys(&[key]);
        assert_eq!(rig.screen(), page);
    }
}

fn screens() -> [Viewport; 4] {
    [
        Viewport::new(vec2(1170.0, 2532.0), 3.0, [0.0, 47.0, 0.0, 34.0]),
        Viewport::new(vec2(844.0, 390.0), 1.0, [47.0, 0.0, 47.0, 21.0]),
        Viewport::new(vec2(1280.0, 720.0), 1.0, [0.0; 4]),
        Viewport::new(vec2(2560.0, 1440.0), 2.0, [0.0; 4]),
    ]
}

#[test]
fn every_screen_keeps_its_buttons_apart_and_inside_the_safe_area() {
    for (viewport, language) in screens()
        .into_iter()
        .zip(["", "language"].into_iter().cycle())
    {
        let (_folder, mut rig) = rig();
        rig.viewport = viewport;
        rig.send([]);
        rig.press(language);
        rig.tour("help back records back settings tab-1 tab-2 back start");
        rig.wait(1000);
        rig.tour(
            "pause restart keep title mode-1 start pause title saved back continue resume - replay",
        );
        assert_eq!(rig.screen(), "watch");
    }
}

#[test]
fn a_run_is_the_same_at_any_frame_rate_and_a_tap_between_ticks_counts() {
    for rate in [30, 60, 144] {
        let (_folder, mut rig) = rig();
        rig.press("start");
        rig.keys(&[A]);
        (0..rate * 2).for_each(|_| rig.frame(1.0 / f64::from(rate) + 1e-9, Vec::new()));
        assert_eq!((rig.dice().ticks, rig.dice().score), (120, 1));
    }
}

#[test]
fn losing_focus_pauses_and_lets_go_of_everything() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.hold(A);
    rig.wait(10);
    rig.send([Event::Focus(false), Event::Focus(true)]);
    rig.wait(60);
    assert!(rig.screen() == "pause" && rig.sleep_time().is_some());
    rig.press("resume");
    rig.wait(10);
    assert_eq!((rig.dice().ticks, rig.dice().score), (20, 10));
}

#[test]
fn a_pause_by_the_mouse_ends_when_it_returns_but_a_chosen_one_waits() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.send([Event::Hover(false)]);
    assert_eq!(rig.screen(), "pause");
    rig.send([Event::Hover(true)]);
    assert_eq!(rig.screen(), "play");
    rig.keys(&[P]);
    rig.send([Event::Hover(false), Event::Hover(true)]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn the_results_ignore_a_click_that_was_on_its_way_and_take_the_next() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.keys(&[Q]);
    rig.wait(100);
    for page in ["results", "play"] {
        rig.click(MOUSE, vec2(10.0, 10.0));
        assert_eq!(rig.screen(), page);
        rig.wait(40);
    }
}

#[test]
fn a_record_is_cheered_as_it_is_passed_and_the_results_make_one_entrance() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score_and_lose(20);
    let best = rig.dice().score;
    rig.press("replay back");
    assert_eq!(
        (rig.screen(), rig.app.shell.ignores_input()),
        ("results", false)
    );

    rig.press("restart");
    rig.hold(A);
    while rig.dice().score <= best {
        assert_eq!(rig.app.shell.feedback.toasts.showing(), None);
        rig.wait(1);
    }
    assert_eq!(rig.app.shell.feedback.toasts.showing(), Some("New record!"));
}

#[test]
fn each_mode_and_the_daily_run_keep_their_own_records() {
    let (folder, mut rig) = rig();
    for (mode, points) in [("mode-0", 5), ("mode-1", 7), ("mode-2", 9), ("mode-0", 3)] {
        rig.press(&format!("{mode} start"));
        rig.score_and_lose(points);
        rig.press("title");
    }
    let rig = Rig::open(&folder);
    assert_eq!(
        ["plain", "loaded", "daily-2026-12-25"].map(|board| rig.best(board)),
        [5, 7, 9].map(Some)
    );
}

#[test]
fn a_chosen_seed_and_a_take_over_set_no_record() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::with(
        &folder,
        Options {
            run: RunSpec {
                seed: Some(1),
                ..RunSpec::default()
            },
            ..Options::default()
        },
    );
    rig.press("start");
    rig.score_and_lose(50);
    assert_eq!((rig.screen(), rig.best("plain")), ("results", None));

    let mut rig = Rig::open(&folder);
    rig.press("start");
    rig.score_and_lose(20);
    rig.press("replay");
    rig.wait(10);
    rig.press("take-over resume");
    rig.score_and_lose(90);
    assert_eq!((rig.dice().score, rig.best("plain")), (100, Some(20)));
}

#[test]
fn a_killed_run_comes_back_paused_and_no_demo_replaces_it() {
    let (folder, mut rig) = rig();
    rig.press("start");
    rig.hold(A);
    rig.wait(500);
    let mut demo = Rig::with(
        &folder,
        Options {
            autoplay: true,
            ..Options::default()
        },
    );
    demo.wait(1100);
    assert_eq!((demo.screen(), demo.best("plain")), ("results", None));

    let mut rig = rig.reopen();
    rig.click(MOUSE, vec2(10.0, 400.0));
    assert_eq!((rig.screen(), rig.dice().score), ("pause", 360));
}

#[test]
fn a_feat_is_kept_by_a_kill_or_a_restart_and_its_best_run_is_raced() {
    let (folder, mut rig) = rig();
    rig.press("start");
    rig.hold(A);
    rig.wait(200);
    let mut rig = rig.reopen();
    assert_eq!(
        rig.app.shell.saves.records.personal_best("points"),
        Some(180)
    );
    rig.press("start");
    rig.wait(50);
    assert_eq!(
        (rig.app.shell.view.ghost_score, rig.dice().score),
        (Some(50), 0)
    );
    rig.hold(A);
    rig.wait(190);
    assert_eq!(rig.app.shell.view.ghost_score, None);
    rig.press("pause restart");
    rig.wait(60);
    assert_eq!(
        (
            rig.app.shell.saves.records.personal_best("points"),
            rig.app.shell.view.ghost_score
        ),
        (Some(190), Some(10))
    );

    let mut assisted = Rig::with(
        &folder,
        Options {
            run: RunSpec {
                seed: Some(1),
                ..RunSpec::default()
            },
            ..Options::default()
        },
    );
    assisted.press("start");
    assisted.score_and_lose(300);
    assert_eq!(
        Rig::open(&folder)
            .app
            .shell
            .saves
            .records
            .personal_best("points"),
        Some(190)
    );
}

#[test]
fn settings_and_a_rebound_key_outlast_the_window() {
    let (folder, mut rig) = rig();
    rig.press("settings music language shake tab-1 key-0");
    rig.keys(&[J]);
    let mut rig = Rig::with(&folder, Options::default());
    assert_eq!(Language::current(), Language::Chinese);
    assert!(
        rig.app.shell.saves.settings.reduced_motion && rig.app.shell.saves.settings.music == 70
    );
    rig.press("start");
    for key in [A, J] {
        rig.keys(&[key]);
        rig.wait(1);
    }
    assert_eq!(rig.dice().score, 1);
}

#[test]
fn random_events_reach_every_page_and_never_panic() {
    let (_folder, mut rig) = rig();
    let mut random = Random::new(1);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..12_000 {
        let buttons = rig.buttons();
        let button = buttons.get(random.below(buttons.len() as u32) as usize);
        match (random.below(8), button) {
            (0..3, Some((name, _))) => rig.press(name),
            (3, _) => rig.keys(&[[Escape, P, Q, A, Back][random.below(5) as usize]]),
            (4, _) => rig.send([
                Event::Focus(random.chance(0.8)),
                Event::Hover(random.chance(0.8)),
            ]),
            (5, Some((_, area))) => {
                rig.send([Phase::Down, Phase::Cancel].map(|phase| Event::Pointer {
                    pointer: Pointer::Finger(1),
                    phase,
                    at: area.center(),
                }))
            }
            (6, _) if rig.screen() == "play" && random.chance(0.3) => rig.score_and_lose(2),
            _ => rig.frame(random.between(0.0, 0.3).into(), Vec::new()),
        }
        seen.insert(rig.screen());
    }
    let pages = [
        "help", "pause", "play", "question", "records", "results", "saved", "settings", "title",
        "watch",
    ];
    assert!(pages.iter().all(|page| seen.contains(page)), "{seen:?}");
}

#[test]
fn a_pad_alone_rebinds_plays_and_restarts_but_not_in_a_window_without_the_focus() {
    use crate::input::PadButton::{A, B, Down, Right, Start, X, Y};
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::open(&folder);
    rig.send([Event::Focus(false)]);
    rig.pad(&[A]);
    assert_eq!(rig.screen(), "title");
    rig.send([Event::Focus(true)]);
    rig.pad(&[Down, Right, Right, A, Down, Right, A, Down, A, Y, B]);
    assert_eq!(rig.screen(), "title");

    let mut rig = Rig::open(&folder);
    rig.pad(&[Start]);
    for button in [X, Y, Y] {
        rig.pad(&[button]);
        rig.wait(1);
    }
    assert_eq!(rig.dice().score, 2);
    rig.send([Event::PadUnplugged]);
    assert_eq!(rig.screen(), "pause");
    rig.pad(&[B]);
    rig.score_and_lose(1);
    rig.pad(&[A]);
    assert_eq!((rig.screen(), rig.dice().score), ("play", 0));
}
