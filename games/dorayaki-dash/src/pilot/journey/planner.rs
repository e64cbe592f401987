//! A best-first search for moves that get on along the waypoints and end somewhere safe.

use super::guide::{Guide, Task};
use crate::pilot::steps::{self, Step, move_inputs};
use crate::rules::{DorayakiDash, Event, Input, PlayState, Size};
use dorayaki_level::TILE;
use shared::sim::math::vec2;
use shared::sim::{Rules, seconds};

/// A search ends once it has gained this much. Progress and costs are in pixels.
const HORIZON: f32 = 8.0 * TILE;
const MAX_TRIES: usize = 5000;
/// On a ferry, standing still is progress enough.
const FERRY_HORIZON: f32 = 2.5 * TILE;
const MAX_HELD_MOVES: u32 = 12;
const WAYPOINT_VALUE: f32 = 2.0 * TILE;
const MOVE_COST: f32 = 4.0;
const JUMP_COST: f32 = 10.0;
const SHOT_COST: f32 = 2.0;
/// Of either on a ferry, where hurrying gains nothing.
const FERRY_COST: f32 = 40.0;
const BRICK_REWARD: f32 = 25.0;
/// For each pixel that he is below the way. Most such moves are into a pit.
const DEPTH_COST: f32 = 1.5;
/// What a careful player pays for a close call.
const RISK_COST: f32 = 25.0;
/// It wants a plan that he would survive from this far to either side.
const SLIP: f32 = 1.1 * TILE;
/// A plan may end where he could let go of everything for this long.
const REST_TICKS: u32 = seconds(0.7);
/// In the air, only with this much flight left after that.
const RESERVE_TICKS: u32 = seconds(1.8);

/// How a pilot searches.
#[derive(Clone, Copy)]
pub struct Style {
    pub aim: Aim,
    /// It keeps away from edges and mice, since its hands are not exact.
    pub is_careful: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Progress,
    /// The nearest place that is safe.
    Shelter,
    /// It is lost, and a fall would put it back on its way.
    Pit,
}

pub struct Plan {
    pub inputs: Vec<Input>,
    /// It gets well on the way. Otherwise it is only the best place to wait.
    pub is_good: bool,
}

struct Node {
    game: DorayakiDash,
    /// `None` for the root.
    step: Option<Step>,
    /// The index of the next waypoint.
    waypoint: usize,
    /// The length of the way to that waypoint from the root's.
    banked: f32,
    progress: f32,
    cost: f32,
    depth: u32,
}

impl Node {
    fn measure(&mut self, is_fight: bool, guide: &mut Guide) {
        self.progress = match self.game.world.king().filter(|_| is_fight) {
            Some(king) => guide.props.progress(&self.game, king),
            None => self.banked - guide.distance(self.waypoint, self.game.hero.body.position),
        };
    }

    /// `None` if the move kills him.
    fn child(
        &self,
        step: Step,
        style: Style,
        guide: &mut Guide,
        events: &mut Vec<Event>,
    ) -> Option<Self> {
        let mut child = Self {
            game: self.game.clone(),
            step: Some(step),
            cost: self.cost + MOVE_COST,
            depth: self.depth + 1,
            ..*self
        };
        for input in move_inputs(step.input) {
            events.clear();
            child.game.tick(input, events);
            while guide.is_done(child.waypoint, &child.game, events) {
                let from = guide.position(child.waypoint);
                child.waypoint += 1;
                child.banked += guide.distance(child.waypoint, from) + WAYPOINT_VALUE;
            }
            child.cost += events
                .iter()
                .map(|&it| cost_of(it, &child.game, style))
                .sum::<f32>();
        }
        let is_dying = matches!(child.game.flow.state, PlayState::Dying(_))
            || child.game.hero.body.position.y < child.game.bounds().min.y;
        if style.is_careful && is_near_a_mouse(&child.game) {
            child.cost += RISK_COST;
        }
        (!is_dying || style.aim == Aim::Pit).then_some(child)
    }

    /// Whether a plan may end here.
    fn is_safe(&self) -> bool {
        let is_at_ease = |game: &DorayakiDash| {
            game.hero.body.grounded || game.hero.gadgets.flight_ticks > RESERVE_TICKS
        };
        if !is_at_ease(&self.game) {
            return false;
        }
        let mut game = self.game.clone();
        let mut events = Vec::new();
        (0..REST_TICKS).for_each(|_| game.tick(Input::default(), &mut events));
        game.flow.state.is_past_goal()
            || (is_at_ease(&game) && !events.iter().any(|it| matches!(it, Event::Began(_))))
    }

    /// The state, rounded. Of nodes with the same key, only the first is searched.
    fn key(&self) -> [i32; 7] {
        let hero = &self.game.hero;
        let [x, y] = (hero.body.position / 6.0).as_ivec2().into();
        let velocity = hero.body.velocity + hero.recoil;
        let [run, rise] = (velocity * vec2(0.9, 0.6)).round().as_ivec2().into();
        let flags = [
            hero.is_flying(),
            hero.gadgets.light.is_some(),
            hero.gadgets.reload_ticks > 0,
            hero.fear.panic.is_some(),
        ];
        let flags = flags
            .into_iter()
            .fold(self.game.world.waves.len(), |all, it| {
                2 * all + usize::from(it)
            });
        [
            x,
            y,
            run,
            rise,
            self.depth as i32 / 8,
            flags as i32,
            self.waypoint as i32,
        ]
    }
}

fn cost_of(event: Event, game: &DorayakiDash, style: Style) -> f32 {
    let hero = &game.hero;
    let has_floor = |dx| hero.body.has_floor_at(dx, &game.world.blocks.grid);
    match event {
        Event::Jumped { .. } | Event::Fired { .. } if hero.momentum != 0.0 => FERRY_COST,
        Event::Jumped { .. } => JUMP_COST,
        Event::Fired { .. } => SHOT_COST,
        Event::Revealed(_) => -BRICK_REWARD,
        Event::Broke(_) if hero.size != Size::Big => -BRICK_REWARD,
        Event::Landed { .. } if style.is_careful && hero.platform.is_none() => {
            RISK_COST * f32::from(!has_floor(-TILE / 2.0) || !has_floor(TILE / 2.0))
        }
        _ => 0.0,
    }
}

fn is_near_a_mouse(game: &DorayakiDash) -> bool {
    let hero = &game.hero;
    let margin = hero.hitbox() + vec2(1.2 * TILE, 0.4 * TILE);
    (game.world.enemies.alive.iter()).any(|it| {
        it.is_hit_by(&hero.body, margin) && it.body.position.y > hero.body.position.y - 4.0
    })
}

fn moves(node: &Node, style: Style, guide: &Guide) -> Vec<Input> {
    let hero = &node.game.hero;
    let jump_pressed = hero.body.grounded || hero.jump.coyote_ticks > 0;
    let mut moves = Vec::new();
    for run in [1, 0, -1] {
        let plain = Input {
            run,
            ..Input::default()
        };
        moves.extend([
            plain,
            Input {
                jump: true,
                jump_pressed,
                ..plain
            },
        ]);
        if hero.is_flying() {
            moves.push(Input {
                down: true,
                ..plain
            });
        }
    }
    let running: Vec<_> = moves.iter().copied().filter(|it| it.run != 0).collect();
    if hero.gadgets.has_cannon && hero.gadgets.reload_ticks <= 1 {
        // Only an expert fires behind him just to run faster.
        let is_plodding = style.is_careful && hero.body.grounded && hero.wind == 0.0;
        for &input in &running {
            moves.push(Input { fire: 1, ..input });
            moves.extend((input.jump || !is_plodding).then_some(Input { fire: -1, ..input }));
        }
    }
    let is_near = guide.position(node.waypoint).distance(hero.body.position) < 1.5 * TILE;
    if is_near && matches!(guide.task(node.waypoint), Task::Pocket { .. }) {
        moves.extend(running.iter().map(|&it| Input { pocket: true, ..it }));
    }
    moves
}

struct Search<'a> {
    guide: &'a mut Guide,
    style: Style,
    is_fight: bool,
    /// The first is the root.
    nodes: Vec<Node>,
    /// Estimates and node indices, sorted so that the best is last.
    open: Vec<(f32, usize)>,
    /// Sorted keys.
    seen: Vec<[i32; 7]>,
    tries: usize,
    events: Vec<Event>,
}

pub fn plan(game: &DorayakiDash, waypoint: usize, style: Style, guide: &mut Guide) -> Plan {
    let is_fight = game.world.king().is_some_and(|king| king.is_fighting());
    let mut root = Node {
        game: game.clone(),
        step: None,
        waypoint,
        banked: 0.0,
        progress: 0.0,
        cost: 0.0,
        depth: 0,
    };
    root.measure(is_fight, guide);
    let search = Search {
        guide,
        style,
        is_fight,
        nodes: vec![root],
        open: vec![(0.0, 0)],
        seen: Vec::new(),
        tries: 0,
        events: Vec::new(),
    };
    search.run()
}

impl Search<'_> {
    fn run(mut self) -> Plan {
        let mut best = (f32::MAX, 0);
        while let Some((estimate, index)) = self.open.pop().filter(|_| self.tries < MAX_TRIES) {
            let node = &self.nodes[index];
            let is_over = node.game.flow.state != PlayState::Playing;
            let is_enough = is_over || self.is_far_enough(node);
            // Even a place to wait is a few moves away, or it would plan in every tick.
            let is_wanted = (is_enough || estimate < best.0) && node.depth > 2;
            if is_over || (is_wanted && self.depth_under_way(node) < TILE && node.is_safe()) {
                let inputs = self.inputs_to(index);
                let is_risky = self.style.is_careful
                    && self.style.aim != Aim::Pit
                    && !forgives_a_slip(&self.nodes[0].game, &inputs);
                if is_enough && !is_risky {
                    return Plan {
                        inputs,
                        is_good: true,
                    };
                }
                self.tries += node.depth as usize;
                let estimate = estimate + if is_risky { HORIZON / 2.0 } else { 0.0 };
                if estimate < best.0 {
                    best = (estimate, index);
                }
            }
            for input in moves(node, self.style, self.guide) {
                self.expand(index, input);
            }
        }
        Plan {
            inputs: self.inputs_to(best.1),
            is_good: false,
        }
    }

    fn is_far_enough(&self, node: &Node) -> bool {
        let root = &self.nodes[0];
        let gain = node.progress - root.progress;
        match self.style.aim {
            Aim::Progress if root.game.hero.momentum != 0.0 => gain >= FERRY_HORIZON,
            Aim::Progress => gain >= HORIZON,
            Aim::Shelter => true,
            Aim::Pit => false,
        }
    }

    /// How far he is below both ends of the stretch that he is on, and below where he began.
    fn depth_under_way(&self, node: &Node) -> f32 {
        let hero = &node.game.hero;
        if self.is_fight || hero.platform.is_some() {
            return 0.0;
        }
        let ends =
            [node.waypoint.saturating_sub(1), node.waypoint].map(|it| self.guide.position(it).y);
        let floor = ends
            .into_iter()
            .fold(self.nodes[0].game.hero.body.position.y, f32::min);
        (floor - TILE / 2.0 - hero.body.position.y).max(0.0)
    }

    /// Adds the node that a move leads to. A run or a running jump is also held for longer.
    fn expand(&mut self, mut parent: usize, mut input: Input) {
        let is_held = input.run != 0
            && input.fire <= 0
            && !input.pocket
            && self.nodes[parent].game.hero.body.grounded;
        let is_leap = input.jump;
        for _ in 0..if is_held { MAX_HELD_MOVES } else { 1 } {
            self.tries += 1;
            let step = Step { parent, input };
            let Some(mut child) =
                self.nodes[parent].child(step, self.style, self.guide, &mut self.events)
            else {
                return;
            };
            let Err(slot) = self.seen.binary_search(&child.key()) else {
                return;
            };
            self.seen.insert(slot, child.key());
            child.measure(self.is_fight, self.guide);
            let penalty = DEPTH_COST * self.depth_under_way(&child);
            let body = child.game.hero.body;
            let is_flying = child.game.hero.is_flying();
            let estimate = child.cost
                + match self.style.aim {
                    Aim::Progress => penalty - child.progress,
                    Aim::Shelter => penalty,
                    Aim::Pit => body.position.y,
                };
            parent = self.nodes.len();
            input.jump_pressed = false;
            let place = self.open.partition_point(|&(other, _)| other > estimate);
            self.open.insert(place, (estimate, parent));
            self.nodes.push(child);
            if body.grounded == is_leap || (is_leap && is_flying) || penalty > 0.0 {
                return;
            }
        }
    }

    fn inputs_to(&self, index: usize) -> Vec<Input> {
        steps::inputs_to(&|index| self.nodes[index].step, index, u32::MAX)
    }
}

fn forgives_a_slip(game: &DorayakiDash, inputs: &[Input]) -> bool {
    [-SLIP, SLIP].into_iter().all(|slip| {
        let mut game = game.clone();
        let bounds = game.bounds();
        let hitbox = game.hero.hitbox();
        (game.hero.body).move_x(slip, hitbox, &game.world.blocks.grid, bounds);
        survives(game, inputs)
    })
}

/// Whether he lives through these inputs, and through a rest after them.
pub fn survives(mut game: DorayakiDash, inputs: &[Input]) -> bool {
    let mut events = Vec::new();
    let rest = [Input::default(); REST_TICKS as usize];
    (inputs.iter().chain(&rest)).for_each(|&input| game.tick(input, &mut events));
    let has_died = events
        .iter()
        .any(|it| matches!(it, Event::Began(PlayState::Dying(_))));
    !has_died && game.hero.body.position.y > game.bounds().min.y
}
