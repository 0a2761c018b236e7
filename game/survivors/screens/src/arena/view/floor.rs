//! The place's tiles, the walls beyond its edge, and the scenery on both.

use game_engine::motion::scatter;
use survivors_schema::pictures::{SCENERY, TILES};

use super::*;

/// A tile set holds plain floors, rare floors, the plain wall and decorated walls, in that order.
const PLAIN_FLOORS: usize = 8;
const RARE_FLOORS: usize = 4;
const WALL: usize = PLAIN_FLOORS + RARE_FLOORS;
const DECORATED_WALLS: usize = 3;
const RARE_SHARE: f32 = 0.035;
/// The wall darkens in bands away from the floor.
const GLOOM_BAND: i32 = 32;
const GLOOM_BANDS: i32 = 4;
/// It lies over the whole place, so that whatever moves is brighter than the ground under it.
const DUSK: Color = INK.with_opacity(50);

impl Scene<'_> {
    pub(super) fn floor<A>(&self, ui: &mut Ui<A>) {
        let tiles = self.art.of(TILES, self.run.place().tiles).strip;
        let (side, origin, size) = (tiles.height().max(8), self.camera.origin, self.run.map_size());
        let map = Rect::new(-origin.x, -origin.y, size.x as i32, size.y as i32);
        let span =
            |start: i32, length: i32| start.div_euclid(side)..=(start + length).div_euclid(side);
        for row in span(origin.y, CANVAS.height) {
            for column in span(origin.x, CANVAS.width) {
                let cell = Rect::new(map.x + column * side, map.y + row * side, side, side);
                let chance = |quality| scatter((row * 1021 + column) as u32, quality);
                let among = |count: usize| (chance(0) * count as f32) as usize;
                // A map's size need not be a whole number of tiles.
                let width = side.min(map.right() - cell.x);
                let floor = Rect::new(0, 0, width, side.min(map.bottom() - cell.y));
                let has_floor = row >= 0 && column >= 0;
                if !has_floor || floor.width < side || floor.height < side {
                    let is_decorated = cell.inset(-1).overlaps(map) && (row + column) % 3 == 0;
                    let wall = if is_decorated { WALL + 1 + among(DECORATED_WALLS) } else { WALL };
                    ui.stretch(tiles.frame(wall), cell, UNTINTED);
                }
                if has_floor {
                    let is_rare = chance(1) < RARE_SHARE;
                    let (first, count) =
                        if is_rare { (PLAIN_FLOORS, RARE_FLOORS) } else { (0, PLAIN_FLOORS) };
                    let tile = tiles.frame(first + among(count));
                    ui.stretch(tile.part(floor), floor.shifted(cell.x, cell.y), UNTINTED);
                }
            }
        }
        for band in 0..GLOOM_BANDS {
            let gloom = if band == 0 { INK.with_opacity(50) } else { INK.with_opacity(130) };
            let outer = map.inset(-GLOOM_BAND * (GLOOM_BANDS + 1));
            ui.border(outer, GLOOM_BAND * (GLOOM_BANDS + 1 - band), gloom);
        }
        self.scenery(ui);
        ui.fill(CANVAS, DUSK);
        ui.border(map, 4, SHADOW);
        ui.border(map.inset(-1), 1, INK);
    }

    fn scenery<A>(&self, ui: &mut Ui<A>) {
        let rows =
            self.words.content.furnishings.iter().filter(|row| row.place == self.run.place().id);
        let mut rows = Vec::from_iter(rows.filter_map(|row| Some((row, row.picture?))));
        rows.sort_by_key(|(row, _)| row.layer);
        for (row, picture) in rows {
            let sprite = self.art.of(SCENERY, picture).looping(self.clock);
            row.spots().for_each(|at| self.put(ui, sprite, at.into(), Look::PLAIN));
        }
    }
}
