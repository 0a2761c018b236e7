//! 英雄數值表: jobs, races, backgrounds, traits and levels.

use game_common::Choice;
use rpg_schema::{Ability, pictures::FACE};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("英雄數值表", "Heroes"),
    english_file: "heroes.md",
    workbook: Some("heroes.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    for section in [jobs, saves, races, backgrounds, traits, levels] {
        section(page, content);
    }
}

fn jobs(page: &mut Page, content: &Content) {
    page.section(page.pick(("職業", "Jobs")));
    table!(page, content.jobs, |job| {
        Text("職業", "Job") => page.name_and_id(job.name, job.id),
        Number("生命骰", "Hit die") => roll(page, content, Some(job.hit_die)),
        Number("法力骰", "Mana die") => roll(page, content, Some(job.mana_die)),
        Text("主屬性", "Prime") => names(page, content.abilities, &[job.prime]),
        Text("特性", "Traits") => names(page, content.traits, job.traits.iter()),
        Text("技能", "Skills") => names(page, content.skills, job.skills.iter()),
        Text("起始物品", "Starts with") => names(page, content.items, job.items.iter()),
        Text("說明", "Description") => page.text(job.description),
    });
}

fn saves(page: &mut Page, content: &Content) {
    page.subsection(page.pick(("豁免", "Saving throws")));
    page.say(("d20 達到這個數字就成功。", "A d20 at or over the figure saves."));
    table!(page, content.jobs, |job| {
        Text("職業", "Job") => page.text(job.name),
        Number("毒素", "Poison") => job.saves.poison.to_string(),
        Number("魔杖", "Wands") => job.saves.wands.to_string(),
        Number("麻痺", "Paralysis") => job.saves.paralysis.to_string(),
        Number("吐息", "Breath") => job.saves.breath.to_string(),
        Number("法術", "Spells") => job.saves.spells.to_string(),
    });
}

fn races(page: &mut Page, content: &Content) {
    page.section(page.pick(("種族", "Races")));
    table!(page, content.races, |race| {
        let bonus = |&ability: &Ability| {
            let points = Some(race.bonus.get(ability)).filter(|&points| points != 0)?;
            Some(format!("{} {points:+}", names(page, content.abilities, &[ability])))
        };
        Text("頭像", "Face") => page.picture(&FACE.name(race.face)),
        Text("種族", "Race") => page.name_and_id(race.name, race.id),
        Text("加成", "Bonuses") => page.list(Ability::ALL.iter().filter_map(bonus)),
        Text("特性", "Traits") => names(page, content.traits, race.traits.iter()),
        Text("說明", "Description") => page.text(race.description),
    });
}

fn backgrounds(page: &mut Page, content: &Content) {
    page.section(page.pick(("背景", "Backgrounds")));
    table!(page, content.backgrounds, |background| {
        Text("背景", "Background") => page.name_and_id(background.name, background.id),
        Text("特性", "Traits") => names(page, content.traits, background.traits.iter()),
        Text("技能", "Skills") => names(page, content.skills, background.skills.iter()),
        Text("起始物品", "Starts with") => names(page, content.items, background.items.iter()),
        Number("金幣", "Gold") => decimal(background.gold),
        Text("說明", "Description") => page.text(background.description),
    });
}

fn traits(page: &mut Page, content: &Content) {
    page.section(page.pick(("特性", "Traits")));
    table!(page, content.traits, |row| {
        let statuses = row.statuses.iter().map(|it| names(page, content.statuses, [it]));
        let saves = row.saves.iter().map(|it| names(page, content.saves, [it]));
        let spell = row.spell.iter().map(|it| names(page, content.spells, [it]));
        Text("特性", "Trait") => page.name_and_id(row.name, row.id),
        Text("效果", "Effect") => choice(page, row.effect),
        Number("數值", "Amount") => number_if_any(row.amount as f32),
        Text("對象", "Of") => page.list(statuses.chain(saves).chain(spell)),
        Number("生效等級", "From level") => row.level.to_string(),
        Text("說明", "Description") => page.text(row.description),
    });
}

fn levels(page: &mut Page, content: &Content) {
    let mut levels = Vec::from_iter(content.levels);
    levels.sort_by_key(|row| row.level);
    page.section(page.pick(("等級", "Levels")));
    table!(page, levels, |row| {
        Number("等級", "Level") => row.level.to_string(),
        Number("累計經驗", "Total XP") => row.xp.to_string(),
        Number("命中", "To hit") => signed(row.hit),
        Number("主屬性成長", "Prime ability") => signed(row.prime),
    });
}
