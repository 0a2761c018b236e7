//! The text of `docs/balance.md`.

use game_common::Lang;
use playtest::{
    report::{both_names, rate_cell},
    statistics::Estimate,
};
use sanguopai_schema::{
    Content, HasSkill,
    describe::{format_number, skill_text},
};
use sheetbake::markdown::{Table, escape};

use crate::{
    simulation::{stage_holders, stages_in_first_campaign},
    studies::{
        Build, DOMINANT_MARGIN, Effects, Findings, GRANTS, GeneralEffect, MOWING, TierStudy,
        Verdict, retrial_runs,
    },
};

pub fn markdown(opening: &str, content: &Content, findings: &Findings) -> String {
    let sections = [
        tiers(content, &findings.tiers),
        effects(content, &findings.effects),
        starts(content, findings),
        builds(content, findings),
    ];
    [opening, &sections.join("\n"), include_str!("guide.md")].join("\n")
}

fn tiers(content: &Content, studies: &[TierStudy]) -> String {
    let headers = [
        "Tier",
        "Expert wins",
        "Routine wins",
        "Coasting wins",
        "Naive wins",
        "Generals at the end",
        "Deadliest stage",
        "Its share of lost runs",
    ];
    let mut table = [1, 2, 3, 4, 5, 7].into_iter().fold(Table::new(headers), Table::align_right);
    let chronicle = stage_holders(content);
    for study in studies {
        let deadliest =
            study.losses.iter().enumerate().max_by_key(|it| it.1).filter(|it| *it.1 > 0);
        let [stage, share] = deadliest.map_or(["–".into(), "–".into()], |(stage, &lost)| {
            let share = lost as f64 / (study.expert.runs - study.expert.wins) as f64;
            let name = both_names(chronicle[stage].name);
            [format!("{}, {name}", stage + 1), format!("{:.0}%", 100.0 * share)]
        });
        let generals = format!("{:.0}", study.mean_generals);
        let [expert, routine, coasting, naive] =
            [study.expert, study.routine, study.coasting, study.naive].map(rate_cell);
        table.row([
            both_names(study.tier.name),
            expert,
            routine,
            coasting,
            naive,
            generals,
            stage,
            share,
        ]);
    }
    let (pace, campaigns) = (pace(content, studies), campaigns(content, studies));
    format!(
        "## Win rates\n\n{table}\n\
         ## Where runs end\n\nEach campaign's share of the expert's lost runs:\n\n{campaigns}\n![Each stage's share of the expert's lost runs, by tier](images/balance-endings.svg)\n\n\
         ## Damage against morale\n\n\
         The damage of the expert's first winning hand in each battle: the median, and a band from the 10th to the 90th \
         percentile of the runs that got there. Above the red line, one win ends the battle. Overkill is that damage over the morale.\n\n{pace}\n\
         ![Damage and morale at each stage, by tier](images/balance-damage.svg)\n"
    )
}

fn campaigns(content: &Content, studies: &[TierStudy]) -> String {
    let tiers = studies.iter().map(|study| both_names(study.tier.name));
    let table = Table::new(["Campaign".to_owned()].into_iter().chain(tiers));
    let (mut table, mut first) = ((1..=studies.len()).fold(table, Table::align_right), 0);
    for stages in stage_holders(content).chunk_by(|one, next| one.campaign == next.campaign) {
        let share = |study: &TierStudy| {
            let lost: usize = study.losses[first..][..stages.len()].iter().sum();
            percent(lost as f64 / (study.expert.runs - study.expert.wins).max(1) as f64)
        };
        let name = content.campaigns.get(stages[0].campaign).map(|it| both_names(it.name));
        table.row([name.unwrap_or_default()].into_iter().chain(studies.iter().map(share)));
        first += stages.len();
    }
    table.to_string()
}

fn pace(content: &Content, studies: &[TierStudy]) -> String {
    let mowing = format!("Runs that then reach {MOWING} times the morale");
    let headers =
        ["Tier", "Battles won with one hand", "Median overkill after the first campaign", &mowing];
    let mut table = (1..headers.len()).fold(Table::new(headers), Table::align_right);
    let opening = stages_in_first_campaign(content);
    for study in studies {
        let medians = || study.median_overkills[opening..].iter().flatten().copied();
        let range = medians().reduce(f64::min).zip(medians().reduce(f64::max));
        table.row([
            both_names(study.tier.name),
            study.first_hand_share.map_or("–".into(), percent),
            range.map_or("–".into(), |(low, high)| format!("{low:.1} to {high:.1}")),
            percent(study.mowing.estimate().value),
        ]);
    }
    table.to_string()
}

fn starts(content: &Content, Findings { lords, factions, tiers, .. }: &Findings) -> String {
    let mut by_lord = Table::new(["Lord", "Wins"]).align_right(1);
    for (lord, wins) in lords {
        by_lord.row([both_names(lord.name), rate_cell(*wins)]);
    }
    let mut by_faction = Table::new(["Faction", "Wins"]).align_right(1);
    for (faction, wins) in factions {
        let name = content.factions.find(faction).map(|row| both_names(row.name));
        by_faction.row([name.unwrap_or_default(), rate_cell(*wins)]);
    }
    let runs = format_number(factions.first().map_or(0, |it| it.1.runs) as f64);
    let tier = escape(tiers.first().map_or("", |study| study.tier.name.en.as_str()));
    format!(
        "## Lords and factions\n\n\
         Each is played {runs} times by the expert on {tier}. For a faction, the markets offer no other.\n\n\
         {by_lord}\n{by_faction}"
    )
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn effects(content: &Content, effects: &Effects) -> String {
    let (runs, tier) =
        (format_number(effects.overall.runs as f64), escape(effects.tier.name.en.as_str()));
    let (overall, margin) = (rate_cell(effects.overall), DOMINANT_MARGIN * 100.0);
    let named = |verdict| {
        let mut table = Table::new(["General", "Rarity", "Skill", "Effect", "Mean of the rarity"])
            .align_right(3)
            .align_right(4);
        let found = Vec::from_iter(effects.generals.iter().filter(|it| it.verdict() == verdict));
        for GeneralEffect { general, effect, usual, .. } in &found {
            let rarity =
                content.rarities.find(&general.rarity).map_or("", |row| row.name.en.as_str());
            let skill = escape(&skill_text(content, &general.skill(), Lang::En));
            let usual = format!("{:+.1}", 100.0 * usual);
            table.row([both_names(general.name), escape(rarity), skill, points(*effect), usual]);
        }
        if found.is_empty() { "None.\n".into() } else { table.to_string() }
    };
    let (dead, dominant) = (named(Verdict::DeadWeight), named(Verdict::Dominant));
    let again = format_number(retrial_runs(effects.overall.runs) as f64);
    let retried = effects.generals.iter().filter_map(|it| {
        Some(format!("{} {}", escape(it.general.name.en.as_str()), points(it.retrial?)))
    });
    let retried = Some(Vec::from_iter(retried).join("; ")).filter(|it| !it.is_empty());
    let retried = retried.unwrap_or_else(|| "nobody".into());
    format!(
        "## Each general's effect on the win rate\n\n\
         A randomised trial of {runs} expert runs on {tier}, of which {overall} were won. Each run starts with each \
         general as a gift, or not, by an independent draw: {GRANTS} gifts on average. A general's effect is the win rate \
         with the gift less that without, in points, so it owes nothing to how long a run lasts. The expert may sell a \
         gift, which is worth something even for a useless one. A gift at the start flatters skills that grow.\n\n\
         The intervals are Newcombe's, each for one general: about one in twenty misses the true effect.\n\n\
         ![Each general's effect in points, with its interval](images/balance-generals.svg)\n\n\
         ### Dead weight\n\n\
         Red in the chart: the interval does not lie above zero, and lies wholly below the mean of the rarity. Chance alone does that to \
         one general in forty, so it must hold again in a trial of those generals only, on {again} fresh seeds. \
         Tried again: {retried}.\n\n{dead}\n\
         ### Dominant\n\n\
         Blue in the chart: the whole interval is more than {margin} points above the mean of the rarity.\n\n{dominant}"
    )
}

fn builds(content: &Content, findings: &Findings) -> String {
    let mut table = Table::new(["Faction", "Theme", "Its generals", "Wins"]).align_right(3);
    for Build { faction, theme, generals, rate: wins } in &findings.builds {
        let faction =
            content.factions.find(faction).map(|row| both_names(row.name)).unwrap_or_default();
        let names = Vec::from_iter(generals.iter().map(|general| general.name.en.as_str()));
        table.row([faction, format!("{theme:?}"), escape(&names.join(", ")), rate_cell(*wins)]);
    }
    let runs = findings.builds.first().map_or(0, |build| build.rate.runs);
    let tier = escape(findings.tiers.first().map_or("", |study| study.tier.name.en.as_str()));
    format!(
        "## Builds\n\n\
         A build is four or more generals of one faction whose skills share a theme, read from their triggers, effects \
         and conditions. Each is played {runs} times on {tier}. The expert starts with the first two, never sells \
         them, and is offered no general of another faction.\n\n{table}"
    )
}

fn points(Estimate { value, low, high }: Estimate) -> String {
    format!("{:+.1} ({:+.1} to {:+.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}
