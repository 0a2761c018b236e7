//! Shows every row of the content where it has the least room, for the host to proofread.

use game_common::Localized;
use game_host::{Outcome, live::Proofreader};
use rpg_schema::Content;
use serde_json::{Value, json};

use super::{Action, Dialog, Rpg, Subject, words::WindowWords};

type Reader = Proofreader<Rpg>;

pub fn all_screens(reader: &mut Reader) -> Outcome<()> {
    let words = reader.game().words;
    let content = words.content;
    reader.read();
    for place in content.places {
        reader.game().show_hero("Ann", 0, |save| save["place"] = json!(place.id))?;
        reader.read_in_full(&[words.pick(place.name)]);
    }
    reader.game().show_hero("Ann", 0, |save| give_everything(save, content))?;
    study(reader, Dialog::Map, content.places.iter().map(|it| (Subject::Place(it.id), it.name)));
    let items = content.items.iter().map(|it| (Subject::Item(it.id), it.description));
    study(reader, Dialog::Pack, items);
    for steps_done in [Vec::new(), Vec::from_iter(content.steps.iter().map(|row| row.id))] {
        reader.game().show_hero("Ann", 0, |save| {
            give_everything(save, content);
            save["world"]["steps_done"] = json!(steps_done);
        })?;
        let quests = content.quests.iter().map(|it| (Subject::Quest(it.id), it.description));
        study(reader, Dialog::Journal, quests);
    }
    let pairs = content.races.iter().cycle().zip(content.jobs.iter().cycle());
    for (race, job) in pairs.take(content.races.len().max(content.jobs.len())) {
        reader.game().show_hero("Ann", 0, |save| {
            give_everything(save, content);
            (save["race"], save["job"]) = (json!(race.id), json!(job.id));
        })?;
        reader.act(Action::Open(Dialog::Sheet));
        let hero_line = reader.game().adventure().map(|it| words.hero_line(&it.sheet()));
        reader.read_in_full(hero_line.as_slice());
        reader.act(Action::Close);
    }
    use Dialog::{HowToPlay, Load, Menu, Overwrite, Save, Victory};
    for dialog in [Menu, HowToPlay, Save, Load, Overwrite(0), Victory] {
        reader.read_dialog(Action::Open(dialog));
    }
    Ok(())
}

/// The hero has been everywhere, carries everything and has begun every quest.
fn give_everything(save: &mut Value, content: &Content) {
    save["level"] = json!(content.levels.len());
    save["money"] = json!(1_234_567);
    save["pack"] = content.items.iter().map(|row| (row.id.to_string(), json!(12))).collect();
    save["studied"] = content.spells.iter().map(|row| json!(row.id)).collect();
    save["world"]["visited"] = content.places.iter().map(|row| json!(row.id)).collect();
    save["world"]["quests_begun"] = content.quests.iter().map(|row| json!(row.id)).collect();
}

/// Reads a dialog with each subject selected in turn. Its text must be shown in full.
fn study(
    reader: &mut Reader,
    dialog: Dialog,
    subjects: impl Iterator<Item = (Subject, Localized)>,
) {
    let words = reader.game().words;
    reader.act(Action::Open(dialog));
    for (subject, text) in subjects {
        reader.game().subject = Some(subject);
        reader.read_in_full(&[words.pick(text)]);
    }
    reader.act(Action::Close);
}
