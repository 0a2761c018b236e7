//! The cards and portraits of the catalogue.

use game_common::{Image, Lang};
use game_workbooks::{
    Gallery,
    pages::catalogue::{Catalogued, OfRow, each},
};
use sanguopai_schema::{
    Content, HasSkill,
    describe::{
        achievement_text, edit_text, formation_text, inscription_text, lord_lines, scheme_text,
        skill_text, tier_lines,
    },
    pictures::compose,
};

pub const CATALOGUE: Catalogued<Content> =
    Catalogued { title: ("三國派", "SanGuoPai"), cards, portraits };

fn cards(content: &Content, lang: Lang) -> Vec<OfRow<String>> {
    let skill = |skill| skill_text(content, &skill, lang);
    let tables = [
        each(content.generals, |row| skill(row.skill())),
        each(content.bonds, |row| skill(row.skill())),
        each(content.relics, |row| skill(row.skill())),
        each(content.boss_rules, |row| skill(row.skill())),
        each(content.tier_rules, |row| skill(row.skill())),
        each(content.lord_rules, |row| skill(row.skill())),
        each(content.rewards, |row| skill(row.skill())),
        each(content.formations, |row| formation_text(content, row, 1, lang)),
        each(content.inscriptions, |row| inscription_text(content, row, lang)),
        each(content.edits, |row| edit_text(content, row, lang)),
        each(content.lords, |row| lord_lines(content, row, lang).join("\n")),
        each(content.schemes, |row| scheme_text(content, row, lang)),
        each(content.temperaments, |row| row.explain(lang)),
        each(content.tiers, |row| tier_lines(content, row, lang).join("\n")),
        each(content.achievements, |row| achievement_text(content, row, lang)),
    ];
    tables.into_iter().flatten().collect()
}

fn portraits(content: &Content, gallery: &Gallery) -> Vec<OfRow<Image>> {
    let paint = |portrait| compose(portrait, |name| gallery.find(name));
    let mut portraits = each(content.generals, |row| paint(row.portrait));
    portraits.extend(each(content.enemies, |row| paint(content.portrait_of(row))));
    portraits.extend(each(content.lords, |row| paint(content.portrait_of_lord(row))));
    portraits
}
