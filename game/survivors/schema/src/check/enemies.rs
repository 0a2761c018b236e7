//! Enemies and attacks that lack what their behaviour needs.

use super::*;

pub fn check(content: &Content) -> Vec<Finding> {
    let enemies = each_row(content.enemies, |row| enemy(content, row));
    let taunts = each_row(content.taunts, |row| taunt(content, row));
    [enemies, taunts, each_row(content.attacks, |row| attack(content, row))].concat()
}

/// The cell names no obstacle.
pub fn demon(content: &Content, id: Option<Id<Enemy>>, column: Column) -> Verdict {
    let enemy = id.and_then(|id| content.enemies.get(id));
    require!(
        enemy.is_none_or(|enemy| enemy.kind != EnemyKind::Obstacle),
        column,
        "this is an obstacle, and a demon is needed here",
        "這是障礙物，這一格必須填惡魔"
    )
}

fn taunt(content: &Content, row: &Taunt) -> Verdict {
    demon(content, Some(row.enemy), column_of!(row.enemy))?;
    let is_boss = content.enemies.get(row.enemy).is_none_or(|enemy| enemy.kind.is_boss());
    require!(
        is_boss || row.occasion == Occasion::Fight,
        row.occasion,
        "only a boss or a mini-boss has an entrance and last words",
        "只有首領與小首領才有登場與倒下的台詞"
    )
}

fn enemy(content: &Content, row: &Enemy) -> Verdict {
    use Behaviour::*;
    let behaviour = row.behaviour;
    let has_rhythm = row.rhythm.is_some() || !matches!(behaviour, Weave | Hop | Blink);
    needed(has_rhythm, column_of!(row.rhythm), behaviour)?;
    let has_distance = row.distance.is_some() || !matches!(behaviour, KeepAway | Blink);
    needed(has_distance, column_of!(row.distance), behaviour)?;
    require!(
        row.kind != EnemyKind::Obstacle || row.attacks.is_empty(),
        row.attacks,
        "an obstacle cannot attack",
        "障礙物不能使用招式"
    )?;
    require!(
        row.splits_into.is_some() == (row.splits > 0),
        row.splits,
        "give both what it splits into and how many, or neither",
        "分裂為與分裂數必須一起填寫"
    )?;
    demon(content, row.splits_into, column_of!(row.splits_into))?;
    let child = |parent: &&Enemy| content.enemies.get(parent.splits_into?);
    let mut heirs = std::iter::successors(child(&row), child).take(content.enemies.len());
    require!(
        !heirs.any(|heir| heir.id == row.id),
        row.splits_into,
        "its splitting leads back to itself, so it would never die out",
        "分裂最後又回到它自己，會永遠殺不完"
    )
}

fn attack(content: &Content, row: &Attack) -> Verdict {
    use AttackPattern::*;
    let pattern = row.pattern;
    let harms = pattern.shoots() || matches!(pattern, Blasts | Explode);
    let has_speed = row.speed >= 1.0 || !(pattern.shoots() || pattern == Charge);
    needed(has_speed, column_of!(row.speed), pattern)?;
    needed(row.size > 0.0 || !harms, column_of!(row.size), pattern)?;
    needed(row.damage > 0 || row.charm > 0 || !harms, column_of!(row.damage), pattern)?;
    needed(row.picture.is_some() || !pattern.shoots(), column_of!(row.picture), pattern)?;
    needed(row.summons.is_some() || pattern != Summon, column_of!(row.summons), pattern)?;
    demon(content, row.summons, column_of!(row.summons))?;
    require!(
        row.volleys == 1 || !matches!(pattern, Charge | Explode),
        row.volleys,
        "a charge or an explosion has only one volley",
        "衝撞與自爆只能有一輪"
    )?;
    require!(
        row.health_to < row.health_from,
        row.health_to,
        "this must be below health_from, or the attack is never used",
        "生命下界必須低於生命上界，否則永遠不會使出"
    )
}
