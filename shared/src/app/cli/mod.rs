//! The command line that every game has. On the web the query string stands in for it.

mod commands;
mod options;
mod run_spec;

pub use commands::{save_songs, simulate, verify};
pub use options::{
    CliSpec, Invocation, LogoSide, Options, Picture, Simulation, help, parse, window_size,
};
pub use run_spec::RunSpec;
