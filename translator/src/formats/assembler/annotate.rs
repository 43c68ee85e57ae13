//! Finds what each comment is about, and gives it to that label, constant or instruction.

use super::Placed;
use super::statement::{Action, Statement};
use crate::formats::annotations::{
    Annotations, Comment, Constant, Expression, Label, SourceInstruction,
};

/// What a pass made of a statement, other than bytes.
pub enum Meaning {
    Constant(i64, Expression),
    /// A pseudo-instruction has several.
    Instructions(Vec<SourceInstruction>),
    Data,
    Nothing,
}

/// The last label or instruction. Data with no label of its own is a part of that.
#[derive(Clone, Copy)]
enum Owner {
    Label(usize),
    Instruction(u16),
}

#[derive(Default)]
struct Annotator {
    annotations: Annotations,
    owner: Option<Owner>,
    /// Comments that wait for a statement that can have one.
    waiting: Comment,
}

/// The annotations of one file, with its labels in the order written.
pub fn annotate(
    text: &str,
    heading: Comment,
    statements: Vec<Statement>,
    placed: &[Placed],
    meanings: Vec<Meaning>,
) -> Annotations {
    let mut annotator = Annotator::default();
    for ((statement, placed), meaning) in statements.into_iter().zip(placed).zip(meanings) {
        annotator.add(text, statement, placed, meaning);
    }
    let first = placed.iter().find(|placed| !placed.bytes.is_empty());
    let start = first.map_or(0, |placed| placed.address as u16);
    Annotations {
        assembly_headings: (!heading.is_empty())
            .then_some((start, heading))
            .into_iter()
            .collect(),
        ..annotator.annotations
    }
}

impl Annotator {
    fn add(&mut self, text: &str, statement: Statement, placed: &Placed, meaning: Meaning) {
        let address = placed.address;
        self.waiting.extend(statement.above);
        let name = statement.label.map(|label| label.text);
        let label = name.filter(|_| statement.action != Action::Equate);
        if let Some(name) = label {
            self.add_label(name, address);
        }
        match (meaning, self.owner) {
            (Meaning::Instructions(instructions), _) => {
                self.add_instructions(address as u16, instructions, statement.beside);
            }
            (Meaning::Data, Some(Owner::Label(index))) => {
                self.measure_data(index, placed);
                self.add_data(index, &text[statement.span], statement.beside);
            }
            (meaning, _) => {
                self.waiting.extend(statement.beside);
                match (meaning, name) {
                    (Meaning::Constant(value, definition), Some(name)) => {
                        self.add_constant(name, value, definition);
                    }
                    (Meaning::Data, _) | (_, Some(_)) => self.give_to_owner(),
                    _ => {}
                }
            }
        }
    }

    fn add_label(&mut self, name: &str, address: usize) {
        let Ok(address) = address.try_into() else {
            // One past the end of memory is no place.
            return self.add_constant(name, address as i64, Expression::Here(address as i64));
        };
        self.owner = Some(Owner::Label(self.annotations.labels.len()));
        self.annotations.labels.push(Label {
            comment: std::mem::take(&mut self.waiting),
            ..Label::new(name, address)
        });
    }

    fn add_constant(&mut self, name: &str, value: i64, definition: Expression) {
        self.annotations.constants.push(Constant {
            name: name.into(),
            value,
            definition,
            comment: std::mem::take(&mut self.waiting),
        });
    }

    fn add_instructions(
        &mut self,
        mut address: u16,
        instructions: Vec<SourceInstruction>,
        mut beside: Comment,
    ) {
        for mut instruction in instructions {
            instruction.above = std::mem::take(&mut self.waiting);
            instruction.beside = std::mem::take(&mut beside);
            let next = address.wrapping_add(instruction.bytes.len() as u16);
            self.annotations.instructions.insert(address, instruction);
            self.owner = Some(Owner::Instruction(address));
            address = next;
        }
    }

    fn measure_data(&mut self, label: usize, placed: &Placed) {
        let (start, sizes) = (
            self.annotations.labels[label].address,
            &mut self.annotations.data_sizes,
        );
        let size = usize::from(sizes.get(&start).copied().unwrap_or(0));
        if placed.address == usize::from(start) + size
            && let Ok(size @ 1..) = u16::try_from(size + placed.bytes.len())
        {
            sizes.insert(start, size);
        }
    }

    fn add_data(&mut self, label: usize, row: &str, beside: Comment) {
        let rows = &mut self.annotations.labels[label].data;
        let marked = |line: String| format!("; {line}");
        rows.extend(self.waiting.drain(..).map(marked));
        let mut beside = beside.into_iter().map(marked);
        rows.push(
            beside
                .next()
                .map_or(row.into(), |first| format!("{row:23} {first}")),
        );
        rows.extend(beside);
    }

    fn give_to_owner(&mut self) {
        let comment = match self.owner {
            Some(Owner::Label(index)) => &mut self.annotations.labels[index].comment,
            Some(Owner::Instruction(address)) => {
                &mut (self.annotations.instructions.entry(address).or_default()).beside
            }
            None => return,
        };
        comment.append(&mut self.waiting);
    }
}
