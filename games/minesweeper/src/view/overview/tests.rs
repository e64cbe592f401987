//! A large board on a phone, in the whole app with no window.

use crate::Sapper;
use crate::view::View;
use shared::app::Game;
use shared::app::testing::Driver;
use shared::draw::{Rect, inset};
use shared::input::{KeyCode, Phase, Pointer};
use shared::sim::math::{Vec2, vec2};
use tempfile::TempDir;

type App = Driver<View>;

const PHONES: [(f32, f32); 5] = [
    (390.0, 844.0),
    (844.0, 390.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (640.0, 290.0),
];

/// By touch, with the title's tab of this index.
fn start(folder: &TempDir, (width, height): (f32, f32), tab: usize) -> App {
    let mut app = App::open(folder.path(), &[]);
    app.resize(width, height);
    app.reseed(1);
    for button in [&format!("mode-{tab}"), "variant", "start"] {
        app.tap(app.center_of(button));
    }
    app.wait(60);
    app
}

fn plate(app: &App) -> Option<Rect> {
    app.view().controller.overview.map(|it| it.plate)
}

fn cell_dp(app: &App) -> f32 {
    (app.view().camera.cell_size() / app.viewport().dp() * 100.0).round() / 100.0
}

fn shows(app: &App, point: Vec2) -> bool {
    app.view().camera.visible_rect().contains(point)
}

#[test]
fn beginner_opens_whole_and_larger_boards_at_32_dp_beside_their_overview() {
    for phone in PHONES {
        for tab in 0..3 {
            let folder = TempDir::new().unwrap();
            let app = start(&folder, phone, tab);
            let view = app.view();
            assert_eq!(
                (view.camera.can_pan(), plate(&app).is_some()),
                (tab > 0, tab > 0),
                "{phone:?}"
            );
            if let Some(plate) = plate(&app) {
                assert_eq!(cell_dp(&app), 32.0, "{phone:?}");
                assert!(plate.w >= 48.0 && plate.h >= 48.0);
                assert!(
                    !plate.overlaps(&view.camera.tray()) && !plate.overlaps(&view.screen.timer)
                );
            }
        }
    }
}

#[test]
fn a_drag_on_the_overview_reaches_every_corner_and_opens_nothing() {
    for phone in PHONES {
        let folder = TempDir::new().unwrap();
        let mut app = start(&folder, phone, 2);
        let plate = inset(plate(&app).unwrap(), 1.0);
        let finger = Pointer::Finger(0);
        app.point(finger, &[Phase::Down], plate.center());
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            app.point(
                finger,
                &[Phase::Move],
                plate.point() + plate.size() * corner,
            );
            app.wait(40);
            let board = inset(app.view().camera.board_rect(), 2.0);
            assert!(
                shows(&app, board.point() + board.size() * corner),
                "{phone:?}"
            );
        }
        let on_a_cell = app.view().camera.visible_rect().center();
        app.point(finger, &[Phase::Move, Phase::Up], on_a_cell);
        app.wait(40);
        assert_eq!(app.rules().clicks, 0);
    }
}

#[test]
fn a_finger_pans_with_every_move_and_one_that_wobbles_still_taps() {
    let folder = TempDir::new().unwrap();
    let mut app = start(&folder, PHONES[0], 2);
    let middle = app.view().camera.visible_rect().center();
    let mut stroke = |step: f32| {
        let top = app.view().camera.board_rect().y;
        let phases = [
            Phase::Down,
            Phase::Move,
            Phase::Move,
            Phase::Move,
            Phase::Up,
        ];
        for (index, phase) in phases.into_iter().enumerate() {
            let at = middle + vec2(0.0, step * index.min(3) as f32);
            app.point(Pointer::Finger(0), &[phase], at);
        }
        app.wait(30);
        (app.view().camera.board_rect().y - top, app.rules().clicks)
    };
    assert_eq!(stroke(20.0), (60.0, 0));
    assert_eq!(stroke(2.0), (0.0, 1));
}

#[test]
fn a_pause_hides_the_overview_and_leaves_the_view_where_it_was() {
    let folder = TempDir::new().unwrap();
    let mut app = start(&folder, PHONES[0], 2);
    app.tap(app.view().camera.visible_rect().center());
    app.wait(60);
    app.tap(plate(&app).unwrap().point() + vec2(2.0, 2.0));
    app.wait(60);
    let before = app.view().camera.corners();
    app.key(KeyCode::Escape);
    app.wait(60);
    assert!(app.screen() == "pause" && plate(&app).is_none());
    assert_eq!(app.view().camera.corners(), before);
}

#[test]
fn a_win_shows_the_whole_board_in_bloom_and_the_next_game_is_zoomed_in_again() {
    let folder = TempDir::new().unwrap();
    let mut app = start(&folder, PHONES[0], 2);
    app.steer(&mut Sapper::default(), |_| false);
    app.wait(240);
    let view = app.view();
    let (first, last) = view.camera.corners();
    assert!(app.screen() == "results" && shows(&app, first) && shows(&app, last));
    assert!(view.stays_still(app.rules()).is_some());
    app.press("restart");
    app.wait(60);
    assert_eq!(cell_dp(&app), 32.0);
}
