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
            pub(super) const fn fitted_weight(self) -> u64 {
                match self {
                    $(Self::$name => $weight,)*
                }
            }
        }
    };
}

costs! {
    // Starting a line, and reading its text.
    Line = 1100,
    Expression = 450,
    Literal = 800,
    LiteralCharacter = 110,
    TextLiteral = 800,
    TextLiteralCharacter = 90,
    Brackets = 250,
    Operator = 900,
    Prefix = 900,
    Variable = 700,
    Fetch = 450,
    NameCharacter = 330,
    TextVariable = 1300,
    Subscript = 2200,
    Element = 1000,
    Slice = 700,
    SliceBound = 1100,
    TextSubscript = 1800,

    // Statements, less their expressions.
    Let = 700,
    LetText = 900,
    If = 1000,
    Then = 300,
    For = 5500,
    DefaultStep = 900,
    Next = 6500,
    LoopBack = 300,
    Goto = 1400,
    Gosub = 1700,
    Return = 400,
    Dim = 3000,
    Poke = 2400,
    Print = 200,
    PrintItem = 350,
    PrintAt = 2800,
    PrintTab = 1200,
    Plot = 3000,
    Command = 1000,
    Input = 40000,

    // Searches and moves, for each thing passed.
    LinePassed = 290,
    VariablePassed = 270,
    LongNamePassed = 100,
    NameCharacterPassed = 29,
    SkippedLoopLine = 450,
    Move = 1500,
    ByteMoved = 21,
    DisplayByteScanned = 26,

    // Output.
    Locate = 200,
    Character = 230,
    TextCharacter = 110,
    BlankedCell = 330,
    Keyword = 300,
    KeywordPassed = 130,
    ListedCharacter = 200,
    PrinterRows = 6000,

    // Functions with no arithmetic.
    Rnd = 38000,
    Pi = 1500,
    Inkey = 1500,
    Peek = 2200,
    Chr = 2500,
    Length = 1500,
    Sign = 150,
    Comparison = 500,
    ReversedComparison = 900,
    TextComparison = 1900,
    ByteCompared = 100,
    Join = 2800,
    NewVariable = 4500,
    TextAssignment = 5500,
    SliceAssignment = 2500,
    Val = 3500,
    CheckedCharacter = 500,
    CheckedLiteral = 2000,
    Str = 3000,
    StrCharacter = 2200,

    // Arithmetic.
    Add = 950,
    NegativeOperand = 270,
    AlignmentShift = 62,
    NormalisingShift = 87,
    MultiplyZero = 150,
    Multiply = 4400,
    MultiplierBit = 15,
    Divide = 5400,
    QuotientZero = 20,
    Int = 1800,
    NegativeInt = 4500,
    SeriesTerm = 4800,
    Exp = 9000,
    Ln = 12000,
    Sine = 11000,
    Atn = 8000,
    Asn = 4000,
    Power = 2500,
    ReadNumber = 1500,
    ReadDigit = 3500,
    ReadFractionDigit = 4000,
    Scale = 5000,
    ScaleStep = 5000,
    PrintZero = 3500,
    PrintNumber = 100000,
}
