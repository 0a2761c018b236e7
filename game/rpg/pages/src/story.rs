//! 人物任務表: the quests step by step, and who is where.

use rpg_schema::{Gate, Quest, pictures::FACE};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("人物任務表", "People and quests"),
    english_file: "people-and-quests.md",
    workbook: Some("story.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    let mut quests = Vec::from_iter(content.quests);
    quests.sort_by_key(|quest| (quest.kind, depth(content, quest)));
    page.section(page.pick(("任務", "Quests")));
    table!(page, quests.iter(), |quest| {
        Text("任務", "Quest") => page.name_and_id(quest.name, quest.id),
        Text("種類", "Kind") => choice(page, quest.kind),
        Text("前置任務", "After") => names(page, content.quests, &quest.after),
        Text("委託人", "Given by") => names(page, content.npcs, &quest.giver),
        Number("經驗", "XP") => number_if_any(quest.xp as f32),
        Number("金幣", "Gold") => number_if_any(quest.gold as f32),
        Text("物品", "Items") => names(page, content.items, quest.items.iter()),
    });
    for quest in quests {
        let steps = content.steps_of(quest.id).into_iter();
        page.subsection(&page.text(quest.name));
        page.block(page.text(quest.description));
        table!(page, steps, |step| {
            let count = step.count as usize;
            let objects = [
                names(page, content.items, step.item.iter().cycle().take(count)),
                names(page, content.monsters, step.monster.iter().cycle().take(count)),
                names(page, content.npcs, &step.npc),
                names(page, content.places, &step.place),
            ];
            let objects = Vec::from_iter(objects.into_iter().filter(|name| name != NOTHING));
            Text("目標", "Goal") => choice(page, step.goal) + page.colon() + &objects.join(" → "),
            Text("日誌", "Journal") => page.text(step.description),
            Text("給予物品", "Gives") => names(page, content.items, step.gives.iter()),
        });
    }

    page.section(page.pick(("人物", "People")));
    table!(page, content.npcs, |npc| {
        Text("頭像", "Face") => page.picture(&FACE.name(npc.face)),
        Text("人物", "Person") => page.name_and_id(npc.name, npc.id),
        Text("地點", "Place") => names(page, content.places, &[npc.place]),
        Text("條件", "When") => page.list(conditions(page, content, npc.gate())),
        Number("對話", "Lines") =>
            content.dialogue.iter().filter(|line| line.npc == npc.id).count().to_string(),
        Text("說明", "Description") => page.text(npc.description),
    });
}

/// How many quests come before it.
fn depth(content: &Content, quest: &Quest) -> usize {
    let earlier = std::iter::successors(quest.after, |&id| content.quests.get(id)?.after);
    earlier.take(content.quests.len()).count()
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
