//! Shows every row of the content where it has the least room, for the host to proofread.

use game_host::{Outcome, live::Proofreader, screens::paging::Towards};
use serde_json::{Value, json};
use sheetbake_types::Table;
use survivors_rules::{Input, Phase, Rules, Run, Setup, Source, Vec2};
use survivors_schema::{Content, EnemyKind, Wave};

use crate::{Action, Dialog, List, Screen, Survivors, action::Pick, words::RowWords};

type Reader = Proofreader<Survivors>;

pub fn all_screens(reader: &mut Reader) -> Outcome<()> {
    let words = reader.game().words;
    let content = words.content;
    reader.composed(content.cards, "id", |row| words.wording().effect(row).join("\n"));
    reader.composed(content.relics, "id", |row| words.wording().effect(row).join("\n"));
    reader.composed(content.evolutions, "id", |row| words.wording().effect(row).join("\n"));
    reader.composed(content.gambles, "id", |row| words.wording().effect(row).join("\n"));
    reader.composed(content.quests, "id", |row| words.wording().quest(row).join("\n"));
    reader.composed(content.achievements, "id", |row| words.wording().achievement(row));
    reader.read();
    for is_all_open in [false, true] {
        reader.game().is_all_open = is_all_open;
        pickers(reader, content);
        gallery_and_achievements(reader, content);
    }
    let game = reader.game();
    let chosen = game.picks.settle(game.access()).ok_or("no character has a weapon")?;
    let setup = chosen.setup(game.access(), 0);
    arena(reader, content, &setup)?;
    evolutions(reader, content, &setup)?;
    shops(reader, content, setup)
}

fn turn(list: List) -> Action {
    Action::TurnPage(list, Towards::Right)
}

fn pickers(reader: &mut Reader, content: &Content) {
    let words = reader.game().words;
    reader.act(Action::Show(Screen::Places));
    let places = Vec::from_iter(content.places.iter().map(|row| words.pick(row.description)));
    reader.read_pages(turn(List::Places), &places);
    for character in content.characters {
        reader.act(Action::Pick(Pick::Character(character.id)));
        reader.act(Action::Show(Screen::Characters));
        reader.read_pages::<&str>(turn(List::Characters), &[]);
        reader.act(Action::Show(Screen::Weapons));
        // A locked weapon's description gives way to what unlocks it.
        let weapons = content.weapons.iter().filter(|_| reader.game().is_all_open);
        let weapons = Vec::from_iter(weapons.map(|row| words.pick(row.description)));
        reader.read_pages(turn(List::Weapons), &weapons);
    }
    reader.game().picks = Default::default();
}

fn gallery_and_achievements(reader: &mut Reader, content: &Content) {
    let words = reader.game().words;
    reader.act(Action::Show(Screen::Gallery));
    for enemy in content.enemies.iter().filter(|row| row.kind != EnemyKind::Obstacle) {
        reader.act(Action::Browse(enemy.place));
        reader.act(Action::Study(enemy.id));
        reader.read_in_full(&[words.pick(enemy.name), words.pick(enemy.lore)]);
    }
    reader.act(Action::Show(Screen::Achievements));
    let tasks = content.achievements.iter().map(|row| words.wording().achievement(row));
    reader.read_pages(turn(List::Achievements), &Vec::from_iter(tasks));
    reader.act(Action::Show(Screen::Unlocks));
    reader.read_pages::<&str>(turn(List::Unlocks), &[]);
}

/// The labels of objects, and what prizes and gambles say during a wave.
fn arena(reader: &mut Reader, content: &'static Content, setup: &Setup) -> Outcome<()> {
    let (words, rules) = (reader.game().words, Rules::new(content)?);
    for object in content.objects {
        let mut run = Run::new(&rules, setup)?;
        run.place_object(object, run.player().at + Vec2::X * (object.size + 30.0));
        reader.game().show(run);
        reader.read_in_full(&[words.pick(object.name)]);
    }
    let cards = content.cards.into_iter().map(Source::Card);
    let relics = content.relics.into_iter().map(Source::Relic);
    for source in cards.chain(relics).chain(content.gambles.into_iter().map(Source::Gamble)) {
        reader.game().show(Run::new(&rules, setup)?);
        if let Some(session) = &mut reader.game().session {
            session.arena.announce(source);
        }
        reader.read_in_full(&[words.wording().effect(&source).join("\n")]);
    }
    Ok(())
}

fn evolutions(reader: &mut Reader, content: &'static Content, setup: &Setup) -> Outcome<()> {
    let (words, rules) = (reader.game().words, Rules::new(content)?);
    for row in content.evolutions {
        let Some(weapon) = content.weapons.get(row.weapon) else { continue };
        let own = content.cards.iter().filter(|card| card.weapon == Some(weapon.id));
        let cards = own.flat_map(|card| vec![card.id; card.levels as usize]).collect();
        let armed =
            Setup { character: weapon.character, weapon: weapon.id, cards, ..setup.clone() };
        reader.game().show(Run::new(&rules, &armed)?);
        reader.act(Action::Open(Dialog::Evolved));
        let effect = words.wording().effect(row).join("\n");
        reader.read_in_full(&[words.pick(row.name), words.pick(row.description), &effect]);
    }
    Ok(())
}

/// The first shop of a run whose first wave is short and empty.
fn first_shop(rules: &Rules, setup: &Setup) -> Outcome<Run> {
    let mut run = Run::new(rules, setup)?;
    while run.phase() == Phase::Wave {
        run.step(Input::default());
    }
    Ok(run)
}

fn shops(reader: &mut Reader, content: &Content, setup: Setup) -> Outcome<()> {
    let words = reader.game().words;
    let empty = |&row: &Wave| Wave { seconds: Some(1.0), boss: None, obstacles: 0, ..row };
    let waves = content.waves.iter().map(empty).collect();
    let rules = Rules::new(&Content { waves, spawns: Table::default(), ..*content })?;
    // A game of one wave has no shop.
    let Some(save) = first_shop(&rules, &setup)?.save() else { return Ok(()) };
    let (mut save, settings, Content { cards, relics, quests, .. }) =
        (json!(save), rules.settings(), *content);
    let shelves: [(_, _, Vec<Value>); _] = [
        ("card_offers", settings.card_offers, cards.iter().map(|it| json!(it.id)).collect()),
        ("relic_offers", settings.relic_offers, relics.iter().map(|it| json!(it.id)).collect()),
        ("quest_offers", settings.quest_offers, quests.iter().map(|it| json!(it.id)).collect()),
    ];
    let mut whole = Vec::from_iter(quests.iter().map(|it| words.wording().quest(it).join("\n")));
    whole.extend(cards.iter().map(|it| words.wording().effect(it).join("\n")));
    whole.extend(relics.iter().map(|it| words.wording().effect(it).join("\n")));
    let names = cards.iter().map(|it| it.name).chain(relics.iter().map(|it| it.name));
    whole.extend(names.chain(quests.iter().map(|it| it.name)).map(|it| words.pick(it).to_owned()));
    let batches = shelves
        .each_ref()
        .map(|(_, count, ids)| Vec::from_iter(ids.chunks(*count.max(&1) as usize)));
    for shop in 0..batches.iter().map(Vec::len).max().unwrap_or(0) {
        for ((shelf, ..), batches) in shelves.iter().zip(&batches) {
            let ids = batches.get(shop).copied().unwrap_or_default();
            save[shelf] = ids.iter().map(|id| json!({ "id": id, "taken": false })).collect();
        }
        reader.game().show(Run::restore(&rules, &serde_json::from_value(save.clone())?)?);
        reader.read_in_full(&whole);
    }

    let suited = cards.iter().filter(|it| it.weapon.is_none_or(|id| id == setup.weapon));
    let fullest = Setup {
        relics: relics.iter().map(|row| row.id).collect(),
        cards: suited.flat_map(|row| vec![row.id; row.levels as usize]).collect(),
        ..setup
    };
    reader.game().show(first_shop(&rules, &fullest)?);
    reader.read();
    use Dialog::{Abandon, HowToPlay, LeaveShop, Load, Overwrite, Pause, Save, StartOver};
    for dialog in [Pause, HowToPlay, Save, Load, Overwrite(0), Abandon, LeaveShop, StartOver] {
        reader.read_dialog(Action::Open(dialog));
    }
    reader.act(Action::Show(Screen::Ending));
    reader.read();
    Ok(())
}
