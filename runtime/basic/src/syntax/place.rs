//! Variables, with their subscripts and slices.

use super::cursor::Parser;
use super::room::frame;
use super::tree::*;
use crate::code::{self, CLOSE, COMMA, DOLLAR, OPEN, SPACE, TO};
use crate::cost::Cost;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Number(NumericPlace),
    Text(TextPlace),
}

impl Parser<'_> {
    /// A variable with its subscripts and slices, if a letter is next.
    pub fn variable(&mut self) -> Option<Place> {
        let place = self.bare_variable()?;
        Some(self.subscripted(place))
    }

    /// The same as far as any bracket.
    pub fn bare_variable(&mut self) -> Option<Place> {
        let letter = self.letter()?;
        if self.take(DOLLAR) {
            self.charge(Cost::TextVariable);
            self.peek();
            return Some(Place::Text(TextPlace {
                letter,
                subscripts: Vec::new(),
                slices: Vec::new(),
            }));
        }
        self.charge(Cost::Variable);
        Some(Place::Number(match self.peek() {
            OPEN => NumericPlace::Element(letter, Vec::new()),
            _ => NumericPlace::Variable(self.name(letter)),
        }))
    }

    pub fn subscripted(&mut self, place: Place) -> Place {
        self.holding((frame::SUBSCRIPT, 0), |parser| parser.brackets_of(place))
    }

    fn brackets_of(&mut self, mut place: Place) -> Place {
        match &mut place {
            Place::Number(NumericPlace::Variable(_)) => {}
            Place::Number(NumericPlace::Element(_, indices)) => {
                self.take(OPEN);
                self.charge(Cost::Element);
                *indices = self.indices();
            }
            Place::Text(place) => {
                if self.take(OPEN) {
                    place.subscripts = self.subscripts();
                }
                while self.take(OPEN) {
                    place.slices.push(self.slice());
                }
            }
        }
        place
    }

    pub fn letter(&mut self) -> Option<Letter> {
        let letter = Some(self.peek()).filter(|&code| code::is_letter(code))?;
        self.at += 1;
        code::to_char(letter)
    }

    fn name(&mut self, first: Letter) -> String {
        let mut name = String::from(first);
        while code::is_alphanumeric(self.peek()) {
            if self.codes[self.at - 1] == SPACE {
                name.push(' ');
            }
            name.extend(code::to_char(self.codes[self.at]));
            self.at += 1;
            self.charge(Cost::NameCharacter);
        }
        name
    }

    /// Numbers separated by commas, and the bracket that closes them.
    pub fn indices(&mut self) -> Vec<Numeric> {
        let mut indices = Vec::new();
        loop {
            self.charge(Cost::Subscript);
            let index = self.numeric();
            if self.take(COMMA) {
                indices.push(index);
            } else {
                indices.push(self.closed(index));
                return self.counted(indices);
            }
        }
    }

    fn subscripts(&mut self) -> Vec<Subscript> {
        let mut subscripts = Vec::new();
        loop {
            match self.first_bound() {
                Some(index) if self.take(COMMA) => subscripts.push(Subscript::Index(index)),
                first => {
                    subscripts.push(self.rest_of_slice(first));
                    return self.counted(subscripts);
                }
            }
        }
    }

    /// What follows a slice's opening bracket.
    pub fn slice(&mut self) -> Subscript {
        let first = self.first_bound();
        self.rest_of_slice(first)
    }

    fn first_bound(&mut self) -> Option<Numeric> {
        self.charge(Cost::Slice);
        (!matches!(self.peek(), TO | CLOSE)).then(|| self.bound())
    }

    fn bound(&mut self) -> Numeric {
        self.charge(Cost::SliceBound);
        self.numeric()
    }

    fn rest_of_slice(&mut self, first: Option<Numeric>) -> Subscript {
        match (first, self.take(TO)) {
            (Some(index), false) => Subscript::Index(self.closed(index)),
            (first, _) if self.take(CLOSE) => Subscript::Range(first, None),
            (first, _) => {
                let last = self.bound();
                Subscript::Range(first, Some(self.closed(last)))
            }
        }
    }

    fn counted<T>(&mut self, subscripts: Vec<T>) -> Vec<T> {
        self.most_subscripts = self.most_subscripts.max(subscripts.len());
        subscripts
    }

    fn closed(&mut self, last: Numeric) -> Numeric {
        if self.expect(CLOSE, "`)`") {
            last
        } else {
            last.then_nonsense()
        }
    }
}
