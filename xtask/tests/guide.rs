//! Follows the links of the designer's guide, and of every page that they lead to.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The words of the link from a Chinese page to its own twin, which a reader takes by choice.
const TO_TWIN: &str = "English";

#[derive(Default)]
struct Page {
    /// The words and the address of each link and picture.
    links: Vec<(String, String)>,
    /// As GitHub makes them of the headings.
    anchors: BTreeSet<String>,
    /// All that is neither code nor in a table, where even an English page may quote the games.
    prose: String,
}

impl Page {
    fn read(path: &Path) -> Self {
        let (markdown, mut page) = (fs::read_to_string(path).unwrap(), Self::default());
        let (mut words, mut starts, mut is_prose) = (String::new(), Vec::new(), true);
        for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    starts.push((words.len(), dest_url.to_string()))
                }
                Event::End(TagEnd::Link | TagEnd::Image) => {
                    let (start, address) = starts.pop().unwrap();
                    page.links.push((words[start..].into(), address));
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::End(TagEnd::Heading(_)) => _ = page.anchors.insert(anchor(&words)),
                Event::Start(Tag::Table(_) | Tag::CodeBlock(_)) => is_prose = false,
                Event::End(TagEnd::Table | TagEnd::CodeBlock) => is_prose = true,
                Event::Text(text) => {
                    words += &text;
                    page.prose += if is_prose { &*text } else { "" };
                }
                Event::Code(code) => words += &code,
                _ => {}
            }
        }
        page
    }

    /// Whether it has more Chinese characters than English words.
    fn is_chinese(&self) -> bool {
        let words = self.prose.split(|it: char| !it.is_ascii_alphabetic());
        let characters = self.prose.chars().filter(|it| ('\u{4e00}'..='\u{9fff}').contains(it));
        characters.count() > words.filter(|it| !it.is_empty()).count()
    }
}

fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&it| it.is_alphanumeric() || "-_ ".contains(it));
    String::from_iter(kept).to_lowercase().replace(' ', "-")
}

/// Every broken link, and from a Chinese guide every link to a page in English.
fn faults(guide: &Path) -> Vec<String> {
    let (wants_chinese, mut faults) = (Page::read(guide).is_chinese(), Vec::new());
    let mut waiting = vec![guide.canonicalize().unwrap()];
    let mut seen = BTreeSet::from_iter(waiting.clone());
    while let Some(path) = waiting.pop() {
        for (words, address) in Page::read(&path).links.iter().filter(|it| !it.1.contains("://")) {
            let mut fault = |why| faults.push(format!("{}: {address} {why}", path.display()));
            let decoded = percent_decode_str(address).decode_utf8_lossy();
            let (file, anchor) = decoded.split_once('#').unwrap_or((&decoded, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let Ok(target) = target.canonicalize() else {
                fault("leads nowhere");
                continue;
            };
            if target.extension().is_none_or(|it| it != "md") {
                continue;
            }
            let page = Page::read(&target);
            if !anchor.is_empty() && !page.anchors.contains(anchor) {
                fault("names no heading");
            }
            if wants_chinese && !page.is_chinese() {
                if words != TO_TWIN || !links_to(&target, &path) {
                    fault("is in English");
                }
            } else if seen.insert(target.clone()) {
                waiting.push(target);
            }
        }
    }
    faults
}

fn links_to(from: &Path, to: &Path) -> bool {
    let leads_there = |(_, address): &(_, String)| {
        let file = percent_decode_str(address).decode_utf8_lossy();
        from.with_file_name(&*file).canonicalize().is_ok_and(|it| it == to)
    };
    Page::read(from).links.iter().any(leads_there)
}

fn doc(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name)
}

#[test]
fn the_chinese_guide_leads_to_no_broken_link_and_no_page_in_english() {
    assert!(Page::read(&doc("設計師指南.md")).is_chinese());
    assert_eq!(faults(&doc("設計師指南.md")), [""; 0]);
}

#[test]
fn the_english_guide_leads_to_no_broken_link() {
    assert_eq!(faults(&doc("designing.md")), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found_on_a_page_that_the_guide_only_leads_to() {
    let folder = tempfile::tempdir().unwrap();
    for (name, markdown) in [
        ("指南.md", "# 指南\n\n[English](guide.md) 請見[美術](%E7%BE%8E%E8%A1%93.md#畫-1-張圖)"),
        ("guide.md", "# The guide for all designers\n\n[中文](指南.md)"),
        (
            "美術.md",
            "# 畫 1 張圖\n\n![圖](gone.png) [上面](#沒有) [說明](art.md) [English](art.md)",
        ),
        ("art.md", "# Art for 張角 and all the others"),
    ] {
        fs::write(folder.path().join(name), markdown).unwrap();
    }
    let faults = faults(&folder.path().join("指南.md"));
    let causes = Vec::from_iter(faults.iter().map(|it| it.split_once("美術.md: ").unwrap().1));
    let english = "art.md is in English";
    assert_eq!(causes, ["gone.png leads nowhere", "#沒有 names no heading", english, english]);
}
