//! The game has no console on Windows, so what nobody would read is shown in a message box.

use std::{
    io::{self, IsTerminal},
    panic::{self, AssertUnwindSafe},
};

use game_host::Outcome;
use win_msgbox::Okay;
use winapi_util::{AsHandleRef, file};

use crate::arguments::Arguments;

const TITLE: &str = "三國派 SanGuoPai";

/// Parses the command line and calls `run`, so that neither the help nor a failure goes unseen.
pub fn around(run: fn(&Arguments) -> Outcome<()>) -> Outcome<()> {
    let arguments = Arguments::from_command_line().unwrap_or_else(|answer| {
        if answer.use_stderr() {
            complain(&answer.to_string());
        } else if !has_reader(io::stdout()) {
            let _ = win_msgbox::information::<Okay>(&answer.to_string()).title(TITLE).show();
        }
        answer.exit()
    });
    // A graphics driver that is missing or too old can end in a panic of the window's crates.
    let run = AssertUnwindSafe(|| run(&arguments));
    let outcome = panic::catch_unwind(run).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        complain(formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panic"));
        panic::resume_unwind(payload)
    });
    outcome.inspect_err(|cause| complain(&cause.to_string()))
}

fn complain(text: &str) {
    if !has_reader(io::stderr()) {
        // There is no other way left to tell the player.
        let _ = win_msgbox::error::<Okay>(text).title(TITLE).show();
    }
}

/// A script that takes the output must not be left waiting for a click.
fn has_reader(stream: impl AsHandleRef + IsTerminal) -> bool {
    stream.is_terminal() || file::typ(stream).is_ok_and(|it| it.is_pipe() || it.is_disk())
}
