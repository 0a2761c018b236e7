//! The notation in which designers write conditions.

use game_common::Choice;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use sanguopai_schema::{Comparator, Comparison, Condition, Stat};
use sheetbake_types::Notation;

#[test]
fn it_reads_what_designers_type() {
    let cases = [
        ("total>=17;suits=1", "total >= 17; suits = 1"),
        ("點數 ≥ 17；花色數＝１", "total >= 17; suits = 1"),
        ("ＴＯＴＡＬ　＜＝　１６，Hands Left == 0", "total <= 16; hands_left = 0"),
        ("點數≠敵將點數 且 a張數 ≦ 2", "total != enemy_total; aces <= 2"),
        ("money > 1,000, cards <> 2\nstreak > −1;", "money > 1000; cards != 2; streak > -1"),
        ("total > 17 OR total < 5; cards = 2", "cards = 2; total > 17 or total < 5"),
        ("點數 = 20 或 點數 = 21或K張數≥1", "total = 20 or total = 21 or kings >= 1"),
        ("money >= 1.5萬; streak > -0.25万", "money >= 15000; streak > -2500"),
        ("金錢 >= $5萬 && 累計21點 > = 1", "money >= 50000; career_twenty_ones >= 1"),
    ];
    for (typed, meant) in cases {
        assert_eq!(Condition::parse(typed).map(|condition| condition.write()), Ok(meant.into()));
    }
}

#[test]
fn a_fault_is_named_in_both_languages() {
    let cases = [
        ("totl >= 17", "\"total\" (點數)", "「點數」"),
        ("花色 = 1", "\"suits\"", "「花色數」"),
        ("total > enemy_totl", "\"enemy_total\"", "「敵將點數」"),
        ("total 17", "not a comparison", "不是一個比較"),
        ("total >=", "not a comparison", "不是一個比較"),
        ("12 < total < 17", "not a comparison", "不是一個比較"),
        ("total > 17 or cards", "not a comparison", "不是一個比較"),
        ("total => 17", "\"=>\" is not a sign", "「=>」"),
        ("total > 16.5", "\"16.5\" is not a whole number", "「16.5」"),
        ("money > 1.00005萬", "not a whole number", "整數"),
        ("money > .-5萬", "not a whole number", "整數"),
        ("money > 99999999999999999999", "15 digits", "15 位數"),
    ];
    for (typed, english, chinese) in cases {
        let message = Condition::parse(typed).unwrap_err();
        assert!(message.en().contains(english) && message.zh().contains(chinese), "{message:?}");
    }
}

#[test]
fn every_stat_is_known_by_its_key_and_by_its_label() {
    for &stat in Stat::ALL {
        assert_eq!(serde_json::json!(stat), stat.key());
        for name in [stat.key(), stat.label()] {
            let condition = Condition::parse(&format!("{name} = {name}")).unwrap();
            assert_eq!(Vec::from_iter(condition.stats()), [stat, stat]);
        }
    }
}

fn comparison() -> impl Strategy<Value = Comparison> {
    let number = (-999_999_999_999_999..=999_999_999_999_999_i64).prop_map(|number| (number, None));
    let right = prop_oneof![number, select(Stat::ALL).prop_map(|stat| (0, Some(stat)))];
    (select(Stat::ALL), select(Comparator::ALL), right).prop_map(
        |(stat, comparator, (number, other))| Comparison { stat, comparator, number, other },
    )
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn what_is_written_reads_back(all in prop::collection::vec(comparison(), 0..5)) {
        let condition = Condition::all_of(all);
        prop_assert_eq!(Condition::parse(&condition.write()), Ok(condition));
    }

    #[test]
    fn any_text_is_refused_or_read_for_good(
        text in "(total|點數| or |或|[<>=!≥≠＝]|[0-9１]|[ ,;、$萬.-]|\\PC){0,12}",
    ) {
        match Condition::parse(&text) {
            Ok(condition) => prop_assert_eq!(Condition::parse(&condition.write()), Ok(condition)),
            Err(message) => prop_assert_ne!(message.en(), message.zh()),
        }
    }
}
