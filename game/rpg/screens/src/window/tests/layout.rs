//! What the dialogs show, in both languages.

use rpg_rules::Event;

use super::*;

#[test]
fn the_map_keeps_the_names_of_places_not_yet_visited() {
    let mut player = at_the_start(Lang::En);
    let next = adventure(&player).exits()[0].to;
    player.click(Action::Open(Dialog::Map));
    player.hover(Action::Study(Subject::Place(next.id)));
    assert!(player.says(UiKey::MapUnknown) && !player.shows_in_full(&next.name.en));
}

#[test]
fn every_dialog_can_be_read_and_left() {
    for lang in Lang::ALL {
        let mut player = at_the_start(lang);
        player.game_mut().session.save(0);
        let others = [Dialog::Menu, Dialog::HowToPlay, Dialog::Save, Dialog::Load];
        for dialog in HERO_DIALOGS.into_iter().chain(others).chain([Dialog::Overwrite(0)]) {
            player.game_mut().carry_out(Action::Open(dialog));
            player.hover_everything();
            player.press(Control::Back);
            assert_eq!(player.game().dialogs, []);
        }
        let won = crate::session::Turn { events: vec![Event::Won], ..Default::default() };
        player.game_mut().log_turn(&won);
        player.move_pointer_away();
        assert!(player.says(UiKey::VictoryAfter));
    }
}

#[cfg(feature = "live-reload")]
#[test]
fn text_that_overflows_is_traced_to_its_cell() {
    let mut items = RPG.items.to_vec();
    items[3].description.en = sheetbake_types::Text::new("It goes on. ".repeat(99).leak());
    let content = rpg_schema::Content { items: items.into_iter().collect(), ..*RPG };
    let cells = game_host::live::testing::overflowing_cells::<Rpg>(content);
    assert_eq!(Vec::from_iter(cells), ["items[3].description.en"]);
}
