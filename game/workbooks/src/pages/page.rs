//! A Markdown page in one language.

use std::{fmt::Display, sync::LazyLock};

use game_common::{Authored, Lang, Localized};
use sheetbake::markdown::{Table, escape};
use sheetbake_spelling::Simplifier;
use sheetbake_types::Language;

use super::Pages;
use crate::{Gallery, workbooks};

/// A page's own words: Chinese, then English.
pub type Words<'a> = (&'a str, &'a str);

/// What stands in a cell that has nothing to say.
pub const NOTHING: &str = "—";

/// What a pair of pages is about.
pub struct Subject<Content> {
    pub title: Words<'static>,
    /// The Chinese page is named for its title.
    pub english_file: &'static str,
    /// `None` for a page that follows the code or the pictures.
    pub workbook: Option<&'static str>,
    pub write: fn(&mut Page, &Content),
}

impl<Content> Subject<Content> {
    pub fn file(&self, lang: Lang) -> String {
        match lang {
            Lang::Zh => format!("{}.md", self.title.0),
            _ => self.english_file.into(),
        }
    }
}

/// A column's header. Numbers align to the right.
pub enum Column {
    Text(&'static str, &'static str),
    Number(&'static str, &'static str),
}

pub struct Page {
    pub lang: Lang,
    /// A plain page shows no pictures.
    pub gallery: Option<Gallery>,
    folder: &'static str,
    blocks: Vec<String>,
    is_markdown: bool,
}

impl Page {
    /// Starts with the title, and links to the twin, the other subjects and the workbook.
    pub fn new<C: Authored>(
        pages: &Pages<C>,
        subject: &Subject<C>,
        lang: Lang,
        gallery: &Gallery,
    ) -> Self {
        let (gallery, folder) = (Some(gallery.clone()), pages.folder_of(subject, lang));
        let mut page = Self { gallery, folder, is_markdown: true, ..Self::plain(lang) };
        let link = |subject, lang| page.link(&pages.path(subject, lang));
        let (twin_name, twin) = match lang {
            Lang::Zh => ("English", Lang::En),
            _ => ("中文", Lang::Zh),
        };
        let mut links = vec![format!("[{twin_name}]({})", link(subject, twin))];
        let others = pages.subjects.iter().filter(|other| other.title != subject.title);
        links.extend(
            others.map(|other| format!("[{}]({})", page.pick(other.title), link(other, lang))),
        );
        page.block(format!("# {}", page.pick(subject.title)));
        page.block(links.join(" · "));
        let Some(file) = subject.workbook else { return page };
        let workbook = format!("[{file}]({})", page.link(&format!("{}/{file}", workbooks::<C>())));
        page.say((
            &format!("要調整內容，請編輯 {workbook}，再執行 `cargo xtask content`。"),
            &format!("To change this page, edit {workbook} and run `cargo xtask content`."),
        ));
        page
    }

    /// For wording rows as the pages do, but in plain text.
    pub fn plain(lang: Lang) -> Self {
        Self { lang, gallery: None, folder: "", blocks: Vec::new(), is_markdown: false }
    }

    /// The way from this page to a path of the repository.
    pub fn link(&self, path: &str) -> String {
        let shared =
            self.folder.split('/').zip(path.split('/')).take_while(|(a, b)| a == b).count();
        let down = Vec::from_iter(path.split('/').skip(shared)).join("/");
        "../".repeat(self.folder.split('/').count() - shared) + &down
    }

    pub fn pick<'a>(&self, (zh, en): Words<'a>) -> &'a str {
        static SIMPLIFIER: LazyLock<Simplifier> = LazyLock::new(|| Simplifier::new([]));
        match self.lang.of_diagnostics() {
            Language::English => en,
            // Only the catalogue asks for these few words, and then it exits.
            Language::SimplifiedChinese => SIMPLIFIER.convert(zh).leak(),
            _ => zh,
        }
    }

    pub fn colon(&self) -> &'static str {
        self.pick(("：", ": "))
    }

    /// A designer's text, made inert.
    pub fn text(&self, text: Localized) -> String {
        let text = text.get(self.lang);
        if self.is_markdown { escape(text) } else { text.into() }
    }

    /// A name, and the id by which to find its row.
    pub fn name_and_id(&self, name: Localized, id: impl Display) -> String {
        format!("{} `{id}`", self.text(name))
    }

    /// One of the game's pictures, by its name among the assets.
    pub fn picture(&self, name: &str) -> String {
        self.picture_in("game/assets", name)
    }

    /// The PNG of this name in a folder of the repository.
    pub fn picture_in(&self, folder: &str, name: &str) -> String {
        let encode = |byte: u8| match byte {
            b'/' | b'_' | b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => {
                char::from(byte).into()
            }
            _ => format!("%{byte:02X}"),
        };
        format!("![]({}/{}.png)", self.link(folder), String::from_iter(name.bytes().map(encode)))
    }

    /// Names or phrases in one cell.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let list = Vec::from_iter(items).join(self.pick(("；", "; ")));
        if list.is_empty() { NOTHING.into() } else { list }
    }

    pub fn block(&mut self, markdown: impl Display) {
        self.blocks.push(markdown.to_string().trim_end().into());
    }

    pub fn say(&mut self, words: Words) {
        self.block(self.pick(words));
    }

    pub fn section(&mut self, markdown: &str) {
        self.block(format!("## {markdown}"));
    }

    pub fn subsection(&mut self, markdown: &str) {
        self.block(format!("### {markdown}"));
    }

    pub fn table<const N: usize>(&mut self, columns: [Column; N], rows: Vec<[String; N]>) {
        if rows.is_empty() {
            return self.say(("目前沒有資料。", "There are none yet."));
        }
        let header = |column: &Column| match *column {
            Column::Text(zh, en) | Column::Number(zh, en) => self.pick((zh, en)),
        };
        let mut table = Table::new(columns.iter().map(header));
        for (position, column) in columns.iter().enumerate() {
            if matches!(column, Column::Number(..)) {
                table = table.align_right(position);
            }
        }
        rows.into_iter().for_each(|row| table.row(row));
        self.block(table);
    }

    /// Lists rows by name, each with a history.
    pub fn histories(
        &mut self,
        heading: Words,
        rows: impl Iterator<Item = (Localized, Localized)>,
    ) {
        let colon = self.colon();
        let item =
            |(name, history)| format!("- {}{colon}{}\n", self.text(name), self.text(history));
        let list: String = rows.map(item).collect();
        if !list.is_empty() {
            self.subsection(self.pick(heading));
            self.block(list);
        }
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }
}
