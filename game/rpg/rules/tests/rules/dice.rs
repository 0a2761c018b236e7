use proptest::prelude::*;
use sheetbake_types::Notation;

use super::*;

#[test]
fn dice_are_printed_as_typed_and_know_their_bounds() {
    let cases = [
        ("2d6", 2, 12, 7.0, None),
        ("1d8-1", 0, 7, 3.5, None),
        ("0d8+15", 15, 15, 15.0, None),
        ("1d3+poison", 1, 3, 2.0, Some(Status::Poison)),
        ("0d1+confusion", 0, 0, 0.0, Some(Status::Confusion)),
        ("2d4+1+burn", 3, 9, 6.0, Some(Status::Burn)),
    ];
    for (text, min, max, mean, status) in cases {
        let dice = Dice::parse(text).unwrap();
        assert_eq!((dice.min(), dice.max(), dice.mean(), dice.status), (min, max, mean, status));
        assert_eq!(dice.write(), text);
    }
}

#[test]
fn a_chinese_keyboard_and_loose_typing_are_understood() {
    for (typed, meant) in [("２Ｄ６＋１", "2d6+1"), ("d8", "1d8"), ("1d4 + 流血", "1d4+bleed")]
    {
        assert_eq!(Dice::parse(typed).unwrap().write(), meant);
    }
}

#[test]
fn bad_dice_say_what_is_wrong() {
    let cases = [
        (
            "is not a roll",
            &["5", "2d", "2x6", "1d6+", "1d6+1+1", "1d6+1d4", "1.5d6", "1d6-poison"][..],
        ),
        ("out of range", &["1d0", "101d6", "1d6+10001", "99999999999d6"]),
        ("never rolls above 0", &["0d6", "1d4-4", "1d4-9+burn"]),
        ("is not a status", &["1d6+posion"]),
    ];
    for (complaint, texts) in cases {
        for text in texts {
            let message = Dice::parse(text).unwrap_err();
            assert!(message.en().contains(complaint), "{text}: {}", message.en());
        }
    }
}

proptest! {
    #![proptest_config(crate::random_play::seeded(500))]

    #[test]
    fn whatever_is_accepted_reads_back_the_same(text in "[0-9]{0,3}[dD骰][0-9]{0,4}([-+ ](burn|中毒|[0-9]{0,5}|.)){0,2}") {
        if let Ok(dice) = Dice::parse(&text) {
            prop_assert_eq!(Dice::parse(&dice.write()), Ok(dice));
        }
    }
}
