//! Morale that does not rise with the chronicle, and achievements that have lost count of it.

use super::*;

/// A morale this many times under the last has probably lost a zero.
const STEEPEST_FALL: u64 = 5;

pub(super) fn morale_out_of_order(content: &Content) -> Vec<Finding> {
    let pools = content.stages();
    let stages = Vec::from_iter((0..pools.len()).filter_map(|at| typical(&pools, at)));
    // The last stage tops the chronicle, with a rule or without.
    let is_boss = |at: usize| pools[at].iter().all(|it| it.is_boss()) || at + 1 == stages.len();
    let steps = Vec::from_iter((0..stages.len()).map(|at| (stages[at].morale as f64, is_boss(at))));
    let mut doubts = Vec::from_iter(reversals(&steps).into_iter().map(|it| match it {
        Reversal::TooHigh { step, peak } => (step, above(stages[step], stages[peak])),
        Reversal::TooLow { peak, step } => (peak, below(stages[peak], stages[step])),
    }));
    for at in 1..stages.len() {
        let is_told = doubts.iter().any(|(told, _)| *told == at || *told + 1 == at);
        if !is_told && stages[at].morale < stages[at - 1].morale / STEEPEST_FALL {
            doubts.push((at, below(stages[at], stages[at - 1])));
        }
    }
    let strays = pools.iter().zip(&stages).flat_map(|(pool, typical)| {
        pool.iter().filter_map(|&enemy| Some((enemy, unlike(enemy, typical)?)))
    });
    let doubts = doubts.into_iter().map(|(at, doubt)| (stages[at], doubt)).chain(strays);
    let findings = doubts.filter_map(|(enemy, doubt)| {
        let position = content.enemies.position(&enemy.id.key())?;
        Some(doubt.finding::<Enemy>(position, column_of!(Enemy, morale)))
    });
    findings.collect()
}

/// The member of a pool whose morale is nearest to those of its own stage and the two beside it.
fn typical(pools: &[Vec<&'static Enemy>], at: usize) -> Option<&'static Enemy> {
    let near = pools[at.saturating_sub(1)..pools.len().min(at + 2)].concat();
    let distance = |enemy: &Enemy| -> f64 {
        near.iter().map(|it| (it.morale as f64 / enemy.morale as f64).ln().abs()).sum()
    };
    pools[at].iter().copied().min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn unlike(enemy: &Enemy, typical: &Enemy) -> Option<Doubt> {
    let (morale, usual, id, name) = (enemy.morale, typical.morale, typical.id, typical.name.zh);
    doubt!(
        morale.min(usual) < morale.max(usual) / STEEPEST_FALL,
        OutOfOrder,
        (
            "a morale of {morale} is far from the {usual} of {id}, who may hold the same stage",
            "氣勢 {morale} 與同一關{name}的 {usual} 相差太遠"
        ),
        (
            "make it near {usual}, or choose another order",
            "請填接近 {usual} 的數字，或改用別的順序"
        ),
    )
}

fn above(enemy: &Enemy, boss: &Enemy) -> Doubt {
    let (morale, top, id, name) = (enemy.morale, boss.morale, boss.id, boss.name.zh);
    Doubt::new(
        Slip::OutOfOrder,
        message!(
            "a morale of {morale} is above the {top} of the next boss, {id}",
            "氣勢 {morale} 高於下一位首領{name}的 {top}"
        ),
        message!(
            "keep it to {top} or less, or give the stage a later order",
            "請填 {top} 以下，或把這一關的順序往後排"
        ),
    )
}

fn below(enemy: &Enemy, earlier: &Enemy) -> Doubt {
    let (morale, last, id, name) = (enemy.morale, earlier.morale, earlier.id, earlier.name.zh);
    Doubt::new(
        Slip::OutOfOrder,
        message!(
            "a morale of {morale} is below the {last} of {id}, who comes before",
            "氣勢 {morale} 低於前一關{name}的 {last}"
        ),
        message!(
            "make it {last} or more, or give the stage an earlier order",
            "請填 {last} 以上，或把這一關的順序往前排"
        ),
    )
}

/// A count of stages stands for the end of a campaign if the achievement is named after that
/// campaign, or if it misses the end by a single stage.
pub(super) fn stale_count(content: &Content, row: &Achievement) -> Option<Doubt> {
    let count = row.condition?.all.iter().find_map(|it| match it.comparator {
        _ if it.stat != Stat::StagesCleared || it.other.is_some() => None,
        Comparator::AtLeast | Comparator::Equal => Some(it.number),
        Comparator::Greater => it.number.checked_add(1),
        Comparator::NotEqual | Comparator::Less | Comparator::AtMost => None,
    })?;
    let stages = content.stages();
    let ends = Vec::from_iter(content.campaigns.iter().filter_map(|campaign| {
        let last = stages.iter().rposition(|pool| pool[0].campaign == campaign.id)?;
        Some((last as i64 + 1, campaign))
    }));
    if count <= 1 || ends.iter().any(|(end, _)| *end == count) {
        return None;
    }
    let is_meant = |(end, campaign): &&(i64, &Campaign)| {
        end.abs_diff(count) == 1 || is_named_after(row.name, campaign.name)
    };
    let &(end, campaign) = ends.iter().filter(is_meant).min_by_key(|it| it.0.abs_diff(count))?;
    let (id, name) = (campaign.id, campaign.name.zh);
    let help = match end == stages.len() as i64 {
        true => message!(
            "for the last stage, write stages_left = 0, which stays right",
            "若是指最後一關，請寫「剩餘關數 = 0」，日後增減關卡也不必再改"
        ),
        false => message!(
            "if a stage was inserted or removed, write stages_cleared >= {end}",
            "如果增減過關卡，請改成「已過關數 >= {end}」"
        ),
    };
    let message = message!(
        "this is earned after {count} stages, but the campaign {id} ends after {end}",
        "這項成就在通過 {count} 關時達成，但「{name}」到第 {end} 關才結束"
    );
    Some(Doubt::new(Slip::StaleCount, message, help))
}

/// Whether the names share two Chinese characters in a row, or a long English word.
fn is_named_after(name: Localized, campaign: Localized) -> bool {
    let characters = Vec::from_iter(campaign.zh.chars());
    // Most campaigns end in 之戰 or 之亂.
    let mut pairs = characters.windows(2).filter(|pair| !pair.contains(&'之'));
    let (english, campaign) = (name.en.to_lowercase(), campaign.en.to_lowercase());
    let mut words = campaign.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 5);
    pairs.any(|pair| name.zh.contains(&String::from_iter(pair)))
        || words.any(|word| word != "battle" && english.contains(word))
}
