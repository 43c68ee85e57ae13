//! Statements.

use super::call_site::Role;
use super::cursor::{Cause, Parser};
use super::expression::Value;
use super::place::Place;
use super::room::{frame, peak};
use super::tree::*;
use crate::code::{self, COMMA, DOLLAR, EQUAL, NEWLINE, OPEN, SEMICOLON};
use crate::cost::Cost;
use crate::number::Number;

impl Parser<'_> {
    pub fn line(&mut self) -> Line {
        self.charge(Cost::Line);
        let mut conditions = Vec::new();
        while self.take(code::IF) {
            self.site.keyword = code::IF;
            self.charge(Cost::If);
            conditions.push(self.numeric_before(code::THEN, "THEN"));
            self.gauge.end_step();
            self.thens.push(self.reading);
            self.charge(Cost::Then);
        }
        let statement = if self.peek() == NEWLINE || self.take(code::REM) {
            Statement::Rem
        } else {
            self.ended(Self::statement).unwrap_or(Statement::Nonsense)
        };
        self.charge_any(statement.fixed_cost());
        Line {
            conditions,
            statement,
        }
    }

    fn statement(&mut self) -> Option<Statement> {
        let keyword = self.peek();
        if keyword < code::LPRINT {
            self.fail(Cause::NoKeyword);
            return None;
        }
        self.at += 1;
        self.operands(keyword)
    }

    pub fn operands(&mut self, keyword: u8) -> Option<Statement> {
        (self.site.keyword, self.operands) = (keyword, self.place());
        Some(match keyword {
            code::LET => self.assignment()?,
            code::INPUT => match self.target()? {
                Place::Number(place) => Statement::Input(place),
                Place::Text(place) => Statement::InputText(place),
            },
            code::DIM => self.dim()?,
            code::FOR => self.for_loop()?,
            code::NEXT => {
                self.gauge.reach(peak::NEXT);
                Statement::Next(self.loop_variable()?)
            }
            code::GOTO => Statement::Goto(self.operand_above(0)),
            code::GOSUB => Statement::Gosub(self.operand_above(0)),
            code::RETURN => Statement::Return,
            code::RUN => Statement::Run(self.optional_numeric()),
            code::CONT => Statement::Cont,
            code::STOP => Statement::Stop,
            code::NEW => Statement::New,
            code::CLEAR => Statement::Clear,
            code::PRINT => Statement::Print(Device::Screen, self.print_items()),
            code::LPRINT => Statement::Print(Device::Printer, self.print_items()),
            code::LIST => Statement::List(Device::Screen, self.optional_numeric()),
            code::LLIST => Statement::List(Device::Printer, self.optional_numeric()),
            code::COPY => Statement::Copy,
            code::CLS => Statement::Cls,
            code::SCROLL => Statement::Scroll,
            code::PLOT => self.pair(Statement::Plot),
            code::UNPLOT => self.pair(Statement::Unplot),
            code::POKE => self.pair(Statement::Poke),
            code::RAND => Statement::Rand(self.optional_numeric()),
            code::PAUSE => Statement::Pause(self.operand_above(0)),
            code::FAST => Statement::Fast,
            code::SLOW => Statement::Slow,
            code::SAVE => Statement::Save(self.text_operand()),
            code::LOAD => Statement::Load(self.text_operand()),
            _ => return None,
        })
    }

    fn target(&mut self) -> Option<Place> {
        let place = self.holding((frame::TARGET, 0), Self::variable);
        self.required(place, "a variable")
    }

    fn assignment(&mut self) -> Option<Statement> {
        let target = self.target()?;
        self.expect(EQUAL, "`=`");
        Some(match target {
            Place::Number(place) => Statement::Let(place, self.operand_above(0)),
            Place::Text(place) => Statement::LetText(place, self.text_operand()),
        })
    }

    fn dim(&mut self) -> Option<Statement> {
        let letter = self.letter();
        let letter = self.required(letter, "an array's letter")?;
        let node = if self.take(DOLLAR) {
            Statement::DimText
        } else {
            Statement::Dim
        };
        let is_open = self.expect(OPEN, "`(`: an array's name is one letter");
        let statement = is_open.then(|| node(letter, self.indices()));
        self.gauge.forget_step();
        statement
    }

    fn loop_variable(&mut self) -> Option<Letter> {
        let letter = self.letter();
        let next = self.peek();
        let is_alone = !code::is_alphanumeric(next) && next != DOLLAR && next != OPEN;
        self.required(
            letter.filter(|_| is_alone),
            "a loop variable, which is one letter",
        )
    }

    fn for_loop(&mut self) -> Option<Statement> {
        let variable = self.loop_variable()?;
        self.expect(EQUAL, "`=`");
        let start = self.numeric_before(code::TO, "TO");
        self.site.role = Role::Second;
        let limit = self.operand_above(1);
        self.site.role = Role::Step;
        let step = self.take(code::STEP).then(|| self.operand_above(2));
        self.gauge.reach(peak::FOR);
        if step.is_none() {
            self.charge(Cost::DefaultStep);
        }
        Some(Statement::For {
            variable,
            start,
            limit,
            step,
        })
    }

    fn print_items(&mut self) -> Vec<PrintItem> {
        let mut items = Vec::new();
        if self.peek() == NEWLINE {
            return vec![PrintItem::Newline];
        }
        while self.peek() != NEWLINE {
            if self.take(COMMA) {
                self.gauge.end_item(&PrintItem::Comma);
                items.push(PrintItem::Comma);
            } else if !self.take(SEMICOLON) {
                let item = self.print_item();
                self.gauge.end_item(&item);
                items.push(item);
                if !matches!(self.peek(), COMMA | SEMICOLON) {
                    items.push(PrintItem::Newline);
                    break;
                }
            }
        }
        items
    }

    fn print_item(&mut self) -> PrintItem {
        self.charge(Cost::PrintItem);
        if self.take(code::AT) {
            self.charge(Cost::PrintAt);
            self.pair(PrintItem::At)
        } else if self.take(code::TAB) {
            self.charge(Cost::PrintTab);
            self.site.role = Role::Tab;
            PrintItem::Tab(self.operand_above(0))
        } else {
            self.site.role = Role::PrintItem;
            match self.holding((frame::PRINT_ITEM, 0), Self::value) {
                Value::Number(number) => PrintItem::Number(number),
                Value::Text(text) => PrintItem::Text(text),
            }
        }
    }

    fn pair<T>(&mut self, node: fn(Numeric, Numeric) -> T) -> T {
        self.site.role = Role::First;
        let first = self.numeric_before(COMMA, "`,`");
        self.site.role = Role::Second;
        node(first, self.operand_above(1))
    }

    /// A statement's number, above the `earlier` ones that wait on the calculator stack.
    fn operand_above(&mut self, earlier: u16) -> Numeric {
        self.holding((frame::OPERAND, earlier * Number::SIZE), Self::numeric)
    }

    fn text_operand(&mut self) -> Textual {
        self.holding((frame::OPERAND, 0), Self::textual)
    }

    fn numeric_before(&mut self, separator: u8, description: &'static str) -> Numeric {
        let number = self.operand_above(0);
        if self.expect(separator, description) {
            number
        } else {
            number.then_nonsense()
        }
    }

    fn optional_numeric(&mut self) -> Option<Numeric> {
        if self.peek() == NEWLINE {
            self.gauge.reach(peak::DEFAULT_OPERAND);
            return None;
        }
        Some(self.holding((frame::OPTIONAL_OPERAND, 0), Self::numeric))
    }

    fn required<T>(&mut self, found: Option<T>, description: &'static str) -> Option<T> {
        if found.is_none() {
            self.fail(Cause::Expected(description));
        }
        found
    }
}
