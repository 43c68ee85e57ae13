//! The interpreter. It walks a line's tree and calls what translated code would call.

use super::expression::{self, Expr, Expression, Subscript as _, Subscripts, both};
use super::program::costs;
use super::strings::{Text, TextTarget};
use super::variables::{Letter, Name};
use super::{Activity, Basic, COMMA, Cursor, Destination, Flow, Outcome, Stop, at, tab};
use crate::host::Engine;
use crate::status::Status;
use recomp81_basic::number::Number;
use recomp81_basic::report::Fault;
use recomp81_basic::syntax::room::Need;
use recomp81_basic::syntax::*;
use recomp81_basic::system::{NXTLIN, PPC, RAM};
use recomp81_basic::tape::LINE_HEADER;

/// Part of a tree, with what is known of the whole.
pub(crate) struct InSource<'a, T: ?Sized>(&'a T, Source);

#[derive(Clone, Copy)]
struct Source {
    /// The codes that were parsed, which hold the string literals.
    codes: Text,
    /// Whether it has a USR or a VAL.
    may_call: bool,
}

impl<'a, T: ?Sized> InSource<'a, T> {
    pub fn new<U>(whole: &Parsed<U>, part: &'a T, codes: Text) -> Self {
        Self(
            part,
            Source {
                codes,
                may_call: whole.has_val || !whole.calls.is_empty(),
            },
        )
    }

    pub(super) fn that_may_call(tree: &'a T, codes: Text) -> Self {
        let may_call = true;
        Self(tree, Source { codes, may_call })
    }

    pub(super) fn tree(&self) -> &'a T {
        self.0
    }

    pub(super) fn codes(&self) -> Text {
        self.1.codes
    }

    pub(super) fn of<'b, U: ?Sized>(&self, part: &'b U) -> InSource<'b, U> {
        InSource(part, self.1)
    }
}

impl Basic {
    pub(crate) fn interpret_next_line(&mut self) -> Flow {
        let address = self.hw.memory.word(NXTLIN);
        let (number, parsed) = (
            u16::from_be_bytes(self.hw.memory.array(address)),
            self.parsed_line(address),
        );
        if self.host.observer.is_on() && !self.hw.clock.is_due() {
            self.host
                .observer
                .line(&self.hw.memory, number, address + LINE_HEADER as u16);
        }
        self.start_line(number, self.line_after(address), costs(&parsed))?;
        self.execute_line(address, &parsed)
    }

    /// Runs the statement at `text` as a line, with PPC and NXTLIN as machine code has set them.
    pub(crate) fn interpret_text(&mut self, text: u16) -> Flow {
        if self.host.lines.left() == 0 {
            self.activity = Activity::Ended(Status::LineLimit);
            return Ok(());
        }
        let text = text.clamp(RAM, self.hw.memory.top());
        let address = text - LINE_HEADER as u16;
        let parsed = self.parsed_line(address);
        self.activity = Activity::Running;
        self.hw.clock.set_deadline(u64::MAX);
        self.attribute_time(Engine::InterpretedBasic);
        self.host
            .observer
            .line(&self.hw.memory, self.hw.memory.word(PPC), text);
        self.start_line(
            self.hw.memory.word(PPC),
            self.hw.memory.word(NXTLIN),
            costs(&parsed),
        )?;
        self.execute_line(address, &parsed)
    }

    /// Has the interpreter run the line that translated code has just started.
    pub fn interpret(&mut self) -> Flow {
        let address = self.running_line();
        let parsed = self.parsed_line(address);
        self.attribute_time(Engine::InterpretedBasic);
        self.execute_line(address, &parsed)?;
        self.attribute_time(Engine::TranslatedBasic);
        Ok(())
    }

    pub(crate) fn running_line(&self) -> u16 {
        self.program.running_line
    }

    pub(crate) fn execute_line(&mut self, address: u16, parsed: &Parsed<Line>) -> Flow {
        if parsed
            .error
            .as_ref()
            .is_some_and(|error| error.cause == Cause::TooDeep)
        {
            return Err(Fault::OutOfMemory.into());
        }
        self.program.running_line = address;
        let source = InSource::new(parsed, &parsed.tree, Text::of_line(address, parsed));
        source.execute_checking(self, self.steps_to_check(&parsed.room))
    }
}

impl InSource<'_, Line> {
    #[inline]
    pub fn execute(self, zx: &mut Basic) -> Flow {
        self.execute_checking(zx, &[])
    }

    /// `steps` has the bytes that each step must find free, or is empty.
    #[inline]
    fn execute_checking(self, zx: &mut Basic, steps: &[Need]) -> Flow {
        let mut steps = Steps(steps.iter());
        for condition in &self.0.conditions {
            steps.begin(zx)?;
            if !zx.test(self.of(condition))? {
                return Ok(());
            }
        }
        self.of(&self.0.statement).execute(zx, steps)
    }
}

/// The bytes that each step still to come needs.
struct Steps<'a>(std::slice::Iter<'a, Need>);

impl Steps<'_> {
    #[inline(always)]
    fn begin(&mut self, zx: &mut Basic) -> Flow {
        match self.0.next() {
            None => Ok(()),
            Some(&need) => Ok(zx.begin_step(need)?),
        }
    }
}

impl InSource<'_, Statement> {
    fn execute(self, zx: &mut Basic, mut steps: Steps) -> Flow {
        static ZERO: Numeric = Numeric::Literal(Number::ZERO);
        let or_zero = |number| self.of(Option::as_ref(number).unwrap_or(&ZERO));
        if !matches!(self.0, Statement::Print(..)) {
            steps.begin(zx)?;
        }
        match self.0 {
            Statement::Rem => Ok(()),
            Statement::Let(place, value) => zx.set(self.of(place), self.of(value)),
            Statement::LetText(place, value) => zx.set(self.of(place), self.of(value)),
            Statement::Input(place) => zx.input(self.of(place)),
            Statement::InputText(place) => zx.input(self.of(place)),
            Statement::Dim(letter, sizes) => {
                zx.dim_numbers(Letter::new(*letter), self.of(&sizes[..]))
            }
            Statement::DimText(letter, sizes) => {
                zx.dim_texts(Letter::new(*letter), self.of(&sizes[..]))
            }
            Statement::For {
                variable: letter,
                start,
                limit,
                step,
            } => match step {
                Some(step) => zx.for_step(
                    loop_variable(*letter),
                    self.of(start),
                    self.of(limit),
                    self.of(step),
                ),
                None => zx.for_to(loop_variable(*letter), self.of(start), self.of(limit)),
            },
            Statement::Next(letter) => zx.next(loop_variable(*letter)).map(drop),
            Statement::Goto(line) => zx.goto_computed(self.of(line)),
            Statement::Gosub(line) => self
                .of(line)
                .evaluate(zx)
                .and_then(|line| zx.enter_subroutine(line)),
            Statement::Return => zx.ret(),
            Statement::Run(line) => zx.run(or_zero(line)),
            Statement::Cont => zx.cont(),
            Statement::Stop => zx.stop(),
            Statement::New => zx.erase(),
            Statement::Clear => zx.clear(),
            Statement::Print(Device::Screen, items) => self.print(zx, items, steps),
            Statement::Print(Device::Printer, items) => {
                zx.on_printer(|zx| self.print(zx, items, steps))
            }
            Statement::List(Device::Screen, from) => zx.list(or_zero(from)),
            Statement::List(Device::Printer, from) => zx.llist(or_zero(from)),
            Statement::Copy => zx.copy(),
            Statement::Cls => zx.cls(),
            Statement::Scroll => zx.scroll(),
            Statement::Plot(x, y) => zx.plot(self.of(x), self.of(y)),
            Statement::Unplot(x, y) => zx.unplot(self.of(x), self.of(y)),
            Statement::Poke(address, value) => zx.poke(self.of(address), self.of(value)),
            Statement::Rand(seed) => zx.rand(or_zero(seed)),
            Statement::Pause(frames) => zx.pause(self.of(frames)),
            Statement::Fast => zx.fast(),
            Statement::Slow => zx.slow(),
            Statement::Save(name) => self.of(name).evaluate(zx).and_then(|name| zx.save(name)),
            Statement::Load(name) => self
                .of(name)
                .evaluate(zx)
                .and_then(|name| zx.load_named(name)),
            Statement::Nonsense => Err(Fault::Nonsense.into()),
        }
    }

    fn print(&self, zx: &mut Basic, items: &[PrintItem], mut steps: Steps) -> Flow {
        items.iter().try_for_each(|item| {
            steps.begin(zx)?;
            self.print_item(zx, item)
        })
    }

    fn print_item(&self, zx: &mut Basic, item: &PrintItem) -> Flow {
        match item {
            PrintItem::Number(number) => zx.print(self.of(number)),
            PrintItem::Text(text) => zx.print(self.of(text)),
            PrintItem::At(row, column) => zx.print(at(self.of(row), self.of(column))),
            PrintItem::Tab(column) => zx.print(tab(self.of(column))),
            PrintItem::Comma => zx.print(COMMA),
            PrintItem::Newline => zx.newline(),
        }
    }
}

fn loop_variable(letter: char) -> Expr<Name<'static>> {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    Expr(Name::new(&ALPHABET[letter as usize - 'A' as usize..][..1]))
}

impl Expression for InSource<'_, Numeric> {
    type Value = Number;
    const MAY_CALL: bool = true;

    /// Most operands are literals and variables, which are not worth a call.
    #[inline(always)]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        match self.0 {
            Numeric::Literal(value) => Ok(*value),
            Numeric::Place(NumericPlace::Variable(spelling)) => zx.fetch(Name::new(spelling)),
            _ => self.compute(zx),
        }
    }
}

impl InSource<'_, Numeric> {
    fn compute(self, zx: &mut Basic) -> Outcome<Number> {
        match self.0 {
            Numeric::Literal(value) => Ok(*value),
            Numeric::Place(place) => self.of(place).evaluate(zx),
            Numeric::Rnd => Ok(zx.rnd()),
            Numeric::Pi => Ok(Number::PI),
            Numeric::Unary(function, operand) => {
                let operand = self.of(&**operand).evaluate(zx)?;
                if *function == Unary::Sqr {
                    zx.test_room_for(operand)?;
                }
                zx.apply(*function, operand)
            }
            Numeric::Binary(operator, left, right) => {
                let (left, right) = both(zx, self.of(&**left), self.of(&**right))?;
                if *operator == Binary::Power {
                    zx.test_room_for(left)?;
                }
                Ok(operator.apply(left, right, zx.meter())?)
            }
            Numeric::Measure(measure, text) => {
                let text = self.of(&**text).evaluate(zx)?;
                match measure {
                    Measure::Code => zx.code(text),
                    Measure::Len => zx.len(text),
                    Measure::Val => zx.val(text),
                }
            }
            Numeric::CompareTexts(relation, left, right) => {
                let (left, right) = both(zx, self.of(&**left), self.of(&**right))?;
                Ok(zx.compare_texts(left, *relation, right).into())
            }
            Numeric::Nonsense => Err(Fault::Nonsense.into()),
        }
    }
}

impl Expression for InSource<'_, Textual> {
    type Value = Text;
    const MAY_CALL: bool = true;

    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        match self.0 {
            Textual::Literal(offsets) => Ok(self.1.codes.part(offsets.clone())),
            Textual::Place(place) => self.of(place).evaluate(zx),
            Textual::Inkey => Ok(zx.inkey()),
            Textual::Chr(code) => expression::chr(self.of(&**code)).evaluate(zx),
            Textual::Str(number) => expression::str(self.of(&**number)).evaluate(zx),
            Textual::Join(left, right) => {
                (Expr(self.of(&**left)) + Expr(self.of(&**right))).evaluate(zx)
            }
            Textual::And(text, condition) => Expr(self.of(&**text))
                .and(Expr(self.of(&**condition)))
                .evaluate(zx),
            Textual::Slice(text, slice) => {
                Expr(self.of(&**text)).slice(self.of(&**slice)).evaluate(zx)
            }
            Textual::Nonsense => Err(Fault::Nonsense.into()),
        }
    }
}

impl Expression for InSource<'_, NumericPlace> {
    type Value = Number;
    const MAY_CALL: bool = true;

    #[inline]
    fn evaluate(self, zx: &mut Basic) -> Outcome<Number> {
        match self.0 {
            NumericPlace::Variable(spelling) => Name::new(spelling).evaluate(zx),
            NumericPlace::Element(letter, indices) => expression::array(*letter)
                .at(self.of(&indices[..]))
                .evaluate(zx),
        }
    }
}

impl expression::Place for InSource<'_, NumericPlace> {
    fn assign(self, zx: &mut Basic, value: impl Expression<Value = Number>) -> Flow {
        match self.0 {
            NumericPlace::Variable(spelling) => Name::new(spelling).assign(zx, value),
            NumericPlace::Element(letter, indices) => expression::array(*letter)
                .at(self.of(&indices[..]))
                .assign(zx, value),
        }
    }

    fn destination(self, zx: &mut Basic) -> Outcome<Destination> {
        match self.0 {
            NumericPlace::Variable(spelling) => Name::new(spelling).destination(zx),
            NumericPlace::Element(letter, indices) => expression::array(*letter)
                .at(self.of(&indices[..]))
                .destination(zx),
        }
    }
}

impl Expression for InSource<'_, TextPlace> {
    type Value = Text;
    const MAY_CALL: bool = true;

    fn evaluate(self, zx: &mut Basic) -> Outcome<Text> {
        let TextPlace {
            letter,
            subscripts,
            slices,
        } = self.0;
        let text = zx.find_text(Letter::new(*letter), self.of(&subscripts[..]))?;
        slices.iter().try_fold(text, |text, slice| {
            Expr(text).slice(self.of(slice)).evaluate(zx)
        })
    }
}

crate::basic::expression::text_place!([] InSource<'_, TextPlace>);

impl InSource<'_, TextPlace> {
    fn target(self, zx: &mut Basic) -> Outcome<TextTarget> {
        if self.0.subscripts.is_empty() {
            return zx.whole_text_target(Letter::new(self.0.letter));
        }
        self.evaluate(zx).map(|part| zx.part_target(part))
    }
}

impl expression::Subscript for InSource<'_, Subscript> {
    const MAY_CALL: bool = true;

    #[inline]
    fn feed_one(self, zx: &mut Basic, cursor: &mut impl Cursor, is_last: bool) -> Outcome<u16> {
        match self.0 {
            Subscript::Index(index) => self.of(index).feed_one(zx, cursor, is_last),
            Subscript::Range(first, last) => {
                let [first, last] =
                    [first, last].map(|bound| bound.as_ref().map(|bound| self.of(bound)));
                expression::Span(first, last).feed_one(zx, cursor, is_last)
            }
        }
    }
}

impl<T> Subscripts for InSource<'_, [T]>
where
    for<'a> InSource<'a, T>: expression::Subscript,
{
    const MAY_CALL: bool = true;

    #[inline]
    fn feed(self, zx: &mut Basic, cursor: &mut impl Cursor) -> Flow {
        let mut finished = Vec::new();
        for (count, subscript) in (1..).zip(self.0) {
            match self
                .of(subscript)
                .feed_one(zx, cursor, count == self.0.len())
            {
                Ok(index) if self.1.may_call => finished.push(index),
                Ok(_) => {}
                Err(Stop::Call) => {
                    finished
                        .iter()
                        .rev()
                        .for_each(|&index| zx.keep(index.into()));
                    return Err(Stop::Call);
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }
}
