//! 法術狀態表: spells, and the statuses with all that causes them.

use rpg_schema::{Dice, Spell, Status, StatusRow};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("法術狀態表", "Spells and statuses"),
    english_file: "spells.md",
    workbook: Some("magic.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    let mut spells = Vec::from_iter(content.spells);
    spells.sort_by_key(|spell| (spell.jobs.is_empty(), spell.jobs.to_vec(), spell.level));
    page.section(page.pick(("法術", "Spells")));
    page.say((
        "括號裡是骰子的平均值。沒有職業的法術來自特性或卷軸。",
        "Brackets hold the mean of the dice. A spell with no job comes from a trait or a scroll.",
    ));
    table!(page, spells.iter(), |spell| {
        Text("法術", "Spell") => page.name_and_id(spell.name, spell.id),
        Text("職業", "Jobs") => names(page, content.jobs, spell.jobs.iter()),
        Number("等級", "Level") => spell.level.to_string(),
        Number("法力", "Mana") => spell.mana.to_string(),
        Text("目標", "Target") => choice(page, spell.target),
        Text("效果", "Effect") => page.list(effects(page, content, spell)),
        Text("說明", "Description") => page.text(spell.description),
    });

    let mut statuses = Vec::from_iter(content.statuses);
    statuses.sort_by_key(|status| status.id);
    page.section(page.pick(("狀態", "Statuses")));
    page.say((
        "有些狀態另有專屬規則，見[欄位說明](欄位說明.md)。",
        "Some also have a rule of their own, which the [column reference](columns.md) gives.",
    ));
    table!(page, statuses.iter(), |status| {
        Text("狀態", "Status") => page.text(status.name),
        Number("回合數", "Turns") => status.turns.to_string(),
        Text("豁免", "Save") => names(page, content.saves, &status.save),
        Text("效果", "Effect") => page.list(status_effects(page, content, status)),
        Text("來源", "Caused by") => page.list(causes(page, content, status.id)),
        Text("說明", "Description") => page.text(status.description),
    });
}

pub fn status_effects(page: &Page, content: &Content, status: &StatusRow) -> Vec<String> {
    let each_turn = if status.id.is_helpful() {
        ("每回合治療", "Healing each turn")
    } else {
        ("每回合傷害", "Damage each turn")
    };
    let lost = if status.chance > 0.0 { percent(status.chance) } else { NOTHING.into() };
    let effect = [
        (each_turn, roll(page, content, status.per_turn)),
        (("命中", "To hit"), signed(status.hit)),
        (("護甲等級", "AC"), signed(-status.armour)),
        (("豁免", "Saves"), signed(status.saves)),
        (("失控機率", "Turns lost"), lost),
    ];
    effect.into_iter().filter_map(|(label, text)| labelled(page, label, text)).collect()
}

fn causes(page: &Page, content: &Content, status: Status) -> Vec<String> {
    let brings = |damage: Option<Dice>, grants: Option<Status>| {
        [damage.and_then(|dice| dice.status), grants].contains(&Some(status))
    };
    let monsters = content.monsters.iter().filter(|monster| {
        let mut attacks = monster.attacks.iter().filter_map(|&id| content.attacks.get(id));
        attacks.any(|attack| attack.damage.status == Some(status))
    });
    let spells = content.spells.iter().filter(|spell| brings(spell.damage, spell.grants));
    let items = content.items.iter().filter(|item| brings(item.damage, item.grants));
    let causes = [
        (("怪物", "Monsters"), names(page, content.monsters, monsters.map(|it| &it.id))),
        (("法術", "Spells"), names(page, content.spells, spells.map(|it| &it.id))),
        (("物品", "Items"), names(page, content.items, items.map(|it| &it.id))),
    ];
    causes.into_iter().filter_map(|(label, text)| labelled(page, label, text)).collect()
}

pub fn effects(page: &Page, content: &Content, spell: &Spell) -> Vec<String> {
    let &Spell { damage, heals, grants, ref cures, .. } = spell;
    let mut effect = Effects { damage, heals, grants, cures }.phrases(page, content);
    effect.extend(spell.wonder.map(|wonder| choice(page, wonder)));
    effect.extend(labelled(page, ("每級成長", "More per level"), number_if_any(spell.growth)));
    let uses = page.list(spell.uses.map(|uses| uses.to_string()));
    effect.extend(labelled(page, ("每次休息可用", "Uses per rest"), uses));
    let marks = [
        (spell.halved, ("豁免減半", "A save halves it")),
        (spell.undead_only, ("限不死生物", "Undead only")),
        (spell.drains, ("吸血", "Drains")),
        (spell.from_book, ("須研讀法術書", "Learnt from a book")),
    ];
    effect.extend(flags(page, &marks));
    effect
}
