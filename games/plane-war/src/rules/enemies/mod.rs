//! Enemies: their kinds, how they fly and how they shoot.

mod bullet;
mod enemy;
mod flight_path;
mod gun;
pub mod kinds;
mod part;

pub use bullet::{Bullet, BulletKind};
pub use enemy::Enemy;
pub use flight_path::FlightPath;
pub use gun::{Aim, Aiming, Burst, FiringZone, Gun, Pattern};
pub use kinds::{Class, EnemyKind, EnemySpec, Stats};
pub use part::Part;
