use playtest::{Playtest, Request};
use sanguopai_schema::General;
use serde_json::json;

use super::{multiplier, plain_game, workers};
use crate::{
    Options,
    bots::Ratings,
    studies::{Studies, Verdict},
};

#[test]
fn the_trial_tells_a_useless_general_from_an_overwhelming_one() {
    let factors = [1.0, 100.0].into_iter().chain([1.6; 10]).enumerate();
    let generals = factors.map(|(at, factor)| multiplier(&format!("g{at}"), factor));
    let content = &plain_game(&[2000], &Vec::from_iter(generals));
    let studies =
        Studies { content, ratings: &Ratings::new(content), workers: &workers(2), seed: 1 };
    let effects = studies.effects(content.ladder()[0], 3000).unwrap();
    let judged = |verdict| {
        let found = effects.generals.iter().filter(|it| it.verdict() == verdict);
        Vec::from_iter(found.map(|it| it.general).map(|General { id, .. }| id.key().as_str()))
    };
    assert_eq!([judged(Verdict::DeadWeight), judged(Verdict::Dominant)], [["g0"], ["g1"]]);
}

#[test]
fn the_report_covers_every_general_and_each_theme_that_four_of_a_faction_share() {
    let gamblers =
        ["wu", "wu", "wu", "wu", "wei"].map(|faction| json!({ "faction": faction, "chance": 0.5 }));
    let request = Request::parse(plain_game(&[200, 400], &gamblers), "--runs 4 --seed 5").unwrap();
    let files = Options::report(&request).unwrap().files;
    let ((_, page), charts) = files.split_first().unwrap();
    assert!(page.contains("--runs 4 --seed 5"));
    assert_eq!(page.matches("| Chance |").count(), 1);
    for (path, chart) in charts {
        assert!(page.contains(path.strip_prefix("docs/").unwrap()));
        assert!(!chart.contains("NaN") && !chart.contains("inf,"), "{path}");
    }
    assert_eq!(charts[2].1.matches("<circle").count(), gamblers.len());
}
