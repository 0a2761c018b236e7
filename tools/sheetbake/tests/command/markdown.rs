//! What a Markdown parser makes of the pages.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::json;
use sheetbake::markdown::{Table, escape};

use crate::project::Project;

const PIECES: &[&str] = &[
    "a", "1", "火", " ", "\n", "|", "\\", "`", "*", "_", "~", "#", "-", "+", ".", ")", "=", "!",
    "$", "[x](y)", "[^1]", "<b>", "<!--", "&amp;", ">", "http://a",
];

/// The text of each cell, heading and paragraph. Any other markup fails the test.
fn shown(markdown: &str) -> Vec<String> {
    let github = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH;
    let (mut blocks, mut text) = (Vec::new(), String::new());
    for event in Parser::new_ext(markdown, github) {
        match event {
            Event::Text(part) => text += &part,
            Event::InlineHtml(tag) if &*tag == "<br>" => text.push('\n'),
            Event::End(TagEnd::TableCell | TagEnd::Paragraph | TagEnd::Heading(_)) => {
                blocks.push(std::mem::take(&mut text));
            }
            Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell)
            | Event::Start(Tag::Paragraph | Tag::Heading { .. })
            | Event::End(_) => {}
            markup => panic!("{markup:?} in {markdown:?}"),
        }
    }
    blocks
}

#[test]
fn any_three_pieces_of_markup_come_back_as_text() {
    for first in PIECES {
        for second in PIECES {
            for third in PIECES {
                let text = format!("{first}{second}{third}");
                let text = text.trim();
                let mut table = Table::new(["a", "b"]);
                table.row([escape(text), "end".into()]);
                assert_eq!(shown(&table.to_string()), ["a", "b", text, "end"]);
                assert_eq!(shown(&escape(text)).concat(), text);
            }
        }
    }
}

#[test]
fn a_page_keeps_headers_and_cells_as_text() {
    let (project, cell) = (Project::new(), "a|b\n<script>*c*</script> [d](e) `f`");
    let schema = json!({ "properties": { "text": { "type": "string", "title": "<i>|" } } });
    project.table("lines", &schema, &format!("text\n\"{cell}\"\nx\u{202e}y\n"));
    project.build("").succeeded();
    let page = project.read("generated/lines.md");
    let (_notice, body) = page.split_once("-->").unwrap();
    assert_eq!(shown(body)[..4], ["lines", "<i>|", cell, "x\u{fffd}y"]);
}

#[test]
fn the_column_reference_has_readable_limits_and_code_spans() {
    let project = Project::new();
    let schema = json!({ "properties": {
        "hp": { "type": "number", "minimum": -1e15, "maximum": 250_000 },
        "tag": { "type": "string", "pattern": "^[a-z]*$", "description": "`a >= 1` or `b|<i>`" },
    }});
    project.table("units", &schema, "hp,tag\n");
    project.build("").succeeded();
    let page = project.read("generated/units.md");
    for part in ["from -10¹⁵ to 250,000", "`^[a-z]*$`", r"`a >= 1` or <code>b\|&lt;i&gt;</code>"]
    {
        assert!(page.contains(part), "{page}");
    }
}

#[test]
fn a_reference_shows_its_rows_name_and_leads_to_it() {
    let project = Project::new();
    let (text, item) =
        (json!({ "type": "string" }), json!({ "type": "string", "x-ref": "my items" }));
    let names = json!({ "properties": { "zh": text, "en": text } });
    let items = json!({ "x-key": "id", "properties": { "id": text, "name": names } });
    project.table("my items", &items, "id,name.zh,name.en\naxe,斧,Axe [+1]\nAXE,,\n");
    let reward = json!({ "x-pattern": "{item}:{odds}", "properties": { "item": item, "odds": { "type": "number" } } });
    let chests = json!({ "properties": { "rewards": { "type": "array", "items": reward } } });
    project.table("chests", &chests, "rewards\naxe:7%; AXE:0.5\n");
    project.build("--emit md").succeeded();
    let row = r"| item: [Axe \[+1\]](my%20items.md#row-axe), odds: 7%<br>item: [AXE](my%20items.md#row-axe-2), odds: 0.5 |";
    let (chests, items) =
        (project.read("generated/chests.md"), project.read("generated/my items.md"));
    assert!(chests.contains(row) && chests.contains("| rewards.1.odds |"), "{chests}");
    assert!(
        items.contains(r#"| <a id="row-axe"></a>axe |"#) && items.contains(r#"id="row-axe-2""#)
    );
    assert!(project.read("generated/index.md").contains("| [my items](my%20items.md) | 2 |"));
    project.build("--emit md --md-lang zh-Hant").succeeded();
    assert!(project.read("generated/chests.md").contains("[斧]"));
}

#[test]
fn a_percentage_shows_as_typed_in_a_groups_build_too() {
    let project = Project::new();
    let columns = json!({
        "secret": { "type": "number", "x-groups": "server" },
        "tag": { "type": "string" },
        "rate": { "type": "number" },
    });
    let schema = json!({ "x-row-groups": "tag", "properties": columns });
    project.table("odds", &schema, "secret,tag,rate\n1,server,5%\n2,,1\n3,,100%\n");
    project.build("--group client").succeeded();
    assert!(project.read("generated/odds.md").contains("|---|--:|\n|  | 1 |\n|  | 100% |\n"));
    assert_eq!(project.read("generated/odds.json"), "[\n{\"rate\":1.0},\n{\"rate\":1.0}\n]\n");
    assert!(!project.read("generated/tables.rs").contains("secret"));
}

#[test]
fn the_index_replaces_no_page_and_no_file_of_someone_else() {
    let project = Project::new();
    project.table("index", &json!({ "properties": { "a": { "type": "integer" } } }), "a\n1\n");
    project.write("generated/_index.md", "Mine");
    project.build("--emit md").succeeded();
    assert!(project.read("generated/index.md").contains("| a |"));
    assert_eq!(project.read("generated/_index.md"), "Mine");
    assert!(project.read("generated/__index.md").contains("[index](index.md)"));
}

#[test]
fn a_maps_keys_may_be_the_numbers_of_another_table() {
    let project = Project::new();
    let columns = json!({ "id": { "type": "integer" }, "name": { "type": "string" } });
    project.table("items", &json!({ "x-key": "id", "properties": columns }), "id,name\n1001,Axe\n");
    let cost = json!({
        "x-pattern": "{key}:{value}",
        "propertyNames": { "x-ref": "items" },
        "additionalProperties": { "type": "integer" },
    });
    let shops = json!({ "properties": { "cost": cost } });
    project.table("shops", &shops, "cost\n1001:5\n");
    project.build("").succeeded();
    assert!(project.read("generated/shops.md").contains("| [Axe](items.md#row-1001): 5 |"));
    assert!(project.read("generated/tables.rs").contains("(Id::new(1001), 5)"));
}

#[test]
fn sentences_in_a_list_stand_apart() {
    let project = Project::new();
    let lines = json!({ "type": "array", "items": { "type": "string" }, "x-separator": "|" });
    let schema = json!({ "properties": { "lines": lines } });
    project.table("guards", &schema, "lines\n\"Halt, thief|Well\"\n");
    project.build("--emit md").succeeded();
    assert!(project.read("generated/guards.md").contains("| Halt, thief<br>Well |"));
}
