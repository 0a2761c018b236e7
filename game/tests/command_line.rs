//! The binary's flags and its failure to open a window.

use std::process::{Command, Output};

fn run_without_display(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sanguopai"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    command.env(game_tables::fixtures::VARIABLE, "1");
    let data = tempfile::TempDir::new().unwrap();
    command.arg("--data-dir").arg(data.path()).args(arguments).output().unwrap()
}

#[test]
fn the_version_needs_no_window() {
    let output = run_without_display(&["--version"]);
    assert!(output.status.success());
    let expected = concat!("sanguopai ", env!("CARGO_PKG_VERSION"));
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), expected);
}

#[test]
fn the_tool_tasks_of_xtask_work_without_a_window_and_are_not_advertised() {
    let output = run_without_display(&["--tool-task", "screenshots"]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let help = String::from_utf8(run_without_display(&["--help"]).stdout).unwrap();
    assert!(help.contains("--seed") && !help.contains("tool-task"));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let output = run_without_display(&["--lang", "fr"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("en (English), zh (繁體中文)"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so_in_the_chosen_language_and_fails() {
    use game_common::{Lang, TextKey, UiKey};

    for (tag, lang) in [("en", Lang::En), ("zh-Hant", Lang::Zh)] {
        let output = run_without_display(&["--lang", tag]);
        assert_eq!(output.status.code(), Some(1));
        let message = UiKey::NoWindow.text(&game_tables::fixtures::COMMON.texts, lang, &[]);
        assert!(String::from_utf8_lossy(&output.stderr).contains(&message));
    }
}
