//! What each verb does with its clause, and what a clause with no verb is taken for.

use rpg_rules::{Adventure, Command, Phase, Refusal, Rest as Sleep};
use rpg_schema::{
    Content,
    Meaning::{self, *},
};

use super::{
    ParseError, Reader, Reading, clause::Clause, grammar::VIEWS, names::Thing, one_of,
    sentence::Piece,
};
use crate::intent::{Intent, Menu, View, aimed};

impl<'a> Reader<'a> {
    pub(super) fn adventure(&self) -> &'a Adventure {
        &self.play.adventure
    }

    pub(super) fn content(&self) -> &'a Content {
        self.play.adventure.rules().content()
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.adventure().phase() == Phase::Fighting
    }

    pub(super) fn intent(&self) -> Reading {
        match self.clause.verb {
            Some(verb) => self.led_by(verb),
            None => self.without_verb(),
        }
    }

    fn led_by(&self, verb: Meaning) -> Reading {
        let (adventure, clause) = (self.adventure(), self.clause);
        if matches!(verb, Look | Show | Use | Take | Consume) && !clause.has_object() {
            let is_magic = verb == Use && clause.says(Spells);
            let is_loot = verb == Take && clause.says(Inventory) && !adventure.lying().is_empty();
            if let Some(view) = self.view().filter(|_| !is_magic && !is_loot) {
                return Ok(view);
            }
        }
        if matches!(verb, Buy | Sell | Haggle | Lodge | Search) {
            clause.allow(&[Money]);
        }
        if let Some(reading) = self.with_scenery(verb) {
            return reading;
        }
        let names_spell = !clause.clone().sure_objects(&adventure.spells()).is_empty()
            && clause.clone().sure_objects(&self.at_hand()).is_empty();
        let probe = clause.clone();
        let names_only_foes = !probe.objects(&self.monsters()).is_empty() && !probe.names_more();
        match verb {
            Equip | Take | Put | Give | Defend if names_spell => self.cast_or_use(Cast),
            Look if clause.walks && clause.has_way() => self.go(),
            Buy | Sell | Haggle if adventure.shops().is_empty() => Ok(Intent::Show(View::NoShop)),
            Buy => self.buy(),
            Sell | Drop | Equip | Unequip => self.handle(verb),
            Haggle => self.haggle(),
            // "Take out the goblin".
            Take if self.is_fighting() && names_only_foes => self.attack(),
            Take => self.take(),
            Put => self.put(),
            Cast | Use | Consume | Throw => self.cast_or_use(verb),
            Heal => self.heal(verb),
            Attack => self.attack(),
            Talk => self.talk(),
            Give | Show => self.give(verb),
            Look => self.look(),
            Search => self.search(),
            Go => self.go(),
            Leave => self.leave(),
            Flee if self.is_fighting() => {
                clause.objects(&self.monsters());
                clause.objects(&self.places());
                self.simply(Command::Flee)
            }
            Flee | Hide if !self.is_fighting() && clause.has_way() => self.go(),
            Flee => Ok(Command::Flee.into()),
            Hide => self.simply(Command::Hide),
            Rest if self.is_fighting() => Ok(Intent::Explain(Refusal::InFight)),
            Rest => Ok(Intent::Open(Menu::Rest)),
            ShortRest => self.rest(Sleep::Short),
            LongRest => self.rest(Sleep::Long),
            Lodge => self.rest(Sleep::Inn),
            Defend => {
                let guards = self.carried().into_iter().filter(|item| item.slot().is_some());
                clause.objects(&Vec::from_iter(guards));
                self.simply(Command::Defend)
            }
            Parley if self.is_fighting() => self.parley(),
            Parley if adventure.shops().is_empty() => self.talk(),
            Parley => self.haggle(),
            Try if clause.says(Go) => self.go(),
            Undo => Ok(Intent::Show(View::NoUndo)),
            _ => Err(ParseError::Unknown),
        }
    }

    /// A deed in a fight that is the same whichever foes or ways are named.
    pub(super) fn simply(&self, command: Command) -> Reading {
        self.clause.objects(&self.monsters());
        self.clause.allow(&[Foe, All, Back, Off, North, South, East, West]);
        Ok(command.into())
    }

    fn rest(&self, rest: Sleep) -> Reading {
        self.clause.objects(&self.adventure().people());
        self.clause.allow(&[Status]);
        Ok(Command::Rest(rest).into())
    }

    fn haggle(&self) -> Reading {
        self.clause.objects(&self.adventure().people());
        self.clause.objects(&self.wares());
        self.clause.allow(&[Shop, Lesser, Price]);
        let shops = self.adventure().shops();
        one_of(shops.iter().map(|it| Command::Haggle(it.id).into()).collect(), ParseError::Unknown)
    }

    /// What a word such as "map" shows.
    pub(super) fn view(&self) -> Option<Intent> {
        let view = match VIEWS.into_iter().find(|&word| self.clause.has(word))? {
            Quests => View::Journal,
            Map => View::Map,
            Spells => View::Spells,
            Status => View::Sheet,
            Shop => match self.adventure().shops().first() {
                Some(shop) => return Some(Intent::Open(Menu::Shop(shop))),
                None => View::NoShop,
            },
            _ => View::Pack,
        };
        Some(Intent::Show(view))
    }

    fn without_verb(&self) -> Reading {
        let (clause, menu) = (self.clause, self.play.menu());
        let is_asked = matches!(menu, Menu::Which(_) | Menu::Offer(_));
        if clause.says(No) {
            return Ok(if *menu == Menu::Main {
                Intent::Show(View::Negated)
            } else {
                Intent::Back
            });
        }
        if let Some(reading) = self.within_menu() {
            return reading;
        }
        if clause.says(Remark) || clause.says(Opener) {
            return self.remark();
        }
        if clause.says(Keep)
            && clause.pieces.iter().all(|it| it.is_excepted || it.is(Keep) || it.is_slight())
        {
            return Ok(Intent::Show(View::Negated));
        }
        if clause.has_unknown() {
            return self
                .with_scenery(Use)
                .unwrap_or_else(|| self.view().ok_or(ParseError::Unknown));
        }
        if clause.says(Back) && self.means_any(&self.carried()) && clause.has_object() {
            return self.give(Give);
        }
        if clause.says(Back) && !clause.has_way() && clause.things().is_empty() {
            clause.allow(&[Back]);
            return if *menu != Menu::Main || is_asked { Ok(Intent::Back) } else { self.go_back() };
        }
        if clause.says(Quit) && clause.has_way() {
            clause.allow(&[Quit]);
            return self.leave();
        }
        if clause.says(Again) && !clause.has_object() {
            return self.again().ok_or(ParseError::Unknown);
        }
        match self.likeliest_verb() {
            Some(Want) => self.want(),
            Some(Inventory) => self.open_item(),
            Some(verb) => self.led_by(verb),
            None => self.view().ok_or(ParseError::Unknown),
        }
    }

    /// A name by itself gets the verb that suits it.
    fn likeliest_verb(&self) -> Option<Meaning> {
        let (adventure, clause) = (self.adventure(), self.clause);
        let (things, names) = (clause.things(), |found: fn(&Self, &Clause) -> usize| {
            found(self, &self.clause.clone()) > 0
        });
        let is_counted = clause.pieces.iter().any(|it| it.number().is_some());
        let is_ordered = clause.says(Want) || clause.says(Please) || is_counted;
        let is_item = things.iter().any(|it| matches!(it, Thing::Item(_)));
        let spells = clause.clone().sure_objects(&adventure.spells());
        Some(match () {
            () if !spells.is_empty() => Cast,
            () if names(|it, clause| clause.objects(&it.monsters()).len()) => Attack,
            () if self.is_fighting()
                && things.is_empty()
                && clause.has_object()
                && !clause.has_way() =>
            {
                Attack
            }
            // "Bandage my wounds".
            () if (clause.says(Myself) || clause.says(Status))
                && clause.pieces.iter().find(|it| !it.is_slight()).is_some_and(Piece::is_name)
                && self.means_any(&self.remedies()) =>
            {
                Use
            }
            () if is_item && is_ordered => Want,
            () if names(|it, clause| clause.objects(&it.lying()).len()) => Take,
            () if names(|it, clause| clause.sure_objects(&it.adventure().people()).len()) => Talk,
            () if names(|it, clause| clause.sure_objects(&it.at_hand()).len()) => Inventory,
            () if names(|it, clause| clause.objects(&it.adventure().people()).len()) => Talk,
            () if names(|it, clause| clause.objects(&it.adventure().scenery()).len()) => Look,
            () if clause.has_way() => Go,
            () if names(|it, clause| clause.objects(&it.at_hand()).len()) => Inventory,
            () if clause.says(Want) && (clause.says(All) || clause.says(It) || is_counted) => Want,
            () if clause.says(Want) && clause.pieces.len() == 1 => Take,
            () if !things.is_empty() => Look,
            () => return None,
        })
    }

    /// "I am hurt" asks for nothing, but deserves a word.
    fn remark(&self) -> Reading {
        match self.descriptions().into_iter().next() {
            Some(view) => Ok(Intent::Show(view)),
            None if self.clause.has_unknown() => Err(ParseError::Unknown),
            None => Ok(self.view().unwrap_or(Intent::Show(View::Hint))),
        }
    }

    /// An answer to the question that the open menu asks.
    fn within_menu(&self) -> Option<Reading> {
        let clause = self.clause;
        let is_yes =
            clause.pieces.iter().all(|it| it.is_slight() || it.is(It) || it.tokens.is_empty())
                && (clause.says(Any) || clause.says(Please));
        // A reading that comes to nothing must leave no piece used.
        let attempt = |read: &dyn Fn(&Reader) -> Reading| {
            let copy = clause.clone();
            read(&Reader { clause: &copy, ..*self }).ok().filter(|_| !copy.names_more())?;
            Some(read(self))
        };
        match self.play.menu() {
            Menu::Which(intents) | Menu::Offer(intents) if is_yes => {
                Some(one_of(intents.clone(), ParseError::Unknown))
            }
            &Menu::Topics(npc) if !clause.says(Want) && !clause.has_way() => {
                self.topic(&[npc]).map(Ok)
            }
            _ if !clause.has_object() || clause.says(Back) => None,
            Menu::Which(intents) | Menu::Offer(intents) => attempt(&|it| it.among(intents)),
            Menu::Buy(_) => attempt(&|it| it.buy()),
            Menu::Sell => attempt(&|it| it.handle(Sell)),
            Menu::Spells => attempt(&|it| it.cast_or_use(Cast)),
            Menu::Usable => attempt(&|it| it.cast_or_use(Use)),
            Menu::Travel | Menu::Exits => attempt(&|it| it.go()),
            &Menu::Aim(command) => attempt(&|it| {
                let aims = it.targets()?.into_iter().map(|foe| aimed(command, Some(foe)).into());
                one_of(aims.collect(), ParseError::NoSuchFoe)
            }),
            _ => None,
        }
    }

    /// The choices that concern what the clause names.
    fn among(&self, intents: &[Intent]) -> Reading {
        let concerns = Vec::from_iter(intents.iter().map(|it| it.things(self.adventure())));
        let fit = |things: &Vec<Thing>| {
            let names = self.clause.pieces.iter().filter(|it| it.is_name());
            let fits = names.map(|name| {
                name.things.iter().filter(|it| things.contains(&it.0)).map(|it| it.1).max()
            });
            fits.min().flatten()
        };
        let fitting = intents.iter().zip(concerns.iter().map(fit)).filter(|it| it.1.is_some());
        let best = super::highest(fitting.collect(), |it| it.1);
        self.clause.using(|it| it.is_name()).for_each(drop);
        one_of(best.into_iter().map(|it| it.0.clone()).collect(), ParseError::Unknown)
    }

    /// A blow that is repeated goes to another foe, once the first has fallen.
    fn again(&self) -> Option<Intent> {
        let commands = self.play.last.clone()?;
        match commands[..] {
            [command] if self.adventure().check(command) == Err(Refusal::NoFoe) => {
                Some(aimed(command, None).into())
            }
            _ => Some(Intent::Do(commands)),
        }
    }
}
