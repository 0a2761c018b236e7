//! Tables over several sheets and files, optional ones, groups, and files that cells name.

use std::{fs, path::Path};

use sheetbake_import::{Group, Import, Importer, Notations};
use sheetbake_model::Schema;

use super::*;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn workbook(self, name: &str, sheets: &[(&str, &[&str])]) -> Self {
        let sheets =
            Vec::from_iter(sheets.iter().map(|(name, rows)| Sheet::typed(rows).named(name)));
        self.file(name, Format::Xlsx.write(&sheets))
    }

    fn import(&self, tables: &[(&str, Value)]) -> (Vec<Schema>, Import) {
        let schemas =
            Vec::from_iter(tables.iter().map(|(it, json)| Schema::new(it, json.clone()).unwrap()));
        let (notations, root) = (Notations::default(), self.0.path());
        let import = Importer::new(&notations).project(root).folder(root, &schemas).unwrap();
        (schemas, import)
    }
}

fn rows(import: &Import, table: usize) -> Value {
    import.tables[table].snapshot().rows().collect()
}

fn ids(import: &Import) -> Vec<&str> {
    import.tables[0].keys().into_iter().map(|(key, _)| key).collect()
}

/// Each as `b.xlsx more A2 duplicate-key`.
fn places(import: &Import) -> Vec<String> {
    let brief = |it: &sheetbake_import::Diagnostic| {
        let file = it
            .place
            .file
            .as_deref()
            .filter(|it| it.extension().is_some())
            .and_then(Path::file_name);
        let (file, cell) =
            (file.map(|it| it.display().to_string()), it.place.cell.map(|it| it.to_string()));
        let parts = [file, it.place.sheet.clone(), cell, Some(it.code.to_string())];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    };
    import.diagnostics.iter().map(brief).collect()
}

fn items(source: impl Into<Value>) -> (&'static str, Value) {
    ("items", with(keyed(json!({ "type": "integer" })), "x-source", source))
}

#[test]
fn rows_are_joined_in_the_order_of_the_sources() {
    let folder = Folder::new()
        .workbook("shop/a.xlsx", &[("Pets", &["v|id", "1|cat"]), ("Hats", &["id", "cap"])])
        .file("shop/more/b.csv", "id,v\nbow,2\n")
        .file("shop/#old.csv", "id,v\nold,2\n")
        .file("first.csv", "id\naxe\n");
    let (_, import) = folder.import(&[items(json!(["first.csv", "shop/*", "shop/a.xlsx#pets"]))]);
    assert_eq!((ids(&import), places(&import)), (vec!["axe", "cat", "cap", "bow"], vec![]));
}

#[test]
fn sheets_of_notes_and_of_other_tables_are_not_joined() {
    let sheets: [(_, &[_]); 4] = [
        ("One", &["id|v", "axe"]),
        ("Notes", &["ask Lin"]),
        ("#draft", &["id", "x"]),
        ("foes", &["id", "imp"]),
    ];
    let folder = Folder::new().workbook("all.xlsx", &sheets);
    let (_, import) = folder.import(&[items("all.xlsx"), ("foes", keyed(reward()))]);
    assert_eq!((ids(&import), places(&import)), (vec!["axe"], vec![]));
}

#[test]
fn no_listed_sheet_is_passed_over_unseen() {
    let sheets: [(_, &[_]); 2] = [("One", &["id|v", "axe"]), ("Two", &["ib|name|v", "bow"])];
    let folder =
        Folder::new().workbook("a.xlsx", &sheets).workbook("b.xlsx", &[("Sheet1", &["what"])]);
    let faults = |source| places(&folder.import(&[items(source)]).1);
    assert_eq!(faults("*.xlsx"), ["a.xlsx Two A1 missing-column", "b.xlsx Sheet1 missing-column"]);
    assert_eq!(faults("a.xlsx#Uno"), ["missing-source"]);
}

#[test]
fn keys_are_unique_over_all_sheets_and_references_know_theirs() {
    let folder = Folder::new()
        .file("a.csv", "id\naxe\n")
        .workbook("b.xlsx", &[("more", &["id|v", "axe", "cap|hat"])]);
    let schema = with(keyed(json!({ "type": "string", "x-ref": "items" })), "x-source", "*");
    let (_, import) = folder.import(&[("items", schema)]);
    assert_eq!(
        places(&import),
        ["b.xlsx more A2 duplicate-key", "b.xlsx more B3 dangling-reference"]
    );
    assert!(import.diagnostics[0].message.en().ends_with("at a.csv A2 and A2"));
    assert_eq!(import.diagnostics[1].place.key.as_deref(), Some("cap"));
}

#[test]
fn settings_of_several_sheets_are_one_row() {
    let folder = |level| {
        Folder::new()
            .workbook("s.xlsx", &[("a", &["名稱|值", "drop|1"]), ("b", &["", "值|名稱", level])])
    };
    let tables = [("settings", with(vertical::settings(), "x-source", "s.xlsx"))];
    assert_eq!(rows(&folder("9|level").import(&tables).1, 0), json!([{ "level": 9, "drop": 1.0 }]));
    assert_eq!(places(&folder("x|level").import(&tables).1), ["s.xlsx b A3 not-a-number"]);
}

#[test]
fn an_optional_table_with_no_sheet_has_no_rows() {
    let optional = ("items", with(keyed(reward()), "x-optional", true));
    let foes = ("foes", keyed(json!({ "type": "string", "x-ref": "items" })));
    let (_, import) =
        Folder::new().file("foes.csv", "id,v\nimp,axe\n").import(&[optional.clone(), foes]);
    assert_eq!(
        (rows(&import, 0), places(&import)),
        (json!([]), vec!["foes.csv B2 dangling-reference".into()])
    );
    let (_, import) = Folder::new().file("itmes.csv", "id,name\naxe,\n").import(&[optional]);
    assert_eq!(places(&import), ["itmes.csv A1 unread-sheet"]);
}

#[test]
fn nested_references_are_checked_at_their_cells() {
    let mut item = reward();
    item["properties"]["item"]["x-ref"] = "items".into();
    let folder = Folder::new().file("items.csv", "id,v.1.item,v.2.item\naxe,axe,bow\n");
    assert_eq!(
        places(&folder.import(&[("items", keyed(list_of(item)))]).1),
        ["items.csv C2 dangling-reference"]
    );
}

#[test]
fn a_file_must_exist_under_its_very_name() {
    let folder = Folder::new()
        .file("icons/axe.png", "")
        .file("items.csv", "id,v\na,axe\nb,Axe\nc,../icons/axe\nd,\n");
    let (_, import) =
        folder.import(&[("items", keyed(json!({ "type": "string", "x-file": "icons/{}.png" })))]);
    assert_eq!(places(&import), ["items.csv B3 missing-file", "items.csv B4 missing-file"]);
    assert!(import.diagnostics[0].help.as_ref().unwrap().en().contains("\"axe.png\""));
}

fn grouped(csv: &str, group: &str) -> Result<(Vec<Value>, Import), String> {
    let schema = json!({ "x-key": "id", "x-row-groups": "tags", "properties": {
        "id": { "type": "string" },
        "tags": list_of(json!({ "type": "string" })),
        "needs": { "type": "string", "x-ref": "items" },
        "drops": { "type": "string", "x-ref": "items", "x-groups": "server" },
    } });
    let (schemas, mut import) = Folder::new().file("items.csv", csv).import(&[("items", schema)]);
    let narrowed = Vec::from_iter(schemas[0].for_group(group));
    let mut group = Group::new(group, &schemas, &narrowed);
    let tables = group.narrow(&import.tables, &mut import.diagnostics);
    Ok((tables.map_err(|errors| errors[0].to_string())?[0].snapshot().rows().collect(), import))
}

#[test]
fn a_group_leaves_out_the_columns_and_rows_of_others() {
    let csv = "id,tags,drops\naxe,,key\nkey,Server,\n";
    let (client, import) = grouped(csv, "client").unwrap();
    assert_eq!((client, places(&import)), (vec![json!({ "id": "axe" })], vec![]));
    let (server, _) = grouped(csv, "server").unwrap();
    assert_eq!((server.len(), &server[0]), (2, &json!({ "id": "axe", "drops": "key" })));
    assert!(grouped(csv, "sever").unwrap_err().contains("did you mean"));
}

#[test]
fn a_reference_to_a_row_that_is_left_out_is_an_error() {
    let (_, import) =
        grouped("id,tags,needs\nlock,server,key\naxe,,key\nkey,server,\n", "client").unwrap();
    let cells =
        import.diagnostics.iter().map(|it| (it.code.name(), it.place.cell.unwrap().to_string()));
    assert!(cells.eq([("dangling-reference", "C3".to_owned())]));
}

#[test]
fn a_star_takes_no_file_of_another_table_and_no_folder_that_is_set_aside() {
    let folder = Folder::new()
        .file("a.csv", "id\naxe\n")
        .file("#old/b.csv", "id\nbow\n")
        .file("foes.csv", "id\nimp\n")
        .workbook("pets.xlsx", &[("Sheet1", &["id", "cat"])]);
    let import = |source| {
        folder.import(&[items(source), ("foes", keyed(reward())), ("pets", keyed(reward()))]).1
    };
    assert_eq!((ids(&import("*")), places(&import("*"))), (vec!["axe"], vec![]));
    assert_eq!(ids(&import("foes.csv")), ["imp"]);
    assert_eq!(ids(&import("#old/*")), ["bow"]);
}

#[test]
fn no_row_falls_out_of_its_group_unseen() {
    let csv = "id,tags\naxe,client/server\nbow,Client server\ncap,sever\nhat,client\n";
    let (server, import) = grouped(csv, "server").unwrap();
    assert!(server.iter().map(|row| &row["id"]).eq(["axe", "bow"]));
    assert_eq!(places(&import), ["items.csv B4 unknown-choice", "items.csv B5 unknown-choice"]);
    assert!(!import.diagnostics[0].is_error());

    let (_, import) = grouped("id,tags\naxe,server\nbow,客戶端\ncap,客戶端\n", "client").unwrap();
    assert_eq!(places(&import), ["items.csv B3 unknown-choice"]);
}
