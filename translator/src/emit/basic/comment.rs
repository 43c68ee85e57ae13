//! The comments that show a line of BASIC, and the documentation of a function.

use super::Module;
use crate::analysis::basic::graph::Node;
use crate::analysis::basic::remark::Remark;
use crate::emit::rust::WIDEST_COMMENT;
use crate::formats::annotations::Comment;
use recomp81_basic::{notation, text};
use std::ops::Range;

impl Module<'_> {
    /// The listing's own comment on a line.
    pub fn notes(&self, node: &Node) -> Comment {
        self.source(node)
            .map(|line| line.comment.clone())
            .unwrap_or_default()
    }

    /// The line as a listing shows it, but for a REM that holds more than words.
    pub fn listed(&self, node: &Node) -> String {
        let text = match &node.remark {
            // The keyword and the NEWLINE are not counted.
            Some(_) if self.has_machine_code(node) => {
                format!(
                    "REM ({} of machine code)",
                    bytes(node.codes.len().saturating_sub(2))
                )
            }
            Some(Remark::Data(size)) => format!("REM ({} of data)", bytes(*size)),
            Some(Remark::Text(text)) => format!("REM {text}"),
            None => self.with_references(node),
        };
        format!("{} {text}", node.number)
    }

    fn has_machine_code(&self, node: &Node) -> bool {
        let start = u16::try_from(node.address).unwrap_or(u16::MAX);
        let first = self.context.routines.range(start..).next();
        first.is_some_and(|&entry| usize::from(entry) < node.address + node.codes.len())
    }

    /// Each `@name` stands in place of its digits, so that moving machine code changes no comment.
    fn with_references(&self, node: &Node) -> String {
        let spelt = text::spell(node.codes);
        let (mut text, mut done) = (String::new(), 0);
        for (digits, name) in self.source(node).iter().flat_map(|line| &line.references) {
            if let Some(place) = place_in(&spelt, node.codes, digits).filter(|at| at.start >= done)
            {
                text += &format!("{}@{name}", &spelt[done..place.start]);
                done = place.end;
            }
        }
        text + &spelt[done..]
    }

    /// The REMs at the top of a region that have words, each with its index.
    pub fn heading(&self, lines: &Range<usize>) -> Vec<(usize, &str)> {
        let nodes = lines.clone().zip(&self.graph.nodes[lines.clone()]);
        let remarks = nodes.take_while(|(_, node)| node.remark.is_some());
        let texts = remarks.filter(|(_, node)| !self.has_machine_code(node));
        Vec::from_iter(texts.filter_map(|(index, node)| Some((index, node.words()?))))
    }

    /// A heading's words, and then the listing's comments on its lines.
    pub fn documentation(&self, heading: &[(usize, &str)]) -> Comment {
        let mut lines = Vec::from_iter(heading.iter().map(|&(_, words)| words.to_owned()));
        for &(index, _) in heading {
            let notes = self.notes(&self.graph.nodes[index]);
            lines.extend((!notes.is_empty()).then(String::new));
            lines.extend(notes);
        }
        lines
    }
}

/// A listed line in rows. It is broken between PRINT's items if it can be, and not after its keyword.
pub fn wrapped(line: &str) -> Vec<String> {
    let (mut rows, mut indent, mut rest) = (Vec::new(), "", line);
    while let Some((end, _)) = rest.char_indices().nth(WIDEST_COMMENT - indent.len()) {
        let after = |mark| {
            rest[..end]
                .rfind(mark)
                .filter(|&at| at > end / 2)
                .map(|at| at + 1)
        };
        let row;
        (row, rest) = rest.split_at(after(';').or(after(' ')).unwrap_or(end));
        rows.push(format!("{indent}{row}"));
        indent = "    ";
    }
    rows.push(format!("{indent}{rest}"));
    rows
}

/// Where the codes at `digits` are in `spelt`, which is the spelling of all of `codes`.
fn place_in(spelt: &str, codes: &[u8], digits: &Range<usize>) -> Option<Range<usize>> {
    let wanted = notation::show(codes.get(digits.clone())?);
    let before = text::spell(&codes[..digits.start]).len();
    let start = before + spelt.get(before..)?.find(&wanted)?;
    Some(start..start + wanted.len())
}

fn bytes(count: usize) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}
