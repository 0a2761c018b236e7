use std::fs;

use game_common::{Lang, TextKey};
use game_engine::{Control, Device, Input, Program, Shape, Steering};
use game_host::{
    Arcade,
    live::{Jump, testing::checkout},
    testing::launch,
};
use game_tables::RPG;
use rpg_schema::UiKey;

fn press(arcade: &mut Arcade, control: Control) -> bool {
    arcade.handle(Input::Press(control));
    arcade.tick(0.02, Steering::default(), Device::Keyboard).has_moved
}

fn shows(arcade: &Arcade, words: &str) -> bool {
    arcade.shapes().iter().any(|shape| matches!(shape, Shape::Text(it) if it.text.contains(words)))
}

#[test]
fn another_game_is_spared_the_jump_and_its_faults_are_listed_in_the_window() {
    let root = checkout();
    fs::write(root.path().join("content/survivors/texts.xlsx"), "no workbook").unwrap();
    let launch =
        launch(&root.path().join("data"), Some(Lang::En)).with_posters(crate::listing::posters());
    let jump = Jump { place: Some("the moon".into()), ..Jump::default() };
    let arcade = &mut crate::live_arcade(root.path(), &launch, "sanguopai", &jump).unwrap();

    assert!(press(arcade, Control::Shortcut('S')) && shows(arcade, "texts.xlsx"));
    press(arcade, Control::Back);
    assert!(!shows(arcade, "texts.xlsx"));
    press(arcade, Control::Shortcut('T'));
    assert_eq!(arcade.window_title(), UiKey::GameTitle.text(&RPG.texts, Lang::En, &[]));
}
