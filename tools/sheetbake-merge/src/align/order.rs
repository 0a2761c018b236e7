//! Merges two orders of the same lines.

/// Where both sides have moved more lines than this, they have both sorted them.
const MAX_MOVED: usize = 2000;

/// The places of as many numbers as can be picked in rising order.
pub(super) fn longest_rise(numbers: &[usize]) -> Vec<usize> {
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (at, number) in numbers.iter().enumerate() {
        let length = ends.partition_point(|end| numbers[*end] < *number);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = at,
            None => ends.push(at),
        }
    }
    let mut places: Vec<_> =
        std::iter::successors(ends.last().copied(), |at| before[*at]).collect();
    places.reverse();
    places
}

/// Each side gives the lines' numbers in its own order. In the base they count up from 0.
///
/// Two lines change places if either side made them. Where no order has that, the host's stands,
/// and the second value says so.
pub(super) fn merged(host: &[usize], guest: &[usize]) -> (Vec<usize>, bool) {
    let (mut order, mut clashes, mut highest) = (Vec::new(), false, 0);
    for end in 0..host.len() {
        highest = highest.max(host[end]).max(guest[end]);
        // No line has crossed this point on either side, so what stands before it merges alone.
        if highest == end {
            let (host, guest) = (&host[order.len()..=end], &guest[order.len()..=end]);
            let block = match host == guest {
                true => Some(host.to_vec()),
                false => combined([host, guest], order.len()),
            };
            clashes |= block.is_none();
            order.extend(block.as_deref().unwrap_or(host));
        }
    }
    (order, clashes)
}

/// Starts from one side's order, and swaps the pairs that only the other side has swapped. Each such
/// pair has a line that the other side moved, so the work is small if either side moved few.
fn combined(sides: [&[usize]; 2], first: usize) -> Option<Vec<usize>> {
    let count = sides[0].len();
    let mut sides = sides.map(|order| {
        let mut places = vec![0; count];
        order.iter().enumerate().for_each(|(place, line)| places[line - first] = place);
        let mut is_moved = vec![true; count];
        longest_rise(&places).into_iter().for_each(|line| is_moved[line] = false);
        let moved: Vec<_> = (0..count).filter(|line| is_moved[*line]).collect();
        (places, is_moved, moved)
    });
    sides.sort_by_key(|(_, _, moved)| moved.len());
    let [(other, is_moved, moved), (start, ..)] = sides;
    if moved.len() > MAX_MOVED {
        return None;
    }
    let mut places: Vec<_> = start.iter().map(|place| *place as i64).collect();
    for line in moved {
        for partner in (0..count).filter(|it| *it > line || !is_moved[*it]) {
            let (upper, lower) = (line.min(partner), line.max(partner));
            if other[upper] > other[lower] && start[upper] < start[lower] {
                places[upper] += 1;
                places[lower] -= 1;
            }
        }
    }
    // If the swaps contradict each other, two lines have one place and another place has none.
    let mut order = vec![None; count];
    (first..).zip(places).for_each(|(line, place)| order[place as usize] = Some(line));
    order.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_of_both_sides_are_kept_unless_they_contradict_each_other() {
        assert_eq!(merged(&[4, 0, 1, 2, 3], &[0, 2, 1, 3, 4]), (vec![4, 0, 2, 1, 3], false));
        assert_eq!(merged(&[1, 0, 2, 3], &[1, 0, 3, 2]), (vec![1, 0, 3, 2], false));
        assert_eq!(merged(&[1, 0, 2], &[0, 2, 1]), (vec![1, 0, 2], true));
    }

    #[test]
    fn a_move_across_a_long_table_merges_with_another() {
        let mut host = Vec::from_iter((1..9000).chain([0]));
        let mut guest = Vec::from_iter(0..9000);
        guest.swap(5, 6);
        let (order, clashes) = merged(&host, &guest);
        host.swap(4, 5);
        assert!(order == host && !clashes);
    }
}
