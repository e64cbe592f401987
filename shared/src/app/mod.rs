//! The program around a game: its command line, its window and the screens that all games share.

mod bench;
mod cli;
mod clock;
mod commands;
mod game;
mod headless;
mod pages;
mod routing;
mod screens;
mod shell;
mod sounds;
mod stage;
mod strings;
#[cfg(test)]
mod tests;
mod trace;
mod window;

pub use clock::Timing;
pub use game::{Chapter, Frame, Game, Tip};

use crate::platform;
use crate::sim::Rules;
use cli::Request;
use std::process::ExitCode;

/// Does what the command line asks. Games call it through [`launch!`](crate::launch).
#[doc(hidden)]
pub fn main<G: Game>(version: &str) -> ExitCode {
    let (name, modes) = (G::Rules::GAME, G::Rules::MODES);
    let request = cli::parse(platform::arguments(), modes);
    let failure = ExitCode::from(if request.is_ok() { 1 } else { 2 });
    let printed = request.and_then(|request| match request {
        Request::Help => Ok(Some(cli::help(name, modes))),
        Request::Version => Ok(Some(format!("{name} {version}"))),
        Request::Simulate(simulation) => headless::simulate::<G>(simulation).map(Some),
        Request::Verify(file) => headless::verify::<G::Rules>(&file).map(Some),
        Request::Play(options) => window::open::<G>(options).map(|()| None),
    });
    match printed {
        Ok(text) => {
            text.iter().for_each(|text| platform::print(text));
            ExitCode::SUCCESS
        }
        Err(message) => {
            platform::alert(&format!(
                "{name}: {}",
                message.replace(char::is_control, " ")
            ));
            failure
        }
    }
}
