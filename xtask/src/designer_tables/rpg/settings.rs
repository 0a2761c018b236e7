//! 規則數值表: the basic rules' numbers, and the ability behind each skill.

use sanguopai_schema::rpg::{AbilityRow, Content};

use super::{
    Subject,
    page::{Column::Text, Page},
    wording::names,
};
use crate::designer_tables::settings::{list_settings, subject};

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings);
    let row = |ability: &AbilityRow| {
        let skills = content.skills.iter().filter(|skill| skill.ability == ability.id);
        let skills = names(page, content.skills, skills.map(|skill| &skill.id));
        [page.text(ability.name), page.text(ability.description), skills]
    };
    let rows = content.abilities.iter().map(row).collect();
    page.section(page.pick(("屬性與技能", "Abilities and skills")));
    page.table([Text("屬性", "Ability"), Text("影響", "Affects"), Text("技能", "Skills")], rows);
}
