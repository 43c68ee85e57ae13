//! What is left of a tree when a USR in it has returned.
//!
//! The call's result takes the place of its site. Each operand that was finished before it is
//! replaced by its value, from the calculator stack. The interpreter then runs that tree as any
//! other. With a result of 7, `PRINT "X";RND*2+USR 16514` might leave `PRINT 1.5+7`.

use super::arrays::Reference;
use super::expression::{Expression, PartOfVariable};
use super::suspension::{Point, Site, SitesPassed};
use super::{Basic, Destination, Flow, InSource, Outcome, Text};
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::*;
use std::borrow::Cow;

/// The value that the site at `point` has turned out to have.
pub(crate) struct Returned {
    pub point: Point,
    pub result: Number,
}

pub(crate) struct Remainder<'a, T: ToOwned + ?Sized> {
    tree: Cow<'a, T>,
    /// What the offsets of the tree's strings count from.
    codes: Text,
    assigning: Option<Destination>,
    references: Vec<Reference>,
    /// What a LET or an INPUT assigns to, if the call was in a slice of a slice of it.
    slice_assigned: Option<Textual>,
}

impl<'a, T: ToOwned<Owned: Cut> + ?Sized> InSource<'a, T> {
    /// All of the tree, unless a call has `returned` into it.
    pub fn after(self, zx: &mut Basic, returned: Option<Returned>) -> Outcome<Remainder<'a, T>> {
        let Some(Returned { point, result }) = returned else {
            return Ok(Remainder {
                tree: Cow::Borrowed(self.tree()),
                codes: self.codes(),
                assigning: None,
                references: Vec::new(),
                slice_assigned: None,
            });
        };
        let mut tree = self.tree().to_owned();
        let mut cutter = Cutter {
            zx,
            codes: self.codes(),
            wanted: point.site,
            result,
            passed: SitesPassed::default(),
            slice_assigned: None,
        };
        if !tree.cut(&mut cutter) {
            return Err(Fault::Nonsense.into());
        }
        Ok(Remainder {
            tree: Cow::Owned(tree),
            codes: Text::in_memory(0, 0),
            assigning: point.assigning,
            references: point.references,
            slice_assigned: cutter.slice_assigned,
        })
    }
}

impl<T: ToOwned + ?Sized> Remainder<'_, T> {
    pub fn source(&self) -> InSource<'_, T> {
        InSource::that_may_call(&self.tree, self.codes)
    }

    /// Does `work` on the tree, in which the variables that were found before the call stay found.
    pub fn resume<V>(&self, zx: &mut Basic, work: impl FnOnce(&mut Basic) -> V) -> V {
        zx.with_references(&self.references, work)
    }
}

impl Remainder<'_, Line> {
    pub fn execute(&self, zx: &mut Basic) -> Flow {
        self.resume(zx, |zx| self.execute_statement(zx))
    }

    fn execute_statement(&self, zx: &mut Basic) -> Flow {
        use Destination::Element;
        let line = self.source();
        let slice = self.slice_assigned.as_ref();
        let slice = slice.map(|slice| PartOfVariable(line.of(slice)));
        let found = (self.assigning.as_ref()).filter(|_| self.tree.conditions.is_empty());
        match (&self.tree.statement, found, slice) {
            (Statement::Let(NumericPlace::Element(..), value), Some(&Element(offset)), _) => {
                zx.assign_element(offset, line.of(value))
            }
            (Statement::LetText(_, value), Some(&Destination::Text(target)), _) => {
                zx.assign_text(target, line.of(value))
            }
            (Statement::LetText(_, value), _, Some(slice)) => zx.set(slice, line.of(value)),
            (Statement::InputText(_), _, Some(slice)) => zx.input(slice),
            _ => line.execute(zx),
        }
    }
}

impl<T: Clone> Remainder<'_, T> {
    pub fn evaluate<V>(&self, zx: &mut Basic) -> Outcome<V>
    where
        for<'a> InSource<'a, T>: Expression<Value = V>,
    {
        self.resume(zx, |zx| self.source().evaluate(zx))
    }
}

/// Walks a tree in the order of evaluation.
pub(crate) struct Cutter<'a> {
    zx: &'a mut Basic,
    codes: Text,
    wanted: Site,
    result: Number,
    passed: SitesPassed,
    slice_assigned: Option<Textual>,
}

impl Cutter<'_> {
    /// Replaces `number` if it is the `site` that has returned.
    fn pass(&mut self, site: Site, number: &mut Numeric) -> bool {
        if site == self.wanted {
            *number = Numeric::Literal(self.result);
            *self.zx.scratch.passed() = self.passed;
        }
        site == self.wanted
    }

    /// Also gives what is left of the place if the site is in a slice, whose string is then known.
    fn text_place(&mut self, place: &mut TextPlace) -> (bool, Option<Textual>) {
        let is_in_subscripts = place.subscripts.cut(self);
        let Some(index) = self.position(&mut place.slices) else {
            return (is_in_subscripts, None);
        };
        let sliced = |text: Textual, slice: Subscript| Textual::Slice(text.into(), slice.into());
        let slices = place.slices.drain(index..);
        (true, Some(slices.fold(Textual::popped(self.zx), sliced)))
    }

    fn assigned_text(&mut self, place: &mut TextPlace) -> bool {
        let is_here;
        (is_here, self.slice_assigned) = self.text_place(place);
        is_here
    }

    /// Which of `items` has the site. All are walked.
    fn position(&mut self, items: &mut [impl Cut]) -> Option<usize> {
        let found = |(index, item)| Cut::cut(item, self).then_some(index);
        items.iter_mut().enumerate().filter_map(found).last()
    }
}

pub(crate) trait Cut {
    /// Says whether the site is in this part of the tree. Every part is walked, even after the
    /// site, since the offsets of its strings must come to count from address 0.
    fn cut(&mut self, cutter: &mut Cutter) -> bool;
}

/// A part of a tree whose value can wait on the calculator stack.
trait Waits: Cut {
    fn popped(zx: &mut Basic) -> Self;
}

impl Waits for Numeric {
    fn popped(zx: &mut Basic) -> Self {
        Self::Literal(zx.pop_number())
    }
}

impl Waits for Subscript {
    fn popped(zx: &mut Basic) -> Self {
        Self::Index(Numeric::popped(zx))
    }
}

impl Waits for Textual {
    fn popped(zx: &mut Basic) -> Self {
        Self::Literal(zx.pop_lasting_text().range())
    }
}

/// An operand, and what is evaluated while that waits.
struct Then<'a, First, Second>(&'a mut First, &'a mut Second);

impl<First: Waits, Second: Cut> Cut for Then<'_, First, Second> {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        let (is_in_first, is_in_second) = (self.0.cut(cutter), self.1.cut(cutter));
        if is_in_second {
            *self.0 = First::popped(cutter.zx);
        }
        is_in_first || is_in_second
    }
}

impl<T: Cut> Cut for Option<T> {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        self.as_mut().is_some_and(|part| part.cut(cutter))
    }
}

/// Subscripts, each of which waits for all that follow.
impl<T: Waits> Cut for Vec<T> {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        let found = cutter.position(self);
        for finished in self[..found.unwrap_or(0)].iter_mut().rev() {
            *finished = T::popped(cutter.zx);
        }
        found.is_some()
    }
}

impl Cut for Line {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        let condition = cutter.position(&mut self.conditions);
        let statement = (self.statement.cut(cutter)).then_some(self.conditions.len());
        let finished = condition.or(statement);
        self.conditions.drain(..finished.unwrap_or(0));
        finished.is_some()
    }
}

impl Cut for Statement {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        use Statement::*;
        match self {
            Let(place, value) => place.cut(cutter) | value.cut(cutter),
            LetText(place, value) => cutter.assigned_text(place) | value.cut(cutter),
            Input(place) => place.cut(cutter),
            InputText(place) => cutter.assigned_text(place),
            Dim(_, sizes) | DimText(_, sizes) => sizes.cut(cutter),
            For {
                start, limit, step, ..
            } => Then(start, &mut Then(limit, step)).cut(cutter),
            Goto(number) | Gosub(number) | Pause(number) => number.cut(cutter),
            Run(number) | Rand(number) | List(_, number) => number.cut(cutter),
            Save(name) | Load(name) => name.cut(cutter),
            Plot(x, y) | Unplot(x, y) | Poke(x, y) => Then(x, y).cut(cutter),
            Print(_, items) => {
                let found = cutter.position(items);
                items.drain(..found.unwrap_or(0));
                found.is_some()
            }
            Rem | Next(_) | Return | Cont | Stop | New | Clear | Copy | Cls | Scroll | Fast
            | Slow | Nonsense => false,
        }
    }
}

impl Cut for PrintItem {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        match self {
            Self::Number(number) | Self::Tab(number) => number.cut(cutter),
            Self::Text(text) => text.cut(cutter),
            Self::At(row, column) => Then(row, column).cut(cutter),
            Self::Comma | Self::Newline => false,
        }
    }
}

impl Cut for Numeric {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        let is_inside = match self {
            Self::Place(place) => place.cut(cutter),
            Self::Unary(_, operand) => operand.cut(cutter),
            Self::Binary(_, left, right) => Then(&mut **left, &mut **right).cut(cutter),
            Self::Measure(_, text) => text.cut(cutter),
            Self::CompareTexts(_, left, right) => Then(&mut **left, &mut **right).cut(cutter),
            Self::Literal(_) | Self::Rnd | Self::Pi | Self::Nonsense => false,
        };
        let site = match self {
            Self::Unary(Unary::Usr, _) => cutter.passed.pass_usr(),
            Self::Measure(Measure::Val, _) => cutter.passed.pass_val(),
            _ => return is_inside,
        };
        is_inside || cutter.pass(site, self)
    }
}

impl Cut for Textual {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        match self {
            Self::Literal(offsets) => {
                *offsets = cutter.codes.part(offsets.clone()).range();
                false
            }
            Self::Place(place) => {
                let (is_here, slice) = cutter.text_place(place);
                if let Some(slice) = slice {
                    *self = slice;
                }
                is_here
            }
            Self::Chr(number) | Self::Str(number) => number.cut(cutter),
            Self::Join(left, right) => Then(&mut **left, &mut **right).cut(cutter),
            Self::And(text, condition) => Then(&mut **text, &mut **condition).cut(cutter),
            Self::Slice(text, slice) => Then(&mut **text, &mut **slice).cut(cutter),
            Self::Inkey | Self::Nonsense => false,
        }
    }
}

impl Cut for NumericPlace {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        match self {
            Self::Element(_, indices) => indices.cut(cutter),
            Self::Variable(_) => false,
        }
    }
}

impl Cut for Subscript {
    fn cut(&mut self, cutter: &mut Cutter) -> bool {
        match self {
            Self::Index(index) => index.cut(cutter),
            Self::Range(Some(first), last) => Then(first, last).cut(cutter),
            Self::Range(None, last) => last.cut(cutter),
        }
    }
}
