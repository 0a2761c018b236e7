//! Patch notes as Markdown.

use sheetbake_types::message;

use super::{Change, ChangeKind, Line, wording::plain};
use crate::{
    catalogue::{languages::Tongue, section::Section},
    markdown::escape,
};

pub(in crate::catalogue) fn markdown(
    sections: &[Section],
    since: &str,
    language: &Tongue,
) -> String {
    let mut blocks = Vec::new();
    for section in sections {
        let mut title = Some(format!("## {}", escape(section.title.get(language))));
        for changes in section.changes.chunk_by(|one, next| one.table == next.table) {
            let items = Vec::from_iter(changes.iter().filter_map(|it| item(it, language)));
            if !items.is_empty() {
                let table = escape(section.tables[changes[0].table].title.get(language));
                blocks.extend(
                    title.take().into_iter().chain([format!("### {table}"), items.join("\n")]),
                );
            }
        }
    }
    if blocks.is_empty() {
        blocks.push(language.say(&message!("Nothing has changed.", "沒有任何變動。")));
    }
    let since = escape(since);
    let title = language.say(&message!("Changes since {since}", "自 {since} 以來的變動"));
    format!("# {title}\n\n{}\n", blocks.join("\n\n"))
}

fn item(change: &Change, language: &Tongue) -> Option<String> {
    let (lines, colon) = (change.lines.get(&language.tag)?, language.say(&message!(": ", "：")));
    let mark = match change.kind {
        ChangeKind::Changed if lines.is_empty() => return None,
        ChangeKind::Changed => String::new(),
        ChangeKind::Added => language.say(&message!(" (new)", "（新增）")),
        ChangeKind::Removed => language.say(&message!(" (removed)", "（移除）")),
    };
    let name = escape(change.name.get(language)) + &mark;
    let text = |line: &Line| {
        let label = line.label.as_ref().map(|it| format!("{it}{colon}")).unwrap_or_default();
        escape(&(label + &plain(&line.pieces)))
    };
    Some(match &lines[..] {
        [] => format!("- {name}"),
        [line] => format!("- {name}{colon}{}", text(line)),
        _ => lines.iter().fold(format!("- {name}"), |item, line| item + "\n  - " + &text(line)),
    })
}
