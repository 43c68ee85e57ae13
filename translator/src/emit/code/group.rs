//! The function that runs a group of routines.

use super::names::{self, Names};
use super::syntax::Syntax;
use crate::analysis::code::calls::Calls;
use crate::analysis::code::group::Group;
use crate::analysis::code::plan::Plan;
use crate::emit::rust;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

pub fn emit<'a, I: Syntax>(
    group: &Group<'a, I>,
    calls: &Calls<'a, I>,
    names: &Names,
) -> TokenStream {
    let (cpu, name) = (
        format_ident!("{}", I::CPU),
        format_ident!("{}", names::group(group.layer())),
    );
    let function = |plan: &Plan<I>| format_ident!("{}", names.function(plan.routine));
    let hub = group.hub.map(|(address, _)| address);
    let arms = group.members.iter().filter_map(|plan| {
        let entries = plan.entries.iter().filter(|&&entry| Some(entry) != hub);
        let (patterns, function) = (
            Vec::from_iter(entries.map(|&entry| pattern(entry, names))),
            function(plan),
        );
        (!patterns.is_empty()).then(|| quote!(#(#patterns)|* => #function(#cpu)?,))
    });
    let ending = match group.hub {
        Some((address, plan)) => {
            let (address, function) = (names.address(address), function(plan));
            quote!(#cpu.run_if_at(#address, #function))
        }
        None => quote!(Ok(())),
    };
    let comment = rust::documentation([
        "Computed jumps pass among these functions. This runs them all, so that they share the registers.",
    ]);
    let layout = I::layout(&calls.work_of_group(group));
    quote! {
        #comment
        #[inline(always)]
        #[allow(clippy::manual_range_patterns)]
        fn #name(#cpu: &mut Cpu<#layout>) -> Flow {
            match #cpu.pc() {
                #(#arms)*
                _ => {}
            }
            #ending
        }
    }
}

/// A pattern can be a name, but not a sum.
fn pattern(address: u16, names: &Names) -> TokenStream {
    match syn::parse2::<syn::Ident>(names.address(address)) {
        Ok(name) => name.into_token_stream(),
        Err(_) => rust::hex(address.into(), 4).into_token_stream(),
    }
}
