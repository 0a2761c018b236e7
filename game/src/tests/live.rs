use std::fs;

use game_common::{Lang, TextKey};
use game_engine::{Control, Device, Input, Program, Shape, Steering};
use game_host::{
    GameSwitcher,
    live::{Jump, testing::checkout},
    testing::launch,
};
use game_tables::RPG;
use rpg_schema::UiKey;

fn press(switcher: &mut GameSwitcher, control: Control) -> bool {
    switcher.handle(Input::Press(control));
    switcher.tick(0.02, Steering::default(), Device::Keyboard).has_moved
}

fn shows(switcher: &GameSwitcher, words: &str) -> bool {
    switcher
        .shapes()
        .iter()
        .any(|shape| matches!(shape, Shape::Text(it) if it.text.contains(words)))
}

#[test]
fn another_game_is_spared_the_jump_and_its_faults_are_listed_in_the_window() {
    let root = checkout();
    fs::write(root.path().join("content/survivors/texts.xlsx"), "no workbook").unwrap();
    let launch =
        launch(&root.path().join("data"), Some(Lang::En)).with_posters(crate::listing::posters());
    let jump = Jump { place: Some("the moon".into()), ..Jump::default() };
    let switcher = &mut crate::live_switcher(root.path(), &launch, "sanguopai", &jump).unwrap();

    assert!(press(switcher, Control::Shortcut('S')) && shows(switcher, "texts.xlsx"));
    press(switcher, Control::Back);
    assert!(!shows(switcher, "texts.xlsx"));
    press(switcher, Control::Shortcut('T'));
    assert_eq!(switcher.window_title(), UiKey::GameTitle.text(&RPG.texts, Lang::En, &[]));
}
