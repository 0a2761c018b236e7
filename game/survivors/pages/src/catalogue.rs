//! The cards of the catalogue.

use game_common::Lang;
use game_workbooks::pages::catalogue::{Catalogued, OfRow, each};
use survivors_schema::{Content, describe::Wording};

pub const CATALOGUE: Catalogued<Content> =
    Catalogued { title: ("淨化者", "Purifier"), cards, portraits: |_, _| Vec::new() };

fn cards(content: &Content, lang: Lang) -> Vec<OfRow<String>> {
    let wording = Wording::new(content, lang);
    let tables = [
        each(content.characters, |row| wording.effect(row).join("\n")),
        each(content.weapons, |row| wording.effect(row).join("\n")),
        each(content.evolutions, |row| wording.effect(row).join("\n")),
        each(content.cards, |row| wording.effect(row).join("\n")),
        each(content.relics, |row| wording.effect(row).join("\n")),
        each(content.objects, |row| wording.effect(row).join("\n")),
        each(content.pickups, |row| wording.effect(row).join("\n")),
        each(content.gambles, |row| wording.effect(row).join("\n")),
        each(content.quests, |row| wording.quest(row).join("\n")),
        each(content.difficulties, |row| wording.difficulty(row).join("\n")),
        each(content.unlocks, |row| wording.unlock(row)),
        each(content.achievements, |row| wording.achievement(row)),
    ];
    tables.into_iter().flatten().collect()
}
