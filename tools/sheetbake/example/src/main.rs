//! Prints a bestiary from tables that `sheetbake build` has baked.

#[path = "../generated/tables.rs"]
mod tables;

use tables::{Element, ITEMS, MONSTERS};

fn main() {
    for monster in MONSTERS {
        let loot: u32 = monster.drops.iter().map(|&item| ITEMS[item].price).sum();
        let weakness = match monster.element {
            Element::Fire => "water",
            Element::Water => "wood",
            Element::Wood => "fire",
        };
        println!(
            "{}: {} HP, weak to {weakness}, drops {loot} gold",
            monster.name, monster.stats.hp
        );
    }
    if let Some(grown) = MONSTERS.find("carp").and_then(|carp| carp.grows_into) {
        println!("The carp grows into the {}.", MONSTERS[grown].name);
    }
}
