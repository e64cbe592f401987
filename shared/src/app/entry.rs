//! Where a game's `main` leads.

use super::cli::{self, CliSpec, Invocation};
use super::{Game, ToolCall, screens, window};
use crate::platform;
use crate::sim::Rules;
use std::process::ExitCode;

/// Does what the command line asks. Games call it through [`launch!`](crate::launch).
#[doc(hidden)]
pub fn main<G: Game>(version: &str) -> ExitCode {
    platform::prepare_output();
    let name = G::Rules::GAME;
    let tools = if platform::CAPABILITIES.has_terminal {
        G::TOOLS
    } else {
        &[]
    };
    let spec = CliSpec::of::<G>(tools, screens::debug_console::<G>().is_some());
    let invocation = cli::parse(platform::arguments(), &spec);
    let mut understood = invocation.is_ok();
    let printed = invocation.and_then(|invocation| match invocation {
        Invocation::Tool(index, language, arguments) => {
            if let Some(language) = language {
                language.make_current();
            }
            let mut call = ToolCall {
                arguments: pico_args::Arguments::from_vec(arguments),
                finished: false,
            };
            let result = (tools[index].run)(&mut call);
            understood = call.finished || result.is_ok();
            result.map(|()| None)
        }
        // Only a terminal can ask for these. This arm keeps their code out of the downloads.
        Invocation::Help | Invocation::Picture(..) | Invocation::Songs(_)
            if !platform::CAPABILITIES.has_terminal =>
        {
            Ok(None)
        }
        Invocation::Help => Ok(Some(cli::help(name, &spec))),
        Invocation::Version => Ok(Some(format!("{name} {version}"))),
        Invocation::Simulate(simulation) => cli::simulate::<G>(simulation).map(Some),
        Invocation::Verify(file) => cli::verify::<G::Rules>(&file).map(Some),
        Invocation::Songs(folder) => cli::save_songs(G::SONGS, &folder).map(|()| None),
        Invocation::Picture(picture, options) => {
            window::open_for::<G>(picture, options).map(|()| None)
        }
        Invocation::Play(options) => window::open::<G>(options).map(|()| None),
    });
    match printed.and_then(finish_output) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            platform::alert(&format!(
                "{name}: {}",
                message.replace(char::is_control, " ")
            ));
            ExitCode::from(if understood { 1 } else { 2 })
        }
    }
}

/// Prints a command's last text. It fails if that, or any line before it, was lost.
fn finish_output(text: Option<String>) -> Result<(), String> {
    text.iter().for_each(|text| _ = platform::print(text));
    match platform::print_failure() {
        Some(error) => Err(format!("cannot write the output: {error}")),
        None => Ok(()),
    }
}

/// Declares the entry points of a game's library: `main` for its binary, and Android's.
///
/// The binary's `main.rs` only calls `main`. It adds tests too: of the songs, the guide and the
/// challenges, and of the whole game under random input.
#[macro_export]
macro_rules! launch {
    ($game:ty) => {
        /// Runs the game as its command line asks.
        pub fn main() -> ::std::process::ExitCode {
            $crate::app::main::<$game>(env!("CARGO_PKG_VERSION"))
        }

        /// For the fuzzers. As a constant, it adds nothing to a build that does not use it.
        #[doc(hidden)]
        pub const PARSERS: $crate::app::testing::NewParsers =
            $crate::app::testing::parsers::<$game>;

        #[cfg(target_os = "android")]
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        extern "C" fn quad_main() {
            main();
        }

        #[test]
        fn every_song_is_well_formed() {
            $crate::app::testing::check_songs::<$game>();
        }

        #[test]
        fn the_guide_names_only_actions_that_exist() {
            $crate::app::testing::check_guide::<$game>();
        }

        #[test]
        fn options_and_challenges_are_well_named_and_every_lock_has_a_key() {
            $crate::app::testing::check_challenges::<$game>();
        }

        #[test]
        fn random_input_breaks_nothing_and_loses_nothing() {
            $crate::app::testing::play_at_random::<$game>();
        }
    };
}
