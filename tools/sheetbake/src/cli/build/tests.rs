//! A baker that has followed any saves gives what a new one does.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use rust_xlsxwriter::Workbook;
use serde_json::json;

use super::*;

/// A file, and its versions. A workbook's sheets are `name:lines` between `|`, and `-` is no file.
type Versions = (&'static str, &'static [&'static str]);

/// Any choice among these builds. 士 and 土 look alike to rustc, so their constants depend on each other.
const SOUND: &[Versions] = &[
    (
        "content/items/a.xlsx",
        &[
            "A:id,name,price\naxe,Axe,1\nbow,Bow,2",
            "A:id,name,price\naxe,Axe,5\nbow,Bow,2",
            "A:id,name,price\nbow,Bow,2\naxe,Great axe,1\n土,Earth,3",
            "A:id,name\nAXE,Toy\naxe,Axe|B:id,name,colour\nbow,Longbow,red",
            "A:id,name,tags\naxe,Axe,\nbow,Bow,client\nkey,Key,server|#old:id,name\nx,X",
        ],
    ),
    (
        "content/items/b.csv",
        &["-", "id,name\ncape,Cape", "id,name\ncape,Robe", "id,name\n力,Might"],
    ),
    (
        "content/heroes.csv",
        &[
            "id,item\nliu,axe",
            "id,item,dodge\nliu,bow,0.5\n士,",
            "id,item,dodge\nliu,bow,50%\n// later,,",
            "id,icon,drop\nliu,liu,axe\n關,,",
        ],
    ),
    (
        "content/world.xlsx",
        &[
            "-",
            "towns:id,lord\n1,liu",
            "towns:id,lord\n2,liu\n1,|copy:id,item\ncao,axe",
            "notes:id,lord\n1,liu",
        ],
    ),
    ("content/spare.csv", &["-", "id,name,price\nx,X,1", "id,lord\n7,", "a note"]),
    ("icons/cao.png", &["-", ""]),
    ("icons/liu.png", &[""]),
    ("out/index.md", &["-", "-", "# Our own page"]),
];

/// Each of these breaks the build, always or beside some of the others.
const FAULTY: &[Versions] = &[
    (
        "content/items/a.xlsx",
        &[
            "-",
            "A:id,name\nbox,Box",
            "A:id,price\naxe,dear\nbow,1",
            "A:id,tags\naxe,server\nbow,server",
        ],
    ),
    ("content/items/c.csv", &["id,name\naxe,Twin"]),
    ("content/heroes.csv", &["-", "id,item\nliu,cape", "id,icon\nliu,cao", "id\ncao", "no header"]),
    ("content/cast.xlsx", &["heroes:id\nliu", "notes:<<<<<<< HEAD", "damaged", "heros:id\nliu"]),
    ("icons/liu.png", &["-"]),
];

fn save(root: &Path, (file, version): (&str, &str)) {
    let path = root.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    if version == "-" {
        let _ = fs::remove_file(path);
    } else if version == "damaged" {
        fs::write(path, "PK\x03\x04").unwrap();
    } else if file.ends_with(".xlsx") {
        let mut workbook = Workbook::new();
        for (name, lines) in version.split('|').map(|it| it.split_once(':').unwrap()) {
            let sheet = workbook.add_worksheet().set_name(name).unwrap();
            sheet.write_row_matrix(0, 0, lines.lines().map(|line| line.split(','))).unwrap();
        }
        workbook.save(path).unwrap();
    } else {
        fs::write(path, version).unwrap();
    }
}

fn recipe(root: &Path, group: Option<&str>) -> Recipe {
    let text = json!({ "type": "string" });
    let items = json!({ "x-key": "id", "x-source": "items/*", "x-row-groups": "tags", "properties": {
        "id": text, "name": text, "price": { "type": "integer" }, "tags": text,
    } });
    let heroes = json!({ "x-key": "id", "properties": {
        "id": text,
        "item": { "type": "string", "x-ref": "items" },
        "drop": { "type": "string", "x-ref": "items", "x-groups": "server" },
        "dodge": { "type": "number" },
        "icon": { "type": "string", "x-file": "icons/{}.png" },
    } });
    let towns = json!({ "x-key": "id", "x-optional": true, "properties": {
        "id": { "type": "integer" }, "lord": { "type": "string", "x-ref": "heroes" },
    } });
    for (name, schema) in [("items", items), ("heroes", heroes), ("towns", towns)] {
        save(root, (&format!("schemas/{name}.schema.json"), &schema.to_string()));
    }
    let [schemas, content, project, out] =
        ["schemas", "content", "", "out"].map(|it| root.join(it));
    Recipe::read(Settings {
        inputs: Inputs { schemas, content, project, encoding: "utf-8".parse().ok() },
        out,
        emit: USUAL_OUTPUTS.into(),
        md_lang: Language::English,
        group: group.map(str::to_owned),
        key_constants: true,
        serde: false,
    })
}

fn follows_random_saves(group: Option<&str>) {
    const ROUNDS: usize = 400;
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Pcg32::seed_from_u64(1));
    let (root, style) = (folder.path(), ReportStyle::default());
    let recipe = recipe(root, group);
    let new_baker = || Baker::new(&recipe, &mut Report::default()).unwrap();
    let mut sound = Vec::from_iter(SOUND.iter().map(|(file, versions)| (*file, versions[0])));
    sound.iter().for_each(|&it| save(root, it));
    let (mut baker, mut faulty, mut builds) = (new_baker(), Vec::new(), 0);
    for round in 0..ROUNDS {
        if rng.random_ratio(1, 2) {
            for (file, _) in faulty.drain(..) {
                save(root, sound.iter().copied().find(|it| it.0 == file).unwrap_or((file, "-")));
            }
        }
        if rng.random_ratio(1, 3) {
            let (file, versions) = FAULTY.choose(&mut rng).unwrap();
            faulty.push((*file, *versions.choose(&mut rng).unwrap()));
            save(root, faulty[faulty.len() - 1]);
        } else {
            let at = rng.random_range(0..SOUND.len());
            sound[at].1 = SOUND[at].1.choose(&mut rng).unwrap();
            save(root, sound[at]);
        }

        let (mut followed, mut fresh) = (Report::default(), Report::default());
        baker.bake(&style, &mut followed);
        let outputs = new_baker().bake_last(&style, &mut fresh);
        let state = format!("round {round}: {sound:?}, then {faulty:?}");
        assert_eq!(followed.diagnostics(), fresh.diagnostics(), "{state}");
        assert_eq!(followed.tables(), fresh.tables(), "{state}");
        assert!(!fresh.has_errors() || !faulty.is_empty(), "{state}: {fresh:?}");
        if !fresh.has_errors() {
            assert!(format!("{:?}", baker.outputs()) == format!("{outputs:?}"), "{state}");
            builds += 1;
        }
    }
    assert!((ROUNDS / 4..ROUNDS * 3 / 4).contains(&builds), "{builds} rounds were sound");
}

#[test]
fn any_saves_lead_to_the_outputs_and_diagnostics_of_a_full_build() {
    follows_random_saves(None);
}

#[test]
fn so_they_do_in_the_build_of_a_group() {
    follows_random_saves(Some("client"));
}
