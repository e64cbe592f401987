//! Arcade by each device, in the whole app with no window.
//!
//! The options' arrows are `option-0` and `-1` for the plane, `-2` and `-3` for the difficulty, and
//! `-4` and `-5` for practice.

use crate::Ace;
use crate::rules::{Module, Plane, PlaneWar};
use crate::view::View;
use shared::app::Game;
use shared::app::testing::Driver;
use shared::input::{Event, KeyCode, MouseButton, PadButton, Phase, Pointer};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Pilot, Rules, seconds};
use std::fs;
use tempfile::TempDir;

type App = Driver<View>;

const MOUSE: Pointer = Pointer::Mouse(MouseButton::Left);
const THUMB: Pointer = Pointer::Finger(1);
const FINGER: Pointer = Pointer::Finger(2);
/// Every plane and every checkpoint is open.
const PROGRESS: &str = r#"{"version":1,"challenges":[{"name":"overdrive","steps":50,"earned":true},
    {"name":"dismantle","steps":1,"earned":true},{"name":"last-boss","steps":8,"earned":true}]}"#;
/// On the field, and on the second card.
const MIDDLE: Vec2 = vec2(500.0, 400.0);

/// On the title's Arcade tab.
fn open(progress: Option<&str>) -> (TempDir, App) {
    let folder = TempDir::new().unwrap();
    if let Some(progress) = progress {
        fs::write(folder.path().join("progress.json"), progress).unwrap();
    }
    let mut app = App::open(folder.path(), &[]);
    app.press("mode-1");
    (folder, app)
}

/// Practice at the first boss, which begins with one choice.
fn at_the_cards() -> (TempDir, App) {
    let (folder, mut app) = open(Some(PROGRESS));
    app.press("options option-5 option-5 start");
    app.wait(2);
    assert!(View::awaits_choice(app.rules()));
    (folder, app)
}

fn point(app: &mut App, pointer: Pointer, phase: Phase, at: Vec2) {
    app.send(vec![Event::Pointer { pointer, phase, at }]);
    app.wait(1);
}

fn click(app: &mut App, pointer: Pointer, at: Vec2) {
    point(app, pointer, Phase::Down, at);
    point(app, pointer, Phase::Up, at);
}

fn pad(app: &mut App, buttons: &[PadButton]) {
    for &button in buttons {
        let repeat = false;
        app.send(vec![
            Event::PadDown { button, repeat },
            Event::PadUp(button),
        ]);
        app.wait(1);
    }
}

/// Where the card lies once it can be taken, and what is on it.
fn card(app: &mut App, place: usize) -> (Vec2, Module) {
    app.wait(seconds(1.1));
    let offer = app.rules().world.workshop.offer.unwrap();
    (app.view().landmarks()[place].1, offer[place])
}

fn position(app: &App) -> Vec2 {
    app.rules().world.hero.body.position
}

fn uses(app: &App) -> u32 {
    app.rules().world.overdrive.as_ref().unwrap().uses
}

fn charge(app: &mut App) {
    app.steer(&mut Ace::default(), |game| game.world.is_overdrive_ready());
    assert!(app.rules().world.is_overdrive_ready());
}

/// It has that module alone, and has neither moved nor dropped a bomb.
fn assert_only_took(app: &mut App, module: Module) {
    app.wait(10);
    let world = &app.rules().world;
    assert_eq!(world.equipment.set, module.bit());
    assert_eq!(world.hero.bombs, world.hero.spec.bombs);
    assert!(position(app).distance(world.ruleset.hero_start) < 1.0);
}

#[test]
fn by_mouse() {
    let (_folder, mut app) = open(Some(PROGRESS));
    app.press("options option-1 option-5 option-5 start");
    assert_eq!(app.rules().world.hero.spec.plane, Plane::Lance);
    let (at, module) = card(&mut app, 0);
    point(&mut app, MOUSE, Phase::Move, at);
    click(&mut app, MOUSE, at);
    click(&mut app, MOUSE, at);
    point(&mut app, MOUSE, Phase::Move, at + vec2(0.25, 0.0));
    assert_only_took(&mut app, module);

    let right = Pointer::Mouse(MouseButton::Right);
    click(&mut app, right, at);
    charge(&mut app);
    assert_eq!(uses(&app), 0);
    click(&mut app, right, at);
    assert_eq!(uses(&app), 1);
}

#[test]
fn by_touch() {
    let (_folder, mut app) = open(Some(PROGRESS));
    for name in "options option-0 option-5 option-5 start".split(' ') {
        let at = app.center_of(name);
        click(&mut app, THUMB, at);
    }
    assert_eq!(app.rules().world.hero.spec.plane, Plane::Wasp);
    let (at, module) = card(&mut app, 2);
    click(&mut app, THUMB, at);
    assert_only_took(&mut app, module);

    charge(&mut app);
    click(&mut app, THUMB, MIDDLE);
    point(&mut app, THUMB, Phase::Down, MIDDLE);
    assert_eq!(uses(&app), 0);
    let (before, bombs) = (position(&app), app.rules().world.hero.bombs);
    // Towards the middle, where no edge can stop it.
    let step = vec2(8.0, 0.0) * (240.0 - before.x).signum();
    point(&mut app, FINGER, Phase::Down, vec2(100.0, 300.0));
    point(&mut app, FINGER, Phase::Move, vec2(100.0, 312.0));
    point(&mut app, THUMB, Phase::Move, MIDDLE + step);
    point(&mut app, FINGER, Phase::Up, vec2(100.0, 312.0));
    let flown = position(&app) - before;
    assert_eq!((uses(&app), app.rules().world.hero.bombs), (1, bombs));
    assert!(flown.x / step.x > 1.0 && flown.y.abs() < 0.5, "{flown}");

    point(&mut app, THUMB, Phase::Up, MIDDLE);
    let button = vec2(860.0, 548.0);
    click(&mut app, THUMB, button);
    charge(&mut app);
    assert_eq!(uses(&app), 1);
    click(&mut app, THUMB, button);
    assert_eq!(uses(&app), 2);
}

#[test]
fn by_pad() {
    use PadButton::*;
    let (folder, _) = open(Some(PROGRESS));
    let mut app = App::open(folder.path(), &[("arcade.practice", "boss-1")]);
    app.press("mode-1 options");
    pad(&mut app, &[Up, Up, A, Down, Down, A]);
    assert_eq!(app.screen(), "play");
    assert_eq!(app.rules().world.hero.spec.plane, Plane::Lance);
    let (_, module) = card(&mut app, 1);
    pad(&mut app, &[A, Left, Right, A]);
    assert_only_took(&mut app, module);
    for (count, button) in [(1, X), (2, Y)] {
        charge(&mut app);
        pad(&mut app, &[button]);
        assert_eq!(uses(&app), count);
    }
}

#[test]
fn what_was_meant_for_the_plane_takes_no_card() {
    let (_folder, mut app) = at_the_cards();
    click(&mut app, MOUSE, MIDDLE);
    app.key(KeyCode::Key1);
    point(&mut app, THUMB, Phase::Down, MIDDLE);
    let (_, module) = card(&mut app, 2);
    point(&mut app, THUMB, Phase::Move, MIDDLE + 40.0);
    point(&mut app, THUMB, Phase::Up, MIDDLE + 40.0);
    app.key(KeyCode::Space);
    app.wait(5);
    assert_eq!(app.rules().world.equipment.set, 0);
    app.key(KeyCode::Key3);
    assert_only_took(&mut app, module);
}

#[test]
fn practice_at_the_last_boss_deals_five_hands_sets_no_record_and_restarts_as_it_was() {
    let (folder, mut app) = open(Some(PROGRESS));
    app.press("options option-1 option-3 option-4 start");
    let start = |game: &PlaneWar| {
        let (world, arcade) = (&game.world, game.arcade().unwrap());
        (world.hero.spec.plane, world.difficulty, arcade.checkpoint)
    };
    let first = start(app.rules());
    assert_eq!((first.0, first.2), (Plane::Lance, 8));
    let mut set = 0;
    for _ in 0..5 {
        let (at, module) = card(&mut app, 1);
        set |= module.bit();
        click(&mut app, MOUSE, at);
        click(&mut app, MOUSE, at);
        assert_eq!(app.rules().world.equipment.set, set);
    }
    app.steer(&mut Idler, |_| false);
    app.wait(seconds(2.5));
    assert_ne!(app.rules().outcome(), Outcome::Unfinished);
    assert!(app.rules().assisted() && app.rules().score() > 0);
    let records = fs::read_to_string(folder.path().join("records.json")).unwrap_or_default();
    assert!(!records.contains("\"score\""), "{records}");
    app.press("restart");
    assert_eq!(start(app.rules()), first);
}

#[derive(Default)]
struct Idler;

impl Pilot<PlaneWar> for Idler {
    fn steer(&mut self, _: &PlaneWar) -> crate::rules::Input {
        Default::default()
    }
}

#[test]
fn reaching_a_boss_opens_it_and_nothing_beyond_it_for_practice() {
    let (folder, mut app) = open(None);
    app.press("start");
    let is_at_the_boss = |game: &PlaneWar| game.arcade().unwrap().checkpoint == 2;
    app.steer(&mut Ace::default(), is_at_the_boss);
    app.key(KeyCode::Escape);
    drop(app);
    for (value, checkpoint) in [("boss-1", 2), ("stage-2", 0)] {
        let other = TempDir::new().unwrap();
        let file = "progress.json";
        fs::copy(folder.path().join(file), other.path().join(file)).unwrap();
        let picks = format!(r#"[{{"name":"arcade.practice","value":"{value}"}}]"#);
        let settings = format!(r#"{{"version":1,"picks":{picks}}}"#);
        fs::write(other.path().join("settings.json"), settings).unwrap();
        let mut app = App::open(other.path(), &[]);
        app.press("mode-1 start");
        assert_eq!(app.rules().arcade().unwrap().checkpoint, checkpoint);
    }
}

#[test]
fn keys_that_were_given_away_before_overdrive_existed_stay_given() {
    let folder = TempDir::new().unwrap();
    let settings = r#"{"version":1,"bindings":[{"action":"pause","keys":["E"]}]}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut app = App::open(folder.path(), &[]);
    app.press("mode-2 start");
    charge(&mut app);
    app.key(KeyCode::Z);
    app.wait(1);
    assert_eq!(uses(&app), 1);
    app.key(KeyCode::E);
    assert_eq!(app.screen(), "pause");
}
