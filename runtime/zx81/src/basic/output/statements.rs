//! The statements that print and plot.

use crate::basic::expression::{Expression, Numeric, both};
use crate::basic::{Basic, Flow, Outcome, Text};
use recomp81_basic::code::NEWLINE;
use recomp81_basic::number::Number;
use recomp81_basic::system::D_FILE;
use recomp81_sinclair::ROWS;

/// A number or a string.
pub trait Printable {
    fn put(self, zx: &mut Basic) -> Flow;
}

impl Printable for Number {
    #[inline]
    fn put(self, zx: &mut Basic) -> Flow {
        zx.put_number(self)
    }
}

impl Printable for Text {
    #[inline]
    fn put(self, zx: &mut Basic) -> Flow {
        zx.put_text(self)
    }
}

// Output takes far longer than a call, so none of this is worth the room that inlining takes.
impl Basic {
    /// One item of a PRINT.
    #[inline(never)]
    pub fn print(&mut self, item: impl Expression<Value: Printable>) -> Flow {
        item.evaluate(self)?.put(self)
    }

    /// The last item of a PRINT that ends its row.
    #[inline(never)]
    pub fn println(&mut self, item: impl Expression<Value: Printable>) -> Flow {
        self.print(item)?;
        self.newline()
    }

    pub fn newline(&mut self) -> Flow {
        self.put(NEWLINE)
    }

    pub fn comma(&mut self) -> Flow {
        self.next_field()
    }

    #[inline(never)]
    pub fn at(&mut self, row: impl Numeric, column: impl Numeric) -> Flow {
        let (row, column) = self.coordinates(row, column)?;
        self.move_to(row, column)
    }

    #[inline(never)]
    pub fn tab(&mut self, column: impl Numeric) -> Flow {
        let column = column.evaluate(self)?.to_byte()?;
        self.tab_to(column)
    }

    /// Sends what `items` prints to the printer.
    pub fn lprint(&mut self, items: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.on_printer(items)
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
    fn coordinates(&mut self, first: impl Numeric, second: impl Numeric) -> Outcome<(u8, u8)> {
        let (first, second) = both(self, first, second)?;
        Ok((first.to_coordinate()?, second.to_coordinate()?))
    }
}
