//! Output that never panics, even if the stream is closed or full.

use crate::error::BoxError;
use std::io::{self, Write};

pub fn print(text: &str) -> Result<(), BoxError> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` may close the pipe early, which is no error.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}

pub fn warn(problem: &dyn std::fmt::Display) {
    let line = problem.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "arcade-server: {line}");
}
