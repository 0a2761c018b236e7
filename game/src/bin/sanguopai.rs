//! Every game, in a window.

fn main() -> std::process::ExitCode {
    sanguopai::play_in_window()
}
