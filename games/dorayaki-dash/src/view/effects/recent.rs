//! The last moments' events, from which many animations take their time.

use crate::rules::Event;

/// In ticks.
const MAX_AGE: f32 = 180.0;
const MAX_COUNT: usize = 128;
/// The age of what has not happened lately.
const LONG_AGO: f32 = 1e6;

/// Each with its age in ticks, from the oldest to the newest.
#[derive(Default)]
pub struct RecentEvents(Vec<(Event, f32)>);

impl RecentEvents {
    pub fn add(&mut self, event: Event) {
        if self.0.len() == MAX_COUNT {
            self.0.remove(0);
        }
        self.0.push((event, 0.0));
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|(_, age)| {
            *age += 1.0;
            *age < MAX_AGE
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = (Event, f32)> {
        self.0.iter().copied()
    }

    /// Of the newest that is the same.
    pub fn age_of(&self, event: Event) -> f32 {
        let found = self.0.iter().rfind(|(other, _)| *other == event);
        found.map_or(LONG_AGO, |&(_, age)| age)
    }
}

#[test]
fn the_newest_of_an_event_gives_its_age_and_old_ones_are_forgotten() {
    let mut recent = RecentEvents::default();
    recent.add(Event::Boarded);
    recent.tick();
    recent.add(Event::Unswitched);
    recent.tick();
    assert_eq!(recent.age_of(Event::Boarded), 2.0);
    recent.add(Event::Boarded);
    assert_eq!(recent.age_of(Event::Boarded), 0.0);
    (0..1000).for_each(|_| recent.add(Event::Checkpoint));
    assert_eq!(recent.iter().count(), 128);
    (0..180).for_each(|_| recent.tick());
    assert_eq!(recent.age_of(Event::Checkpoint), LONG_AGO);
}
