//! The pages of 三國派.

mod enemies;
mod generals;
mod goods;
mod pictures;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

use sanguopai_content::Gallery;
use sanguopai_schema::{
    format_number,
    sanguopai::{Content, HasSkill, Lockable, describe::skill_text},
};
use sheetbake::markdown::escape;

use super::{
    Documented, Folder,
    page::{self, Page, Words},
};

type Subject = page::Subject<Content>;

const DOCS: &str = "docs";
/// The heading over people's histories.
const LIVES: Words = ("生平", "Histories");

impl Documented for Content {
    const DOCS: Option<&'static str> = Some(DOCS);
    const SUBJECTS: &'static [Subject] = &[
        generals::SUBJECT,
        enemies::SUBJECT,
        goods::SUBJECT,
        progress::SUBJECT,
        settings::SUBJECT,
    ];

    fn pictures(&self, gallery: &Gallery) -> Vec<Folder> {
        pictures::portraits(self, gallery).into()
    }
}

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
