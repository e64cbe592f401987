use super::*;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0";

/// How each kind begins, with made-up moves after it.
pub fn replays() -> [(&'static str, Vec<u8>); 7] {
    let mines: Vec<u8> = (0..10).flat_map(|at| [1 + at % 7, 1 + at / 7]).collect();
    let with_moves =
        |parts: &[&[u8]]| [parts.concat(), [1, 0, 1, 40, 7, 0, 0, 90].repeat(9)].concat();
    [
        (
            "Minesweeper Arbiter (.avf)",
            with_moves(&[
                b"4\x9a\x02\x51\xc7\x03",
                &mines,
                b"\x7f\x1c[0|2.1.2027|B9T4.20]",
            ]),
        ),
        (
            "Minesweeper Arbiter (.avf)",
            with_moves(&[b"4\x10\0\x0a\0\x06\x08\x08\0\x0a", &mines, b"\x11\x1c[3|"]),
        ),
        ("Viennasweeper (.rmv)", with_moves(&[b"*rmv\0\x01"])),
        (
            "Minesweeper Clone (.mvf)",
            with_moves(&[b"\x11Minesweeper Clone"]),
        ),
        (
            "Minesweeper Clone (.mvf)",
            with_moves(&[&[8, 8, 0, 10], &mines]),
        ),
        (
            "Metasweeper (.evf)",
            with_moves(&[&[2, 0xe0, 16, 30, 0, 99, 16]]),
        ),
        (
            "Metasweeper (.evf)",
            with_moves(&[&[4, 0xf0, 0, 8, 8, 0, 10, 24]]),
        ),
    ]
}

/// Both readers say what it is, and then what each would take.
fn assert_named(bytes: &[u8], name: &str, what: &str) {
    let as_board = read_board(bytes, name).unwrap_err();
    assert!(
        as_board.contains(what) && as_board.contains(".mbf") && as_board.contains("RAWVF"),
        "{as_board}"
    );
    let as_position = read_position(bytes, name).unwrap_err();
    assert!(
        as_position.contains(what) && as_position.contains("; analyse needs a position"),
        "{as_position}"
    );
}

#[test]
fn another_programs_replay_is_known_by_its_content_whatever_its_name() {
    for (what, bytes) in replays() {
        for name in ["", "game.mbf", "game.mvr"] {
            assert_named(&bytes, name, what);
        }
    }
}

#[test]
fn an_extension_names_what_the_content_does_not_and_refuses_nothing() {
    assert_named(b"4\x9a", "best.time.AVF", "Minesweeper Arbiter (.avf)");
    assert_named(b"\xc3\x07\x99", "a.mvr", "Minesweeper X (.mvr)");
    assert_named(b"", "a.evf", "Metasweeper (.evf)");
    assert_eq!(read_board(BOARD, "a.avf"), Ok(layout("*... ..*. ....")));
}

#[test]
fn tathams_ids_and_saved_games_are_named() {
    for id in [
        "9x9:4,4,m0123456789abcdef01234\n",
        "30x16n99#20270102",
        "9x9#7",
        "8x8:r10,u,00ff\n8x8:r10,u,ff00",
        "https://example.org/puzzles/js/mines.html#9x9n10%237",
    ] {
        assert_named(id.as_bytes(), "", "a game id from Simon Tatham's Mines");
    }
    let saved = b"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n";
    assert_named(saved, "", "a saved game from Simon Tatham's");
}

#[test]
fn a_file_that_is_no_board_at_all_is_told_so() {
    let files: [&[u8]; 8] = [
        PNG,
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01",
        // These begin as an .mbf of 80x75 would.
        b"PK\x03\x04\x14\0\0\0\0\0\0\0!\0",
        b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
        b"Dear Mum,\n\nI have cleared 99 mines.\n...\nLove, Max\n",
        "妈妈：\n你好！".as_bytes(),
        br#"{"width": 4, "height": 3}"#,
        &[0; 600],
    ];
    for bytes in files {
        assert_named(bytes, "", "it is not a Minesweeper board");
    }
    for bytes in ["", " \r\n", "\u{feff}"] {
        assert_named(bytes.as_bytes(), "", "it is empty");
    }
    assert_named(b"30 16 99\n", "", "it has a size but no rows");
    assert_named(&RAWVF[..60], "", "a RAWVF file with no rows");
}

#[test]
fn a_position_and_a_board_are_each_sent_to_the_other_reader() {
    for bytes in [
        POSITION,
        SIZED_POSITION,
        b"1 1 2\n. ? *",
        b"01.\n12.",
        b"##\n##",
    ] {
        let message = board(bytes).unwrap_err();
        assert!(
            message.contains("like a position for the analyse"),
            "{message}"
        );
    }
    for bytes in [BOARD, SIZED_BOARD, MBF, RAWVF] {
        let message = position(bytes).unwrap_err();
        assert!(message.contains("which --board plays"), "{message}");
    }
}

#[test]
fn a_file_dropped_on_the_window_plays_or_gets_a_toast() {
    use crate::view::View;
    use shared::app::testing::Driver;
    use shared::input::Event;
    let photo = [PNG, &vec![0; 9 << 20]].concat();
    for (name, bytes, notice) in [
        ("a.png", &photo[..], "not a Minesweeper board"),
        ("a.umf", b"\x01", "Viennasweeper (.umf)"),
        ("a.rawvf", RAWVF, ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        std::fs::write(&file, bytes).unwrap();
        let mut driver = Driver::<View>::open(folder.path(), &[]);
        driver.send(vec![Event::Dropped(file)]);
        assert!(driver.notice().contains(notice), "{}", driver.notice());
        assert_eq!(driver.rules().spec.mines == 2, notice.is_empty());
    }
}
