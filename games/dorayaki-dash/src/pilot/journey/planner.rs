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
const WAYPOINT_VALUE: f32 = 2.0 * TILE;
const MOVE_COST: f32 = 4.0;
const JUMP_COST: f32 = 10.0;
const SHOT_COST: f32 = 2.0;
const BRICK_REWARD: f32 = 25.0;
/// For each pixel that he is below the way. Most such moves are into a pit.
const DEPTH_COST: f32 = 1.5;
/// What a careful player pays for a close call.
const RISK_COST: f32 = 25.0;
/// It wants a plan that he would survive from this far to either side.
const SLIP: f32 = 0.6 * TILE;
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

    /// How far he is below both ends of the stretch that he is on, and below where he began.
    fn depth_under_way(&self, start_y: f32, guide: &Guide) -> f32 {
        if self.game.hero.platform.is_some() {
            return 0.0;
        }
        let ends = [self.waypoint.saturating_sub(1), self.waypoint];
        let floor = ends
            .map(|it| guide.position(it).y)
            .into_iter()
            .fold(start_y, f32::min);
        (floor - TILE / 2.0 - self.game.hero.body.position.y).max(0.0)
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
        Event::Jumped { .. } => JUMP_COST,
        Event::Fired { .. } => SHOT_COST,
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
    let grid = &node.game.world.blocks.grid;
    let is_on_the_brink =
        hero.platform.is_none() && !hero.body.has_floor_at(2.0 * hero.body.velocity.x, grid);
    let jump_pressed = hero.body.grounded && !(style.is_careful && is_on_the_brink);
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
        for fire in [1, -1] {
            moves.extend(running.iter().map(|&it| Input { fire, ..it }));
        }
    }
    let is_near = guide.position(node.waypoint).distance(hero.body.position) < 1.5 * TILE;
    if is_near && matches!(guide.task(node.waypoint), Task::Pocket { .. }) {
        moves.extend(running.iter().map(|&it| Input { pocket: true, ..it }));
    }
    moves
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
    let start = root.progress;
    let start_y = game.hero.body.position.y;
    let depth_of = |node: &Node, guide: &Guide| match is_fight {
        true => 0.0,
        false => node.depth_under_way(start_y, guide),
    };
    let mut nodes = vec![root];
    // Estimates and node indices, sorted so that the best is last.
    let mut open = vec![(0.0, 0)];
    let mut seen = Vec::new();
    let mut events = Vec::new();
    let mut refuge = (f32::MAX, 0);
    let mut tries = 0;
    let mut is_good = false;
    while let Some((estimate, index)) = open.pop().filter(|_| tries < MAX_TRIES && !is_good) {
        let node = &nodes[index];
        let is_far = match style.aim {
            Aim::Progress => node.progress - start >= HORIZON,
            Aim::Shelter => true,
            Aim::Pit => false,
        };
        let is_on_the_way = depth_of(node, guide) < TILE;
        let is_over = node.game.flow.state != PlayState::Playing;
        // Even a place to wait is a few moves away, or it would plan in every tick.
        if is_over
            || ((is_far || estimate < refuge.0)
                && is_on_the_way
                && node.depth > 2
                && node.is_safe())
        {
            let is_risky = style.is_careful && !forgives_a_slip(game, &inputs_to(&nodes, index));
            let estimate = estimate + if is_risky { HORIZON } else { 0.0 };
            is_good = (is_over || is_far) && !is_risky;
            tries += usize::from(is_risky) * node.depth as usize;
            if is_good || estimate < refuge.0 {
                refuge = (estimate, index);
            }
        }
        for input in moves(node, style, guide).into_iter().filter(|_| !is_good) {
            tries += 1;
            let step = Step {
                parent: index,
                input,
            };
            let Some(mut child) = nodes[index].child(step, style, guide, &mut events) else {
                continue;
            };
            if let Err(slot) = seen.binary_search(&child.key()) {
                seen.insert(slot, child.key());
                child.measure(is_fight, guide);
                let penalty = DEPTH_COST * depth_of(&child, guide);
                let estimate = child.cost
                    + match style.aim {
                        Aim::Progress => penalty - child.progress,
                        Aim::Shelter => penalty,
                        Aim::Pit => child.game.hero.body.position.y,
                    };
                let place = open.partition_point(|&(other, _)| other > estimate);
                open.insert(place, (estimate, nodes.len()));
                nodes.push(child);
            }
        }
    }
    Plan {
        inputs: inputs_to(&nodes, refuge.1),
        is_good,
    }
}

fn inputs_to(nodes: &[Node], index: usize) -> Vec<Input> {
    steps::inputs_to(&|index| nodes[index].step, index, u32::MAX)
}

fn forgives_a_slip(game: &DorayakiDash, inputs: &[Input]) -> bool {
    [-SLIP, SLIP].into_iter().all(|slip| {
        let mut game = game.clone();
        let bounds = game.bounds();
        let hitbox = game.hero.hitbox();
        (game.hero.body).move_x(slip, hitbox, &game.world.blocks.grid, bounds);
        let mut events = Vec::new();
        let rest = [Input::default(); REST_TICKS as usize];
        (inputs.iter().chain(&rest)).for_each(|&input| game.tick(input, &mut events));
        !events
            .iter()
            .any(|it| matches!(it, Event::Began(PlayState::Dying(_))))
    })
}
