//! Asking for hints and stepping through them, in the whole app with no window.

use super::*;
use crate::board::Cell;
use shared::app::testing::Driver;
use shared::draw::{centered, inset};
use shared::input::{Event as InputEvent, KeyCode, MouseButton, PadButton};
use tempfile::TempDir;

pub type App = Driver<View>;

/// Longer than a double click, and than anything takes to ease.
pub const A_MOMENT: u32 = 50;

/// A game in which one cell has been clicked, started by these buttons of the title.
pub fn begin(buttons: &str) -> (TempDir, App) {
    let folder = TempDir::new().unwrap();
    let mut app = App::open(folder.path(), &[]);
    app.reseed(3);
    app.press(buttons);
    app.wait(A_MOMENT);
    let grid = app.rules().spec.grid;
    click(&mut app, grid.cell(grid.width / 2, grid.height / 2));
    (folder, app)
}

pub fn click(app: &mut App, cell: Cell) {
    app.click(MouseButton::Left, app.view().camera.center_of(cell));
    app.wait(A_MOMENT);
}

fn press(app: &mut App, names: &str) {
    for name in names.split_whitespace() {
        app.press(name);
        app.wait(A_MOMENT);
    }
}

fn step_on_show(app: &App) -> Option<usize> {
    app.view().hints.card(app.rules())?.index
}

#[test]
fn the_first_hint_asks_and_no_double_press_answers() {
    let (_folder, mut app) = begin("mode-2 start");
    app.press("hint hint");
    app.wait(A_MOMENT);
    app.key(KeyCode::Space);
    assert!(app.has("hint-yes"));
    press(&mut app, "hint");
    assert!(!app.has("hint-yes") && !app.view().hints.has_room);

    app.key(KeyCode::H);
    for _ in 0..5 {
        app.wait(15);
        app.key(KeyCode::H);
    }
    app.wait(A_MOMENT);
    let (key, repeat) = (KeyCode::H, true);
    app.send(vec![InputEvent::KeyDown { key, repeat }]);
    press(&mut app, "hint-no");
    assert!(!app.rules().assisted() && app.rules().clicks == 1);

    press(&mut app, "hint");
    app.key(KeyCode::H);
    app.wait(A_MOMENT);
    assert!(app.rules().assisted() && step_on_show(&app) == Some(0));
    press(&mut app, "hint-back hint");
    assert_eq!(step_on_show(&app), Some(0), "it asks only once");
}

#[test]
fn escape_closes_the_question_or_the_hint_before_it_pauses() {
    let (_folder, mut app) = begin("mode-2 start");
    for buttons in ["hint", "hint hint-yes"] {
        press(&mut app, buttons);
        app.key(KeyCode::Escape);
        app.wait(A_MOMENT);
        assert!(app.screen() == "play" && !app.has("hint-yes") && step_on_show(&app).is_none());
    }
    app.key(KeyCode::Escape);
    assert_eq!(app.screen(), "pause");
}

#[test]
fn before_the_first_click_it_asks_nothing_and_costs_nothing() {
    let folder = TempDir::new().unwrap();
    let mut app = App::open(folder.path(), &[]);
    press(&mut app, "start hint");
    assert!(app.view().hints.note(app.rules()).is_some() && !app.has("hint-yes"));
    app.key(KeyCode::Space);
    app.wait(A_MOMENT);
    assert!(app.rules().has_begun() && !app.rules().assisted());
}

#[test]
fn a_puzzle_asks_before_a_hint_costs_its_star() {
    let mut setup = shared::sim::Setup::new::<Minesweeper>(modes::ACADEMY.id, 0);
    setup.set_option(&modes::PUZZLE, 7);
    let mut game = Minesweeper::start(&setup).unwrap();
    let mut hints = Hints::new(&game);
    assert!(!hints.press(Press::Forward, &game, 0.0));
    assert!(hints.card(&game).unwrap().text.contains("star"));
    assert!(hints.press(Press::Forward, &game, 1.0));
    crate::rules::tests::play(&mut game, &[Input::Hint]);
    assert!(Hints::new(&game).press(Press::Forward, &game, 2.0));
}

#[test]
fn steps_go_both_ways_by_every_device_and_only_asking_reaches_the_rules() {
    let (_folder, mut app) = begin("mode-2 start");
    press(&mut app, "hint hint-yes");
    assert!(app.view().hints.step_count() > 1);
    let advice = app.view().hints.advice().cloned();
    let devices: [[fn(&mut App); 2]; 4] = [
        [|app| app.press("hint-next"), |app| app.press("hint-back")],
        [|app| app.key(KeyCode::H), |app| app.key(KeyCode::G)],
        [
            |app| app.pad(PadButton::Y),
            |app| app.pad(PadButton::LeftTrigger),
        ],
        [
            |app| app.tap(app.center_of("note")),
            |app| app.tap(app.center_of("hint-back")),
        ],
    ];
    for [forward, back] in devices {
        // A new hint would start at its first step again.
        for (turn, index) in [(forward, 1), (back, 0)] {
            turn(&mut app);
            app.wait(A_MOMENT);
            assert_eq!(step_on_show(&app), Some(index));
            assert_eq!(app.view().hints.advice(), advice.as_ref());
        }
    }
    let board = app.view().camera.tray();
    (0..app.view().hints.step_count()).for_each(|_| press(&mut app, "hint-next"));
    assert_eq!((step_on_show(&app), app.rules().clicks), (None, 1));
    assert_eq!(
        app.view().camera.tray(),
        board,
        "it stays under the pointer"
    );
}

#[test]
fn with_a_pad_the_cursor_hides_during_the_reasons_and_ends_on_the_safe_cell() {
    let (_folder, mut app) = begin("mode-2 start");
    let before = app.rules().field.opened;
    let mut press = |button| {
        app.pad(button);
        app.wait(A_MOMENT);
        let view = app.view();
        (view.controller.using_keys, view.hints.step_count())
    };
    press(PadButton::Y);
    let (has_cursor, count) = press(PadButton::Y);
    assert!(!has_cursor);
    (1..count).for_each(|_| _ = press(PadButton::Y));
    press(PadButton::A);
    assert!(app.rules().phase == Phase::Playing && app.rules().field.opened > before);
}

#[test]
fn a_hint_never_covers_its_cells_and_all_are_in_view_at_any_size_and_zoom() {
    let phones = [
        (320.0, 568.0),
        (390.0, 844.0),
        (640.0, 360.0),
        (844.0, 390.0),
    ];
    for (index, (width, height)) in phones.into_iter().chain([(1280.0, 720.0)]).enumerate() {
        let (_folder, mut app) = begin("mode-2 variant start");
        press(&mut app, "hint hint-yes hint-back");
        app.resize(width, height);
        for round in 0..6 {
            let opened = app.rules().field.opened + 20 + index;
            app.steer(&mut Sapper::default(), |game| game.field.opened > opened);
            let zoom = [KeyCode::Equal, KeyCode::Minus][round / 3];
            (0..4).for_each(|_| app.key(zoom));
            match round % 2 {
                0 => app.tap(app.center_of("hint")),
                _ => app.key(KeyCode::H),
            }
            app.wait(A_MOMENT);
            assert_eq!(step_on_show(&app), Some(0));
            while step_on_show(&app).is_some() {
                check_the_cells(&app);
                app.tap(app.center_of("hint-next"));
                app.wait(A_MOMENT);
            }
        }
    }
}

fn check_the_cells(app: &App) {
    let View {
        camera,
        screen,
        hints,
        ..
    } = app.view();
    let card = screen.card;
    let safe = app.viewport().safe;
    assert!(!card.overlaps(&camera.tray()) && safe.combine_with(card) == safe);
    let cells = hints.cells(app.rules());
    assert!(!cells.is_empty());
    let visible = inset(camera.visible_rect(), -1.0);
    for cell in cells {
        let area = centered(camera.center_of(cell), Vec2::splat(camera.cell_size()));
        let corners = [area.point(), area.point() + area.size()];
        assert!(corners.iter().all(|&it| visible.contains(it)), "{safe:?}");
    }
}
