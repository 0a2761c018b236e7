//! What a line takes back, denies or leaves out.

use rpg_schema::Meaning::{self, *};

use super::{
    clause::Clause,
    grammar::Link,
    sentence::{Piece, Sense},
};

pub(super) const COMPARISONS: [Meaning; 4] = [Weaker, Healthier, Lesser, Greater];

/// "Go north, no, go south" is its last part. Also says whether that leaves a doubt.
pub(super) fn after_second_thoughts(pieces: &[Piece]) -> (Vec<Piece>, bool) {
    let Some(at) = pieces.iter().rposition(|it| it.is(No)) else {
        return (pieces.to_vec(), false);
    };
    let (before, after) = (&pieces[..at], &pieces[at + 1..]);
    let has_verb = after.iter().any(|it| it.sense.is_verb());
    let names = after.iter().any(|it| it.is_name() || it.direction().is_some());
    let is_one_word = matches!(&pieces[at].tokens[..], [word] if word.is_ascii())
        && !before.last().is_some_and(|it| it.is(No));
    match before.iter().rfind(|it| it.sense.is_verb()) {
        _ if !has_verb && !names => (vec![pieces[at].clone()], false),
        Some(verb) if !has_verb => ([std::slice::from_ref(verb), after].concat(), true),
        // "No attacking" and "no attack" may well forbid it, and "no go north" may not.
        _ => (after.to_vec(), after[0].sense.is_verb() && is_one_word),
    }
}

/// Whether a denial stands before the verb. One that follows it makes an exception.
pub(super) fn take_negation(clause: &mut Clause) -> bool {
    let verb = clause.pieces.iter().position(|it| it.sense.is_verb());
    let wish = clause.pieces.iter().position(|it| it.is(Want));
    let verb = verb.or(wish
        .filter(|&at| clause.pieces[at..].iter().take_while(|it| !it.is(Not)).any(Piece::is_name)));
    let denials =
        clause.pieces[..verb.unwrap_or(clause.pieces.len())].iter().filter(|it| it.is(Not));
    denials.inspect(|it| it.is_used.set(true)).count() > 0
}

/// "Don't go to town to sell it" denies both, and "sell it, don't" takes the order back.
pub(super) fn is_negation_unclear(first: &Clause, second: &Clause, link: Link) -> bool {
    let drops = |it: &Clause| matches!(it.verb, Some(Drop | Throw));
    let is_alternative = (first.verb == second.verb || drops(first) && drops(second))
        && second.has_object()
        || matches!(
            (first.verb, second.verb),
            (Some(Attack), Some(Flee)) | (Some(Flee), Some(Attack))
        );
    let runs_on = match link {
        Link::Nothing => !is_alternative,
        Link::And => true,
        Link::Pause | Link::Then => first.verb == second.verb && !second.has_object(),
    };
    (first.is_negated && runs_on)
        || (second.is_negated && !second.has_object() && first.verb == second.verb)
}

pub(super) fn mark_exceptions(clause: &mut Clause) {
    let pieces = &mut clause.pieces;
    let is_target = |it: &Piece| {
        it.is_name()
            || it.number().is_some()
            || it.is_any(&COMPARISONS)
            || it.is_any(&[North, South, East, West])
    };
    let is_passed =
        |it: &Piece| is_target(it) || it.is_slight() || it.is_any(&[And, Want, Lead, Foe]);
    for at in 0..pieces.len() {
        if !pieces[at].is_any(&[Except, But, Keep, Not]) || pieces[at].is_used.get() {
            continue;
        }
        let is_last = !pieces[at..].iter().any(|it| it.sense.is_verb() || it.is(All));
        // At the end of a line, a list of exceptions runs on over its commas.
        let runs_on = |it: &&Piece| is_passed(it) || (is_last && it.sense == Sense::Pause);
        let ahead = at + 1..at + 1 + pieces[at + 1..].iter().take_while(runs_on).count();
        let is_behind = |it: &&Piece| is_passed(it) && !it.is(Lead);
        let behind = at - pieces[..at].iter().rev().take_while(is_behind).count()..at;
        let first_ahead = pieces[ahead.clone()].iter().find(|it| is_target(it));
        let has_behind = pieces[behind.clone()].iter().any(is_target);
        let is_after_verb = behind.start > 0 && pieces[behind.start - 1].sense.is_verb();
        let looks_back = pieces[at].is_any(&[Keep, Not])
            && has_behind
            && !is_after_verb
            && first_ahead.is_none_or(|it| it.is_name() && !is_last);
        if looks_back || first_ahead.is_some() {
            let range = if looks_back { behind } else { ahead };
            pieces[range]
                .iter_mut()
                .filter(|it| is_target(it))
                .for_each(|it| it.is_excepted = true);
            pieces[at].is_used.set(true);
        }
    }
}
