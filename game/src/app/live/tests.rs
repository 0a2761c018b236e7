use std::fs;

use sanguopai_schema::{Lang, TextKey, rpg::UiKey};
use sanguopai_tables::RPG;

use super::{Jump, arcade, testing::checkout};
use crate::{
    app::{Arcade, GameId, testing::launch},
    engine::{Control, Device, Input, Program, Shape, Steering},
};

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
    let launch = launch(&root.path().join("data"), Some(Lang::En));
    let jump = Jump { place: Some("the moon".into()), ..Jump::default() };
    let arcade = &mut arcade(root.path(), &launch, GameId::Sanguopai, &jump).unwrap();

    assert!(press(arcade, Control::Shortcut('S')) && shows(arcade, "texts.xlsx"));
    press(arcade, Control::Back);
    assert!(!shows(arcade, "texts.xlsx"));
    press(arcade, Control::Shortcut('T'));
    assert_eq!(arcade.window_title(), UiKey::GameTitle.text(&RPG.texts, Lang::En, &[]));
}
