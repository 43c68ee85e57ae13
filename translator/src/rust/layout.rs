//! Turns prettyplease's line breaks into rustfmt's, which cannot be run: users may not have it.
//!
//! The two differ only in when they wrap a statement. So each is put back on one line, and broken
//! again where rustfmt's choice is simple. Any other is marked for rustfmt to leave as it is.

const WIDEST_LINE: usize = 100;
/// rustfmt breaks up a list of arguments or elements that is wider than this.
const WIDEST_LIST: usize = 60;
const SKIP: &str = "#[rustfmt::skip]";
pub const INDENT: &str = "    ";

pub fn as_rustfmt_would(text: &str) -> String {
    let (mut output, mut statement) = (String::new(), Vec::new());
    // An `if` can have an attribute only if it ends in a semicolon. These are the ends still to come.
    let mut skipped_ifs = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        statement.push(line);
        let code = line.trim_start();
        let is_tail = lines
            .peek()
            .is_none_or(|next| next.trim_start().starts_with('}'));
        if code.starts_with(['/', '#']) && statement.len() == 1
            || code.ends_with([';', '{', '}'])
            || is_tail
        {
            let mut laid_out = lay_out(&statement);
            let indent = indent_of(statement[0]);
            if laid_out[0].ends_with(SKIP) && statement[0].trim_start().starts_with("if ") {
                skipped_ifs.push(format!("{indent}}}"));
            } else if skipped_ifs.pop_if(|end| *end == laid_out[0]).is_some() {
                laid_out[0].push(';');
            }
            for line in laid_out {
                output += &line;
                output.push('\n');
            }
            statement.clear();
        }
    }
    output
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn lay_out(wrapped: &[&str]) -> Vec<String> {
    let first = wrapped[0];
    let indent = indent_of(first);
    if first.trim_start().starts_with('/') {
        return vec![first.into()];
    }
    let code = joined(wrapped);
    let whole = vec![format!("{indent}{code}")];
    let is_settled =
        |lines: &Vec<String>| lines.iter().all(|line| fits(line) && has_short_lists(line));
    if is_settled(&whole) {
        return whole;
    }
    let broken = condition(indent, &code).or_else(|| table(indent, &code));
    broken.filter(is_settled).unwrap_or_else(|| {
        let kept = if fits(&whole[0]) {
            whole
        } else {
            wrapped.iter().map(|&line| line.into()).collect()
        };
        [vec![format!("{indent}{SKIP}")], kept].concat()
    })
}

fn fits(line: &str) -> bool {
    line.len() <= WIDEST_LINE
}

fn joined(wrapped: &[&str]) -> String {
    let mut code = String::new();
    for part in wrapped.iter().map(|line| line.trim_start()) {
        if part.starts_with([')', ']']) {
            code.truncate(code.trim_end_matches(',').len());
        } else if !(code.is_empty() || code.ends_with(['(', '[']) || part.starts_with('.')) {
            code.push(' ');
        }
        code += part;
    }
    code
}

/// An `if` with each of its operands on a line, and then its brace.
fn condition(indent: &str, code: &str) -> Option<Vec<String>> {
    let mut operands = code.strip_prefix("if ")?.strip_suffix(" {")?.split(" && ");
    let mut lines = vec![format!("{indent}if {}", operands.next()?)];
    lines.extend(operands.map(|operand| format!("{indent}{INDENT}&& {operand}")));
    lines.push(format!("{indent}{{"));
    // rustfmt moves the brace alone if that is enough.
    (indent.len() + code.len() - " {".len() > WIDEST_LINE).then_some(lines)
}

/// A constant slice of tuples, with each on a line.
fn table(indent: &str, code: &str) -> Option<Vec<String>> {
    let (declaration, rows) = code.strip_suffix(")];")?.split_once(" = &[(")?;
    let mut lines = vec![format!("{indent}{declaration} = &[")];
    lines.extend(
        rows.split("), (")
            .map(|row| format!("{indent}{INDENT}({row}),")),
    );
    lines.push(format!("{indent}];"));
    (rows.len() + "()".len() > WIDEST_LIST).then_some(lines)
}

/// Whether what stands in each pair of brackets that closes on this line is short.
fn has_short_lists(line: &str) -> bool {
    let (mut open, mut in_string) = (Vec::new(), false);
    let are_short = line
        .char_indices()
        .all(|(column, character)| match character {
            '"' => {
                in_string = !in_string;
                true
            }
            '(' | '[' if !in_string => {
                open.push(column + 1);
                true
            }
            ')' | ']' if !in_string => open.pop().is_none_or(|start| column - start <= WIDEST_LIST),
            _ => true,
        });
    are_short && !line.contains("\\\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_that_fits_goes_on_one_line() {
        assert_eq!(
            as_rustfmt_would("    zx.set(\n        A,\n        B\n            .eq(1),\n    )?;\n"),
            "    zx.set(A, B.eq(1))?;\n"
        );
    }

    #[test]
    fn a_long_condition_is_broken_before_each_operand() {
        let test = format!("zx.test({})?", "A".repeat(50));
        let expected = format!("if {test}\n    && {test}\n{{\n");
        assert_eq!(
            as_rustfmt_would(&format!("if {test} && {test} {{\n")),
            expected
        );
    }

    #[test]
    fn a_skipped_if_becomes_a_statement() {
        let branches = format!(
            "if f({}) {{\n    a;\n}} else {{\n    b;\n}}",
            "A".repeat(61)
        );
        assert_eq!(
            as_rustfmt_would(&branches),
            format!("{SKIP}\n{branches};\n")
        );
    }

    #[test]
    fn long_arguments_are_kept_from_rustfmt() {
        let call = format!("zx.set({})?;\n", "A".repeat(61));
        assert_eq!(as_rustfmt_would(&call), format!("#[rustfmt::skip]\n{call}"));
    }
}
