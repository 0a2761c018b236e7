//! What the labels mean.

use game_tables::fixtures::RPG;
use rpg_rules::{Adventure, Command, Rest};
use rpg_schema::Direction;

use crate::support::id;

/// Each way in which the actions of a label, such as `buy torch 3; go east`, may leave things.
pub fn outcomes(start: &Adventure, label: &str) -> Vec<Adventure> {
    let mut ends = vec![start.clone()];
    for action in label.to_owned().leak().split("; ") {
        let words = Vec::from_iter(action.split(' '));
        ends = ends.iter().flat_map(|adventure| after(adventure, &words)).collect();
    }
    ends
}

fn after(start: &Adventure, words: &[&'static str]) -> Vec<Adventure> {
    let played = |from: &Adventure, commands: &[Command]| {
        let mut adventure = from.clone();
        commands.iter().all(|&it| adventure.apply(it).is_ok()).then_some(adventure)
    };
    let foe =
        |word: &str| word.split_once('#').map_or(0, |(_, it)| it.parse::<usize>().unwrap() - 1);
    let count = words.get(2).and_then(|it| it.parse().ok()).unwrap_or(1);
    let command = match *words {
        ["walk", place] => {
            let there = walked(start, place);
            let people = there.people().into_iter();
            let greeted = people.filter_map(|npc| played(&there, &[Command::Talk(npc.id)]));
            return greeted.chain([there.clone()]).collect();
        }
        ["try", word] => {
            let rows = start.scenery().into_iter().filter(|row| row.id.key().contains(word));
            return rows.filter_map(|row| played(start, &[Command::Try(row.id)])).collect();
        }
        ["go", way] => Command::Go(serde_json::from_value(way.into()).unwrap()),
        ["talk", npc] | ["give", _, npc] => Command::Talk(id(npc)),
        ["take", item, ..] => Command::Take(id(item)),
        ["drop", item, ..] => Command::Drop(id(item)),
        ["buy", item, ..] => Command::Buy { shop: start.shops()[0].id, item: id(item) },
        ["sell", item, ..] => Command::Sell(id(item)),
        ["equip", item] => Command::Equip(id(item)),
        ["unequip", item] => Command::Unequip(id(item)),
        ["use", item, ..] => {
            Command::Use { item: id(item), target: words.get(2).map(|it| foe(it)) }
        }
        ["cast", spell, ..] => {
            Command::Cast { spell: id(spell), target: words.get(2).map(|it| foe(it)) }
        }
        ["attack", target] => Command::Attack(Some(foe(target))),
        ["haggle"] => Command::Haggle(start.shops()[0].id),
        ["defend"] => Command::Defend,
        ["parley"] => Command::Parley,
        ["flee"] => Command::Flee,
        ["hide"] => Command::Hide,
        ["search"] => Command::Search,
        ["lodge"] => Command::Rest(Rest::Inn),
        ["rest", "short"] => Command::Rest(Rest::Short),
        ["rest", "long"] => Command::Rest(Rest::Long),
        _ => panic!("{words:?} is no action"),
    };
    Vec::from_iter(played(start, &vec![command; count]))
}

/// By the shortest way.
fn walked(start: &Adventure, place: &str) -> Adventure {
    let mut queue = std::collections::VecDeque::from([start.clone()]);
    loop {
        let adventure = queue.pop_front().unwrap();
        if adventure.place().id.key() == place {
            return adventure;
        }
        let ways =
            adventure.exits().into_iter().filter(|exit| exit.visited || exit.to.id.key() == place);
        let step = |way: Direction| {
            let mut next = adventure.clone();
            next.apply(Command::Go(way)).ok().map(|_| next)
        };
        queue.extend(ways.filter_map(|exit| step(exit.direction)));
    }
}

/// Whether an answer in English, with the choices that it opens, speaks of the label's topic.
pub fn is_about(told: &str, label: &str) -> bool {
    let told = told.to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| told.contains(word));
    let names = |&key: &&str| {
        let name = (RPG.items.find(key).map(|row| row.name))
            .or(RPG.npcs.find(key).map(|row| row.name))
            .or(RPG.monsters.find(key).map(|row| row.name))
            .or(RPG.spells.find(key).map(|row| row.name))
            .or(RPG.places.find(key).map(|row| row.name));
        told.contains(&name.map_or(key.to_string(), |name| name.en.to_lowercase()))
    };
    let is_answer = !told.is_empty() && !says(&["nothing has been done"]);
    is_answer
        && match Vec::from_iter(label.split(' '))[..] {
            ["price", "lodging"] => says(&["until morning"]),
            ["price", item] => names(&item) && says(&["costs", "would pay"]),
            ["where", key] => names(&key) && says(&["from here", "in front of you", "exits:"]),
            ["about" | "compare", ref keys @ ..] => keys.iter().all(names),
            ["look" | "exits"] => says(&["exits:"]),
            ["status" | "foes"] => says(&["hp "]),
            ["money"] => says(&["purse", "you have"]),
            ["inventory"] => says(&["purse", "carrying"]),
            ["spells"] => says(&["spells"]),
            ["quests"] => says(&["next:"]),
            ["stock"] => says(&["buy"]),
            ["advice", ..] => !says(&["exits:", "very well"]),
            ["declined"] => true,
            _ => panic!("{label} is no topic"),
        }
}
