//! Scenery, taunts, and a boss's entrance and death.

use serde_json::{Value, json};
use survivors_rules::Phase;
use survivors_schema::{UiKey, pictures::ENEMY};

use super::*;

fn with(table: &str, rows: Value) -> Value {
    let mut content = json!(*SURVIVORS);
    (content["spawns"], content[table]) = (json!([]), rows);
    content
}

fn wave(content: Value, wave: u32) -> Player {
    let setup = Setup { wave, ..setup(&SURVIVORS.weapons.rows()[0]) };
    play_on(serde_json::from_value(content).unwrap(), &setup, Lang::En)
}

fn line(enemy: &Enemy, occasion: &str, words: &str) -> Value {
    json!({ "enemy": enemy.id, "occasion": occasion, "text": { "zh": "字", "en": words } })
}

#[test]
fn scenery_is_drawn_in_its_place_by_layer_and_under_the_demons() {
    let [own, other] = [0, 1].map(|at| &SURVIVORS.places.rows()[at]);
    let (x, y) = (own.width / 2.0, own.height / 2.0);
    let rows = json!([
        { "place": own.id, "picture": "tomb", "x": x, "y": y, "columns": 2, "across": 100, "layer": 1 },
        { "place": own.id, "picture": "rose", "x": x, "y": y },
        { "place": other.id, "picture": "sigil", "x": x, "y": y },
    ]);
    let mut player = wave(with("furnishings", rows), 1);
    put_beside_hero(&mut player, boss(), Vec2::X * 100.0);
    let [tombs, roses, sigils] = ["tomb", "rose", "sigil"]
        .map(|name| showings(&player, &format!("survivors/scenery/{name}")));
    assert!(tombs.iter().map(|it| it.1.center().x).eq([320, 420]) && sigils.is_empty());
    assert!(
        roses[0].0 < tombs[0].0 && tombs[1].0 < showings(&player, &ENEMY.name(boss().picture))[0].0
    );
}

#[test]
fn a_demon_says_all_of_its_lines_before_any_twice() {
    let talker =
        Box::leak(Box::new(Enemy { health: 1e7, speed: 0.0, ..SURVIVORS.enemies.rows()[0] }));
    let lines = ["One!", "Two!", talker.taunt.unwrap().en.as_str()];
    let mut content =
        with("taunts", json!([line(talker, "fight", lines[0]), line(talker, "fight", lines[1])]));
    content["settings"][0]["taunt_interval"] = json!(1);
    let mut player = wave(content, 1);
    put_beside_hero(&mut player, talker, Vec2::X * 150.0);
    player.run(0.1);
    let mut said = [(); 3].map(|()| {
        player.run(1.0);
        lines.iter().position(|line| player.shows(line))
    });
    said.sort();
    assert_eq!(said, [0, 1, 2].map(Some));
}

#[test]
fn the_wave_stands_still_while_its_boss_enters_and_the_victory_waits_for_its_last_words() {
    let mut content = with(
        "taunts",
        json!([line(boss(), "entrance", "Behold!"), line(boss(), "downfall", "Alas.")]),
    );
    for enemy in content["enemies"].as_array_mut().unwrap() {
        (enemy["health"], enemy["speed"], enemy["attacks"]) = (json!(1), json!(100), json!([]));
    }
    let mut player = wave(content, SURVIVORS.waves_of(boss().place).len() as u32);
    let comes_to_show = |player: &mut Player, words: &str| {
        (0..100).any(|_| {
            player.run(0.1);
            player.shows(words)
        })
    };
    assert!(comes_to_show(&mut player, "Behold!"));
    let seconds = run(&player).seconds();
    player.run(1.5);
    assert_eq!(run(&player).seconds(), seconds);
    let shown = showings(&player, &ENEMY.name(boss().picture));
    assert_eq!(
        Vec::from_iter(shown.iter().map(|it| it.1.center())),
        [game_engine::CANVAS.center()]
    );

    assert!(comes_to_show(&mut player, "Alas."));
    assert_eq!((run(&player).phase(), player.game().saves.profile.get().wins), (Phase::Won, 1));
    assert!(
        !player.says(UiKey::ArenaVictory)
            && !showings(&player, &ENEMY.name(boss().picture)).is_empty()
    );
    assert!(!player.offers(crate::Action::DismissToast), "it would cover the last words");
    let victory = player.game().words.get(UiKey::ArenaVictory);
    assert!(comes_to_show(&mut player, &victory) && player.offers(crate::Action::DismissToast));
}
