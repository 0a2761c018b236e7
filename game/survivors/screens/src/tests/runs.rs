//! Whole runs, and what they unlock.

use game_host::Guest;

use super::*;
use crate::words::RowWords;

#[test]
fn a_win_opens_the_next_difficulty_and_the_gallery_for_good() {
    let mut player = Player::open(gentle(0), Lang::En);
    let (ladder, places) = (SURVIVORS.ladder(), SURVIVORS.places.rows());
    let harder = Action::Pick(Pick::Difficulty(ladder[1].id));
    let shows_lore = |player: &Player| SURVIVORS.enemies.iter().any(|it| player.shows(&it.lore.en));
    player.click(Action::Show(Screen::Gallery));
    assert!(!shows_lore(&player));
    player.press(Control::Back);
    player.click(Action::Show(Screen::Places));
    assert!(player.spot(harder).refusal.unwrap().contains(ladder[0].name.en.as_str()));
    player.press(Control::Back);

    start_run(&mut player);
    play_to_the_end(&mut player);
    assert!(player.says(UiKey::Victory));
    assert!(player.wait(0.0).cues.contains(&"victory"));
    let earned = &player.game().session.as_ref().unwrap().earned;
    assert_eq!((earned.difficulty, earned.gallery), (Some(ladder[1]), true));
    assert!(player.shows(&earned.achievements[0].name.en), "as a toast");

    let mut player = player.relaunched(Some(Lang::En));
    assert!(!player.says(UiKey::Continue), "the run is over");
    let profile = player.game().saves.profile.get();
    assert_eq!((profile.runs, profile.wins), (1, 1));
    player.click(Action::Show(Screen::Gallery));
    assert!(shows_lore(&player));
    player.click(Action::Browse(places[1].id));
    assert!(!shows_lore(&player));
    player.press(Control::Back);
    player.click(Action::Show(Screen::Places));
    assert_eq!(player.spot(harder).refusal, None);
    player.click(harder);
    player.click(Action::Pick(Pick::Place(places[1].id)));
    player.confirm(3);
    assert_eq!(run(&player).difficulty(), ladder[0], "the other place has not been cleared");
}

#[test]
fn a_locked_character_says_which_win_opens_it_and_that_win_does() {
    let unlock = SURVIVORS.unlocks.iter().find(|row| !row.characters.is_empty()).unwrap();
    let locked = Action::Pick(Pick::Character(unlock.characters[0]));
    let mut player = Player::open(gentle(0), Lang::En);
    player.key('H');
    player.press(Control::Back);
    player.confirm(2);
    assert!(player.shows(&player.game().words.wording().unlock(unlock)));
    player.click(locked);
    assert_eq!(player.game().picks.character, None);

    player.click(Action::Pick(Pick::Character(unlock.character)));
    player.press(Control::Confirm);
    if let Some(weapon) = unlock.weapon {
        player.click(Action::Pick(Pick::Weapon(weapon)));
    }
    player.press(Control::Confirm);
    play_to_the_end(&mut player);
    assert!(player.says(UiKey::NewCharacter));
    player.confirm(2);
    player.click(locked);
    player.confirm(2);
    assert_eq!(run(&player).character().id, unlock.characters[0]);
    assert_eq!(run(&player).relics().next().unwrap().id, run(&player).character().relics[0]);
}

#[test]
fn a_defeat_names_the_killer_and_offers_the_last_shop() {
    let mut player = in_first_shop(deadly(), Lang::En);
    play_to_the_end(&mut player);
    assert_eq!(run(&player).phase(), Phase::Lost);
    assert!(player.shows(&run(&player).last_attacker().unwrap().name.en));
    let last = run(&player).wave().number;
    player.click(Action::Open(Dialog::Load));
    player.click(Action::Load(SlotId::Auto));
    assert_eq!((player.game().screen, run(&player).wave().number), (Screen::Shop, last - 1));
}

#[test]
fn a_wave_stands_still_on_pause_and_at_the_title_and_is_only_given_up_when_asked_twice() {
    let mut player = Player::open(*SURVIVORS, Lang::En);
    assert_eq!(player.wait(0.0).music, Some("survivors_title"));
    start_run(&mut player);
    player.run(0.5);
    let seconds = run(&player).seconds();
    assert!(seconds > 0.0);
    player.press(Control::Back);
    player.run(0.5);
    player.key('T');
    player.run(0.5);
    player.click(Action::Continue);
    assert!(!player.game().is_real_time());
    assert_eq!(run(&player).seconds(), seconds);

    player.key('X');
    player.press(Control::Confirm);
    assert!(player.game().run().is_some());
    player.keys("XY");
    assert!(player.game().run().is_none() && player.game().screen == Screen::Title);
}
