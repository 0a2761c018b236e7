//! `Serialize` and `Deserialize`, which read and write the JSON of the snapshots.
//!
//! A schema may name a type `Result` or `Ok`, so this code gives such names in full.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};
use serde_json::Value;
use sheetbake_model::Blank;

use super::{a_variant, rust_type};
use crate::{
    data::write_value,
    shape::{Enum, Member, RustName, Shape, Union, Variant},
};

/// The functions through which serde fills in the `default`s of one type.
pub(super) struct Defaults<'a> {
    owner: &'a RustName,
    functions: Vec<TokenStream>,
}

impl<'a> Defaults<'a> {
    pub fn of(owner: &'a RustName) -> Self {
        Self { owner, functions: Vec::new() }
    }

    /// The `serde` attribute of one of the type's fields.
    pub fn attribute(&mut self, member: &Member) -> TokenStream {
        let blank = match (&member.field.blank, is_absent(member)) {
            (_, Some(test)) => quote!(, default, skip_serializing_if = #test),
            (Blank::Default(default), _)
                if !default.is_null()
                    && let Some(function) = self.add(&member.shape, default) =>
            {
                quote!(, default = #function)
            }
            _ => quote!(),
        };
        let name = &member.field.name;
        quote!(#[serde(rename = #name #blank)])
    }

    /// Gives the path of the function. The model lets a reference have a default that no row of its
    /// table could have as its key, and then there is none.
    fn add(&mut self, shape: &Shape, default: &Value) -> Option<String> {
        let mut text = String::new();
        write_value(&mut text, shape, default).ok()?;
        let value: TokenStream = text.parse().expect("a literal is made of tokens");
        let (name, holds) = (format_ident!("default_{}", self.functions.len()), rust_type(shape));
        self.functions.push(quote!(fn #name() -> #holds { const { #value } }));
        Some(format!("{}::{name}", self.owner.text))
    }
}

impl ToTokens for Defaults<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (owner, functions) = (&self.owner.path, &self.functions);
        if !functions.is_empty() {
            tokens.extend(quote! {
                #[allow(dead_code, clippy::all)]
                impl #owner { #(#functions)* }
            });
        }
    }
}

/// The function that tells whether a snapshot would leave the member out, if it ever does.
fn is_absent(member: &Member) -> Option<&'static str> {
    let test = if member.shape.is_collection() { "<[_]>::is_empty" } else { "Option::is_none" };
    (member.field.blank == Blank::LeftOut).then_some(test)
}

/// Serde's derives know only variants that are text, and a choice may be a number.
pub(super) fn enum_impls(shape: &Enum) -> TokenStream {
    let (variants, all) = (&shape.variants, &shape.choices.all);
    let values = all.iter().map(|choice| scalar(&choice.value));
    let spellings = Vec::from_iter(all.iter().map(|choice| spelling(&choice.value)));
    let serialize = quote! {
        match self { #(Self::#variants => ::serde::Serialize::serialize(&#values, serializer),)* }
    };
    let deserialize = quote! {
        let spelling: ::sheetbake_types::spelling::Spelling = ::serde::Deserialize::deserialize(deserializer)?;
        match spelling.0.as_str() {
            #(#spellings => ::core::result::Result::Ok(Self::#variants),)*
            other => ::core::result::Result::Err(::serde::de::Error::unknown_variant(other, &[#(#spellings),*])),
        }
    };
    impls(&shape.name, serialize, deserialize)
}

/// A tag may be a number too, so a private twin of the enum derives how to read its spelling.
pub(super) fn union_impls(shape: &Union) -> TokenStream {
    let (name, tag) = (&shape.name.text, &shape.model.tag.name);
    let mut defaults = Defaults::of(&shape.name);
    let twins = Vec::from_iter(shape.variants.iter().map(|variant| {
        let spelling = spelling(&variant.choice.value);
        let variant = a_variant(variant, |member| defaults.attribute(member));
        quote!(#[serde(rename = #spelling)] #variant)
    }));
    let deserialize = quote! {
        #[derive(::serde::Deserialize)]
        #[serde(remote = #name, rename = #name, tag = #tag)]
        enum __Twin { #(#twins,)* }
        __Twin::deserialize(::sheetbake_types::spelling::SpeltTag::new(deserializer, #tag))
    };
    let arms = shape.variants.iter().map(|variant| serialize_variant(variant, tag));
    let serialize = quote! {
        use ::serde::ser::SerializeMap as _;
        let mut entries = serializer.serialize_map(None)?;
        match self { #(#arms)* }
        entries.end()
    };
    let impls = impls(&shape.name, serialize, deserialize);
    quote!(#impls #defaults)
}

fn serialize_variant(variant: &Variant, tag: &str) -> TokenStream {
    let (name, value) = (&variant.name, scalar(&variant.choice.value));
    // A field cannot be bound under its own name, which in Chinese may be that of a table's static.
    let bound = Vec::from_iter((0..variant.members.len()).map(|at| format_ident!("field_{at}")));
    let fields = variant.members.iter().map(|member| &member.name);
    let mut pattern = quote!({ #(#fields: #bound),* });
    if let Some(wrapped) = variant.wrapped.as_ref().map(|it| &it.path) {
        pattern = quote!((#wrapped #pattern));
    }
    let entries = variant.members.iter().zip(&bound).map(|(member, bound)| {
        let key = &member.field.name;
        let entry = quote!(entries.serialize_entry(#key, #bound)?;);
        match is_absent(member).and_then(|test| test.parse::<TokenStream>().ok()) {
            Some(test) => quote!(if !#test(#bound) { #entry }),
            None => entry,
        }
    });
    quote! {
        Self::#name #pattern => {
            entries.serialize_entry(#tag, &#value)?;
            #(#entries)*
        }
    }
}

fn impls(name: &RustName, serialize: TokenStream, deserialize: TokenStream) -> TokenStream {
    let name = &name.path;
    quote! {
        #[allow(clippy::all)]
        impl ::serde::Serialize for #name {
            fn serialize<__S: ::serde::Serializer>(&self, serializer: __S) -> ::core::result::Result<__S::Ok, __S::Error> {
                #serialize
            }
        }

        #[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
        impl<'de> ::serde::Deserialize<'de> for #name {
            fn deserialize<__D: ::serde::Deserializer<'de>>(deserializer: __D) -> ::core::result::Result<Self, __D::Error> {
                #deserialize
            }
        }
    }
}

/// A choice's value as a Rust literal.
fn scalar(value: &Value) -> TokenStream {
    let number = (value.as_i64().map(Literal::i64_suffixed))
        .or(value.as_u64().map(Literal::u64_suffixed))
        .or(value.as_f64().map(Literal::f64_suffixed));
    match value {
        Value::String(text) => quote!(#text),
        Value::Bool(flag) => quote!(#flag),
        _ => quote!(#number),
    }
}

/// What `sheetbake_types::spelling::Spelling` makes of a choice's value.
fn spelling(value: &Value) -> String {
    serde_json::from_value::<sheetbake_types::spelling::Spelling>(value.clone())
        .expect("the model allows no other choice than text, numbers and booleans")
        .0
}
