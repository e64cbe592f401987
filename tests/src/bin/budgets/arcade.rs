//! What Plane War's pilots make of arcade and Caravan: the planes, the scoring and the difficulties.

use crate::row;
use plane_war::{Ace, PlaneWar};
use shared::sim::{Outcome, Pilot, Report, Rules, Setup, Skill, seconds, simulate_with};

const SEEDS: u64 = 20;
const PLANES: [&str; 3] = ["falcon", "lance", "wasp"];

/// The runs of seeds 1 to 20. `values` are those of the mode's first options.
fn runs(mode: &str, values: &[&str], pilot: impl Fn(u64) -> Ace) -> Vec<Report> {
    let run = |seed| {
        let mut setup = Setup::new::<PlaneWar>(mode, seed);
        let mode = PlaneWar::MODE_TABLE.iter().find(|it| setup.plays(it));
        for (option, value) in mode.unwrap().options.iter().zip(values) {
            setup.set_option(option, option.find(value).unwrap());
        }
        let mut pilot = pilot(seed);
        simulate_with(setup, seconds(1200.0), |game| pilot.steer(game))
            .unwrap()
            .0
    };
    (1..=SEEDS).map(run).collect()
}

fn mean_score(runs: &[Report]) -> f64 {
    runs.iter().map(|it| it.summary.score).sum::<u64>() as f64 / runs.len() as f64
}

/// The least and the most of a figure.
fn range(runs: &[Report], figure: impl Fn(&Report) -> i64) -> String {
    let figures = runs.iter().map(figure);
    let figures = Vec::from_iter(figures);
    format!(
        "{} to {}",
        figures.iter().min().unwrap(),
        figures.iter().max().unwrap()
    )
}

fn stat(run: &Report, name: &str) -> i64 {
    run.stats.iter().find(|it| it.0 == name).unwrap().1
}

pub fn measure() {
    println!("\n| Falcon, lance and wasp, seeds 1 to 20 | Measured | Goal |\n|---|---|---|");
    for mode in ["arcade", "caravan"] {
        let bold = PLANES.map(|plane| runs(mode, &[plane], |_| Ace::default()));
        let safe = PLANES.map(|plane| runs(mode, &[plane], |_| Ace::playing_safe()));
        let means = bold.each_ref().map(|runs| mean_score(runs));
        let lead =
            means.into_iter().fold(0.0, f64::max) / means.into_iter().fold(f64::MAX, f64::min);
        row(
            &format!("The expert's mean score in {mode}"),
            format!("{means:.0?}: {:.0}% apart", (lead - 1.0) * 100.0),
            "within 20%",
        );
        let worth = [0, 1, 2].map(|plane| means[plane] / mean_score(&safe[plane]));
        row(
            "That, over the same played safe",
            format!("{worth:.1?}"),
            "3",
        );
        let falcon = &bold[0];
        let spread = format!(
            "{} points, {} seconds, {} kills, {} medals, {} overdrives",
            range(falcon, |it| it.summary.score as i64),
            range(falcon, |it| i64::from(it.summary.ticks) / 60),
            range(falcon, |it| stat(it, "kills")),
            range(falcon, |it| stat(it, "medals")),
            range(falcon, |it| stat(it, "overdrives")),
        );
        row("The falcon's runs", spread, "");
    }
    for (skill, difficulty, goal) in [
        (Skill::Novice, "easy", "6 or more"),
        (Skill::Average, "normal", "5 to 12"),
        (Skill::Expert, "hard", "6 to 18"),
    ] {
        let wins = PLANES.map(|plane| {
            let pilot = |seed| Ace::with_skill(skill, seed).unwrap();
            let runs = runs("arcade", &[plane, difficulty], pilot);
            runs.iter()
                .filter(|it| it.summary.outcome == Outcome::Won)
                .count()
        });
        row(
            &format!("The {} pilot's wins on {difficulty}", skill.name()),
            format!("{wins:?}"),
            goal,
        );
    }
}
