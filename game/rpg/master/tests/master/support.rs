//! Heroes staged for a test, and what every reply must be.

use game_common::Lang;
use game_tables::fixtures::RPG;
use rpg_master::{MAX_CHOICES, Master, NumberedChoice, Reply};
use rpg_rules::{Adventure, Command, Creation, Hero, Phase, Rules, Save};
use sheetbake_types::{Id, Row, Text};

pub fn rules() -> Rules {
    Rules::new(&RPG).unwrap()
}

pub fn id<T: Row<Key = Text>>(key: &'static str) -> Id<T> {
    Id::new(Text::new(key))
}

/// A rich and seasoned hero.
pub fn hero_at(place: &str, job: &'static str, seed: u64) -> Adventure {
    let creation = Creation::new(&rules(), seed);
    let hero = Hero { job: id(job), ..creation.quick("Ann") };
    let mut save = creation.begin(&hero).unwrap().0.save();
    (save.place, save.money, save.level, save.health) = (
        sheetbake_types::Id::new(sheetbake_types::Text::new(place.to_owned().leak())),
        100_000,
        9,
        999,
    );
    Adventure::restore(&rules(), &save).unwrap()
}

/// Facing all the monsters that wait in a place.
pub fn fight_at(place: &str, job: &'static str) -> Adventure {
    let mut fights = (0..50).map(|seed| {
        let mut adventure = hero_at(place, job, seed);
        adventure.apply(Command::Drop(id("rope"))).unwrap();
        adventure
    });
    fights.find(|it| it.phase() == Phase::Fighting && it.sheet().effects.is_empty()).unwrap()
}

pub fn master_of(adventure: &Adventure, lang: Lang) -> Master {
    Master::resume(adventure.clone(), lang)
}

pub fn state(master: &Master) -> Option<Save> {
    master.adventure().map(Adventure::save)
}

pub fn text(reply: &Reply) -> String {
    Vec::from_iter(reply.passages.iter().map(|passage| passage.text.as_str())).join("\n")
}

pub fn assert_well_formed(master: &Master, reply: &Reply) {
    let choices = master.choices();
    assert!((1..=MAX_CHOICES).contains(&choices.len()), "{choices:?}");
    assert!(!reply.acted || !reply.passages.is_empty(), "{:?} went untold", reply.events);
    assert!(reply.understood || (!reply.acted && !reply.passages.is_empty()));
    let passages = reply.passages.iter().map(|passage| &passage.text);
    let labels = choices.iter().map(|NumberedChoice { label, .. }| label);
    assert!(passages.clone().chain(labels.clone()).all(|text| !text.trim().is_empty()));
    for text in passages.chain(labels).chain(choices.iter().map(|choice| &choice.help)) {
        assert!(!text.contains(['{', '}']) && !text.contains(char::is_control), "{text}");
    }
}
