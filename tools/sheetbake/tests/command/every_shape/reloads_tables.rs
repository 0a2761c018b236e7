//! A game that reads the JSON as it runs. `edited` has it as it is after a later save.

#[path = "../generated/tables.rs"]
mod tables;

use std::{error::Error, fmt::Debug, fs, path::Path};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sheetbake_types::{Lookup, Row, Table};
use tables::*;

fn reload<T: Row + DeserializeOwned>(folder: &Path) -> Result<Table<T>, Box<dyn Error>> {
    let json = fs::read_to_string(folder.join(format!("{}.json", T::TABLE)))?;
    Ok(serde_json::from_str(&json)?)
}

fn is_as_baked<T: Row + Debug + PartialEq + Serialize + DeserializeOwned>(baked: Table<T>) {
    let read = reload::<T>(Path::new("generated")).unwrap();
    assert_eq!(read, baked);
    assert!(baked.iter().all(|row| read.position(&row.key()) == baked.position(&row.key())));
    let written = serde_json::to_string(&baked).unwrap();
    assert_eq!(serde_json::from_str::<Table<T>>(&written).unwrap(), baked);
}

fn fault<T: DeserializeOwned + Debug>(value: Value) -> String {
    serde_json::from_value::<T>(value).unwrap_err().to_string()
}

fn main() -> Result<(), Box<dyn Error>> {
    is_as_baked(ARMOURS);
    is_as_baked(CHESTS);
    is_as_baked(EVENTS);
    is_as_baked(HEROES);
    is_as_baked(ITEMS);
    is_as_baked(LEVELS);
    is_as_baked(SETTINGS);
    is_as_baked(WEAPONS);
    for (name, written) in [("chests", json!(CHESTS)), ("weapons", json!(WEAPONS))] {
        assert_eq!(
            written,
            fs::read_to_string(format!("generated/{name}.json"))?.parse::<Value>()?
        );
    }

    let late_tag: ChestsTrap = serde_json::from_str(r#"{ "turns": 4, "type": 2 }"#)?;
    assert_eq!(late_tag, ChestsTrap::_2 { turns: 4 });
    assert_eq!(*serde_json::from_str::<SettingsRow>(r#"{ "gold": 1 }"#)?.sides, [Side::Wu]);
    assert!(fault::<Side>(json!("jin")).contains("unknown variant `jin`"));
    assert!(fault::<Unlock>(json!({ "kind": "level" })).contains("missing field `level`"));

    let folder = Path::new("edited");
    let heroes: Table<HeroesRow> = reload(folder)?;
    let by_side = Lookup::build(heroes.rows(), |hero| [hero.side]);
    println!("{:?} {:?}", heroes[heroes::MA].unlock, by_side.positions(&Side::Wei));
    Ok(())
}
