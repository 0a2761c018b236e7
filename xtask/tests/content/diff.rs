//! `cargo xtask diff`.

use crate::checkout::Checkout;

#[test]
fn cells_with_a_notation_are_shown_as_they_are_typed() {
    let checkout = Checkout::generated();
    let fill = |dice, condition| {
        checkout.edit("rpg", "monsters", |sheet| sheet.set("wolf", "hp", dice));
        checkout.edit_generals(|sheet| sheet.set("c", "condition", condition));
    };
    fill("2d8+1", "total >= 17");
    checkout.commit();
    fill("3d6+2", "total >= 19");
    let run = checkout.run("diff", &["--lang", "en"]);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    for change in ["2d8+1 → 3d6+2", "total >= 17 → total >= 19"] {
        assert!(run.stdout.contains(change), "{change} is not in:\n{}", run.stdout);
    }
    assert!(!run.stdout.contains("sides"), "{}", run.stdout);
}
