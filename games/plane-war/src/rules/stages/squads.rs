//! The squads that the stages send.

use super::squad::{Formation, Squad};
use crate::rules::enemies::{EnemyKind, FlightPath};

pub const UNARMED: Squad = Squad {
    kind: EnemyKind::Small,
    count: 1,
    formation: Formation::Scatter,
    path: FlightPath::Straight,
    guns: &[],
    parts: &[],
    drop: None,
};

pub const ARROW: Squad = Squad {
    kind: EnemyKind::Small,
    count: 5,
    formation: Formation::Vee { x: 190.0 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const GREAT_ARROW: Squad = Squad {
    kind: EnemyKind::Small,
    count: 9,
    formation: Formation::Vee { x: 240.0 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const SNAKE: Squad = Squad {
    kind: EnemyKind::Small,
    count: 7,
    formation: Formation::Column { x: 160.0 },
    path: FlightPath::Weave { speed: 4.0 },
    ..UNARMED
};

pub const BRAID: Squad = Squad {
    kind: EnemyKind::Small,
    count: 12,
    formation: Formation::Pincer { x: 240.0 },
    path: FlightPath::Weave { speed: 6.0 },
    ..UNARMED
};

pub const HOOK: Squad = Squad {
    kind: EnemyKind::Small,
    count: 6,
    formation: Formation::Column { x: 80.0 },
    path: FlightPath::Arc {
        after: 110,
        rate: 0.022,
        ticks: 85,
    },
    ..UNARMED
};

pub const SCISSORS: Squad = Squad {
    kind: EnemyKind::Small,
    count: 10,
    formation: Formation::Pincer { x: 60.0 },
    path: FlightPath::Arc {
        after: 85,
        rate: 0.016,
        ticks: 60,
    },
    ..UNARMED
};

pub const STAIRS: Squad = Squad {
    kind: EnemyKind::Small,
    count: 7,
    formation: Formation::Line { stagger: 16 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const SWEEP: Squad = Squad {
    kind: EnemyKind::Small,
    count: 7,
    formation: Formation::Flank { y: 130.0 },
    path: FlightPath::Arc {
        after: 70,
        rate: 0.008,
        ticks: 80,
    },
    ..UNARMED
};

pub const DARTS: Squad = Squad {
    kind: EnemyKind::Dart,
    count: 5,
    formation: Formation::Scatter,
    path: FlightPath::Dive {
        after: 85,
        speed: 7.0,
    },
    ..UNARMED
};

pub const DART_LINE: Squad = Squad {
    kind: EnemyKind::Dart,
    count: 6,
    formation: Formation::Line { stagger: 9 },
    path: FlightPath::Dive {
        after: 100,
        speed: 8.0,
    },
    ..UNARMED
};

pub const ESCORT: Squad = Squad {
    kind: EnemyKind::Medium,
    count: 1,
    formation: Formation::Column { x: 170.0 },
    path: FlightPath::Hover {
        y: 200.0,
        until: 330,
    },
    ..UNARMED
};

pub const TWINS: Squad = Squad {
    kind: EnemyKind::Medium,
    count: 2,
    formation: Formation::Pincer { x: 120.0 },
    path: FlightPath::Hover {
        y: 180.0,
        until: 330,
    },
    ..UNARMED
};

pub const WEDGE: Squad = Squad {
    kind: EnemyKind::Medium,
    count: 3,
    formation: Formation::Vee { x: 240.0 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const GYRO: Squad = Squad {
    kind: EnemyKind::Gyro,
    count: 1,
    formation: Formation::Column { x: 200.0 },
    path: FlightPath::Hover {
        y: 230.0,
        until: 400,
    },
    ..UNARMED
};

pub const GYROS: Squad = Squad {
    kind: EnemyKind::Gyro,
    count: 2,
    formation: Formation::Pincer { x: 110.0 },
    path: FlightPath::Hover {
        y: 190.0,
        until: 400,
    },
    ..UNARMED
};

pub const BOMBER: Squad = Squad {
    kind: EnemyKind::Large,
    count: 1,
    formation: Formation::Column { x: 210.0 },
    path: FlightPath::Hover {
        y: 170.0,
        until: 560,
    },
    ..UNARMED
};

pub const BOMBERS: Squad = Squad {
    kind: EnemyKind::Large,
    count: 2,
    formation: Formation::Pincer { x: 125.0 },
    path: FlightPath::Hover {
        y: 150.0,
        until: 600,
    },
    ..UNARMED
};

/// A long file that feeds a chain, or an Overdrive.
pub const STREAM: Squad = Squad {
    kind: EnemyKind::Small,
    count: 11,
    formation: Formation::Column { x: 300.0 },
    path: FlightPath::Weave { speed: 2.5 },
    ..UNARMED
};

pub const RAIN: Squad = Squad {
    kind: EnemyKind::Small,
    count: 10,
    formation: Formation::Scatter,
    path: FlightPath::Straight,
    ..UNARMED
};

pub const PATROL: Squad = Squad {
    kind: EnemyKind::Rover,
    count: 3,
    formation: Formation::Column { x: 170.0 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const PICKET: Squad = Squad {
    kind: EnemyKind::Rover,
    count: 3,
    formation: Formation::Vee { x: 260.0 },
    path: FlightPath::Straight,
    ..UNARMED
};

pub const FORTS: Squad = Squad {
    kind: EnemyKind::Bunker,
    count: 2,
    formation: Formation::Staggered { x: 150.0 },
    path: FlightPath::Straight,
    ..UNARMED
};
