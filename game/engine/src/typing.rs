//! A line that the player types, with a caret and a memory of the lines before it.

use super::{
    Color, Rect, TextBox, Ui,
    text::{self, LINE},
};

/// In characters. It keeps a careless paste from flooding the line.
const LONGEST: usize = 200;
const REMEMBERED: usize = 100;

/// What a key does to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(char),
    /// Unlike a typed digit, a pasted one is never a shortcut.
    Paste(char),
    EraseBefore,
    EraseAfter,
    Left,
    Right,
    Home,
    End,
    /// Brings back the line entered before the one on show.
    Earlier,
    Later,
}

#[derive(Default)]
pub struct TypedLine {
    before_caret: String,
    after_caret: String,
    /// Oldest first.
    history: Vec<String>,
    /// The place in the history that is on show, and the unfinished line that it stands in for.
    recalled: Option<(usize, String)>,
}

impl TypedLine {
    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret)
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Insert(character) | Edit::Paste(character) => self.insert(character),
            Edit::EraseBefore => _ = self.before_caret.pop(),
            Edit::EraseAfter => _ = self.take_next(),
            Edit::Left => {
                self.before_caret.pop().into_iter().for_each(|it| self.after_caret.insert(0, it));
            }
            Edit::Right => self.take_next().into_iter().for_each(|it| self.before_caret.push(it)),
            Edit::Home => (self.before_caret, self.after_caret) = (String::new(), self.text()),
            Edit::End => self.show(self.text()),
            Edit::Earlier => self.recall_earlier(),
            Edit::Later => match self.recalled.take() {
                Some((at, draft)) if at + 1 < self.history.len() => self.recall(at + 1, draft),
                Some((_, draft)) => self.show(draft),
                None => {}
            },
        }
    }

    /// Empties the line, and gives what it held unless that was blank.
    pub fn enter(&mut self) -> Option<String> {
        let line = self.text().trim().to_owned();
        self.show(String::new());
        self.recalled = None;
        if line.is_empty() {
            return None;
        }
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.history.drain(..self.history.len().saturating_sub(REMEMBERED));
        Some(line)
    }

    /// Draws as much as fits around the caret.
    pub fn draw<A>(&self, ui: &mut Ui<A>, rect: Rect, ink: Color, caret: Color) {
        let mut before = text::printable(&self.before_caret);
        while !before.is_empty() && text::width(&before) >= rect.width {
            before.remove(0);
        }
        let mut shown = format!("{before}{}", text::printable(&self.after_caret));
        while !shown.is_empty() && text::width(&shown) > rect.width {
            shown.pop();
        }
        let line = rect.centered(rect.width, LINE);
        ui.text(TextBox::new(line, shown, ink));
        ui.fill(line.left(1).shifted(text::width(&before), 0), caret);
    }

    fn insert(&mut self, character: char) {
        // A pasted line break must not run two words together.
        let character = if character.is_whitespace() { ' ' } else { character };
        if !character.is_control() && self.text().chars().count() < LONGEST {
            self.before_caret.push(character);
        }
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after_caret.is_empty()).then(|| self.after_caret.remove(0))
    }

    fn show(&mut self, line: String) {
        (self.before_caret, self.after_caret) = (line, String::new());
    }

    fn recall_earlier(&mut self) {
        let (at, draft) = self.recalled.clone().unwrap_or((self.history.len(), self.text()));
        if at > 0 {
            self.recall(at - 1, draft);
        }
    }

    fn recall(&mut self, at: usize, draft: String) {
        self.show(self.history[at].clone());
        self.recalled = Some((at, draft));
    }
}

#[cfg(test)]
mod tests {
    use super::{Edit::*, *};

    fn write(line: &mut TypedLine, words: &str) {
        words.chars().for_each(|character| line.edit(Insert(character)));
    }

    fn after(line: &mut TypedLine, edits: &[Edit]) -> String {
        edits.iter().for_each(|&edit| line.edit(edit));
        line.text()
    }

    #[test]
    fn the_caret_moves_and_erases_by_whole_characters() {
        let line = &mut TypedLine::default();
        write(line, "往北走");
        assert_eq!(after(line, &[Left, EraseBefore, Insert('南')]), "往南走");
        assert_eq!(
            after(line, &[Home, Left, EraseBefore, EraseAfter, Right, Insert('!')]),
            "南!走"
        );
        assert_eq!(after(line, &[End, Right, EraseAfter, EraseBefore]), "南!");
    }

    #[test]
    fn the_history_goes_back_and_returns_to_the_unfinished_line() {
        let line = &mut TypedLine::default();
        for (typed, entered) in [(" look ", Some("look")), ("  ", None), ("rest", Some("rest"))] {
            write(line, typed);
            assert_eq!(line.enter().as_deref(), entered);
        }
        write(line, "go");
        let seen = [Earlier, Earlier, Earlier, Later, Later, Later].map(|it| after(line, &[it]));
        assert_eq!(seen, ["rest", "look", "look", "rest", "go", "go"]);
    }

    #[test]
    fn a_paste_loses_its_control_characters_and_its_excess() {
        let line = &mut TypedLine::default();
        write(line, "go\nnorth\u{1b}");
        assert_eq!(line.text(), "go north");
        write(line, &"x".repeat(LONGEST));
        assert_eq!(line.text().len(), LONGEST);
    }
}
