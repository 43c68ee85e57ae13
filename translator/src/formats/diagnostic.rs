//! Messages about bad input, in the style of rustc.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use recomp81_files::console::{escape, escape_lines};
use recomp81_files::versioned::Flaw;
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

/// What is wrong with a file. It displays as a whole message that names the place and the cause.
#[derive(Clone, Debug)]
pub struct Error {
    message: String,
}

impl Error {
    /// An error that concerns the whole of the file or folder at `path`.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        let message = format!("error: {}: {cause}", escape(path.display()));
        Self { message }
    }

    /// The message, less its heading if that only names `path`.
    pub fn cause_in(&self, path: &Path) -> String {
        let (whole, heading) = (self.to_string(), Self::new(path, "").to_string());
        whole.strip_prefix(&heading).unwrap_or(&whole).into()
    }

    pub(crate) fn with_warnings(mut self, warnings: Option<String>) -> Self {
        self.message
            .extend(warnings.map(|text| format!("\n\n{text}")));
        self
    }

    pub(crate) fn help(mut self, help: &str) -> Self {
        self.message += &format!("\nhelp: {help}");
        self
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&escape_lines(&self.message))
    }
}

impl std::error::Error for Error {}

/// Several messages as one text, with an empty line between them. None if there are none.
pub fn joined(messages: impl IntoIterator<Item = String>) -> Option<String> {
    messages
        .into_iter()
        .reduce(|all, next| all + "\n\n" + &next)
}

/// Something to say about some bytes of a text file.
pub struct Diagnostic {
    pub cause: String,
    pub span: Range<usize>,
    pub help: Option<&'static str>,
}

impl Diagnostic {
    pub fn new(cause: impl Display, span: Range<usize>) -> Self {
        let (cause, help) = (cause.to_string(), None);
        Self { cause, span, help }
    }

    pub fn help(self, help: &'static str) -> Self {
        let help = Some(help);
        Self { help, ..self }
    }
}

impl From<Flaw> for Diagnostic {
    fn from(flaw: Flaw) -> Self {
        Self::new(flaw.cause, flaw.span)
    }
}

/// A text file that diagnostics point into.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub text: &'a str,
}

impl Source<'_> {
    /// More than a full 16K program could have, with one on every line.
    const MOST_SHOWN: usize = 3000;

    pub fn error(self, diagnostics: &[Diagnostic]) -> Error {
        let message = self.render(&Level::ERROR, diagnostics);
        Error { message }
    }

    pub fn warnings(self, diagnostics: &[Diagnostic]) -> Option<String> {
        (!diagnostics.is_empty()).then(|| self.render(&Level::WARNING, diagnostics))
    }

    fn render(self, level: &Level, diagnostics: &[Diagnostic]) -> String {
        let path = escape(self.path.display());
        let line_ends: Vec<usize> = self.text.match_indices('\n').map(|(at, _)| at).collect();
        let render = |Diagnostic { cause, span, help }: &Diagnostic| {
            // The renderer gets just the one line, or it would read the whole file for each message.
            let row = line_ends.partition_point(|&end| end < span.start);
            let start = row.checked_sub(1).map_or(0, |above| line_ends[above] + 1);
            let end = line_ends.get(row).copied().unwrap_or(self.text.len());
            let caret = AnnotationKind::Primary.span(span.start - start..span.end.min(end) - start);
            let snippet = Snippet::source(&self.text[start..end]).line_start(row + 1);
            let group = Group::with_title(level.clone().primary_title(cause))
                .element(snippet.path(&path).annotation(caret))
                .elements(help.map(|help| Level::HELP.message(help)));
            Renderer::plain().render(&[group])
        };
        let shown = diagnostics.iter().take(Self::MOST_SHOWN);
        let mut messages: Vec<String> = shown.map(render).collect();
        if diagnostics.len() > messages.len() {
            messages.push(format!("and {} more", diagnostics.len() - messages.len()));
        }
        messages.join("\n\n")
    }
}
