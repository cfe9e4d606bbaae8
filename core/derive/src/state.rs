//! `#[derive(State)]`.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, DeriveInput, Error, Expr, Field, Ident, Result, Type};

use crate::shape::{Shape, impl_head};

/// What a field's attributes ask for.
enum Listing {
    Itself,
    Skip,
    With(Box<Expr>),
}

pub fn derive(item: &DeriveInput) -> Result<TokenStream> {
    refuse_attributes(&item.attrs)?;
    let (mut arms, mut listed) = (Vec::new(), Vec::new());
    for (place, shape) in (0_u32..).zip(Shape::all(item)?) {
        let mut body = list_fields(&shape, &mut listed)?;
        if let Some(variant) = shape.variant {
            refuse_attributes(&variant.attrs)?;
            let fields = (!body.is_empty()).then(|| within(&named(&variant.ident), &body));
            body = quote!(::springtail::hash::State::visit(&#place, __visitor); #fields);
        }
        let pattern = shape.of_variables();
        arms.push(quote!(#pattern => { #body }));
    }
    let head = impl_head(item, &quote!(::springtail::hash::State), listed);
    // A reference is never uninhabited, even to an enum with no variants.
    let this = if arms.is_empty() {
        quote!(*self)
    } else {
        quote!(self)
    };
    Ok(quote! {
        #head {
            fn visit(&self, __visitor: &mut impl ::springtail::hash::Visitor) {
                match #this { #(#arms)* }
            }
        }
    })
}

/// The code that lists a shape's fields. The types that must be states are added to `listed`.
fn list_fields<'a>(shape: &Shape<'a>, listed: &mut Vec<&'a Type>) -> Result<TokenStream> {
    let mut code = TokenStream::new();
    for (index, (field, mut variable)) in shape.fields.iter().zip(shape.variables()).enumerate() {
        // So that the error for a field that is no state points at its type.
        let span = Span::call_site().located_at(field.ty.span());
        variable.set_span(span);
        let state = match listing(field)? {
            Listing::Skip => continue,
            Listing::Itself => {
                listed.push(&field.ty);
                quote!(#variable)
            }
            // Passing it as an argument tells a closure the type of its parameter.
            Listing::With(function) => quote_spanned!(span=> &{
                fn apply<T, U>(field: T, function: impl FnOnce(T) -> U) -> U {
                    function(field)
                }
                apply(#variable, #function)
            }),
        };
        code.extend(match &field.ident {
            Some(name) => {
                let name = name.unraw().to_string();
                quote!(::springtail::hash::Visitor::field(__visitor, #name, #state);)
            }
            None => {
                let visit = quote!(::springtail::hash::State::visit(#state, __visitor););
                match shape.fields.len() {
                    1 => visit,
                    _ => within(&quote!(::springtail::hash::Key::Index(#index)), &visit),
                }
            }
        });
    }
    Ok(code)
}

fn named(name: &Ident) -> TokenStream {
    let name = name.unraw().to_string();
    quote!(::springtail::hash::Key::Field(#name))
}

fn within(key: &TokenStream, body: &TokenStream) -> TokenStream {
    quote! {
        ::springtail::hash::Visitor::enter(__visitor, #key);
        #body
        ::springtail::hash::Visitor::leave(__visitor);
    }
}

fn ours(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|it| it.path().is_ident("state"))
}

fn listing(field: &Field) -> Result<Listing> {
    let mut listing = Listing::Itself;
    for attribute in ours(&field.attrs) {
        attribute.parse_nested_meta(|option| {
            listing = match listing {
                Listing::Itself if option.path.is_ident("skip") => Listing::Skip,
                Listing::Itself if option.path.is_ident("with") => {
                    Listing::With(option.value()?.parse()?)
                }
                _ => return Err(option.error("expected one of `skip` and `with = FUNCTION`")),
            };
            Ok(())
        })?;
    }
    Ok(listing)
}

fn refuse_attributes(attributes: &[Attribute]) -> Result<()> {
    match ours(attributes).next() {
        Some(found) => Err(Error::new_spanned(found, "`#[state]` goes on a field")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mistake_is_named() {
        for (item, words) in [
            ("struct A { #[state(skipp)] a: u8 }", "`skip` and `with"),
            ("struct A(#[state(skip, with = f)] u8);", "one of"),
            ("struct A(#[state] u8);", "#[state(...)]"),
            ("#[state(skip)] struct A;", "goes on a field"),
            ("enum A { #[state(skip)] B }", "goes on a field"),
            ("union A { a: u8 }", "by hand"),
        ] {
            let error = super::derive(&syn::parse_str(item).unwrap()).unwrap_err();
            assert!(error.to_string().contains(words), "{item}: {error}");
        }
    }
}
