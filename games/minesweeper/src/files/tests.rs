use super::*;
use crate::rules::tests::layout;
use shared::sim::Random;

const MBF: &[u8] = include_bytes!("../../fixtures/board.mbf");
const BOARD: &[u8] = include_bytes!("../../fixtures/board.txt");
const POSITION: &[u8] = include_bytes!("../../fixtures/position.txt");

#[test]
fn a_board_opens_however_it_was_typed_or_saved() {
    let units = || "\u{feff}*...\r\n..*.\r\n....\r\n".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    let texts = [
        "*...\n..*.\n....",
        "\u{feff}\r\n\r\n*...  \r\n..*.\t\r\n....\r\n \r\n",
        "  * . . .\n  . . * .\n  . . . .\n",
        "*...\r..*.\r....\r",
        "*...\n\n..*.\n\n....\n",
        "*...\n..*.\n....\n\n....\n****\n....\n",
    ];
    for bytes in texts
        .map(str::as_bytes)
        .into_iter()
        .chain([&little, &big, MBF, BOARD])
    {
        assert_eq!(read_board(bytes), Ok(layout("*... ..*. ....")), "{bytes:?}");
    }
    assert_eq!(
        board_text(&layout("*... ..*. ....")).as_bytes(),
        BOARD.trim_ascii_end()
    );
}

#[test]
fn a_crowded_mbf_whose_header_looks_like_text_opens() {
    let mut bytes = vec![100, 100];
    bytes.extend(9000_u16.to_be_bytes());
    bytes.extend((0..9000).flat_map(|index| [(index % 100) as u8, (index / 100) as u8]));
    assert_eq!(read_board(&bytes).unwrap().mines().count(), 9000);
}

#[test]
fn a_position_takes_either_case_and_reads_a_flag_as_hidden() {
    let grid = Grid::new(3, 2);
    let numbers = vec![
        (grid.cell(1, 0), 1),
        (grid.cell(0, 1), 1),
        (grid.cell(1, 1), 2),
    ];
    let expected = Ok(Position { grid, numbers });
    assert_eq!(read_position(POSITION), expected);
    assert_eq!(
        read_position("\u{feff}\r\nf 1 ? \r\n1 2 ?\r\n\r\n".as_bytes()),
        expected
    );
}

#[test]
fn each_flaw_is_named_with_its_place() {
    let wide = ".".repeat(101);
    let tall = "..\n".repeat(101);
    let boards: [(&[u8], &str); 11] = [
        (b"\n...\n..\n", "line 3: row 1 has 2 cells, but row 0 has 3"),
        (
            b"...\n.x.",
            "line 2: cell 1,1 is 'x', not * for a mine or . for a safe cell",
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
        (b" \r\n", "there are no cells in it"),
        (b"**\n**", "every cell is a mine"),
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
        assert_eq!(read_board(bytes).unwrap_err(), message);
    }
    assert_eq!(
        read_position(b"1?\n?9").unwrap_err(),
        "line 2: cell 1,1 is '9', not 0 to 8, ? or F"
    );
}

#[test]
fn truncated_and_mutated_files_never_panic() {
    let mut random = Random::new(1);
    for good in [MBF, BOARD, POSITION] {
        let opened = (0..20_000).filter(|_| {
            let mut bytes = good.to_vec();
            for _ in 0..random.below(3) {
                let any = random.below(256) as u8;
                bytes[random.below(good.len() as u32) as usize] =
                    [any, b'\n', 0xff, 0xfe, 0][random.below(5) as usize];
            }
            bytes.truncate(random.below(2 * good.len() as u32) as usize);
            read_board(&bytes).is_ok() | read_position(&bytes).is_ok()
        });
        assert!((1..20_000).contains(&opened.count()));
    }
}
