//! A best-first search over short moves, bounded by a count of them.

use super::objective::Objective;
use super::steps::{self, MOVE_TICKS, Step, move_inputs};
use crate::rules::{DorayakiDash, Event, Input, PlayState};
use dorayaki_level::TILE;
use shared::sim::Rules;
use shared::sim::math::vec2;

/// Halved in each loop after the second, as faster mice leave less time to think. So every run ends.
const MAX_TRIES: usize = 1500;
/// A search ends once it is this much nearer to the objective. Half of that route is played.
const HORIZON: f32 = 7.0 * TILE;
/// Costs are in pixels of distance. Each move has one, so that the shorter of two routes wins.
const MOVE_COST: f32 = 3.5;
const JUMP_COST: f32 = 1.5;
const KILL_REWARD: f32 = 14.0;
/// Once the objective is done he must live through this many moves more.
const SURVIVAL_MOVES: u32 = 3;

pub struct Route {
    pub inputs: Vec<Input>,
    /// It does the objective, or gets well on the way.
    pub makes_progress: bool,
}

struct Node {
    game: DorayakiDash,
    /// `None` for the root.
    step: Option<Step>,
    /// Of the moves so far.
    cost: f32,
    /// What is left to the objective.
    distance: f32,
    depth: u32,
    moves_since_done: u32,
}

impl Node {
    /// Whether a route may end here.
    fn is_safe(&self) -> bool {
        let hero = &self.game.hero;
        let grid = &self.game.world.blocks.grid;
        self.game.flow.state != PlayState::Playing
            || hero.body.grounded
            || (hero.is_flying() && !grid.is_over_pit(hero.body.position + vec2(0.0, 1.0)))
    }

    /// The state, rounded. Of nodes with the same key, only the first is searched.
    fn key(&self) -> [i32; 7] {
        let body = self.game.hero.body;
        let time = self.depth as i32 / 6;
        let [x, y] = (body.position / 5.0).as_ivec2().into();
        let [run, rise] = (body.velocity * vec2(1.1, 0.7)).round().as_ivec2().into();
        [
            x,
            y,
            run,
            rise,
            time,
            self.moves_since_done as i32,
            self.game.score() as i32,
        ]
    }
}

fn moves(game: &DorayakiDash, objective: Objective) -> Vec<Input> {
    let hero = &game.hero;
    let plain = [1, 0, -1].map(|run| Input {
        run,
        ..Input::default()
    });
    let mut moves = plain.to_vec();
    moves.extend(plain.map(|input| Input {
        jump: true,
        jump_pressed: hero.body.grounded,
        ..input
    }));
    if hero.is_flying() || matches!(objective, Objective::Enter(_)) {
        moves.extend(plain.map(|input| Input {
            down: true,
            ..input
        }));
    }
    if hero.gadgets.has_cannon {
        moves.push(Input {
            run: 1,
            fire: 1,
            ..Input::default()
        });
    }
    moves
}

/// Plays a move. Returns its cost, or `None` if it must not be made.
fn try_move(
    game: &mut DorayakiDash,
    input: Input,
    objective: Objective,
    hides_secrets: bool,
    events: &mut Vec<Event>,
) -> Option<f32> {
    events.clear();
    move_inputs(input).for_each(|input| game.tick(input, events));
    let mut cost = MOVE_COST;
    for event in events {
        match event {
            Event::Began(PlayState::Dying(_)) => return None,
            Event::Began(PlayState::Sinking(_)) if !matches!(objective, Objective::Enter(_)) => {
                return None;
            }
            Event::Dropped(_) | Event::Revealed(_) | Event::Jumped { frightened: true }
                if hides_secrets =>
            {
                return None;
            }
            Event::Jumped { .. } => cost += JUMP_COST,
            Event::Defeated { .. } => cost -= KILL_REWARD,
            _ => {}
        }
    }
    (game.hero.body.position.y > game.bounds().min.y + TILE / 2.0).then_some(cost)
}

pub fn find_route(game: &DorayakiDash, objective: Objective, hides_secrets: bool) -> Route {
    let start = objective.distance(game).unwrap_or(0.0);
    let mut nodes = vec![Node {
        game: game.clone(),
        step: None,
        cost: 0.0,
        distance: start,
        depth: 0,
        moves_since_done: 0,
    }];
    let max_tries = MAX_TRIES >> game.loops.number().saturating_sub(2).min(8);
    // Estimates and node indices, sorted so that the best is last.
    let mut open = vec![(0.0, 0)];
    let mut seen = Vec::new();
    let mut events = Vec::new();
    let mut tries = 0;
    while let Some((_, index)) = open.pop().filter(|_| tries < max_tries) {
        let node = &nodes[index];
        if node.is_safe() && node.moves_since_done > SURVIVAL_MOVES {
            let until_done = node.depth - node.moves_since_done + 1;
            return Route {
                inputs: inputs_to(&nodes, index, until_done),
                makes_progress: true,
            };
        }
        if node.is_safe() && node.moves_since_done == 0 && start - node.distance >= HORIZON {
            return Route {
                inputs: inputs_to(&nodes, index, node.depth.div_ceil(2)),
                makes_progress: true,
            };
        }
        for input in moves(&node.game, objective) {
            tries += 1;
            let parent = &nodes[index];
            let mut game = nodes[index].game.clone();
            let Some(cost) = try_move(&mut game, input, objective, hides_secrets, &mut events)
            else {
                continue;
            };
            let distance = objective
                .distance(&game)
                .filter(|_| parent.moves_since_done == 0);
            let moves_since_done = distance.map_or(parent.moves_since_done + 1, |_| 0);
            let child = Node {
                game,
                step: Some(Step {
                    parent: index,
                    input,
                }),
                cost: parent.cost + cost,
                distance: distance.unwrap_or(-HORIZON - 2.0 * MOVE_COST * moves_since_done as f32),
                depth: parent.depth + 1,
                moves_since_done,
            };
            if let Err(slot) = seen.binary_search(&child.key()) {
                seen.insert(slot, child.key());
                let estimate = child.distance + child.cost;
                open.insert(
                    open.partition_point(|&(other, _)| other > estimate),
                    (estimate, nodes.len()),
                );
                nodes.push(child);
            }
        }
    }
    fallback_route(&nodes)
}

/// For when no route was found: it plays for time, along the moves that survive longest.
fn fallback_route(nodes: &[Node]) -> Route {
    let value = |node: &Node| {
        node.depth.min(12) as f32 * TILE + f32::from(node.is_safe()) * 1000.0 - node.distance
    };
    let best = (0..nodes.len())
        .max_by(|&a, &b| value(&nodes[a]).total_cmp(&value(&nodes[b])))
        .unwrap_or(0);
    let mut inputs = inputs_to(nodes, best, nodes[best].depth.div_ceil(2));
    inputs.resize(inputs.len().max(4 * MOVE_TICKS), Input::default());
    Route {
        inputs,
        makes_progress: false,
    }
}

fn inputs_to(nodes: &[Node], index: usize, count: u32) -> Vec<Input> {
    steps::inputs_to(&|index| nodes[index].step, index, count)
}
