//! Which of two enemies to meet next.

use sanguopai_rules::{Command, Opponent};

use super::{outlook::Outlook, part::BATTLES_OF_GAIN, roster::Appraiser};

/// What it costs to face an enemy who takes e times the damage, in one battle.
const HARDER_BATTLE: f64 = 0.2;

pub fn choose(appraiser: &Appraiser, outlook: &Outlook) -> Option<Command> {
    let content = appraiser.view.rules().content();
    let worth = |opponent: Opponent| {
        let rules = opponent.boss_rules().map(|it| appraiser.row(content.boss_rules, it).merit);
        let ease = outlook.share(rules.sum()) - (opponent.morale as f64).ln();
        let reward = opponent.reward.map(|it| appraiser.row(content.rewards, it).merit);
        HARDER_BATTLE * ease + reward.map_or(0.0, |it| outlook.share(it) / BATTLES_OF_GAIN * 1.5)
    };
    let [first, second] = appraiser.view.routes()?.map(worth);
    Some(Command::ChooseRoute(usize::from(second > first)))
}
