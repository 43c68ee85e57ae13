//! The weight of each step. `refit` rewrites the numbers in this file.

macro_rules! costs {
    ($($name:ident = $weight:literal,)*) => {
        /// A step of the real machine that takes time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cost {
            $($name,)*
        }

        impl Cost {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline(always)]
            pub(crate) const fn fitted_weight(self) -> u64 {
                match self {
                    $(Self::$name => $weight,)*
                }
            }
        }
    };
}

costs! {
    // Starting a line, and reading its text.
    Line = 1312,
    Expression = 484,
    Literal = 680,
    LiteralCharacter = 134,
    TextLiteral = 930,
    TextLiteralCharacter = 109,
    Brackets = 240,
    Operator = 970,
    Prefix = 1188,
    Variable = 835,
    Fetch = 400,
    NameCharacter = 303,
    TextVariable = 1460,
    Subscript = 2299,
    Element = 1302,
    Slice = 759,
    SliceBound = 1304,
    TextSubscript = 1427,

    // Statements, less their expressions.
    Let = 954,
    LetText = 685,
    If = 1033,
    Then = 338,
    For = 11279,
    DefaultStep = 1158,
    Next = 7919,
    LoopBack = 298,
    Goto = 1218,
    Gosub = 1326,
    Return = 381,
    Dim = 3634,
    Poke = 2478,
    Print = 211,
    PrintItem = 315,
    PrintAt = 3763,
    PrintTab = 995,
    Plot = 2922,
    Command = 923,
    Input = 18392,

    // Searches and moves, for each thing passed.
    LinePassed = 254,
    VariablePassed = 277,
    LongNamePassed = 85,
    NameCharacterPassed = 20,
    SkippedLoopLine = 431,
    Move = 1716,
    ByteMoved = 22,
    DisplayByteScanned = 24,

    // Output.
    Locate = 132,
    Character = 279,
    TextCharacter = 86,
    BlankedCell = 311,
    Keyword = 308,
    KeywordPassed = 117,
    ListedCharacter = 263,
    PrinterRows = 480,

    // Functions with no arithmetic.
    Rnd = 36666,
    Pi = 2609,
    Inkey = 1110,
    Peek = 2425,
    Chr = 3045,
    Length = 2153,
    Sign = 154,
    Comparison = 437,
    ReversedComparison = 703,
    TextComparison = 2506,
    ByteCompared = 139,
    Join = 3131,
    NewVariable = 3224,
    TextAssignment = 3590,
    SliceAssignment = 1555,
    Val = 3047,
    CheckedCharacter = 469,
    CheckedLiteral = 2262,
    Str = 2920,
    StrCharacter = 2066,

    // Arithmetic.
    Add = 1590,
    NegativeOperand = 278,
    AlignmentShift = 56,
    NormalisingShift = 95,
    MultiplyZero = 166,
    Multiply = 5053,
    MultiplierBit = 6,
    Divide = 6985,
    QuotientZero = 17,
    Int = 2522,
    NegativeInt = 8269,
    SeriesTerm = 5035,
    Exp = 6400,
    Ln = 15523,
    Sine = 14634,
    Atn = 6890,
    Asn = 4146,
    Power = 3349,
    ReadNumber = 1853,
    ReadDigit = 4774,
    ReadFractionDigit = 6106,
    Scale = 7536,
    ScaleStep = 14692,
    PrintZero = 2491,
    PrintNumber = 109950,
}
