//! The end of the main line.

use rpg_rules::Adventure;

use crate::window::view::prelude::*;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, page: Page) {
    let (words, sheet) = (game.words, adventure.sheet());
    let mut room = page.closable(ui, words).body;
    let scene = art::scene(adventure.place());
    let mut picture = room.cut_top(scene.height() + 4 * GAP);
    picture = picture.centered(scene.width() + 2 * scene.height() + 2 * GAP, scene.height());
    art::framed_face(ui, art::hero(sheet.race), picture.cut_left(picture.height), 2);
    widgets::emblem(ui, "trophy", picture.cut_right(picture.height));
    ui.fill_rounded(picture.inset_by(GAP - 1, -1), BRONZE);
    ui.sprite(scene, picture, 1);

    let done = adventure.quests().iter().filter(|it| it.step.is_none()).count();
    let name = text::printable(&sheet.name);
    let lines = [
        (words.fill(UiKey::VictoryStory, &[&name, &adventure.clock().day]), GOLD),
        (words.hero_line(&sheet), PAPER),
        (words.fill(UiKey::VictoryTally, &[&adventure.visited().len(), &done]), PAPER),
        (words.get(UiKey::VictoryAfter), MIST),
    ];
    for (line, ink) in lines {
        let rect = room.cut_top(text::height(&line, room.width) + LINE / 2);
        ui.text(TextBox::new(rect, line, ink).centered());
    }
}
