//! Options, challenges and looks.

use super::rig;
use super::rig::Rig;
use crate::app::cli::{Options, RunSpec};
use crate::app::testing::Offscreen;
use crate::app::{Game, Skin};
use crate::app::{picks, unlocks};
use crate::input::{Event, KeyCode, Phase};
use crate::sim::tests::{Dice, LOAD};
use crate::sim::{Mode, Modes, Rules};
use crate::store::Pick;
use std::fs;
use tempfile::TempDir;

const HEAVY: &str = "loaded-load-heavy";

impl Rig {
    fn load(&self) -> usize {
        let setup = self.app.shell.session.playing.setup();
        setup.unwrap().option(&LOAD)
    }

    fn has_earned(&self, challenge: &str) -> bool {
        self.app.shell.saves.progress.has_earned(challenge)
    }

    fn look(&self) -> &str {
        let skin = picks::skin(super::rig::TestGame::SKINS, &self.app.shell.saves);
        skin.map_or("", |skin: &Skin| skin.id)
    }
}

/// Those of the screen on show, as the layout test would see them.
pub fn texts<G: Game>(game: &mut Offscreen<G>) -> String {
    game.devices.canvas.marks = Some(Vec::new());
    game.app.shell.screens.age = 10.0;
    game.frame(0.0, Vec::new());
    Vec::from_iter(crate::app::testing::texts(game)).join("|")
}

fn with_pick(folder: &TempDir, name: &str, value: &str) -> Rig {
    let mut run = RunSpec {
        mode: Some(1),
        ..RunSpec::default()
    };
    Pick::set(&mut run.picks, name, value);
    let options = Options {
        run,
        ..Options::default()
    };
    Rig::with(folder, options)
}

#[test]
fn an_option_is_remembered_and_has_its_own_records() {
    let (_folder, mut rig) = rig();
    rig.tour("mode-1 options option-1 start");
    rig.score_and_lose(4);
    assert_eq!((rig.best(HEAVY), rig.best("loaded")), (Some(8), None));

    let mut rig = rig.reopen();
    rig.press("records best");
    assert_eq!((rig.screen(), rig.load()), ("watch", 1));
    rig.press("back board-0 best");
    assert_eq!(rig.screen(), "records");
    rig.keys(&[KeyCode::Escape, KeyCode::Enter]);
    assert_eq!((rig.screen(), rig.load()), ("play", 1));
}

#[test]
fn a_restart_keeps_the_options_of_the_run_that_was_continued() {
    let (_folder, mut rig) = rig();
    rig.press("mode-1 options option-1 start");
    rig.score(1);
    rig.press("pause title options option-0 back continue restart");
    assert_eq!((rig.load(), rig.dice().score), (1, 0));
}

#[test]
fn a_challenge_is_cheered_unlocks_what_it_names_and_outlasts_a_kill() {
    let (_folder, mut rig) = rig();
    rig.press("mode-1 options option-0");
    assert!(texts(&mut rig).contains("Thousand: Thousand 0/1000"));
    rig.press("start back challenges looks look-1");
    assert_eq!((rig.screen(), rig.look()), ("looks", "bone"));
    rig.press("back back options option-1 start");
    rig.score_and_lose(300);
    assert!(texts(&mut rig).contains("600/1,000|Next: Thousand"));
    rig.press("restart");
    rig.score(499);
    assert!(!rig.has_earned("thousand"));
    rig.score(1);
    rig.wait(100);
    assert_eq!(
        rig.notice(),
        "Challenge done: Thousand. Unlocked: Gold, Lead"
    );

    let mut rig = rig.reopen();
    assert_eq!(rig.notice(), "");
    rig.tour("challenges looks look-1 back back options option-1 start");
    assert_eq!((rig.load(), rig.reopen().look()), (2, "gold"));
}

#[test]
fn a_locked_pick_from_the_command_line_plays_and_earns_nothing() {
    for (name, value, load) in [("loaded.load", "lead", 2), ("look", "gold", 0)] {
        let folder = TempDir::new().unwrap();
        let mut rig = with_pick(&folder, name, value);
        rig.press("start");
        rig.score_and_lose(1000);
        assert_eq!(
            (rig.load(), rig.dice().score),
            (load, 1000 + 1000 * load as u64)
        );
        assert_eq!(rig.plays("loaded") + rig.plays("loaded-load-lead"), 0);
        assert!(!rig.has_earned("thousand"));
    }
}

#[test]
fn a_locked_pick_in_the_settings_is_ignored() {
    let folder = TempDir::new().unwrap();
    let picks = r#"[{"name":"loaded.load","value":"lead"},{"name":"look","value":"gold"}]"#;
    let settings = format!(r#"{{"mode":"loaded","picks":{picks}}}"#);
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut rig = Rig::open(&folder);
    rig.press("start");
    assert_eq!((rig.load(), rig.look()), (0, "bone"));
}

#[test]
fn released_records_earn_what_they_prove() {
    let folder = TempDir::new().unwrap();
    let board =
        |name: &str| format!(r#"{{"name":"{name}","plays":1,"entries":[{{"score":1200}}]}}"#);
    let days = (11..18).map(|day| board(&format!("daily-2026-11-{day}")));
    let boards = Vec::from_iter(days.chain([board("loaded")])).join(",");
    let records = format!(r#"{{"version":1,"boards":[{boards}],"feats":[]}}"#);
    fs::write(folder.path().join("records.json"), &records).unwrap();
    let rig = Rig::open(&folder);
    assert_eq!(rig.notice(), "2 challenges done. Unlocked: Gold, Lead");
    let rig = rig.reopen();
    assert!(rig.has_earned("week") && rig.notice().is_empty());
    let now = fs::read_to_string(folder.path().join("records.json"));
    assert_eq!(now.unwrap(), records);
}

#[test]
fn an_export_is_taken_at_any_moment_and_no_other_file_passes_for_one() {
    let (_folder, mut rig) = rig();
    rig.press("start");
    rig.score(2);
    let file = include_bytes!("../../../fixtures/export-v1.progress");
    rig.send([Event::File(file.into())]);
    assert!(rig.has_earned("thousand") && rig.best(HEAVY) == Some(8));
    assert_eq!((rig.screen(), rig.dice().score), ("play", 2));
    rig.tour("pause settings tab-4");
    rig.send([Event::File(b"PKRP".into())]);
    let warning = rig.app.shell.feedback.toasts.warnings().next();
    assert_eq!(warning, Some("That is not an export."));
}

#[test]
fn no_frame_shows_a_tab_s_buttons_in_the_panel_of_the_one_before() {
    let (_folder, mut rig) = rig();
    rig.press("settings");
    let area_of = |rig: &Rig, name| Some(rig.buttons().into_iter().find(|it| it.0 == name)?.1);
    let at = area_of(&rig, "tab-4").unwrap().center() * rig.viewport.pixels_per_unit;
    let pointer = super::rig::MOUSE;
    let click = [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, at });
    rig.frame(0.0, click.into());
    let at_first = area_of(&rig, "export");
    rig.send([]);
    let at_rest = area_of(&rig, "export").unwrap();
    assert_eq!(at_first.unwrap_or(at_rest), at_rest);
}

#[test]
fn a_prize_that_two_modes_share_is_named_once() {
    static TWICE: [Mode; 2] = [Dice::MODE_TABLE[1]; 2];
    let prizes = [&TWICE[..1], &TWICE].map(|modes| {
        let modes = Modes::new::<Dice>(modes);
        unlocks::unlocked_by::<rig::TestGame>(&["thousand"], modes).unwrap()
    });
    assert_eq!(prizes, ["Gold, Lead"; 2]);
}
