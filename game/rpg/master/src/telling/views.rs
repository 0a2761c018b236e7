//! Tells how things stand.

use game_common::{Choice, Localized};
use rpg_rules::{Adventure, Command, Phase, Sheet};
use rpg_schema::{Ability, Item, Monster, QuestKind, SaveKind, Saying, Scenery, Trait};
use sheetbake_types::Id;

use super::{Narrator, Story, facts::figures, map, signed};
use crate::{
    Kind::{self, Hint, Scene, Summary, Title},
    Passage,
    intent::View,
};

impl Narrator {
    /// Armour class, and the figures of an attack.
    pub(super) fn combat_figures(&self, sheet: &Sheet) -> String {
        let all =
            self.say(Saying::Prowess, &[&sheet.ac, &signed(sheet.hit), &figures(sheet.damage)]);
        let blows = (sheet.attacks > 1).then(|| self.say(Saying::Blows, &[&sheet.attacks]));
        self.facts([all].into_iter().chain(blows))
    }

    fn vitals(&self, sheet: &Sheet) -> String {
        let health = self.say(Saying::Health, &[&sheet.health, &sheet.max_health]);
        let mana = self.say(Saying::Mana, &[&sheet.mana, &sheet.max_mana]);
        self.facts([health, mana, self.effects(&sheet.effects)])
    }
}

impl Story {
    pub fn view(&mut self, adventure: &Adventure, view: View) {
        match view {
            View::Scene => self.scene(adventure),
            View::Sheet => self.sheet(adventure),
            View::Pack => self.pack(adventure),
            View::Spells => self.spells(adventure),
            View::Journal => self.journal(adventure),
            View::Map => self.map(adventure),
            View::Hint => self.hint(adventure),
            View::Help => self.help(),
            View::Negated => self.tell(Hint, Saying::Forbearance, &[]),
            View::NoShop => self.tell(Hint, Saying::NoShop, &[]),
            View::NoUndo => self.tell(Hint, Saying::NoUndo, &[]),
            View::LeftUndone => self.tell(Hint, Saying::LeftUndone, &[]),
            View::Puzzled(error) => self.tell(Hint, error.saying(), &[]),
            View::Light(item) => {
                self.tell(Hint, Saying::LightsItself, &[&self.narrator.mention(item, 1)]);
            }
            View::NotWanted(npc, item) => {
                self.tell(Hint, Saying::NotWanted, &[&npc.name, &self.narrator.mention(item, 1)]);
            }
            View::Price(item) => self.price(adventure, item),
            View::Advice(command) => self.advise(adventure, command),
            View::Prospect(place) => self.prospect(adventure, place),
            View::Way(place) => self.way(adventure, place),
            View::WherePerson(npc) => self.person_at(adventure, npc),
            View::WhereItem(item) => self.item_at(adventure, item),
            View::Job(job) => self.introduce(job.name, job.description, &job.traits),
            View::Scenery(row) => self.scenery(adventure, row),
            View::Unmoved(row) => self.tell(Hint, Saying::NothingComes, &[&row.name]),
            View::Item(item) => {
                self.item(item);
                for stack in
                    adventure.pack().iter().filter(|it| it.item.id == item.id && it.count > 1)
                {
                    self.tell(
                        Summary,
                        Saying::IsCarried,
                        &[&self.narrator.mention(item, stack.count)],
                    );
                }
            }
            View::Person(npc) => self.entry(npc.name, npc.description),
            View::Monster(monster) => {
                self.monster(monster);
                if adventure.phase() == Phase::Fighting {
                    self.standing(adventure);
                }
            }
            View::Spell(spell) => {
                self.entry(spell.name, spell.description);
                self.note(Summary, &self.narrator.spell_facts(spell, adventure.uses_left(spell)));
            }
        }
    }

    /// For a game that is taken up again.
    pub fn recap(&mut self, adventure: &Adventure) {
        self.quote(Kind::Speech, Saying::WelcomeBack, &[&adventure.sheet().name]);
        self.scene(adventure);
        if adventure.phase() == Phase::Exploring {
            self.sum_up(adventure);
            self.next_step(adventure);
        }
    }

    /// A race, a job or a background, with what its traits do.
    pub fn introduce(&mut self, name: Localized, about: Localized, traits: &[Id<Trait>]) {
        self.entry(name, about);
        self.traits(traits);
    }

    fn entry(&mut self, name: Localized, about: Localized) {
        self.tell(Summary, Saying::Labelled, &[&name, &about]);
    }

    fn traits(&mut self, traits: &[Id<Trait>]) {
        for row in Vec::from_iter(traits.iter().map(|&id| self.narrator.content().traits[id])) {
            let from = (row.level > 1).then(|| self.narrator.say(Saying::FromLevel, &[&row.level]));
            let name = self.narrator.noted(row.name, from.unwrap_or_default());
            self.tell(Summary, Saying::Bullet, &[&name, &row.description]);
        }
    }

    fn scene(&mut self, adventure: &Adventure) {
        let time = self.narrator.time(adventure.clock());
        self.tell(Title, Saying::PlaceTitle, &[&adventure.place().name, &time]);
        self.recite(Scene, *adventure.description());
        match adventure.phase() {
            Phase::Exploring => self.surroundings(adventure),
            Phase::Fighting => self.standing(adventure),
            Phase::Dead => self.tell(Hint, Saying::RefusedDead, &[]),
        }
    }

    pub(super) fn surroundings(&mut self, adventure: &Adventure) {
        let narrator = &self.narrator;
        let people = Vec::from_iter(adventure.people().iter().map(|npc| narrator.text(npc.name)));
        let lying = adventure.lying();
        let lying = Vec::from_iter(lying.iter().map(|it| narrator.counted(it.item.name, it.count)));
        let exits = Vec::from_iter(adventure.exits().iter().map(|exit| {
            narrator.say(Saying::Exit, &[&narrator.direction(exit.direction), &exit.to.name])
        }));
        let scenery = Vec::from_iter(adventure.scenery().iter().map(|row| narrator.text(row.name)));
        if adventure.is_dark() {
            self.tell(Hint, Saying::Dark, &[]);
        }
        self.list(Saying::PeopleHere, people);
        self.list(Saying::ItemsHere, lying);
        self.list(Saying::SceneryHere, scenery);
        self.list(Saying::ExitsHere, exits);
    }

    fn scenery(&mut self, adventure: &Adventure, row: &Scenery) {
        self.entry(row.name, row.description);
        if let Some(deed) = row.deed.filter(|_| adventure.check(Command::Try(row.id)).is_ok()) {
            let deed =
                self.narrator.noted(deed, self.narrator.check_facts(row.skill.zip(row.difficulty)));
            self.tell(Hint, Saying::CouldTry, &[&deed]);
        }
    }

    /// Both sides of a fight.
    pub(super) fn standing(&mut self, adventure: &Adventure) {
        let narrator = &self.narrator;
        let foes = adventure.foes().into_iter();
        let foes = narrator.list(
            foes.map(|foe| narrator.noted(narrator.foe(foe.tag), narrator.foe_condition(&foe))),
        );
        let hidden = narrator.flags([
            (adventure.is_hidden(), Saying::Hidden),
            (adventure.is_guarded(), Saying::Guarded),
        ]);
        let hero = narrator.facts([narrator.vitals(&adventure.sheet())].into_iter().chain(hidden));
        self.tell(Summary, Saying::Standing, &[&hero, &foes]);
    }

    pub(super) fn heading(&mut self, adventure: &Adventure) {
        let Sheet { name, level, race, job, background, .. } = adventure.sheet();
        let (race, job, background) = (race.name, job.name, background.name);
        self.quote(Title, Saying::Heading, &[&name, &level, &race, &job, &background]);
    }

    pub fn sum_up(&mut self, adventure: &Adventure) {
        let (sheet, narrator) = (adventure.sheet(), &self.narrator);
        let facts = narrator.facts([narrator.vitals(&sheet), narrator.price(sheet.money)]);
        self.quote(Summary, Saying::SumUp, &[&sheet.name, &sheet.level, &facts]);
    }

    fn sheet(&mut self, adventure: &Adventure) {
        self.heading(adventure);
        let (sheet, narrator) = (adventure.sheet(), &self.narrator);
        let xp = match sheet.next_level_xp {
            Some(next) => narrator.say(Saying::Experience, &[&sheet.xp, &next]),
            None => narrator.say(Saying::ExperienceAtTop, &[&sheet.xp]),
        };
        let save = |&kind: &SaveKind| format!("{} {}", narrator.save(kind), sheet.saves.get(kind));
        let saves = Vec::from_iter(SaveKind::ALL.iter().map(save));
        let skills = narrator.skills(&sheet.skills);
        let lines = [
            narrator.facts([narrator.vitals(&sheet), xp]),
            narrator.facts(Ability::ALL.iter().map(|&it| narrator.score(it, sheet.scores.get(it)))),
            narrator.combat_figures(&sheet),
        ];
        self.note(Summary, &lines.join("\n"));
        self.list(Saying::SheetSaves, saves);
        self.list(Saying::SheetSkills, [skills]);
        self.traits(&Vec::from_iter(sheet.traits.iter().map(|row| row.id)));
        for effect in &sheet.effects {
            let row = self.narrator.rules.status(effect.status);
            let name =
                self.narrator.noted(row.name, self.narrator.say(Saying::Turns, &[&effect.turns]));
            self.tell(Summary, Saying::Bullet, &[&name, &row.description]);
        }
        self.purse_and_weight(adventure);
    }

    pub fn purse_and_weight(&mut self, adventure: &Adventure) {
        let sheet = adventure.sheet();
        let coins = self.narrator.coins(self.narrator.rules.purse(sheet.money));
        let worth = Some(self.narrator.price(sheet.money)).filter(|worth| *worth != coins);
        let purse =
            self.narrator.noted(coins, worth.map(|it| format!("= {it}")).unwrap_or_default());
        self.tell(Summary, Saying::PurseAndWeight, &[&purse, &sheet.weight, &sheet.capacity]);
    }

    fn pack(&mut self, adventure: &Adventure) {
        self.tell(Title, Saying::Pack, &[]);
        for stack in adventure.pack() {
            let narrator = &self.narrator;
            let worn = narrator.list(narrator.flags([(stack.worn, Saying::Worn)]));
            let name = narrator.noted(narrator.counted(stack.item.name, stack.count), worn);
            let facts = Some(narrator.item_facts(stack.item)).filter(|facts| !facts.is_empty());
            let about = facts.unwrap_or_else(|| narrator.text(stack.item.description));
            self.tell(Summary, Saying::Bullet, &[&name, &about]);
        }
        self.purse_and_weight(adventure);
    }

    fn spells(&mut self, adventure: &Adventure) {
        let spells = adventure.spells();
        self.tell(Title, Saying::SpellList, &[]);
        if spells.is_empty() {
            self.tell(Summary, Saying::NoSpells, &[]);
        }
        for spell in spells {
            let facts = self.narrator.spell_facts(spell, adventure.uses_left(spell));
            self.tell(Summary, Saying::Bullet, &[&spell.name, &facts]);
        }
    }

    pub(super) fn item(&mut self, item: &Item) {
        self.entry(item.name, item.description);
        let narrator = &self.narrator;
        let jobs = narrator
            .list(item.jobs.iter().map(|&job| narrator.text(narrator.content().jobs[job].name)));
        let jobs = (!jobs.is_empty()).then(|| narrator.say(Saying::FactJobs, &[&jobs]));
        let weight = narrator.say(Saying::FactWeight, &[&item.burden()]);
        let facts = narrator.facts([narrator.item_facts(item), weight].into_iter().chain(jobs));
        self.note(Summary, &facts);
        self.traits(&item.traits);
    }

    pub(super) fn monster(&mut self, monster: &Monster) {
        self.entry(monster.name, monster.description);
        let narrator = &self.narrator;
        let mut attacks = monster.attacks.to_vec();
        attacks.dedup();
        let attacks = attacks.into_iter().map(|id| &narrator.content().attacks[id]);
        let attacks = narrator
            .list(attacks.map(|it| narrator.noted(it.name, narrator.damage(Some(it.damage)))));
        self.tell(Summary, Saying::MonsterFacts, &[&monster.level, &monster.ac, &attacks]);
    }

    fn journal(&mut self, adventure: &Adventure) {
        self.tell(Title, Saying::Journal, &[]);
        let mut done = Vec::new();
        for progress in adventure.quests() {
            let (narrator, quest) = (&self.narrator, progress.quest);
            let Some(step) = progress.step else {
                done.push(narrator.text(quest.name));
                continue;
            };
            let saying = match quest.kind {
                QuestKind::Main => Saying::MainQuest,
                QuestKind::Side => Saying::SideQuest,
                QuestKind::Special => Saying::SpecialQuest,
            };
            let count = (step.count > 1).then(|| format!("{}/{}", progress.count, step.count));
            let task = narrator.noted(step.description, count.unwrap_or_default());
            self.tell(Summary, saying, &[&quest.name, &quest.description]);
            self.tell(Hint, Saying::StepBegan, &[&task]);
        }
        self.list(Saying::QuestsDone, done);
    }

    fn map(&mut self, adventure: &Adventure) {
        let (visited, here) = (adventure.visited(), adventure.place());
        self.tell(Title, Saying::Map, &[]);
        let lines = map::draw(self.narrator.content(), &visited, here);
        self.passages.extend(lines.iter().map(|line| Passage::new(Kind::Map, line)));
        self.tell(Summary, Saying::MapLegend, &[&here.name]);
        let others = visited.iter().zip(1..).filter(|(place, _)| place.id != here.id);
        let key =
            others.map(|(place, number)| format!("{number} {}", self.narrator.text(place.name)));
        self.note(Summary, &self.narrator.list(key));
    }
}
