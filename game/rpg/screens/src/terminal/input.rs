//! The player's lines, from a line editor or a pipe, and the signals that end the program.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use game_host::Outcome;
use rustyline::{Config, DefaultEditor, error::ReadlineError};

pub const PROMPT: &str = "> ";
/// The rest of a longer line is skipped without being kept.
const LONGEST_LINE: u64 = 4096;

/// The player has quit, the input has ended, or a signal has come.
pub struct Left;

/// Lines are read on a thread, since a signal cannot break into a read.
pub struct Input {
    ask_for_line: Sender<()>,
    heard: Receiver<Result<String, Left>>,
    is_edited: bool,
}

impl Input {
    pub fn open() -> Outcome<Self> {
        let config = Config::builder().auto_add_history(true).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut editor = is_terminal.then(|| DefaultEditor::with_config(config)).transpose()?;
        let ((ask_for_line, asked), (tell, heard)) = (mpsc::channel(), mpsc::channel());
        // After the editor is made, whose own handler for Ctrl-C this replaces.
        let tell_of_signal = tell.clone();
        ctrlc::set_handler(move || _ = tell_of_signal.send(Err(Left)))?;
        thread::Builder::new().spawn(move || {
            for () in asked {
                let line = match &mut editor {
                    Some(editor) => edit_line(editor),
                    None => read_line(&mut io::stdin().lock()),
                };
                let _ = tell.send(line);
            }
        })?;
        Ok(Self { ask_for_line, heard, is_edited: is_terminal })
    }

    /// Whether the prompt and the line show by themselves.
    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn line(&self) -> Result<String, Left> {
        self.pause(Duration::ZERO)?;
        self.ask_for_line.send(()).or(Err(Left))?;
        self.heard.recv().or(Err(Left))?
    }

    /// Waits, unless a signal comes.
    pub fn pause(&self, time: Duration) -> Result<(), Left> {
        match self.heard.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => Ok(()),
            _ => Err(Left),
        }
    }
}

fn edit_line(editor: &mut DefaultEditor) -> Result<String, Left> {
    loop {
        match editor.readline(PROMPT) {
            Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {}
            line => return line.or(Err(Left)),
        }
    }
}

fn read_line(source: &mut impl BufRead) -> Result<String, Left> {
    let mut line = Vec::new();
    if source.take(LONGEST_LINE).read_until(b'\n', &mut line).or(Err(Left))? == 0 {
        return Err(Left);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        source.skip_until(b'\n').or(Err(Left))?;
    }
    // Notepad starts a file with a byte order mark.
    Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_make_lines_and_a_huge_one_does_not_spill_into_the_next() {
        let bytes =
            [b"\xef\xbb\xbflook\r\n\xff!\n\n", &[b'x'; 9000][..], "\n往北".as_bytes()].concat();
        let mut source = &bytes[..];
        let lines = Vec::from_iter(std::iter::from_fn(|| read_line(&mut source).ok()));
        assert_eq!(lines, ["look", "\u{fffd}!", "", &"x".repeat(4096), "往北"]);
    }
}
