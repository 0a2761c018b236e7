//! 規則數值表: the basic rules' numbers, and the ability behind each skill.

use game_workbooks::pages::settings::{list_settings, subject};
use serde::Deserialize;

use crate::prelude::*;

pub const SUBJECT: Subject = subject(write);

fn write(page: &mut Page, content: &Content) {
    list_settings(page, &content.settings, |it| {
        Some(rpg_schema::Dice::deserialize(it).ok()?.to_string())
    });
    page.section(page.pick(("屬性與技能", "Abilities and skills")));
    table!(page, content.abilities, |ability| {
        let skills = content.skills.iter().filter(|skill| skill.ability == ability.id);
        let skills = names(page, content.skills, skills.map(|skill| &skill.id));
        Text("屬性", "Ability") => page.text(ability.name),
        Text("影響", "Affects") => page.text(ability.description),
        Text("技能", "Skills") => skills,
    });
}
