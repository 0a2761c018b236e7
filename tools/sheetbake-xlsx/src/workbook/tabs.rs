//! Adds, removes, renames, orders and hides sheets.

use super::Workbook;
use crate::{
    EditError, Relationship, Sheet,
    formula::Change,
    package::{RELATIONSHIPS, spreadsheet_type},
    xml::Element,
};

fn is_tab(tab: &Element, name: &str) -> bool {
    tab.get("name") == Some(name)
}

impl Workbook {
    /// Adds an empty sheet after the others.
    pub fn add_sheet(&mut self, name: &str) -> Result<(), EditError> {
        let main = self.package.xml(&self.part)?.root;
        let declaration = format!("xmlns:{}", main.prefix());
        let namespace = main.get(declaration.trim_end_matches(':')).unwrap_or_default();
        let empty = Element::new("worksheet")
            .with("xmlns", namespace)
            .with_child(Element::new("sheetData"));
        let like =
            Relationship::new(&format!("{RELATIONSHIPS}/worksheet"), "xl/worksheets/sheet.xml");
        let (part, id) =
            self.package.add_linked(&self.part, like, &spreadsheet_type("worksheet"), empty)?;
        self.sheets.push(Sheet::read(&self.package, name, &part, self.sheets.len(), &[])?);
        self.change_tabs(|tabs| {
            let number =
                tabs.iter().filter_map(|it| it.number::<u32>("sheetId")).max().unwrap_or(0);
            let tab = main.sibling("sheet").with("xmlns:r", RELATIONSHIPS).with("name", name);
            tabs.push(tab.with("sheetId", u64::from(number) + 1).with("r:id", id));
        })
    }

    /// Removes a sheet. Formulas that read it are broken.
    pub fn remove_sheet(&mut self, name: &str) -> Result<(), EditError> {
        let index = self.index(name)?;
        self.redefined.extend(self.tables(name)?.into_iter().map(|table| table.name));
        let before = self.names()?;
        self.follow(Change::SheetRemoved(name))?;
        let broken = self.names()?.into_iter().filter(|it| !before.contains(it));
        self.redefined.extend(broken.map(|it| it.name));
        let part = self.sheets.remove(index).part;
        self.change_tabs(|tabs| tabs.retain(|tab| !is_tab(tab, name)))?;
        self.package.unlink(&self.part, |link| link.part == part || link.kind == "calcChain")
    }

    /// Gives a sheet a name that no other has.
    pub fn rename_sheet(&mut self, old: &str, new: &str) -> Result<(), EditError> {
        self.follow(Change::SheetRenamed { old, new })?;
        new.clone_into(&mut self.sheet_mut(old)?.name);
        self.package.change(&self.part, |root| {
            let tabs = root.child_mut("sheets").into_iter().flat_map(Element::children_mut);
            tabs.filter(|tab| is_tab(tab, old)).for_each(|tab| tab.set("name", new));
        })
    }

    /// Puts the worksheets in this order. Other tabs, such as those of charts, keep their places.
    pub fn order_sheets(&mut self, order: &[String]) -> Result<(), EditError> {
        let rank = |name: Option<&str>| order.iter().position(|it| Some(it.as_str()) == name);
        self.sheets.sort_by_key(|sheet| rank(Some(&sheet.name)));
        self.change_tabs(|tabs| {
            let is_ordered = |tab: &Element| rank(tab.get("name")).is_some();
            let mut ordered: Vec<_> = tabs.iter().filter(|it| is_ordered(it)).cloned().collect();
            ordered.sort_by_key(|tab| rank(tab.get("name")));
            tabs.iter_mut()
                .filter(|it| is_ordered(it))
                .zip(ordered)
                .for_each(|(old, new)| *old = new);
        })
    }

    /// Whether a sheet's tab is hidden.
    pub fn is_hidden(&self, sheet: &str) -> Result<bool, EditError> {
        let root = self.package.xml(&self.part)?.root;
        Ok(root.items("sheets").any(|tab| is_tab(tab, sheet) && !is_visible(tab)))
    }

    /// Hides or shows a sheet's tab.
    pub fn set_hidden(&mut self, sheet: &str, is_hidden: bool) -> Result<(), EditError> {
        self.change_tabs(|tabs| {
            for tab in tabs.iter_mut().filter(|it| is_tab(it, sheet) && is_visible(it) == is_hidden)
            {
                tab.set_or_unset("state", is_hidden.then_some("hidden"));
            }
        })
    }

    /// Names and the tab in front go by the tabs' places, so they follow.
    fn change_tabs(&mut self, change: impl FnOnce(&mut Vec<Element>)) -> Result<(), EditError> {
        let names = self.names()?;
        self.package.change(&self.part, |root| {
            let old: Vec<_> = root.items("sheets").cloned().collect();
            let mut tabs = old.clone();
            change(&mut tabs);
            if tabs == old {
                return;
            }
            for view in root.child_mut("bookViews").into_iter().flat_map(Element::children_mut) {
                let was = view.number("activeTab").unwrap_or(0);
                let name = old.get(was).and_then(|tab| tab.get("name"));
                let is_same = |tab: &Element| tab.get("name") == name && is_visible(tab);
                let active = tabs.iter().position(is_same).or(tabs.iter().position(is_visible));
                if active != Some(was) {
                    view.set_or_unset("activeTab", active);
                }
                view.unset("firstSheet");
            }
            root.set_items("sheets", super::ORDER, tabs);
        })?;
        self.write_names(&names)
    }
}

fn is_visible(tab: &Element) -> bool {
    tab.get("state").is_none_or(|state| state == "visible")
}
