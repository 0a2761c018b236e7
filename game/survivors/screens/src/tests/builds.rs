//! Locking, evolving and endless play, as a player meets them.

use serde_json::json;
use survivors_rules::Vec2;
use survivors_schema::{Action as Deed, Card, Evolution, Trigger, pictures::SHOT};

use super::*;
use crate::words::RowWords;

/// The first weapon evolves with three levels, and its enchantments are the only cards.
fn evolving() -> Content {
    let (weapon, content) = (SURVIVORS.weapons.rows()[0].id, gentle(RICH));
    let row = json!({
        "id": "grand", "name": { "zh": "大砲", "en": "Grand Gun" }, "description": { "zh": "轟。", "en": "Boom." },
        "weapon": weapon, "levels": 3, "first": { "stat": "pierce", "value": 9 }, "icon": "meteor", "picture": "gear",
    });
    let cards = content.cards.iter().copied().filter(|card| card.weapon == Some(weapon)).collect();
    let evolutions = [serde_json::from_value::<Evolution>(row).unwrap()].into_iter().collect();
    Content { cards, evolutions, ..content }
}

/// Whether a picture of a shot is drawn within two seconds, with a demon nearby.
fn comes_to_show(player: &mut Player, picture: &'static str) -> bool {
    let run = &mut player.game_mut().session.as_mut().unwrap().run;
    run.place_enemy(&SURVIVORS.enemies.rows()[0], run.player().at + Vec2::X * 90.0);
    let strip = game_engine::Sprite::named(&SHOT.name(sheetbake_types::Text::new(picture)));
    (0..40).any(|_| {
        player.run(0.05);
        player
            .pictures()
            .iter()
            .any(|(sprite, _)| (0..strip.frames()).any(|n| strip.frame(n) == *sprite))
    })
}

#[test]
fn a_ware_that_is_too_dear_is_locked_by_key_and_waits_in_the_next_shop() {
    let mut player = in_first_shop(gentle(0), Lang::En);
    let card = run(&player).shop().unwrap().cards[2].card;
    player.key('H');
    assert!(player.says(UiKey::LockPrompt));
    player.hover_everything();
    player.key('3');
    assert!(!player.says(UiKey::LockPrompt));
    player.key('N');
    wait_out_wave(&mut player);
    player.hover(Action::Shop(Command::BuyCard(0)));
    assert!(player.says(UiKey::LockedHelp) && run(&player).shop().unwrap().cards[0].card == card);
}

#[test]
fn the_card_that_completes_the_enchantments_says_so_and_the_weapon_then_looks_different() {
    for lang in Lang::ALL {
        let mut player = in_first_shop(evolving(), lang);
        let words = player.game().words;
        player.key('1');
        assert!(!player.shows_in_full(&words.get(UiKey::Evolves)));
        player.key('2');
        assert!(
            player.shows(&words.fill(UiKey::Evolution, &[&2, &3]))
                && player.shows_in_full(&words.get(UiKey::Evolves))
        );
        player.hover_everything();
        player.key('3');
        assert_eq!(player.game().dialogs, [Dialog::Evolved]);
        assert!(player.shows(&words.wording().effect(run(&player).evolution().unwrap())[0]));
        player.press(Control::Confirm);
        player.key('N');
        assert!(comes_to_show(&mut player, "gear"));
    }
}

#[test]
fn whatever_an_action_puts_on_the_field_is_seen() {
    use Deed::*;
    let pictures = [
        (Shards, "shard"),
        (Spirits, "spirit"),
        (Smite, "smite"),
        (Flames, "flame"),
        (Mine, "mine"),
        (Sentry, "sentry"),
        (Blades, "blade"),
        (Crescents, "crescent"),
        (Pull, "vortex"),
    ];
    for (deed, picture) in pictures {
        let (action, amount, radius) = (Some(deed), Some(1.0), Some(100.0));
        let (trigger, interval) = (Trigger::Timer, Some(0.1));
        let card = Card { action, amount, radius, trigger, interval, ..SURVIVORS.cards.rows()[0] };
        let mut player = in_first_shop(
            Content { cards: [card].into_iter().collect(), ..gentle(RICH) },
            Lang::En,
        );
        player.keys("1N");
        assert!(comes_to_show(&mut player, picture), "{picture}");
    }
}

#[test]
fn a_win_goes_on_into_endless_play_which_is_saved_and_counts_no_second_win() {
    let content = gentle(0);
    let waves = edited(content.waves, |row| Wave { endless: row.boss.is_some(), ..row });
    let mut player = in_first_shop(Content { waves, ..content }, Lang::En);
    play_to_the_end(&mut player);
    let count = run(&player).wave_count();
    player.hover_everything();
    player.click(Action::GoOn);

    let mut player = player.relaunched(Some(Lang::En));
    player.click_each(&[Action::Continue, NEXT_WAVE]);
    assert!(player.shows(&player.game().words.fill(UiKey::HudEndless, &[&(count + 1)])));
    wait_out_wave(&mut player);
    let (game, run) = (player.game(), run(&player));
    let profile = game.saves.profile.get();
    let furthest = profile.progress.furthest_wave(run.place().id, run.difficulty().id);
    assert_eq!((game.screen, profile.wins, furthest), (Screen::Shop, 1, Some(count + 1)));
}
