//! The survivors game's workbooks.

use std::fs;

use game_common::Image;

use crate::{checkout::Checkout, row_with};

#[test]
fn a_new_enemy_card_or_relic_is_one_row() {
    let checkout = Checkout::generated();
    let additions = [
        ("enemies", "enemies", "imp", "health", "777", "| 777 |"),
        ("shop", "cards", "hone", "first.value", "77%", "77%"),
        ("shop", "relics", "decoy_doll", "amount", "73", "73"),
    ];
    for (_, table, model, column, value, _) in additions {
        checkout.edit("survivors", table, |sheet| {
            let id = format!("new_{table}");
            sheet.copy_row(model, &id);
            sheet.set(&id, "name.zh", "新來的");
            sheet.set(&id, "name.en", "Newcomer");
            sheet.set(&id, column, value);
        });
    }
    let run = checkout.content(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    for (book, table, .., shown) in additions {
        let snapshot = checkout.read(&format!("game/tables/data/survivors/{table}.json"));
        assert!(row_with(&snapshot, &format!("new_{table}")).contains("新來的"));
        let page = checkout.read(&format!("docs/generated/survivors/{book}.md"));
        assert!(row_with(&page, &format!("`new_{table}`")).contains(shown), "{page}");
    }
    let still =
        fs::read(checkout.path("docs/generated/survivors/images/enemies/new_enemies.png")).unwrap();
    assert_eq!(Image::decode(&still).map(|it| (it.width, it.height)), Some((64, 64)));
}

#[test]
fn a_picture_or_sound_that_is_missing_or_unusable_is_named_at_its_cell() {
    let checkout = Checkout::generated();
    checkout.edit("survivors", "weapons", |sheet| {
        sheet.set("crossbow", "sound", "survivors_crosbow.ogg");
        sheet.set("crossbow", "icon", "Crossbow");
        sheet.set("meteor", "sound", "survivors_blast.ogg");
        sheet.set("meteor", "picture", "meteor.png");
    });
    for (picture, width) in [("enemies/imp", 100), ("characters/mage", 128)] {
        let path = checkout.path(&format!("game/assets/survivors/{picture}.png"));
        fs::write(path, Image::transparent(width, 32).encode()).unwrap();
    }
    checkout.write("game/assets/music/survivors_temple.ogg", &"not a sound ".repeat(9));
    let run = checkout.content(&["--lang", "en"]);
    assert_eq!(run.status, 1);
    let faults = Vec::from_iter(run.stderr.split("error[failed-check]").skip(1));
    let expected = [
        ("(crossbow, sound)", r#"did you mean "survivors_crossbow"?"#),
        ("(crossbow, icon)", r#"did you mean "crossbow"?"#),
        ("(imp, picture)", "square frames side by side"),
        ("(mage, picture)", "256×32 pixels"),
        ("(temple, music)", "Ogg Vorbis"),
    ];
    assert_eq!(faults.len(), expected.len(), "{}", run.stderr);
    for (cell, help) in expected {
        assert!(faults.iter().any(|it| it.contains(cell) && it.contains(help)), "{}", run.stderr);
    }
}
