//! The rule by which everything merges.

/// Places in an array that has something for each version.
pub(crate) const BASE: usize = 0;
pub(crate) const HOST: usize = 1;
pub(crate) const GUEST: usize = 2;
pub(crate) const SIDES: [usize; 2] = [HOST, GUEST];

/// The side that is not this one.
pub(crate) fn other(side: usize) -> usize {
    if side == HOST { GUEST } else { HOST }
}

/// The side whose version of a thing stands. `None` if each changed it in its own way.
pub(crate) fn winner<T: PartialEq>([base, host, guest]: &[T; 3]) -> Option<usize> {
    if guest == base || guest == host { Some(HOST) } else { (host == base).then_some(GUEST) }
}

/// The version that stands, or the host's if each side changed it in its own way.
pub(crate) fn merged<T: PartialEq + Clone>(versions: [T; 3]) -> T {
    versions[winner(&versions).unwrap_or(HOST)].clone()
}

/// An array's `map`, for what may fail.
pub(crate) fn each<T, U, E>(
    [base, host, guest]: [T; 3],
    mut read: impl FnMut(T) -> Result<U, E>,
) -> Result<[U; 3], E> {
    Ok([read(base)?, read(host)?, read(guest)?])
}
