//! Every game, in a window.

// No console opens beside it on Windows. A designer's build keeps one, for the workbooks' faults.
#![cfg_attr(not(feature = "live-reload"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    sanguopai::play_in_window()
}
