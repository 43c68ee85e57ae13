//! Variables and their parts, to be read or assigned.

use super::{Expr, Expression, Subscript, Subscripts, Textual};
use crate::basic::variables::Numbers;
use crate::basic::{
    Basic, Bounds, Cursor, Destination, Flow, Letter, Name, Outcome, Speculation, Text, TextTarget,
};
use recomp81_basic::number::Number;

pub type Variable = Expr<Name<'static>>;
pub type StringVariable = Expr<Letter>;

#[derive(Clone, Copy, Debug)]
pub struct Array(Letter);

pub const fn variable(name: &'static str) -> Variable {
    Expr(Name::new(name))
}

#[inline(always)]
pub const fn array(letter: char) -> Array {
    Array(Letter::new(letter))
}

/// A string variable or a string array. Which it is can change as the program runs.
pub const fn string(letter: char) -> StringVariable {
    Expr(Letter::new(letter))
}

/// Something that LET and INPUT can assign to. It is found before the new value is worked out.
pub trait Place: Expression {
    const CAN_ASSIGN_IN_SPECULATION: bool = false;

    fn assign(self, zx: &mut Basic, value: impl Expression<Value = Self::Value>) -> Flow;

    /// It commits the speculation, or gives `None`.
    #[inline(always)]
    fn assign_in_speculation(
        &self,
        _: Speculation,
        _: &impl Expression<Value = Self::Value>,
    ) -> Option<()> {
        None
    }

    fn destination(self, zx: &mut Basic) -> Outcome<Destination>;
}

impl<T: Place> Place for Expr<T> {
    const CAN_ASSIGN_IN_SPECULATION: bool = T::CAN_ASSIGN_IN_SPECULATION;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn assign_in_speculation(
        &self,
        zx: Speculation,
        value: &impl Expression<Value = T::Value>,
    ) -> Option<()> {
        self.0.assign_in_speculation(zx, value)
    }

    #[inline(always)]
    fn assign(self, zx: &mut Basic, value: impl Expression<Value = T::Value>) -> Flow {
        self.0.assign(zx, value)
    }

    fn destination(self, zx: &mut Basic) -> Outcome<Destination> {
        self.0.destination(zx)
    }
}

impl Expression for Name<'_> {
    type Value = Number;
    const CAN_SPECULATE: bool = true;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        zx.fetch(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Number> {
        zx.fetch(*self)
    }
}

impl Place for Name<'_> {
    const CAN_ASSIGN_IN_SPECULATION: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn assign_in_speculation(
        &self,
        mut zx: Speculation,
        value: &impl Expression<Value = Number>,
    ) -> Option<()> {
        let value = value.speculate(&mut zx)?;
        zx.store(*self, value)
    }

    #[inline(always)]
    fn assign(self, zx: &mut Basic, value: impl Expression<Value = Number>) -> Flow {
        let value = value.evaluate(zx)?;
        zx.store(self, value)
    }

    fn destination(self, _: &mut Basic) -> Outcome<Destination> {
        Ok(Destination::variable(self))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Element<S>(Letter, S);

impl Array {
    #[inline(always)]
    pub fn at<S>(self, subscripts: S) -> Expr<Element<S>> {
        Expr(Element(self.0, subscripts))
    }
}

impl<S: Subscripts> Expression for Element<S> {
    type Value = Number;
    const MAY_CALL: bool = S::MAY_CALL;
    const CAN_SPECULATE: bool = S::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        let address = zx.find_element(self.0, self.1)?;
        Ok(zx.hw.memory.number(address))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Number> {
        let address = zx.element(self.0, &self.1)?;
        Some(zx.memory().number(address))
    }
}

impl<S: Subscripts> Place for Element<S> {
    const CAN_ASSIGN_IN_SPECULATION: bool = S::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn assign_in_speculation(
        &self,
        mut zx: Speculation,
        value: &impl Expression<Value = Number>,
    ) -> Option<()> {
        let address = zx.element(self.0, &self.1)?;
        let value = value.speculate(&mut zx)?;
        zx.store_element(address, value)
    }

    #[inline(always)]
    fn assign(self, zx: &mut Basic, value: impl Expression<Value = Number>) -> Flow {
        let address = zx.find_element(self.0, self.1)?;
        zx.assign_element(zx.variable_offset(address), value)
    }

    fn destination(self, zx: &mut Basic) -> Outcome<Destination> {
        let address = zx.find_element(self.0, self.1)?;
        Ok(Destination::element(zx, address))
    }
}

/// Makes a [`Place`] of a string expression that has a method `target`.
macro_rules! text_place {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> $crate::basic::expression::Place for $type {
            #[inline(always)]
            fn assign(self, zx: &mut Basic, value: impl Expression<Value = Text>) -> Flow {
                let target = self.target(zx)?;
                zx.assign_text(target, value)
            }

            fn destination(self, zx: &mut Basic) -> Outcome<Destination> {
                self.target(zx).map(Destination::Text)
            }
        }
    };
}
pub(crate) use text_place;

impl Expression for Letter {
    type Value = Text;
    const CAN_SPECULATE: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        zx.find_text(self, ())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Text> {
        zx.text(*self, &())
    }
}

impl Letter {
    #[inline(always)]
    fn target(self, zx: &mut Basic) -> Outcome<TextTarget> {
        zx.whole_text_target(self)
    }
}

text_place!([] Letter);

/// A string variable with subscripts, or with a slice.
#[derive(Clone, Copy, Debug)]
pub struct Part<S>(Letter, S);

impl StringVariable {
    #[inline(always)]
    pub fn at<S>(self, subscripts: S) -> Expr<Part<S>> {
        Expr(Part(self.0, subscripts))
    }
}

impl<S: Subscripts> Expression for Part<S> {
    type Value = Text;
    const MAY_CALL: bool = S::MAY_CALL;
    const CAN_SPECULATE: bool = S::CAN_SPECULATE;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        zx.find_text(self.0, self.1)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn speculate(&self, zx: &mut Speculation) -> Option<Text> {
        zx.text(self.0, &self.1)
    }
}

/// Makes a [`Place`] of a string expression whose value is characters of a variable.
macro_rules! part_place {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> Place for $type {
            const CAN_ASSIGN_IN_SPECULATION: bool = Self::CAN_SPECULATE;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn assign_in_speculation(
                &self,
                mut zx: Speculation,
                value: &impl Expression<Value = Text>,
            ) -> Option<()> {
                let (part, value) = (self.speculate(&mut zx)?, value.speculate(&mut zx)?);
                zx.overwrite(part, value)
            }

            #[inline(always)]
            fn assign(self, zx: &mut Basic, value: impl Expression<Value = Text>) -> Flow {
                let part = self.evaluate(zx)?;
                zx.assign_text(zx.part_target(part), value)
            }

            fn destination(self, zx: &mut Basic) -> Outcome<Destination> {
                let part = self.evaluate(zx)?;
                Ok(Destination::Text(zx.part_target(part)))
            }
        }
    };
}

part_place!([S: Subscripts] Part<S>);

/// A string expression that is known to give characters of a variable.
pub(crate) struct PartOfVariable<T>(pub T);

impl<T: Textual> Expression for PartOfVariable<T> {
    type Value = Text;
    const MAY_CALL: bool = T::MAY_CALL;

    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        self.0.evaluate(zx)
    }
}

part_place!([T: Textual] PartOfVariable<T>);

/// A slice of any string.
#[derive(Clone, Copy, Debug)]
pub struct Slice<T, S>(T, S);

impl<T> Expr<T> {
    #[inline(always)]
    pub fn slice<S>(self, subscript: S) -> Expr<Slice<T, S>> {
        Expr(Slice(self.0, subscript))
    }
}

impl Cursor for Bounds {
    #[inline(always)]
    fn index(&mut self, _: &mut Basic, index: u16, _: bool) -> Flow {
        *self = (Some(index), Some(index));
        Ok(())
    }

    #[inline(always)]
    fn begin_range(&self, _: Option<u16>) -> Flow {
        Ok(())
    }

    #[inline(always)]
    fn range(&mut self, bounds: Bounds) {
        *self = bounds;
    }
}

impl<T: Textual, S: Subscript> Expression for Slice<T, S> {
    type Value = Text;
    const MAY_CALL: bool = T::MAY_CALL || S::MAY_CALL;

    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        let (text, mut bounds) = (self.0.evaluate(zx)?, (None, None));
        let fed = self.1.feed_one(zx, &mut bounds, true);
        zx.keep_for(S::MAY_CALL, text, fed)?;
        text.slice(bounds)
    }
}

part_place!([T: Textual + Place, S: Subscript] Slice<T, S>);

/// What DIM can be given.
pub trait Dimensioned {
    fn dimension(self, zx: &mut Basic, sizes: impl Subscripts) -> Flow;
}

impl Dimensioned for Array {
    fn dimension(self, zx: &mut Basic, sizes: impl Subscripts) -> Flow {
        zx.dim_numbers(self.0, sizes)
    }
}

impl Dimensioned for StringVariable {
    fn dimension(self, zx: &mut Basic, sizes: impl Subscripts) -> Flow {
        zx.dim_texts(self.0, sizes)
    }
}
