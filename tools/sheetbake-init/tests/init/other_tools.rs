//! Sheets as ET, GameFramework, NoahGameFrame, tabtoy and Sora have them.

use serde_json::json;

use crate::folder::{Folder, sheet};

#[test]
fn et_has_groups_notes_and_several_sheets() {
    let top = "\n¦¦¦#¦c\n¦¦編號¦說明¦身高¦掉落\n¦¦Id¦Desc¦Height¦Drops\n¦¦int¦string¦int¦int[]\n";
    let (first, second) = (format!("{top}¦s¦1¦tall¦180¦4,5\n¦#¦2¦off¦1"), format!("{top}¦¦3"));
    let started =
        Folder::new().workbook("Unit@s.xlsx", &[("People", &first), ("Beasts", &second)]).start();
    let rows = json!([{ "Id": 1, "Height": 180, "Drops": [4, 5], "groups": "server" }, { "Id": 3, "Height": 0 }]);
    assert_eq!(started.rows("Unit"), &rows);
    let schema = started.schema("Unit");
    assert_eq!(
        (&schema["x-groups"], &schema["x-row-groups"]),
        (&json!(["server"]), &json!("groups"))
    );
    assert_eq!(started.column("Unit", "Height")["x-groups"], json!(["client"]));
}

#[test]
fn game_framework_has_text_files_with_hashes() {
    let text = "#\t營地\t\t\n#\tId\t\tAt\n#\tint\t\tVector2\n#\t編號\t備註\t位置\n\t1\t北\t1,2.5\n#\t2\t南\t0,0\n";
    let started = Folder::new().file("Camp.txt", text).start();
    assert_eq!(started.rows("Camp"), &json!([{ "Id": 1, "At": { "x": 1.0, "y": 2.5 } }]));
    assert!(started.notes().contains(&"passed over, as notes: C (備註)"));
}

#[test]
fn noah_has_rows_of_flags_and_may_use_a_name_twice() {
    let started =
        sheet("Id¦Size¦Size\nType¦int¦float\nPublic¦0¦1\nSave¦1¦1\nDesc¦寬¦高\nrat¦2¦0.5");
    assert_eq!(started.rows("t"), &json!([{ "Id": "rat", "Size": 2, "Size_2": 0.5 }]));
}

#[test]
fn stated_text_stays_text_and_a_slip_in_its_numbers_is_told() {
    let rows = ["1,2;3,4", "5,6", "7,8", "1.5.5", "9,9"]
        .iter()
        .zip(1..)
        .map(|(it, id)| format!("{id}¦{it}\n"));
    let started = sheet(&format!("id¦path\nint¦string\n{}", String::from_iter(rows)));
    assert_eq!(
        (&started.rows("t")[1]["path"], started.told()),
        (&json!("5,6"), vec!["looser-type B6".into()])
    );
}

#[test]
fn tabtoy_has_options_enums_and_one_table_in_two_files() {
    let types = "TableName: \"Pet\"\nObjectType¦FieldName¦FieldType¦Value¦Alias\n類型¦名稱
        Diet¦Meat¦int32¦0¦肉\nDiet¦Hay¦int32¦1¦草";
    let cats = "ID¦Diet¦Tricks¦Legs\nint32¦Diet¦[]string¦int32\nMakeIndex:true¦¦ListSpliter: \"/\"¦Default: \"4\"
        編號¦食物¦把戲¦腳\n1¦肉¦sit, stay/roll";
    let birds = "ID¦Legs\nint32¦int32\nMakeIndex:true\n編號¦腳\n2¦2";
    let started = Folder::new()
        .workbook("a.xlsx", &[("Info", cats), ("@Types", types)])
        .workbook("b.xlsx", &[("Info", birds), ("@Types", "TableName: \"Pet\"")])
        .start();
    let cat = json!({ "ID": 1, "Diet": "Meat", "Tricks": ["sit, stay", "roll"], "Legs": 4 });
    assert_eq!(started.rows("Pet"), &json!([cat, { "ID": 2, "Legs": 2 }]));
}

#[test]
fn tabtoy_has_settings_with_types() {
    let started =
        sheet("字段名¦字段类型¦值¦数组切割\nPort¦uint16¦80\nZones¦int¦1;2¦;\nVersion¦string¦3");
    assert_eq!(started.rows("t"), &json!([{ "Port": 80, "Zones": [1, 2], "Version": "3" }]));
}

#[test]
fn sora_states_its_key_structs_and_references() {
    let gear = "@table¦Gear¦@mode¦map¦@key¦code\n#name¦level¦code¦costs¦next\n#field¦level¦code¦costs¦next
        #type¦u8¦string¦list<struct<Cost>>(coin: string, count: i32)¦optional<ref<Gear.code>>
        #groups¦common¦common¦server¦common\n#input¦range=1..9¦key¦parser=tuple_list;item_separator=;
        #desc¦From 1\n¦1¦axe¦gold,5;gem,1¦bow\n¦2¦bow";
    let started = Folder::new().workbook("any.xlsx", &[("Sheet1", gear)]).start();
    let costs = json!([{ "coin": "gold", "count": 5 }, { "coin": "gem", "count": 1 }]);
    assert_eq!(
        started.rows("Gear")[0],
        json!({ "level": 1, "code": "axe", "costs": costs, "next": "bow" })
    );
    assert_eq!(started.schema("Gear")["x-key"], "code");
    assert_eq!(started.column("Gear", "next")["x-ref"], "Gear");
    assert_eq!(started.column("Gear", "level")["maximum"], 9);
}

#[test]
fn a_row_of_types_may_stand_anywhere_in_the_header() {
    for top in [
        "int¦string\nid¦code\n編號¦代碼",
        "編號¦代碼\nid¦code\nint¦string\ncs¦all",
        "id¦code\nint¦string",
    ] {
        assert_eq!(
            sheet(&format!("{top}\n1¦5")).rows("t"),
            &json!([{ "id": 1, "code": "5" }]),
            "{top}"
        );
    }
    // These are names, though they could be types.
    assert_eq!(
        sheet("text¦number¦tags[]\nhi¦5¦a").rows("t"),
        &json!([{ "text": "hi", "number": 5, "tags": ["a"] }])
    );
}
