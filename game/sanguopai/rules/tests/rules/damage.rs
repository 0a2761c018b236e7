use super::*;

/// The enemy's 16 and a ten, so that any total wins.
const ENEMY_BUSTS: &str = "10 6 10";

#[test]
fn base_damage_follows_the_designs_table() {
    let table = [
        ("K A", 231),
        ("K Q", 240),
        ("K 9", 247),
        ("K 8", 252),
        ("K 7", 255),
        ("K 6", 256),
        ("K 5", 255),
        ("K 2", 240),
    ];
    for (hand, base) in table {
        assert_eq!(
            Game::new().deal(&format!("{hand} {ENEMY_BUSTS}")).play().damage(),
            base,
            "{hand}"
        );
    }
}

#[test]
fn adds_come_before_multipliers_in_any_order() {
    let skills = ["score add 50", "score multiply 1.2", "score multiply 1.5"];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let game = order.iter().fold(Game::new(), |game, &at| game.skill(skills[at]));
        assert_eq!(game.deal(WIN).play().damage(), 522, "{order:?}");
    }
}

#[test]
fn binary_rounding_never_costs_a_point() {
    assert_eq!(Game::new().skill("score multiply 1.15").deal(WIN).play().damage(), 276);
    let game = Game::new().skill("score add 60").skill("score multiply 1.13");
    assert_eq!(game.deal(&format!("K 2 {ENEMY_BUSTS}")).play().damage(), 339);
}

#[test]
fn pairs_of_decimal_factors_match_whole_number_arithmetic() {
    for (first, second) in (101..200_u64).zip((105..300).step_by(5).cycle()) {
        let factor = |percent| format!("score multiply {}", percent as f64 / 100.0);
        let game = Game::new().skill("score add 9760").skill(&factor(first)).skill(&factor(second));
        assert_eq!(game.deal(WIN).play().damage(), first * second, "{first}% × {second}%");
    }
}

#[test]
fn a_long_chain_of_factors_stays_exact() {
    let game = (0..20).fold(Game::new().skill("score add 759"), |game, _| {
        game.skill("score multiply 0.000064").skill("score multiply 15625")
    });
    assert_eq!(game.deal(WIN).play().damage(), 999);
}

#[test]
fn a_true_fraction_is_rounded_down() {
    assert_eq!(Game::new().skill("score multiply 1.004").deal(WIN).play().damage(), 240);
}

#[test]
fn damage_and_money_saturate() {
    let huge = (0..40).fold(Game::new(), |game, _| game.skill("score multiply 1e15"));
    let table = huge.clone().edit("settings", json!({ "starting_money": 5 })).deal(WIN).play();
    assert_eq!((table.damage(), table.view().money()), (u64::MAX, u64::MAX));
    assert_eq!(huge.skill("score multiply 0").deal(WIN).play().damage(), 0);
    assert_eq!(Game::new().skill("score add -1000").deal(WIN).play().damage(), 0);
}

#[test]
fn damage_lowers_morale_and_is_paid_with_its_overkill() {
    let table = Game::new().deal(WIN).play();
    assert_eq!((table.view().morale(), table.view().money()), (STURDY - 240, 240));
    let table = Game::new().morale(100).deal(WIN).play();
    assert_eq!((table.view().morale(), table.view().money()), (0, 240));
}

#[test]
fn the_event_breaks_the_damage_down_general_by_general() {
    let game = Game::new().skill("score multiply 1.5").skill("score add 50").skill("play add 10");
    let table = game.deal(WIN).play();
    let ended = table.events.iter().find_map(|event| match event {
        Event::RoundEnded(result) => result.breakdown.clone(),
        _ => None,
    });
    let breakdown = ended.unwrap();
    assert_eq!((breakdown.total, breakdown.precision, breakdown.base), (20, 11, 240));
    let steps = Vec::from_iter(breakdown.steps.iter().map(|step| {
        let Source::General(id) = step.source else { panic!("{step:?} is not a general's") };
        (id.key().as_str(), step.bonus, step.damage)
    }));
    let expected = [
        ("g1", Bonus::Add(50.0), 290),
        ("g2", Bonus::Add(10.0), 300),
        ("g0", Bonus::Multiply(1.5), 450),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn what_a_round_earns_is_kept_until_it_is_scored_and_no_longer() {
    let game = Game::new().skill("hit multiply 1.5").skill("discard add 60");
    let first = game.deal("K Q 10 7 5  K Q 10 7").hit().then(discard(&[2])).play();
    assert_eq!(first.damage(), 450);
    assert_eq!(first.go_on().play().damage(), 240);
    let busted = game.deal("K Q 10 7 5  K Q 10 7").hit().play();
    assert_eq!(busted.go_on().play().damage(), 240);
}
