//! Commands that are run to their end.

use std::process::Command;

/// Runs a command that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Runs a command that must fail with `status`, and with one line on stderr that holds `cause`.
pub fn assert_refused(command: &mut Command, status: i32, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains(cause) && message.lines().count() == 1,
        "{command:?}: {message}"
    );
    assert_eq!(
        (output.status.code(), output.stdout.len()),
        (Some(status), 0),
        "{command:?}"
    );
}
