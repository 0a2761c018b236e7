//! The quests that have begun, and the steps of one of them.

use game_host::screens::page::paragraph;
use rpg_rules::{Adventure, QuestProgress};
use rpg_schema::QuestKind;

use super::entry;
use crate::window::view::prelude::*;

const LIST_WIDTH: i32 = 190;
const PER_PAGE: usize = 9;

/// Those in hand before those that are done, and the main line first.
pub fn in_order(adventure: &Adventure) -> Vec<QuestProgress> {
    let mut quests = adventure.quests();
    quests.sort_by_key(|it| (it.step.is_none(), it.quest.kind != QuestKind::Main));
    quests
}

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, page: Page) {
    let (words, quests) = (game.words, in_order(adventure));
    let mut page = page.closable(ui, words);
    let selected = quests.iter().find(|it| game.subject == Some(Subject::Quest(it.quest.id)));
    let Some(&selected) = selected.or(quests.first()) else {
        return ui.text(TextBox::new(page.body, words.get(UiKey::NoGoal), MIST).centered());
    };
    let pager = Pager { list: List::Quests, items: quests.len(), per_page: PER_PAGE };
    let open = pager.draw(ui, words, &game.pages, page.place(PAGER_WIDTH), Action::TurnPage);
    for (rect, &progress) in page.body.cut_left(LIST_WIDTH).grid(1, PER_PAGE, 1).zip(&quests[open])
    {
        let (quest, is_done) = (progress.quest, progress.step.is_none());
        let spot = HotSpot::new(rect, Action::Study(Subject::Quest(quest.id))).self_explanatory();
        let room =
            entry(ui, spot, if is_done { JADE_DARK } else { WOOD }, quest.id == selected.quest.id);
        let mut room = room.centered(room.width, 2 * LINE);
        let ink = if is_done { PAPER } else { GOLD };
        ui.text(TextBox::new(room.cut_top(LINE), words.pick(quest.name), ink).abridged());
        ui.text(TextBox::new(room, words.standing(progress), MIST));
    }
    page.body.cut_left(GAP);
    let room = widgets::scroll(ui, page.body);
    story(ui, words, selected, room.inset_by(2 * GAP, GAP));
}

fn story(ui: &mut Ui<Action>, words: Words, progress: QuestProgress, mut room: Rect) {
    let quest = progress.quest;
    let name = TextBox::new(room.cut_top(2 * LINE), words.pick(quest.name), SEAL_DARK);
    ui.text(name.centered().enlarged(2));
    room.cut_top(GAP);
    paragraph(ui, &mut room, words.pick(quest.description), INK);
    ui.fill(room.cut_top(LINE).centered(room.width, 1), BRONZE);

    let steps = words.content.steps_of(quest.id).into_iter();
    let done = steps.take_while(|step| progress.step.is_none_or(|next| next.id != step.id));
    let done =
        done.map(|step| (widgets::ui_picture("tick"), words.pick(step.description).into(), ASH));
    let next = words.next_step(progress).map(|task| (art::mark("quest"), task, SEAL_DARK));
    let mut lines = Vec::from_iter(done.chain(next));
    let marks = room.cut_left(art::MARK + 2 * GAP).left(art::MARK).top(LINE);
    // If the steps do not all fit, the earliest are left out.
    let height = |(_, task, _): &(_, String, _)| text::height(task, room.width) + GAP;
    while lines.len() > 1 && lines.iter().map(height).sum::<i32>() > room.height {
        lines.remove(0);
    }
    for (mark, task, ink) in lines {
        ui.sprite(mark, Rect { y: room.y, ..marks }, 1);
        paragraph(ui, &mut room, &task, ink);
        room.cut_top(GAP);
    }
}
