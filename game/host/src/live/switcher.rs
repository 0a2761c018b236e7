//! Every game on a checkout's workbooks, each read when it is first asked for.

use std::{cell::Cell, path::Path, rc::Rc};

use game_engine::Shell;

use super::{Fault, Faults, Jump, Live, Reload};
use crate::{GameSwitcher, Launch, Opened, Outcome};

/// [`open`], for one game.
pub type Open = fn(&Path, &Launch, &Jump, &Rc<Cell<Vec<Fault>>>) -> Outcome<Opened>;

/// `jump` is for the first game alone: another has a `--place` too, but not that one. Only a
/// player's saves are for them all.
pub fn switcher(
    root: &Path,
    launch: &Launch,
    first: &'static str,
    jump: &Jump,
    opener: fn(&str) -> Open,
) -> Outcome<GameSwitcher> {
    let later = Jump { save: jump.save.clone(), ..Jump::default() };
    let (root, jump, opening_faults) = (root.to_owned(), Cell::new(jump.clone()), Rc::default());
    GameSwitcher::new(launch, first, move |game, launch| {
        opener(game)(&root, launch, &jump.replace(later.clone()), &opening_faults)
    })
}

/// `opening_faults` is given the faults of a game that cannot open, for the game in front to list.
pub fn open<G: Reload>(
    root: &Path,
    launch: &Launch,
    jump: &Jump,
    opening_faults: &Rc<Cell<Vec<Fault>>>,
) -> Outcome<Opened> {
    let mut live = Live::<G>::open(root, launch, jump).inspect_err(|error| {
        opening_faults
            .set(error.downcast_ref::<Faults>().map_or(Vec::new(), |it| it.faults.clone()));
    })?;
    live.opening_faults = Rc::clone(opening_faults);
    let common = live.host.common_words().common;
    Ok((Box::new(Shell::new(live)), common))
}
