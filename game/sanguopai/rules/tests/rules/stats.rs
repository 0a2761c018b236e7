use super::*;

/// What a skill that gains $1 per `stat` was last paid.
fn last_reading(table: &Table) -> f64 {
    let amount = |event: &Event| match event {
        Event::SkillFired { amount, .. } => Some(*amount),
        _ => None,
    };
    let this_round =
        table.events.iter().rev().take_while(|event| !matches!(event, Event::RoundStarted { .. }));
    this_round.filter_map(amount).next().unwrap_or(0.0)
}

fn reader(game: Game, trigger: &str, stat: &str) -> Game {
    game.skill_with(&format!("{trigger} gain money 1"), json!({ "per": stat, "faction": "wei" }))
}

/// A loss, a push and a win of 21, then a fourth round of A♥ 2♥ 3♥ 3♣ Q♠ against a bust of 24.
#[test]
fn every_stat_reads_what_its_help_says() {
    let expected = r#"{
        "total": 19, "cards": 5, "suits": 3, "same_suit": 3, "same_rank": 2, "straight": 3, "aces": 1,
        "faces": 1, "low_cards": 3, "reds": 3, "blacks": 2, "spades": 1, "hearts": 3, "diamonds": 0,
        "clubs": 1, "last_card": 10, "over": 0, "up_card": 9, "enemy_total": 24, "enemy_cards": 3,
        "enemy_bust": 1, "margin": 5, "hits_left": 1, "hits": 5, "discards": 1, "cards_discarded": 2,
        "points_discarded": 12, "hands_left": 2, "discards_left": 1, "round": 4, "morale_percent": 77,
        "battle_hits": 6, "battle_discards": 2, "battle_cards_discarded": 3, "battle_wins": 1,
        "battle_losses": 1, "battle_pushes": 1, "battle_schemes": 0, "streak": 1, "money": 231,
        "stages_cleared": 0, "allies": 4, "wei_allies": 1, "shu_allies": 2, "wu_allies": 1,
        "qun_allies": 0, "factions": 3, "empty_slots": 1, "allies_left": 1, "allies_right": 2,
        "career_hits": 6, "career_discards": 2, "career_wins": 1, "career_losses": 1,
        "career_twenty_ones": 1, "career_battles": 0, "career_schemes": 0, "career_sales": 0,
        "career_rerolls": 0, "times_fired": 0, "boss": 0, "stages_left": 2, "best_damage": 231,
        "schemes": 0, "relics": 0, "twos": 1, "threes": 2, "fours": 0, "fives": 0, "sixes": 0,
        "sevens": 0, "eights": 0, "nines": 0, "tens": 0, "jacks": 0, "queens": 1, "kings": 0,
        "inscribed": 0, "deck_cards": 52, "deck_inscribed": 0, "cards_burnt": 0, "trainings": 0,
        "promotions": 0, "left_bonus": 50, "right_bonus": 50, "counter": 0, "fired": 0
    }"#;
    let expected: Value = serde_json::from_str(expected).unwrap();
    let deck = "Ks 6s 10s 7s 2s  Kh 7h 10h 7d  As Kd 10d 8s  Ah 2h 9s 6h 3h 3c 4s 8h Qs 9h";
    for stat in Stat::ALL {
        let idle = |faction| json!({ "trigger": "sale", "faction": faction });
        let only_now = json!({ "per": stat, "faction": "wei", "condition": "round = 4" });
        let game = Game::new().morale(1000).edit("settings", json!({ "hands": 6, "hits": 6 }));
        let game = game.ally(idle("shu")).skill_with("score gain money 1", only_now);
        let table = game.ally(idle("shu")).ally(idle("wu")).deal(deck);
        let table = table.hit().then(discard(&[2])).play().go_on().play().go_on().play().go_on();
        let table = table.hit().hit().hit().hit().hit().then(discard(&[4, 5])).play();
        assert_eq!(Some(last_reading(&table)), expected[stat.key()].as_f64(), "{stat:?}");
    }
}

#[test]
fn a_bust_is_measured_and_an_ace_ends_a_straight() {
    assert_eq!(
        last_reading(&reader(Game::new(), "bust", "over").deal("K Q 10 7 5").hit().play()),
        4.0
    );
    assert_eq!(last_reading(&reader(Game::new(), "hit", "straight").deal("K Q 10 7 A").hit()), 3.0);
}

#[test]
fn a_career_begins_at_recruitment() {
    let expected = [
        ("career_wins", 0.0),
        ("career_battles", 0.0),
        ("career_rerolls", 1.0),
        ("career_sales", 1.0),
        ("stages_cleared", 1.0),
    ];
    for (stat, reading) in expected {
        let mut game = reader(Game::new().morale(10).ally(json!({})), "hit", stat);
        game.setup.generals.pop();
        let table = game.deal(WIN).reach_market().then(Command::Reroll).then(Command::Buy(0));
        let table = table.then(Command::Sell(0)).then(Command::Reroll).go_on().hit();
        assert_eq!(last_reading(&table), reading, "{stat}");
    }
}

#[test]
fn a_skill_can_count_its_own_firings() {
    let game = Game::new().skill_with("hit add 1", json!({ "condition": "times_fired < 2" }));
    assert_eq!(game.deal(WIN).hit().hit().hit().fired().len(), 2);
}

#[test]
fn what_a_run_has_built_is_counted() {
    let expected =
        [("inscribed", 1), ("deck_inscribed", 2), ("cards_burnt", 1), ("deck_cards", 51)];
    for (stat, reading) in expected.into_iter().chain([("trainings", 3), ("promotions", 1)]) {
        let rank = json!({ "order": 1, "price": 1, "strength": 1, "multiplier": 1 });
        let mut game = reader(Game::new().skill("play burn up_card"), "play", stat)
            .row("inscriptions", skill("score add 1", json!({})))
            .row("formations", skill("score add 1", json!({})))
            .row("ranks", rank);
        game.setup.inscribed = cards("K 2").iter().map(|&it| (it, id("inscriptions0"))).collect();
        (game.setup.formations, game.setup.ranks) = (vec![(id("formations0"), 3)], vec![1]);
        assert_eq!(last_reading(&game.deal(LOSE).play()), f64::from(reading), "{stat}");
    }
}
