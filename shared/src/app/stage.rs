//! What is playing behind the screens: a replay, else the player's run, else the title's demo.

use super::Game;
use crate::audio::Audio;
use crate::draw::Viewport;
use crate::input::Controls;
use crate::sim::{Outcome, Pilot, Playback, Random, ReplayError, Rules, Run, Setup, seconds};
use crate::store::{Placing, RunId, Slot};
use std::cell::Cell;

/// How long the scene goes on after a demo or a replay has ended.
const AFTERMATH: u32 = seconds(3.0);
/// Ticks caught up in one frame, when seeking or resuming.
const SEEK_SLICE: u32 = 3000;
/// A crash this soon after resuming is taken to be the run's own fault.
const FRAGILE_TICKS: u32 = seconds(5.0);
/// A daily run with no points can be started again for this long.
const FALSE_START: u32 = seconds(3.0);

thread_local! {
    /// While a run is being resumed, or just has been, its tick: for the panic hook.
    pub static RESUMED_TICK: Cell<Option<u32>> = const { Cell::new(None) };
}

pub struct Stage<G: Game> {
    pub view: G,
    pub live: Option<Live<G>>,
    pub watch: Option<Watch<G::Rules>>,
    pub random: Random,
    demo: Demo<G>,
    events: Vec<<G::Rules as Rules>::Event>,
}

struct Demo<G: Game> {
    mode: usize,
    rules: G::Rules,
    pilot: G::Pilot,
    ended_for: u32,
}

pub struct Live<G: Game> {
    pub id: RunId,
    pub run: Run<G::Rules>,
    /// With `--autoplay`. Such a run is a demo too: it stores nothing.
    pub pilot: Option<G::Pilot>,
    /// The run that it races.
    pub ghost: Option<Playback<G::Rules>>,
    /// This window has claimed it, and from then on saves and counts it.
    pub is_claimed: bool,
    pub saved_at: u32,
    /// It was assisted when it was last saved.
    pub saved_as_assisted: bool,
    pub resumed_at: Option<u32>,
    /// Ticks since the run ended.
    pub ended_for: u32,
    /// Known once it has ended.
    pub placing: Placing,
    /// The [clears](Game::clears) that have been sent.
    pub clears: Option<u32>,
    /// The record, until the score has passed it.
    pub to_beat: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Daily {
    /// It will be the day's attempt, once the player does something.
    NotBegun,
    Attempt,
    Practice,
}

pub struct Watch<R: Rules> {
    pub playback: Playback<R>,
    pub transport: Transport,
    /// Ticks since the replay ended.
    ended_for: u32,
}

/// What a replay's controls can set.
#[derive(Clone, Copy)]
pub struct Transport {
    pub paused: bool,
    pub speed: f32,
    pub seeking: Option<u32>,
}

impl<G: Game> Demo<G> {
    fn new(mode: usize, seed: u64) -> Self {
        let setup = Setup::new::<G::Rules>(G::Rules::MODES[mode], seed);
        let rules = G::Rules::start(&setup).expect("every mode starts without content");
        let mut demo = Self {
            mode,
            rules,
            pilot: G::Pilot::for_title(),
            ended_for: 0,
        };
        (0..G::DEMO_HEAD_START).for_each(|_| demo.tick(&mut Vec::new()));
        demo
    }

    fn tick(&mut self, events: &mut Vec<<G::Rules as Rules>::Event>) {
        if self.rules.outcome() == Outcome::Unfinished {
            self.rules.tick(self.pilot.steer(&self.rules), events);
        } else {
            self.ended_for += 1;
        }
    }
}

impl<G: Game> Live<G> {
    pub fn new(id: RunId, run: Run<G::Rules>) -> Self {
        Self {
            id,
            is_claimed: false,
            saved_as_assisted: false,
            saved_at: run.ticks(),
            clears: G::clears(run.rules()),
            to_beat: None,
            run,
            pilot: None,
            ghost: None,
            resumed_at: None,
            ended_for: 0,
            placing: Placing::default(),
        }
    }

    /// After a resume it is missing until it has caught up.
    fn ghost_now(&mut self) -> Option<&G::Rules> {
        let (tick, ghost) = (self.run.ticks(), self.ghost.as_mut()?);
        let is_level = ghost.seek(tick, SEEK_SLICE / 10) == Ok(true) && ghost.tick() == tick;
        is_level.then(|| ghost.rules())
    }

    /// Whether there is anything to save, to count or to give up. A day's attempt is not spent by a
    /// false start.
    pub fn has_begun(&self) -> bool {
        let Self { id, run, .. } = self;
        let has_got_going = run.rules().score() > 0 || run.ticks() > FALSE_START || self.is_over();
        self.pilot.is_none()
            && run.rules().has_begun()
            && (id.slot != Slot::Daily || (run.has_input() && has_got_going))
    }

    /// What it is, if it is a daily run.
    pub fn daily(&self) -> Option<Daily> {
        self.run.setup().daily.map(|_| match self.id.slot {
            Slot::Daily if self.is_claimed => Daily::Attempt,
            Slot::Daily => Daily::NotBegun,
            _ => Daily::Practice,
        })
    }

    pub fn is_over(&self) -> bool {
        self.run.rules().outcome() != Outcome::Unfinished
    }
}

impl<R: Rules> Watch<R> {
    pub fn new(playback: Playback<R>, seeking: Option<u32>) -> Self {
        Self {
            playback,
            transport: Transport {
                paused: false,
                speed: 1.0,
                seeking,
            },
            ended_for: 0,
        }
    }

    /// How fast it plays. The end of a finished run plays out before it stops.
    pub fn speed(&self) -> f32 {
        let cut_short = self.playback.rules().outcome() == Outcome::Unfinished;
        let over = self.playback.finished() && (cut_short || self.ended_for > AFTERMATH);
        let Transport {
            paused,
            speed,
            seeking,
        } = self.transport;
        if paused || over || seeking.is_some() {
            0.0
        } else {
            speed
        }
    }
}

impl<G: Game> Stage<G> {
    pub fn new(mode: usize, mut random: Random) -> Self {
        let demo = Demo::new(mode, random.seed());
        let mut stage = Self {
            view: G::default(),
            live: None,
            watch: None,
            random,
            demo,
            events: Vec::new(),
        };
        stage.cut();
        stage
    }

    pub fn unranked_id(&mut self) -> RunId {
        RunId {
            slot: Slot::Unranked,
            number: self.random.seed(),
        }
    }

    pub fn is_demo(&self) -> bool {
        self.watch.is_none() && self.live.is_none()
    }

    /// Whether there is a run that is the player's to play.
    pub fn is_played_by_hand(&self) -> bool {
        self.live
            .as_ref()
            .is_some_and(|live| live.pilot.is_none() && !live.is_over())
    }

    pub fn rules(&self) -> &G::Rules {
        shown(&self.watch, &self.live, &self.demo)
    }

    pub fn view_and_rules(&mut self) -> (&mut G, &G::Rules) {
        (&mut self.view, shown(&self.watch, &self.live, &self.demo))
    }

    /// The tick of the replay or the run; 0 in the demo.
    pub fn tick(&self) -> u32 {
        let live = self.live.as_ref().map_or(0, |live| live.run.ticks());
        self.watch
            .as_ref()
            .map_or(live, |watch| watch.playback.tick())
    }

    /// Tells the view that other rules are on show.
    pub fn cut(&mut self) {
        let (view, rules) = self.view_and_rules();
        view.reset(rules);
    }

    pub fn restart_demo(&mut self, mode: usize) {
        self.demo = Demo::new(mode, self.random.seed());
        self.cut();
    }

    /// Plays one tick of whatever is on show.
    pub fn step(
        &mut self,
        controls: &mut Controls,
        viewport: &Viewport,
        audio: &mut Audio,
    ) -> Result<(), ReplayError> {
        self.events.clear();
        if let Some(watch) = &mut self.watch {
            watch.playback.step(&mut self.events)?;
            watch.ended_for = if watch.playback.finished() {
                watch.ended_for + 1
            } else {
                0
            };
        } else if let Some(live) = &mut self.live {
            let ticks = live.run.ticks();
            RESUMED_TICK.set(
                live.resumed_at
                    .filter(|at| ticks < at + FRAGILE_TICKS)
                    .map(|_| ticks),
            );
            if live.is_over() {
                live.ended_for += 1;
            } else {
                let input = match &mut live.pilot {
                    Some(pilot) => pilot.steer(live.run.rules()),
                    None => self.view.input(live.run.rules(), controls, viewport),
                };
                live.run.tick(input, &mut self.events);
                if G::GHOST.is_some() {
                    self.view.race(live.ghost_now());
                }
            }
        } else if self.demo.ended_for < AFTERMATH {
            self.demo.tick(&mut self.events);
        } else {
            self.restart_demo(self.demo.mode);
        }
        controls.end_tick();
        audio.hushed = self.is_demo();
        self.view.react(
            shown(&self.watch, &self.live, &self.demo),
            &self.events,
            audio,
        );
        audio.hushed = false;
        Ok(())
    }

    /// Plays one tick of the demo's rules, held in the game's worst scene.
    pub fn step_stressed(&mut self, audio: &mut Audio) {
        self.events.clear();
        self.view.stress(&mut self.demo.rules);
        self.demo.rules.tick(Default::default(), &mut self.events);
        self.view.react(&self.demo.rules, &self.events, audio);
    }

    /// Does a frame's share of a seek, if one is under way.
    pub fn seek(&mut self, resuming: bool) -> Result<(), ReplayError> {
        let Some(watch) = &mut self.watch else {
            return Ok(());
        };
        let Some(target) = watch.transport.seeking else {
            return Ok(());
        };
        let arrived = if resuming {
            // In small steps, so that a crash is pinned to within a second of its cause.
            let mut steps = (0..SEEK_SLICE / seconds(1.0)).map(|_| {
                RESUMED_TICK.set(Some(watch.playback.tick()));
                watch.playback.seek(target, seconds(1.0))
            });
            steps
                .find(|arrived| *arrived != Ok(false))
                .transpose()?
                .is_some()
        } else {
            watch.playback.seek(target, SEEK_SLICE)?
        };
        if arrived {
            watch.transport.seeking = None;
        }
        self.cut();
        Ok(())
    }
}

fn shown<'a, G: Game>(
    watch: &'a Option<Watch<G::Rules>>,
    live: &'a Option<Live<G>>,
    demo: &'a Demo<G>,
) -> &'a G::Rules {
    let live = live.as_ref().map_or(&demo.rules, |live| live.run.rules());
    watch.as_ref().map_or(live, |watch| watch.playback.rules())
}
