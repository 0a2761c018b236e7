//! The merit of a roster, held or only thought of.

use game_common::Choice;
use sanguopai_rules::{Card, View};
use sanguopai_schema::{
    Bond, Effect, Faction, Formation, General, HasSkill, Inscription, Rank, Stat, Target,
};
use sheetbake_types::Table;

use super::{
    merit::Merit,
    part::is_open,
    rating::Rating,
    ratings::Ratings,
    taste::{CARDS_IN_HAND, Makeup},
};

/// A skill that grows is judged as it will be this many stages on.
const HORIZON: f64 = 12.0;
/// A streak tends to this length, whatever it is now.
const USUAL_STREAK: f64 = 5.0;
/// What a battle usually pays, in morales.
const USUAL_PAY: f64 = 2.0;
/// A bond that lacks one member is worth this share of itself, and so on for each further one.
const BOND_IN_SIGHT: f64 = 0.4;
/// Room for the relics and formations of most runs.
const USUAL_GOODS: usize = 24;

/// The holder of a skill.
#[derive(Clone, Copy)]
pub struct Member<'r> {
    pub rating: &'r Rating,
    /// What its rank or level multiplies its bonuses by, or else adds as `power`.
    strength: f64,
    power: f64,
    pub faction: Faction,
    /// Its slot now, if it is a general who is held.
    pub slot: Option<usize>,
    /// Its merit in the roster as it is.
    pub merit: Merit,
}

impl<'r> Member<'r> {
    /// With no rank and no slot, and so of a faction that is never read.
    fn of(rating: &'r Rating) -> Self {
        let (faction, merit) = (Faction::Qun, Merit::default());
        Self { rating, strength: 1.0, power: 0.0, faction, slot: None, merit }
    }
}

/// How many generals there are of each faction.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shape([u32; Faction::ALL.len()]);

impl Shape {
    fn of(factions: impl Iterator<Item = Faction>) -> Self {
        let mut shape = Self::default();
        factions.for_each(|faction| shape.0[faction as usize] += 1);
        shape
    }
}

/// What the run holds besides its generals. Recruiting and rerolling leave it as it is.
#[derive(Default)]
pub struct Goods<'r> {
    pub deck: Vec<Card>,
    pub makeup: Makeup,
    inscribed: f64,
    /// A card with each inscription, and what that is worth on one card.
    pub inks: Vec<(Card, Merit)>,
    /// The roster that those who read it were rated for.
    shape: Shape,
    bonds: Vec<(&'static Bond, Member<'r>)>,
    /// The relics, the formations and the lord's rules.
    pub others: Vec<Member<'r>>,
    /// How many of those read the roster. They come first.
    readers: usize,
    /// The merit of the inscriptions, and of those `others` that read no roster.
    fixed: Merit,
}

/// Everything that a roster's merit depends on, apart from its generals.
pub struct Appraiser<'v, 'r> {
    pub view: View<'v>,
    pub ratings: &'r Ratings,
    pub goods: Goods<'r>,
    horizon: f64,
}

impl<'v, 'r> Appraiser<'v, 'r> {
    /// `known` are the goods as this market's last plan left them.
    pub fn new(view: View<'v>, ratings: &'r Ratings, known: Option<Goods<'r>>) -> Self {
        let shape = Shape::of(view.generals().map(|general| general.faction));
        let horizon = HORIZON.min(view.stat_for(Stat::StagesLeft, None) as f64 / 2.0);
        let rated_for = known.as_ref().map(|it| it.shape);
        let goods = Goods { shape, ..known.unwrap_or_default() };
        let mut appraiser = Self { view, ratings, goods, horizon };
        match rated_for {
            Some(before) if before == shape => return appraiser,
            Some(_) => appraiser.rate_for_roster(),
            None => appraiser.rate_goods(),
        }
        let near = view.bonds().filter(|it| it.held + 4 > it.bond.members);
        let bonds = view.rules().content().bonds;
        appraiser.goods.bonds = near.map(|it| (it.bond, appraiser.row(bonds, it.bond))).collect();
        appraiser
    }

    fn rate_goods(&mut self) {
        let (view, content, deck) = (self.view, self.view.rules().content(), self.view.deck());
        self.goods.makeup = Makeup::of(&deck);
        self.goods.inscribed = deck.iter().filter(|card| card.plain() != **card).count() as f64;
        let lord = view.lord().into_iter().flat_map(|lord| lord.rules);
        let rules = lord.filter_map(|&id| content.lord_rules.get(id));
        let mut others = Vec::with_capacity(USUAL_GOODS);
        others.extend(view.relics().map(|it| self.row(content.relics, it)));
        others.extend(view.trained_formations().map(|it| self.formation(it.formation, it.level)));
        others.extend(rules.map(|it| self.row(content.lord_rules, it)));
        others.sort_by_key(|it| !it.rating.reads_roster);
        self.goods.readers = others.partition_point(|it| it.rating.reads_roster);
        let mut fixed: Merit = others[self.goods.readers..].iter().map(|it| it.merit).sum();
        for alike in deck.chunk_by(|one, next| one.is_inscribed_as(*next)) {
            if let Some(inscription) = view.inscription_on(alike[0]) {
                let each = self.on_one_card(inscription);
                self.goods.inks.push((alike[0], each));
                fixed += each * alike.len() as f64;
            }
        }
        (self.goods.deck, self.goods.others, self.goods.fixed) = (deck, others, fixed);
    }

    fn rate_for_roster(&mut self) {
        let mut others = std::mem::take(&mut self.goods.others);
        others[..self.goods.readers].iter_mut().for_each(|it| *it = self.rated(*it));
        self.goods.others = others;
    }

    pub fn held(&self) -> Vec<Member<'r>> {
        let generals = self.view.generals().enumerate();
        generals.map(|(slot, it)| self.general(it, Some(slot), self.view.rank(slot))).collect()
    }

    pub fn general(&self, row: &General, slot: Option<usize>, rank: Option<&Rank>) -> Member<'r> {
        let rating = self.ratings.of(self.view.rules().content().generals, row);
        let (strength, power) = match rank {
            Some(rank) if rating.has_gain => (rank.strength, 0.0),
            Some(rank) => (1.0, rank.multiplier.ln()),
            None => (1.0, 0.0),
        };
        self.rated(Member { strength, power, faction: row.faction, slot, ..Member::of(rating) })
    }

    pub fn formation(&self, formation: &Formation, level: u32) -> Member<'r> {
        let rating = self.ratings.of(self.view.rules().content().formations, formation);
        self.rated(Member { strength: formation.strength_at(level), ..Member::of(rating) })
    }

    pub fn row<T: HasSkill>(&self, table: Table<T>, row: &T) -> Member<'r> {
        self.rated(Member::of(self.ratings.of(table, row)))
    }

    pub fn on_one_card(&self, inscription: &Inscription) -> Merit {
        let on_all = self.row(self.view.rules().content().inscriptions, inscription).merit;
        on_all * (1.0 / f64::from(self.goods.makeup.size))
    }

    fn rated(&self, member: Member<'r>) -> Member<'r> {
        Member {
            merit: self.merit_at(&member, self.goods.shape, member.slot.unwrap_or(0)),
            ..member
        }
    }

    fn merit_at(&self, member: &Member<'r>, shape: Shape, place: usize) -> Merit {
        let of_rank = Merit { power: member.power, ..Merit::default() };
        self.merits_at(member, shape, place).fold(of_rank, |sum, merit| sum + merit)
    }

    /// The merit of each of its clauses, in the roster as it is.
    pub fn merits(&self, member: &Member<'r>) -> impl Iterator<Item = Merit> {
        self.merits_at(member, self.goods.shape, member.slot.unwrap_or(0))
    }

    fn merits_at(
        &self,
        member: &Member<'r>,
        shape: Shape,
        place: usize,
    ) -> impl Iterator<Item = Merit> {
        let read = move |stat| self.read(stat, member, shape, place);
        member.rating.merits(member.strength, &self.goods.makeup, read)
    }

    /// The merit of these generals in this order, with all else that is held.
    pub fn total(&self, roster: &[&Member<'r>]) -> Merit {
        let shape = Shape::of(roster.iter().map(|member| member.faction));
        let is_as_held = shape == self.goods.shape;
        let own = |member: &Member<'r>, place| {
            let Rating { reads_roster, reads_place, .. } = *member.rating;
            match reads_place || reads_roster && !is_as_held {
                true => self.merit_at(member, shape, place),
                false => member.merit,
            }
        };
        let mut total = self.goods.fixed;
        for (place, member) in roster.iter().enumerate() {
            total += own(member, place);
            for link in &member.rating.links {
                let other = link.target.slot(Some(place), roster.len());
                if let Some(other) = other.filter(|&at| at != place)
                    && is_open(&link.gate, |stat| self.read(stat, member, shape, place))
                {
                    total += own(roster[other], other) * link.times;
                }
            }
        }
        for (bond, member) in &self.goods.bonds {
            let lacking = bond.members.saturating_sub(shape.0[bond.faction as usize]);
            let in_sight = BOND_IN_SIGHT * self.horizon / HORIZON;
            total += own(member, 0) * (0..lacking).fold(1.0, |share, _| share * in_sight);
        }
        self.goods.others[..self.goods.readers].iter().for_each(|member| total += own(member, 0));
        total
    }

    /// A lasting stat as it is expected to be, for `member` if it stood at `place`.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other stat is taken to stay as it is")]
    fn read(&self, stat: Stat, member: &Member, shape: Shape, place: usize) -> f64 {
        use Stat::*;
        let now = || self.view.stat_for(stat, member.slot) as f64;
        let rising = |per_stage: f64| now() + per_stage * self.horizon;
        let career = |per_stage: f64| member.slot.map_or(0.0, |_| now()) + per_stage * self.horizon;
        let allies = || f64::from(shape.0.iter().sum::<u32>());
        match stat {
            Allies => allies(),
            WeiAllies => shape.0[Faction::Wei as usize].into(),
            ShuAllies => shape.0[Faction::Shu as usize].into(),
            WuAllies => shape.0[Faction::Wu as usize].into(),
            QunAllies => shape.0[Faction::Qun as usize].into(),
            Factions => shape.0.iter().filter(|&&members| members > 0).count() as f64,
            EmptySlots => (self.view.slots() as f64 - allies()).clamp(0.0, 1.0),
            AlliesLeft => place as f64,
            AlliesRight => (allies() - 1.0 - place as f64).max(0.0),
            LeftBonus | RightBonus => 0.0,
            Streak => now().midpoint(USUAL_STREAK),
            Money => USUAL_PAY * self.view.full_morale() as f64,
            Schemes => self.view.scheme_slots() as f64 * 0.8,
            Inscribed => CARDS_IN_HAND * self.goods.inscribed / f64::from(self.goods.makeup.size),
            StagesCleared => rising(1.0),
            StagesLeft => rising(-1.0),
            Promotions | DeckInscribed => rising(1.0),
            Trainings => rising(0.7),
            Relics => rising(0.2),
            Counter => {
                let now = member.slot.map_or(member.rating.start.into(), |_| now());
                member.rating.counter(now, self.horizon)
            }
            CareerHits => career(3.3),
            CareerWins => career(1.2),
            CareerBattles | TimesFired => career(1.0),
            CareerDiscards => career(1.0),
            CareerTwentyOnes | CareerRerolls => career(0.6),
            CareerSales | CareerSchemes => career(0.5),
            CareerLosses => career(0.15),
            _ => now(),
        }
    }
}

/// The end of the row that the next boss disables.
pub fn silenced_end(view: View<'_>) -> Option<Target> {
    let mut clauses = view.next_opponent()?.boss_rules().flat_map(|rule| rule.skill().clauses());
    clauses.find(|clause| clause.effect == Effect::Disable)?.target
}

/// Whether `Appraiser::read` works the stat out from the roster that is thought of.
pub fn counts_allies(stat: Stat) -> bool {
    use Stat::*;
    matches!(stat, Allies | WeiAllies | ShuAllies | WuAllies | QunAllies | Factions | EmptySlots)
}
