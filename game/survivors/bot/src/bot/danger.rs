//! How likely a move is to end in a hit.

use survivors_rules::{Run, STEP, Vec2, Warning};
use survivors_schema::Stat;

use super::sight::Sight;

/// The seconds ahead at which a move is judged, and how much each counts.
const GLANCES: [(f32, f32); 4] = [(0.1, 1.0), (0.22, 1.0), (0.4, 0.5), (0.7, 0.2)];
const HORIZON: f32 = GLANCES[GLANCES.len() - 1].0;
/// The gap, in pixels, at which something starts to be a worry.
const MARGIN: f32 = 14.0;
/// What a touch costs beyond a near miss.
const TOUCH: f32 = 2.0;
/// Within this distance a demon adds to the press of the crowd, which is what surrounds a player.
const PRESS_RANGE: f32 = 120.0;
const PRESS: f32 = 0.12;
/// Within this distance a wall takes away room to run.
const WALL_RANGE: f32 = 70.0;

/// Something that hurts: a disc that moves, or a line that is marked.
struct Threat {
    at: Vec2,
    /// From `at` to the other end of a marked line.
    line: Vec2,
    velocity: Vec2,
    /// The pixels a second by which it may close in besides, by turning toward the player.
    pursuit: f32,
    /// The distance at which it touches the player.
    reach: f32,
    weight: f32,
}

/// A straight walk, which ends early at a wall or an obstacle.
#[derive(Clone, Copy)]
pub struct Walk {
    pub from: Vec2,
    pub velocity: Vec2,
    pub seconds: f32,
}

impl Walk {
    pub fn after(self, seconds: f32) -> Vec2 {
        self.from + self.velocity * seconds.min(self.seconds)
    }
}

/// What stood around the player at the last look.
#[derive(Default)]
pub struct Danger {
    bodies: Vec<Threat>,
    shots: Vec<Threat>,
    crowd: Vec<Vec2>,
    obstacles: Vec<(Vec2, f32)>,
    map: Vec2,
    size: f32,
    speed: f32,
    safe_left: f32,
}

impl Danger {
    pub fn look(&mut self, run: &Run, error: Vec2) {
        let (sight, player) = (Sight::new(run), run.player());
        let (size, speed) = (run.rules().settings().player_size, run.stats()[Stat::Speed]);
        (self.map, self.size, self.speed) = (run.map_size(), size, speed);
        self.safe_left = player.safe_left;
        self.bodies.clear();
        self.shots.clear();
        self.crowd.clear();
        self.obstacles.clear();
        let disc = |at: Vec2, radius: f32, velocity, weight| Threat {
            at: at + error,
            line: Vec2::ZERO,
            velocity,
            pursuit: 0.0,
            reach: radius + size,
            weight,
        };
        let stride = speed * HORIZON + MARGIN + size;
        for foe in sight.foes() {
            let (gap, velocity) =
                (foe.at.distance(player.at) - foe.radius, (foe.at - foe.before) / STEP);
            let weight = (foe.row.damage as f32).max(0.3);
            if foe.is_obstacle() {
                self.obstacles.extend((gap < stride).then_some((foe.at, foe.radius + size)));
            } else if foe.is_charging() {
                self.shots.push(disc(foe.at, foe.radius, velocity, weight));
            } else if gap < stride + PRESS_RANGE {
                self.crowd.push(foe.at);
                // A knock-back is soon over, and a hopper that rests soon leaps.
                let pace = if foe.is_stunned() { 0.0 } else { foe.row.speed };
                let body =
                    disc(foe.at, foe.radius, velocity.clamp_length_max(pace * 3.0) / 2.0, weight);
                let is_near = gap < stride + pace * HORIZON;
                self.bodies.extend(is_near.then_some(Threat { pursuit: pace / 2.0, ..body }));
            }
        }
        self.shots.extend(sight.hostile_shots().map(|shot| {
            disc(shot.at, shot.attack.size, shot.velocity, (shot.attack.damage as f32).max(0.3))
        }));
        self.bodies.extend(sight.telegraphs().map(|mark| {
            let still = disc(mark.at, mark.radius, Vec2::ZERO, 0.3 + mark.progress);
            match mark.warning {
                Warning::Charge { to } => Threat { line: to - mark.at, ..still },
                Warning::Spawn(_) | Warning::Blink | Warning::Blast => still,
            }
        }));
    }

    pub fn walk(&self, from: Vec2, heading: Vec2) -> Walk {
        let to_obstacles = self.obstacles.iter().filter_map(|&(at, reach)| {
            let (ahead, aside) = (heading.dot(at - from), heading.perp_dot(at - from));
            // A glancing touch slides past.
            let is_in_the_way = ahead > 0.0 && aside.abs() < reach * 0.7;
            is_in_the_way.then(|| ahead - (reach * reach - aside * aside).sqrt())
        });
        let far = self.speed * HORIZON;
        let inside = self.inside(from + heading * far);
        let free = to_obstacles.fold(far, f32::min).max(0.0);
        Walk { from, velocity: (inside - from) / HORIZON, seconds: HORIZON * free / far.max(1.0) }
    }

    pub fn inside(&self, at: Vec2) -> Vec2 {
        at.min(self.map - self.size).max(Vec2::splat(self.size))
    }

    /// About 0 for a walk in the open, and over [`TOUCH`] for one that is soon hit. It starts after
    /// `delay` seconds in which nothing hurts.
    pub fn of(&self, walk: Walk, delay: f32) -> f32 {
        let mut danger = 0.0;
        let mut last = 0.0;
        for (seconds, share) in GLANCES {
            let (at, time) = (walk.after(seconds), seconds + delay);
            let share = if time < self.safe_left { share * 0.2 } else { share };
            for body in &self.bodies {
                let offset = at - body.at - body.velocity * time;
                let gap = distance_to_line(offset, body.line) - body.reach - body.pursuit * time;
                // The slope leads out of a wide mark.
                danger += share * body.weight * (worry(gap) + (-gap).max(0.0) / MARGIN);
            }
            // A shot could pass right through between two glances.
            let before = walk.after(last);
            for shot in &self.shots {
                let offset = before - shot.at - shot.velocity * (last + delay);
                let flight = shot.velocity * (seconds - last) - (at - before);
                danger +=
                    share * shot.weight * worry(distance_to_line(offset, flight) - shot.reach);
            }
            last = seconds;
        }
        danger
    }

    /// How hemmed in the walk's end is, by demons and walls.
    pub fn press(&self, walk: Walk) -> f32 {
        let at = walk.after(HORIZON);
        let nearness = |distance: f32, range: f32| (1.0 - distance / range).max(0.0).powi(2);
        let crowd: f32 = self.crowd.iter().map(|it| nearness(it.distance(at), PRESS_RANGE)).sum();
        let room = at.min(self.map - at);
        let walls = nearness(room.x, WALL_RANGE) + nearness(room.y, WALL_RANGE);
        PRESS * (crowd + walls * (self.crowd.len() as f32).min(12.0))
    }

    /// Whether a walk of this danger is likely to be hit.
    pub fn is_dire(danger: f32) -> bool {
        danger > TOUCH
    }
}

fn worry(gap: f32) -> f32 {
    if gap < 0.0 { 1.0 + TOUCH } else { (1.0 - gap / MARGIN).max(0.0).powi(2) }
}

/// From `point` to the line from the origin to `end`.
fn distance_to_line(point: Vec2, end: Vec2) -> f32 {
    if end == Vec2::ZERO {
        return point.length();
    }
    point.distance(end * (point.dot(end) / end.length_squared()).clamp(0.0, 1.0))
}
