//! Where generals stand, for the skills and bosses that care.

use sanguopai_rules::Command;

use super::{
    outlook::Outlook,
    roster::{Appraiser, Member, silenced_end},
};
use crate::bots::expert::shift;

/// A move must gain this much worth.
const LEAST_GAIN: f64 = 1e-4;
const MOST_MOVES: usize = 4;

/// Moves generals one at a time for as long as that helps.
pub fn improve<'r>(
    roster: &mut Vec<&Member<'r>>,
    appraiser: &Appraiser<'_, 'r>,
    outlook: &Outlook,
) -> Vec<Command> {
    let (mut moves, silenced) = (Vec::new(), silenced_end(appraiser.view));
    if silenced.is_none() && !roster.iter().any(|member| member.rating.reads_place) {
        return moves;
    }
    let total = |roster: &[&Member<'r>]| {
        let Some(lost) = silenced.and_then(|end| end.slot(None, roster.len())) else {
            return appraiser.total(roster);
        };
        // One who copies is worth the one who is copied.
        let links = roster[lost].rating.links.iter();
        let copied = links.filter_map(|link| link.target.slot(Some(lost), roster.len()));
        appraiser.total(roster) + copied.chain([lost]).map(|at| roster[at].merit * -1.0).sum()
    };
    let mut worth = outlook.worth(total(roster));
    while moves.len() < MOST_MOVES && roster.len() > 1 {
        let mut best = None;
        for (from, to) in candidates(roster, outlook) {
            shift(roster, from, to);
            let tried = outlook.worth(total(roster));
            shift(roster, to, from);
            if tried > worth + LEAST_GAIN {
                (worth, best) = (tried, Some((from, to)));
            }
        }
        let Some((from, to)) = best else { break };
        shift(roster, from, to);
        moves.push(Command::MoveGeneral { from, to });
    }
    moves
}

/// The strongest and the weakest go to either end. Those who care go there too, or beside them.
fn candidates(roster: &[&Member], outlook: &Outlook) -> Vec<(usize, usize)> {
    let last = roster.len() - 1;
    let shares = Vec::from_iter(roster.iter().map(|member| outlook.share(member.merit)));
    let plain = (0..=last).filter(|&place| !roster[place].rating.reads_place);
    let by_share = |&one: &usize, &other: &usize| shares[one].total_cmp(&shares[other]);
    let extremes = [plain.clone().max_by(by_share), plain.min_by(by_share)].into_iter().flatten();
    let mut moves = Vec::from_iter(extremes.clone().flat_map(|from| [(from, 0), (from, last)]));
    for from in (0..=last).filter(|&place| roster[place].rating.reads_place) {
        moves.extend([(from, 0), (from, last)]);
        for other in extremes.clone() {
            let left_of_it = other - usize::from(from < other);
            moves.extend([(from, left_of_it), (from, left_of_it + 1)]);
        }
    }
    moves.retain(|&(from, to)| from != to && to <= last);
    moves
}
