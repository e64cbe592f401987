use super::*;
use shared::sim::{Rules, Setup, simulate};
#[test]
fn probe() {
    for seed in 1..=20 {
        let t = std::time::Instant::now();
        let (r, _) = simulate::<DorayakiDash, Scout>(
            Setup::new::<DorayakiDash>(DorayakiDash::MODES[0], seed),
            9000,
        )
        .unwrap();
        println!(
            "{} {:?} {}",
            r.summary.ticks,
            t.elapsed(),
            r.to_string().split("stats").nth(1).unwrap()
        );
    }
}
