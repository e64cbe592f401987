//! The guide's tips on a descent's run, guns and relics.

use crate::rules::{DESCENT, Family, Job, Perk, Relic, Weapon, modes};
use crate::view::art;
use crate::view::content::{PerkView, WeaponView, job_sentence};
use shared::app::Tip;
use shared::ui::Text;

const fn gun(weapon: Weapon, job: Job) -> Tip {
    let view = WeaponView::of(weapon);
    Tip(view.icon, view.name, job_sentence(job))
}

const fn perk(perk: Perk) -> Tip {
    let view = PerkView::of(perk);
    Tip(view.icon, view.name, view.sentence)
}

pub static TIPS: &[Tip] = &[
    Tip(
        &art::CREST,
        Text::new("The run", "闯关"),
        Text::new(
            "Clear a room, take one of three cards, and pick a door. The pause shows your build.",
            "清空房间，三选一，再选择出口。暂停时可查看遗物。",
        ),
    ),
    Tip(
        &art::RELIC_TINDER,
        modes::HEAT.name,
        Text::new(
            "A win opens the next level of heat, which adds a twist and raises the score.",
            "通关后解锁下一级热度：多一条规则，得分更高。",
        ),
    ),
    gun(Weapon::Pistol, Job::Finisher),
    gun(Weapon::Rifle, Job::Workhorse),
    gun(Weapon::Shotgun, Job::Breacher),
    gun(Weapon::Sniper, Job::Marksman),
];

pub static FAMILIES: &[Tip] = &[
    Tip(
        &art::FAMILY_BLAST,
        Text::new("Four families", "四类遗物"),
        Text::new(
            "Blast, Storm, Blood and Motion. Three relics of one unlock its capstone, shown here.",
            "爆破、风暴、鲜血、疾动。三件同类遗物可解锁本页的能力。",
        ),
    ),
    Tip(
        &art::FAMILY_STORM,
        Text::new("Families combine", "连锁"),
        Text::new(
            "An arc that strikes a burning enemy makes it explode.",
            "闪电击中着火的敌人，会引发爆炸。",
        ),
    ),
    perk(Perk::Capstone(Family::Blast)),
    perk(Perk::Capstone(Family::Storm)),
    perk(Perk::Capstone(Family::Blood)),
    perk(Perk::Capstone(Family::Motion)),
];

const ROSTER: &[Relic] = DESCENT.rosters.relics;

/// A family to a page.
pub static RELICS: &[Tip] = &{
    let mut tips = [FAMILIES[0]; ROSTER.len()];
    let mut index = 0;
    while index < ROSTER.len() {
        tips[index] = perk(Perk::Relic(ROSTER[index]));
        index += 1;
    }
    tips
};
