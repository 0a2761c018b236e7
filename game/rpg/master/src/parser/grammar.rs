//! Cuts a sentence into its actions.

use rpg_schema::Meaning::{self, *};

use super::{
    clause::Clause,
    denial::{
        COMPARISONS, after_second_thoughts, is_negation_unclear, mark_exceptions, take_negation,
    },
    mood::SPEECH,
    names::Thing,
    sentence::{Piece, Sense, Sentence},
};

/// What stands between a clause and the one before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Link {
    Nothing,
    And,
    Pause,
    Then,
}

/// The later of two says more.
const RESTS: [Meaning; 4] = [Rest, ShortRest, LongRest, Lodge];

impl Sentence {
    pub fn clauses(&self) -> Vec<Clause> {
        let (pieces, is_doubtful) = after_second_thoughts(&self.0);
        let parts = stretches(pieces).into_iter().flat_map(|(link, it)| by_verb(link, it));
        let mut clauses: Vec<Clause> = Vec::new();
        for (link, mut clause) in with_verbs(parts.collect()) {
            clause.is_negated = take_negation(&mut clause);
            clause.follows_on |= !clauses.is_empty();
            let Some(last) = clauses.last_mut() else {
                clauses.push(clause);
                continue;
            };
            match shared_verb(last, &clause, link) {
                Some(verb) => {
                    last.walks |= last.verb == Some(Go);
                    last.absorb(clause, Some(verb));
                }
                None => {
                    if is_negation_unclear(last, &clause, link) {
                        last.doubt();
                        clause.doubt();
                    }
                    clauses.push(clause);
                }
            }
        }
        for clause in &mut clauses {
            mark_exceptions(clause);
            if is_doubtful {
                clause.doubt();
            }
        }
        clauses
    }
}

/// The parts that marks and joining words set off.
fn stretches(pieces: Vec<Piece>) -> Vec<(Link, Vec<Piece>)> {
    let mut parts = vec![(Link::Then, Vec::new())];
    for (at, piece) in pieces.iter().enumerate() {
        let rest = pieces[at + 1..].split(|it| it.sense == Sense::Pause).next().unwrap_or_default();
        let next = rest.iter().find(|it| !it.is_slight() && !it.is(Want));
        let begins_action =
            next.is_some_and(|it| it.sense.is_verb() || it.is_any(&[Not, Lead, Keep, Remark]));
        let Some((link, part)) = parts.last_mut() else { break };
        let has_all = part.iter().any(|it: &Piece| it.is(All));
        let new_link = match piece.sense {
            Sense::Pause | Sense::Word(Tag | Or) => Link::Pause,
            Sense::Word(Then) => Link::Then,
            Sense::Word(And) if begins_action => Link::And,
            Sense::Word(But) if begins_action && !next.is_some_and(|it| it.is(Remark)) => {
                Link::Pause
            }
            Sense::Word(But) if !has_all && rest.iter().any(|it| it.sense.is_verb()) => Link::Pause,
            _ => {
                part.push(piece.clone());
                continue;
            }
        };
        if !part.iter().all(Piece::is_slight) {
            parts.push((new_link, Vec::new()));
        } else if new_link == Link::Then {
            *link = new_link;
        }
    }
    parts
}

/// One clause for each verb of a stretch. What is said to someone is not cut up.
fn by_verb(link: Link, pieces: Vec<Piece>) -> Vec<(Link, Clause)> {
    let (mut clauses, mut link, mut part) = (Vec::new(), link, Vec::<Piece>::new());
    for (at, piece) in pieces.iter().enumerate() {
        let earlier = part.iter().position(|it| it.sense.is_verb()).filter(|&verb| {
            let is_speech = part[verb].is(Talk) && part[verb..].iter().any(|it| it.is_any(&SPEECH));
            piece.sense.is_verb() && !is_speech && !part[verb].is(Parley)
        });
        if let Some(verb) = earlier {
            let next = part.split_off(start_of_next(&part, verb, &pieces[at..]));
            clauses.push((link, Clause::new(part)));
            (link, part) = (Link::Nothing, next);
        }
        part.push(piece.clone());
    }
    clauses.push((link, Clause::new(part)));
    clauses
}

/// Where, among the pieces between two verbs, those of the second begin. `rest` begins with it.
fn start_of_next(part: &[Piece], verb: usize, rest: &[Piece]) -> usize {
    let after = || (verb + 1..part.len()).rev();
    let lead = after().find(|&at| {
        part[at].is(Lead) && part[at..].iter().any(|it| !it.is_slight() && !it.is(Lead))
    });
    let last = after().find(|&at| part[at].is_name() || part[at].direction().is_some());
    let moves = last.filter(|&at| {
        let name = &part[at];
        let is_person = name.is_name() && name.likeliest().any(|it| matches!(it, Thing::Npc(_)));
        let mut own = rest[1..].iter().take_while(|it| !it.sense.is_verb());
        let lacks_object = !own.any(Piece::is_name);
        // A line that puts one thing before its verb does so with the next.
        part[..verb].iter().any(|it| it.is_like(name))
            || (lacks_object && is_person && rest[0].is(Talk) && !part[verb].is_any(&[Go, Search]))
    });
    let mut start = lead.or(moves).unwrap_or(part.len());
    while start > verb + 1 && (part[start - 1].is_slight() || part[start - 1].is_any(&[Not, Want]))
    {
        start -= 1;
    }
    start
}

/// Gives each part with no verb to a neighbour, or drops it if it is a remark.
fn with_verbs(parts: Vec<(Link, Clause)>) -> Vec<(Link, Clause)> {
    if parts.iter().all(|(_, it)| it.verb.is_none() && !it.says(Remark)) {
        return without_any_verb(parts);
    }
    let mut clauses: Vec<(Link, Clause)> = Vec::new();
    let (mut waiting, mut remarks) = (Clause::default(), Vec::new());
    for (link, mut clause) in parts {
        let is_remark = clause.verb.is_none() && is_remark(&clause);
        match clauses.last_mut() {
            Some((_, last)) if is_remark => {
                // "Buy it, but it is too dear" may be no order.
                if clause.says(Not) || clause.says(But) {
                    last.doubt();
                }
            }
            None if is_remark => remarks.extend(clause.pieces),
            _ if clause.verb.is_some()
                || (clause.says(Want) && !clause.says(Not) && clause.has_object()) =>
            {
                // "Return the wool, then go west" begins with an action of its own.
                if link == Link::Then
                    && waiting.has_object()
                    && clause.has_object()
                    && !waiting.says(Not)
                {
                    clauses.push((link, std::mem::take(&mut waiting)));
                }
                give_lead_in(
                    std::mem::take(&mut waiting),
                    std::mem::take(&mut remarks),
                    &mut clause,
                );
                clauses.push((link, clause));
            }
            Some((_, last)) if is_a_way(&clause) && (last.verb != Some(Go) || last.says(Not)) => {
                clauses.push((link, clause))
            }
            Some((_, last)) if link == Link::Then && clause.has_object() => {
                let is_alike = |name: &Piece| last.pieces.iter().any(|it| it.is_like(name));
                clause.verb =
                    last.verb.filter(|&verb| verb == Go || clause.pieces.iter().any(is_alike));
                clauses.push((link, clause));
            }
            Some((_, last))
                if clause.has_object() || !clause.pieces.iter().any(|it| it.is_any(&VIEWS)) =>
            {
                last.pieces.push(Piece::new(Sense::Pause, &[], Vec::new()));
                last.absorb(clause, last.verb);
            }
            Some(_) => clauses.push((link, clause)),
            None => {
                waiting.absorb(clause, None);
                waiting.pieces.push(Piece::new(Sense::Pause, &[], Vec::new()));
            }
        }
    }
    if clauses.is_empty() {
        let is_empty = waiting.pieces.iter().all(|it| it.is_slight() || it.sense == Sense::Pause);
        clauses.push((Link::Then, if is_empty { Clause::new(remarks) } else { waiting }));
    }
    clauses
}

/// Words that show something by themselves.
pub(super) const VIEWS: [Meaning; 7] = [Quests, Map, Spells, Status, Shop, Inventory, Money];

/// "North, then east" is two clauses, and "Penny, two apples" one.
fn without_any_verb(parts: Vec<(Link, Clause)>) -> Vec<(Link, Clause)> {
    let mut clauses: Vec<(Link, Clause)> = Vec::new();
    for (link, clause) in parts {
        match clauses.last_mut() {
            Some((_, last))
                if (link != Link::Then && !last.says(Not))
                    || (!last.has_object() && !last.says(Not))
                    || !clause.has_object() =>
            {
                last.pieces.push(Piece::new(Sense::Pause, &[], Vec::new()));
                last.absorb(clause, None);
            }
            _ => clauses.push((link, clause)),
        }
    }
    clauses
}

/// Whether a part with no verb is a compass direction.
fn is_a_way(clause: &Clause) -> bool {
    !clause.says(Not) && clause.pieces.iter().any(|it| it.is_any(&[North, South, East, West]))
}

fn is_remark(clause: &Clause) -> bool {
    let asks = clause.pieces.iter().any(|it| it.is_any(&[Except, Keep, All]))
        || (clause.says(Want) && clause.has_object());
    !asks && clause.pieces.iter().any(|it| it.is_any(&[Remark, Opener, Danger]))
}

/// What came before a clause names its object, if it has none: "this rope is useless, sell it".
fn give_lead_in(mut lead_in: Clause, remarks: Vec<Piece>, clause: &mut Clause) {
    let mut named = Vec::from_iter(remarks.into_iter().filter(Piece::is_name));
    let is_unwanted = !clause.has_object() && matches!(clause.verb, Some(Sell | Drop | Throw));
    if lead_in.says(Not) {
        lead_in.pieces.retain(|it| it.direction().is_none() && !it.is_any(&VIEWS));
    }
    if is_unwanted || !lead_in.has_object() {
        lead_in.pieces.retain(|it| !it.is(Not));
    }
    if !clause.has_object() && !lead_in.has_object() && named.len() == 1 {
        // The remark may be of something else, as in "the wolf is too strong, run".
        named[0].is_used.set(!takes_object(clause));
        lead_in.pieces.append(&mut named);
    }
    for piece in lead_in.pieces.iter_mut().filter(|it| it.is(Not)) {
        piece.sense = Sense::Word(Keep);
    }
    clause.pieces.splice(0..0, lead_in.pieces);
}

fn takes_object(clause: &Clause) -> bool {
    const VERBS: [Meaning; 10] = [Take, Drop, Equip, Unequip, Buy, Sell, Throw, Attack, Talk, Look];
    clause.says(It) || clause.verb.is_some_and(|verb| VERBS.contains(&verb))
}

/// The verb of two clauses that are one action, as "go and talk" or "use the sword to attack" are.
fn shared_verb(first: &Clause, second: &Clause, link: Link) -> Option<Meaning> {
    let (one, other) = (first.verb?, second.verb?);
    let (is_bare, next_is_bare) = (!first.has_object(), !second.has_object());
    let is_close = link == Link::Nothing;
    let rank = |verb| RESTS.iter().position(|&it| it == verb);
    if second.is_negated || (first.is_negated && (!is_close || (one == other && !is_bare))) {
        return None;
    }
    if let Some((rank, next_rank)) = rank(one).zip(rank(other)).filter(|_| link != Link::Then) {
        return Some(if rank > next_rank { one } else { other });
    }
    let is_repeat = link == Link::Then || second.says(Again);
    let has_view = first.pieces.iter().any(|it| it.is_any(&VIEWS));
    let is_alike = first.pieces.iter().any(|it| second.pieces.iter().any(|next| it.is_like(next)));
    let picks_again =
        second.says(Other) || (!is_close && second.pieces.iter().any(|it| it.is_any(&COMPARISONS)));
    let ends_in_verb = second.pieces.last().is_some_and(|it| it.sense.is_verb());
    let only_goes_back = first.says(Back) && first.things().is_empty() && !first.has_way();
    match (one, other) {
        // 掄起法杖敲強盜 names the weapon and then the foe.
        (Attack, Attack) | (Give, Give)
            if !is_repeat && !is_alike && !picks_again && !first.things().is_empty() =>
        {
            Some(one)
        }
        (Go, Look | Search | Talk | Give) if only_goes_back && second.has_way() => Some(other),
        (Talk, Give) if link == Link::And && !is_alike => Some(other),
        (Take, Buy) if next_is_bare => Some(other),
        (Use, Consume) if next_is_bare && !second.says(Again) && second.says(It) => Some(other),
        _ if one == other && !is_repeat && (is_bare || next_is_bare) && !has_view => Some(one),
        (Go, _) if is_bare && !has_view && link != Link::Then => Some(other),
        (Leave, Go | Flee) | (Look, Search) | (Hide, Flee | Go | Attack)
            if is_bare && link != Link::Then && (one != Hide || is_close) =>
        {
            Some(other)
        }
        (Flee, Leave) | (Search, Look | Hide) if next_is_bare && link != Link::Then => Some(one),
        (Cast, Attack | Put) if link != Link::Then && !is_bare => Some(Cast),
        (Cast, Defend) if is_close && !is_bare && next_is_bare => Some(Cast),
        (Cast | Use | Consume | Throw, Heal) if link != Link::Then && next_is_bare => Some(one),
        (Heal, Cast | Use | Consume) if link != Link::Then && is_bare => Some(other),
        _ if !is_close => None,
        (Use | Take | Equip | Throw | Cast, Attack) | (Attack, Use | Cast | Throw) => Some(Attack),
        // 回村找鐵匠 is one walk, with no detour to the middle of the village.
        (Go, Search) if second.things().iter().any(|it| matches!(it, Thing::Npc(_))) => Some(Go),
        (Use, Cast) | (Cast, Use) => Some(Cast),
        // In 拿繃帶把傷口包起來, the wound is what the thing is used on, and no page to be read.
        (Take, Use) if next_is_bare && ends_in_verb && second.says(Status) => Some(other),
        (Heal, Use | Consume) | (Use, Consume | Throw | Buy) => Some(other),
        (Give, Attack | Cast | Haggle) | (Talk, Buy | Sell | Lodge | Haggle) => Some(other),
        (Attack, Give) if is_bare => Some(one),
        (Give | Put, Try) if next_is_bare => Some(other),
        (Try, Go | Put | Look) if is_bare => Some(one),
        // 用捕網抓牠.
        (Use, Take) if !is_bare && !is_alike => Some(one),
        // "Buy bread to eat" says only what it is for.
        (Buy, Consume | Use)
            if next_is_bare
                && second
                    .pieces
                    .last()
                    .is_some_and(|it| it.sense.is_verb() && it.tokens.len() == 1) =>
        {
            Some(one)
        }
        (Give | Show, Look) if next_is_bare => Some(Give),
        (Equip | Use | Hide, Defend) | (_, Parley) if one != Attack => Some(other),
        (Defend, Use | Attack) => Some(one),
        (Flee, Go) | (Go, Flee) => Some(Flee),
        (Buy, Lodge) | (Use | Take | Look | Put | Search | Give | Talk, _)
            if is_bare && !has_view =>
        {
            Some(other)
        }
        (_, Go | Look | Take | Put | Give) if next_is_bare => Some(one),
        _ => None,
    }
}
