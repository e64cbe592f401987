//! Files as released, as edited by hand and as mangled.

use super::*;
use crate::sim::Random;
use files::ParseError;

const SETTINGS_V1: &[u8] = include_bytes!("../../../fixtures/settings-v1.json");
const RECORDS_V1: &[u8] = include_bytes!("../../../fixtures/records-v1.json");

fn parse<T: Document>(bytes: &[u8]) -> Result<T, ParseError> {
    json::decode(bytes).map(|contents| contents.value)
}

#[test]
fn the_first_version_of_each_file_opens_whole() {
    let settings = parse::<Settings>(SETTINGS_V1).unwrap();
    assert_eq!(
        (
            settings.music,
            settings.touch_size,
            &*settings.bindings[0].keys[1]
        ),
        (30, 120, "Num 0")
    );
    assert_eq!(json::encode(&settings), SETTINGS_V1);
    let records = parse::<Records>(RECORDS_V1).unwrap();
    assert_eq!(records.best(BOARD).unwrap().score, 999_999_999_999_999);
    assert_eq!(json::encode(&records), RECORDS_V1);
    let (folder, store) = fresh();
    fs::write(
        folder.path().join("crash.json"),
        include_bytes!("../../../fixtures/crash-v1.json"),
    )
    .unwrap();
    assert_eq!(store.crash().unwrap().resumed_tick, Some(900));
}

#[test]
fn settings_edited_by_hand_open() {
    let edited = "\u{feff}{\r\n\t\"music\": 400,\r\n\t\"note\": [{\"a\": -1.5e3}, null],\r\n\t\"version\": 1\r\n}\r\n";
    let utf16 = Vec::from_iter(edited.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [edited.as_bytes(), &utf16] {
        let settings = parse::<Settings>(file).unwrap();
        assert_eq!((settings.music, settings.effects), (100, 80));
    }
}

#[test]
fn one_odd_value_costs_no_other_and_one_that_makes_no_sense_is_named() {
    for (value, music, is_named) in [
        ("-5", 0, false),
        ("50.0", 50, false),
        ("49.7", 50, false),
        ("1e30", 100, false),
        ("\"30\"", 30, false),
        ("null", 80, true),
        ("\"loud\"", 80, true),
    ] {
        let (folder, mut store) = fresh();
        let text = format!(r#"{{"version":1,"music":{value},"effects":10}}"#);
        fs::write(folder.path().join(Settings::FILE), text).unwrap();
        let settings = store.settings();
        assert_eq!((settings.music, settings.effects), (music, 10), "{value}");
        let named = Notice::Skipped(Settings::FILE.into(), vec!["music".into()]);
        assert_eq!(
            store.take_notices(),
            Vec::from_iter(is_named.then_some(named))
        );
    }
}

#[test]
fn a_result_that_makes_no_sense_is_named_and_the_file_that_held_it_is_kept() {
    let (folder, mut store) = fresh();
    let edited = str::from_utf8(RECORDS_V1)
        .unwrap()
        .replace(":45,", ":null,");
    fs::write(folder.path().join(RECORDS), &edited).unwrap();
    finish(&mut store, &scoring(5));
    assert_eq!(scores(&mut store), [999_999_999_999_999, 5]);
    let notices = store.take_notices();
    assert!(
        matches!(&notices[..], [Notice::Skipped(_, fields)] if fields[0] == "boards[0].entries[1].score")
    );
    let kept = fs::read_to_string(folder.path().join("records.json.damaged-1"));
    assert_eq!(kept.unwrap(), edited);
}

#[test]
fn a_slip_of_syntax_is_named_by_its_line() {
    let text = "{\n  \"version\": 1,\n  \"music\": 30\n  \"muted\": true\n}";
    assert_eq!(
        parse::<Settings>(text.as_bytes()),
        Err(ParseError::Damaged(Some(4)))
    );
}

#[test]
fn a_folder_with_a_run_in_each_slot_opens_whole() {
    let folder = TempDir::new().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/slots-v1");
    for file in fs::read_dir(fixture).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut store = open(folder.path());
    let runs = store.runs().list();
    let ids = Vec::from_iter(runs.iter().map(|run| run.id.to_string()));
    assert_eq!(ids, ["run-unranked-3", "run-daily-20812", "run-plain-1"]);
    assert_eq!(store.settings().last_slot.as_deref(), Some("daily"));
    assert_eq!(
        (scores(&mut store), store.take_notices()),
        (vec![4], vec![])
    );
}

#[test]
fn malformed_json_never_panics_or_hangs() {
    let deep = "[".repeat(100_000);
    for text in [
        r#"{"version":1,"z":[[1,"#,
        r#"{"version":1,"z":}"#,
        "",
        "null",
        &deep,
    ] {
        let read = parse::<Settings>(text.as_bytes());
        assert!(matches!(read, Err(ParseError::Damaged(_))));
    }
    let mut random = Random::new(1);
    let pieces = [
        "{",
        "}",
        "[",
        "]",
        "\"",
        ",",
        ":",
        "-",
        "e",
        ".",
        "\\ud800",
        "\\u0000",
        "null",
        "{}",
        "[]",
        "99999999999999999999",
    ];
    for good in [SETTINGS_V1, RECORDS_V1] {
        for length in 0..good.len() - 1 {
            assert!(
                parse::<Settings>(&good[..length]).is_err()
                    && parse::<Records>(&good[..length]).is_err()
            );
        }
        let accepted = (0..30_000).filter(|_| {
            let mut text = good.to_vec();
            let at = random.below(good.len() as u32 - 8) as usize;
            text.splice(
                at..at + random.below(8) as usize,
                pieces[random.below(16) as usize].bytes(),
            );
            parse::<Settings>(&text).is_ok() | parse::<Records>(&text).is_ok()
        });
        assert!((1..30_000).contains(&accepted.count()));
    }
}

#[test]
fn the_first_profile_opens_and_a_file_name_in_it_is_never_a_path() {
    let file = include_str!("../../../fixtures/online-v1.json");
    let mut profile = parse::<Profile>(file.as_bytes()).unwrap();
    assert_eq!(json::encode(&profile), file.as_bytes());
    assert_eq!(profile.account("https://example.org").waiting, ["plain"]);
    let edited = file.replace("plain", "../plain");
    let mut read = json::decode::<Profile>(edited.as_bytes()).unwrap();
    assert_eq!(read.skipped, ["accounts[0].waiting[0]"]);
    assert!(read.value.account("https://example.org").waiting.is_empty());
}

#[test]
fn the_optional_settings_open_whole_and_motion_follows_the_system_until_it_is_chosen() {
    let file = include_bytes!("../../../fixtures/settings-v1-optional.json");
    let chosen = parse::<Settings>(file).unwrap();
    assert_eq!(json::encode(&chosen), file);
    assert_eq!(
        (chosen.quality_level(), chosen.wants_reduced_motion(true)),
        (Some(1), false)
    );
    let mut settings = Settings::default();
    assert_eq!(
        [false, true].map(|system| settings.wants_reduced_motion(system)),
        [false, true]
    );
    for reduced_motion in [true, false] {
        settings.set_reduced_motion(reduced_motion);
        assert_eq!(
            [false, true].map(|system| settings.wants_reduced_motion(system)),
            [reduced_motion; 2]
        );
    }
}
