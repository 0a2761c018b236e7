//! Clicking, typing and reading.

use std::net::TcpListener;

use clap::Args;
use game_engine::{Edit, Input, Scroll, motion::scatter};
use game_host::testing::launch;
use rpg_master::Master;
use rpg_rules::{Command, Phase};
use tempfile::TempDir;

use super::*;
use crate::model::ModelFlags;

#[test]
fn a_hero_is_made_by_clicks_alone_in_either_language() {
    for lang in Lang::ALL {
        let mut player = Player::open(*RPG, lang);
        player.hover_everything();
        player.click(Action::NewHero);
        let name = player.game().choices[0].label.clone();
        for _ in 0..20 {
            if player.game().screen == Screen::Creation {
                player.hover_everything();
                player.click(Action::Choose(0));
            }
        }
        assert_eq!(adventure(&player).sheet().name, name);
        assert_eq!(player.game().log.shown().start, 0, "the prologue is shown from its start");
        player.hover_everything();
    }
}

#[test]
fn a_name_that_the_font_lacks_is_kept_whole_and_drawn_with_stand_ins() {
    let mut player = Player::open(*RPG, Lang::En);
    player.click(Action::NewHero);
    enter(&mut player, &"蟹🦀".repeat(60));
    while player.game().screen == Screen::Creation {
        player.write("1");
    }
    assert!(adventure(&player).sheet().name.starts_with("蟹🦀"));
    assert!(player.shows("蟹□"));
    player.click_each(&[Action::Open(Dialog::Sheet), Action::Close, Action::Open(Dialog::Menu)]);
    player.click(Action::Open(Dialog::Load));
}

#[test]
fn a_digit_chooses_at_once_unless_it_is_part_of_a_line_or_pasted() {
    let mut player = Player::open(*RPG, Lang::En);
    player.click(Action::NewHero);
    player.send(Input::Type(Edit::Paste('2')));
    player.write("B1");
    assert_eq!((player.game().stage(), &*player.game().line.text()), (Some(Stage::Naming), "2B1"));
    player.press(Control::Confirm);
    player.write("2");
    let draft = player.game().session.master().unwrap().draft();
    assert_eq!((draft.name.as_deref(), draft.race), (Some("2B1"), Some(RPG.races.rows()[1].id)));
}

#[test]
fn the_arrows_recall_lines_until_tab_focuses_a_choice() {
    let mut player = at_the_start(Lang::En);
    enter(&mut player, "look");
    player.send(Input::Type(Edit::Earlier));
    assert_eq!(player.game().line.text(), "look");
    player.press(Control::Next);
    let focused = player.focused().unwrap();
    player.send(Input::Type(Edit::Earlier));
    assert_ne!(player.focused(), Some(focused));
    player.write("!");
    assert_eq!((player.focused(), &*player.game().line.text()), (None, "look!"));
}

#[test]
fn the_log_scrolls_but_not_behind_a_dialog_and_an_empty_line_reads_on() {
    let mut player = at_the_start(Lang::En);
    (0..6).for_each(|_| enter(&mut player, "look"));
    let top = |player: &Player| player.game().log.shown().start;
    let foot = top(&player);
    player.send(Input::Scroll(Scroll::Lines(-3)));
    assert!(top(&player) == foot - 3 && player.says(UiKey::ReadOn));
    player.press(Control::Function(1));
    player.send(Input::Scroll(Scroll::Pages(-1)));
    player.press(Control::Back);
    assert_eq!(top(&player), foot - 3);
    player.press(Control::Confirm);
    assert!(!player.says(UiKey::ReadOn) && adventure(&player).turns() == 0);
}

#[test]
fn typed_words_reach_the_map_the_language_and_the_title() {
    let mut player = at_the_start(Lang::En);
    enter(&mut player, "map");
    assert_eq!(player.game().dialogs, [Dialog::Map]);
    player.press(Control::Back);
    enter(&mut player, "language");
    player.wait(0.0);
    let master = player.game().session.master().map(Master::lang);
    assert_eq!((player.game().words.lang, master), (Lang::Zh, Some(Lang::Zh)));
    enter(&mut player, "quit");
    assert_eq!(player.game().screen, Screen::Title);
}

#[test]
fn the_pack_takes_off_what_is_worn() {
    let mut player = at_the_start(Lang::Zh);
    let worn = adventure(&player).pack().into_iter().rfind(|stack| stack.worn).unwrap().item.id;
    player.click(Action::Open(Dialog::Pack));
    player.click(Action::Study(Subject::Item(worn)));
    let order =
        player.game().orders.iter().position(|line| line.deed == Some(Command::Unequip(worn)));
    player.click(Action::Order(order.unwrap()));
    assert!(adventure(&player).pack().iter().any(|stack| stack.item.id == worn && !stack.worn));
}

#[test]
fn a_fight_has_its_music_and_a_fall_leads_back_to_the_autosave() {
    let mut player = Player::open(*RPG, Lang::En);
    let is_waiting =
        |it: &&rpg_schema::Encounter| it.is_fixed() && (it.from, it.after) == (None, None);
    let might = |id| RPG.monsters.get(id).unwrap().level;
    let deadliest = RPG.encounters.iter().filter(is_waiting);
    let deadliest = deadliest.max_by_key(|it| it.monsters.iter().copied().map(might).sum::<u32>());
    stage(&mut player, |save| save["place"] = json!(deadliest.unwrap().places[0]));
    assert_eq!(player.wait(0.0).music, Some(adventure(&player).place().music.as_str()));
    player.watch();
    enter(&mut player, "search");
    let mut heard = Vec::new();
    while adventure(&player).phase() == Phase::Fighting {
        assert_eq!(player.wait(0.3).music, Some("rpg_battle"));
        enter(&mut player, "attack");
        heard = player.wait(0.1).cues;
    }
    heard.extend(player.wait(0.1).cues);
    assert!(heard.contains(&"rpg_death") && player.says(UiKey::Fallen), "{heard:?}");
    player.click_each(&[Action::Open(Dialog::Menu), Action::ToTitle, Action::Continue]);
    assert!(player.game().has_living_hero());
}

#[test]
fn random_choices_never_break_a_frame() {
    for (lang, run) in Lang::ALL.into_iter().zip(0..) {
        let mut player = at_the_start(lang);
        for step in 0..300 {
            let actions = Vec::from_iter(player.spots().into_iter().filter_map(|spot| {
                spot.action.filter(|action| !matches!(action, Action::Host(_)))
            }));
            player.click(actions[(scatter(step, run) * actions.len() as f32) as usize]);
        }
    }
}

#[test]
fn a_model_that_is_thinking_hides_the_choices_until_it_is_skipped() {
    let (folder, silent) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("http://{}", silent.local_addr().unwrap());
    let command = ModelFlags::augment_args(clap::Command::new("game"));
    let flags = command.get_matches_from(["game", "--dm-url", &url, "--dm-timeout", "600"]);
    let launch = launch(folder.path(), Some(Lang::En)).with_flags(flags);
    let mut player = Player::launched(&RPG, &launch, folder);
    stage(&mut player, |_| {});
    enter(&mut player, "search");
    player.run(0.5);

    assert!(player.says(UiKey::ModelThinking) && !player.offers(Action::Choose(0)));
    assert_eq!(adventure(&player).turns(), 0);
    player.click(Action::StopWaiting);
    assert!(player.says(UiKey::ModelSkipped) && player.offers(Action::Choose(0)));
    assert_eq!(adventure(&player).turns(), 1);
}
