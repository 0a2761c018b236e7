//! Whatever the workbooks hold must fit on the screen, in both languages.

use game_host::screens::paging::Towards;
use rpg_rules::Event;

use super::{super::action::List, *};
use crate::window::words::WindowWords;

fn in_both_languages(test: impl Fn(&mut Player)) {
    for lang in Lang::ALL {
        let folder = TempDir::new().unwrap();
        test(&mut open(lang, &folder));
    }
}

/// One who has been everywhere, carries everything and has begun every quest.
fn seasoned(save: &mut Value) {
    save["level"] = json!(RPG.levels.len());
    save["money"] = json!(1_234_567);
    save["pack"] = RPG.items.iter().map(|row| (row.id.to_string(), json!(12))).collect();
    save["studied"] = RPG.spells.iter().map(|row| json!(row.id)).collect();
    save["world"]["visited"] = RPG.places.iter().map(|row| json!(row.id)).collect();
    save["world"]["quests_begun"] = RPG.quests.iter().map(|row| json!(row.id)).collect();
}

fn study(player: &mut Player, subject: Subject) {
    player.game_mut().subject = Some(subject);
    player.look_away();
}

#[test]
fn every_place_is_named_in_full_on_its_screen_and_on_the_map() {
    in_both_languages(|player| {
        let words = player.game().words;
        for place in RPG.places {
            stage(player, |save| save["place"] = json!(place.id));
            assert!(player.shows_in_full(words.pick(place.name)), "{}", place.id);
        }
        stage(player, seasoned);
        player.click(Action::Open(Dialog::Map));
        player.hover_everything();
        for place in RPG.places {
            study(player, Subject::Place(place.id));
            player.hover(Action::Study(Subject::Place(place.id)));
            assert!(player.shows_in_full(words.pick(place.name)), "{}", place.id);
        }
    });
}

#[test]
fn the_map_keeps_the_names_of_places_not_yet_visited() {
    let folder = TempDir::new().unwrap();
    let mut player = at_the_start(Lang::En, &folder);
    let next = adventure(&player).exits()[0].to;
    player.click(Action::Open(Dialog::Map));
    player.hover(Action::Study(Subject::Place(next.id)));
    assert!(says(&player, UiKey::MapUnknown) && !player.shows_in_full(&next.name.en));
}

#[test]
fn every_item_and_quest_is_told_in_full() {
    in_both_languages(|player| {
        let words = player.game().words;
        stage(player, seasoned);
        player.click(Action::Open(Dialog::Pack));
        player.click(Action::TurnPage(List::Items, Towards::Left));
        player.hover_everything();
        for item in RPG.items {
            study(player, Subject::Item(item.id));
            assert!(player.shows_in_full(words.pick(item.description)), "{}", item.id);
        }
        player.click(Action::Close);
        for steps_done in [Vec::new(), Vec::from_iter(RPG.steps.iter().map(|row| row.id))] {
            stage(player, |save| {
                seasoned(save);
                save["world"]["steps_done"] = json!(steps_done);
            });
            player.click(Action::Open(Dialog::Journal));
            for quest in RPG.quests {
                study(player, Subject::Quest(quest.id));
                assert!(player.shows_in_full(words.pick(quest.description)), "{}", quest.id);
            }
        }
    });
}

#[test]
fn every_job_and_race_has_a_sheet() {
    in_both_languages(|player| {
        for (race, job) in RPG.races.iter().zip(RPG.jobs.iter().cycle()) {
            stage(player, |save| {
                seasoned(save);
                (save["race"], save["job"]) = (json!(race.id), json!(job.id));
            });
            player.click(Action::Open(Dialog::Sheet));
            let calling = player.game().words.calling(&adventure(player).sheet());
            assert!(player.shows_in_full(&calling), "{calling}");
        }
        player.hover_everything();
    });
}

#[test]
fn every_dialog_can_be_read_and_left() {
    in_both_languages(|player| {
        stage(player, |_| {});
        player.game_mut().session.save(0);
        let others = [Dialog::Menu, Dialog::HowToPlay, Dialog::Save, Dialog::Load];
        for dialog in BOOKS.into_iter().chain(others).chain([Dialog::Overwrite(0)]) {
            player.game_mut().carry_out(Action::Open(dialog));
            player.hover_everything();
            player.press(Control::Back);
            assert_eq!(player.game().dialogs, []);
        }
        let won = crate::session::Turn { events: vec![Event::Won], ..Default::default() };
        player.game_mut().take_down(&won);
        player.look_away();
        assert!(says(player, UiKey::VictoryAfter));
    });
}
