//! What both macros need to know of a type.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Data, DeriveInput, Error, Fields, Ident, Result, Type, Variant, parse_quote};

/// A structure, or one variant of an enum.
pub struct Shape<'a> {
    pub variant: Option<&'a Variant>,
    pub fields: &'a Fields,
}

impl<'a> Shape<'a> {
    /// Each form that `item` can take.
    pub fn all(item: &'a DeriveInput) -> Result<Vec<Self>> {
        let of_variant = |variant: &'a Variant| Self {
            variant: Some(variant),
            fields: &variant.fields,
        };
        match &item.data {
            Data::Struct(data) => Ok(vec![Self {
                variant: None,
                fields: &data.fields,
            }]),
            Data::Enum(data) => Ok(data.variants.iter().map(of_variant).collect()),
            Data::Union(data) => Err(Error::new_spanned(
                data.union_token,
                "a union does not say which field it holds; implement the trait by hand",
            )),
        }
    }

    /// A variable for each field. No constant of the user's should have such a name.
    pub fn variables(&self) -> Vec<Ident> {
        let name = |index| format_ident!("__field_{index}");
        (0..self.fields.len()).map(name).collect()
    }

    /// As a pattern it binds the [`variables`](Self::variables); as a value it is made of them.
    pub fn of_variables(&self) -> TokenStream {
        let variant = self.variant.map(|variant| &variant.ident).into_iter();
        let (members, variables) = (self.fields.members(), self.variables());
        quote!(Self #(::#variant)* { #(#members: #variables),* })
    }
}

/// The start of an `impl` of `name` for `item`, which asks the same of those `fields` that are generic.
///
/// A bound on the parameters would ask too much of one that is only in a skipped field, and too
/// little of one in a `Body<N>`.
pub fn impl_head<'a>(
    item: &DeriveInput,
    name: &TokenStream,
    fields: impl IntoIterator<Item = &'a Type>,
) -> TokenStream {
    let mut generics = item.generics.clone();
    let bounds = &mut generics.make_where_clause().predicates;
    let own_name = &item.ident;
    for mut field in fields {
        // Bounds that differ only in a lifetime are ambiguous.
        while let Type::Reference(reference) = field {
            field = &reference.elem;
        }
        let has = |word: &Ident| mentions(field.to_token_stream(), word);
        let parameters = item.generics.type_params().map(|it| &it.ident);
        for parameter in parameters.filter(|parameter| has(parameter)) {
            // A bound on a type that holds this one would depend on itself.
            bounds.push(if has(own_name) || has(&format_ident!("Self")) {
                parse_quote!(#parameter: #name)
            } else {
                parse_quote!(#field: #name)
            });
        }
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    quote!(#[automatically_derived] impl #parameters #name for #own_name #arguments #bounds)
}

fn mentions(tokens: TokenStream, word: &Ident) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(found) => found == *word,
        TokenTree::Group(group) => mentions(group.stream(), word),
        _ => false,
    })
}
