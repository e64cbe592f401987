use super::*;
use crate::Sapper;
use crate::rules::academy::Card;
use crate::solver::CellState;
use shared::sim::{Pilot, Skill};

fn served(text: &str, turn: u8) -> Result<Minesweeper, String> {
    let mut setup = setup("academy", 0, None);
    setup.content = Card { text, turn }.encode();
    Minesweeper::start(&setup)
}

fn exercise(game: &Minesweeper) -> &Exercise {
    game.exercise.as_ref().unwrap()
}

fn solve(game: &mut Minesweeper) {
    let mut pilot = Sapper::default();
    for _ in 0..100_000 {
        if game.outcome() == Outcome::Unfinished {
            game.tick(pilot.steer(game), &mut Vec::new());
        }
    }
}

/// The 1-1 proves the middle cell, and nothing else can be known.
const ONE_ONE: &str = "?*??* ..... .....";

#[test]
fn every_pilot_solves_every_puzzle_for_three_stars() {
    for (index, skill) in (0..48).flat_map(|index| Skill::ALL.map(|skill| (index, skill))) {
        let mut pilot = Sapper::with_skill(skill, 1).unwrap();
        let (report, _) =
            sim::simulate_with(puzzle(index), 3600, |game| pilot.steer(game)).unwrap();
        let summary = report.summary;
        assert_eq!((summary.outcome, summary.score), (Outcome::Won, 3));
    }
}

#[test]
fn a_lucky_move_is_a_mistake_and_is_answered_with_a_layout_in_which_it_fails() {
    let mut game = served(ONE_ONE, 0).unwrap();
    let grid = game.spec.grid;
    let [first, second] = [0, 1].map(|column| grid.cell(column, 0));
    for (input, cell, mistakes) in [
        (Open((0, 0)), first, 1),
        (Open((0, 0)), first, 1),
        (Flag((1, 0)), second, 2),
    ] {
        assert_eq!(play(&mut game, &[input]), [Event::Mistake(cell)]);
        let mistake = exercise(&game).last_mistake.clone().unwrap();
        assert_eq!(
            (mistake.mines, mistake.always_fails),
            (vec![first, grid.cell(3, 0)], false)
        );
        assert_eq!(
            (picture(&game), exercise(&game).mistakes),
            ("????? 11111 00000".into(), mistakes)
        );
    }
    play(&mut game, &[Flag((2, 0))]);
    assert!(exercise(&game).last_mistake.as_ref().unwrap().always_fails);
    assert_eq!(
        play(&mut game, &[Open((2, 0))]),
        [Event::Opened(grid.cell(2, 0)), Event::Won]
    );
    assert_eq!(picture(&game), "??1?? 11111 00000");
}

#[test]
fn the_layout_that_answers_any_mistake_fits_every_number_and_flag() {
    let mut answered = 0;
    for index in 0..48 {
        let start = Minesweeper::start(&puzzle(index)).unwrap();
        let grid = start.spec.grid;
        for (cell, is_flag) in grid.cells().flat_map(|cell| [(cell, false), (cell, true)]) {
            let mut game = start.clone();
            play(
                &mut game,
                &[if is_flag { Flag } else { Open }(grid.coords(cell))],
            );
            let Some(mistake) = &exercise(&game).last_mistake else {
                continue;
            };
            let mut layout = MineLayout::empty(grid);
            mistake
                .mines
                .iter()
                .for_each(|&mine| layout.toggle_mine(mine));
            assert_eq!(layout.is_mine(cell), !is_flag);
            assert!(
                game.field
                    .numbers()
                    .all(|(it, number)| layout.number(it) == number && !layout.is_mine(it))
            );
            assert!(
                grid.cells()
                    .all(|it| game.field.cover(it) != Cover::Flagged || layout.is_mine(it))
            );
            assert!(!exercise(&game).knows_total || mistake.mines.len() == game.spec.mines);
            answered += 1;
        }
    }
    assert!(answered > 1000, "{answered}");
}

#[test]
fn a_mistake_and_a_hint_each_cost_one_star_and_no_record() {
    let (mistake, other) = (Flag((0, 0)), Open((1, 0)));
    for (inputs, stars) in [
        (&[][..], 3),
        (&[Hint, Hint], 2),
        (&[mistake, other], 2),
        (&[Hint, mistake], 1),
    ] {
        let mut game = Minesweeper::start(&puzzle(6)).unwrap();
        play(&mut game, inputs);
        assert_eq!((game.score(), game.personal_bests()), (0, vec![]));
        solve(&mut game);
        assert_eq!(
            game.personal_bests(),
            [PersonalBest::highest("puzzle-7", stars)]
        );
        assert!(!game.assisted());
    }
}

#[test]
fn a_flag_stays_and_a_chord_is_no_mistake() {
    let mut game = served("??? ?*. ... ...", 0).unwrap();
    play(
        &mut game,
        &[Flag((1, 1)), Flag((1, 1)), Open((1, 1)), Chord((2, 1))],
    );
    assert_eq!(
        (picture(&game), exercise(&game).mistakes),
        ("?11 ?F1 111 000".into(), 0)
    );
}

#[test]
fn the_count_of_mines_is_used_only_where_it_is_told() {
    assert!(served("?F.. FF.. ....", 0).is_err());
    let mut game = served("= ?F.. FF.. ....", 0).unwrap();
    play(&mut game, &[Open((0, 0))]);
    assert_eq!(game.score(), 3);
}

#[test]
fn a_card_is_served_seven_other_ways_round_and_then_again() {
    let text = "*?*??* ...... ......";
    let ways =
        (0..8).map(|reviews| picture(&served(text, Card::served(text, reviews).turn).unwrap()));
    let mut ways = Vec::from_iter(ways);
    assert_eq!(ways.pop().as_ref(), ways.first());
    ways.push(picture(&served(text, 0).unwrap()));
    ways.sort();
    ways.dedup();
    assert_eq!(ways.len(), 8);
}

fn card_of(game: &Minesweeper) -> Option<String> {
    match game.deck_change()? {
        DeckChange::Add(text) => Some(text),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_missed_safe_move_makes_a_card_and_a_forced_guess_does_not() {
    let mut game = game_with(".*..*.*. ........ ........ ........ ........");
    play(&mut game, &[Open((0, 4)), Open((1, 0))]);
    // The mine further off is given. The number at the cut would count a cell beyond it.
    let text = card_of(&game).unwrap();
    assert_eq!(text, "?*??F ....- ..... .....");
    let mut review = served(&text, 7).unwrap();
    solve(&mut review);
    let is_clean = true;
    assert_eq!(
        review.deck_change(),
        Some(DeckChange::Review {
            card: text,
            is_clean
        })
    );
    assert_eq!(review.personal_bests(), []);

    let mut forced = game_with("*. .. ..");
    play(&mut forced, &[Open((0, 2)), Open((0, 0))]);
    assert_eq!((forced.outcome(), card_of(&forced)), (Outcome::Lost, None));
}

#[test]
fn each_loss_of_a_novice_that_had_a_safe_move_makes_a_card_that_can_be_solved() {
    let mut cards = 0;
    for (seed, mode) in (0..150).zip(["intermediate", "expert", "expert-no-guess"].iter().cycle()) {
        let mut game = fresh(mode, seed);
        let mut pilot = Sapper::with_skill(Skill::Novice, seed).unwrap();
        while game.outcome() == Outcome::Unfinished {
            game.tick(pilot.steer(&game), &mut Vec::new());
        }
        let mut known = game.deducer_before_last_move();
        crate::solver::certainty::settle(&mut known);
        let had_a_safe_move =
            game.outcome() == Outcome::Lost && known.cells(CellState::Safe).count() > 0;
        let card = card_of(&game);
        assert_eq!(card.is_some(), had_a_safe_move, "{mode}, seed {seed}");
        if let Some(text) = card {
            let mut review = served(&text, seed as u8 % 8).unwrap();
            solve(&mut review);
            assert_eq!(review.score(), 3, "{text}");
            cards += 1;
        }
    }
    assert!(cards > 80, "{cards}");
}

#[test]
fn a_truncated_or_mutated_card_is_refused_or_can_be_solved() {
    let good = Card::served("?*??*~ .....- ..F...", 0).encode();
    let mut random = Random::new(1);
    let mut started = 0;
    for round in 0..3000 {
        let mut setup = setup("academy", 0, None);
        setup.content =
            good[..good.len() - (round % 3 == 0) as usize * (round % good.len())].to_vec();
        let at = random.below(setup.content.len() as u32) as usize;
        setup.content[at] = b".?*F-~ =\x00\x02\x09\xff"[random.below(12) as usize];
        if let Ok(mut game) = Minesweeper::start(&setup) {
            solve(&mut game);
            assert_eq!(game.score(), 3);
            started += 1;
        }
    }
    assert!((100..2500).contains(&started), "{started}");
}
