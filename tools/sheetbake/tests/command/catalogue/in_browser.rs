//! The page, as it is used in Chromium.

use browser::{Browser, key};
use serde_json::{Value, json};

use super::{PAGE, SVG, heroes};
use crate::project::{Project, copy_of};

const NAMES: &str = "#view .opener .name";

fn opened(project: &Project, width: u32, address: &str) -> Browser {
    project.build("--emit html").succeeded();
    let browser = Browser::start(width, 900);
    browser.open(&project.path(PAGE), address);
    browser
}

#[track_caller]
fn assert_no_complaints(browser: &Browser) {
    assert_eq!(browser.complaints(), [] as [Value; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_table_is_sorted_filtered_and_searched_and_back_undoes_each() {
    let project = heroes();
    let browser = opened(&project, 1400, "lang=en");
    browser.click(".tile[href*=heroes]");
    browser.expect(NAMES, &["Ghost", "Zhang Fei", "Cao Cao", "Zhao Yun"]);
    browser.click("[data-focus='sort luck']");
    browser.expect(NAMES, &["Zhang Fei", "Zhao Yun", "Cao Cao", "Ghost"]);
    browser.click("[data-focus='sort luck']");
    browser.expect(NAMES, &["Cao Cao", "Zhao Yun", "Zhang Fei", "Ghost"]);

    browser.click(".filter");
    browser.click("[name=side] [value=shu]");
    browser.expect(NAMES, &["Zhao Yun", "Zhang Fei"]);
    browser.click("[name='min.luck']");
    browser.press("25");
    browser.expect(NAMES, &["Zhao Yun"]);
    let bookmark = browser.run("return location.hash.slice(1)");
    browser.back();
    browser.expect(NAMES, &["Zhao Yun", "Zhang Fei"]);
    browser.click(".toolbar .search");
    browser.press("LOUD");
    browser.expect(NAMES, &["Zhang Fei"]);

    browser.open(&project.path(PAGE), bookmark.as_str().unwrap());
    browser.expect(NAMES, &["Zhao Yun"]);
    browser.expect(".chips bdi", &["shu", "≥ 25%"]);
    assert_no_complaints(&browser);
}

#[test]
#[ignore = "needs Chromium"]
fn the_keyboard_finds_a_row_and_its_links_lead_both_ways() {
    let project = heroes();
    let browser = opened(&project, 1400, "lang=en");
    browser.press("/长矛");
    browser.expect(NAMES, &["Spear", "Zhang Fei", "Zhao Yun"]);
    browser.press(key::ENTER);
    browser.expect("#row .of-referredBy a", &["Zhang Fei", "Zhao Yun"]);
    browser.press(key::DOWN);
    browser.expect("#row h2 .name", &["Zhang Fei"]);
    browser.expect("#row .place", &["heroes.csv › A3"]);
    browser.expect("#row dd > .key", &["A3", "C3", "E3", "D3", "F3", "G3", "H3", "I3", "J3"]);
    browser.expect("#row .note", &["# ideatoo loud"]);
    browser.click("#row .of-refersTo a");
    browser.expect("#row h2 .name", &["Spear"]);
    browser.press(key::ESCAPE);
    browser.expect("#row h2", &[]);
    assert_eq!(browser.run("return document.activeElement.textContent"), "Spearspear");
    assert_no_complaints(&browser);
}

#[test]
#[ignore = "needs Chromium"]
fn each_language_shows_its_text_or_falls_back_and_a_narrow_page_fits() {
    let project = heroes();
    let browser = opened(&project, 360, "table=heroes&is.side=shu&lang=ja");
    browser.expect(NAMES, &["ちょうひ", "Zhao Yun"]);
    for (tag, filter) in [("zh-Hant", "篩選"), ("zh-Hans", "筛选")] {
        browser.click(&format!("#bar option[value={tag}]"));
        browser.expect(".filter", &[filter]);
        browser.expect(NAMES, &["張飛", "趙雲"]);
        browser.expect("#view .card .tag", &["蜀", "长矛", "蜀", "长矛"]);
    }
    let readers =
        "Object.defineProperty(navigator, 'languages', { value: ['zh-CN', 'en-US@posix'] });";
    browser.run(&format!("{readers} address.go('#table=heroes')"));
    browser.expect(".filter", &["筛选"]);
    let widths = "return ['bar', 'view'].map(it => byId(it).scrollWidth <= 360)";
    assert_eq!(browser.run(widths), json!([true, true]));
    assert_no_complaints(&browser);
}

#[test]
#[ignore = "needs Chromium"]
fn every_shape_is_drawn_and_a_long_table_is_paged() {
    let project = copy_of("tools/sheetbake/tests/command/every_shape");
    let schema = json!({ "x-key": "id", "properties": { "id": { "type": "integer" } } });
    project.table(
        "long",
        &schema,
        &(1..=250).fold("id".to_owned(), |all, id| format!("{all}\n{id}")),
    );
    let browser = opened(&project, 1400, "table=long&sort=id&order=down&page=2&lang=en");
    assert_eq!(browser.texts(NAMES)[0], "150");
    browser.click("[data-focus=next]");
    browser.expect("tbody tr:first-child .name, tbody tr:last-child .name", &["50", "1"]);

    let faults = browser.run(
        "return TABLES.flatMap(table => ['cards', 'grid'].flatMap(as => table.rows.slice(0, 9).filter(row => {
            address.go(address.ofTable(table, { as, row: row.key }));
            filterPanel(table);
            return /undefined|\\[object|NaN/.test(byId('view').textContent + byId('row').textContent);
        }).map(row => row.key)))",
    );
    assert_eq!(faults, json!([]));
    assert_no_complaints(&browser);
}

#[test]
#[ignore = "needs Chromium"]
fn text_stays_text_wherever_it_comes_from() {
    let texts = [
        "</script><script>window.ran=1</script>",
        "<!--<script>",
        "<img src=x onerror=window.ran=1>",
        "javascript:window.ran=1",
        "__proto__",
        "a&row=b#c%20+d $& {0} /* scripts */",
        "\"'\\\u{2028}\u{202e}😀",
    ];
    let (project, sheet, file) = (Project::new(), "<b>&amp;", "<i onclick=a>#%.xlsx");
    let schema = json!({ "x-key": "id", "title": texts[2], "x-source": format!("{file}#{sheet}"), "properties": {
        "id": { "type": "string" },
        "name": { "type": "string", "title": texts[0] },
        "next": { "type": "string", "x-ref": "odd" },
        "art": { "type": "string", "x-file": "{}" },
    }});
    project.schema("odd", &schema);
    // Too large to go into the page, so it is linked to.
    let picture = "javascript:a#b%20<c>.svg";
    project.write(picture, SVG.to_owned() + &" ".repeat(200_000));
    let mut rows = vec![["id", "name", "next", "art", "#<u>"]];
    rows.extend(
        (0..texts.len())
            .map(|at| [texts[at], texts[at], texts[(at + 1) % texts.len()], picture, texts[at]]),
    );
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().set_name(sheet).unwrap().write_row_matrix(0, 0, rows).unwrap();
    project.write(&format!("content/{file}"), workbook.save_to_buffer().unwrap());

    let browser = opened(&project, 1400, "table=odd&as=grid&row=__proto__&lang=en");
    browser.expect(NAMES, &texts);
    browser.expect("#row .place bdi", &[file, sheet, "A6"]);
    for next in texts.iter().cycle().skip(5).take(texts.len()) {
        browser.click("#row .of-refersTo a");
        browser.expect("#row h2 .name", &[next]);
    }
    let width = "const it = document.querySelector('#row img'); return it.decode().then(() => it.naturalWidth)";
    assert_eq!(browser.run(width), 7);
    let effects = "return [window.ran, document.scripts.length, \
        document.querySelectorAll('u, [onerror], [onclick], a[href]:not([href^=\"#\"])').length]";
    assert_eq!(browser.run(effects), json!([null, 2, 0]));
    assert_no_complaints(&browser);
}
