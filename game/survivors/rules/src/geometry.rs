//! Angles go through `libm`, because the platforms' own sines differ in their last bits.

use glam::Vec2;

/// The direction at an angle, in radians, from the x axis.
pub fn heading(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

pub fn turned(direction: Vec2, degrees: f32) -> Vec2 {
    heading(degrees.to_radians()).rotate(direction)
}

/// `direction`, turned toward `wanted` by no more than `degrees`.
pub fn steered(direction: Vec2, wanted: Vec2, degrees: f32) -> Vec2 {
    let angle = libm::atan2f(direction.perp_dot(wanted), direction.dot(wanted)).to_degrees();
    turned(direction, angle.max(-degrees).min(degrees)).normalize_or(direction)
}

/// Directions evenly across an angle, from edge to edge.
pub fn fan(middle: Vec2, degrees: f32, count: u32) -> impl Iterator<Item = Vec2> {
    let gaps = count.saturating_sub(1) as f32;
    // Across a whole turn the two edges would be one.
    let gap = (degrees / gaps.max(1.0)).min(360.0 / (gaps + 1.0));
    (0..count).map(move |index| turned(middle, (index as f32 - gaps / 2.0) * gap))
}

/// Directions evenly around, starting with `first`.
pub fn around(first: Vec2, count: u32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| turned(first, 360.0 * index as f32 / count as f32))
}

pub fn is_within(a: Vec2, b: Vec2, distance: f32) -> bool {
    a.distance_squared(b) <= distance * distance
}

/// The point of a segment that is nearest to `point`.
pub fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0)
}

/// The nearest point at which a circle lies wholly on the map.
pub fn on_map(at: Vec2, radius: f32, size: Vec2) -> Vec2 {
    at.min(size - radius).max(Vec2::splat(radius))
}
