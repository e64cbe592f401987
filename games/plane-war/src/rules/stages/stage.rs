//! What a stage consists of.

use super::squad::Wave;
use crate::rules::enemies::{FlightPath, Gun, Part, Stats};
use crate::rules::items::Reward;
use shared::sim::Random;

pub type Section = &'static [Wave];

pub struct Stage {
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only the view reads it")
    )]
    pub id: StageId,
    pub script: &'static [Segment],
    /// What the seed picks from.
    pub sections: &'static [Section],
    pub mid_boss: Option<BossSpec>,
    pub boss: BossSpec,
}

pub enum Segment {
    Fixed(Section),
    /// One of the stage's sections that has not been played yet.
    Drawn,
}

impl Stage {
    pub fn shuffled_sections(&self, random: &mut Random) -> Vec<Section> {
        let mut left = self.sections.to_vec();
        let draw = |_| left.remove(random.below(left.len() as u32) as usize);
        (0..self.sections.len()).map(draw).collect()
    }

    /// Its waves, as this generator picks them.
    pub fn route(&self, random: &mut Random) -> Vec<&'static Wave> {
        let mut sections = self.shuffled_sections(random);
        let waves = |segment: &Segment| match *segment {
            Segment::Fixed(section) => section,
            Segment::Drawn => sections.pop().unwrap_or_default(),
        };
        self.script.iter().flat_map(waves).collect()
    }
}

/// Picks a stage's names, scenery and music in `view/stages.rs`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum StageId {
    #[default]
    CoralSea,
    AmberDunes,
    PolarNight,
}

pub struct BossSpec {
    pub stats: Stats,
    /// The hull's guns in each phase. The phases share its health equally.
    pub phases: &'static [&'static [Gun]],
    pub path: FlightPath,
    pub drop: Option<Reward>,
    pub parts: &'static [Part],
    /// Small planes that join the fight, so that Overdrive has something to kill. They run out, so
    /// that drawing a fight out earns nothing.
    pub escorts: Section,
}

impl BossSpec {
    /// One with no parts and no escorts. Others name the fields in which they differ.
    pub const PLAIN: Self = Self {
        stats: Stats {
            health: 1,
            points: 0,
        },
        phases: &[],
        path: FlightPath::Patrol {
            y: 235.0,
            amplitude: 85.0,
        },
        drop: None,
        parts: &[],
        escorts: &[],
    };
}
