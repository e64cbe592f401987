//! What each gun is for in a descent, in a line.

use crate::rules::Job;
use shared::ui::Text;

pub const fn job_sentence(job: Job) -> Text {
    match job {
        Job::Finisher => Text::new(
            "Quick to draw. It finishes weakened enemies, which gives ammunition.",
            "拔枪最快。可直接击杀重伤的敌人，补给弹药。",
        ),
        Job::Workhorse => Text::new(
            "Steady fire for crowds, but it eats ammunition.",
            "火力连续，可打成群的敌人，但弹药消耗快。",
        ),
        Job::Breacher => Text::new(
            "Best up close. It interrupts attacks and breaks shields.",
            "近身最强，可打断攻击、击破盾牌。",
        ),
        Job::Marksman => Text::new(
            "It pierces, and is the answer to mortars and weak points.",
            "可穿透敌人，对炮兵和弱点伤害更高。",
        ),
    }
}
