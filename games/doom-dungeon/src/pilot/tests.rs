use super::*;
use shared::sim::{Setup, simulate};
#[test]
fn probe() {
    for seed in 1..=20 {
        let (r, _) =
            simulate::<DoomDungeon, Marine>(Setup::new::<DoomDungeon>("classic", seed), 200_000)
                .unwrap();
        println!(
            "{seed} {:.1}min {:?} {} {:?}",
            r.summary.ticks as f32 / 3600.0,
            r.summary.outcome,
            r.summary.score,
            r.stats.iter().map(|s| s.1).collect::<Vec<_>>()
        );
    }
}
