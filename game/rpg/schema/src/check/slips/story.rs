//! Rows whose part of the story never comes.

use std::iter::successors;

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let gate = |gate: Gate| [(column_of!(gate.until), gone_too_soon(content, gate))];
    [
        each_cell(content.npcs, |row| gate(row.gate())),
        each_cell(content.encounters, |row| gate(row.gate())),
        each_cell(content.dialogue, |row| gate(row.gate())),
        each_cell(content.scenery, |row| gate(row.gate())),
        each_cell(content.dialogue, |row| [(column_of!(row.follows), circular(content, row))]),
        each_cell(content.steps, |row| [(column_of!(row.count), one_left_over(content, row))]),
    ]
    .concat()
}

fn gone_too_soon(content: &Content, gate: Gate) -> Option<Doubt> {
    let until = gate.until?;
    let earlier = |quest: &Id<Quest>| content.quests.get(*quest)?.after;
    let needs_it = |quest: &Id<Quest>| {
        successors(earlier(quest), earlier).take(content.quests.len()).any(|it| it == until)
    };
    let first = [gate.from, gate.after].into_iter().flatten().find(needs_it)?;
    doubt!(
        true,
        NeverHolds,
        (
            "{until} is done before {first} can begin, so the row is gone before it appears",
            "「{until}」完成後「{first}」才能開始，所以這一列還沒出現就消失了"
        ),
        ("the two quests may be the wrong way round", "這兩個任務可能填反了"),
    )
}

fn circular(content: &Content, line: &Line) -> Option<Doubt> {
    let earlier = |id: &Id<Line>| content.dialogue.get(*id)?.follows;
    doubt!(
        successors(line.follows, earlier).take(content.dialogue.len()).any(|id| id == line.id),
        NeverStarts,
        (
            "this line waits until it has itself been heard, so it never is",
            "這句對話要等它自己被聽過才會出現，所以永遠不會出現"
        ),
        (
            "name the line that comes before it, or clear this cell",
            "請填它前面那一句對話，或清空這一格"
        ),
    )
}

/// A step that asks for several of a band that never comes back probably means all of them.
fn one_left_over(content: &Content, step: &Step) -> Option<Doubt> {
    let (id, count) = (step.monster?, step.count as usize);
    let groups = Vec::from_iter(content.encounters.iter().filter(|it| it.monsters.contains(&id)));
    let all = groups.iter().flat_map(|it| it.monsters).filter(|&&it| it == id).count();
    doubt!(
        step.goal == Goal::Kill
            && count > 1
            && all == count + 1
            && groups.iter().all(|it| it.is_fixed()),
        StaleCount,
        (
            "the step is done after {count} of {id}, but the encounters hold {all}",
            "打倒 {count} 隻「{id}」就算完成，但遭遇裡共有 {all} 隻"
        ),
        ("if one was added to an encounter, ask for {all}", "如果在遭遇裡加過一隻，請改填 {all}"),
    )
}
