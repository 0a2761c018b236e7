//! One short English line for each thing that can be done.

use game_common::Choice;
use rpg_rules::{Adventure, Command, Rest};
use rpg_schema::Meaning;

use crate::intent::{Intent, View, target_of};

const VIEWS: [(Meaning, View); 6] = [
    (Meaning::Look, View::Scene),
    (Meaning::Inventory, View::Pack),
    (Meaning::Status, View::Sheet),
    (Meaning::Quests, View::Journal),
    (Meaning::Map, View::Map),
    (Meaning::Hint, View::Hint),
];

pub(crate) fn canonical_lines(adventure: &Adventure) -> Vec<(String, Intent)> {
    let commands = adventure.legal_commands().into_iter();
    let commands = commands.map(|command| (line(adventure, command), command.into()));
    let views = VIEWS.map(|(verb, view)| (word(adventure, verb).to_owned(), Intent::Show(view)));
    commands.chain(views).collect()
}

fn word(adventure: &Adventure, meaning: Meaning) -> &'static str {
    let row = adventure.rules().content().vocabulary.find(&meaning);
    row.and_then(|row| row.en.first()).map_or(meaning.key(), |word| word.as_str())
}

fn line(adventure: &Adventure, command: Command) -> String {
    let content = adventure.rules().content();
    let item = |id| content.items[id].name.en.to_string();
    let (verb, object) = match command {
        Command::Go(direction) => (Meaning::Go, direction.key().to_owned()),
        Command::Take(id) => (Meaning::Take, item(id)),
        Command::Drop(id) => (Meaning::Drop, item(id)),
        Command::Equip(id) => (Meaning::Equip, item(id)),
        Command::Unequip(id) => (Meaning::Unequip, item(id)),
        Command::Use { item: id, .. } => (Meaning::Use, item(id)),
        Command::Buy { item: id, .. } => (Meaning::Buy, item(id)),
        Command::Sell(id) => (Meaning::Sell, item(id)),
        Command::Talk(npc) => (Meaning::Talk, content.npcs[npc].name.en.to_string()),
        Command::Ask(id) => {
            let line = &content.dialogue[id];
            let topic = line.topic.map_or("", |topic| topic.en.as_str());
            (Meaning::Talk, format!("{}: {topic}", content.npcs[line.npc].name.en))
        }
        Command::Haggle(shop) => (Meaning::Haggle, content.shops[shop].name.en.to_string()),
        Command::Cast { spell, .. } => (Meaning::Cast, content.spells[spell].name.en.to_string()),
        Command::Attack(_) => (Meaning::Attack, String::new()),
        Command::Search => (Meaning::Search, String::new()),
        Command::Hide => (Meaning::Hide, String::new()),
        Command::Flee => (Meaning::Flee, String::new()),
        Command::Defend => (Meaning::Defend, String::new()),
        Command::Parley => (Meaning::Parley, String::new()),
        Command::Try(id) => {
            let row = &content.scenery[id];
            return row.deed.unwrap_or(row.name).en.to_lowercase();
        }
        Command::Rest(Rest::Short) => (Meaning::ShortRest, String::new()),
        Command::Rest(Rest::Long) => (Meaning::LongRest, String::new()),
        Command::Rest(Rest::Inn) => (Meaning::Lodge, String::new()),
    };
    let mut parts = vec![word(adventure, verb).to_owned(), object];
    if let Some(foe) = adventure.foes().iter().find(|it| Some(it.tag.index) == target_of(command)) {
        parts.push(foe.tag.monster.name.en.to_string());
        parts.extend(foe.tag.ordinal.map(|ordinal| ordinal.to_string()));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ").to_lowercase()
}
