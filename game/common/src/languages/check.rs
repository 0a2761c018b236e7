//! The faults of the table of languages.

use sheetbake_types::{Finding, Table};

use super::{Lang, LanguageRow, Languages, is_same_tag};
use crate::{
    checks::{Verdict, each_row},
    require,
};

pub fn check(table: Table<LanguageRow>) -> Vec<Finding> {
    each_row(table, |row| {
        let lang = Languages::new(table).rows().find(|it| it.1.id == row.id);
        tags(row, &table)?;
        fallback(row, lang.map_or(Lang::En, |it| it.0))
    })
}

fn tags(row: &LanguageRow, all: &[LanguageRow]) -> Verdict {
    require!(
        row.tag() != "id",
        row.id,
        "id is the name of every table's first column; for Indonesian, write id-ID",
        "id 已經是每張表第一欄的名稱；印尼文請寫成 id-ID"
    )?;
    for earlier in all.iter().take_while(|other| other.id != row.id) {
        let other = earlier.id;
        for tag in row.tags() {
            let is_own = tag == row.tag();
            require!(
                !earlier.tags().any(|it| is_same_tag(it, tag)),
                if is_own { crate::column_of!(row.id) } else { crate::column_of!(row.locales) },
                "{tag} already stands for the language {other}; keep it in one row",
                "{tag} 已經代表 {other} 這種語言；請只保留在其中一列"
            )?;
        }
    }
    Ok(())
}

fn fallback(row: &LanguageRow, lang: Lang) -> Verdict {
    let (tag, chain) = (row.tag(), Vec::from_iter(lang.chain()));
    require!(
        matches!(lang, Lang::Added(_)) || row.fallback.is_none(),
        row.fallback,
        "every text has {tag}, so it needs no fallback; leave this blank",
        "每段文字都有 {tag}，不需要備用語言；這一格請留空"
    )?;
    let back = chain.iter().skip(1).position(|it| *it == tag);
    let steps = chain[..back.map_or(0, |at| at + 2)].join(" → ");
    require!(
        back.is_none(),
        row.fallback,
        "the fallbacks go round in a loop: {steps}; let one of them be zh or en",
        "備用語言繞成了一圈：{steps}；請把其中一個改成 zh 或 en"
    )?;
    require!(
        !row.simplified || chain[1..].iter().any(|it| it.split('-').next() == Some("zh")),
        row.simplified,
        "only Chinese can be converted; make zh the fallback, or leave this blank",
        "只有中文可以轉換；請把備用語言設為 zh，或把這一格留空"
    )?;
    require!(
        row.simplified || row.words.is_empty(),
        row.words,
        "these words count only in a language that is converted; leave this blank",
        "用詞只對轉成簡體的語言有作用；這一格請留空"
    )
}
