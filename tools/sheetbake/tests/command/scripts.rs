//! Traditional and Simplified Chinese: what may be typed in either, and diagnostics in both.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sheetbake::{Pipeline, Report};
use sheetbake_types::{Message, Notation, Table, message, row};

use crate::project::Project;

fn generals(sheet: &str) -> Project {
    let (project, text) = (Project::new(), json!({ "type": "string" }));
    let titled = |title| json!({ "type": "string", "title": title });
    let reward = json!({ "x-pattern": "{item}數量{count}", "properties": {
        "item": text, "count": { "type": "integer" },
    }});
    let schema = json!({ "x-key": "id", "properties": {
        "id": titled("代號"),
        "side": { "title": "陣營", "oneOf": [{ "const": "wu", "title": "吳" }, { "const": "han", "title": "汉" }] },
        "mark": { "enum": ["頭髮", "頭發", "皇后", "皇後"] },
        "name": { "title": "名稱", "properties": { "short": titled("簡稱") } },
        "hair": titled("長髮"),
        "shot": titled("長發"),
        "reward": reward,
    }});
    project.schema("武將", &schema);
    project.workbook("content/群雄.xlsx", &[("武將", sheet)]);
    project
}

fn rows(project: &Project) -> serde_json::Value {
    serde_json::from_str(
        &project
            .run("read content/群雄.xlsx --schema schemas/武將.schema.json --sheet 武将")
            .succeeded()
            .stdout,
    )
    .unwrap()
}

#[test]
fn headers_choices_and_patterns_are_read_in_either_script_and_text_stays_as_typed() {
    let project =
        generals("代号,阵营,名称.简称,mark,reward\n孙权,吴,仲謀,皇后,剑数量2\n劉備,漢,,皇後,");
    let expected = json!([
        { "id": "孙权", "side": "wu", "mark": "皇后", "name": { "short": "仲謀" }, "reward": { "item": "剑", "count": 2 } },
        { "id": "劉備", "side": "han", "mark": "皇後" },
    ]);
    assert_eq!(rows(&project), expected);
}

#[test]
fn a_spelling_that_may_be_two_things_is_told_with_both() {
    let stderr = generals("id,mark,长发\na,头发,x").build("").stderr;
    assert!(
        stderr
            .contains("\"头发\" may be several choices for mark, in the other script: 頭發, 頭髮"),
        "{stderr}"
    );
    assert!(stderr.contains("\"长发\" may be any of hair (長髮), shot (長發)"), "{stderr}");
}

#[test]
fn a_header_beside_its_twin_in_the_schemas_script_is_another_column() {
    let project = generals("id,阵营,陣營\na,东吴,吳");
    assert_eq!(project.faults(), ["unknown-column content/群雄.xlsx B1"]);
    assert_eq!(rows(&project), json!([{ "id": "a", "side": "wu" }]));
}

#[test]
fn set_takes_names_in_either_script_unless_that_leaves_a_doubt() {
    let project = generals("id,side\n孫權,汉\n鍾會,\n鐘會,");
    let set = |words| project.run(&format!("set --schemas schemas --content content {words}"));
    set("武将 孙权 阵营=吴").succeeded();
    assert_eq!(rows(&project)[0], json!({ "id": "孫權", "side": "wu" }));
    assert!(set("武将 钟会 阵营=吴").stderr.contains("any of 鍾會, 鐘會"));
}

#[test]
fn a_diagnostic_in_simplified_chinese_quotes_the_designer_as_typed() {
    let stderr = generals("id,side\n孫權,東吳這一列").build("--lang zh-CN").stderr;
    let parts = [
        "错误[unknown-choice]: “東吳這一列”不是 side 的选项",
        "群雄.xlsx, 武將!B2 (孫權, side)",
        "wu (吳)",
        "1 个错误",
    ];
    assert!(parts.iter().all(|part| stderr.contains(part)), "{stderr}");
}

#[test]
fn a_notation_that_knows_one_script_reads_the_other() {
    #[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
    #[schemars(extend("x-cell" = "reach"))]
    struct Reach {
        is_far: bool,
    }

    impl Notation for Reach {
        const NAME: &'static str = "reach";

        fn parse(cell: &str) -> Result<Self, Message> {
            let word = ["近战", "遠程"].iter().position(|word| *word == cell);
            word.map(|at| Self { is_far: at == 1 })
                .ok_or_else(|| message!("no {cell}", "沒有{cell}"))
        }

        fn write(&self) -> String {
            if self.is_far { "遠程" } else { "近战" }.into()
        }
    }

    #[derive(Clone, Copy, Deserialize, JsonSchema)]
    struct Weapon {
        reach: Reach,
    }
    row!(Weapon in "weapons");

    #[derive(Deserialize, JsonSchema)]
    struct Content {
        weapons: Table<Weapon>,
    }

    let (project, mut report) = (Project::new(), Report::default());
    let mut load = |csv: &str| {
        project.write("weapons.csv", csv);
        Pipeline::<Content>::new("game").notation::<Reach>().load(&project.path(""), &mut report)
    };
    let (content, _) = load("reach\n近戰\n远程\n").unwrap();
    assert!(content.weapons.iter().map(|it| it.reach.is_far).eq([false, true]));
    assert!(load("reach\n远方\n").is_none());
    assert_eq!(report.diagnostics()[0].message.en(), "no 远方");
}
