//! All that is round Journey's play, in the whole app with no window.

use super::*;
use crate::rules::records;
use shared::app::testing::Driver;
use shared::input::{Event as InputEvent, KeyCode, PadButton};
use shared::sim::{Day, Outcome, Pilot, Replay, Rules, Setup, simulate};
use std::fs;
use tempfile::TempDir;

type App = Driver<View>;

/// It goes by way of every golden dorayaki.
#[derive(Default)]
struct Collector(Autopilot);

impl Pilot<DorayakiDash> for Collector {
    fn steer(&mut self, game: &DorayakiDash) -> Input {
        self.0.steer_journey(game, &game.level.course.golden_route)
    }
}

/// On the title's Journey tab.
fn open(folder: &TempDir) -> App {
    let mut app = App::open(folder.path(), &[]);
    app.press("mode-1");
    app
}

/// Likewise, with so many levels cleared.
fn open_after(levels: u32) -> (TempDir, App) {
    let folder = TempDir::new().unwrap();
    let progress =
        format!(r#"{{"version":1,"challenges":[{{"name":"journey","steps":{levels}}}]}}"#);
    fs::write(folder.path().join("progress.json"), progress).unwrap();
    let app = open(&folder);
    (folder, app)
}

fn clear(app: &mut App) {
    app.steer(&mut Autopilot::default(), |_| false);
    app.wait(20);
    assert_eq!(
        (app.screen(), app.rules().outcome()),
        ("results", Outcome::Won)
    );
}

fn level(app: &App) -> Option<usize> {
    app.rules().journey.as_ref()?.level_number
}

fn open_levels(app: &App) -> usize {
    let is_open = |number: &usize| app.has(&format!("level-{number}"));
    (1..=12).filter(is_open).count()
}

/// The level that the ghost is playing, where 0 is the daily run's or Adventure's.
fn ghost_level(app: &mut App) -> Option<usize> {
    app.wait(4);
    let journey = app.view().ghost.as_ref()?.game.journey.as_ref();
    Some(journey.and_then(|it| it.level_number).unwrap_or(0))
}

fn pilot_run(setup: Setup) -> Replay {
    let run = simulate::<DorayakiDash, Autopilot>(setup, seconds(10.0));
    run.unwrap().1
}

#[test]
fn a_clear_opens_the_next_level_which_is_one_press_away_even_after_a_kill() {
    let (folder, mut app) = open_after(0);
    app.press("map");
    app.key(KeyCode::Right);
    assert_eq!(open_levels(&app), 1);
    app.key(KeyCode::Enter);
    assert_eq!(level(&app), Some(1));
    clear(&mut app);
    let time = app.rules().milliseconds();
    app.key(KeyCode::Enter);
    assert_eq!((app.screen(), level(&app)), ("play", Some(2)));

    drop(app);
    let mut app = open(&folder);
    assert_eq!(app.bests().get("level-1-time"), Some(time));
    app.press("map");
    assert_eq!(open_levels(&app), 2);
    app.press("back start");
    assert_eq!((app.screen(), level(&app)), ("play", Some(2)));
}

#[test]
fn keys_a_pad_and_clicks_move_along_the_map_and_stop_at_a_lock() {
    let (_folder, mut app) = open_after(2);
    app.press("map");
    [KeyCode::Right; 5].into_iter().for_each(|key| app.key(key));
    app.key(KeyCode::Enter);
    assert_eq!(level(&app), Some(3));

    app.press("pause map");
    for button in [PadButton::Left, PadButton::A] {
        let down = InputEvent::PadDown {
            button,
            repeat: false,
        };
        app.send(vec![down, InputEvent::PadUp(button)]);
    }
    assert_eq!((app.screen(), level(&app)), ("play", Some(2)));

    app.press("pause map level-1");
    assert_eq!(app.screen(), "map");
    app.press("level-1");
    assert_eq!((app.screen(), level(&app)), ("play", Some(1)));

    app.press("pause map");
    [KeyCode::Up, KeyCode::Enter, KeyCode::Down, KeyCode::Enter]
        .into_iter()
        .for_each(|key| app.key(key));
    assert!(app.screen() == "play" && app.rules().has_assist());
}

#[test]
fn assist_is_slower_and_opens_the_next_level_but_sets_and_earns_nothing() {
    let (folder, mut app) = open_after(0);
    app.press("map assist start");
    app.wait(100);
    assert_eq!(app.rules().loops.current.ticks, 75);
    // A run that is continued is still only assisted.
    app.press("pause title continue resume");
    clear(&mut app);
    app.press("next");
    assert!(level(&app) == Some(2) && app.rules().has_assist());

    drop(app);
    let mut app = open(&folder);
    app.press("map");
    assert_eq!(
        (open_levels(&app), app.bests().get("level-1-time")),
        (2, None)
    );
    assert!(
        !DorayakiDash::CHALLENGES
            .iter()
            .any(|it| app.has_earned(it.id))
    );
}

#[test]
fn the_last_level_leads_to_the_ending_and_earns_its_challenge_only_without_assist() {
    let (_folder, mut app) = open_after(11);
    for is_earned in [false, true] {
        app.press("map level-5 level-12 assist start");
        clear(&mut app);
        assert_eq!(app.has_earned(modes::LEVELS_CLEARED), is_earned);
        app.key(KeyCode::Enter);
        assert_eq!(app.screen(), "ending");
        app.press("map back title");
    }
}

#[test]
fn a_locked_level_from_the_command_line_opens_nothing() {
    let folder = TempDir::new().unwrap();
    let mut app = App::open(folder.path(), &[("journey.level", "2")]);
    app.press("mode-1 start");
    clear(&mut app);
    app.press("next map");
    assert_eq!(
        (open_levels(&app), app.bests().get("level-2-time")),
        (1, None)
    );
}

#[test]
fn a_golden_dorayaki_outlasts_a_kill_in_the_next_frame() {
    let (folder, mut app) = open_after(0);
    app.press("start");
    let has_one = |game: &DorayakiDash| game.journey.as_ref().unwrap().golden_count() > 0;
    let mut ahead = app.rules().clone();
    let mut pilot = Collector::default();
    while !has_one(&ahead) {
        assert_eq!(ahead.outcome(), Outcome::Unfinished);
        ahead.tick(pilot.steer(&ahead), &mut Vec::new());
    }
    // The pause saves the run, so no save is due when he takes it.
    let mut pilot = Collector::default();
    let found_at = ahead.loops.current.ticks;
    app.steer(&mut pilot, |game| game.loops.current.ticks + 1 == found_at);
    app.press("pause resume");
    app.steer(&mut pilot, has_one);

    drop(app);
    let found = map::goldens_found(1, open(&folder).bests());
    assert_eq!(found, ahead.journey.unwrap().goldens);
}

#[test]
fn a_restart_asks_only_before_the_first_clear_and_never_loses_a_win() {
    let (_folder, mut app) = open_after(0);
    let is_well_in = |game: &DorayakiDash| game.loops.current.ticks > seconds(16.0);
    app.press("start");
    app.steer(&mut Autopilot::default(), is_well_in);
    app.key(KeyCode::R);
    app.press("keep");
    app.steer(&mut Autopilot::default(), |game| {
        game.flow.state.is_past_goal()
    });
    app.key(KeyCode::R);
    clear(&mut app);
    assert!(app.bests().get(&records::level_time(1)).is_some());

    app.press("restart");
    app.steer(&mut Autopilot::default(), is_well_in);
    app.key(KeyCode::R);
    let ticks = app.rules().loops.current.ticks;
    assert_eq!((app.screen(), level(&app), ticks), ("play", Some(1), 0));
}

#[test]
fn each_level_has_its_own_ghost_and_adventure_keeps_its_one() {
    let (folder, mut app) = open_after(0);
    let file = folder.path().join("ghost.replay");
    let adventure = pilot_run(Setup::new::<DorayakiDash>("adventure", 1)).encode();
    fs::write(&file, &adventure).unwrap();
    app.press("start");
    assert_eq!(ghost_level(&mut app), None);
    clear(&mut app);
    app.press("restart");
    assert_eq!(ghost_level(&mut app), Some(1));
    app.press("pause map level-2 start");
    assert_eq!(ghost_level(&mut app), None);
    app.press("pause title mode-2 start");
    assert_eq!(ghost_level(&mut app), None);
    app.press("pause title mode-0 start");
    assert_eq!(ghost_level(&mut app), Some(0));
    assert!(app.view().ghost.as_ref().unwrap().game.journey.is_none());
    assert_eq!(fs::read(file).unwrap(), adventure);
}

#[test]
fn a_rival_is_raced_on_its_own_level_and_on_no_other() {
    let (_folder, mut app) = open_after(2);
    let mut setup = Setup::new::<DorayakiDash>("journey", 5);
    setup.set_option(&modes::LEVEL, 1);
    app.race(pilot_run(setup));
    assert_eq!((level(&app), ghost_level(&mut app)), (Some(2), Some(2)));
    app.key(KeyCode::R);
    assert_eq!(ghost_level(&mut app), Some(2));
    app.press("pause map level-3 start");
    assert_eq!((level(&app), ghost_level(&mut app)), (Some(3), None));
    app.race(pilot_run(Setup::daily::<DorayakiDash>(Day(20_000))));
    assert_eq!((level(&app), ghost_level(&mut app)), (None, Some(0)));
}

#[test]
fn the_daily_run_allows_a_false_start_opens_no_level_and_leads_to_the_calendar() {
    let (_folder, mut app) = open_after(0);
    app.press("mode-2 start");
    app.steer(&mut Autopilot::default(), |game| game.milliseconds() > 1000);
    app.key(KeyCode::R);
    assert_eq!((app.screen(), app.rules().milliseconds()), ("play", 0));
    clear(&mut app);
    assert!(app.has("calendar") && !app.has("next"));
    app.press("restart");
    assert_eq!(ghost_level(&mut app), Some(0));
    app.press("pause title mode-1 map");
    assert_eq!(open_levels(&app), 1);
}

#[test]
fn the_pocket_is_offered_only_in_journey_with_a_gadget_and_its_key_stops_the_clock() {
    let mut adventure = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap();
    adventure.hero.gadgets.flight_ticks = 100;
    assert!(!View::offers(&adventure, &controls::POCKET));

    let (_folder, mut app) = open_after(0);
    app.press("start");
    assert!(!View::offers(app.rules(), &controls::POCKET));
    app.steer(&mut Autopilot::default(), |game| game.hero.is_flying());
    assert!(View::offers(app.rules(), &controls::POCKET));
    app.key(KeyCode::C);
    app.wait(1);
    let stopped = app.rules().hero.pocket;
    app.wait(5);
    assert!(stopped.is_some() && app.rules().hero.pocket == stopped);
}

#[test]
fn a_shot_that_is_tapped_during_the_reload_is_fired_after_it() {
    let (_folder, mut app) = open_after(2);
    app.press("map level-3 start");
    app.steer(&mut Autopilot::default(), |game| {
        game.hero.gadgets.reload_ticks > 15
    });
    let reload = |app: &App| app.rules().hero.gadgets.reload_ticks;
    app.key(KeyCode::X);
    let before = reload(&app);
    app.wait(before + 2);
    assert!(before > 5 && reload(&app) > 15 && app.rules().hero.recoil.x < 0.0);
    app.wait(25);
    assert_eq!(reload(&app), 0);
}
