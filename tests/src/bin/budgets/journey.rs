//! How long Dorayaki Dash's Journey takes its pilots, and how often they die in it.

use dorayaki_dash::{Autopilot, DorayakiDash};
use shared::sim::{Outcome, Pilot, Rules, Setup, Skill, seconds, simulate_with};

const SEEDS: u64 = 9;

/// The median of the seconds, the mean of the deaths, and how many runs did not end.
fn cells(level: usize, skill: Skill) -> String {
    let mut times = Vec::new();
    let mut deaths = 0;
    let mut stalls = 0;
    for seed in 1..=SEEDS {
        let mut setup = Setup::new::<DorayakiDash>("journey", seed);
        let mode = DorayakiDash::MODE_TABLE.iter().find(|it| setup.plays(it));
        setup.set_option(&mode.unwrap().options[0], level - 1);
        let mut pilot = Autopilot::with_skill(skill, seed).unwrap();
        let (report, _) = simulate_with(setup, seconds(600.0), |game| pilot.steer(game)).unwrap();
        times.push(report.summary.score);
        deaths += report.stats.iter().find(|it| it.0 == "deaths").unwrap().1;
        stalls += u32::from(report.summary.outcome != Outcome::Won);
    }
    times.sort();
    let median = times[times.len() / 2] as f64 / 1000.0;
    let mean = deaths as f64 / SEEDS as f64;
    match stalls {
        0 => format!("{median:.0} s, {mean:.1}"),
        _ => format!("{median:.0} s, {mean:.1}, {stalls} stalled"),
    }
}

pub fn measure() {
    println!("\n| Level | Novice: time, deaths | Average | Expert |\n|---|---|---|---|");
    for level in 1..=12 {
        let skills = [Skill::Novice, Skill::Average, Skill::Expert];
        println!(
            "| {level} | {} |",
            skills.map(|skill| cells(level, skill)).join(" | ")
        );
    }
}
