//! Crowded screens stay readable, and every choice on them in reach.

use survivors_rules::Input;

use super::*;

/// A run in its first shop, holding every relic and every card that suits its weapon.
fn fullest_run(player: &Player) -> Run {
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
fn the_shop_the_dialogs_and_the_endings_hold_the_fullest_build() {
    for content in [gentle(RICH), deadly()] {
        for lang in Lang::ALL {
            let player = &mut Player::open(content, lang);
            let run = fullest_run(player);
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
                player.visit(Action::Open(dialog));
            }
            player.press(Control::Back);
            play_to_the_end(player);
            assert_eq!(player.game().screen, Screen::Ending);
            player.hover_everything();
        }
    }
}

#[test]
fn the_shop_shows_all_that_the_fullest_build_holds() {
    let mut player = Player::open(gentle(RICH), Lang::En);
    let fullest = fullest_run(&player);
    player.game_mut().show(fullest);
    let notes = player.spots().into_iter().filter(|spot| spot.action.is_none());
    let notes = Vec::from_iter(notes.filter_map(|spot| spot.tooltip));
    let cards = run(&player).cards().filter(|it| it.0.weapon.is_none()).map(|it| it.0.name);
    for name in cards.chain(run(&player).relics().map(|relic| relic.name)) {
        assert!(notes.iter().any(|note| note.starts_with(name.en.as_str())), "{}", name.en);
    }
}

#[test]
fn the_arrows_reach_every_choice_of_the_menus() {
    for lang in Lang::ALL {
        let mut player = Player::open(*SURVIVORS, lang);
        use Screen::{Achievements, Characters, Gallery, Places, Title, Unlocks, Weapons};
        for screen in [Title, Places, Characters, Weapons, Gallery, Achievements, Unlocks] {
            player.game_mut().carry_out(Action::Show(screen));
            player.hover_everything();
        }
    }
}

#[cfg(feature = "live-reload")]
#[test]
fn text_that_overflows_is_traced_to_its_cell() {
    let (mut cards, mut enemies) = (SURVIVORS.cards.to_vec(), SURVIVORS.enemies.to_vec());
    cards[7].name.en =
        sheetbake_types::Text::new("A name that is far too long for the plate of a card");
    enemies[1].lore.zh = sheetbake_types::Text::new("很長的傳說。".repeat(99).leak());
    let (cards, enemies) = (Table::from_iter(cards), Table::from_iter(enemies));
    let content = Content { cards, enemies, ..*SURVIVORS };
    let cells = game_host::live::testing::overflowing_cells::<Survivors>(content);
    assert_eq!(Vec::from_iter(cells), ["cards[7].name.en", "enemies[1].lore.zh"]);
}
