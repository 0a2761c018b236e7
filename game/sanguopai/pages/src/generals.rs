//! 武將數值表: the generals by faction.

use sanguopai_schema::{FactionRow, General, Rarity};
use sheetbake::markdown::Table;

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("武將數值表", "Generals"),
    english_file: "generals.md",
    workbook: Some("generals.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "傷害 =（基礎傷害 + 所有加成）× 所有倍率。要牌、棄牌或回合開始時得到的加成只保留到該回合結算。「效果」就是卡牌上的文字。生平中的《演義》指小說《三國演義》。",
        "Damage is (base + all adds) × all multipliers. A bonus from a hit, a discard or the start of a round lasts until that round is scored. The effect is the text on the card. In the histories, the novel is *Romance of the Three Kingdoms*.",
    ));
    counts(page, content);
    ranks(page, content);
    for faction in content.factions {
        let mut generals = Vec::from_iter(content.generals);
        generals.retain(|general| general.faction == faction.id);
        generals.sort_by_key(|general| general.rarity);
        skills(page, content, faction, &generals);
        bonds(page, content, faction);
        page.histories(LIVES, generals.iter().map(|general| (general.name, general.history)));
    }
}

/// Rarities down, factions across.
fn counts(page: &mut Page, content: &Content) {
    let total = page.pick(("合計", "Total"));
    let mut headers =
        vec![page.pick(("稀有度", "Rarity")).into(), page.pick(("價格", "Price")).into()];
    headers.extend(content.factions.iter().map(|faction| page.text(faction.name)));
    headers.push(total.into());
    let mut table = (1..headers.len()).fold(Table::new(&headers), Table::align_right);
    for rarity in content.rarities {
        let labels = [page.text(rarity.name), money(rarity.price as f64)];
        table.row(labels.into_iter().chain(count_by_faction(content, Some(rarity.id))));
    }
    table.row([total.into(), String::new()].into_iter().chain(count_by_faction(content, None)));
    page.section(page.pick(("人數", "Head count")));
    page.block(table);
}

fn ranks(page: &mut Page, content: &Content) {
    page.section(page.pick(("官階", "Ranks")));
    page.say((
        "武將每晉升一級，傷害加成就變強，缺點則不變。沒有傷害加成的武將改得一個獲勝時的倍率。",
        "Each promotion strengthens a general's damage bonuses, and leaves drawbacks as they are. A general with no such bonus gains a multiplier on each win instead.",
    ));
    table!(page, content.ranks_in_order(), |rank| {
        Text("官階", "Rank") => page.name_and_id(rank.name, rank.id),
        Number("價格", "Price") => money(rank.price as f64),
        Number("技能強度", "Strength of bonuses") => format!("×{}", decimal(rank.strength)),
        Number("替代倍率", "Multiplier instead") => format!("×{}", decimal(rank.multiplier)),
    });
}

/// A count for each faction, then their sum. `None` counts every rarity.
fn count_by_faction(content: &Content, rarity: Option<Rarity>) -> impl Iterator<Item = String> {
    let factions = content.factions.into_iter().map(|faction| Some(faction.id));
    factions.chain([None]).map(move |faction| {
        let counted = |general: &&General| {
            rarity.is_none_or(|rarity| general.rarity == rarity)
                && faction.is_none_or(|faction| general.faction == faction)
        };
        content.generals.iter().filter(counted).count().to_string()
    })
}

fn skills(page: &mut Page, content: &Content, faction: &FactionRow, generals: &[&'static General]) {
    let with_rarity = |&it: &&'static General| Some((it, content.rarities.find(&it.rarity)?));
    let colon = page.colon();
    page.section(&[page.text(faction.name), page.text(faction.description)].join(colon));
    table!(page, generals.iter().filter_map(with_rarity), |(general, rarity)| {
        let note = if general.recruit_only { " †" } else { "" };
        Text("頭像", "Portrait") => pictures::portrait(page, general),
        Text("武將", "General") => page.name_and_id(general.name, general.id) + note,
        Text("稀有度", "Rarity") => page.text(rarity.name),
        Number("價格", "Price") => money(rarity.price as f64),
        Text("技能", "Skill") => page.text(general.skill_name),
        Text("效果", "Effect") => skill(page, content, general),
        Text("解鎖成就", "Unlocked by") => unlocked_by(page, content, general),
    });
    if generals.iter().any(|general| general.recruit_only) {
        page.say((
            "† 不進入一般招募，只能在擊敗後收降。",
            "† Offered only after being beaten as an enemy.",
        ));
    }
}

fn bonds(page: &mut Page, content: &Content, faction: &FactionRow) {
    let mut bonds = Vec::from_iter(content.bonds.iter().filter(|bond| bond.faction == faction.id));
    bonds.sort_by_key(|bond| bond.members);
    page.say(("### 羈絆", "### Bonds"));
    table!(page, bonds, |bond| {
        Text("羈絆", "Bond") => page.name_and_id(bond.name, bond.id),
        Number("人數", "Generals") => bond.members.to_string(),
        Text("效果", "Effect") => skill(page, content, bond),
    });
}
