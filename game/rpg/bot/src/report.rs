//! What the balance page has after its win rates.

use playtest::report::{both_names, figures_table, rate_cell};
use rpg_schema::Content;

use crate::{
    simulation::Ending,
    summary::{self, Figures},
};

pub fn sections(content: &Content, endings: &[Ending]) -> String {
    let Figures { died, stuck, .. } = Figures::of(endings.iter());
    let headers = ["Wins", "Level", "Turns", "Turns hunting"];
    let groups = summary::groups(content, endings).markdown(&headers, |runs| {
        let it = Figures::of(runs.iter().map(|&run| &endings[run]));
        vec![
            rate_cell(it.rate),
            cell(it.mean_level, 1),
            cell(it.mean_turns, 0),
            cell(it.mean_turns_hunting, 0),
        ]
    });
    let quests = summary::quests(content, endings).into_iter().map(|it| {
        vec![
            both_names(it.quest.name),
            it.done.to_string(),
            cell(it.mean_level, 1),
            it.lost.to_string(),
        ]
    });
    let quests = figures_table(&["Quest", "Finished", "Mean level then", "Died on it"], quests);
    let places = summary::deadly_places(endings).markdown("Place");
    let killers = summary::killers(endings).markdown("Monster");
    format!(
        "In those runs {died} heroes died and {stuck} got stuck. Level, turns, and turns spent hunting for experience are \
         the winners' means.\n\n{groups}\n## Quests\n\n{quests}\n## Where heroes die\n\n{places}\n{killers}\n{}",
        include_str!("guide.md")
    )
}

fn cell(mean: Option<f64>, decimals: usize) -> String {
    mean.map_or("–".into(), |mean| format!("{mean:.decimals$}"))
}
