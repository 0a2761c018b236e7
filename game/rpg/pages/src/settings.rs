//! 規則數值表: the basic rules' numbers, and the ability behind each skill.

use game_workbooks::pages::settings::{list_settings, subject};
use rpg_schema::{AbilityRow, Content};
use serde::Deserialize;

use super::{
    Subject,
    page::{Column::Text, Page},
    wording::names,
};

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |it| {
        Some(rpg_schema::Dice::deserialize(it).ok()?.to_string())
    });
    let row = |ability: &AbilityRow| {
        let skills = content.skills.iter().filter(|skill| skill.ability == ability.id);
        let skills = names(page, content.skills, skills.map(|skill| &skill.id));
        [page.text(ability.name), page.text(ability.description), skills]
    };
    let rows = content.abilities.iter().map(row).collect();
    page.section(page.pick(("屬性與技能", "Abilities and skills")));
    page.table([Text("屬性", "Ability"), Text("影響", "Affects"), Text("技能", "Skills")], rows);
}
