//! Every screen with every row, in both languages.

use game_host::screens::paging::Towards;
use serde_json::{Value, json};
use survivors_rules::{Input, Save};
use survivors_schema::{EnemyKind, Quest};

use super::*;
use crate::{action::List as Paged, words::RowWords};

fn in_both_languages(content: Content, test: impl Fn(&mut Player)) {
    for lang in Lang::ALL {
        let folder = TempDir::new().unwrap();
        test(&mut open(content, lang, &folder));
    }
}

fn assert_in_full<'a>(player: &Player, texts: impl IntoIterator<Item = &'a str>) {
    for text in texts {
        assert!(player.shows_in_full(text), "{text:?} is missing or cut short");
    }
}

/// A run in its first shop, holding every relic and every card that suits its weapon.
fn laden(player: &Player) -> Run {
    let game = player.game();
    let chosen = game.picks.settle(game.access()).unwrap();
    let cards =
        SURVIVORS.cards.iter().filter(|it| it.weapon.is_none_or(|id| id == chosen.weapon.id));
    let setup = Setup {
        relics: SURVIVORS.relics.iter().map(|row| row.id).collect(),
        cards: cards.flat_map(|row| vec![row.id; row.levels as usize]).collect(),
        ..chosen.setup(game.access(), SEED)
    };
    let mut run = Run::new(&game.rules, &setup).unwrap();
    while run.phase() == Phase::Wave {
        run.step(Input::default());
    }
    run
}

#[test]
fn the_pickers_show_every_place_character_and_weapon_locked_or_not() {
    in_both_languages(SURVIVORS, |player| {
        let words = player.game().words;
        player.hover_everything();
        for is_all_open in [false, true] {
            player.game_mut().is_all_open = is_all_open;
            player.click(Action::Show(Screen::Places));
            player.hover_everything();
            assert_in_full(player, SURVIVORS.places.iter().map(|it| words.pick(it.description)));
            for character in SURVIVORS.characters {
                player.click(Action::Show(Screen::Characters));
                player.click(Action::Pick(Pick::Character(character.id)));
                player.hover_everything();
                player.press(Control::Confirm);
                player.hover_everything();
                if is_all_open {
                    let weapons = SURVIVORS.weapons_of(character.id);
                    assert_in_full(player, weapons.iter().map(|it| words.pick(it.description)));
                }
                player.press(Control::Back);
                player.press(Control::Back);
            }
            player.press(Control::Back);
        }
    });
}

#[test]
fn the_shop_shows_every_card_relic_and_quest() {
    in_both_languages(gentle(RICH), |player| {
        set_out(player);
        sit_out_wave(player);
        let (words, mut save) = (player.game().words, json!(run(player).save()));
        let offers = |ids: Vec<String>, first: usize, count: usize| -> Value {
            let ids = ids.iter().cycle().skip(first * count).take(count);
            ids.map(|id| json!({"id": id, "taken": false})).collect()
        };
        let Content { cards, relics, quests, .. } = SURVIVORS;
        let shops = cards.len().div_ceil(5).max(relics.len().max(quests.len()).div_ceil(3));
        for shop in 0..shops {
            save["card_offers"] =
                offers(cards.iter().map(|it| it.id.to_string()).collect(), shop, 5);
            save["relic_offers"] =
                offers(relics.iter().map(|it| it.id.to_string()).collect(), shop, 3);
            save["quest_offers"] =
                offers(quests.iter().map(|it| it.id.to_string()).collect(), shop, 3);
            let save: Save = serde_json::from_value(save.clone()).unwrap();
            let restored = Run::restore(&player.game().rules, &save).unwrap();
            let offered = restored.shop().unwrap();
            player.game_mut().show(restored);
            player.hover_everything();
            assert_in_full(player, offered.cards.iter().map(|it| words.pick(it.card.name)));
            assert_in_full(player, offered.relics.iter().map(|it| words.pick(it.relic.name)));
            let wording = words.wording();
            assert!(
                offered.cards.iter().all(|it| player.shows(&wording.effect(it.card).join("\n")))
            );
            let story = |quest: &Quest| words.wording().quest(quest).join("\n");
            assert!(offered.quests.iter().all(|it| player.shows(&story(it.quest))));
        }
    });
}

#[test]
fn the_shop_the_dialogs_and_the_endings_hold_the_fullest_build() {
    for content in [gentle(RICH), deadly()] {
        in_both_languages(content, |player| {
            let run = laden(player);
            player.game_mut().show(run);
            player.hover_everything();
            for key in ['V', '1', '1'] {
                player.key(key);
                player.hover_everything();
            }
            for _ in 0..3 {
                player.press(Control::Back);
            }
            player.hover_everything();
            for dialog in [Dialog::HowToPlay, Dialog::Load, Dialog::Abandon] {
                player.click(Action::Open(dialog));
                player.hover_everything();
                player.press(Control::Back);
            }
            player.press(Control::Back);
            play_to_the_end(player);
            assert_eq!(player.game().screen, Screen::Ending);
            player.hover_everything();
        });
    }
}

#[test]
fn the_gallery_and_the_achievements_show_every_row_in_full() {
    in_both_languages(SURVIVORS, |player| {
        let words = player.game().words;
        player.click(Action::Show(Screen::Gallery));
        player.hover_everything();
        player.game_mut().is_all_open = true;
        for enemy in SURVIVORS.enemies.iter().filter(|row| row.kind != EnemyKind::Obstacle) {
            player.click(Action::Browse(enemy.place));
            let study = Action::Study(enemy.id);
            for _ in 0..SURVIVORS.enemies.len() {
                if player.spots().iter().all(|spot| spot.action != Some(study)) {
                    player.click(Action::TurnPage(Paged::Enemies, Towards::Right));
                }
            }
            player.click(study);
            assert_in_full(player, [words.pick(enemy.name), words.pick(enemy.lore)]);
        }
        player.hover_everything();
        player.press(Control::Back);

        player.click(Action::Show(Screen::Achievements));
        for row in SURVIVORS.achievements {
            let task = words.wording().achievement(row);
            if !player.shows(&task) {
                player.hover_everything();
                player.click(Action::TurnPage(Paged::Achievements, Towards::Right));
            }
            assert_in_full(player, [task.as_str()]);
        }
        player.click(Action::Show(Screen::Unlocks));
        player.hover_everything();
    });
}
