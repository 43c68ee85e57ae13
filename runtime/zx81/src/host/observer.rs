//! Tracing and watching.
//!
//! A POKE or an instruction's store is reported as it is made. Our firmware's own writes are not
//! reported, so the watched bytes are compared after each of its steps. Variables are compared
//! only between lines, since a ROM may be half way through moving them at any other time.

mod bytes;
mod step;
mod variable;

pub use step::Step;
pub use variable::VariablePart;

use bytes::WatchedBytes;
use recomp81_engine::hooks::Actor;
use recomp81_engine::{Event, Locator, Tracer, Writer};
use recomp81_sinclair::{Hardware, Memory, Watcher};
use variable::WatchedVariable;

/// What has changed memory.
#[derive(Clone, Copy)]
pub enum Cause {
    Program,
    Move,
    Display,
}

/// Does nothing until it has been started.
#[derive(Default)]
pub struct Observer(Option<Box<Watch>>);

struct Watch {
    tracer: Tracer<Step>,
    locator: Locator,
    bytes: WatchedBytes,
    variables: Vec<WatchedVariable>,
    /// What is running, and the line that it belongs to.
    running: Step,
    line: Step,
    /// Who is changing the machine instead of the program, such as a hook.
    actor: Option<Actor>,
}

impl Observer {
    pub fn start(&mut self, tracer: Tracer<Step>, memory: &mut Memory) {
        self.0 = Some(Box::new(Watch {
            locator: Locator::new(tracer.labels.clone()),
            bytes: WatchedBytes::new(&tracer.watches, memory),
            variables: Vec::new(),
            tracer,
            running: Step::Start,
            line: Step::Start,
            actor: None,
        }));
    }

    pub fn watch_variable(&mut self, part: VariablePart, memory: &Memory) {
        if let Some(watch) = &mut self.0 {
            watch.variables.push(WatchedVariable::new(part, memory));
        }
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Attributes whatever has changed since the last look to `cause`.
    #[inline(always)]
    pub fn changes(&mut self, memory: &Memory, cause: Cause) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, cause);
        }
    }

    #[inline]
    pub(super) fn write(&mut self, memory: &Memory, cell: u16, value: u8) {
        if let Some(watch) = &mut self.0
            && memory.is_watched(cell, Watcher::Host)
        {
            watch.tell_of_write(memory, cell, value);
        }
    }

    /// Tells of a line whose statement is at `start`, after its length.
    #[inline]
    pub fn line(&mut self, memory: &Memory, number: u16, start: u16) {
        if let Some(watch) = &mut self.0 {
            watch.start_line(memory, Step::line(memory, number, start));
        }
    }

    /// Tells of the instruction at PC.
    #[inline]
    pub fn instruction(&mut self, hw: &Hardware) {
        if let Some(watch) = &mut self.0 {
            let step = Step::instruction(hw, &mut watch.locator);
            watch.start(&hw.memory, step);
        }
    }

    #[inline]
    pub fn routine(&mut self, memory: &Memory, address: u16, name: &'static str) {
        if let Some(watch) = &mut self.0 {
            watch.start(memory, Step::Routine { address, name });
        }
    }

    /// Attributes changes to `actor` from now on, or else to the program again.
    pub fn acting(&mut self, memory: &Memory, actor: Option<Actor>) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, Cause::Program);
            watch.tell_of_variables(memory);
            watch.tracer.acting(actor);
            watch.actor = actor;
        }
    }

    /// Notes that machine code has gone back to the line that called it.
    pub fn back_in_line(&mut self, memory: &Memory) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_changes(memory, Cause::Program);
            watch.running.clone_from(&watch.line);
        }
    }

    /// Tells of the variables that the last line has changed. Nothing may be moving them.
    pub fn between_lines(&mut self, memory: &Memory) {
        if let Some(watch) = &mut self.0 {
            watch.tell_of_variables(memory);
        }
    }

    /// Notes that the program has ended, and that all which it did has been told of.
    pub fn at_report(&mut self) {
        if let Some(watch) = &mut self.0 {
            (watch.running, watch.line) = (Step::Command, Step::Command);
        }
    }

    /// Takes memory as it now is, after a change that no step has made.
    pub fn look_afresh(&mut self, memory: &Memory) {
        if let Some(watch) = &mut self.0 {
            watch.bytes.look(memory, |_, _, _| {});
            for variable in &mut watch.variables {
                variable.look(memory, |_, _, _| {});
            }
        }
    }
}

impl Watch {
    #[cold]
    fn start_line(&mut self, memory: &Memory, line: Step) {
        self.tell_of_variables(memory);
        self.line.clone_from(&line);
        self.start(memory, line);
    }

    #[cold]
    fn start(&mut self, memory: &Memory, step: Step) {
        let is_instruction = |step: &Step| matches!(step, Step::Instruction { .. });
        if !(is_instruction(&self.running) && is_instruction(&step)) {
            self.tell_of_changes(memory, Cause::Program);
        }
        self.tracer.started(&step, step.mark());
        self.running = step;
    }

    #[cold]
    fn tell_of_changes(&mut self, memory: &Memory, cause: Cause) {
        self.bytes.look(memory, |cell, old, new| {
            let writer = match cause {
                Cause::Program => Writer::Step(&self.running),
                Cause::Move => Writer::Move(&self.running),
                Cause::Display => Writer::Display,
            };
            let writer = self.actor.map_or(writer, Writer::Actor);
            self.tracer.wrote(cell, old, new, writer);
        });
    }

    #[cold]
    fn tell_of_write(&mut self, memory: &Memory, cell: u16, value: u8) {
        let writer = || match (self.actor, &self.running) {
            (Some(actor), _) => Writer::Actor(actor),
            (None, Step::Start) => Writer::Poke,
            (None, step) => Writer::Step(step),
        };
        let old = memory.byte(cell);
        let new = if memory.is_rom(cell) { old } else { value };
        let seen = self.bytes.replace(cell, new);
        if seen != old {
            self.tracer.wrote(cell, seen, old, writer());
        }
        self.tracer.wrote(cell, old, new, writer());
    }

    fn tell_of_variables(&mut self, memory: &Memory) {
        for variable in &mut self.variables {
            variable.look(memory, |name, old, new| {
                (self.tracer.sink)(Event::Assigned {
                    name,
                    old,
                    new,
                    writer: self.actor.map_or(Writer::Step(&self.line), Writer::Actor),
                });
            });
        }
    }
}
