//! Merges two orders of the same lines.

/// Where both sides have moved more lines than this among each other, they have both sorted them.
const MAX_ENTANGLED: usize = 2000;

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
            let block = match () {
                () if guest.is_sorted() || guest == host => Some(host.to_vec()),
                () if host.is_sorted() => Some(guest.to_vec()),
                () => voted(host, guest, order.len()),
            };
            clashes |= block.is_none();
            order.extend(block.as_deref().unwrap_or(host));
        }
    }
    (order, clashes)
}

fn voted(host: &[usize], guest: &[usize], first: usize) -> Option<Vec<usize>> {
    let count = Some(host.len()).filter(|count| *count <= MAX_ENTANGLED)?;
    let [host, guest] = [host, guest].map(|order| {
        let mut places = vec![0; count];
        order.iter().enumerate().for_each(|(place, line)| places[line - first] = place);
        places
    });
    let swaps = |a: usize, b: usize| host[a] > host[b] || guest[a] > guest[b];
    let mut order = vec![None; count];
    for line in 0..count {
        let earlier = (0..line).filter(|it| !swaps(*it, line)).count();
        order[earlier + (line + 1..count).filter(|it| swaps(line, *it)).count()] =
            Some(line + first);
    }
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
}
