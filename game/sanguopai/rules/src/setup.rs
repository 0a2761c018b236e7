//! How a run starts.

use std::rc::Rc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_schema::{
    Achievement, Enemy, Formation, General, Inscription, Lord, MOST_CARDS, Relic, Scheme, Tier,
};
use sheetbake_types::Id;

use crate::{
    Card, Phase, Rules, RunState, SetupError,
    cards::{Deck, remove_one},
    itinerary::Itinerary,
    rules::find,
    state::{Battle, Build, Held, Tally, Trained},
};

/// How a run starts. The default is the usual start, on the easiest tier, with everything unlocked.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    pub tier: Option<Id<Tier>>,
    /// The lord, if not the first.
    pub lord: Option<Id<Lord>>,
    /// The player's achievements, which unlock generals and schemes. `None` unlocks them all.
    pub achievements: Option<Vec<Id<Achievement>>>,
    /// Generals held from the start, left to right, however few the slots.
    pub generals: Vec<Id<General>>,
    /// How often each of them has been promoted. Those past its end have not been.
    pub ranks: Vec<u32>,
    pub relics: Vec<Id<Relic>>,
    pub schemes: Vec<Id<Scheme>>,
    /// Trained formations, with their levels.
    pub formations: Vec<(Id<Formation>, u32)>,
    /// The first enemy, if not one of the chronicle's first stage.
    pub enemy: Option<Id<Enemy>>,
    /// How many stages count as won, which opens the goods of later markets.
    pub stages_cleared: u32,
    /// Money, if not what the settings give.
    pub money: Option<u64>,
    /// The run's cards, if not the lord's.
    pub cards: Option<Vec<Card>>,
    /// Each inscribes one plain card of them.
    pub inscribed: Vec<(Card, Id<Inscription>)>,
    /// The first battle's top cards: two for the player, the enemy's up and hole cards, then every draw.
    pub deck: Vec<Card>,
}

impl Setup {
    pub(crate) fn first_state(&self, rules: &Rules) -> Result<RunState, SetupError> {
        let content = rules.content();
        let lord = self.lord.map(|id| find(content.lords, id)).transpose()?.or(rules.first_lord());
        let mut build = Build { lord: lord.map(|it| it.id), ..Build::default() };
        for &(id, level) in &self.formations {
            build.formations.push(Trained { id: find(content.formations, id)?.id, level });
        }
        let mut cards = self.plain_cards(lord)?;
        for &(plain, id) in &self.inscribed {
            let ink = build.ink_for(find(content.inscriptions, id)?.id);
            let place = cards.iter().position(|card| *card == plain);
            let (ink, place) = ink.zip(place).ok_or(SetupError::BrokenDeck)?;
            cards[place] = plain.with_ink(ink);
        }
        let ranks = self.ranks.iter().copied().chain(std::iter::repeat(0));
        let tally = Tally { battles: self.stages_cleared, ..Tally::default() };
        let ally = |(&id, rank)| Held { rank, ..Held::new(id, tally) };
        let first_enemy = || Itinerary::draw(rules, self.seed, &[]).stage(0).enemy.id;
        // A save knows whom the run has met from its seed and its routes alone.
        build.routes.extend(self.enemy);
        Ok(RunState {
            seed: self.seed,
            rng: Pcg32::seed_from_u64(self.seed),
            tier: self.tier.unwrap_or(rules.easiest_tier().id),
            achievements: self.achievements.as_deref().map(Rc::from),
            phase: Phase::Round,
            enemy: self.enemy.unwrap_or_else(first_enemy),
            endless: None,
            money: self.money.unwrap_or(rules.settings().starting_money),
            slots_bought: 0,
            streak: 0,
            best_damage: 0,
            tally,
            roster: self.generals.iter().zip(ranks).map(ally).collect(),
            relics: self.relics.iter().map(|&id| Held::new(id, tally)).collect(),
            schemes: self.schemes.clone().into(),
            build: build.into(),
            rule_usage: Default::default(),
            battle: Battle { deck: Deck::of(cards), ..Battle::default() },
            round: Default::default(),
            market: Default::default(),
        })
    }

    fn plain_cards(&self, lord: Option<&Lord>) -> Result<Vec<Card>, SetupError> {
        let cards: Vec<Card> = match (&self.cards, lord) {
            (Some(cards), _) => cards.iter().map(|card| card.plain()).collect(),
            (_, Some(lord)) => {
                lord.cards().filter_map(|(suit, rank)| Card::new(rank, suit)).collect()
            }
            (None, None) => Card::all().collect(),
        };
        let mut unstacked = cards.clone();
        let has_top = self.deck.iter().all(|&card| remove_one(&mut unstacked, card));
        let is_sound = has_top && (1..=MOST_CARDS).contains(&cards.len());
        is_sound.then_some(cards).ok_or(SetupError::BrokenDeck)
    }
}
