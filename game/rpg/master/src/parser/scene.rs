//! Settles, by what is at hand, the pieces that could be read in two ways.

use rpg_rules::{Adventure, Phase};
use rpg_schema::Meaning::{self, *};

use super::{
    names::{Fit, Named, Thing},
    sentence::{Piece, Sense, Sentence},
};

impl Sentence {
    pub fn in_scene(mut self, adventure: &Adventure) -> Self {
        for at in 0..self.0.len() {
            let (before, rest) = self.0.split_at_mut(at);
            let Some((piece, after)) = rest.split_first_mut() else { break };
            let next = after.iter().find(|it| !it.is_slight());
            if piece.number().is_some_and(|it| it > 1) && next.is_some_and(|it| it.is(Money)) {
                // Nobody takes a price that the hero names.
                piece.sense = Sense::Unknown;
            } else if piece.meaning().is_some() && is_name_here(adventure, before, piece, next) {
                piece.sense = Sense::Name;
            }
        }
        self.skip_reasons();
        self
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
    let next_is_item = next
        .is_some_and(|it| it.is_name() && it.likeliest().any(|it| matches!(it, Thing::Item(_))));
    // "Cast heal" is any spell that heals, to a hero who does not know the one of that name.
    let is_spell = knows_spell || (names_any(|it| matches!(it, Thing::Spell(_))) && !word.is(Heal));
    let is_article = before.last().is_some_and(|it| it.sense == Sense::Filler);
    (follows(&[Cast, Use, Question]) && is_spell && !next_is_item)
        || (knows_spell && is_fighting && !next_is_item)
        || (follows(&[Go, Where, Leave])
            && is_article
            && names_any(|it| matches!(it, Thing::Place(_))))
}
