//! Xvfb and xdotool, with which the tests play the game.

use std::{
    env,
    process::{Command, Stdio},
};

use anyhow::bail;

use crate::cargo::run;

const PROGRAMS: [&str; 2] = ["Xvfb", "xdotool"];

/// Each package manager, and the commands that install the tools and a software renderer with it.
const INSTALLERS: &[(&str, &[&str])] = &[
    (
        "apt-get",
        &[
            "apt-get update",
            "apt-get install -y --no-install-recommends xvfb xdotool libgl1 libegl1 libgl1-mesa-dri \
             libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0",
        ],
    ),
    ("dnf", &["dnf install -y xorg-x11-server-Xvfb xdotool mesa-dri-drivers libxkbcommon-x11"]),
    ("pacman", &["pacman -S --needed --noconfirm xorg-server-xvfb xdotool mesa libxkbcommon-x11"]),
];

pub fn install_if_missing() -> anyhow::Result<()> {
    if PROGRAMS.into_iter().all(is_on_path) {
        return Ok(());
    }
    let Some((_, steps)) = INSTALLERS.iter().find(|(manager, _)| is_on_path(manager)) else {
        bail!("the tests in a real window need Xvfb and xdotool; install both and run this again");
    };
    let is_installed = as_root().is_some_and(|prefix| {
        steps.iter().all(|step| {
            let mut words = prefix.iter().copied().chain(step.split_whitespace());
            let mut command = Command::new(words.next().unwrap_or_default());
            run(command.args(words).env("DEBIAN_FRONTEND", "noninteractive").stdin(Stdio::null()))
                .is_ok()
        })
    });
    if !is_installed {
        let by_hand: Vec<String> = steps.iter().map(|step| format!("sudo {step}")).collect();
        bail!(
            "the tests in a real window need Xvfb and xdotool. Install them with:\n  {}",
            by_hand.join(" && ")
        );
    }
    Ok(())
}

fn is_on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|it| it.join(program).is_file())
}

/// What to put before a command to run it as root, if that needs no password.
fn as_root() -> Option<&'static [&'static str]> {
    let says = |program, arguments: &[&str]| Command::new(program).args(arguments).output().ok();
    if says("id", &["-u"]).is_some_and(|id| id.stdout.trim_ascii() == b"0") {
        return Some(&[]);
    }
    says("sudo", &["-n", "true"]).filter(|sudo| sudo.status.success()).map(|_| &["sudo", "-n"][..])
}
