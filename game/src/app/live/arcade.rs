//! Every game on a checkout's workbooks, each read when it is first asked for.

use std::{cell::Cell, path::Path, rc::Rc};

use super::{Fault, Faults, Jump, Live, Reload};
use crate::{
    app::{Arcade, GameId, Launch, Opened, Outcome, with_game},
    engine::Shell,
};

/// `jump` is for the first game alone: another has a `--place` too, but not that one.
pub fn arcade(root: &Path, launch: &Launch, first: GameId, jump: &Jump) -> Outcome<Arcade> {
    let (root, jump, turned_back) = (root.to_owned(), Cell::new(jump.clone()), Rc::default());
    Arcade::new(
        launch,
        first,
        move |game, launch| with_game!(game, G => hosted::<G>(&root, launch, &jump.take(), &turned_back)),
    )
}

fn hosted<G: Reload>(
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
