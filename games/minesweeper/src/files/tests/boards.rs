use super::*;

#[test]
fn a_board_opens_however_it_was_typed_or_saved() {
    let units = || "\u{feff}*...\r\n..*.\r\n....\r\n".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    let many = "*...\n..*.\n....\n\n".repeat(5000);
    let texts = [
        "*...\n..*.\n....",
        "\u{feff}\r\n\r\n*...  \r\n..*.\t\r\n....\r\n \r\n",
        "  * . . .\n  . . * .\n  . . . .\n",
        "*...\r..*.\r....\r",
        "*...\n\n..*.\n\n....\n",
        "*...\n..*.\n....\n\n....\n****\n....\n",
        &many,
    ];
    let files = [&little, &big, MBF, BOARD, SIZED_BOARD, RAWVF];
    for bytes in texts.map(str::as_bytes).into_iter().chain(files) {
        assert_eq!(board(bytes), Ok(layout("*... ..*. ....")), "{bytes:?}");
    }
    assert_eq!(
        board_text(&layout("*... ..*. ....")).as_bytes(),
        BOARD.trim_ascii_end()
    );
}

#[test]
fn a_size_line_may_be_in_either_order_and_spelled_in_many_ways() {
    for size in [
        "4 3", "3 4", "3\t4\t2", "4x3x2", "3X4", "4 × 3", "4x3/2", "4, 3, 2", "4 3\n",
    ] {
        // Contests list boards one after another, and end with a size of 0.
        for after in [
            "",
            "2 1\n.\n*\n0 0",
            "\n1x1\n.",
            "Made by hand",
            "\n....\n....\n...*",
        ] {
            let text = format!("{size}\n*...\n..*.\n....\n{after}");
            assert_eq!(board(&text), Ok(layout("*... ..*. ....")), "{text}");
        }
    }
    assert_eq!(board("2 2\n*.\n.."), Ok(layout("*. ..")));
}

#[test]
fn a_rawvf_board_needs_no_version_no_width_and_no_events_line() {
    for text in [
        "Width: 4\nHeight: 3\n\nBoard:\n*000\n00*0\n0000\n\nEvents:\n0.00 lc (1 1)",
        "RawVF_Version: Rev3\r\nLevel: custom\r\nBoard:\r\n*000\r\n00*0\r\n0000\r\n0.000 start\r\n",
        "player: 1 2\nmines: 2\nBOARD:\n*211\n12*1\n0111\n-0.02 rc 1 1 (3 3)",
    ] {
        assert_eq!(board(text), Ok(layout("*... ..*. ....")), "{text}");
    }
    for (level, width, height) in [
        ("Beginner", 8, 8),
        ("beginner", 9, 9),
        ("Intermediate", 16, 16),
        ("expert", 30, 16),
    ] {
        let row = format!("*{}\n", "0".repeat(width - 1));
        let with_rows = |count| board(format!("Level: {level}\nBoard:\n{}", row.repeat(count)));
        assert_eq!(with_rows(height).unwrap().mines().count(), height);
        let cut_short = with_rows(height - 1).unwrap_err();
        assert!(cut_short.contains(&format!("size as {width}x{height}")));
    }
}

#[test]
fn a_crowded_mbf_whose_header_looks_like_text_opens() {
    let mut bytes = vec![100, 100];
    bytes.extend(9000_u16.to_be_bytes());
    bytes.extend((0..9000).flat_map(|index| [(index % 100) as u8, (index / 100) as u8]));
    assert_eq!(board(&bytes).unwrap().mines().count(), 9000);
}

#[test]
fn each_flaw_is_named_with_its_place() {
    let wide = ".".repeat(101);
    let tall = "..\n".repeat(101);
    let boards: [(&[u8], &str); 16] = [
        (
            "*.\u{200b}\n..".as_bytes(),
            "line 1: cell 2,0 is U+200B, not * for a mine or . for a safe cell",
        ),
        (b"\n...\n..\n", "line 3: row 1 has 2 cells, but row 0 has 3"),
        (
            b"...\n.x.",
            "line 2: cell 1,1 is 'x', not * for a mine or . for a safe cell",
        ),
        (
            b"Board:\n000\n0x*",
            "line 3: cell 1,1 is 'x', not * for a mine or 0 for a safe cell",
        ),
        (
            wide.as_bytes(),
            "line 1: row 0 has 101 cells, but a side is 1 to 100 cells",
        ),
        (
            tall.as_bytes(),
            "line 101: row 100 is one too many, since a side is 1 to 100 cells",
        ),
        (
            b"..\n..\n\n..",
            "line 4 follows a blank line, but begins no board of the same size",
        ),
        (b"**\n**", "every cell is a mine"),
        (
            b"3 3 1\n*..\n...",
            "it gives its size as 3x3, but its rows make 3x2; correct one or the other",
        ),
        (
            b"2 2\n*.\n..\n..\n0 0",
            "it gives its size as 2x2, but its rows make 2x3; correct one or the other",
        ),
        (
            b"3x2x2\n*..\n...",
            "it gives its mines as 2, but its rows have 1; correct one or the other",
        ),
        (
            b"Mines: 3\nBoard:\n*0",
            "it gives its mines as 3, but its rows have 1; correct one or the other",
        ),
        (
            &MBF[..7],
            "the .mbf header's 2 mines make 8 bytes, but the file ends at byte 7",
        ),
        (
            &[200, 3, 0, 0],
            "the .mbf header says 200x3, but a side is 1 to 100 cells",
        ),
        (&[4, 3, 0, 1, 4, 0], "the mine at 4,0 is off the 4x3 board"),
        (&[4, 3, 0, 2, 1, 2, 1, 2], "the mine at 1,2 is listed twice"),
    ];
    for (bytes, message) in boards {
        assert_eq!(board(bytes).unwrap_err(), message);
    }
}
