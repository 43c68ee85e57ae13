//! The addresses of the system variables, under the names that the ZX81's manual gives them.

/// The first byte of RAM.
pub const RAM: u16 = 16384;

/// One less than the report code; 255 while all is well.
pub const ERR_NR: u16 = 16384;
pub const FLAGS: u16 = 16385;
/// The stack pointer between lines; the GOSUB stack starts two bytes above.
pub const ERR_SP: u16 = 16386;
pub const RAMTOP: u16 = 16388;
pub const MODE: u16 = 16390;
/// The number of the running line.
pub const PPC: u16 = 16391;
/// The first byte that a tape holds.
pub const VERSN: u16 = 16393;
/// The line that a listing marks.
pub const E_PPC: u16 = 16394;
/// The display file, which follows the program.
pub const D_FILE: u16 = 16396;
/// The address of the print position.
pub const DF_CC: u16 = 16398;
pub const VARS: u16 = 16400;
/// The variable that is being assigned.
pub const DEST: u16 = 16402;
/// The workspace, which follows the variables. A tape ends here.
pub const E_LINE: u16 = 16404;
pub const CH_ADD: u16 = 16406;
pub const X_PTR: u16 = 16408;
/// The calculator stack, which follows the workspace.
pub const STKBOT: u16 = 16410;
/// The start of free memory.
pub const STKEND: u16 = 16412;
pub const BERG: u16 = 16414;
pub const MEM: u16 = 16415;
/// The number of rows that PRINT may not use.
pub const DF_SZ: u16 = 16418;
pub const S_TOP: u16 = 16419;
pub const LAST_K: u16 = 16421;
pub const DEBOUNCE: u16 = 16423;
pub const MARGIN: u16 = 16424;
/// The address of the next line to run.
pub const NXTLIN: u16 = 16425;
/// The line that CONT goes to.
pub const OLDPPC: u16 = 16427;
pub const FLAGX: u16 = 16429;
pub const STRLEN: u16 = 16430;
pub const T_ADDR: u16 = 16432;
pub const SEED: u16 = 16434;
pub const FRAMES: u16 = 16436;
pub const COORDS: u16 = 16438;
/// The low byte of LPRINT's position.
pub const PR_CC: u16 = 16440;
/// The print position: 33 less the column, then 24 less the row.
pub const S_POSN: u16 = 16441;
/// Bit 7: the display is on. Bit 6: SLOW was asked for.
pub const CDFLAG: u16 = 16443;
pub const PRBUFF: u16 = 16444;
pub const MEMBOT: u16 = 16477;
/// The first line of the program.
pub const PROGRAM: u16 = 16509;

/// The machine keeps this many bytes free between the calculator stack and its own.
pub const SPARE_ROOM: u32 = 36;

macro_rules! named {
    ($($name:ident)*) => { &[$((stringify!($name), $name)),*] };
}

/// Each variable's name and address, in order.
pub const VARIABLES: &[(&str, u16)] = named!(
    ERR_NR FLAGS ERR_SP RAMTOP MODE PPC VERSN E_PPC D_FILE DF_CC VARS DEST E_LINE CH_ADD X_PTR
    STKBOT STKEND BERG MEM DF_SZ S_TOP LAST_K DEBOUNCE MARGIN NXTLIN OLDPPC FLAGX STRLEN T_ADDR
    SEED FRAMES COORDS PR_CC S_POSN CDFLAG PRBUFF MEMBOT
);

/// The name of the variable that starts at `address`.
pub fn name(address: u16) -> Option<&'static str> {
    let &(name, _) = VARIABLES.iter().find(|&&(_, own)| own == address)?;
    Some(name)
}
