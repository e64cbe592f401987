//! Asks the system's own programs.

/// What a system command prints, or nothing if it is missing.
pub fn output_of(command: &str) -> String {
    let mut words = command.split(' ');
    let output = std::process::Command::new(words.next().unwrap_or_default())
        .args(words)
        .output();
    String::from_utf8_lossy(&output.map(|output| output.stdout).unwrap_or_default()).into_owned()
}
