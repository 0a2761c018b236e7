use rust_xlsxwriter::{Formula, Workbook};
use sheetbake_xlsx::{Package, SharedBytes};

use super::*;

/// Cells stand between bars, and a formula has its result after `→`.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, lines) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(lines.lines()) {
            for (column, text) in (0..).zip(line.split('|')) {
                match (text.split_once('→'), text.parse::<f64>()) {
                    (Some((formula, result)), _) => {
                        sheet.write(row, column, Formula::new(formula).set_result(result))
                    }
                    (_, Ok(number)) => sheet.write(row, column, number),
                    _ => sheet.write(row, column, text),
                }
                .unwrap();
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn project(sheets: &[(&str, &str)]) -> Project {
    let (project, number) = (Project::new(), json!({ "type": "integer" }));
    project.schema("items", &keyed(json!({ "price": number })));
    project.schema("heroes", &keyed(json!({ "item": item(), "worth": number })));
    project.write("content/all.xlsx", workbook(sheets));
    project
}

fn formulas(project: &Project, file: &str, sheet: &str) -> Vec<String> {
    let cells = sheetbake_xlsx::Workbook::open(&project.path(file)).unwrap().cells(sheet).unwrap();
    cells.into_values().filter_map(|it| it.formula).collect()
}

#[test]
fn formulas_stay_formulas_and_keep_their_meaning() {
    let heroes = "id|item|worth\n\
        a|=items!A2→axe|=SUMIF(items!A:A,\"axe\",items!B:B)→40\n\
        axe|=IF(C2>0,\"axe\",\"\")→axe|=VLOOKUP(A3,pay!A:B,2,FALSE)→9";
    let project = project(&[
        ("items", "id|price\naxe|=IFERROR(VLOOKUP(A2,prices!A:B,2,FALSE),1)→40"),
        ("heroes", heroes),
        ("prices", "axe|40"),
        ("pay", "axe|9"),
    ]);
    assert_eq!(project.ids("rename items axe bow").succeeded().stderr, "");
    assert_eq!(project.rows("items"), json!([{ "id": "bow", "price": 40 }]));
    let hero = |id, worth| json!({ "id": id, "item": "bow", "worth": worth });
    assert_eq!(project.rows("heroes"), json!([hero("a", 40), hero("axe", 9)]));
    let expected = [
        "items!A2",
        "SUMIF(items!A:A,\"bow\",items!B:B)",
        "IF(C2>0,\"bow\",\"\")",
        "VLOOKUP(A3,pay!A:B,2,FALSE)",
    ];
    assert_eq!(formulas(&project, "content/all.xlsx", "heroes"), expected);
}

#[test]
fn a_formula_that_cannot_follow_stops_the_rename() {
    for (row, told) in [
        ("a|=\"a\"&\"xe\"→axe|1", "would not give \"sword\""),
        ("a|axe|=LEN(B2)→3", "would be 5 here"),
    ] {
        let project =
            project(&[("items", "id\naxe"), ("heroes", &format!("id|item|worth\n{row}"))]);
        assert!(project.refuses("rename items axe sword").contains(told), "{row}");
    }
}

#[test]
fn a_curve_keeps_its_figures_when_a_row_of_it_is_retired() {
    let project =
        project(&[("items", "id|price\na|10\nb|=B2*2→20\nc|=B3*2→40"), ("heroes", "id\nliu")]);
    project.ids("retire items b").succeeded();
    assert_eq!(
        project.rows("items"),
        json!([{ "id": "a", "price": 10 }, { "id": "c", "price": 40 }])
    );
}

/// As Excel saves one whose first link is to the sheet `items` of all.xlsx.
fn linked(heroes: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut package = Package::open(SharedBytes(workbook(&[("heroes", heroes)]).into())).unwrap();
    let mut insert = |part: &str, before: &str, more: &str| {
        let text = package.read(part, |it| std::io::read_to_string(it).unwrap()).unwrap();
        package.put(part, text.replace(before, &format!("{more}{before}")));
    };
    insert(
        "xl/workbook.xml",
        "<calcPr",
        r#"<externalReferences><externalReference r:id="rId9"/></externalReferences>"#,
    );
    let link = format!(
        r#"<Relationship Id="rId9" Type="{KINDS}/externalLink" Target="externalLinks/externalLink1.xml"/>"#
    );
    insert("xl/_rels/workbook.xml.rels", "</Relationships>", &link);
    package.put("xl/externalLinks/externalLink1.xml", format!(
        r#"<externalLink xmlns:r="{KINDS}"><externalBook r:id="rId1"><sheetNames><sheetName val="items"/></sheetNames><sheetDataSet><sheetData sheetId="0"><row r="2"><cell r="A2" t="str"><v>axe</v></cell><cell r="B2"><v>40</v></cell></row></sheetData></sheetDataSet></externalBook></externalLink>"#
    ));
    package.put("xl/externalLinks/_rels/externalLink1.xml.rels", format!(
        r#"<Relationships><Relationship Id="rId1" Type="{KINDS}/externalLinkPath" Target="all.xlsx" TargetMode="External"/></Relationships>"#
    ));
    package.to_bytes().unwrap()
}

#[test]
fn a_workbook_that_reads_the_id_from_another_follows_and_its_link_stays_fresh() {
    let project = project(&[("items", "id|price\naxe|40")]);
    let heroes = "id|item|worth\na|=[1]items!A2→axe|=VLOOKUP(\"axe\",[1]items!A2:B2,2,FALSE)→40";
    project.write("content/heroes.xlsx", linked(heroes));
    project.ids("rename items axe bow").succeeded();
    assert_eq!(project.rows("heroes"), json!([{ "id": "a", "item": "bow", "worth": 40 }]));
    let expected = ["[1]items!A2", "VLOOKUP(\"bow\",[1]items!A2:B2,2,FALSE)"];
    assert_eq!(formulas(&project, "content/heroes.xlsx", "heroes"), expected);
}
