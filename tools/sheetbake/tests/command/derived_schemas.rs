//! Schemas that are derived from a game's row structs.

use schemars::JsonSchema;
use serde::{Deserialize, de::DeserializeOwned};
use sheetbake::{Pipeline, Report};
use sheetbake_types::{Table, row};

use crate::project::Project;

fn load<Content: JsonSchema + DeserializeOwned>(csv: &str) -> (Option<Content>, Report) {
    let (project, mut report) = (Project::new(), Report::default());
    project.write("content/weapons.csv", csv);
    let loaded = Pipeline::new("my_game").load(&project.path("content"), &mut report);
    (loaded.map(|(content, _)| content), report)
}

#[test]
fn structs_and_enums_may_have_chinese_names() {
    #[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
    enum 種類 {
        刀,
        弓,
    }

    #[derive(Clone, Copy, Deserialize, JsonSchema)]
    struct 武器 {
        kind: 種類,
    }
    row!(武器 in "weapons");

    #[derive(Deserialize, JsonSchema)]
    struct Content {
        weapons: Table<武器>,
    }

    let (content, report) = load::<Content>("kind\n弓\n");
    assert_eq!(report.diagnostics(), []);
    assert_eq!(content.unwrap().weapons.rows()[0].kind, 種類::弓);
}

#[test]
fn a_struct_that_refuses_what_its_schema_allows_tells_why() {
    #[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
    struct Weapon {
        #[schemars(with = "u32")]
        damage: u8,
    }
    row!(Weapon in "weapons");

    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    struct Content {
        weapons: Table<Weapon>,
    }

    let (content, report) = load::<Content>("damage\n300\n");
    assert_eq!(content, None);
    assert!(report.diagnostics()[0].message.en().contains("`300`, expected u8"), "{report:?}");
}
