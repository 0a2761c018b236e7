//! Formulas that read another workbook.

use std::{
    fs,
    io::{Cursor, Write},
    path::PathBuf,
};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::json;
use sheetbake_import::{Diagnostic, Importer, Notations};
use sheetbake_model::Schema;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

/// The source's cells as they were, in the form `B2=10`.
const COPY: &str = "A1=id B1=cost A2=axe B2=10 A3=bow B3=0.333333333333333 C2=1 C3=45351";

/// The workbook `shop.xlsx`, whose formulas stand in A2 and below.
#[derive(Clone, Copy)]
struct Shop<'a> {
    target: &'a str,
    formulas: &'a [&'a str],
    copy: &'a str,
    /// Elements for the start of the workbook's XML.
    settings: &'a str,
}

const SHOP: Shop = Shop {
    target: "items.xlsx",
    formulas: &["<f>'[1]It''s 表'!B2*2</f>"],
    copy: COPY,
    settings: "",
};

impl Shop<'_> {
    fn bytes(self) -> Vec<u8> {
        let relationships = |all: &[(&str, &str)]| {
            let each = all.iter().map(|(kind, to)| {
                format!(r#"<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>"#)
            });
            format!("<Relationships>{}</Relationships>", String::from_iter(each))
        };
        let copy = String::from_iter(self.copy.split_whitespace().map(|cell| {
            let (at, value) = cell.split_once('=').unwrap();
            let kind = if value.parse::<f64>().is_ok() { "n" } else { "str" };
            format!(r#"<row><cell r="{at}" t="{kind}"><v>{value}</v></cell></row>"#)
        }));
        let rows = String::from_iter(
            self.formulas.iter().map(|it| format!("<row><c>{it}<v>1</v></c></row>")),
        );
        let settings = self.settings;
        let parts = [
            (
                "xl/workbook.xml",
                format!(
                    r#"<workbook>{settings}<sheets><sheet name="shop" r:id="worksheet"/></sheets>
                <externalReferences><externalReference r:id="externalLink"/></externalReferences><definedNames>
                <definedName name="twice">Price*2</definedName><definedName name="price">'[1]It''s 表'!$B$2</definedName>
                </definedNames></workbook>"#
                ),
            ),
            (
                "xl/_rels/workbook.xml.rels",
                relationships(&[("worksheet", "shop.xml"), ("externalLink", "link.xml")]),
            ),
            ("xl/_rels/link.xml.rels", relationships(&[("externalLinkPath", self.target)])),
            (
                "xl/link.xml",
                format!(
                    r#"<externalLink><externalBook><sheetNames><sheetName val="It's 表"/></sheetNames>
                <definedNames><definedName name="axe" refersTo="='It''s 表'!$B$2"/></definedNames>
                <sheetDataSet><sheetData sheetId="0">{copy}</sheetData></sheetDataSet></externalBook></externalLink>"#
                ),
            ),
            (
                "xl/shop.xml",
                format!(
                    r#"<worksheet><sheetData><row><c t="str"><v>cost</v></c></row>{rows}</sheetData></worksheet>"#
                ),
            ),
        ];
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, xml) in parts {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(xml.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    /// The faults with this as the source, each as its cell, with `?` after a warning.
    fn faults(self, source: &[u8]) -> String {
        let project =
            Project::new(&[("content/shop.xlsx", &self.bytes()), ("content/items.xlsx", source)]);
        brief(&project.import(None))
    }
}

fn items(change: impl FnOnce(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name("It's 表").unwrap();
    sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "cost").unwrap();
    sheet.write_column(1, 1, [10.0, 1.0 / 3.0]).unwrap().write(1, 2, true).unwrap();
    let (day, format) =
        (ExcelDateTime::from_ymd(2024, 2, 29).unwrap(), Format::new().set_num_format("yyyy-mm-dd"));
    sheet.write_with_format(2, 2, &day, &format).unwrap();
    change(sheet);
    book.save_to_buffer().unwrap()
}

fn items_with(row: u32, column: u16, number: u32) -> Vec<u8> {
    items(|sheet| _ = sheet.write(row, column, number).unwrap())
}

struct Project(TempDir);

impl Project {
    fn new(files: &[(&str, &[u8])]) -> Self {
        let project = Self(TempDir::new().unwrap());
        for (file, bytes) in files {
            fs::create_dir_all(project.path(file).parent().unwrap()).unwrap();
            fs::write(project.path(file), bytes).unwrap();
        }
        project
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn import(&self, draft: Option<&str>) -> Vec<Diagnostic> {
        let schema = Schema::new("shop", json!({ "properties": { "cost": { "type": "number" } } }));
        let (notations, items) = (Notations::default(), self.path("content/items.xlsx"));
        let (importer, draft) = (Importer::new(&notations), draft.map(|it| self.path(it)));
        let drafts = Vec::from_iter(draft.iter().map(|draft| (items.clone(), draft.clone())));
        let importer = importer.substitutes(&drafts);
        let all = importer.folder(&self.path("content"), &[schema.unwrap()]).unwrap().diagnostics;
        all.into_iter().filter(|it| it.code != sheetbake_import::Code::UnreadSheet).collect()
    }
}

fn brief(diagnostics: &[Diagnostic]) -> String {
    let brief = |it: &Diagnostic| {
        assert_eq!(it.code.name(), "stale-link", "{it:?}");
        format!("{}{}", it.place.cell.unwrap(), if it.is_error() { "" } else { "?" })
    };
    Vec::from_iter(diagnostics.iter().map(brief)).join(" ")
}

#[test]
fn a_changed_source_is_an_error_at_the_formula_and_a_draft_of_it_a_warning() {
    let (old, new) = (items(|_| {}), items_with(1, 1, 50));
    let project = Project::new(&[
        ("content/shop.xlsx", &SHOP.bytes()),
        ("content/items.xlsx", &old),
        ("draft", &new),
    ]);
    assert_eq!(project.import(None), []);
    let warned = project.import(Some("draft"));
    assert_eq!(brief(&warned), "A2?");
    assert!(warned[0].message.en().ends_with(r#"items.xlsx, which now has "50" in It's 表!B2"#));
    assert_eq!(SHOP.faults(&new), "A2");
    assert_eq!(SHOP.faults(&items(|sheet| _ = sheet.clear_cell(1, 1))), "A2");
    assert_eq!(SHOP.faults(&items(|sheet| _ = sheet.set_name("renamed").unwrap())), "A2");
}

#[test]
fn only_the_formulas_that_read_a_changed_cell_are_named() {
    let formulas = &[
        r#"<f t="shared" si="0">'[1]It''s 表'!$B2</f>"#,
        r#"<f t="shared" si="0"/>"#,
        "<f>VLOOKUP(1,'[1]It''s 表'!A:C,2,0)</f>",
        "<f>TWICE+1</f>",
        "<f>[1]!axe</f>",
        r#"<f>LEN("[1]!axe")+B2</f>"#,
    ];
    let shop = Shop { formulas, ..SHOP };
    assert_eq!(shop.faults(&items(|_| {})), "");
    assert_eq!(shop.faults(&items_with(1, 1, 50)), "A2 A4 A5 A6");
    assert_eq!(shop.faults(&items_with(2, 1, 50)), "A3 A4");
    assert_eq!(shop.faults(&items_with(9, 0, 50)), "A4");
    assert_eq!(shop.faults(&items_with(1, 3, 50)), "");
}

#[test]
fn a_link_is_followed_however_its_path_is_written() {
    for (target, faults) in [
        ("../base/道具%20表.xlsx", "A2"),
        (r"..\Base\道具 表.XLSX", "A2"),
        (r"file:///D:\game\content\base\道具%20表.xlsx", "A2"),
        (r"file:///\\server\share\配置\base\道具%20表.xlsx", "A2"),
        ("/Volumes/work/game/content/base/道具%20表.xlsx", "A2"),
        ("../../../../mnt/work/game/content/base/道具%20表.xlsx", "A2"),
        (r"file:///D:\game\content\shop\道具%20表.xlsx", ""),
        ("../../archive/base/道具%20表.xlsx", ""),
        (r"file:///D:\game\archive\base\道具%20表.xlsx", ""),
        ("absent.xlsx", ""),
    ] {
        let (old, new) = (items(|_| {}), items_with(1, 1, 50));
        let project = Project::new(&[
            ("content/shop/shop.xlsx", &Shop { target, ..SHOP }.bytes()),
            ("content/shop/道具 表.xlsx", &old),
            ("content/base/道具 表.xlsx", &new),
            ("archive/base/道具 表.xlsx", &old),
        ]);
        assert_eq!(brief(&project.import(None)), faults, "{target}");
    }
}

#[test]
fn the_columns_that_libreoffice_copies_below_each_other_are_understood() {
    let shop = Shop {
        formulas: &["<f>VLOOKUP(1,'[1]It''s 表'!A$1:B$1048576,2,0)</f>"],
        copy: "A1=id A2=axe A3=bow A4=cost A5=10 A6=0.333333333333333",
        settings: r#"<fileVersion appName="Calc"/>"#,
        ..SHOP
    };
    assert_eq!(shop.faults(&items(|_| {})), "");
    assert_eq!(shop.faults(&items_with(2, 1, 10)), "A2");
    assert_eq!(shop.faults(&items(|sheet| _ = sheet.clear_cell(2, 1))), "A2");
}

#[test]
fn a_workbook_that_keeps_no_copy_gets_a_warning() {
    let settings = r#"<workbookPr saveExternalLinkValues="0"/>"#;
    assert_eq!(Shop { copy: "", settings, ..SHOP }.faults(&items(|_| {})), "A2?");
    assert_eq!(Shop { copy: "", ..SHOP }.faults(&items(|_| {})), "A2");
}

#[test]
fn a_reader_checks_a_link_again_when_its_source_is_saved_comes_or_goes() {
    let project = Project::new(&[("content/shop.xlsx", &SHOP.bytes())]);
    let schema = Schema::new("shop", json!({ "properties": { "cost": { "type": "number" } } }));
    let (schemas, notations) = ([schema.unwrap()], Notations::default());
    let (content, source) = (project.path("content"), project.path("content/items.xlsx"));
    let mut reader = Importer::new(&notations).reader(&content, &schemas).unwrap();
    for (cost, expected) in
        [(Some(50), "A2"), (Some(10), ""), (Some(7), "A2"), (None, ""), (Some(7), "A2")]
    {
        match cost {
            Some(cost) => fs::write(&source, items_with(1, 1, cost)).unwrap(),
            None => fs::remove_file(&source).unwrap(),
        }
        for _ in 0..2 {
            let mut faults = reader.read(&|_| {}).diagnostics.clone();
            faults.retain(|it| it.code != sheetbake_import::Code::UnreadSheet);
            assert_eq!(brief(&faults), expected, "{cost:?}");
        }
    }
}
