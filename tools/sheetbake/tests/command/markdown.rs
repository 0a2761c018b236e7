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
