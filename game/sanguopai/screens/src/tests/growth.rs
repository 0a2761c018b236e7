//! Ranks and formations.

use sanguopai_schema::Target;

use super::{
    animation::{animation, run_animation},
    *,
};
use crate::words::RowWords;

#[test]
fn a_promotion_shows_its_figures_before_it_is_bought_on_the_portrait_or_the_page() {
    let mut player = rich_with(1, everything_open(9));
    let (words, money, promote) =
        (player.game().words, view(&player).money(), Action::Rule(Command::Promote(0)));
    player.hover(promote);
    assert!(player.shows(&words.becomes("+50", "+75")));
    player.watch();
    player.click(promote);
    assert!(run_animation(&mut player, |_| {}).contains(&"promote"));
    assert_eq!((player.times_shown("+75"), view(&player).money()), (1, money - 1000));

    player.click(Action::inspect(Subject::Held(0)));
    assert!(player.shows("Captain") && player.shows(&words.becomes("+75", "+100")));
    player.key('P');
    assert!(player.shows("On a win, +100 damage") && !player.offers(promote));
    player.press(Control::Back);
    assert!(!player.offers(promote), "there is no higher rank");
}

#[test]
fn a_promoted_general_with_no_figure_keeps_its_word_beside_the_one_it_gains() {
    let seer = |row| General {
        trigger: Trigger::Passive,
        effect: Effect::Peek,
        target: Some(Target::HoleCard),
        value: None,
        ..row
    };
    let content = with_general(100, seer);
    let setup = Setup { generals: first_generals(&content, 1), ranks: vec![1], ..Setup::default() };
    let player = in_battle(content, Lang::En, &setup);
    assert!(player.says(UiKey::BriefPeek) && player.times_shown("×1.1") == 1);
}

#[test]
fn a_formation_is_trained_and_then_listed_with_its_level() {
    let mut player = rich_with(0, everything_open(9));
    let formation = view(&player).training_offers().next().unwrap().item;
    assert!(
        player
            .visit(Action::Open(Dialog::Army))
            .contains(&player.game().words.get(UiKey::NoFormations))
    );
    player.watch();
    player.tab_to(Action::Rule(Command::Train(0)));
    assert!(run_animation(&mut player, |_| {}).contains(&"train"));
    assert!(player.offers(Action::inspect(Subject::Trained(formation.id))));
    let words = player.game().words;
    let army = player.visit(Action::Open(Dialog::Army));
    assert!(
        army.contains(&words.fill(UiKey::AtLevel, &[&formation.name.en, &1]))
            && army.contains(&words.skill(formation))
    );
    assert!(player.game().saves.profile.get().seen.formations.contains(&formation.id));
}

#[test]
fn the_formation_that_a_hand_makes_is_named_before_and_while_it_is_scored() {
    let formations = Vec::from_iter(CONTENT.formations.iter().map(|row| (row.id, 2)));
    for lang in Lang::ALL {
        let setup = Setup {
            deck: deck(&[13, 13, 10, 7]),
            formations: formations.clone(),
            ..Setup::default()
        };
        let mut player = in_battle(fixture(1000, 0), lang, &setup);
        let trained = Vec::from_iter(view(&player).trained_formations());
        let [pair, one_suit] = [0, 1].map(|at| player.game().words.training(trained[at]));
        assert_eq!([&pair, &one_suit].map(|name| player.times_shown(name)), [1, 0]);
        player.watch();
        player.click(PLAY);
        let mut is_unfurled = false;
        let heard = run_animation(&mut player, |player| {
            is_unfurled |= player.shows(&pair)
                && player.says(UiKey::OutcomeWin)
                && animation(player).score.steps().is_empty();
        });
        assert!(is_unfurled && heard.contains(&"formation"));
        assert_eq!((view(&player).morale(), player.times_shown(&pair)), (1000 - 240 - 150, 1));
    }
}
