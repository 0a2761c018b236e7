//! The known world, in ASCII.

use std::collections::BTreeMap;

use rpg_schema::{Content, Direction, Place};

/// A place takes four columns, and the path to its neighbour one.
const COLUMNS: i64 = 5;
const ROWS: i64 = 2;
/// How many squares are drawn each way from the hero, whatever a workbook's coordinates are.
const REACH: i64 = 15;

/// `[@@]` is the hero, `[ 3]` the third of `visited`, and `[ ?]` a place that is only known of.
pub(super) fn draw(content: &Content, visited: &[&Place], here: &Place) -> Vec<String> {
    let mut grid: BTreeMap<(i64, i64), char> = BTreeMap::new();
    let mut write = |place: &Place, (right, down): (i64, i64), text: &str| {
        let x = i64::from(place.x) - i64::from(here.x);
        let y = i64::from(place.y) - i64::from(here.y);
        if x.abs().max(y.abs()) <= REACH {
            let squares = (x * COLUMNS + right..).map(|column| (y * ROWS + down, column));
            grid.extend(squares.zip(text.chars()));
        }
    };
    for place in visited {
        for (direction, to) in place.exits() {
            if let Some(beyond) = content.places.get(to) {
                write(beyond, (0, 0), "[ ?]");
            }
            match direction {
                Direction::North => write(place, (2, -1), "|"),
                Direction::South => write(place, (2, 1), "|"),
                Direction::East => write(place, (4, 0), "-"),
                Direction::West => write(place, (-1, 0), "-"),
                Direction::Up => write(place, (1, -1), "^"),
                Direction::Down => write(place, (1, 1), "v"),
            }
        }
    }
    for (place, number) in visited.iter().zip(1..) {
        write(place, (0, 0), &format!("[{number:>2}]"));
    }
    write(here, (0, 0), "[@@]");

    let left = grid.keys().map(|&(_, column)| column).min().unwrap_or(0);
    let top = grid.keys().next().map_or(0, |&(row, _)| row);
    let mut lines: Vec<String> = Vec::new();
    for ((row, column), mark) in grid {
        lines.resize((row - top) as usize + 1, String::new());
        if let Some(line) = lines.last_mut() {
            *line = format!("{line:width$}{mark}", width = (column - left) as usize);
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}
