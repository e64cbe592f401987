use super::*;

fn analyse(text: &str, asked: Option<usize>) -> Result<String, String> {
    analysis_json(&files::read_position(text.as_bytes(), "")?, asked)
}

#[test]
fn the_count_comes_from_the_file_or_the_option_or_both() {
    let chances = r#"{"width":3,"height":2,"mines":3,"probabilities":[[null,0.5,1],[null,0.5,1]]}"#;
    for (text, asked) in [
        ("1..\n1..", Some(3)),
        ("2 3\n1__\n1+_", Some(3)),
        ("3x2x3\n1HH\n1HH", None),
        ("3x2x3\n1HH\n1HH", Some(3)),
    ] {
        assert_eq!(analyse(text, asked).unwrap(), chances);
    }
}

#[test]
fn an_error_names_where_the_count_came_from_and_how_a_doubt_was_settled() {
    for (text, asked, part) in [
        (
            "3x2\n1??\n1??",
            None,
            "--mines is missing; give the whole board's count of mines, or begin the file with 3x2x",
        ),
        (
            "3x2x3\n1??\n1??",
            Some(2),
            "its first line gives 3 mines, but --mines gives 2",
        ),
        (
            "3x2x4\n1??\n1??",
            None,
            "the first line's count of 4 mines contradicts the cells",
        ),
        ("1??\n1??", Some(4), "--mines 4 contradicts the cells"),
        (
            "2 3 2\n???\n???",
            None,
            "(line 1 was read as a row; if it is the size, remove it)",
        ),
        (
            "2 3 2\n???\n???",
            Some(2),
            "need at least 3 (line 1 was read as a row",
        ),
        (
            "1.?\n1.?",
            Some(1),
            "(. was read as 0, since another mark for hidden appears)",
        ),
        ("..1F\n..11", Some(9), "(. was read as hidden"),
    ] {
        let message = analyse(text, asked).unwrap_err();
        assert!(message.contains(part), "{message}");
    }
}
