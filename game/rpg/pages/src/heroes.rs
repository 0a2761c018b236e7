//! 英雄數值表: jobs, races, backgrounds, traits and levels.

use game_common::Choice;
use game_workbooks::pages::cells::{choice, decimal, number_if_any, signed};
use rpg_schema::{Ability, Background, Content, Job, Level, Race, SaveKind, Trait, pictures::FACE};

use super::{
    Subject,
    dice::roll,
    page::{
        Column::{Number, Text},
        Page,
    },
    wording::names,
};

pub const SUBJECT: Subject = Subject {
    title: ("英雄數值表", "Heroes"),
    english_file: "heroes.md",
    workbook: "heroes.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    for section in [jobs, saves, races, backgrounds, traits, levels] {
        section(page, content);
    }
}

fn jobs(page: &mut Page, content: &Content) {
    let row = |job: &Job| {
        [
            page.name_and_id(job.name, job.id),
            roll(page, content, Some(job.hit_die)),
            roll(page, content, Some(job.mana_die)),
            names(page, content.abilities, &[job.prime]),
            names(page, content.traits, job.traits.iter()),
            names(page, content.skills, job.skills.iter()),
            names(page, content.items, job.items.iter()),
            page.text(job.description),
        ]
    };
    let rows = content.jobs.iter().map(row).collect();
    let columns = [
        Text("職業", "Job"),
        Number("生命骰", "Hit die"),
        Number("法力骰", "Mana die"),
        Text("主屬性", "Prime"),
        Text("特性", "Traits"),
        Text("技能", "Skills"),
        Text("起始物品", "Starts with"),
        Text("說明", "Description"),
    ];
    page.section(page.pick(("職業", "Jobs")));
    page.table(columns, rows);
}

fn saves(page: &mut Page, content: &Content) {
    use SaveKind::{Breath, Paralysis, Poison, Spells, Wands};
    let row = |job: &Job| {
        let [poison, wands, paralysis, breath, spells] =
            [Poison, Wands, Paralysis, Breath, Spells].map(|it| job.saves.get(it).to_string());
        [page.text(job.name), poison, wands, paralysis, breath, spells]
    };
    let rows = content.jobs.iter().map(row).collect();
    let columns = [
        Text("職業", "Job"),
        Number("毒素", "Poison"),
        Number("魔杖", "Wands"),
        Number("麻痺", "Paralysis"),
        Number("吐息", "Breath"),
        Number("法術", "Spells"),
    ];
    page.subsection(page.pick(("豁免", "Saving throws")));
    page.say(("d20 達到這個數字就成功。", "A d20 at or over the figure saves."));
    page.table(columns, rows);
}

fn races(page: &mut Page, content: &Content) {
    let row = |race: &Race| {
        let bonus = |&ability: &Ability| {
            let points = Some(race.bonus.get(ability)).filter(|&points| points != 0)?;
            Some(format!("{} {points:+}", names(page, content.abilities, &[ability])))
        };
        [
            page.picture(&FACE.name(race.face)),
            page.name_and_id(race.name, race.id),
            page.list(Ability::ALL.iter().filter_map(bonus)),
            names(page, content.traits, race.traits.iter()),
            page.text(race.description),
        ]
    };
    let rows = content.races.iter().map(row).collect();
    let columns = [
        Text("頭像", "Face"),
        Text("種族", "Race"),
        Text("加成", "Bonuses"),
        Text("特性", "Traits"),
        Text("說明", "Description"),
    ];
    page.section(page.pick(("種族", "Races")));
    page.table(columns, rows);
}

fn backgrounds(page: &mut Page, content: &Content) {
    let row = |background: &Background| {
        [
            page.name_and_id(background.name, background.id),
            names(page, content.traits, background.traits.iter()),
            names(page, content.skills, background.skills.iter()),
            names(page, content.items, background.items.iter()),
            decimal(background.gold),
            page.text(background.description),
        ]
    };
    let rows = content.backgrounds.iter().map(row).collect();
    let columns = [
        Text("背景", "Background"),
        Text("特性", "Traits"),
        Text("技能", "Skills"),
        Text("起始物品", "Starts with"),
        Number("金幣", "Gold"),
        Text("說明", "Description"),
    ];
    page.section(page.pick(("背景", "Backgrounds")));
    page.table(columns, rows);
}

fn traits(page: &mut Page, content: &Content) {
    let row = |row: &Trait| {
        let statuses = row.statuses.iter().map(|it| names(page, content.statuses, [it]));
        let saves = row.saves.iter().map(|it| names(page, content.saves, [it]));
        let spell = row.spell.iter().map(|it| names(page, content.spells, [it]));
        [
            page.name_and_id(row.name, row.id),
            choice(page, row.effect),
            number_if_any(row.amount as f32),
            page.list(statuses.chain(saves).chain(spell)),
            row.level.to_string(),
            page.text(row.description),
        ]
    };
    let rows = content.traits.iter().map(row).collect();
    let columns = [
        Text("特性", "Trait"),
        Text("效果", "Effect"),
        Number("數值", "Amount"),
        Text("對象", "Of"),
        Number("生效等級", "From level"),
        Text("說明", "Description"),
    ];
    page.section(page.pick(("特性", "Traits")));
    page.table(columns, rows);
}

fn levels(page: &mut Page, content: &Content) {
    let row =
        |it: &Level| [it.level.to_string(), it.xp.to_string(), signed(it.hit), signed(it.prime)];
    let mut levels = Vec::from_iter(content.levels);
    levels.sort_by_key(|row| row.level);
    let columns = [
        Number("等級", "Level"),
        Number("累計經驗", "Total XP"),
        Number("命中", "To hit"),
        Number("主屬性成長", "Prime ability"),
    ];
    page.section(page.pick(("等級", "Levels")));
    page.table(columns, levels.into_iter().map(row).collect());
}
