//! Finds an 1802 program's instructions by following control, with the constants that each path has
//! put in registers: on this processor they are the only record of where a call goes.
//!
//! Translated code checks P and X as it runs, so a wrong belief about them here only costs speed.

use crate::analysis::code::{Found, Gap, Image};
use crate::analysis::declared::Declared;
use recomp81_cdp1802::Operation::*;
use recomp81_cdp1802::{Decoded, decode};
use recomp81_engine::Control;
use std::collections::{BTreeSet, HashSet};

/// What is believed of the registers on one path.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The high and the low byte of each.
    r: [[Option<u8>; 2]; 16],
    d: Option<u8>,
    p: Option<usize>,
    x: Option<usize>,
}

impl Known {
    fn register(&self, number: usize) -> Option<u16> {
        let [high, low] = self.r[number];
        Some(u16::from_be_bytes([high?, low?]))
    }

    fn set(&mut self, number: usize, value: Option<u16>) {
        self.r[number] = value.map_or([None; 2], |value| value.to_be_bytes().map(Some));
    }

    fn step(&mut self, number: Option<usize>, step: i16) {
        if let Some(number) = number {
            self.set(
                number,
                self.register(number)
                    .map(|value| value.wrapping_add_signed(step)),
            );
        }
    }

    /// Gives the address that `decoded` stores to, if that is known.
    fn update(&mut self, decoded: &Decoded) -> Option<u16> {
        let named = usize::from(decoded.value() % 16);
        if let Some(p) = self.p {
            self.set(p, Some(decoded.next()));
        }
        let stored = match decoded.operation {
            Str => self.register(named),
            Stxd | Inp | Sav => self.x.and_then(|x| self.register(x)),
            _ => None,
        };
        match decoded.operation {
            Inc | Lda => self.step(Some(named), 1),
            Dec => self.step(Some(named), -1),
            Irx | Ldxa | Out | Ret | Dis => self.step(self.x, 1),
            Stxd => self.step(self.x, -1),
            Phi => self.r[named][0] = self.d,
            Plo => self.r[named][1] = self.d,
            Sex => self.x = Some(named),
            Mark => self.x = self.p,
            _ => {}
        }
        self.d = match decoded.operation {
            Ldi => Some(decoded.value() as u8),
            Ghi => self.r[named][0],
            Glo => self.r[named][1],
            Inc | Dec | Phi | Plo | Sex | Str | Stxd | Irx | Out | Nop | Seq | Req | Br | Lbr => {
                self.d
            }
            _ => None,
        };
        stored
    }
}

pub fn discover(image: &Image, declared: &Declared, found: &mut Found<Decoded>) {
    let reset = Known {
        r: [[Some(0); 2]; 16],
        p: Some(0),
        x: Some(0),
        d: None,
    };
    let start = |&address: &u16| {
        (
            address,
            if address == 0 {
                reset
            } else {
                Known::default()
            },
        )
    };
    // `pending` is a stack, so reset is followed first: its path knows the most registers.
    let pending = found
        .leaders
        .iter()
        .rev()
        .filter(|address| image.contains_key(address))
        .map(start)
        .collect();
    let mut explorer = Explorer {
        image,
        declared,
        found,
        pending,
        seen: HashSet::new(),
        arrivals: BTreeSet::new(),
    };
    while let Some((address, known)) = explorer.pending.pop() {
        explorer.visit(address, known);
    }
}

fn instruction_at(image: &Image, address: u16) -> Option<Decoded> {
    let byte = |offset: u16| image.get(&address.checked_add(offset)?).copied();
    let decoded = decode(address, [0, 1, 2].map(|offset| byte(offset).unwrap_or(0)));
    let is_there = (0..decoded.bytes().len() as u16).all(|offset| byte(offset).is_some());
    let is_empty = (0..4).all(|offset| byte(offset).is_none_or(|byte| byte == 0));
    (is_there && !is_empty).then_some(decoded)
}

struct Explorer<'a> {
    image: &'a Image,
    declared: &'a Declared,
    found: &'a mut Found<Decoded>,
    pending: Vec<(u16, Known)>,
    /// Each address with a program counter under which it has been followed.
    seen: HashSet<(u16, Option<usize>)>,
    /// The addresses that some instruction runs straight on to.
    arrivals: BTreeSet<u16>,
}

impl Explorer<'_> {
    fn visit(&mut self, address: u16, mut known: Known) {
        let is_new = !self.found.steps.contains_key(&address);
        let is_worth_following =
            self.seen.insert((address, known.p)) && (is_new || known.p.is_some());
        let Some(decoded) = instruction_at(self.image, address).filter(|_| is_worth_following)
        else {
            return;
        };
        let before = known;
        self.found.written.extend(known.update(&decoded));
        if decoded.operation == Inp && decoded.value() == 1 {
            self.start_routine(
                1,
                Known {
                    x: Some(2),
                    ..known
                },
            );
        }
        let mut onward = self.onward(&decoded, before, &mut known);
        onward.retain(|&next| {
            decoded.target() == Some(next) || self.declared.allows_guess(address, next)
        });
        let runs_on = decoded.operation.control() == Control::Next
            && decoded.operation != Idl
            && onward == [decoded.next()];
        // Two overlapping instructions may run on to the same address, which then starts a block.
        if !runs_on || is_new && !self.arrivals.insert(decoded.next()) {
            self.found.leaders.extend(&onward);
        }
        self.pending
            .extend(onward.iter().map(|&next| (next, known)));
        let earlier = self.found.successors.remove(&address).unwrap_or_default();
        self.found.add(decoded, [earlier, onward].concat());
        if let Some(step) = self
            .found
            .steps
            .get_mut(&address)
            .filter(|_| decoded.operation == Sep)
        {
            step.switches_to = known.register(decoded.value().into());
        }
    }

    /// Where control goes on with the same program counter, at once or after a call.
    fn onward(&mut self, decoded: &Decoded, before: Known, known: &mut Known) -> Vec<u16> {
        let next = decoded.next();
        match decoded.operation.control() {
            Control::Jump => Vec::from_iter(decoded.target()),
            Control::Branch => decoded.target().into_iter().chain([next]).collect(),
            Control::ComputedJump => self.switch(decoded, *known),
            // With X = P, the byte that RET takes is the one after it.
            Control::Return if before.x == before.p && before.p.is_some() => {
                let saved = self.image.get(&next).map(|&saved| usize::from(saved));
                known.x = saved.map(|saved| saved / 16);
                if let Some(p) = saved
                    .map(|saved| saved % 16)
                    .filter(|&p| Some(p) != known.p)
                {
                    self.start_routine(p, *known);
                }
                vec![next.wrapping_add(1)]
            }
            // By custom a handler ends with a RET just before its entry, so that R1 points there again.
            Control::Return => vec![next],
            _ => match known.p.map_or(Some(next), |p| known.register(p)) {
                Some(address) => vec![address],
                None => {
                    self.found.gaps.insert((decoded.address, Gap::ComputedJump));
                    Vec::new()
                }
            },
        }
    }

    /// SEP. The old program counter keeps its place, so the next byte is where it may resume.
    fn switch(&mut self, sep: &Decoded, known: Known) -> Vec<u16> {
        let (next, new) = (sep.next(), usize::from(sep.value()));
        self.start_routine(new, known);
        let inline = |offset| self.image.get(&next.wrapping_add(offset)).copied();
        let is_call = known
            .register(new)
            .zip(known.p)
            .is_some_and(|(routine, p)| self.loads_from_link(routine, p));
        match (is_call, inline(0), inline(1)) {
            (true, Some(high), Some(low)) => {
                self.enter(u16::from_be_bytes([high, low]), known);
                vec![next.wrapping_add(2)]
            }
            _ => vec![next],
        }
    }

    /// Whether `routine` is a standard call: it loads `caller` with an address from after the SEP.
    fn loads_from_link(&self, routine: u16, caller: usize) -> bool {
        const LONGEST_CALL: usize = 24;
        let following = |last: &Decoded| {
            instruction_at(self.image, last.next())
                .filter(|_| last.operation.control() == Control::Next)
        };
        let steps: Vec<_> = std::iter::successors(instruction_at(self.image, routine), following)
            .take(LONGEST_CALL)
            .collect();
        let loads = |half| {
            steps.windows(2).any(|pair| {
                pair[0].operation == Lda
                    && pair[1].operation == half
                    && usize::from(pair[1].value()) == caller
            })
        };
        loads(Phi) && loads(Plo)
    }

    fn start_routine(&mut self, p: usize, known: Known) {
        if let Some(address) = known.register(p) {
            self.enter(
                address,
                Known {
                    p: Some(p),
                    ..known
                },
            );
        }
    }

    fn enter(&mut self, address: u16, known: Known) {
        // The address comes from a belief about the registers, which a label outweighs.
        if self.declared.is_data(address) {
            return;
        }
        if !self.image.contains_key(&address) {
            self.found.gaps.insert((address, Gap::NotLoaded));
        }
        self.found.heads.insert(address);
        self.found.leaders.insert(address);
        self.pending.push((address, known));
    }
}
