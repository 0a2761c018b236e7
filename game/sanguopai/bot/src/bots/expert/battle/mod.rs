//! Plays rounds: over-hit, then discard down to the best cards.

mod draws;
mod endings;
mod odds_book;
mod probe;
mod schemes;
mod scout;
mod stakes;

use sanguopai_rules::{Card, Command, Prospect, View};

pub use self::odds_book::OddsBook;
use self::{
    draws::{Draws, Payoffs, Sums},
    endings::{Ending, Search},
    probe::Probe,
    scout::Scout,
    stakes::Stakes,
};
use super::shift;

/// Gains smaller than this are rounding.
const NOTHING: f64 = 1e-7;

#[derive(Default)]
pub struct Tactician {
    pub book: OddsBook,
    /// The stage and the round that `notes` are of.
    round: Option<(usize, u32)>,
    notes: Notes,
    is_by_rote: bool,
}

/// What has been worked out in a round.
#[derive(Default)]
struct Notes {
    scout: Scout,
    probe: Option<Probe>,
    /// What the last discard was to leave, if no further one was to follow.
    aim: Option<Prospect>,
}

/// The best way on from a position.
struct Decision {
    /// Cards of the deck to move first.
    moves: Vec<Command>,
    command: Command,
    /// About the chance of winning the battle.
    value: f64,
    /// What a discard leaves to be played.
    aim: Option<Prospect>,
}

impl Tactician {
    pub fn by_rote() -> Self {
        Self { is_by_rote: true, ..Self::default() }
    }

    pub fn reset(&mut self) {
        self.round = None;
    }

    pub fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>) {
        let round = Some((view.stage(), view.round()));
        if self.round != round {
            (self.round, self.notes) = (round, Notes::default());
        }
        let aim = self.notes.aim.take().filter(|it| it.total == view.total());
        let rote = self.is_by_rote.then(|| by_rote(view)).flatten();
        let obvious = rote.or_else(|| is_plain_hit(view).then_some(Command::Hit));
        if let Some(command) = obvious.filter(|&it| it != Command::Play)
            && !schemes::may_open_with_one(view)
        {
            return plan.push(command);
        }
        let choice = match aim {
            Some(now) => decide(view, now, false, &mut self.notes, &mut self.book),
            None => choose(view, true, &mut self.notes, &mut self.book),
        };
        match schemes::worth_using(view, &choice, &mut self.notes, &mut self.book) {
            Some(place) => {
                self.round = None;
                plan.push(Command::UseScheme(place));
            }
            None => {
                self.notes.aim = choice.aim.filter(|_| rote.is_none());
                plan.extend(choice.moves.into_iter().chain([rote.unwrap_or(choice.command)]));
            }
        }
    }
}

/// Every hit, then a discard to the highest total. With no discard left that would only bust, so
/// the round is then played as the expert plays it.
fn by_rote(view: View<'_>) -> Option<Command> {
    if view.discards_left() == 0 {
        return None;
    }
    if view.check(Command::Hit).is_ok() {
        return Some(Command::Hit);
    }
    let best = endings::subsets(view).max_by_key(|subset| subset.total);
    let better = best.filter(|best| view.is_bust() || best.total > view.total());
    Some(better.map_or(Command::Play, |best| Command::Discard(best.dropped)))
}

/// Whether a hit is right beyond doubt: the hand is too low to bust, or bust and short of the best total.
fn is_plain_hit(view: View<'_>) -> bool {
    let (total, line) = (view.total(), view.bust_line());
    let may_improve = || view.discards_left() > 0 && Sums::of(view.hand(), line).best() < line;
    (total + 10 <= line || total > line && may_improve())
        && view.movable_cards() == 0
        && view.check(Command::Hit).is_ok()
}

fn choose(view: View<'_>, may_discard: bool, notes: &mut Notes, book: &mut OddsBook) -> Decision {
    match notes.scout.prospect(view, &[]) {
        Some(now) => decide(view, now, may_discard, notes, book),
        None => Decision { moves: Vec::new(), command: Command::Hit, value: 0.0, aim: None },
    }
}

fn decide(
    view: View<'_>,
    now: Prospect,
    may_discard: bool,
    notes: &mut Notes,
    book: &mut OddsBook,
) -> Decision {
    let Notes { scout, probe, .. } = notes;
    let probe = probe.get_or_insert_with(|| Probe::new(view, &now, scout));
    let stakes = Stakes::new(view, probe.typical_damage);
    let mut deck = Vec::from_iter(view.deck_top());
    let (mut moves, mut hit) = (Vec::new(), f64::MIN);
    let can_hit = view.check(Command::Hit).is_ok();
    if can_hit || view.movable_cards() > 1 {
        let draws = Draws::new(view, payoffs(view, &now, probe, &stakes), now.stance);
        moves = reorder(&draws, &mut deck, view.movable_cards(), book);
        if can_hit {
            hit = draws.values(&deck, book).hit;
        }
    }
    // The same cards can still be discarded after a hit.
    let line = view.bust_line();
    let value = stakes.of(&now).at(book.of(&now, &deck, line));
    let mut best = Ending { command: Command::Play, value, aim: None };
    if may_discard && (hit <= value + NOTHING || Sums::of(view.hand(), line).best() >= line) {
        let search = Search { view, now: &now, stakes: &stakes, deck: &deck, rival: hit };
        best = search.improve(best, scout, book);
    }
    match hit > best.value + NOTHING {
        true => Decision { moves, command: Command::Hit, value: hit, aim: None },
        false => Decision { moves, command: best.command, value: best.value, aim: best.aim },
    }
}

fn payoffs(view: View<'_>, now: &Prospect, probe: &Probe, stakes: &Stakes) -> Payoffs {
    // What this hand alone earns, such as a formation, would be lost by a hit.
    let keep = stakes.of(probe.kept.as_ref().unwrap_or(now));
    let cuts = probe.cuts.iter().map(|cut| stakes.of(cut));
    let cut = cuts.reduce(|one, other| one.blend(other));
    let saved = probe.busts.iter().map(|bust| stakes.of(bust).loss).reduce(f64::min);
    let cut = cut.filter(|_| view.discards_left() > 0);
    Payoffs { keep, cut, bust: saved.unwrap_or(keep.loss) }
}

/// Moves one card at a time, for as long as that helps.
fn reorder(
    draws: &Draws,
    deck: &mut Vec<Card>,
    movable: usize,
    book: &mut OddsBook,
) -> Vec<Command> {
    /// Cards further down are too many orders to try.
    const REACH: usize = 6;
    let (movable, mut moves) = (movable.min(REACH), Vec::new());
    if movable < 2 {
        return moves;
    }
    let mut value = draws.values(deck, book).best();
    while value < draws.ceiling() - NOTHING {
        let mut best = None;
        for (from, to) in (1..movable).flat_map(|from| (0..from).map(move |to| (from, to))) {
            shift(deck, from, to);
            let tried = draws.values(deck, book).best();
            shift(deck, to, from);
            if tried > value + NOTHING {
                (value, best) = (tried, Some((from, to)));
            }
        }
        let Some((from, to)) = best else { break };
        shift(deck, from, to);
        moves.push(Command::ReorderDeck { from, to });
    }
    moves
}
