use super::*;
use crate::rules::*;
use shared::sim::{Outcome, Rules, Setup};
#[test]
fn probe() {
    let mut dmg = [0f32; 18];
    let mut time = [0u32; 18];
    for seed in 1..=20 {
        let mut g = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", seed)).unwrap();
        let mut p = Marine::default();
        let mut ev = vec![];
        let mut low = 100f32;
        let mut most = 0;
        while g.outcome() == Outcome::Unfinished && g.ticks < 200000 {
            ev.clear();
            let i = <Input as shared::sim::Input>::unpack(shared::sim::Input::pack(p.steer(&g)));
            g.tick(i, &mut ev);
            low = low.min(g.player.health);
            time[g.room.0 as usize] += 1;
            most = most.max(g.enemies.len());
            for e in &ev {
                if let Event::Hurt { damage, .. } = e {
                    dmg[g.room.0 as usize] += damage / 20.0
                }
            }
        }
        print!(
            "[{:.0}m {:?} w{} b{} low{low:.0} most{most} acc{} up{}] ",
            g.ticks as f32 / 3600.0,
            g.outcome(),
            g.wave,
            g.tally.bosses,
            g.tally.hits * 100 / g.tally.bullets,
            g.arsenal.levels.iter().sum::<u32>()
        );
        if seed % 4 == 0 {
            println!()
        }
    }
    println!("{dmg:.0?}\n{:?}", time.map(|t| t / 1200));
}
