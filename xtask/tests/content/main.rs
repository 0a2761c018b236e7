//! The commands that read and change workbooks, on samples.

mod cache;
mod catalogue;
mod checkout;
mod diff;
mod ids;
mod languages;
mod rpg;
mod samples;
mod sanguopai;
mod slips;
mod survivors;

fn row_with<'a>(text: &'a str, word: &str) -> &'a str {
    text.lines().find(|line| line.contains(word)).unwrap()
}

#[test]
fn workbooks_of_the_first_version_open_whole() {
    let checkout = checkout::Checkout::generated();
    // A column that is no longer known would be a warning, which fails this.
    let run = checkout.content(&["--check"]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    for (page, row, figure) in [
        ("docs/武將數值表.md", "`a`", "17"),
        ("docs/generated/survivors/商店數值表.md", "`final_brand`", "120%"),
        ("docs/generated/rpg/怪物圖鑑.md", "`black_widow`", "2d6 (7) + 中毒"),
    ] {
        assert!(row_with(&checkout.read(page), row).contains(figure), "{page}");
    }
}
