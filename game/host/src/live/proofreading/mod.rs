//! Finds the text of the workbooks that overflows its box, for `cargo xtask content --thorough`.

mod sources;

use std::{collections::HashSet, path::Path};

use game_engine::{Game, Shell, overflow};
use game_workbooks::{load, thorough};
use sheetbake::Report;
use sheetbake_types::{Finding, Row, Table};

use self::sources::Sources;
use super::Reload;
use crate::{Host, Launch, Outcome, Posters, Request};

/// Reads the screens of one game in one language, without a window.
pub struct Proofreader<G: Reload> {
    shell: Shell<Host<G>>,
    sources: Sources,
    /// Each text that has overflowed, once.
    overflowing: HashSet<String>,
    /// Each with the name of its folder of workbooks.
    findings: Vec<(&'static str, Finding)>,
    /// Each text that a box has cut short, whether or not it may, with the box's room.
    pub(super) cut_short: HashSet<(String, (i32, usize))>,
}

/// [`print_overflows`], for one game.
pub type PrintOverflows = fn(&Path, Posters) -> Outcome<()>;

/// Proofreads the checkout in the current folder. The game saves in `scratch`.
pub fn print_overflows<G: Reload>(scratch: &Path, posters: Posters) -> Outcome<()> {
    let (root, report) = (Path::new(""), &mut Report::default());
    let loaded = load(root, report).zip(load(root, report));
    let ((content, _), (common, _)) = loaded.ok_or("the workbooks have errors")?;
    for (game, finding) in overflows::<G>(content, common, scratch, posters)? {
        print!("{}", thorough::lines(game, [finding]));
    }
    Ok(())
}

/// Each finding comes with the name of its folder of workbooks.
pub fn overflows<G: Reload>(
    content: G::Content,
    common: game_common::Content,
    scratch: &Path,
    posters: Posters,
) -> Outcome<Vec<(&'static str, Finding)>> {
    let readers = read_all::<G>(content, common, scratch, posters)?;
    Ok(readers.into_iter().flat_map(|reader| reader.findings).collect())
}

/// One for each language, once it has read every screen.
pub(super) fn read_all<G: Reload>(
    content: G::Content,
    common: game_common::Content,
    scratch: &Path,
    posters: Posters,
) -> Outcome<Vec<Proofreader<G>>> {
    let (content, common) = (&*Box::leak(Box::new(content)), &*Box::leak(Box::new(common)));
    let mut readers = Vec::new();
    for lang in common.langs().all() {
        let launch = Launch::new(Some(scratch.join(lang.tag())), Some(lang), 0);
        let launch = launch.with_games(G::NAME, posters);
        let mut reader = Proofreader {
            shell: Shell::new(Host::<G>::open(content, common, &launch)?),
            sources: Sources::new(content, common, lang),
            overflowing: HashSet::new(),
            findings: Vec::new(),
            cut_short: HashSet::new(),
        };
        reader.read_dialog(Request::Options.into());
        G::proofread(&mut reader)?;
        readers.push(reader);
    }
    Ok(readers)
}

impl<G: Reload> Proofreader<G> {
    pub fn game(&mut self) -> &mut G {
        &mut self.shell.game
    }

    pub fn act(&mut self, action: G::Action) {
        self.shell.game.act(action);
    }

    /// Registers the text that is put together from each row's cells, and its column in a report.
    pub fn composed<T: Row>(
        &mut self,
        table: Table<T>,
        column: &'static str,
        text: impl Fn(&'static T) -> String,
    ) {
        for (position, row) in table.into_iter().enumerate() {
            self.sources.add_composed(T::TABLE, (position, column), &text(row));
        }
    }

    /// Reads the screen as it is now, and all its tooltips.
    pub fn read(&mut self) {
        self.read_in_full::<&str>(&[]);
    }

    /// Like [`read`](Self::read), and these texts may not be cut short even in a box that allows it.
    pub fn read_in_full<T: AsRef<str>>(&mut self, whole: &[T]) {
        self.shell.game.finish_animations();
        let frame = self.shell.frame();
        let (shapes, tooltips) = (&frame.shapes, overflow::tooltips(&frame));
        let cut_short = overflow::texts(shapes).filter(|it| it.is_cut_short());
        self.cut_short.extend(cut_short.map(|it| (it.text.clone(), it.room())));
        let boxes = overflow::texts(shapes).chain(overflow::texts(&tooltips));
        let mut faulty =
            Vec::from_iter(boxes.filter(|it| overflow::overflows(it)).map(|it| it.text.clone()));
        for text in whole.iter().map(AsRef::as_ref) {
            let mut boxes = overflow::texts(shapes).filter(|it| it.text == text).peekable();
            if boxes.peek().is_some() && boxes.all(|it| it.is_cut_short()) {
                faulty.push(text.into());
            }
        }
        let overlaps = overflow::overlaps(&frame).into_iter();
        faulty.extend(overlaps.map(|[under, over]| format!("{}\n{}", under.text, over.text)));
        for text in faulty.into_iter().filter(|it| self.overflowing.insert(it.clone())) {
            self.findings.push(self.sources.finding(&text));
        }
    }

    /// Reads the dialog that `open` opens, and closes it.
    pub fn read_dialog(&mut self, open: G::Action) {
        self.act(open);
        self.read();
        self.act(<G::Action as crate::GuestAction>::CLOSE);
    }

    /// Reads each page of a list, which `turn` goes through.
    pub fn read_pages<T: AsRef<str>>(&mut self, turn: G::Action, whole: &[T]) {
        let mut pages = Vec::new();
        loop {
            let page = self.shell.frame().shapes;
            if pages.contains(&page) {
                return;
            }
            pages.push(page);
            self.read_in_full(whole);
            self.act(turn);
        }
    }
}
