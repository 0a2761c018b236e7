//! The structs and enums of tables that have no `x-rust-type`.

mod with_serde;

use proc_macro2::TokenStream;
use quote::quote;
use sheetbake_model::SchemaError;
use sheetbake_types::{Message, message};

use crate::shape::{Enum, Member, Shape, Shapes, Struct, TableShape, Union, Variant};

pub(crate) fn format(items: TokenStream) -> Result<String, SchemaError> {
    let file = syn::parse2(items).map_err(|cause| {
        let message = message!("is not valid Rust: {cause}", "不是有效的 Rust：{cause}");
        SchemaError::new("tables.rs", "", message)
    })?;
    Ok(prettyplease::unparse(&file))
}

pub(crate) fn types(shapes: &Shapes, serde: bool) -> TokenStream {
    let enums = shapes.enums.iter().filter(|it| it.name.is_ours).map(|it| an_enum(it, serde));
    let structs = shapes.structs.iter().filter(|it| it.name.is_ours).map(|it| a_struct(it, serde));
    let unions = shapes.unions.iter().filter(|it| it.name.is_ours).map(|it| a_union(it, serde));
    let rows = shapes.tables.iter().filter(|table| table.row.name.is_ours).map(row_impl);
    // Later types go by their full paths, as a game may well have a `Map` of its own.
    quote! {
        #[allow(unused_imports)]
        use ::sheetbake_types::{Id, List, Row, Table, Text};
        #(#enums)* #(#structs)* #(#unions)* #(#rows)*
    }
}

fn an_enum(shape: &Enum, serde: bool) -> TokenStream {
    let Enum { name, choices, variants } = shape;
    let name = &name.path;
    let docs = choices.all.iter().map(|choice| doc(&choice.title, &choice.help));
    let texts = choices.all.iter().map(|choice| choice.text());
    let impls = serde.then(|| with_serde::enum_impls(shape));
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(dead_code, missing_docs, non_camel_case_types, clippy::all)]
        pub enum #name { #(#docs #variants,)* }

        #[allow(dead_code, clippy::all)]
        impl #name {
            /// The choice as the schema spells it.
            pub const fn as_str(self) -> &'static str {
                match self { #(Self::#variants => #texts,)* }
            }
        }

        #impls
    }
}

fn a_struct(shape: &Struct, serde: bool) -> TokenStream {
    let name = &shape.name.path;
    let mut defaults = with_serde::Defaults::of(&shape.name);
    let members = Vec::from_iter(shape.members.iter().map(|member| {
        let attribute = serde.then(|| defaults.attribute(member));
        let (doc, field) = (doc(&member.field.title, &member.field.help), a_field(member));
        quote! { #doc #attribute pub #field }
    }));
    let derives = serde.then(|| quote!(#[derive(::serde::Serialize, ::serde::Deserialize)]));
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #derives
        #[allow(dead_code, missing_docs, non_camel_case_types, non_snake_case, clippy::all)]
        pub struct #name { #(#members,)* }

        #defaults
    }
}

fn a_union(shape: &Union, serde: bool) -> TokenStream {
    let name = &shape.name.path;
    let variants = shape.variants.iter().map(|variant| {
        let docs = doc(&variant.choice.title, &variant.choice.help);
        let variant = a_variant(variant, |member| doc(&member.field.title, &member.field.help));
        quote! { #docs #variant }
    });
    let impls = serde.then(|| with_serde::union_impls(shape));
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(dead_code, missing_docs, non_camel_case_types, non_snake_case, clippy::all)]
        pub enum #name { #(#variants,)* }

        #impls
    }
}

fn a_variant(variant: &Variant, mut attributes: impl FnMut(&Member) -> TokenStream) -> TokenStream {
    let name = &variant.name;
    if let Some(wrapped) = variant.wrapped.as_ref().map(|it| &it.path) {
        return quote!(#name(#wrapped));
    }
    let fields = variant.members.iter().flat_map(|it| [attributes(it), a_field(it), quote!(,)]);
    if variant.members.is_empty() { quote!(#name) } else { quote!(#name { #(#fields)* }) }
}

fn a_field(member: &Member) -> TokenStream {
    let (name, holds) = (&member.name, rust_type(&member.shape));
    quote!(#name: #holds)
}

fn row_impl(table: &TableShape) -> TokenStream {
    let (row, name, parts) = (&table.row.name.path, &table.schema.name, table.key());
    let columns = parts.iter().map(|part| &part.field.name);
    let fields = parts.iter().map(|part| &part.name);
    let types = table.key_shapes().into_iter().map(rust_type);
    let (column, key_type, key) = match parts[..] {
        [] => (quote!(None), quote!(()), quote!()),
        [part] => {
            let within = matches!(part.shape, Shape::Id { .. }).then(|| quote!(.key()));
            (quote!(Some(#(#columns)*)), quote!(#(#types)*), quote!(self.#(#fields)* #within))
        }
        _ => (quote!(None), quote!((#(#types),*)), quote!((#(self.#fields),*))),
    };
    let all = &table.schema.key;
    let all =
        (all.len() > 1).then(|| quote!(const KEY_COLUMNS: &'static [&'static str] = &[#(#all),*];));
    quote! {
        impl Row for #row {
            const TABLE: &'static str = #name;
            const KEY_COLUMN: Option<&'static str> = #column;
            #all
            type Key = #key_type;
            fn key(&self) -> Self::Key { #key }
        }
    }
}

fn rust_type(shape: &Shape) -> TokenStream {
    shape.rust_type().parse().expect("a type is made of tokens")
}

/// One line with no markup, so that nothing in a schema can become a doctest.
fn doc(title: &Option<String>, help: &Option<Message>) -> TokenStream {
    let parts: Vec<&str> =
        title.as_deref().into_iter().chain(help.as_ref().map(Message::en)).collect();
    let is_plain = |character: char| {
        !matches!(character, '`' | '~' | '<' | '[' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            && !character.is_control()
    };
    let plain = parts.join(": ").replace(|character| !is_plain(character), " ");
    let line = format!(" {}", plain.split_whitespace().collect::<Vec<_>>().join(" "));
    if line == " " { quote!() } else { quote!(#[doc = #line]) }
}
