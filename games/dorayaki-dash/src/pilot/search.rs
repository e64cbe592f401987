//! A best-first search over short moves, bounded by a count of them.

use super::errand::Errand;
use crate::rules::{DorayakiDash, Event, Input, Scene};
use dorayaki_level::{TILE, cell_at};
use shared::sim::Rules;
use shared::sim::math::vec2;

const MOVE_TICKS: usize = 7;
/// Halved in each loop after the second, as faster mice leave less time to think. So every run ends.
const MOST_TRIES: usize = 1500;
/// It looks this much nearer to the errand, and then plays only the first part of the way.
const HORIZON: f32 = 7.0 * TILE;
/// A move is worth this many pixels, so that of two ways the shorter wins.
const MOVE_COST: f32 = 3.5;
const JUMP_COST: f32 = 1.5;
const STOMP_WORTH: f32 = 14.0;
/// Once the errand is done he must live through this many moves more.
const AFTERMATH: u32 = 3;

pub struct Route {
    pub inputs: Vec<Input>,
    /// It does the errand, or gets well on the way.
    pub helps: bool,
}

struct Node {
    game: DorayakiDash,
    /// The index of the node before, and the move from there.
    step: Option<(usize, Input)>,
    spent: f32,
    distance: f32,
    depth: u32,
    moves_since_done: u32,
}

impl Node {
    fn is_steady(&self) -> bool {
        let hero = &self.game.hero;
        let over_ground = || {
            self.game
                .world
                .grid
                .landing(cell_at(hero.body.at + vec2(0.0, 1.0)))
                .is_some()
        };
        self.game.scene != Scene::Playing
            || hero.body.grounded
            || (hero.is_flying() && over_ground())
    }

    /// States that are alike in this are searched once.
    fn key(&self) -> [i32; 7] {
        let (body, time) = (self.game.hero.body, self.depth as i32 / 6);
        let ([x, y], [run, rise]) = (
            (body.at / 5.0).as_ivec2().into(),
            (body.velocity * vec2(1.1, 0.7)).round().as_ivec2().into(),
        );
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

fn moves(game: &DorayakiDash, errand: Errand) -> Vec<Input> {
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
    if hero.is_flying() || matches!(errand, Errand::Enter(_)) {
        moves.extend(plain.map(|input| Input {
            down: true,
            ..input
        }));
    }
    if hero.has_cannon {
        moves.push(Input {
            run: 1,
            fire: 1,
            ..Input::default()
        });
    }
    moves
}

fn ticks_of(input: Input) -> impl Iterator<Item = Input> {
    (0..MOVE_TICKS).map(move |tick| Input {
        jump_pressed: input.jump_pressed && tick == 0,
        ..input
    })
}

/// Plays a move. Returns its cost, or `None` if it must not be made.
fn try_move(
    game: &mut DorayakiDash,
    input: Input,
    errand: Errand,
    discreet: bool,
    events: &mut Vec<Event>,
) -> Option<f32> {
    events.clear();
    ticks_of(input).for_each(|input| game.tick(input, events));
    let mut cost = MOVE_COST;
    for event in events {
        match event {
            Event::Began(Scene::Dying(_)) => return None,
            Event::Began(Scene::Sinking(_)) if !matches!(errand, Errand::Enter(_)) => return None,
            Event::Dropped(_) | Event::Revealed(_) | Event::Jumped { frightened: true }
                if discreet =>
            {
                return None;
            }
            Event::Jumped { .. } => cost += JUMP_COST,
            Event::Defeated { .. } => cost -= STOMP_WORTH,
            _ => {}
        }
    }
    (game.hero.body.at.y > game.area().min.y + TILE / 2.0).then_some(cost)
}

pub fn route(game: &DorayakiDash, errand: Errand, discreet: bool) -> Route {
    let start = errand.distance(game).unwrap_or(0.0);
    let mut nodes = vec![Node {
        game: game.clone(),
        step: None,
        spent: 0.0,
        distance: start,
        depth: 0,
        moves_since_done: 0,
    }];
    let most_tries = MOST_TRIES >> game.loop_number().saturating_sub(2).min(8);
    // The most promising is last.
    let mut open = vec![(0.0, 0)];
    let (mut seen, mut events, mut tries) = (Vec::new(), Vec::new(), 0);
    while let Some((_, index)) = open.pop().filter(|_| tries < most_tries) {
        let node = &nodes[index];
        if node.is_steady() && node.moves_since_done > AFTERMATH {
            let until_done = node.depth - node.moves_since_done + 1;
            return Route {
                inputs: inputs_to(&nodes, index, until_done),
                helps: true,
            };
        }
        if node.is_steady() && node.moves_since_done == 0 && start - node.distance >= HORIZON {
            return Route {
                inputs: inputs_to(&nodes, index, node.depth.div_ceil(2)),
                helps: true,
            };
        }
        for input in moves(&node.game, errand) {
            tries += 1;
            let (parent, mut game) = (&nodes[index], nodes[index].game.clone());
            let Some(cost) = try_move(&mut game, input, errand, discreet, &mut events) else {
                continue;
            };
            let distance = errand
                .distance(&game)
                .filter(|_| parent.moves_since_done == 0);
            let moves_since_done = distance.map_or(parent.moves_since_done + 1, |_| 0);
            let child = Node {
                game,
                step: Some((index, input)),
                spent: parent.spent + cost,
                distance: distance.unwrap_or(-HORIZON - 2.0 * MOVE_COST * moves_since_done as f32),
                depth: parent.depth + 1,
                moves_since_done,
            };
            if let Err(place) = seen.binary_search(&child.key()) {
                seen.insert(place, child.key());
                let promise = child.distance + child.spent;
                open.insert(
                    open.partition_point(|other| other.0 > promise),
                    (promise, nodes.len()),
                );
                nodes.push(child);
            }
        }
    }
    // No way was found, so it plays for time, along the way that it is known to survive longest.
    let worth = |node: &Node| {
        node.depth.min(12) as f32 * TILE + f32::from(node.is_steady()) * 1000.0 - node.distance
    };
    let best = (0..nodes.len())
        .max_by(|&a, &b| worth(&nodes[a]).total_cmp(&worth(&nodes[b])))
        .unwrap_or(0);
    let mut inputs = inputs_to(&nodes, best, nodes[best].depth.div_ceil(2));
    inputs.resize(inputs.len().max(4 * MOVE_TICKS), Input::default());
    Route {
        inputs,
        helps: false,
    }
}

/// The first `count` moves on the way to a node, tick by tick.
fn inputs_to(nodes: &[Node], index: usize, count: u32) -> Vec<Input> {
    let steps: Vec<_> =
        std::iter::successors(nodes[index].step, |step| nodes[step.0].step).collect();
    steps
        .iter()
        .rev()
        .take(count as usize)
        .flat_map(|step| ticks_of(step.1))
        .collect()
}
