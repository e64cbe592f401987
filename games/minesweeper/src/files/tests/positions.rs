use super::*;

/// Its rows with ? for all that is not open, and its count of mines.
fn seen(bytes: impl AsRef<[u8]>) -> (String, Option<usize>) {
    let Position {
        grid,
        numbers,
        mines,
        ..
    } = position(bytes).unwrap();
    let mut marks = grid.padded_vec('?', ' ');
    for (cell, number) in numbers {
        marks[cell] = char::from(b'0' + number);
    }
    let row = |row| String::from_iter(&marks[grid.cell(0, row)..grid.cell(grid.width, row)]);
    (Vec::from_iter((0..grid.height).map(row)).join(" "), mines)
}

#[test]
fn every_mark_for_hidden_or_a_flag_reads_as_hidden_in_either_case() {
    assert_eq!(seen(POSITION), ("?1? 12?".into(), None));
    assert_eq!(seen("\u{feff}\r\nf 1 ? \r\n1 2 ?\r\n\r\n").0, "?1? 12?");
    for hidden in "?#-Hh_.".chars() {
        for flag in "FfMmXx*+".chars() {
            assert_eq!(seen(format!("{flag}1{hidden}\n12{hidden}")).0, "?1? 12?");
        }
    }
}

#[test]
fn a_dot_is_zero_only_beside_another_mark_for_hidden_which_a_flag_is_not() {
    for hidden in "?#-Hh_".chars() {
        assert_eq!(seen(format!(".1{hidden}\n.1F")).0, "01? 01?");
    }
    assert_eq!(seen(".1.\n.1F").0, "?1? ?1?");
    assert_eq!(seen("..\n..").0, "?? ??");
}

#[test]
fn a_size_line_is_taken_off_and_gives_the_count() {
    assert_eq!(seen(SIZED_POSITION), ("?2?? 12??".into(), Some(3)));
    for (text, rows, mines) in [
        ("2 4 3\n?1??\n12??", "?1?? 12??", Some(3)),
        ("4 2\n\n? 1 ? ?\n1 2 ? ?", "?1?? 12??", None),
        // Each of these is as wide as the rows, but cannot be one.
        ("3 2 1\n1 1 1\n? ? ?", "111 ???", Some(1)),
        ("2 3 1\n1 1 1\n? ? ?", "111 ???", Some(1)),
        ("4 2 10\n????\n????", "???? ????", Some(10)),
        ("2 2\n1 ?\n? ?", "1? ??", None),
        // No other row has an x for a flag.
        ("3x2\n???\n?F?", "??? ???", None),
        ("2x5x4\n?????\n?????", "????? ?????", Some(4)),
    ] {
        assert_eq!(seen(text), (rows.into(), mines), "{text}");
    }
}

#[test]
fn a_top_row_of_numbers_is_not_taken_for_a_size() {
    for (text, rows) in [
        ("1 1", "11"),
        ("1 1 2\n? ? ?", "112 ???"),
        ("1 2 1\n? ? ?\n? ? ?", "121 ??? ???"),
        ("0 0\n1 1\n? ?", "00 11 ??"),
        ("1x1\n111", "1?1 111"),
        ("+1 1\n1 1 1", "?11 111"),
        // These would fit as sizes too.
        ("2 2\n? ?\n? ?", "22 ?? ??"),
        ("2 3 2\n???\n???", "232 ??? ???"),
        ("2 X 3\n? X ?\n? ? ?", "2?3 ??? ???"),
    ] {
        assert_eq!(seen(text), (rows.into(), None), "{text}");
    }
}

#[test]
fn each_flaw_is_named_with_its_place() {
    for (text, message) in [
        (
            "1?\n?9",
            "line 2: cell 1,1 is '9', not 0 to 8, a hidden cell (? # - H _ .) or a flag (F M X * +)",
        ),
        (
            "1 1 2\n???\n??",
            "line 3: row 2 has 2 cells, but row 0 has 3",
        ),
        (
            "1?\n??\n\n??",
            "line 4 follows a blank line, but a file holds one position",
        ),
        (
            "4 4\n??\n?1",
            "it gives its size as 4x4, but its rows make 2x2; correct one or the other",
        ),
        (
            "3x2x1\n1??\n???\n???",
            "it gives its size as 3x2, but its rows make 3x3; correct one or the other",
        ),
    ] {
        assert_eq!(position(text).unwrap_err(), message);
    }
}
