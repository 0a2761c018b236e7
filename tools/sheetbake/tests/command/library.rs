//! The library, used as the manual shows it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheetbake::{Generator, Outputs, Pipeline, Report};
use sheetbake_types::{Finding, Id, Message, Notation, Table, Text, message, row};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-cell" = "dice"))]
struct Dice {
    count: u8,
    sides: u8,
}

impl Notation for Dice {
    const NAME: &'static str = "dice";

    fn parse(cell: &str) -> Result<Self, Message> {
        let dice = |(count, sides): (&str, &str)| {
            Some(Self { count: count.parse().ok()?, sides: sides.parse().ok()? })
        };
        let fault = || message!("write dice as 2d6", "骰子請寫成 2d6");
        cell.split_once('d').and_then(dice).ok_or_else(fault)
    }

    fn write(&self) -> String {
        format!("{}d{}", self.count, self.sides)
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
struct Weapon {
    id: Id<Weapon>,
    /// # 傷害
    damage: Dice,
}
row!(Weapon in "weapons", key id: Text);

#[derive(Deserialize, JsonSchema)]
struct Content {
    weapons: Table<Weapon>,
}

fn too_strong(content: &Content) -> Vec<Finding> {
    let strong = content.weapons.iter().enumerate().filter(|(_, it)| it.damage.count > 5);
    let fault = || message!("use 5 dice at most", "最多 5 顆骰子");
    strong.map(|(row, _)| Finding::in_cell::<Weapon>(row, "damage", fault())).collect()
}

fn bake(root: &std::path::Path) -> Report {
    let (mut report, mut outputs) = (Report::default(), Outputs::default());
    let pipeline = Pipeline::<Content>::new("my_game").notation::<Dice>().check(too_strong);
    if let Some((_, tables)) = pipeline.load(&root.join("content"), &mut report)
        && let Some(rust) = tables.rust(&Generator::new(), &mut report)
    {
        outputs.add(root.join("tables.rs"), rust);
        outputs.write(&mut report);
    }
    report
}

mod tests {
    use sheetbake::Code;

    use super::bake;
    use crate::project::{Project, repository_file};

    #[test]
    fn this_is_the_code_in_the_manual() {
        let (_, code) = include_str!("library.rs").split_once("\n\n").unwrap();
        let (code, _) = code.split_once("\nmod tests").unwrap();
        assert!(repository_file("docs/sheetbake/generated-rust.md").contains(code));
    }

    #[test]
    fn a_notation_is_baked_into_the_games_own_types() {
        let project = Project::new();
        project.write("content/weapons.csv", "id,傷害\naxe,2d6\n");
        assert!(!bake(&project.path("")).has_errors());
        assert!(project.read("tables.rs").contains("damage: my_game::Dice { count: 2, sides: 6 }"));
    }

    #[test]
    fn a_check_points_at_its_cell_past_a_broken_row() {
        let project = Project::new();
        project.write("content/weapons.csv", "id,damage\naxe,lots\nmaul,9d6\n");
        let report = bake(&project.path(""));
        let faults = report.diagnostics().iter();
        assert_eq!(
            faults.map(|it| (it.code, it.place.cell.unwrap().to_string())).collect::<Vec<_>>(),
            [(Code::BadNotation, "B2".into()), (Code::FailedCheck, "B3".into())]
        );
        assert!(!project.path("tables.rs").exists());
    }
}
