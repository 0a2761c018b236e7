//! The pages of 三國派.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod catalogue;
mod deck;
mod enemies;
mod formations;
mod generals;
mod goods;
mod layers;
mod lords;
mod pictures;
mod prelude;
mod progress;
mod settings;
mod skills;
#[cfg(test)]
mod tests;

use game_common::format_number;
use game_workbooks::pages::{
    Pages,
    page::{self, Page, Words},
};
use sanguopai_schema::{Content, HasSkill, Lockable, describe::skill_text};
use sheetbake::markdown::escape;

type Subject = page::Subject<Content>;

const DOCS: &str = "docs/generated/sanguopai";
/// The heading over people's histories.
const LIVES: Words = ("生平", "Histories");
/// And over those of things.
const ORIGINS: Words = ("典故", "Origins");

pub const PAGES: Pages<Content> = Pages {
    folder: DOCS,
    at_top: &["武將數值表.md", "敵將數值表.md"],
    subjects: &[
        generals::SUBJECT,
        enemies::SUBJECT,
        goods::SUBJECT,
        formations::SUBJECT,
        deck::SUBJECT,
        lords::SUBJECT,
        progress::SUBJECT,
        settings::SUBJECT,
        skills::SUBJECT,
        layers::SUBJECT,
    ],
    picture_folder: "docs/generated/sanguopai/portraits",
    pictures: |content, gallery| {
        pictures::portraits(content, gallery)
            .into_iter()
            .chain([layers::samples(gallery)])
            .collect()
    },
    catalogue: catalogue::CATALOGUE,
};

/// What the row's card says.
fn skill(page: &Page, content: &Content, row: &impl HasSkill) -> String {
    escape(&skill_text(content, &row.skill(), page.lang))
}

/// The achievements that unlock a row.
fn unlocked_by(page: &Page, content: &Content, row: &impl Lockable) -> String {
    let granting = content.achievements.iter().filter(|it| row.is_granted_by(it));
    page.list(granting.map(|achievement| page.text(achievement.name)))
}

fn money(amount: f64) -> String {
    escape(&format!("${}", format_number(amount)))
}
