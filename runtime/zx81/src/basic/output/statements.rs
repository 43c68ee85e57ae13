//! The statements that print and plot.

use super::PrintItems;
use crate::basic::expression::{Numeric, both};
use crate::basic::{Basic, Flow, Outcome};
use recomp81_basic::code::NEWLINE;
use recomp81_basic::system::D_FILE;
use recomp81_sinclair::ROWS;

impl Basic {
    /// A PRINT that ends with a semicolon or a comma.
    #[inline(always)]
    pub fn print(&mut self, items: impl PrintItems) -> Flow {
        items.print(self)
    }

    #[inline(always)]
    pub fn println(&mut self, items: impl PrintItems) -> Flow {
        items.print(self)?;
        self.newline()
    }

    /// PRINT alone.
    #[inline(never)]
    pub fn newline(&mut self) -> Flow {
        self.put(NEWLINE)
    }

    pub fn lprint(&mut self, items: impl PrintItems) -> Flow {
        self.on_printer(|zx| zx.print(items))
    }

    pub fn lprintln(&mut self, items: impl PrintItems) -> Flow {
        self.on_printer(|zx| zx.println(items))
    }

    pub fn list(&mut self, from: impl Numeric) -> Flow {
        let from = from.evaluate(self)?.to_word()?;
        self.put_listing(from)
    }

    pub fn llist(&mut self, from: impl Numeric) -> Flow {
        let from = from.evaluate(self)?.to_word()?;
        self.on_printer(|zx| zx.put_listing(from))
    }

    pub fn copy(&mut self) -> Flow {
        self.send_rows(self.hw.memory.word(D_FILE).wrapping_add(1), ROWS - 2);
        Ok(())
    }

    pub fn cls(&mut self) -> Flow {
        self.clear_screen()
    }

    pub fn scroll(&mut self) -> Flow {
        self.scroll_screen()
    }

    #[inline(never)]
    pub fn plot(&mut self, x: impl Numeric, y: impl Numeric) -> Flow {
        let (x, y) = self.coordinates(x, y)?;
        self.set_pixel(x, y, true)
    }

    #[inline(never)]
    pub fn unplot(&mut self, x: impl Numeric, y: impl Numeric) -> Flow {
        let (x, y) = self.coordinates(x, y)?;
        self.set_pixel(x, y, false)
    }

    #[inline(always)]
    pub(super) fn coordinates(
        &mut self,
        first: impl Numeric,
        second: impl Numeric,
    ) -> Outcome<(u8, u8)> {
        let (first, second) = both(self, first, second)?;
        Ok((first.to_coordinate()?, second.to_coordinate()?))
    }
}
