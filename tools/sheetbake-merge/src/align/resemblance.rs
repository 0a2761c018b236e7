//! Pairs lines that were edited or renamed, by the values that they still share.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    line::{Kind, Line},
    pairing::{Pairer, unpaired},
};

/// How many of the base's lines one line is compared with, so that time grows with the sheet.
const MAX_COMPARED: usize = 2000;

/// The base's lines that share the most values with a line.
#[derive(Default)]
struct Likeness {
    shared: usize,
    lines: Vec<usize>,
    /// No line that was not compared can share as many.
    is_certain: bool,
}

/// Returns the lines that each base line may have become, though it is not paired with them.
pub(super) fn pair(pairer: &mut Pairer) -> BTreeMap<u32, Vec<u32>> {
    let (base, side) = (pairer.base, pairer.side);
    let mut suspects = reused_keys(pairer);
    let lost: Vec<_> =
        unpaired(&pairer.of_base).filter(|at| !base[*at].values.is_empty()).collect();
    if lost.is_empty() {
        return suspects;
    }
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (at, line) in base.iter().enumerate() {
        line.values.iter().for_each(|value| holders.entry(*value).or_default().push(at));
    }
    let (mut base_gap, mut side_gap) = (HashMap::new(), HashMap::new());
    for (number, gap) in pairer.gaps().into_iter().enumerate() {
        base_gap.extend(gap.base.into_iter().map(|at| (at, number)));
        side_gap.extend(gap.side.into_iter().map(|at| (at, number)));
    }
    // For each lost line, the lines that are most like it: how much they share, and if that is enough.
    let mut claims = BTreeMap::<usize, Vec<(usize, usize, bool)>>::new();
    for at in
        unpaired(&pairer.of_side).filter(|at| side[*at].kind != Kind::Free || side[*at].is_telling)
    {
        let likeness = likeness(&side[at], base, &holders);
        for &old in likeness.lines.iter().filter(|old| pairer.of_base[**old].is_none()) {
            let is_in_place = base_gap.get(&old) == side_gap.get(&at);
            let is_enough = is_enough(&base[old], &side[at], likeness.shared, is_in_place);
            let is_sure = is_enough && likeness.is_certain && likeness.lines.len() == 1;
            if is_enough || 2 * likeness.shared >= base[old].values.len() {
                claims.entry(old).or_default().push((likeness.shared, at, is_sure));
            }
        }
    }
    for (old, mut claims) in claims {
        claims.sort_unstable_by(|a, b| b.cmp(a));
        match claims[..] {
            [(most, at, true), ..] if claims.get(1).is_none_or(|next| next.0 < most) => {
                pairer.pair(old, at)
            }
            _ if base[old].kind == Kind::Free => {}
            _ => {
                suspects.entry(old as u32).or_default().extend(claims.iter().map(|it| it.1 as u32))
            }
        }
    }
    suspects
}

/// Rare values are tried first, since they lead to few lines and soon settle it.
fn likeness(line: &Line, base: &[Line], holders: &HashMap<u64, Vec<usize>>) -> Likeness {
    let mut lists: Vec<_> = line.values.iter().filter_map(|value| holders.get(value)).collect();
    lists.sort_by_key(|list| list.len());
    let (mut best, mut compared) =
        (Likeness { is_certain: true, ..Likeness::default() }, HashSet::new());
    for (tried, list) in lists.iter().enumerate() {
        if lists.len() - tried < best.shared {
            break;
        }
        if compared.len() + list.len() > MAX_COMPARED {
            best.is_certain = false;
            break;
        }
        for &old in list.iter().filter(|old| compared.insert(**old)) {
            let shared = line.shared(&base[old]);
            if shared > best.shared {
                (best.shared, best.lines) = (shared, Vec::new());
            }
            best.lines.extend((shared == best.shared).then_some(old));
        }
    }
    best
}

fn is_enough(old: &Line, new: &Line, shared: usize, is_in_place: bool) -> bool {
    let count = old.values.len().max(new.values.len());
    let is_supported = is_in_place || shared >= 2;
    match (old.kind, new.kind) {
        (Kind::Free, Kind::Free) => 2 * shared >= count && is_supported,
        // A row with another key and other values is as likely to be a new row in its place.
        (Kind::Record, Kind::Record) if old.label.is_some() && new.label.is_some() => {
            shared == count && is_supported
        }
        // An item has few cells and no key, so its first cell and its place must vouch for it.
        (Kind::Item(_), _) | (_, Kind::Item(_)) => {
            old.kind == new.kind && is_in_place && 2 * shared >= count
        }
        _ => 2 * shared > count && is_supported,
    }
}

/// When keys are renumbered, a row keeps its values and its key goes to another row.
fn reused_keys(pairer: &Pairer) -> BTreeMap<u32, Vec<u32>> {
    let mut uses = HashMap::<_, u32>::new();
    pairer.base.iter().for_each(|line| *uses.entry(line.whole).or_default() += 1);
    let is_rewritten = |&(old, new): &(&Line, usize)| {
        let (new, count) = (&pairer.side[new], old.values.len());
        let is_keyed = old.kind == Kind::Record && old.label.is_some();
        let has_other_name = old.texts != 0 && old.texts != new.texts && uses[&old.whole] == 1;
        let has_other_values = || count >= 2 && 2 * old.shared(new) < count;
        is_keyed && old.whole != new.whole && (has_other_name || has_other_values())
    };
    let pairs = (0..)
        .zip(pairer.base.iter().zip(&pairer.of_base))
        .filter_map(|(at, (old, new))| Some((at, (old, (*new)?))));
    let rewritten: HashMap<_, _> = pairs
        .filter(|(_, pair)| is_rewritten(pair))
        .map(|(at, (old, _))| (old.whole, at))
        .collect();
    let mut suspects = BTreeMap::<u32, Vec<u32>>::new();
    for (at, (line, old)) in (0..).zip(pairer.side.iter().zip(&pairer.of_side)) {
        let is_changed = old.is_none_or(|old| pairer.base[old].whole != line.whole);
        if let Some(old) = rewritten.get(&line.whole).filter(|_| is_changed) {
            suspects.entry(*old).or_default().push(at);
        }
    }
    suspects
}
