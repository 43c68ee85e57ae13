//! Every numeric expression in a line, for those who search it.

use super::tree::*;

impl Line {
    /// Each numeric expression at any depth, outer ones first.
    pub fn numbers(&self) -> Vec<&Numeric> {
        let mut found = Found::default();
        found.all(&self.conditions);
        found.statement(&self.statement);
        found.0
    }
}

#[derive(Default)]
struct Found<'a>(Vec<&'a Numeric>);

impl<'a> Found<'a> {
    fn statement(&mut self, statement: &'a Statement) {
        use Statement::*;
        match statement {
            Let(place, value) => self.numeric_place(place).all([value]),
            LetText(place, value) => self.text_place(place).textual(value),
            Input(place) => self.numeric_place(place),
            InputText(place) => self.text_place(place),
            Dim(_, sizes) | DimText(_, sizes) => self.all(sizes),
            For {
                start, limit, step, ..
            } => self.all([start, limit]).all(step),
            Goto(number) | Gosub(number) | Pause(number) => self.all([number]),
            Run(number) | Rand(number) | List(_, number) => self.all(number),
            Plot(left, right) | Unplot(left, right) | Poke(left, right) => self.all([left, right]),
            Save(name) | Load(name) => self.textual(name),
            Print(_, items) => items.iter().fold(self, |found, item| match item {
                PrintItem::Number(number) | PrintItem::Tab(number) => found.all([number]),
                PrintItem::Text(text) => found.textual(text),
                PrintItem::At(row, column) => found.all([row, column]),
                PrintItem::Comma | PrintItem::Newline => found,
            }),
            _ => self,
        };
    }

    fn all(&mut self, numbers: impl IntoIterator<Item = &'a Numeric>) -> &mut Self {
        numbers.into_iter().fold(self, Self::numeric)
    }

    fn numeric(&mut self, number: &'a Numeric) -> &mut Self {
        self.0.push(number);
        match number {
            Numeric::Place(place) => self.numeric_place(place),
            Numeric::Unary(_, operand) => self.numeric(operand),
            Numeric::Binary(_, left, right) => self.numeric(left).numeric(right),
            Numeric::Measure(_, text) => self.textual(text),
            Numeric::CompareTexts(_, left, right) => self.textual(left).textual(right),
            _ => self,
        }
    }

    fn textual(&mut self, text: &'a Textual) -> &mut Self {
        match text {
            Textual::Place(place) => self.text_place(place),
            Textual::Chr(number) | Textual::Str(number) => self.numeric(number),
            Textual::Join(left, right) => self.textual(left).textual(right),
            Textual::And(text, condition) => self.textual(text).numeric(condition),
            Textual::Slice(text, slice) => self.textual(text).subscript(slice),
            _ => self,
        }
    }

    fn numeric_place(&mut self, place: &'a NumericPlace) -> &mut Self {
        match place {
            NumericPlace::Element(_, indices) => self.all(indices),
            NumericPlace::Variable(_) => self,
        }
    }

    fn text_place(&mut self, place: &'a TextPlace) -> &mut Self {
        place
            .subscripts
            .iter()
            .chain(&place.slices)
            .fold(self, Self::subscript)
    }

    fn subscript(&mut self, subscript: &'a Subscript) -> &mut Self {
        match subscript {
            Subscript::Index(index) => self.numeric(index),
            Subscript::Range(first, last) => self.all(first).all(last),
        }
    }
}
