//! 人物任務表: the quests step by step, and who is where.

use game_workbooks::pages::cells::{choice, labelled, number_if_any};
use rpg_schema::{Content, Gate, Npc, Quest, Step, pictures::FACE};

use super::{
    Subject,
    page::{
        Column::{Number, Text},
        NOTHING, Page,
    },
    wording::names,
};

pub const SUBJECT: Subject = Subject {
    title: ("人物任務表", "People and quests"),
    english_file: "people-and-quests.md",
    workbook: "story.xlsx",
    write,
};

fn write(page: &mut Page, content: &Content) {
    let mut quests = Vec::from_iter(content.quests);
    quests.sort_by_key(|quest| (quest.kind, depth(content, quest)));
    let columns = [
        Text("任務", "Quest"),
        Text("種類", "Kind"),
        Text("前置任務", "After"),
        Text("委託人", "Given by"),
        Number("經驗", "XP"),
        Number("金幣", "Gold"),
        Text("物品", "Items"),
    ];
    page.section(page.pick(("任務", "Quests")));
    page.table(columns, quests.iter().map(|quest| quest_row(page, content, quest)).collect());
    for quest in quests {
        let steps = content.steps_of(quest.id).into_iter();
        let columns = [Text("目標", "Goal"), Text("日誌", "Journal"), Text("給予物品", "Gives")];
        page.subsection(&page.text(quest.name));
        page.block(page.text(quest.description));
        page.table(columns, steps.map(|step| step_row(page, content, step)).collect());
    }

    let columns = [
        Text("頭像", "Face"),
        Text("人物", "Person"),
        Text("地點", "Place"),
        Text("條件", "When"),
        Number("對話", "Lines"),
        Text("說明", "Description"),
    ];
    page.section(page.pick(("人物", "People")));
    page.table(columns, content.npcs.iter().map(|npc| person_row(page, content, npc)).collect());
}

/// How many quests come before it.
fn depth(content: &Content, quest: &Quest) -> usize {
    let earlier = std::iter::successors(quest.after, |&id| content.quests.get(id)?.after);
    earlier.take(content.quests.len()).count()
}

fn quest_row(page: &Page, content: &Content, quest: &Quest) -> [String; 7] {
    [
        page.name_and_id(quest.name, quest.id),
        choice(page, quest.kind),
        names(page, content.quests, &quest.after),
        names(page, content.npcs, &quest.giver),
        number_if_any(quest.xp as f32),
        number_if_any(quest.gold as f32),
        names(page, content.items, quest.items.iter()),
    ]
}

fn step_row(page: &Page, content: &Content, step: &Step) -> [String; 3] {
    let count = step.count as usize;
    let objects = [
        names(page, content.items, step.item.iter().cycle().take(count)),
        names(page, content.monsters, step.monster.iter().cycle().take(count)),
        names(page, content.npcs, &step.npc),
        names(page, content.places, &step.place),
    ];
    let objects = Vec::from_iter(objects.into_iter().filter(|name| name != NOTHING)).join(" → ");
    [
        format!("{}{}{objects}", choice(page, step.goal), page.colon()),
        page.text(step.description),
        names(page, content.items, step.gives.iter()),
    ]
}

fn person_row(page: &Page, content: &Content, npc: &Npc) -> [String; 6] {
    [
        page.picture(&FACE.name(npc.face)),
        page.name_and_id(npc.name, npc.id),
        names(page, content.places, &[npc.place]),
        page.list(conditions(page, content, npc.gate())),
        content.dialogue.iter().filter(|line| line.npc == npc.id).count().to_string(),
        page.text(npc.description),
    ]
}

/// The part of the story in which a row is in play.
pub fn conditions(page: &Page, content: &Content, gate: Gate) -> Vec<String> {
    let quests = [
        (("任務開始後", "Once begun"), gate.from),
        (("任務完成後", "Once done"), gate.after),
        (("直到任務完成", "Until done"), gate.until),
    ];
    let phrase =
        |(label, quest): (_, Option<_>)| labelled(page, label, names(page, content.quests, &quest));
    quests.into_iter().filter_map(phrase).collect()
}
