//! Enemy planes: their kinds, how they fly and how they shoot.

mod bullet;
mod enemy;
mod flight_path;
mod gun;
pub mod kinds;

pub use bullet::{Bullet, BulletKind};
pub use enemy::Enemy;
pub use flight_path::FlightPath;
pub use gun::{Aim, Burst, FiringZone, Gun, Pattern};
pub use kinds::{EnemyKind, EnemySpec, Stats};
