use crate::Autopilot;
use crate::rules::{DorayakiDash, Event, PlayState};
use shared::sim::{Outcome, Pilot, Rules, Setup, Skill};

#[test]
#[ignore]
fn scratch() {
    let var = |name| std::env::var(name).unwrap_or_default();
    let skill = match &*var("SKILL") {
        "n" => Skill::Novice,
        "a" => Skill::Average,
        _ => Skill::Expert,
    };
    for path in var("MAPS").split_whitespace() {
        let content =
            dorayaki_tiled::read_map(&std::fs::read(path).unwrap(), &|_| Err(String::new()));
        let content = match content {
            Ok(it) => it,
            Err(e) => {
                println!("@{path} {e}");
                continue;
            }
        };
        for golden in [false, true] {
            if golden && var("GOLD").is_empty() {
                continue;
            }
            let mut line = String::new();
            let begun = std::time::Instant::now();
            for seed in 1..=var("SEEDS").parse().unwrap_or(1) {
                let mut setup = Setup::new::<DorayakiDash>("journey", seed);
                setup.content = content.clone();
                let mut game = DorayakiDash::start(&setup).unwrap();
                let mut pilot = Autopilot::with_skill(skill, seed).unwrap();
                let level = game.level.clone();
                let route = if golden {
                    &level.course.golden_route
                } else {
                    &level.course.route
                };
                let mut track = String::new();
                let mut ticks = 0;
                let mut deaths = Vec::new();
                while game.outcome() == Outcome::Unfinished
                    && ticks < 60 * var("SECS").parse().unwrap_or(80)
                {
                    let mut events = Vec::new();
                    game.tick(pilot.steer_journey(&game, route), &mut events);
                    let at = game.hero.body.position / 16.0;
                    track += &format!("{:.2} {:.2}\n", at.x, at.y);
                    for event in events {
                        if let Event::Began(PlayState::Dying(d)) = event {
                            deaths.push(format!("{}{:.0}", &format!("{d:?}")[..1], at.x));
                        }
                    }
                    ticks += 1;
                }
                let at = game.hero.body.position / 16.0;
                let stuck = if game.outcome() == Outcome::Won {
                    String::new()
                } else {
                    format!("STUCK@{:.0},{:.0} ", at.x, at.y)
                };
                let count = deaths.len();
                deaths.truncate(6);
                line += &format!(
                    " | {stuck}{:.1}s g{} d{count} {}",
                    game.score() as f32 / 1000.0,
                    game.journey.as_ref().unwrap().golden_count(),
                    deaths.join(",")
                );
                let name = path.rsplit('/').next().unwrap();
                std::fs::write(
                    format!("/tmp/lv/track/{name}{}", if golden { "g" } else { "" }),
                    track,
                )
                .unwrap();
            }
            println!(
                "@{}{}{line} ({:.1}s cpu)",
                path.rsplit('/').next().unwrap(),
                if golden { " G" } else { "" },
                begun.elapsed().as_secs_f32()
            );
        }
    }
}

#[test]
#[ignore]
fn days() {
    let var = |name| std::env::var(name).unwrap_or_default();
    let skill = match &*var("SKILL") {
        "n" => Skill::Novice,
        "a" => Skill::Average,
        _ => Skill::Expert,
    };
    let begun = std::time::Instant::now();
    let mut times = Vec::new();
    for day in 20820..20820 + var("DAYS").parse::<u32>().unwrap_or(30) {
        let mut game =
            DorayakiDash::start(&Setup::daily::<DorayakiDash>(shared::sim::Day(day as _))).unwrap();
        let mut pilot = Autopilot::with_skill(skill, 1).unwrap();
        let mut events = Vec::new();
        for _ in 0..60 * 180 {
            if game.outcome() != Outcome::Unfinished {
                break;
            }
            game.tick(pilot.steer(&game), &mut events);
        }
        let deaths = game.journey.as_ref().unwrap().deaths;
        times.push((game.score() / 1000, deaths, game.level.course.medals));
        if game.outcome() != Outcome::Won
            || (skill == Skill::Expert && (deaths > 0 || game.score() > 60000))
        {
            println!(
                "@{day} {:?} {} d{deaths} at {}",
                game.outcome(),
                game.score(),
                game.hero.body.position / 16.0
            );
        }
    }
    times.sort();
    println!(
        "@{:?} {:?} {:?} {:?}",
        times[0],
        times[times.len() / 2],
        times[times.len() - 1],
        begun.elapsed()
    );
}
