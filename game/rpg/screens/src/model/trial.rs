//! How well a real model does, for `docs/rpg/dungeon-master.md`. It runs only when asked for.

use std::{
    env,
    time::{Duration, Instant},
};

use game_common::Lang;
use game_tables::{COMMON, RPG};
use rpg_master::{Master, Reply};
use rpg_rules::Rules;

use super::{Client, Endpoint, Facts, Menu};
use crate::Words;

/// Under a heading: the way from the start, the command that is meant, and a line in each language.
const LINES: &str = include_str!("trial.tsv");
const SEED: u64 = 7;

struct Case {
    master: Master,
    /// `None` if nothing should be done.
    meant: Option<&'static str>,
    typed: &'static str,
}

fn cases(lang: Lang) -> Vec<Case> {
    let rules = Rules::new(&RPG).unwrap();
    let case = |row: &'static str| {
        let [way, meant, en, zh] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let mut master = Master::with_hero(&rules, SEED, lang, "Ann");
        master.opening();
        way.split_terminator(',').for_each(|step| _ = master.say(step));
        let typed = if lang == Lang::En { en } else { zh };
        Case { master, meant: Some(meant).filter(|&it| it != "none"), typed }
    };
    LINES.lines().skip(1).map(case).collect()
}

impl Case {
    fn reply_to(&self, line: &str) -> Reply {
        self.master.clone().say(line)
    }

    fn is_met_by(&self, line: &str) -> bool {
        let reply = self.reply_to(line);
        self.meant.map_or(!reply.acted, |meant| self.reply_to(meant).passages == reply.passages)
    }
}

#[test]
#[ignore = "needs a model's server at DM_URL"]
fn a_real_model_against_the_built_in_parser() {
    let url = env::var("DM_URL").expect("DM_URL names the server");
    let mut client = Client::new(Endpoint::at(&url, Duration::from_secs(120)));
    for lang in Lang::ALL {
        let words = Words { content: &RPG, common: &COMMON, lang };
        let (mut right, mut harm, mut retold) = ([0; 3], [0; 3], Vec::new());
        let (mut pick_times, mut retell_times) = (Vec::new(), Vec::new());
        for case in cases(lang) {
            let Case { master, meant, typed } = &case;
            let is_legal = |meant| master.legal_lines().iter().any(|it| it.command == meant);
            assert!(meant.is_none_or(is_legal), "{meant:?} is not legal here");
            let (menu, start) = (Menu::of(master).unwrap(), Instant::now());
            let answer = client.ask(&menu.question(words, &master.situation(), typed));
            pick_times.push(start.elapsed());
            let picked = answer.and_then(|it| menu.accept(&it)).map(|it| it.map(|it| it.command));
            let alone = picked.clone().ok().flatten().unwrap_or_default();
            let together = if master.understands(typed) { typed } else { alone.as_str() };
            for (index, line) in [typed, alone.as_str(), together].into_iter().enumerate() {
                right[index] += usize::from(case.is_met_by(line));
                harm[index] += usize::from(!case.is_met_by(line) && case.reply_to(line).acted);
            }
            println!("{typed}\n  parser right: {}, model: {picked:?}", case.is_met_by(typed));
            if let Some(reply) = meant.map(|it| case.reply_to(it)).filter(|reply| reply.acted) {
                let (facts, start) = (Facts::of(&reply.passages, lang), Instant::now());
                let told = client.ask(&facts.question(words)).and_then(|it| facts.accept(&it));
                retell_times.push(start.elapsed());
                println!("  {told:?}");
                retold.push(told.is_ok());
            }
        }
        println!("{lang:?}, {} lines; by the parser, the model, and both:", pick_times.len());
        println!("  right {right:?}, a turn spent on the wrong thing {harm:?}");
        println!(
            "  retellings accepted: {}/{}",
            retold.iter().filter(|&&it| it).count(),
            retold.len()
        );
        for (step, mut times) in [("pick", pick_times), ("retelling", retell_times)] {
            times.sort();
            println!("  {step}: median {:.1?}, most {:.1?}", times[times.len() / 2], times.last());
        }
    }
}
