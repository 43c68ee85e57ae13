//! The USRs that have not returned, and the places of assignments, to and from their stored form.

use super::v3;
use crate::basic::{Answer, CallingLine, DEEPEST_VAL, Destination, Letter, TextTarget};
use crate::basic::{Call, Caller, DEEPEST_NESTING, Entered};
use crate::basic::{Point, Reference, Site, SuspendedVal, Suspension};
use recomp81_basic::code;
use recomp81_basic::syntax::Detour;
use recomp81_sinclair::Ram;
use recomp81_sinclair::stored::{Bytes, Damaged, require};

type Checked<T> = Result<T, Damaged>;

pub fn stored_call(Call { caller, suspension }: &Call) -> v3::Call {
    let val = |val: &SuspendedVal| {
        v3::Val(
            Bytes(val.codes.clone()),
            stored_site(val.site),
            stored_references(&val.references),
        )
    };
    v3::Call {
        caller: stored_caller(caller),
        site: stored_site(suspension.point.site),
        assigning: suspension.point.assigning.as_ref().map(stored_place),
        references: stored_references(&suspension.point.references),
        vals: suspension.vals.iter().map(val).collect(),
    }
}

/// `top` is the end of the RAM.
pub fn calls(stored: &[v3::Call], top: u16) -> Checked<Vec<Call>> {
    require(stored.len() <= DEEPEST_NESTING, "call to machine code")?;
    stored.iter().map(|stored| call(stored, top)).collect()
}

fn call(stored: &v3::Call, top: u16) -> Checked<Call> {
    require(stored.vals.len() <= DEEPEST_VAL, "depth of VAL")?;
    let val = |v3::Val(string, stopped, waiting): &v3::Val| {
        Ok(SuspendedVal {
            codes: codes(string)?,
            site: site(*stopped),
            references: references(waiting),
        })
    };
    Ok(Call {
        caller: caller(&stored.caller, top)?,
        suspension: Suspension {
            point: Point {
                site: site(stored.site),
                assigning: stored.assigning.as_ref().map(destination).transpose()?,
                references: references(&stored.references),
            },
            vals: stored.vals.iter().map(val).collect::<Checked<_>>()?,
        },
    })
}

fn stored_caller(caller: &Caller) -> v3::Caller {
    match *caller {
        Caller::Line(ref line) => v3::Caller::Line {
            address: line.address,
            codes: Bytes(line.codes.clone()),
            detours: Vec::from_iter(line.detours.iter().map(|detour| (detour.call, detour.to))),
        },
        Caller::Answer(ref answer) => v3::Caller::Answer {
            codes: Bytes(answer.codes.clone()),
            place: stored_place(&answer.destination),
        },
        Caller::Routine(entered) => v3::Caller::Routine {
            address: entered.address,
            stack: entered.stack,
            bc: entered.bc,
            ch_add: entered.ch_add,
            flags: entered.flags,
        },
        Caller::Calculator { stack } => v3::Caller::Calculator { stack },
        Caller::Nobody => v3::Caller::Nobody,
    }
}

fn caller(stored: &v3::Caller, top: u16) -> Checked<Caller> {
    Ok(match *stored {
        v3::Caller::Line {
            address,
            codes: ref text,
            ref detours,
        } => {
            require(address < top.max(Ram::K16.top()), "call to machine code")?;
            Caller::Line(CallingLine {
                address,
                codes: codes(text)?,
                detours: Vec::from_iter(detours.iter().map(|&(call, to)| Detour { call, to })),
            })
        }
        v3::Caller::Answer {
            codes: ref text,
            ref place,
        } => Caller::Answer(Answer {
            codes: codes(text)?,
            destination: destination(place)?,
        }),
        v3::Caller::Routine {
            address,
            stack,
            bc,
            ch_add,
            flags,
        } => Caller::Routine(Entered {
            address,
            stack,
            bc,
            ch_add,
            flags,
        }),
        v3::Caller::Calculator { stack } => Caller::Calculator { stack },
        v3::Caller::Nobody => Caller::Nobody,
    })
}

fn codes(Bytes(codes): &Bytes) -> Checked<Vec<u8>> {
    require(codes.len() <= u16::MAX.into(), "waiting text")?;
    Ok(codes.clone())
}

fn stored_site(site: Site) -> v3::Site {
    match site {
        Site::Usr(ordinal) => v3::Site::Usr(ordinal),
        Site::Val(ordinal) => v3::Site::Val(ordinal),
    }
}

fn site(stored: v3::Site) -> Site {
    match stored {
        v3::Site::Usr(ordinal) => Site::Usr(ordinal),
        v3::Site::Val(ordinal) => Site::Val(ordinal),
    }
}

fn stored_references(references: &[Reference]) -> Vec<v3::Reference> {
    Vec::from_iter(references.iter().map(|each| v3::Reference {
        size: each.size,
        size_address: each.size_address,
        taken: each.taken,
        remaining: each.remaining,
        offset: each.offset,
    }))
}

fn references(stored: &[v3::Reference]) -> Vec<Reference> {
    Vec::from_iter(stored.iter().map(|each| Reference {
        size: each.size,
        size_address: each.size_address,
        taken: each.taken,
        remaining: each.remaining,
        offset: each.offset,
    }))
}

pub fn stored_place(destination: &Destination) -> v3::Place {
    match *destination {
        Destination::Variable(ref name) => v3::Place::Variable(name.clone()),
        Destination::Element(offset) => v3::Place::Element { offset },
        Destination::Text(TextTarget::Whole { letter, old }) => v3::Place::String {
            letter: char::from(letter.code() - code::A + b'A'),
            old_offset: old,
        },
        Destination::Text(TextTarget::Part { offset, length }) => {
            v3::Place::Slice { offset, length }
        }
    }
}

pub fn destination(stored: &v3::Place) -> Checked<Destination> {
    Ok(match *stored {
        v3::Place::Variable(ref name) => {
            let is_in_name = |letter| matches!(letter, 'A'..='Z' | '0'..='9' | ' ');
            let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name);
            require(is_name && name.len() <= u16::MAX.into(), "variable's name")?;
            Destination::Variable(name.clone())
        }
        v3::Place::Element { offset } => Destination::Element(offset),
        v3::Place::String { letter, old_offset } => {
            require(letter.is_ascii_uppercase(), "string's name")?;
            Destination::Text(TextTarget::Whole {
                letter: Letter::new(letter),
                old: old_offset,
            })
        }
        v3::Place::Slice { offset, length } => {
            Destination::Text(TextTarget::Part { offset, length })
        }
    })
}
