//! People, dialogue and quests, a row at a time.

use super::*;

pub fn check(content: &Content) -> Vec<Finding> {
    [
        each_row(content.npcs, |npc| ever_open(npc.gate())),
        each_row(content.dialogue, judge_line),
        each_row(content.scenery, judge_scenery),
        each_row(content.quests, |quest| {
            let has_steps = content.steps.iter().any(|step| step.quest == quest.id);
            require!(has_steps, quest.id, "the quest has no steps", "這個任務沒有任何步驟")
        }),
        each_row(content.steps, |step| judge_step(content, step)),
    ]
    .concat()
}

pub fn ever_open(gate: Gate) -> Verdict {
    let fault = message!(
        "the same quest brings it and takes it away, so it never appears",
        "出現與消失的條件是同一個任務，因此永遠不會出現",
    );
    require!(gate.until.is_none() || gate.until != gate.after, gate.until, fault)
}

fn judge_line(line: &Line) -> Verdict {
    ever_open(line.gate())?;
    let asks = line.skill.is_some() || line.takes.is_some() || line.cost > 0.0;
    let unasked = message!(
        "a line with a check or a price needs a topic, so that the player can choose",
        "有檢定或要收取東西的對話必須有話題，玩家才能選擇",
    );
    require!(!asks || line.topic.is_some(), column_of!(line.topic?.zh), unasked)?;
    let Some(skill) = line.skill else {
        let fault = message!("a check needs a skill", "檢定必須填寫技能");
        return require!(line.difficulty.is_none() && line.failure.is_none(), line.skill, fault);
    };
    needed(line.difficulty.is_some(), column_of!(line.difficulty), skill)?;
    needed(line.failure.is_some(), column_of!(line.failure?.zh), skill)
}

fn judge_scenery(row: &Scenery) -> Verdict {
    ever_open(row.gate())?;
    let has_outcome = row.success.is_some() || row.skill.is_some() || row.rewards();
    let unnamed = message!(
        "a try needs a name, so that the player can choose it",
        "必須填寫「嘗試」，玩家才能選擇"
    );
    require!(!has_outcome || row.deed.is_some(), column_of!(row.deed?.zh), unnamed)?;
    let untold = message!("a try needs an outcome", "嘗試必須填寫結果");
    require!(row.deed.is_none() || row.success.is_some(), column_of!(row.success?.zh), untold)?;
    let Some(skill) = row.skill else {
        let is_plain = row.difficulty.is_none() && row.failure.is_none() && row.damage.is_none();
        return require!(is_plain, row.skill, "a check needs a skill", "檢定必須填寫技能");
    };
    needed(row.difficulty.is_some(), column_of!(row.difficulty), skill)?;
    needed(row.failure.is_some(), column_of!(row.failure?.zh), skill)
}

fn judge_step(content: &Content, step: &Step) -> Verdict {
    let goal = step.goal;
    let cells = [
        (column_of!(step.npc), step.npc.is_some(), matches!(goal, Goal::Talk | Goal::Deliver)),
        (column_of!(step.place), step.place.is_some(), goal == Goal::Go),
        (column_of!(step.monster), step.monster.is_some(), goal == Goal::Kill),
        (column_of!(step.item), step.item.is_some(), matches!(goal, Goal::Fetch | Goal::Deliver)),
    ];
    for (column, filled, used) in cells {
        needed(filled || !used, column, goal)?;
    }
    let (key, label) = (goal.key(), goal.label());
    let uncounted = message!("{key} has nothing to count", "「{label}」沒有數量可算");
    require!(step.count == 1 || !matches!(goal, Goal::Talk | Goal::Go), step.count, uncounted)?;
    let first = content.steps.iter().find(|it| (it.quest, it.order) == (step.quest, step.order));
    first.filter(|first| first.id != step.id).map_or(Ok(()), |&Step { id, .. }| {
        Err((column_of!(step.order), message!("{id} has the same order", "順序與「{id}」相同")))
    })
}
