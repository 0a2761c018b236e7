//! Settles, by what is at hand, the pieces that could be read in two ways.

use rpg_rules::{Adventure, Phase};
use rpg_schema::{
    Meaning::{self, *},
    Npc,
};

use super::{
    denial::COMPARISONS,
    grammar::VIEWS,
    mood::SPEECH,
    names::{Fit, Named, Thing},
    sentence::{Piece, Sense, Sentence},
};

impl Sentence {
    pub fn in_scene(mut self, adventure: &Adventure) -> Self {
        let worn = adventure.pack().into_iter().filter(|stack| stack.worn);
        let worn = Vec::from_iter(worn.map(|stack| (stack.item.thing(), Fit::Nickname)));
        for piece in self.0.iter_mut().filter(|it| it.is(Worn)) {
            (piece.sense, piece.things) = (Sense::Name, worn.clone());
        }
        for at in 0..self.0.len() {
            self.0[at].sense = settled(adventure, &self.0[..at], &self.0[at], &self.0[at + 1..]);
        }
        self.read_descriptions(adventure);
        self.read_errand(adventure);
        self.skip_reasons();
        self.skip_report();
        self.skip_what_is_kept_anyway();
        Self::new(self.0)
    }

    /// "Take the cheese to Bess" is to go and give it, once it is carried.
    fn read_errand(&mut self, adventure: &Adventure) {
        let Some(at) = self.0.iter().position(|it| it.is(Take)) else { return };
        let mut rest = self.0[at + 1..].iter().filter(|it| !it.is_slight() && !it.is(Back));
        let is_carried = |thing| adventure.pack().iter().any(|stack| stack.item.thing() == thing);
        let (Some(first), Some(second)) = (rest.next(), rest.next()) else { return };
        let is_errand = |goods: &Piece, person: &Piece| {
            (goods.is_name() && goods.likeliest().any(is_carried))
                && (person.is_name() && person.likeliest().all(|it| matches!(it, Thing::Npc(_))))
        };
        if is_errand(first, second) || is_errand(second, first) {
            self.0[at].sense = Sense::Word(Give);
            self.0.insert(at, Piece::new(Sense::Word(Go), &[], Vec::new()));
        }
    }

    /// Chinese describes before 的: 賣藥水的 is a keeper and no sale, and 織毛衣的 only tells of someone.
    fn read_descriptions(&mut self, adventure: &Adventure) {
        let content = adventure.rules().content();
        let is_present = |thing: Thing| match thing {
            Thing::Npc(id) => adventure.people().iter().any(|npc| npc.id == id),
            other => matches!(other, Thing::Scenery(_)),
        };
        for at in 0..self.0.len() {
            if !self.0[at].is(Of) || self.0[at].tokens[0].is_ascii() {
                continue;
            }
            let head = self.0[at + 1..].iter().find(|it| !it.is_slight() && !it.is(It));
            let is_of_someone =
                head.is_some_and(|it| it.is_name() && it.likeliest().any(is_present));
            let is_of_goods = head.is_some_and(|it| {
                it.number().is_some() || it.likeliest().any(|it| matches!(it, Thing::Item(_)))
            });
            match &mut self.0[..at] {
                [.., verb, goods] if verb.is(Sell) && goods.is_name() && !is_of_goods => {
                    let is_stocked = |&id| goods.things.iter().any(|it| it.0 == Thing::Item(id));
                    let sells = |npc: &&Npc| {
                        npc.shop.is_some_and(|id| content.shops[id].stock.iter().any(is_stocked))
                    };
                    goods.things = content
                        .npcs
                        .iter()
                        .filter(sells)
                        .map(|npc| (npc.thing(), Fit::Nickname))
                        .collect();
                    verb.sense = Sense::Filler;
                }
                before if is_of_someone => {
                    let unknown =
                        before.iter_mut().rev().take_while(|it| it.sense == Sense::Unknown);
                    unknown.for_each(|piece| piece.sense = Sense::Filler);
                }
                _ => {}
            }
        }
    }

    /// "Tell Bess the rat is dead" is to talk to her, and 告訴貝絲老鼠解決了 no attack.
    fn skip_report(&mut self) {
        let names = |it: &Piece, is: fn(Thing) -> bool| it.is_name() && it.likeliest().any(is);
        for part in self.0.split_mut(|it| it.sense == Sense::Pause || it.is(Then)) {
            let verb = part.iter().position(|it| it.is(Talk));
            let person = part.iter().position(|it| names(it, |it| matches!(it, Thing::Npc(_))));
            let Some((verb, person)) = verb.zip(person) else { continue };
            let news = &mut part[verb.max(person) + 1..];
            if news.iter().any(|it| names(it, |it| matches!(it, Thing::Monster(_))))
                && news.iter().any(|it| it.sense == Sense::Unknown || it.is_any(&[Opener, Attack]))
                && !news.iter().any(|it| it.is_any(&SPEECH) || it.is_any(&[And, Tag, Musing, Go]))
            {
                news.iter_mut().for_each(|piece| piece.sense = Sense::Filler);
            }
        }
    }

    /// In "sell the agate and keep the rest", the last part asks for nothing.
    fn skip_what_is_kept_anyway(&mut self) {
        let parts = self.0.split_mut(|it| it.sense == Sense::Pause || it.is_any(&[And, But]));
        for part in parts.skip_while(|part| !part.iter().any(is_order)).skip(1) {
            let said = Vec::from_iter(part.iter().filter(|it| !it.is_slight()).map(Piece::meaning));
            if matches!(said[..], [Some(Keep), Some(All)] | [Some(All), Some(Keep)]) {
                part.iter_mut().for_each(|piece| piece.sense = Sense::Filler);
            }
        }
    }

    /// A reason runs to the end of its part of the line, unless it turns into a question.
    fn skip_reasons(&mut self) {
        const ENDS: [Meaning; 8] = [Then, But, Tag, Question, Price, Musing, May, No];
        let mut is_reason = false;
        for piece in &mut self.0 {
            is_reason &= piece.sense != Sense::Pause && !piece.is_any(&ENDS);
            is_reason |= piece.is(Because);
            if is_reason {
                piece.sense = Sense::Filler;
            }
        }
    }
}

fn settled(adventure: &Adventure, before: &[Piece], piece: &Piece, after: &[Piece]) -> Sense {
    let next = after.iter().find(|it| !it.is_slight());
    let previous = before.iter().rfind(|it| it.sense != Sense::Filler);
    let follows = |words: &[Meaning]| previous.is_some_and(|it| it.is_any(words));
    let is_spelt = piece.tokens.iter().all(|token| token.is_ascii());
    let is_carried = || {
        let is_meant = |thing| piece.things.contains(&(thing, Fit::Nickname));
        adventure.pack().iter().any(|stack| is_meant(stack.item.thing()))
    };
    match piece.sense {
        // Nobody takes a price that the hero names.
        Sense::Number(2..) | Sense::Amount(2..) if next.is_some_and(|it| it.is(Money)) => {
            Sense::Unknown
        }
        // "The cheaper of the two" is one.
        Sense::Number(_) | Sense::Amount(_) if is_spelt && follows(&[Of]) => Sense::Filler,
        // "Some cheese" is one too.
        Sense::Word(Few) if is_spelt && !next.is_some_and(|it| it.is_name() && it.is_plural()) => {
            Sense::Filler
        }
        // In "the man selling potions", nobody is told to sell.
        sense
            if sense.is_verb()
                && piece.typed != piece.tokens
                && piece.typed[0].ends_with("ing")
                && before.iter().any(|it| it.sense.is_verb())
                && !follows(&[And, Then]) =>
        {
            Sense::Unknown
        }
        // "No spells" denies them, where "no, the shield" takes something back.
        Sense::Word(No)
            if is_spelt
                && before.is_empty()
                && after.first().is_some_and(|it| it.is_name() || it.is(Spells)) =>
        {
            Sense::Word(Not)
        }
        // 厲害不 asks.
        Sense::Word(Not)
            if !is_spelt
                && piece.tokens.len() == 1
                && next.is_none_or(|it| it.sense == Sense::Pause)
                && previous.is_some_and(|it| it.sense != Sense::Pause) =>
        {
            Sense::Word(Tag)
        }
        // 除了留一張 makes one exception.
        Sense::Word(Except) if next.is_some_and(|it| it.is(Keep)) => Sense::Filler,
        // "Hit the goblin who is hurt" asks nothing.
        Sense::Word(Question | Opener)
            if is_spelt
                && before.iter().find(|it| !it.is_slight()).is_some_and(|it| it.is(Attack))
                && !before.iter().any(|it| it.sense == Sense::Pause || it.is_any(&[And, Then]))
                && previous.is_some_and(|it| !it.is(Attack))
                && after.iter().any(|it| it.is_any(&COMPARISONS)) =>
        {
            Sense::Filler
        }
        // "Go get the wool".
        Sense::Word(Go) if is_spelt && after.first().is_some_and(|it| it.is(Want)) => Sense::Filler,
        // "Leave the armour on" and "leave the wounded one" say what is not to be touched.
        Sense::Word(Leave) if is_spelt && is_left_alone(adventure, after) => Sense::Word(Keep),
        // 蘋果一顆幾塊.
        Sense::Word(Few) if !is_spelt && after.is_empty() && !before.iter().any(is_order) => {
            Sense::Word(Price)
        }
        // "Take the south road".
        Sense::Word(Take) if is_spelt && next.is_some_and(is_way) => Sense::Word(Go),
        // "Keep walking" keeps nothing.
        Sense::Word(Keep) if is_spelt && after.first().is_some_and(|it| it.sense.is_verb()) => {
            Sense::Word(Again)
        }
        // 清單 says nothing in 任務清單, but the hero may well carry a list.
        Sense::Filler if !previous.is_some_and(|it| it.is_any(&VIEWS)) && is_carried() => {
            Sense::Name
        }
        Sense::Word(Introduction) => Sense::Word(Remark),
        // The 子 of 椅子 is no part of 強盜頭子.
        Sense::Name
            if !is_spelt
                && piece.tokens.len() == 1
                && piece.things.iter().all(|it| it.1 == Fit::Part)
                && before.last().is_some_and(|it| it.sense == Sense::Unknown) =>
        {
            Sense::Unknown
        }
        // In 不要再打, nothing comes next.
        Sense::Word(Then) if follows(&[Not]) => Sense::Filler,
        // In the middle of 他們好強 or 北邊是渡口, it is no yes.
        Sense::Word(Any)
            if !is_spelt
                && previous
                    .is_some_and(|it| it.is_name() || it.is(It) || it.direction().is_some())
                && next.is_some_and(|it| it.sense != Sense::Pause) =>
        {
            Sense::Word(Remark)
        }
        Sense::Word(Save) if next.is_some_and(Piece::is_name) => Sense::Word(Keep),
        Sense::Word(Equip) if follows(&[Look, Show, Question]) && !piece.things.is_empty() => {
            Sense::Word(Inventory)
        }
        Sense::Word(Equip | Inventory) if is_goods(before, piece, after) => Sense::Name,
        Sense::Word(_) if is_name_here(adventure, before, piece, next) => Sense::Name,
        Sense::Word(Talk | Haggle) if adventure.phase() == Phase::Fighting => Sense::Word(Parley),
        // "Talk the grocer down".
        Sense::Word(Talk)
            if is_spelt
                && !adventure.shops().is_empty()
                && after.iter().filter(|it| !it.is_slight()).take(2).any(|it| it.is(Down)) =>
        {
            Sense::Word(Haggle)
        }
        sense => sense,
    }
}

fn is_order(piece: &Piece) -> bool {
    piece.sense.is_verb() || piece.is(Want)
}

fn is_left_alone(adventure: &Adventure, after: &[Piece]) -> bool {
    let mut telling = after.iter().filter(|it| !it.is_slight());
    let (object, next) = (telling.next(), telling.next());
    match adventure.phase() {
        Phase::Fighting => object.is_some_and(|it| it.is_any(&COMPARISONS)),
        _ => {
            object.is_some_and(|it| it.is_name() && !is_way(it)) && next.is_some_and(|it| it.is(On))
        }
    }
}

fn is_way(piece: &Piece) -> bool {
    piece.is_any(&[North, South, East, West])
        || (piece.is_name() && piece.things.iter().all(|it| matches!(it.0, Thing::Place(_))))
}

/// Whether a word such as 裝備 or "backpack" is what a verb of handling is done to.
fn is_goods(before: &[Piece], word: &Piece, after: &[Piece]) -> bool {
    const HANDLING: [Meaning; 6] = [Buy, Sell, Drop, Throw, Unequip, Price];
    let tells =
        |it: &&Piece| !it.is_slight() && !it.is_any(&[All, Opener]) && it.number().is_none();
    let (previous, next) = (before.iter().rfind(tells), after.iter().find(tells));
    let is_handling = |it: Option<&Piece>| it.is_some_and(|it| it.is_any(&HANDLING));
    let is_whole_pack = word.is(Inventory)
        && [before, after].concat().iter().any(|it| it.is(All))
        && word.things.len() == 1;
    word.things.iter().any(|it| matches!(it.0, Thing::Item(_)))
        && !is_whole_pack
        && !previous.is_some_and(Piece::is_name)
        && ((is_handling(previous) && !next.is_some_and(Piece::is_name)) || is_handling(next))
}

/// Whether a word of the vocabulary stands for the thing that has it as its name.
fn is_name_here(
    adventure: &Adventure,
    before: &[Piece],
    word: &Piece,
    next: Option<&Piece>,
) -> bool {
    let names = |thing: Thing| word.things.iter().any(|it| it.0 == thing && it.1 > Fit::Part);
    let names_any = |is: fn(&Thing) -> bool| word.things.iter().any(|it| is(&it.0) && names(it.0));
    let previous = before.iter().rfind(|it| !it.is_slight());
    let follows = |verbs: &[Meaning]| previous.is_some_and(|it| it.is_any(verbs));
    let knows_spell = adventure.spells().iter().any(|spell| names(spell.thing()));
    let is_fighting = adventure.phase() == Phase::Fighting;
    if !word.sense.is_verb() {
        return !is_fighting && adventure.people().iter().any(|npc| names(npc.thing()));
    }
    if word.is(Defend) && !is_fighting {
        return names_any(|it| matches!(it, Thing::Npc(_)));
    }
    let next_is_item = next
        .is_some_and(|it| it.is_name() && it.likeliest().any(|it| matches!(it, Thing::Item(_))));
    // "Cast heal" is any spell that heals, to a hero who does not know the one of that name.
    let is_spell = knows_spell || (names_any(|it| matches!(it, Thing::Spell(_))) && !word.is(Heal));
    let is_article = before.last().is_some_and(|it| it.sense == Sense::Filler);
    (follows(&[Cast, Use, Question]) && is_spell && (!next_is_item || follows(&[Cast])))
        || (knows_spell && is_fighting && !next_is_item)
        || (follows(&[Go, Where, Leave])
            && is_article
            && names_any(|it| matches!(it, Thing::Place(_))))
}
