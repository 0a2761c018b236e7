use game_host::preferences::{Change, Preferences, Speed};
use sanguopai_schema::Achievement;

use super::*;
use crate::{SeedEdit, words::RowWords};

fn seed(player: &Player) -> u64 {
    player.game().session.as_ref().unwrap().run.seed()
}

fn started(content: Content, lang: Lang) -> Player {
    let mut player = at_title(content, lang);
    player.press(Control::Confirm);
    player.press(Control::Confirm);
    player
}

#[test]
fn two_enters_reach_the_first_battle() {
    let player = started(*CONTENT, Lang::Zh);
    assert!(player.spot(PLAY).refusal.is_none());
    assert_eq!(seed(&player), SEED);
}

#[test]
fn every_menu_of_a_new_player_fits_and_is_in_reach() {
    for lang in Lang::ALL {
        let mut player = at_title(*CONTENT, lang);
        player.hover_everything();
        for screen in [Screen::NewRun, Screen::Collection, Screen::History] {
            player.click(Action::Show(screen));
            player.hover_everything();
            player.press(Control::Back);
        }
    }
}

#[test]
fn options_stop_at_their_limits_and_are_remembered() {
    for lang in Lang::ALL {
        let mut player = at_title(*CONTENT, lang);
        player.key('O');
        let switches = [Change::ReducedMotion, Change::FourColourSuits, Change::Fullscreen];
        for change in switches.into_iter().chain([Change::SoundVolume(-1)]) {
            player.tab_to(Request::Prefer(change).into());
        }
        for change in [Change::MusicVolume(1), Change::Speed(1)].repeat(5) {
            player.click(Request::Prefer(change).into());
        }
        assert!(says(&player, CommonKey::OptionAtLimit) && says(&player, CommonKey::OptionInstant));
        player.key('L');
        player.hover_everything();
        let chosen = Preferences {
            lang: Lang::ALL.into_iter().find(|&other| other != lang),
            music_volume: 10,
            sound_volume: 7,
            speed: Speed::Instant,
            reduced_motion: true,
            four_colour_suits: true,
            damage_numbers: true,
            fullscreen: true,
        };
        assert_eq!(player.relaunched().game().preferences(), &chosen);
    }
}

#[test]
fn a_seed_is_typed_or_clicked_in_up_to_the_largest() {
    let mut player = at_title(*CONTENT, Lang::En);
    player.press(Control::Confirm);
    for digit in u64::MAX.to_string().chars() {
        player.key(digit);
    }
    player.key('0');
    assert!(says(&player, UiKey::SeedTooLong));
    player.press(Control::Erase);
    player.click(Action::EditSeed(SeedEdit::Digit(4)));
    player.press(Control::Confirm);
    assert_eq!(seed(&player), u64::MAX - 1);
    assert!(visit(&mut player, Dialog::Pause).contains(&(u64::MAX - 1).to_string()));
}

#[test]
fn abandoning_a_run_takes_a_confirmation_and_its_seed_can_be_replayed() {
    for lang in Lang::ALL {
        let mut player = started(*CONTENT, lang);
        let leave = |player: &mut Player, key| {
            player.press(Control::Back);
            player.key('T');
            player.key(key);
        };
        leave(&mut player, 'N');
        for _ in 0..3 {
            player.press(Control::Confirm);
        }
        assert_eq!(seed(&player), SEED);
        player.key('A');
        assert_ne!(seed(&player), SEED);
        leave(&mut player, 'H');
        assert!(says(&player, UiKey::Abandoned));
        player.click(Action::Replay(0));
        player.press(Control::Confirm);
        player.key('A');
        assert_eq!(seed(&player), SEED);
    }
}

#[test]
fn an_achievement_is_announced_and_opens_its_tier() {
    let tier = *CONTENT.ladder().iter().find(|tier| tier.locked).unwrap();
    let reward = CONTENT.achievements.iter().find(|it| it.tiers.contains(&tier.id)).unwrap();
    let goal = Achievement { trigger: Trigger::Hit, condition: None, tier: None, ..*reward };
    let content = Content { achievements: [goal].into_iter().collect(), ..*CONTENT };
    let mut player = at_title(content, Lang::En);
    player.press(Control::Confirm);
    assert!(player.spot(Action::ChooseTier(tier.id)).refusal.is_some());
    player.press(Control::Confirm);
    player.key('H');
    assert!(player.shows(&player.game().words.reward(&goal).unwrap()));
    let mut player = player.relaunched();
    player.key('N');
    player.click(Action::ChooseTier(tier.id));
    player.press(Control::Confirm);
    player.key('A');
    assert_eq!(view(&player).tier().id, tier.id);
}
