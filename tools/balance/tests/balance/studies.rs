use balance::sanguopai::{
    bots::Ratings,
    report,
    studies::{Laboratory, Verdict},
};
use game_common::Choice;
use sanguopai_schema::{Content, Faction, General};

use crate::workbooks::{CONTENT, RATINGS, multiplier, plain_game, workers};

#[test]
fn the_trial_tells_a_useless_general_from_an_overwhelming_one() {
    let factors = [1.0, 100.0].into_iter().chain([1.6; 10]).enumerate();
    let generals = factors.map(|(at, factor)| multiplier(&format!("g{at}"), factor));
    let content = &Content { generals: generals.collect(), ..plain_game(&[2000]) };
    let laboratory =
        Laboratory { content, ratings: &Ratings::new(content), workers: &workers(2), seed: 1 };
    let effects = laboratory.effects(content.ladder()[0], 3000).unwrap();
    let judged = |verdict| {
        let found = effects.generals.iter().filter(|it| it.verdict() == verdict);
        Vec::from_iter(found.map(|it| it.general).map(|General { id, .. }| id.key().as_str()))
    };
    assert_eq!([judged(Verdict::DeadWeight), judged(Verdict::Dominant)], [["g0"], ["g1"]]);
}

#[test]
fn the_report_covers_every_general_and_two_builds_of_each_faction() {
    let laboratory =
        Laboratory { content: &CONTENT, ratings: &RATINGS, workers: &workers(2), seed: 5 };
    let findings = laboratory.findings(4).unwrap();
    for &faction in Faction::ALL {
        assert!(
            findings.builds.iter().filter(|it| it.faction == faction).count() >= 2,
            "{faction:?}"
        );
    }
    let [(_, page), charts @ ..] = report::files(&CONTENT, &findings);
    assert!(page.contains("--runs 4 --seed 5"));
    for (path, chart) in &charts {
        assert!(page.contains(path.strip_prefix("docs/").unwrap()));
        assert!(!chart.contains("NaN") && !chart.contains("inf,"), "{path}");
    }
    assert_eq!(charts[2].1.matches("<circle").count(), CONTENT.generals.len());
}
