//! What can never be reached, and what a player could miss for good.

use super::{
    playthrough::{Playthrough, PutOff},
    *,
};

pub fn check(content: &Content) -> Vec<Finding> {
    let start = content.settings.first().map(|settings| settings.start);
    let Some(start) = start.filter(|&start| is_whole(content, start)) else { return Vec::new() };
    let story = Story { content, start, all: Playthrough::new(content, start, None) };
    let mut findings = [
        each_row(content.steps, |step| story.judge_step(step)),
        each_row(content.locks, |lock| story.judge_lock(lock)),
        each_row(content.quests, |quest| story.judge_quest(quest)),
        each_row(content.places, |place| story.judge_place(place)),
    ]
    .concat();
    if findings.is_empty() {
        findings.extend(story.unused().into_iter().map(|it| it.into_slip(Slip::UnusedRow)));
    }
    findings
}

/// A reference to a missing row has its own error. To follow it would bury that under others.
fn is_whole(content: &Content, start: Id<Place>) -> bool {
    fn has<T: Row>(table: Table<T>, ids: impl IntoIterator<Item = Id<T>>) -> bool {
        ids.into_iter().all(|id| table.get(id).is_some())
    }
    let Content { places, npcs, quests, steps, items, monsters, locks, encounters, .. } = *content;
    let steps_are_whole = steps.iter().all(|it| {
        let has_target = has(places, it.place) && has(npcs, it.npc) && has(monsters, it.monster);
        has_target && has(items, it.item) && has(quests, [it.quest])
    });
    steps_are_whole
        && has(places, places.iter().flat_map(Place::exits).map(|(_, to)| to).chain([start]))
        && has(places, npcs.iter().map(|it| it.place))
        && has(places, encounters.iter().flat_map(|it| it.places).copied())
        && has(items, locks.iter().filter_map(|it| it.item))
        && quests.iter().all(|it| has(npcs, it.giver) && has(quests, it.after))
}

struct Story<'a> {
    content: &'a Content,
    start: Id<Place>,
    all: Playthrough<'a>,
}

impl Story<'_> {
    fn leaving_last(&self, put_off: PutOff) -> Playthrough<'_> {
        Playthrough::new(self.content, self.start, Some(put_off))
    }

    /// Only the step at which a quest sticks is at fault, not those after it.
    fn judge_step(&self, step: &Step) -> Verdict {
        if self.all.steps.contains(&step.id) {
            let npc = step.npc.and_then(|id| self.content.npcs.get(id));
            let is_lasting = step.goal == Goal::Go
                || (step.goal == Goal::Talk && npc.is_some_and(|npc| npc.until.is_none()));
            let lack = (!is_lasting)
                .then(|| self.leaving_last(PutOff::Step(step.id)).blocking_column(step));
            return lack.flatten().map_or(Ok(()), |column| Err((column, missable())));
        }
        let mut steps = self.content.steps_of(step.quest).into_iter();
        let sticks_here = self.all.begun.contains(&step.quest)
            && steps.find(|it| !self.all.steps.contains(&it.id)).is_some_and(|it| it.id == step.id);
        let Some(column) = self.all.blocking_column(step).filter(|_| sticks_here) else {
            return Ok(());
        };
        let count = step.count;
        let fault = match (step.item, step.monster) {
            (Some(item), _) if column == column_of!(step.item) => self.shortage(item, count),
            (_, Some(id)) if column == column_of!(step.monster) => {
                let fightable = self.all.fightable(id);
                message!(
                    "the step needs {count} of {id}, and encounters within reach hold {fightable}",
                    "這個步驟需要 {count} 隻「{id}」，但到得了的遭遇裡只有 {fightable} 隻",
                )
            }
            _ => message!(
                "this cannot be reached by the time that the step needs it",
                "進行到這個步驟時，還無法找到或抵達這個目標",
            ),
        };
        Err((column, fault))
    }

    fn shortage(&self, id: Id<Item>, count: u32) -> Message {
        if self.content.items.get(id).is_some_and(|item| item.kind != ItemKind::Quest) {
            return message!(
                "{id} can be sold or used up, and no shop or wandering monster within reach has more: make it a quest item, or add such a source",
                "「{id}」可能被賣掉或用掉，而到得了的商店與遊蕩怪物都沒有它：請改成任務物品，或加上這類來源",
            );
        }
        let supply = self.all.supply(id);
        message!(
            "this needs {count} of {id}, and {supply} can be had by then: put it in a place, a gift, a shop or sure loot",
            "這裡需要 {count} 個「{id}」，但在那之前只拿得到 {supply} 個：請把它放進地點、贈禮、商店或必定掉落的戰利品",
        )
    }

    fn judge_lock(&self, lock: &Lock) -> Verdict {
        let Some(item) = lock.item.filter(|_| self.all.places.contains(&lock.place)) else {
            return Ok(());
        };
        require!(self.all.supply(item) > 0, lock.item, self.shortage(item, 1))?;
        let is_opened = self.all.opened.contains(&lock.id);
        let lasts = !is_opened || self.leaving_last(PutOff::Lock(lock.id)).can_open(lock);
        require!(lasts, lock.item, missable())
    }

    fn judge_quest(&self, quest: &Quest) -> Verdict {
        if self.all.begun.contains(&quest.id) {
            let giver = quest.giver.and_then(|id| self.content.npcs.get(id));
            let lasts = giver.is_none_or(|giver| giver.until.is_none())
                || self.leaving_last(PutOff::Beginning(quest.id)).can_begin(quest);
            return require!(lasts, quest.giver, missable());
        }
        let is_due = self.all.can_begin(&Quest { giver: None, ..*quest });
        let unmet = message!("the giver can never be met", "永遠見不到這位委託人");
        require!(!is_due, quest.giver, unmet)?;
        let fault = message!("that quest can never be done", "前置任務永遠無法完成");
        Err((column_of!(quest.after), fault))
    }

    fn judge_place(&self, place: &Place) -> Verdict {
        if self.all.places.contains(&place.id) {
            return Ok(());
        }
        let bars = |lock: &&Lock| {
            let from = self.content.places.get(lock.place);
            self.all.places.contains(&lock.place)
                && from.and_then(|from| from.exit(lock.direction)) == Some(place.id)
                && !self.all.opened.contains(&lock.id)
        };
        let fault = match self.content.locks.iter().find(bars) {
            Some(Lock { id, .. }) => message!(
                "the place cannot be reached: the lock {id} never opens",
                "無法抵達這個地點：關卡「{id}」永遠打不開",
            ),
            None => message!(
                "the place cannot be reached: no exit leads here from anywhere that can",
                "無法抵達這個地點：到得了的地點都沒有通往這裡的出口",
            ),
        };
        Err((column_of!(place.id), fault))
    }

    fn unused(&self) -> Vec<Finding> {
        let (content, all) = (self.content, &self.all);
        let unseen = || message!("no player can come across this", "玩家永遠遇不到這一列");
        [
            each_row(content.dialogue, |line| {
                require!(all.heard.contains(&line.id), line.id, unseen())
            }),
            each_row(content.shops, |shop| {
                let is_kept = content.npcs.iter().any(|npc| npc.shop == Some(shop.id));
                require!(is_kept, shop.id, unseen())
            }),
        ]
        .concat()
    }
}

fn missable() -> Message {
    message!(
        "a player who does other things first can find this gone for good: see the \"until\" and \"step\" cells of where it comes from, and what else takes it",
        "玩家若先做別的事，可能就再也找不到它：請檢查來源的「直到任務完成」「任務步驟」兩欄，以及是否有別處會收走它",
    )
}
