//! `#[derive(Encode)]`.
//!
//! Fields go by way of nested pairs, `(a, (b, ()))`, which can be encoded however many there are.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Error, Result};

use crate::shape::{Shape, impl_head};

pub fn derive(item: &DeriveInput) -> Result<TokenStream> {
    let shapes = Shape::all(item)?;
    let count = shapes.len();
    if !(1..=256).contains(&count) {
        let message = "an input needs from 1 to 256 variants";
        return Err(Error::new_spanned(&item.ident, message));
    }
    let is_enum = matches!(item.data, Data::Enum(_));
    let encode = quote!(::springtail::game::Encode);
    let (mut sizes, mut encoders, mut decoders) = (Vec::new(), Vec::new(), Vec::new());
    for (place, shape) in shapes.iter().enumerate() {
        let (tag, tag_type) = match is_enum {
            true => ((place as u8).to_token_stream(), quote!(u8)),
            false => (quote!(()), quote!(())),
        };
        let (whole, variables) = (shape.of_variables(), nest(shape.variables()));
        let types = nest(shape.fields.iter().map(|field| &field.ty));
        let pairs = quote!(<(#tag_type, #types) as #encode>);
        // Field by field, so that one which cannot be encoded is named on its own line.
        let each = shape.fields.iter().map(|field| &field.ty);
        sizes.push(quote!(<#tag_type as #encode>::BYTES #(+ <#each as #encode>::BYTES)*));
        encoders.push(quote!(#whole => #pairs::encode(&(#tag, #variables), __bytes),));
        let place = match place + 1 == count {
            true => quote!(_),
            false => quote!(#place),
        };
        decoders.push(quote!(#place => {
            let (_, #variables) = #pairs::decode(__bytes);
            #whole
        }));
    }
    let fields = shapes.iter().flat_map(|shape| shape.fields);
    let head = impl_head(item, &encode, fields.map(|field| &field.ty));
    let padding = is_enum.then(|| quote!(__bytes.fill(0);));
    let variant = match count {
        1 => quote!(()),
        _ => quote!(<u8 as #encode>::decode(__bytes) as usize % #count),
    };
    Ok(quote! {
        #head {
            const BYTES: usize = {
                let mut __most = 0;
                #(if #sizes > __most { __most = #sizes; })*
                __most
            };

            #[inline]
            fn encode(&self, __bytes: &mut [u8]) {
                #padding
                match *self { #(#encoders)* }
            }

            #[inline]
            fn decode(__bytes: &[u8]) -> Self {
                match #variant { #(#decoders)* }
            }
        }
    })
}

fn nest<T: ToTokens>(parts: impl IntoIterator<Item = T>) -> TokenStream {
    let parts: Vec<_> = parts.into_iter().collect();
    let wrap = |rest, part| quote!((#part, #rest));
    parts.iter().rfold(quote!(()), wrap)
}
