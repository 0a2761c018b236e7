//! Which verb leads a line, and what it does with no object.

use rpg_rules::{Command, Phase, Refusal, Rest as Sleep};
use rpg_schema::Meaning::{self, *};

use super::{ParseError, Reader};
use crate::intent::{Intent, Menu, View, aimed};

/// Where a line has several, the earlier leads: "go and talk" talks, "check the map" is the map.
const VERBS: [Meaning; 32] = [
    Hint, Help, Haggle, Buy, Sell, Cast, Attack, Unequip, Equip, Drop, Use, Talk, Take, Lodge,
    ShortRest, LongRest, Rest, Hide, Flee, Inventory, Status, Spells, Quests, Map, Shop, Look,
    Search, Go, Heal, Leave, Back, Again,
];
/// With more unknown words than this, a verb in the line is likely there by chance.
const MOST_STRAYS: usize = 3;

pub(super) type Reading = Result<Intent, ParseError>;

impl Reader<'_> {
    pub fn intent(&self) -> Reading {
        let sentence = &self.sentence;
        if sentence.is_blank() {
            return Err(ParseError::Blank);
        }
        if sentence.has(Not) && !sentence.has(Hint) && !sentence.has(Help) {
            let has_verb = VERBS.iter().chain(&[Save, Load, Quit]).any(|&verb| sentence.has(verb));
            return match self.play.menu() {
                Menu::Which(_) => Ok(Intent::Back),
                _ if has_verb => Ok(Intent::Show(View::Negated)),
                _ => Err(ParseError::Unknown),
            };
        }
        let verbs = VERBS.into_iter().filter(|&verb| sentence.has(verb));
        let mut readings = verbs.filter_map(|verb| self.led_by(verb));
        self.within_menu().or_else(|| readings.next()).unwrap_or_else(|| self.without_verb())
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.play.adventure.phase() == Phase::Fighting
    }

    /// None if the verb makes no sense of the line, and another may try.
    fn led_by(&self, verb: Meaning) -> Option<Reading> {
        let (adventure, unknown) = (&self.play.adventure, self.sentence.names().len());
        let alone = |intent: Intent| (unknown <= MOST_STRAYS).then_some(Ok(intent));
        let show = |view| alone(Intent::Show(view));
        let in_menu = *self.play.menu() != Menu::Main;
        match verb {
            Buy | Sell | Haggle if adventure.shops().is_empty() => {
                Some(Ok(Intent::Show(View::NoShop)))
            }
            Buy => Some(self.buy()),
            Sell | Drop | Equip | Unequip => Some(self.handle(verb)),
            Cast | Use => Some(self.cast_or_use(verb)),
            Attack => Some(self.attack()),
            Talk => Some(self.talk()),
            Take if self.sentence.has(Inventory) && adventure.lying().is_empty() => None,
            Take => Some(self.take()),
            Look => Some(self.look()),
            Go if unknown == 0 && self.sentence.has(Back) => None,
            Go | Flee if self.is_fighting() && self.sentence.has(Flee) => {
                Some(Ok(Command::Flee.into()))
            }
            Go => Some(self.go()),
            Flee if unknown > 0 || !self.sentence.directions().is_empty() => Some(self.go()),
            Flee => alone(Command::Flee.into()),
            Haggle => adventure.shops().first().map(|shop| Ok(Command::Haggle(shop.id).into())),
            Shop if unknown == 0 => Some(Ok(match adventure.shops().first() {
                Some(shop) => Intent::Open(Menu::Shop(shop)),
                None => Intent::Show(View::NoShop),
            })),
            Heal | LongRest | ShortRest if self.names_a_spell() => Some(self.cast_or_use(Cast)),
            Rest if self.is_fighting() => alone(Intent::Explain(Refusal::InFight)),
            Rest => alone(Intent::Open(Menu::Rest)),
            ShortRest => alone(Command::Rest(Sleep::Short).into()),
            LongRest => alone(Command::Rest(Sleep::Long).into()),
            Lodge => alone(Command::Rest(Sleep::Inn).into()),
            Heal if unknown == 0 => Some(Ok(self.remedies())),
            Hide => alone(Command::Hide.into()),
            Search if self.names_someone() => Some(self.talk()),
            Search => alone(Command::Search.into()),
            Hint => Some(Ok(Intent::Show(View::Hint))),
            Help if unknown == 0 || self.sentence.meanings().count() > 1 => show(View::Help),
            Inventory => show(View::Pack),
            Status => show(View::Sheet),
            Spells if unknown == 0 => show(View::Spells),
            Quests => show(View::Journal),
            Map => show(View::Map),
            Leave | Back if in_menu && !self.sentence.has(Go) => alone(Intent::Back),
            Leave | Back if self.is_fighting() => {
                alone(Intent::Open(Menu::Which(vec![Command::Flee.into()])))
            }
            Back if unknown == 0 => self.play.came_from.map(|place| Ok(Intent::Travel(place))),
            Leave => alone(Intent::Open(Menu::Exits)),
            Again if unknown == 0 => self.again().map(Ok),
            _ => None,
        }
    }

    /// A blow that is repeated goes to another foe, once the first has fallen.
    fn again(&self) -> Option<Intent> {
        let commands = self.play.last.clone()?;
        match commands[..] {
            [command] if self.play.adventure.check(command) == Err(Refusal::NoFoe) => {
                Some(aimed(command, None).into())
            }
            _ => Some(Intent::Do(commands)),
        }
    }

    /// Whatever would give back hit points now.
    fn remedies(&self) -> Intent {
        let (adventure, content) = (&self.play.adventure, self.play.adventure.rules().content());
        let heals = |command: &Command| match *command {
            Command::Use { item, .. } => content.items[item].heals.is_some(),
            Command::Cast { spell, .. } => content.spells[spell].heals.is_some(),
            Command::Rest(_) => true,
            _ => false,
        };
        let remedies = adventure.legal_commands().into_iter().filter(heals);
        Intent::Open(Menu::Which(remedies.map(Intent::from).collect()))
    }
}
