//! The row of generals: its names and figures, dragging, and those who leave.

use game_engine::{Input, Point};
use sanguopai_schema::{Also, Stat, Target};

use super::{
    animation::{run_animation, watching_deal},
    *,
};

fn centre(player: &Player, slot: usize) -> Point {
    player.spot(Action::inspect(Subject::Held(slot))).rect.center()
}

fn drag(player: &mut Player, from: Point, to: Point) {
    for input in [Input::Click(from), Input::PointAt(to), Input::MouseUp] {
        player.send(input);
    }
}

#[test]
fn a_general_is_dragged_to_another_slot_in_a_battle_or_the_market() {
    let battle = |count| dealt(&WINNING_DEAL, fixture(1000, count), Lang::En);
    for mut player in [battle(10), battle(30), rich_with(4, everything_open(9))] {
        let mut expected = held(&player);
        let (from, to) = (centre(&player, 0), centre(&player, 3));
        drag(&mut player, from, to);
        expected[..4].rotate_left(1);
        assert_eq!((held(&player), &player.game().dialogs[..]), (expected, &[][..]));
    }
}

#[test]
fn a_shaky_click_opens_the_page_and_a_drag_that_comes_back_does_nothing() {
    let mut player = dealt(&WINNING_DEAL, fixture(1000, 3), Lang::En);
    let (before, from) = (held(&player), centre(&player, 1));
    drag(&mut player, from, Point::new(from.x + 12, from.y + 90));
    assert_eq!((held(&player), &player.game().dialogs[..]), (before, &[][..]));
    drag(&mut player, from, Point::new(from.x + 2, from.y));
    assert_eq!(player.game().dialogs, [Dialog::Detail(Subject::Held(1))]);
}

#[test]
fn a_key_ends_a_drag_and_moves_nobody() {
    let mut player = dealt(&[2, 3, 10, 7, 4], fixture(1000, 3), Lang::En);
    let (before, from, to) = (held(&player), centre(&player, 0), centre(&player, 2));
    player.send(Input::Click(from));
    player.send(Input::PointAt(to));
    player.key('H');
    player.send(Input::MouseUp);
    assert_eq!((held(&player), view(&player).hand().len()), (before, 3));
}

#[test]
fn a_name_that_is_too_long_keeps_its_surname() {
    let mut content = fixture(1000, 10);
    let mut generals = content.generals.rows().to_vec();
    generals[0].name.en = Text::new("Xiahou Yuanrang");
    content.generals = generals.into_iter().collect();
    assert!(dealt(&WINNING_DEAL, content, Lang::En).shows_in_full("Xiahou Y."));
}

#[test]
fn the_market_shows_how_far_a_general_has_grown() {
    let growing = |row| General {
        effect: Effect::Grow,
        value: Some(0.25),
        per: Some(Stat::StagesCleared),
        ..row
    };
    let mut content = with_general(100, growing);
    let third = Enemy { id: Id::new(Text::new("third")), order: 2, ..content.enemies.rows()[0] };
    content.enemies = content.enemies.iter().copied().chain([third]).collect();
    let mut player = rich_with(1, content);
    assert_eq!(player.times_shown("×1.25"), 1);
    while view(&player).stages_cleared() < 2 || !player.says(UiKey::Market) {
        assert!(!session(&player).is_over());
        player.press(Control::Confirm);
    }
    assert_eq!((player.times_shown("×1.25"), player.times_shown("×1.5")), (0, 1));
}

#[test]
fn a_counter_is_shown_and_its_figure_shrinks_with_it() {
    let (trigger, condition, target, per, chance) = Default::default();
    let also = [Also {
        effect: Effect::Count,
        value: Some(-1.0),
        trigger,
        condition,
        target,
        per,
        chance,
    }];
    let fading = |row| General {
        value: Some(30.0),
        per: Some(Stat::Counter),
        counter: Some(14),
        also: also.into_iter().collect(),
        ..row
    };
    let player = dealt(&WINNING_DEAL, with_general(100, fading), Lang::En);
    assert_eq!(["14", "+420"].map(|it| player.times_shown(it)), [1, 1]);
    let player = rich_with(1, with_general(100, fading));
    assert_eq!(["13", "+390"].map(|it| player.times_shown(it)), [1, 1]);
}

#[test]
fn one_more_offer_is_not_called_a_slot() {
    let host = |row| General {
        trigger: Trigger::Passive,
        effect: Effect::Change,
        target: Some(Target::Offers),
        value: Some(1.0),
        ..row
    };
    let player = dealt(&WINNING_DEAL, with_general(100, host), Lang::En);
    assert!(player.says(UiKey::BriefOffers) && !player.says(UiKey::BriefSlots));
}

#[test]
fn a_general_who_leaves_stays_on_show_until_the_hand_is_scored() {
    let guest =
        |row| General { trigger: Trigger::RoundEnd, effect: Effect::Leave, value: None, ..row };
    let content = with_general(1000, guest);
    let name = content.generals.rows()[0].name.get(Lang::En);
    let mut player = watching_deal(&WINNING_DEAL, content, &[]);
    player.click(PLAY);
    assert_eq!(held(&player), []);
    let heard = run_animation(&mut player, |player| {
        assert!(player.shows(name) || !player.shows("1,000 / 1,000"), "gone before the blow");
    });
    assert!(heard.contains(&"leave") && !player.shows(name));
}
