//! Achievements that ask for more than a run holds, or that have lost count of its waves.

use super::*;

pub(super) fn check(content: &Content) -> Vec<Finding> {
    each_cell(content.achievements, |row| {
        [
            (column_of!(row.at_least), at_least(content, row)),
            (column_of!(row.at_most), at_most(content, row)),
        ]
    })
}

/// What a run that is won comes to, if the waves of its place decide it.
fn of_waves(content: &Content, measure: Measure, place: Id<Place>) -> Option<u32> {
    let waves = content.waves_of(place);
    // The last shop offers no quests.
    let shops = (waves.len() as u32).saturating_sub(2);
    let furniture = content.furniture_of(place).len() as u32;
    let totals = [
        (Measure::Waves, waves.len() as u32),
        (Measure::Altars, waves.iter().map(|wave| wave.altars).sum()),
        (Measure::Obstacles, waves.iter().map(|wave| wave.obstacles + furniture).sum()),
        (Measure::Quests, shops * content.settings.first()?.quest_offers),
    ];
    totals.into_iter().find(|(it, _)| *it == measure).map(|(_, total)| total)
}

/// Each place in which the achievement may be earned.
fn places(content: &Content, row: &Achievement) -> impl Iterator<Item = Id<Place>> {
    content.places.into_iter().map(|it| it.id).filter(|&id| row.place.is_none_or(|it| it == id))
}

fn at_least(content: &Content, row: &Achievement) -> Option<Doubt> {
    let (measure, asked) = (row.measure?, row.at_least?);
    let total = |place| Some((of_waves(content, measure, place)?, place));
    let totals = Vec::from_iter(places(content, row).filter_map(total));
    let character = row.character.and_then(|id| content.characters.get(id));
    let most = if measure == Measure::Relics {
        content.relics.len() as u32
    } else if measure == Measure::Dashes && character.is_some_and(|it| it.dashes == 0) {
        0
    } else if !row.win && places(content, row).any(|it| !content.endless_waves_of(it).is_empty()) {
        totals.first().map(|_| u32::MAX)?
    } else {
        totals.iter().map(|it| it.0).max()?
    };
    let impossible = doubt!(
        asked > most,
        NeverHolds,
        (
            "a run holds {most} at most, so {asked} is never reached",
            "一局最多只有 {most}，永遠達不到 {asked}"
        ),
        ("ask for {most} or fewer", "請填 {most} 以下"),
    );
    // It asks for all that one place has, so it probably means all that any place has.
    let means_all = content.places.iter().filter_map(|it| total(it.id)).any(|it| it.0 == asked);
    impossible.or_else(|| {
        let &(total, place) = totals.iter().find(|it| it.0 != asked)?;
        doubt!(
            means_all,
            StaleCount,
            (
                "{asked} is all that a run holds elsewhere, but the waves of {place} come to {total}",
                "{asked} 是其他地點一整局的總數，但 {place} 的各波合計是 {total}"
            ),
            (
                "if a wave was inserted or changed, ask for {total}, or bring the places into line",
                "如果增減或改過波次，請改填 {total}，或讓各地點一致"
            ),
        )
    })
}

/// A win takes every wave, and all the time of those that end by the clock.
fn at_most(content: &Content, row: &Achievement) -> Option<Doubt> {
    let (measure, allowed) = (row.measure?, row.at_most? as f32);
    let needed = |place| {
        let waves = content.waves_of(place);
        let seconds = waves.iter().filter_map(|wave| wave.seconds).sum();
        let least = [(Measure::Seconds, seconds), (Measure::Waves, waves.len() as f32)];
        least.into_iter().find(|it| it.0 == measure).map(|it| (it.1, place))
    };
    let needs = Vec::from_iter(places(content, row).filter_map(needed));
    let &(least, place) = needs.iter().find(|it| it.0 > allowed)?;
    let slip =
        if needs.iter().all(|it| it.0 > allowed) { Slip::NeverHolds } else { Slip::StaleCount };
    Some(Doubt::new(
        slip,
        message!(
            "a win in {place} takes {least} at least, so {allowed} cannot be kept to there",
            "在 {place} 獲勝至少需要 {least}，無法控制在 {allowed} 以內"
        ),
        message!(
            "if a wave was inserted or made longer, allow more than {least}",
            "如果增加或延長過波次，請填大於 {least} 的數字"
        ),
    ))
}
