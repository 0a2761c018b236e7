//! The one check of whether a command can be carried out.

use game_common::Choice;
use rpg_schema::{Direction, Item, ItemKind, Shop, SpellTarget, Status, TraitEffect};
use sheetbake_types::Id;

use crate::{Adventure, Command, Fighter, Offer, Phase, Refusal, Rest};

pub(crate) type Verdict = Result<(), Refusal>;

pub(crate) fn require(holds: bool, otherwise: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Adventure {
    /// Whether [`apply`](Self::apply) would accept the command, or why not.
    pub fn check(&self, command: Command) -> Verdict {
        use Command::{Attack, Cast, Defend, Equip, Flee, Hide, Parley, Use};
        let fighting = self.phase() == Phase::Fighting;
        require(self.phase() != Phase::Dead, Refusal::Dead)?;
        if matches!(command, Attack(_) | Hide | Flee | Defend | Parley) {
            require(fighting, Refusal::NoFoe)?;
        } else if !matches!(command, Cast { .. } | Use { .. } | Equip(_)) {
            require(!fighting, Refusal::InFight)?;
        }
        match command {
            Command::Go(direction) => {
                let exit = self.exits().into_iter().find(|exit| exit.direction == direction);
                exit.ok_or(Refusal::NoExit)?.lock.map_or(Ok(()), |lock| Err(Refusal::Locked(lock)))
            }
            Command::Search | Command::Rest(Rest::Short | Rest::Long) => Ok(()),
            Command::Rest(Rest::Inn) => self.afford(self.inn_price().ok_or(Refusal::NotHere)?),
            Command::Take(id) => {
                let stack = self.lying().into_iter().find(|stack| stack.item.id == id);
                require(self.room_for(stack.ok_or(Refusal::NotHere)?.item) > 0, Refusal::TooHeavy)
            }
            Command::Drop(id) => self.removable_item(id).map(drop),
            Equip(id) => {
                let item = self.carried(id)?;
                self.can_equip(item)?;
                require(!fighting || item.kind != ItemKind::Armour, Refusal::InFight)
            }
            Command::Unequip(id) => require(self.is_worn(self.carried(id)?), Refusal::NotWorn),
            Use { item, target } => self.can_use(self.carried(item)?, target),
            Command::Talk(id) => {
                require(self.people().iter().any(|npc| npc.id == id), Refusal::NotHere)
            }
            Command::Ask(id) => {
                self.can_ask(self.rules.content().dialogue.get(id).ok_or(Refusal::NoTopic)?)
            }
            Command::Buy { shop, item } => {
                let offer = self.wares(self.shop(shop)?).into_iter().find(|it| it.item.id == item);
                let offer = offer.ok_or(Refusal::NotSold)?;
                self.afford(offer.price)?;
                require(self.room_for(offer.item) > 0, Refusal::TooHeavy)
            }
            Command::Sell(id) => {
                require(!self.shops().is_empty(), Refusal::NotHere)?;
                require(self.resale(self.removable_item(id)?) > 0, Refusal::Worthless)
            }
            Command::Haggle(id) => {
                require(self.haggled_today(self.shop(id)?).is_none(), Refusal::TriedToday)
            }
            Attack(target) => self.aim(target).map(drop),
            Cast { spell, target } => self.can_cast(spell, target),
            Hide => {
                require(self.has(TraitEffect::Stealth), Refusal::WrongJob)?;
                require(!self.is_hidden(), Refusal::NoEffect)?;
                self.free_of(Status::Bind)
            }
            Flee => self.free_of(Status::Bind),
            Defend => Ok(()),
            Parley => self.can_parley(),
            Command::Try(id) => self.can_try(id),
        }
    }

    /// Every command that would be accepted, once each. Empty only for the dead.
    ///
    /// What is aimed at one foe is listed for each foe, and everything else with no target.
    pub fn legal_commands(&self) -> Vec<Command> {
        let foes = Vec::from_iter(self.standing().iter().map(|foe| Some(foe.index)));
        let targets = |aimed| if aimed { foes.clone() } else { vec![None] };
        let mut all = Vec::from_iter(targets(true).into_iter().map(Command::Attack));
        for spell in self.spells() {
            let cast = |target| Command::Cast { spell: spell.id, target };
            all.extend(targets(spell.target == SpellTarget::Foe).into_iter().map(cast));
        }
        all.extend([Command::Defend, Command::Parley, Command::Hide, Command::Flee]);
        for npc in self.people() {
            all.push(Command::Talk(npc.id));
            all.extend(self.topics(npc.id).iter().map(|line| Command::Ask(line.id)));
        }
        all.extend(self.lying().iter().map(|stack| Command::Take(stack.item.id)));
        all.extend(Direction::ALL.iter().copied().map(Command::Go));
        all.push(Command::Search);
        all.extend(self.scenery().iter().map(|row| Command::Try(row.id)));
        all.extend([Rest::Short, Rest::Long, Rest::Inn].map(Command::Rest));
        for shop in self.shops() {
            let buy = |offer: Offer| Command::Buy { shop: shop.id, item: offer.item.id };
            all.extend(self.wares(shop).into_iter().map(buy));
            all.push(Command::Haggle(shop.id));
        }
        for stack in self.pack() {
            let item = stack.item.id;
            let aimed = targets(self.is_aimed(stack.item));
            all.extend(aimed.into_iter().map(|target| Command::Use { item, target }));
            all.extend([Command::Equip, Command::Unequip, Command::Sell].map(|make| make(item)));
            all.push(Command::Drop(item));
        }
        all.retain(|&command| self.check(command).is_ok());
        all
    }

    pub(crate) fn afford(&self, price: u64) -> Verdict {
        let missing = price.saturating_sub(self.state.money);
        require(missing == 0, Refusal::TooDear { missing })
    }

    pub(crate) fn free_of(&self, status: Status) -> Verdict {
        require(!self.has_status(Fighter::Hero, status), Refusal::Hindered(status))
    }

    fn carried(&self, id: Id<Item>) -> Result<&'static Item, Refusal> {
        let item = self.rules.content().items.get(id);
        item.filter(|_| self.count(id) > 0).ok_or(Refusal::NotCarried)
    }

    fn removable_item(&self, id: Id<Item>) -> Result<&'static Item, Refusal> {
        Some(self.carried(id)?).filter(|it| it.kind != ItemKind::Quest).ok_or(Refusal::QuestItem)
    }

    fn shop(&self, id: Id<Shop>) -> Result<&'static Shop, Refusal> {
        self.shops().into_iter().find(|shop| shop.id == id).ok_or(Refusal::NotHere)
    }
}
