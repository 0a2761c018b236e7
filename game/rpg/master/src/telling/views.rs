//! Tells how things stand.

use game_common::{Choice, Localized};
use rpg_rules::{Adventure, Phase, Sheet};
use rpg_schema::{Ability, Item, Monster, QuestKind, SaveKind, Saying, Trait};
use sheetbake_types::Id;

use super::{Story, Voice, facts::figures, map, signed};
use crate::{
    Kind::{self, Hint, Scene, Summary, Title},
    Passage,
    intent::View,
};

impl Voice {
    /// Armour class, and the figures of an attack.
    pub(super) fn prowess(&self, sheet: &Sheet) -> String {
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
            View::Forbearance => self.tell(Hint, Saying::Forbearance, &[]),
            View::NoShop => self.tell(Hint, Saying::NoShop, &[]),
            View::Item(item) => self.item(item),
            View::Person(npc) => self.entry(npc.name, npc.description),
            View::Monster(monster) => self.monster(monster),
            View::Spell(spell) => {
                self.entry(spell.name, spell.description);
                self.note(Summary, &self.voice.spell_facts(spell, adventure.uses_left(spell)));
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
        for row in Vec::from_iter(traits.iter().map(|&id| self.voice.content().traits[id])) {
            let from = (row.level > 1).then(|| self.voice.say(Saying::FromLevel, &[&row.level]));
            let name = self.voice.noted(row.name, from.unwrap_or_default());
            self.tell(Summary, Saying::Bullet, &[&name, &row.description]);
        }
    }

    fn scene(&mut self, adventure: &Adventure) {
        let time = self.voice.time(adventure.clock());
        self.tell(Title, Saying::PlaceTitle, &[&adventure.place().name, &time]);
        self.recite(Scene, *adventure.description());
        match adventure.phase() {
            Phase::Exploring => self.surroundings(adventure),
            Phase::Fighting => self.standing(adventure),
            Phase::Dead => self.tell(Hint, Saying::RefusedDead, &[]),
        }
    }

    pub(super) fn surroundings(&mut self, adventure: &Adventure) {
        let voice = &self.voice;
        let people = Vec::from_iter(adventure.people().iter().map(|npc| voice.text(npc.name)));
        let lying = adventure.lying().into_iter().map(|stack| voice.items(stack.item, stack.count));
        let lying = Vec::from_iter(lying);
        let exits = Vec::from_iter(adventure.exits().iter().map(|exit| {
            voice.say(Saying::Exit, &[&voice.direction(exit.direction), &exit.to.name])
        }));
        if adventure.is_dark() {
            self.tell(Hint, Saying::Dark, &[]);
        }
        self.list(Saying::PeopleHere, people);
        self.list(Saying::ItemsHere, lying);
        self.list(Saying::ExitsHere, exits);
    }

    /// Both sides of a fight.
    pub(super) fn standing(&mut self, adventure: &Adventure) {
        let voice = &self.voice;
        let foes = adventure.foes().into_iter();
        let foes = voice.list(foes.map(|foe| voice.noted(voice.foe(foe.tag), voice.vigour(&foe))));
        let hidden = voice.flags([(adventure.is_hidden(), Saying::Hidden)]);
        let hero = voice.facts([voice.vitals(&adventure.sheet())].into_iter().chain(hidden));
        self.tell(Summary, Saying::Standing, &[&hero, &foes]);
    }

    pub(super) fn heading(&mut self, adventure: &Adventure) {
        let Sheet { name, level, race, job, background, .. } = adventure.sheet();
        self.quote(
            Title,
            Saying::Heading,
            &[&name, &level, &race.name, &job.name, &background.name],
        );
    }

    pub fn sum_up(&mut self, adventure: &Adventure) {
        let (sheet, voice) = (adventure.sheet(), &self.voice);
        let facts = voice.facts([voice.vitals(&sheet), voice.price(sheet.money)]);
        self.quote(Summary, Saying::SumUp, &[&sheet.name, &sheet.level, &facts]);
    }

    fn sheet(&mut self, adventure: &Adventure) {
        self.heading(adventure);
        let (sheet, voice) = (adventure.sheet(), &self.voice);
        let xp = match sheet.next_level_xp {
            Some(next) => voice.say(Saying::Experience, &[&sheet.xp, &next]),
            None => voice.say(Saying::ExperienceAtTop, &[&sheet.xp]),
        };
        let save = |&kind: &SaveKind| format!("{} {}", voice.save(kind), sheet.saves.get(kind));
        let saves = Vec::from_iter(SaveKind::ALL.iter().map(save));
        let skills = voice.skills(&sheet.skills);
        let lines = [
            voice.facts([voice.vitals(&sheet), xp]),
            voice.facts(Ability::ALL.iter().map(|&it| voice.score(it, sheet.scores.get(it)))),
            voice.prowess(&sheet),
        ];
        self.note(Summary, &lines.join("\n"));
        self.list(Saying::SheetSaves, saves);
        self.list(Saying::SheetSkills, [skills]);
        self.traits(&Vec::from_iter(sheet.traits.iter().map(|row| row.id)));
        for effect in &sheet.effects {
            let row = self.voice.rules.status(effect.status);
            let name = self.voice.noted(row.name, self.voice.say(Saying::Turns, &[&effect.turns]));
            self.tell(Summary, Saying::Bullet, &[&name, &row.description]);
        }
        self.load(adventure);
    }

    /// The purse, and the weight carried.
    pub fn load(&mut self, adventure: &Adventure) {
        let sheet = adventure.sheet();
        let coins = self.voice.coins(self.voice.rules.purse(sheet.money));
        let worth = Some(self.voice.price(sheet.money)).filter(|worth| *worth != coins);
        let purse = self.voice.noted(coins, worth.map(|it| format!("= {it}")).unwrap_or_default());
        self.tell(Summary, Saying::PurseAndWeight, &[&purse, &sheet.weight, &sheet.capacity]);
    }

    fn pack(&mut self, adventure: &Adventure) {
        self.tell(Title, Saying::Pack, &[]);
        for stack in adventure.pack() {
            let voice = &self.voice;
            let worn = voice.list(voice.flags([(stack.worn, Saying::Worn)]));
            let name = voice.noted(voice.items(stack.item, stack.count), worn);
            let facts = Some(voice.item_facts(stack.item)).filter(|facts| !facts.is_empty());
            let about = facts.unwrap_or_else(|| voice.text(stack.item.description));
            self.tell(Summary, Saying::Bullet, &[&name, &about]);
        }
        self.load(adventure);
    }

    fn spells(&mut self, adventure: &Adventure) {
        let spells = adventure.spells();
        self.tell(Title, Saying::SpellList, &[]);
        if spells.is_empty() {
            self.tell(Summary, Saying::NoSpells, &[]);
        }
        for spell in spells {
            let facts = self.voice.spell_facts(spell, adventure.uses_left(spell));
            self.tell(Summary, Saying::Bullet, &[&spell.name, &facts]);
        }
    }

    fn item(&mut self, item: &Item) {
        self.entry(item.name, item.description);
        let voice = &self.voice;
        let jobs =
            voice.list(item.jobs.iter().map(|&job| voice.text(voice.content().jobs[job].name)));
        let jobs = (!jobs.is_empty()).then(|| voice.say(Saying::FactJobs, &[&jobs]));
        let weight = voice.say(Saying::FactWeight, &[&item.burden()]);
        let facts = voice.facts([voice.item_facts(item), weight].into_iter().chain(jobs));
        self.note(Summary, &facts);
        self.traits(&item.traits);
    }

    fn monster(&mut self, monster: &Monster) {
        self.entry(monster.name, monster.description);
        let voice = &self.voice;
        let mut attacks = monster.attacks.to_vec();
        attacks.dedup();
        let attacks = attacks.into_iter().map(|id| &voice.content().attacks[id]);
        let attacks =
            voice.list(attacks.map(|it| voice.noted(it.name, voice.damage(Some(it.damage)))));
        self.tell(Summary, Saying::MonsterFacts, &[&monster.level, &monster.ac, &attacks]);
    }

    fn journal(&mut self, adventure: &Adventure) {
        self.tell(Title, Saying::Journal, &[]);
        let mut done = Vec::new();
        for progress in adventure.quests() {
            let (voice, quest) = (&self.voice, progress.quest);
            let Some(step) = progress.step else {
                done.push(voice.text(quest.name));
                continue;
            };
            let saying = match quest.kind {
                QuestKind::Main => Saying::MainQuest,
                QuestKind::Side => Saying::SideQuest,
                QuestKind::Special => Saying::SpecialQuest,
            };
            let count = (step.count > 1).then(|| format!("{}/{}", progress.count, step.count));
            let task = voice.noted(step.description, count.unwrap_or_default());
            self.tell(Summary, saying, &[&quest.name, &quest.description]);
            self.tell(Hint, Saying::StepBegan, &[&task]);
        }
        self.list(Saying::QuestsDone, done);
    }

    fn map(&mut self, adventure: &Adventure) {
        let (visited, here) = (adventure.visited(), adventure.place());
        self.tell(Title, Saying::Map, &[]);
        let lines = map::draw(self.voice.content(), &visited, here);
        self.passages.extend(lines.iter().map(|line| Passage::new(Kind::Map, line)));
        self.tell(Summary, Saying::MapLegend, &[&here.name]);
        let others = visited.iter().zip(1..).filter(|(place, _)| place.id != here.id);
        let key = others.map(|(place, number)| format!("{number} {}", self.voice.text(place.name)));
        self.note(Summary, &self.voice.list(key));
    }
}
