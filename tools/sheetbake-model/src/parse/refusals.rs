//! Why a schema is refused, in words that say what to write instead.

use sheetbake_types::{Message, message};

use super::{MAX_DEPTH, MAX_FIELDS, limits::all_limits};

/// Together with the limits, the keywords that a misspelt one may have meant.
const STRUCTURAL: &[&str] = &[
    "additionalProperties",
    "default",
    "description",
    "enum",
    "format",
    "items",
    "properties",
    "required",
    "title",
    "x-aliases",
    "x-blank",
    "x-borrows",
    "x-cell",
    "x-column",
    "x-comment-mark",
    "x-distinct",
    "x-file",
    "x-fixed-keys",
    "x-gaps",
    "x-groups",
    "x-header",
    "x-header-rows",
    "x-ignore",
    "x-index",
    "x-key",
    "x-layout",
    "x-optional",
    "x-outliers",
    "x-pattern",
    "x-ref",
    "x-referenced",
    "x-row-groups",
    "x-rust-type",
    "x-separator",
    "x-source",
    "x-verbatim",
    "x-vertical",
];

pub(super) fn unsupported(keyword: &str) -> Message {
    let refusal =
        message!("the keyword `{keyword}` is not supported here", "這裡不支援關鍵字 `{keyword}`");
    match advice(keyword) {
        Some(advice) => message!("{refusal}; {advice}", "{refusal}；{advice}"; refusal, advice),
        None => refusal,
    }
}

fn advice(keyword: &str) -> Option<Message> {
    Some(match keyword {
        "x-key" | "x-header-rows" | "x-header" | "x-ignore" | "x-index" | "x-optional"
        | "x-comment-mark" | "x-referenced" | "x-row-groups" | "x-source" | "x-vertical" => {
            message!(
                "it belongs at the top of the schema, beside `properties`",
                "它應該放在結構描述的最上層，與 `properties` 並列"
            )
        }
        "x-ref" => message!(
            "only text, a whole number or a choice can refer to a row",
            "只有文字、整數或選項可以參照資料列"
        ),
        "x-pattern" => message!(
            "it belongs on an object, such as a list's `items` or a union's variant, or on a map",
            "它應該放在物件（例如清單的 `items` 或聯合型別的一種）或對照表上"
        ),
        "x-distinct" => message!(
            "it belongs on a column of text, or on a group of such columns",
            "它應該放在文字欄位，或由文字欄位組成的群組上"
        ),
        "x-outliers" => message!("it belongs on a column of numbers", "它應該放在數字欄位上"),
        "x-separator" => message!("it belongs on a list or a map", "它應該放在清單或對照表上"),
        "x-gaps" => message!("it belongs on a list", "它應該放在清單上"),
        "x-layout" => message!(
            "it belongs on a list that is not within a pattern, a map or a list that stays in one row",
            "它應該放在清單上，而且這個清單不能位於樣式、對照表或只佔一列的清單之內"
        ),
        "nullable" => {
            message!("add \"null\" to `type` instead", "請改在 `type` 裡加上 \"null\"")
        }
        "required" => message!(
            "list the column in its object's `required` instead",
            "請改把欄位列在所屬物件的 `required` 裡"
        ),
        _ if keyword.starts_with("type: ") => message!(
            "use one of string, integer, number, boolean, array and object",
            "請用 string、integer、number、boolean、array、object 其中之一"
        ),
        "allOf" => message!(
            "to share columns, put a `$ref` beside `properties`",
            "若要共用欄位，請把 `$ref` 與 `properties` 並列"
        ),
        "anyOf" | "oneOf" => message!(
            "a column has one type, or is a choice among `const` values, or among objects that differ in one `const`",
            "一個欄位只能有一種型別，或是由 `const` 組成的選項，或是以一個 `const` 區分的幾種物件"
        ),
        _ => {
            let known = STRUCTURAL.iter().copied().chain(all_limits()).map(|it| (it, it));
            let meant = sheetbake_spelling::nearest(keyword, known).filter(|&it| it != keyword)?;
            message!("did you mean `{meant}`?", "是不是要寫 `{meant}`？")
        }
    })
}

pub(super) fn malformed(keyword: &str, value: &serde_json::Value, example: &str) -> Message {
    message!(
        "`{keyword}` is {value}, but must look like {example}",
        "`{keyword}` 是 {value}，但必須寫成 {example} 的形式"
    )
}

pub(super) fn not_json(error: &serde_json::Error) -> Message {
    if error.to_string().starts_with("recursion limit") {
        return too_deep();
    }
    let (line, column) = (error.line(), error.column());
    message!(
        "the schema is not valid JSON at line {line}, column {column}; look there for a comment, \
         or for a comma, quote or bracket too many or too few",
        "結構描述在第 {line} 行第 {column} 個字元處不是有效的 JSON；請檢查那裡是否有註解，或逗號、引號、括號是否多了或少了"
    )
}

pub(super) fn not_a_row() -> Message {
    message!(
        "a table's schema describes one row, so its `type` must be \"object\"",
        "資料表的結構描述說明的是一列資料，`type` 必須是 \"object\""
    )
}

pub(super) fn too_deep() -> Message {
    message!(
        "the schema is nested deeper than the limit of {MAX_DEPTH} levels, or refers to itself",
        "結構描述的巢狀深度超過上限 {MAX_DEPTH} 層，或是參照了自己"
    )
}

pub(super) fn too_wide() -> Message {
    message!(
        "the schema has more than the limit of {MAX_FIELDS} columns",
        "結構描述的欄位數超過上限 {MAX_FIELDS}"
    )
}
