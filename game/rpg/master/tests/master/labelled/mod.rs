//! Four sets of model-labelled lines, written without sight of the parser or its vocabulary.
//!
//! A row has a situation, a language, a line, a kind and what is expected, with ` | ` between
//! outcomes that are equally right. An `act` must leave the adventure as its commands do. An
//! `answer` must change nothing and speak of its topic, and `nothing` must change nothing.

mod labels;
mod situation;

use std::collections::BTreeMap;

use game_common::Lang;

use crate::support::{master_of, state, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Understood,
    /// It asked, refused or gave another answer, and changed nothing.
    Missed,
    WrongChange,
}

fn verdicts(set: &str) -> Vec<Verdict> {
    let (mut masters, mut tally) = (BTreeMap::new(), BTreeMap::new());
    let judge = |row: &'_ str| {
        let [situation, language, line, kind, expected] = Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        let stage = || master_of(&situation::staged(situation), Lang::En);
        let start = masters.entry(situation.to_owned()).or_insert_with(stage);
        let (before, mut master) = (start.adventure().unwrap(), start.clone());
        let reply = master.say(line);
        let labels = master.choices().into_iter().filter(|it| !start.choices().contains(it));
        let told = labels.fold(text(&reply), |told, choice| told + "\n" + &choice.label);
        let is_met = |label: &str| match kind {
            "act" => {
                labels::outcomes(before, label).iter().any(|it| Some(it.save()) == state(&master))
            }
            "answer" => !reply.acted && reply.understood && labels::is_about(&told, label),
            _ => !reply.acted,
        };
        let verdict = match expected.split(" | ").any(is_met) {
            true => Verdict::Understood,
            false if reply.acted => Verdict::WrongChange,
            false => Verdict::Missed,
        };
        if verdict != Verdict::Understood {
            println!("{verdict:?}: {situation}, {line} ({expected}): {told:.90?}");
        }
        for group in [language, kind] {
            *tally.entry((group.to_owned(), verdict)).or_insert(0) += 1;
        }
        verdict
    };
    let verdicts = set.lines().skip(1).map(judge).collect();
    println!("{tally:?}");
    verdicts
}

#[test]
fn most_lines_are_understood_and_none_changes_the_game_wrongly() {
    for set in
        [include_str!("a.tsv"), include_str!("b.tsv"), include_str!("c.tsv"), include_str!("d.tsv")]
    {
        let verdicts = verdicts(set);
        let count = |verdict| verdicts.iter().filter(|&&it| it == verdict).count();
        assert_eq!(count(Verdict::WrongChange), 0);
        assert!(count(Verdict::Understood) * 100 >= verdicts.len() * 80);
    }
}
