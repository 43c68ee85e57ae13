//! The ZX81's character codes. Keywords are characters too.

pub const SPACE: u8 = 0;
pub const QUOTE: u8 = 11;
pub const DOLLAR: u8 = 13;
pub const QUESTION_MARK: u8 = 15;
pub const OPEN: u8 = 16;
pub const CLOSE: u8 = 17;
pub const GREATER: u8 = 18;
pub const LESS: u8 = 19;
pub const EQUAL: u8 = 20;
pub const PLUS: u8 = 21;
pub const MINUS: u8 = 22;
pub const TIMES: u8 = 23;
pub const SLASH: u8 = 24;
pub const SEMICOLON: u8 = 25;
pub const COMMA: u8 = 26;
pub const POINT: u8 = 27;
pub const ZERO: u8 = 28;
pub const A: u8 = 38;
pub const E: u8 = 42;
pub const Z: u8 = 63;
pub const NEWLINE: u8 = 118;
/// Follows a number's digits in a program line, and comes before its five bytes.
pub const NUMBER: u8 = 126;
/// The editor's cursor, which is no part of the text that it stands in.
pub const CURSOR: u8 = 127;
/// The bit that makes a character white on black.
pub const INVERSE: u8 = 128;
/// Stands for a quote inside a string.
pub const QUOTE_IMAGE: u8 = 192;

macro_rules! keywords {
    ($($name:ident = $code:literal $spelling:literal,)*) => {
        $(pub const $name: u8 = $code;)*

        /// Every keyword's code and spelling.
        pub const KEYWORDS: &[(u8, &str)] = &[$(($code, $spelling)),*];

        /// How `code` is spelt, if it is a keyword.
        pub const fn keyword(code: u8) -> Option<&'static str> {
            match code {
                $($code => Some($spelling),)*
                _ => None,
            }
        }
    };
}

keywords! {
    RND = 64 "RND",
    INKEY = 65 "INKEY$",
    PI = 66 "PI",
    AT = 193 "AT",
    TAB = 194 "TAB",
    CODE = 196 "CODE",
    VAL = 197 "VAL",
    LEN = 198 "LEN",
    SIN = 199 "SIN",
    COS = 200 "COS",
    TAN = 201 "TAN",
    ASN = 202 "ASN",
    ACS = 203 "ACS",
    ATN = 204 "ATN",
    LN = 205 "LN",
    EXP = 206 "EXP",
    INT = 207 "INT",
    SQR = 208 "SQR",
    SGN = 209 "SGN",
    ABS = 210 "ABS",
    PEEK = 211 "PEEK",
    USR = 212 "USR",
    STR = 213 "STR$",
    CHR = 214 "CHR$",
    NOT = 215 "NOT",
    POWER = 216 "**",
    OR = 217 "OR",
    AND = 218 "AND",
    AT_MOST = 219 "<=",
    AT_LEAST = 220 ">=",
    UNEQUAL = 221 "<>",
    THEN = 222 "THEN",
    TO = 223 "TO",
    STEP = 224 "STEP",
    LPRINT = 225 "LPRINT",
    LLIST = 226 "LLIST",
    STOP = 227 "STOP",
    SLOW = 228 "SLOW",
    FAST = 229 "FAST",
    NEW = 230 "NEW",
    SCROLL = 231 "SCROLL",
    CONT = 232 "CONT",
    DIM = 233 "DIM",
    REM = 234 "REM",
    FOR = 235 "FOR",
    GOTO = 236 "GOTO",
    GOSUB = 237 "GOSUB",
    INPUT = 238 "INPUT",
    LOAD = 239 "LOAD",
    LIST = 240 "LIST",
    LET = 241 "LET",
    PAUSE = 242 "PAUSE",
    NEXT = 243 "NEXT",
    POKE = 244 "POKE",
    PRINT = 245 "PRINT",
    PLOT = 246 "PLOT",
    RUN = 247 "RUN",
    SAVE = 248 "SAVE",
    RAND = 249 "RAND",
    IF = 250 "IF",
    CLS = 251 "CLS",
    UNPLOT = 252 "UNPLOT",
    CLEAR = 253 "CLEAR",
    RETURN = 254 "RETURN",
    COPY = 255 "COPY",
}

/// The characters from [`QUOTE`] to [`Z`], with `#` in the place of the pound sign.
const PLAIN: &[u8; 53] = b"\"#$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const POUND: u8 = 12;

const FROM_ASCII: [Option<u8>; 128] = {
    let mut codes = [None; 128];
    codes[b' ' as usize] = Some(SPACE);
    let mut code = QUOTE;
    while code <= Z {
        if code != POUND {
            codes[PLAIN[(code - QUOTE) as usize] as usize] = Some(code);
        }
        code += 1;
    }
    codes
};

/// The code of a space, sign, digit or capital letter.
#[inline]
pub const fn from_char(character: char) -> Option<u8> {
    match character {
        '£' => Some(POUND),
        '\0'..='\x7f' => FROM_ASCII[character as usize],
        _ => None,
    }
}

/// The space, sign, digit or capital letter that has this code.
pub const fn to_char(code: u8) -> Option<char> {
    match code {
        SPACE => Some(' '),
        POUND => Some('£'),
        QUOTE..=Z => Some(PLAIN[(code - QUOTE) as usize] as char),
        _ => None,
    }
}

pub const fn is_digit(code: u8) -> bool {
    ZERO <= code && code < A
}

pub const fn is_letter(code: u8) -> bool {
    A <= code && code <= Z
}

pub const fn is_alphanumeric(code: u8) -> bool {
    is_digit(code) || is_letter(code)
}

/// Whether the display can show this code in one cell.
pub const fn is_displayable(code: u8) -> bool {
    code & 0x40 == 0
}

/// Whether the machine puts a space before and after a keyword that it spells out.
pub const fn keyword_spacing(code: u8) -> (bool, bool) {
    match code {
        RND | INKEY | PI | POWER | AT_MOST | AT_LEAST | UNEQUAL => (false, false),
        _ => (code >= OR, true),
    }
}
