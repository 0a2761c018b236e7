//! Every game on a checkout's workbooks, each read when it is first asked for.

use std::{cell::Cell, path::Path, rc::Rc};

use game_engine::Shell;

use super::{Fault, Faults, Jump, Live, Reload};
use crate::{Arcade, Launch, Opened, Outcome};

/// [`open`], for one game.
pub type Open = fn(&Path, &Launch, &Jump, &Rc<Cell<Vec<Fault>>>) -> Outcome<Opened>;

/// `jump` is for the first game alone: another has a `--place` too, but not that one.
pub fn arcade(
    root: &Path,
    launch: &Launch,
    first: &'static str,
    jump: &Jump,
    opener: fn(&str) -> Open,
) -> Outcome<Arcade> {
    let (root, jump, turned_back) = (root.to_owned(), Cell::new(jump.clone()), Rc::default());
    Arcade::new(launch, first, move |game, launch| {
        opener(game)(&root, launch, &jump.take(), &turned_back)
    })
}

/// `turned_back` is given the faults of a game that cannot open, for the game in front to list.
pub fn open<G: Reload>(
    root: &Path,
    launch: &Launch,
    jump: &Jump,
    turned_back: &Rc<Cell<Vec<Fault>>>,
) -> Outcome<Opened> {
    let mut live = Live::<G>::open(root, launch, jump).inspect_err(|error| {
        turned_back.set(error.downcast_ref::<Faults>().map_or(Vec::new(), |it| it.faults.clone()));
    })?;
    live.turned_back = Rc::clone(turned_back);
    let common = live.host.common_words().common;
    Ok((Box::new(Shell::new(live)), common))
}
