use game_host::preferences::{Change, Preferences, Speed};
use sanguopai_schema::{Achievement, Lord};

use super::*;
use crate::{CollectionTab, SeedEdit, words::RowWords};

#[test]
fn every_menu_of_a_new_player_fits_and_is_in_reach() {
    for lang in Lang::ALL {
        let mut player = Player::open(*CONTENT, lang);
        player.hover_everything();
        for screen in [Screen::NewRun, Screen::Collection, Screen::History] {
            player.visit(Action::Show(screen));
        }
    }
}

#[test]
fn options_stop_at_their_limits_and_are_remembered() {
    for lang in Lang::ALL {
        let mut player = Player::open(*CONTENT, lang);
        player.key('O');
        let switches = [Change::ReducedMotion, Change::FourColourSuits, Change::Fullscreen];
        for change in switches.into_iter().chain([Change::SoundVolume(-1)]) {
            player.tab_to(Request::Prefer(change).into());
        }
        for change in [Change::MusicVolume(1), Change::Speed(1)].repeat(5) {
            player.click(Request::Prefer(change).into());
        }
        assert!(player.says(CommonKey::OptionAtLimit) && player.says(CommonKey::OptionInstant));
        player.key('L');
        player.hover_everything();
        let chosen = Preferences {
            lang: Lang::ALL
                .into_iter()
                .find(|&it| it != lang)
                .map(|it| sheetbake_types::Text::new(it.tag())),
            music_volume: 10,
            sound_volume: 7,
            speed: Speed::Instant,
            reduced_motion: true,
            four_colour_suits: true,
            damage_numbers: true,
            fullscreen: true,
        };
        assert_eq!(player.relaunched(None).game().preferences, chosen);
    }
}

#[test]
fn a_seed_is_typed_or_clicked_in_up_to_the_largest() {
    let mut player = Player::open(*CONTENT, Lang::En);
    player.press(Control::Confirm);
    player.keys(&u64::MAX.to_string());
    player.key('0');
    assert!(player.says(UiKey::SeedTooLong));
    player.press(Control::Erase);
    player.click(Action::EditSeed(SeedEdit::Digit(4)));
    player.press(Control::Confirm);
    assert_eq!(session(&player).run.seed(), u64::MAX - 1);
    assert!(player.visit(Action::Open(Dialog::Pause)).contains(&(u64::MAX - 1).to_string()));
}

#[test]
fn abandoning_a_run_takes_a_confirmation_and_its_seed_can_be_replayed() {
    for lang in Lang::ALL {
        let mut player = Player::open(*CONTENT, lang);
        player.confirm(2);
        assert!(player.spot(PLAY).refusal.is_none(), "two Enters reach the first battle");
        let leave = |player: &mut Player, key| {
            player.press(Control::Back);
            player.key('T');
            player.key(key);
        };
        leave(&mut player, 'N');
        player.confirm(3);
        assert_eq!(session(&player).run.seed(), SEED);
        player.key('A');
        assert_ne!(session(&player).run.seed(), SEED);
        leave(&mut player, 'H');
        assert!(player.says(UiKey::Abandoned));
        player.click(Action::Replay(0));
        player.press(Control::Confirm);
        player.key('A');
        assert_eq!(session(&player).run.seed(), SEED);
    }
}

#[test]
fn an_achievement_is_announced_and_opens_its_tier() {
    let tier = *CONTENT.ladder().iter().find(|tier| tier.locked).unwrap();
    let reward = CONTENT.achievements.iter().find(|it| it.tiers.contains(&tier.id)).unwrap();
    let goal = Achievement { trigger: Trigger::Hit, condition: None, tier: None, ..*reward };
    let content = Content { achievements: [goal].into_iter().collect(), ..*CONTENT };
    let mut player = Player::open(content, Lang::En);
    player.press(Control::Confirm);
    assert!(player.spot(Action::ChooseTier(tier.id)).refusal.is_some());
    player.press(Control::Confirm);
    player.key('H');
    assert!(player.shows(&player.game().words.reward(&goal).unwrap()));
    let mut player = player.relaunched(None);
    player.key('N');
    player.click(Action::ChooseTier(tier.id));
    player.press(Control::Confirm);
    player.key('A');
    assert_eq!(view(&player).tier().id, tier.id);
}

#[test]
fn a_locked_lord_is_refused_and_a_chosen_one_is_played_remembered_and_replayed() {
    let lord = *CONTENT.lords_in_order()[1];
    let locked = [*CONTENT.lords_in_order()[0], Lord { locked: true, ..lord }];
    let mut player =
        Player::open(Content { lords: locked.into_iter().collect(), ..*CONTENT }, Lang::En);
    player.press(Control::Confirm);
    player.click(Action::ChooseLord(lord.id));
    player.press(Control::Confirm);
    assert_eq!(view(&player).deck().len(), 52);

    let mut player = Player::open(fixture(1_000_000, 0), Lang::En);
    player.press(Control::Confirm);
    player.tab_to(Action::ChooseLord(lord.id));
    assert!(player.shows_in_full(&player.game().words.lord(&lord)));
    player.click(Action::Start);
    while !session(&player).is_over() {
        player.press(Control::Confirm);
    }
    let mut player = player.relaunched(None);
    player.key('H');
    assert!(player.shows(&lord.name.en));
    player.click(Action::Replay(0));
    player.press(Control::Confirm);
    assert_eq!((view(&player).lord(), view(&player).deck().len()), (Some(&lord), 40));
}

#[test]
fn every_rule_of_every_tier_is_read_in_full() {
    let open = CONTENT.tiers.iter().map(|&row| Tier { locked: false, ..row }).collect();
    for lang in Lang::ALL {
        let mut player = Player::open(Content { tiers: open, ..*CONTENT }, lang);
        player.press(Control::Confirm);
        for tier in CONTENT.ladder() {
            player.click(Action::ChooseTier(tier.id));
            assert!(player.shows_in_full(&player.game().words.tier(tier)), "{}", tier.id);
        }
    }
}

#[test]
fn the_collection_has_what_a_market_offered() {
    let mut player = rich_with(0, everything_open(9));
    player.press(Control::Back);
    player.keys("TC");
    let (edit, lord) = (&CONTENT.edits.rows()[0], CONTENT.lords_in_order()[0]);
    for (tab, subject, history) in [
        (CollectionTab::Deck, Subject::Edit(edit.id), edit.history),
        (CollectionTab::Lords, Subject::Lord(lord.id), lord.history),
    ] {
        player.click(Action::ChooseTab(tab));
        player.hover_everything();
        assert!(player.visit(Action::inspect(subject)).contains(history.en.as_str()));
    }
}
