//! The text RPG, in a terminal.

fn main() -> std::process::ExitCode {
    sanguopai::play_in_terminal()
}
