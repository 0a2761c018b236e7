//! Lines that name a deed only to say something about it.

use rpg_schema::Meaning::{self, *};

use super::{
    Lexicon,
    denial::COMPARISONS,
    names::Thing,
    sentence::{Piece, Sense, Sentence},
};

/// A verb, among the pieces of its part of the line.
struct Deed<'a> {
    lexicon: &'a Lexicon,
    before: &'a [Piece],
    verb: &'a Piece,
    after: &'a [Piece],
    /// The whole line on either side of the verb.
    earlier: &'a [Piece],
    later: &'a [Piece],
}

impl Sentence {
    /// Whether it tells of a deed, and gives no order.
    pub fn is_statement(&self, lexicon: &Lexicon) -> bool {
        self.deeds(lexicon).any(|it| {
            it.is_anothers()
                || it.is_judged()
                || it.is_past()
                || it.is_of_ability()
                || it.is_inferred()
                || it.is_opposed()
        })
    }

    /// The verb of a deed that is not the hero's.
    pub fn anothers_deed(&self, lexicon: &Lexicon) -> Option<Meaning> {
        self.deeds(lexicon).find(Deed::is_anothers)?.verb.meaning()
    }

    fn deeds<'a>(&'a self, lexicon: &'a Lexicon) -> impl Iterator<Item = Deed<'a>> {
        let ends_part = |it: &Piece| it.sense == Sense::Pause || it.is(Then);
        let verbs = self.0.iter().enumerate().filter(|it| it.1.sense.is_verb());
        verbs.map(move |(at, verb)| Deed {
            lexicon,
            before: self.0[..at].rsplit(ends_part).next().unwrap_or_default(),
            verb,
            after: self.0[at + 1..].split(ends_part).next().unwrap_or_default(),
            earlier: &self.0[..at],
            later: &self.0[at + 1..],
        })
    }
}

impl Deed<'_> {
    fn plays(&self, piece: &Piece, role: Meaning) -> bool {
        self.lexicon.has_role(&piece.tokens, role)
    }

    fn is_last(&self) -> bool {
        !self.later.iter().any(|it| it.sense.is_verb())
    }

    /// Whether the hero is spoken of in it, as in 我要 or "sell me".
    fn holds_speaker(&self, piece: &Piece) -> bool {
        piece.tokens.chunks(1).any(|token| self.lexicon.has_role(token, Speaker))
    }

    fn ends_as_done(&self, piece: &Piece) -> bool {
        piece.tokens.rchunks(1).next().is_some_and(|last| self.lexicon.has_role(last, Done))
    }

    /// "They sell shields", 哥布林要跑了.
    fn is_anothers(&self) -> bool {
        let is_for_hero = |it: &Piece| self.holds_speaker(it) || it.is_any(&[Please, May]);
        if self.before.iter().any(|it| it.sense.is_verb() || is_for_hero(it))
            || (self.holds_speaker(self.verb) && !is_spelt(self.verb))
            || self.verb.is_any(&[Haggle, Parley])
        {
            return false;
        }
        if self.verb.is(Sell) && self.before.first().is_some_and(|it| self.plays(it, Here)) {
            return true;
        }
        let only_leads = |it: &Piece| {
            let is_link = it.is(But) || (it.is(And) && is_spelt(it));
            let describes = it.is(It) || it.is_any(&COMPARISONS) || it.number().is_some();
            (it.is_slight() || is_link || describes) && !self.plays(it, Someone)
        };
        let Some(at) = self.before.iter().position(|it| !only_leads(it)) else { return false };
        let (subject, between) = (&self.before[at], &self.before[at + 1..]);
        let names = |is: fn(Thing) -> bool| subject.is_name() && subject.likeliest().any(is);
        if self.plays(subject, Someone) || subject.is(Foe) {
            return true;
        }
        if names(|it| matches!(it, Thing::Monster(_))) {
            return !names(|it| matches!(it, Thing::Item(_) | Thing::Spell(_)));
        }
        // A person who is named first may be the one spoken to: 老闆買兩個蘋果.
        let is_counted = between.iter().chain(self.after).any(|it| it.number().is_some());
        let is_addressed =
            self.verb.is_any(&[Talk, Give, Show, Lodge]) || (is_counted && !self.verb.is(Sell));
        names(|it| matches!(it, Thing::Npc(_)))
            && !names(|it| matches!(it, Thing::Item(_)))
            && (!is_addressed || between.iter().any(|it| it.is(Opener)))
    }

    /// 買盾牌太貴, "I sell the shield and I'm broke".
    fn is_judged(&self) -> bool {
        let Some(at) = self.after.iter().position(|it| it.is(Remark)) else { return false };
        let (between, remark, rest) = (&self.after[..at], &self.after[at], &self.after[at + 1..]);
        let awaits_object = !between.iter().any(Piece::is_name)
            && !self.verb.is_any(&[Flee, Defend, Hide, Parley, Rest, ShortRest, LongRest]);
        let describes_object = awaits_object
            && (rest.iter().any(|it| it.is(Of) || it.is_any(&COMPARISONS))
                || rest.first().is_some_and(Piece::is_name));
        // A remark on the hero is a reason, and so is one that English runs on to with no "and".
        let is_reason = match is_spelt(remark) {
            true => {
                !between.last().is_some_and(|it| it.is(And)) && !self.verb.typed[0].ends_with("ing")
            }
            false => self.after[..=at].iter().any(|it| self.holds_speaker(it)),
        };
        !describes_object && !is_reason
    }

    /// "So I just sell the shield" thinks aloud, where "I'm broke, so I sell it" gives a reason.
    fn is_inferred(&self) -> bool {
        let is_subject = |it: &Piece| self.plays(it, Speaker) || self.plays(it, Someone);
        let Some(at) = self.earlier.iter().position(is_subject) else { return false };
        let opening = &self.earlier[..at];
        let is_reason = |it: &Piece| it.sense.is_verb() || it.is_name() || it.is(Remark);
        self.lexicon.holds_role(opening, Inferring) && !opening.iter().any(is_reason)
    }

    /// 買盾牌，太貴了. In "buy the chain, the plate is too dear", the remark is of something else.
    fn is_opposed(&self) -> bool {
        const WAYS_OUT: [Meaning; 10] =
            [Sell, Drop, Throw, Unequip, Flee, Leave, Hide, Defend, Parley, Heal];
        let is_remark = |it: &Piece| it.sense == Sense::Pause || it.is_any(&[Remark, Opener]);
        let Some(at) = self.later.iter().position(is_remark) else { return false };
        let (object, remark) = self.later.split_at(at);
        let is_ordered = |name: &Piece| {
            let mut named = self.earlier.iter().chain(object).flat_map(Piece::likeliest);
            named.any(|thing| name.likeliest().any(|it| it == thing))
        };
        let says = |role| self.lexicon.holds_role(remark, role);
        self.is_last()
            && !self.verb.is(Haggle)
            && remark.iter().filter(|it| it.is_name()).all(is_ordered)
            && (says(Objection) || (says(Burden) && !self.verb.is_any(&WAYS_OUT)))
    }

    /// 我買了火把. With no subject, 殺了他 is an order, and so is 買了繩子就走.
    fn is_past(&self) -> bool {
        let object = self.after.iter().position(Piece::is_name);
        let ends_done = |pieces: &[Piece]| pieces.iter().any(|it| self.ends_as_done(it));
        let (near, far) = self.after.split_at(object.unwrap_or(self.after.len()));
        let is_verb_done = self.ends_as_done(self.verb) || ends_done(near);
        let is_wished = self.before.iter().any(|it| it.is_any(&[Want, Please]));
        let is_heros = self.before.iter().any(|it| self.plays(it, Speaker)) && !is_wished;
        let has_object = object.is_some() || self.before.iter().any(Piece::is_name);
        let is_gained = self.verb.is_any(&[Buy, Take, Go, Equip]) && object.is_some();
        self.is_last()
            && ((is_heros && has_object && (is_verb_done || ends_done(far)))
                || (is_verb_done && (ends_done(far) || (is_gained && !is_wished))))
    }

    /// 跑得掉, 打不到, 沒得穿.
    fn is_of_ability(&self) -> bool {
        if matches!(self.before, [.., not, able] if not.is(Not) && self.plays(able, Able)) {
            return true;
        }
        let first = self.after.first().and_then(|it| it.tokens.get(..1));
        let is_word_for_not =
            self.after.first().is_some_and(|it| it.is(Not) && it.tokens.len() > 1);
        first.is_some_and(|first| self.lexicon.has_role(first, Able)) && !is_word_for_not
    }
}

fn is_spelt(piece: &Piece) -> bool {
    piece.tokens.iter().all(|token| token.is_ascii())
}
