//! Paragraphs on the standard output: wrapped, and coloured if it is a terminal.

use std::io::{self, Write};

use console::{Style, Term};
use game_engine::text::wrap_by;
use rpg_master::{Kind, Passage};
use unicode_width::UnicodeWidthChar;

use crate::unicode::is_unprintable;

/// Of a pipe, so that a transcript is the same wherever it is made.
const USUAL_COLUMNS: u16 = 80;
/// Longer lines are hard to read.
const MOST_COLUMNS: u16 = 100;

pub struct Screen {
    terminal: Option<Term>,
    is_coloured: bool,
    is_closed: bool,
}

impl Screen {
    pub fn open() -> Self {
        let terminal = Some(Term::stdout()).filter(Term::is_term);
        let is_coloured = terminal.as_ref().is_some_and(|it| it.features().colors_supported());
        Self { terminal, is_coloured, is_closed: false }
    }

    /// Whether the standard output has been closed.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn passage(&mut self, passage: &Passage) {
        match passage.kind {
            Kind::Map => self.write(&printable(&passage.text)),
            kind => self.tell(kind, &passage.text),
        }
    }

    pub fn tell(&mut self, kind: Kind, text: &str) {
        self.hanging("", style_of(kind), text);
    }

    /// An entry of a list, whose lines keep clear of its number.
    pub fn numbered(&mut self, number: usize, text: &str) {
        self.hanging(&format!("{number:>2}. "), Style::new(), text);
    }

    pub fn gap(&mut self) {
        self.write("");
    }

    /// A line that [`Self::wipe`] takes back. A transcript has none.
    pub fn passing(&self, text: &str) {
        if let Some(terminal) = self.terminal.as_ref().filter(|_| self.is_coloured) {
            let _ = terminal.write_str(&Style::new().dim().apply_to(printable(text)).to_string());
        }
    }

    pub fn wipe(&self) {
        if let Some(terminal) = self.terminal.as_ref().filter(|_| self.is_coloured) {
            let _ = terminal.clear_line();
        }
    }

    fn hanging(&mut self, lead: &str, style: Style, text: &str) {
        let size = self.terminal.as_ref().and_then(Term::size_checked);
        let columns = size.map_or(USUAL_COLUMNS, |(_, columns)| columns.min(MOST_COLUMNS));
        let style = style.force_styling(self.is_coloured);
        let text = Vec::from_iter(text.lines().map(printable)).join("\n");
        let width = i32::from(columns) - lead.len() as i32;
        let advance = |character: char| character.width().unwrap_or(0) as i32;
        for (index, line) in wrap_by(&text, width, advance).into_iter().enumerate() {
            let lead = if index == 0 { lead.to_owned() } else { " ".repeat(lead.len()) };
            self.write(&format!("{lead}{}", style.apply_to(line)));
        }
    }

    fn write(&mut self, line: &str) {
        self.is_closed |= writeln!(io::stdout(), "{line}").is_err();
    }
}

/// Removes control codes, which may come from a hero's name, a save or a typed line.
fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_unprintable, "")
}

fn style_of(kind: Kind) -> Style {
    let plain = Style::new();
    match kind {
        Kind::Title => plain.bold().yellow(),
        Kind::Scene | Kind::Summary | Kind::Map => plain,
        Kind::Speech => plain.cyan(),
        Kind::Roll => plain.dim(),
        Kind::Hit => plain.green(),
        Kind::Harm => plain.red(),
        Kind::Reward => plain.yellow(),
        Kind::Hint => plain.magenta(),
    }
}
