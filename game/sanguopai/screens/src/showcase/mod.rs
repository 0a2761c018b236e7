//! Set positions of the real game, for `cargo xtask screenshots` and `cargo xtask bench`.

mod scenes;

use game_common::Lang;
use game_host::showcase::{Scene, Showcase};

use super::Sanguopai;

impl Showcase for Sanguopai {
    const PICTURES: &[(&str, Lang, Scene<Self>)] = &[
        ("title", Lang::Zh, scenes::title),
        ("battle", Lang::En, scenes::battle),
        ("scoring", Lang::Zh, scenes::scoring),
        ("market", Lang::En, scenes::market),
        ("map", Lang::Zh, scenes::map),
        ("collection", Lang::En, scenes::collection),
    ];

    const BUSIEST: &[(&str, usize, Scene<Self>)] = &[
        ("Scoring with 50 generals and a tooltip", 12, scenes::crowded_scoring),
        ("The full collection with a tooltip", 2, scenes::collection),
    ];
}
