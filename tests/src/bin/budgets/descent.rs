//! The variety and the difficulty of Doom Dungeon's descent, as its pilots find them.

use crate::row;
use doom_dungeon::{DoomDungeon, Marine};
use shared::sim::{Outcome, Pilot, Rules, Run, Setup, Skill, TICK_RATE, seconds};
use std::collections::{BTreeMap, BTreeSet};

/// A run that spends this long in one room has stalled.
const STALL_SECONDS: u32 = 360;
const FAMILIES: [&str; 4] = ["Blast", "Storm", "Blood", "Motion"];
const RELICS_PER_FAMILY: usize = 6;

struct Played {
    outcome: Outcome,
    ticks: u32,
    stats: BTreeMap<&'static str, i64>,
    /// How many seconds each boss that it beat lasted.
    bosses: Vec<u32>,
}

impl Played {
    fn relics_of(&self, family: usize) -> u32 {
        (self.stats["relic_set"] >> (RELICS_PER_FAMILY * family) & 0b11_1111).count_ones()
    }
}

/// `kit` and `heat` are the indices of those options' values.
fn play(skill: Skill, kit: usize, heat: usize, seed: u64) -> Played {
    let mut setup = Setup::new::<DoomDungeon>("descent", seed);
    let mode = DoomDungeon::MODE_TABLE
        .iter()
        .find(|mode| setup.plays(mode));
    for (option, value) in mode.unwrap().options.iter().zip([kit, heat]) {
        setup.set_option(option, value);
    }
    let mut run = Run::<DoomDungeon>::start(setup).unwrap();
    let mut pilot = Marine::with_skill(skill, seed).unwrap();
    let mut played = Played {
        outcome: Outcome::Unfinished,
        ticks: 0,
        stats: BTreeMap::from_iter(run.rules().stats()),
        bosses: Vec::new(),
    };
    let mut room_seconds = 0;
    let mut fight_seconds = 0;
    while played.outcome == Outcome::Unfinished && room_seconds < STALL_SECONDS {
        for _ in 0..seconds(1.0) {
            if run.rules().outcome() == Outcome::Unfinished {
                run.tick(pilot.steer(run.rules()), &mut Vec::new());
            }
        }
        let stats = BTreeMap::from_iter(run.rules().stats());
        room_seconds += 1;
        fight_seconds += u32::from(stats["enemies_left"] > 0);
        if stats["bosses_beaten"] > played.stats["bosses_beaten"] {
            played.bosses.push(fight_seconds);
        }
        if stats["room"] != played.stats["room"] {
            room_seconds = 0;
            fight_seconds = 0;
        }
        played.stats = stats;
        played.outcome = run.rules().outcome();
        played.ticks = run.ticks();
    }
    played
}

fn wins<'a>(runs: impl IntoIterator<Item = &'a Played>) -> impl Iterator<Item = &'a Played> {
    runs.into_iter().filter(|run| run.outcome == Outcome::Won)
}

/// The least, the median and the most.
fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut values: Vec<_> = values.collect();
    values.sort();
    match values[..] {
        [] => "none".into(),
        [least, .., most] | [least @ most] => {
            format!("{least} to {most}, median {}", values[values.len() / 2])
        }
    }
}

pub fn measure() {
    let forty =
        |skill, kit, heat| Vec::from_iter((1..=40).map(|seed| play(skill, kit, heat, seed)));
    let [novice, average, expert] = Skill::ALL.map(|skill| forty(skill, 0, 0));
    let hottest = forty(Skill::Expert, 0, 8);
    let kits = [1, 2].map(|kit| forty(Skill::Average, kit, 0));
    variety(&expert[..20]);

    let won = |runs: &[Played]| format!("wins {} of {}", wins(runs).count(), runs.len());
    let reached = novice.iter().filter(|run| run.stats["room"] >= 6).count();
    row(
        "Descent, novice",
        format!("reaches the first boss in {reached}, and {}", won(&novice)),
        "most, and under 10%",
    );
    row("Descent, average", won(&average), "25% to 60%");
    row(
        "Descent, average, the other kits",
        format!("{}, and {}", won(&kits[0]), won(&kits[1])),
        "none",
    );
    row("Descent, expert", won(&expert), "over 85%");
    row("Descent, expert at heat 8", won(&hottest), "under 40%");
    row(
        "Descent, seconds to a win, average",
        spread(wins(&average).map(|run| run.ticks / TICK_RATE)),
        "about 900",
    );
    for boss in 0..3 {
        row(
            &format!("Descent, seconds to beat boss {}, average", boss + 1),
            spread(
                average
                    .iter()
                    .filter_map(|run| run.bosses.get(boss).copied()),
            ),
            "60 to 120",
        );
    }
    let all_kits: Vec<_> = kits.iter().chain([&average]).collect();
    families(&all_kits);
    let all = [&novice, &expert, &hottest]
        .into_iter()
        .chain(all_kits)
        .flatten();
    let stalls = all.filter(|run| run.outcome == Outcome::Unfinished).count();
    row(
        "Descent, runs of these 240 that stall",
        stalls.to_string(),
        "0",
    );
}

fn variety(runs: &[Played]) {
    let of_wins = |stat| spread(wins(runs).map(|run| run.stats[stat] as u32));
    row(
        "Descent, shapes of room in a win",
        of_wins("room_plans"),
        "8 or more",
    );
    row(
        "Descent, choices in a win",
        of_wins("choices"),
        "25 or more",
    );
    let builds = BTreeSet::from_iter(runs.iter().map(|run| run.stats["relic_set"]));
    row(
        "Descent, different builds in 20 runs",
        builds.len().to_string(),
        "20",
    );
    let damage = [
        "damage_pistol",
        "damage_rifle",
        "damage_shotgun",
        "damage_sniper",
    ]
    .map(|stat| runs.iter().map(|run| run.stats[stat] as f64).sum::<f64>());
    let shares = damage.map(|gun| format!("{:.1}%", 100.0 * gun / damage.iter().sum::<f64>()));
    row(
        "Descent, damage by pistol, rifle, shotgun and sniper",
        shares.join(", "),
        "8% to 55% each",
    );
    let idle = |run: &Played| 100.0 * run.stats["idle_ticks"] as f64 / f64::from(run.ticks);
    row(
        "Descent, time with nothing to fight or choose",
        format!(
            "at most {:.1}% of a run",
            runs.iter().map(idle).fold(0.0, f64::max)
        ),
        "under 12%",
    );
}

/// The pilot favours the family whose number is its seed's remainder by four.
fn families(kits: &[&Vec<Played>]) {
    for (family, name) in FAMILIES.iter().enumerate() {
        let seeded = kits.iter().flat_map(|runs| runs.iter().zip(1..));
        let favouring = seeded
            .filter(|(_, seed)| seed % 4 == family)
            .map(|(run, _)| run);
        let without = wins(kits.iter().copied().flatten()).filter(|run| run.relics_of(family) == 0);
        row(
            &format!("Descent, {name}, average, all kits"),
            format!(
                "wins {} of {} when favoured; {} wins have none of it",
                wins(favouring.clone()).count(),
                favouring.count(),
                without.count()
            ),
            "some of each",
        );
    }
}
