//! VAL, and other text that is evaluated but is no part of the running line.

use super::expression::Expression;
use super::remainder::Returned;
use super::suspension::{Point, SuspendedVal, Suspension};
use super::{Basic, InSource, Outcome, Stop, Text};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::room::SHALLOWEST_VAL;
use recomp81_basic::syntax::{self, Cause, Numeric, Parsed};
use std::mem;
use std::rc::Rc;

/// How deep the expressions of VALs inside one another may be in all. It bounds the host's stack.
pub(crate) const DEEPEST_VAL: usize = 400;
const TREES_KEPT: usize = 64;

/// The trees of the strings that VAL has lately parsed.
pub(crate) struct ValCache([Option<Rc<Entry>>; TREES_KEPT]);

struct Entry {
    codes: Vec<u8>,
    parsed: Parsed<Numeric>,
}

impl Default for ValCache {
    fn default() -> Self {
        Self([const { None }; TREES_KEPT])
    }
}

impl ValCache {
    fn parse(&mut self, codes: &[u8]) -> Rc<Entry> {
        let hash = codes.iter().fold(0usize, |hash, &code| {
            hash.wrapping_mul(11).wrapping_add(code.into())
        });
        let slot = &mut self.0[hash % TREES_KEPT];
        slot.take_if(|entry| entry.codes != codes);
        let parse = || {
            Rc::new(Entry {
                codes: codes.to_vec(),
                parsed: syntax::typed_number(codes),
            })
        };
        Rc::clone(slot.get_or_insert_with(parse))
    }
}

impl Basic {
    pub(crate) fn val(&mut self, text: Text) -> Outcome<Number> {
        let site = self.scratch.passed().pass_val();
        let entry = self.val_cache.parse(&self.hw.memory[text.range()]);
        let room = &entry.parsed.room;
        let copy = self.reserve(SHALLOWEST_VAL.saturating_add(room.ample), text.len() + 1)?;
        (self.scratch).set_reserved(self.scratch.reserved().saturating_add(room.numbers));
        self.copy_text(text, copy.range().start);
        self.hw.clock.spend(entry.parsed.time_if_typed());
        match entry.parsed.error.as_ref().map(|error| error.cause) {
            None => {}
            Some(Cause::NumberTooBig) => return Err(Fault::Overflow.into()),
            Some(Cause::TooDeep) => return Err(Fault::OutOfMemory.into()),
            Some(_) => return Err(Fault::Nonsense.into()),
        }
        let parsed = &entry.parsed;
        let value = self.aside(parsed.depth, |zx| {
            InSource::new(parsed, &parsed.tree, copy).evaluate(zx)
        });
        if value == Err(Stop::Call) {
            let suspension = &mut self.unwinding.suspension;
            let site = mem::replace(&mut suspension.point.site, site);
            let codes = entry.codes.clone();
            let references = mem::take(&mut suspension.point.references);
            suspension.vals.push(SuspendedVal {
                codes,
                site,
                references,
            });
        }
        value
    }

    /// Finishes the VALs that waited for `result`, and so gives what the outermost text waits for.
    pub(crate) fn resume_vals(
        &mut self,
        Suspension { point, mut vals }: Suspension,
        mut result: Number,
    ) -> Outcome<Returned> {
        for index in 0..vals.len() {
            match self.resume_val(&vals[index], result) {
                Err(Stop::Call) => {
                    let again = &mut self.unwinding.suspension;
                    let inner = mem::replace(&mut again.point, point);
                    (vals[index].site, vals[index].references) = (inner.site, inner.references);
                    again.vals.extend(vals.drain(index..));
                    return Err(match again.vals.len() {
                        ..=DEEPEST_VAL => Stop::Call,
                        _ => Fault::OutOfMemory.into(),
                    });
                }
                value => result = value?,
            }
        }
        Ok(Returned { point, result })
    }

    fn resume_val(&mut self, val: &SuspendedVal, result: Number) -> Outcome<Number> {
        let parsed = &self.val_cache.parse(&val.codes).parsed;
        let source = InSource::new(parsed, &parsed.tree, self.scratch_text(&val.codes)?);
        let point = Point {
            site: val.site,
            assigning: None,
            references: val.references.clone(),
        };
        self.aside(parsed.depth, |zx| {
            let remainder = source.after(zx, Some(Returned { point, result }))?;
            remainder.evaluate(zx)
        })
    }

    /// Does `work` on text that is no part of the running line, and whose tree has this `depth`.
    pub(crate) fn aside<V>(
        &mut self,
        depth: usize,
        work: impl FnOnce(&mut Self) -> Outcome<V>,
    ) -> Outcome<V> {
        let outer = self.val_depth;
        if outer + depth > DEEPEST_VAL {
            return Err(Fault::OutOfMemory.into());
        }
        self.val_depth += depth;
        let passed = mem::take(self.scratch.passed());
        let value = work(self);
        self.val_depth = outer;
        *self.scratch.passed() = passed;
        value
    }
}
