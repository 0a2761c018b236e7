//! Finds and changes the elements within an element.

use super::{Element, Node};

impl Element {
    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(child) => Some(child),
            Node::Text(..) => None,
        })
    }

    pub fn children_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.nodes.iter_mut().filter_map(|node| match node {
            Node::Element(child) => Some(child),
            Node::Text(..) => None,
        })
    }

    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children().find(|child| child.name() == name)
    }

    pub fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.children_mut().find(|child| child.name() == name)
    }

    /// The items of a list such as `<cols><col/><col/></cols>`.
    pub fn items<'a>(&'a self, list: &'a str) -> impl Iterator<Item = &'a Self> {
        self.named(list).flat_map(Self::children)
    }

    /// This element and all within it, in the order of the file.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.children().rev());
            Some(next)
        })
    }

    pub fn find(&self, name: &str) -> Option<&Self> {
        self.descendants().find(|it| it.name() == name)
    }

    /// Visits this element and then all within it.
    pub fn visit(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        self.children_mut().for_each(|child| child.visit(visit));
    }

    pub fn push(&mut self, child: Self) {
        self.nodes.push(Node::Element(child));
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut Self) -> bool) {
        self.nodes.retain_mut(|node| match node {
            Node::Element(child) => keep(child),
            Node::Text(..) => true,
        });
    }

    pub fn remove(&mut self, name: &str) {
        self.retain(|child| child.name() != name);
    }

    pub fn set_children(&mut self, children: impl IntoIterator<Item = Self>) {
        self.nodes = children.into_iter().map(Node::Element).collect();
    }

    /// Adds a child where the format wants it. `order` has the children's names, with spaces.
    pub fn insert(&mut self, child: Self, order: &str) {
        let later: Vec<_> = order.split(' ').skip_while(|it| *it != child.name()).skip(1).collect();
        let is_later =
            |node: &Node| matches!(node, Node::Element(it) if later.contains(&it.name()));
        let at = self.nodes.iter().position(is_later).unwrap_or(self.nodes.len());
        self.nodes.insert(at, Node::Element(child));
    }

    /// Puts another child, or none, in the place of those of this name.
    pub fn replace_child(&mut self, name: &str, order: &str, child: Option<Self>) {
        self.remove(name);
        if let Some(child) = child {
            self.insert(child, order);
        }
    }

    /// Changes the child of this name, which is added first if it is absent.
    pub fn change_child<T>(
        &mut self,
        name: &str,
        order: &str,
        change: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if let Some(child) = self.child_mut(name) {
            return change(child);
        }
        let mut child = self.sibling(name);
        let outcome = change(&mut child);
        self.insert(child, order);
        outcome
    }

    /// Replaces the items of a list. The format allows no empty list, nor a wrong count.
    pub fn set_items(&mut self, list: &str, order: &str, items: Vec<Self>) {
        if items.is_empty() {
            return self.remove(list);
        }
        self.change_child(list, order, |list| {
            list.set_children(items);
            list.recount();
        });
    }

    pub fn recount(&mut self) {
        if self.get("count").is_some() {
            self.set("count", self.children().count());
        }
    }
}
