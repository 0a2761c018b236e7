//! Xvfb and xdotool, with which the tests play the game, the libraries that it links, and Chromium,
//! in which they use the catalogue.

use std::{
    env,
    process::{Command, Stdio},
};

use anyhow::bail;

use crate::cargo::run;

const PROGRAMS: [&str; 2] = ["Xvfb", "xdotool"];
const LIBRARIES: [&str; 2] = ["libasound.so.2", "libudev.so.1"];
const NEEDS: &str =
    "the tests need Xvfb, xdotool, Chromium with its driver, and the ALSA and udev libraries";

/// Each package manager, the commands that install the tools and a software renderer with it, and
/// the one that installs the browser.
const INSTALLERS: &[(&str, &[&str], &str)] = &[
    (
        "apt-get",
        &[
            "apt-get update",
            "apt-get install -y --no-install-recommends xvfb xdotool libgl1 libegl1 libgl1-mesa-dri \
             libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0 libudev1",
            // Newer releases call it libasound2t64; this has one name everywhere, and brings it.
            "apt-get install -y --no-install-recommends libasound2-plugins",
        ],
        "apt-get install -y --no-install-recommends chromium chromium-driver",
    ),
    (
        "dnf",
        &["dnf install -y xorg-x11-server-Xvfb xdotool mesa-dri-drivers libxkbcommon-x11 \
             alsa-lib systemd-libs"],
        "dnf install -y chromium chromedriver",
    ),
    (
        "pacman",
        &["pacman -S --needed --noconfirm xorg-server-xvfb xdotool mesa libxkbcommon-x11 \
             alsa-lib systemd-libs"],
        "pacman -S --needed --noconfirm chromium",
    ),
];

pub fn install_if_missing() -> anyhow::Result<()> {
    let has_browser = is_on_path("chromedriver");
    if has_browser
        && PROGRAMS.into_iter().all(is_on_path)
        && LIBRARIES.into_iter().all(can_be_linked)
    {
        return Ok(());
    }
    let Some(&(_, steps, browser)) = INSTALLERS.iter().find(|(manager, ..)| is_on_path(manager))
    else {
        bail!("{NEEDS}; install them and run this again");
    };
    // A browser that is there is kept: Ubuntu would put a snap in its place, which cannot read /tmp.
    let steps = Vec::from_iter(steps.iter().copied().chain((!has_browser).then_some(browser)));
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
        bail!("{NEEDS}. Install them with:\n  {}", by_hand.join(" && "));
    }
    Ok(())
}

fn is_on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|it| it.join(program).is_file())
}

/// The compiler gives a library's whole path if it finds it, and else only repeats its name.
fn can_be_linked(library: &str) -> bool {
    let answer = Command::new("cc").arg(format!("-print-file-name={library}")).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
}

/// What to put before a command to run it as root, if that needs no password.
fn as_root() -> Option<&'static [&'static str]> {
    let says = |program, arguments: &[&str]| Command::new(program).args(arguments).output().ok();
    if says("id", &["-u"]).is_some_and(|id| id.stdout.trim_ascii() == b"0") {
        return Some(&[]);
    }
    says("sudo", &["-n", "true"]).filter(|sudo| sudo.status.success()).map(|_| &["sudo", "-n"][..])
}
