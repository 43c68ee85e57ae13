//! Turns prettyplease's line breaks into rustfmt's, which cannot be run: users may not have it.
//!
//! The two differ only in when they wrap a statement. So each is put back on one line, and broken
//! again where rustfmt's choice is simple. Any other is marked for rustfmt to leave as it is.

const WIDEST_LINE: usize = 100;
/// rustfmt breaks up a list of arguments or elements that is wider than this.
const WIDEST_LIST: usize = 60;
const SKIP: &str = "#[rustfmt::skip]";
const INDENT: &str = "    ";

/// Lays out items that stand `depth` blocks deep.
pub fn as_rustfmt_would(text: &str, depth: usize) -> String {
    // For each open block, whether it belongs to an `if` that is skipped.
    let mut blocks = vec![false; depth];
    let mut output = String::new();
    for statement in statements(text) {
        let is_comment = statement[0].trim_start().starts_with('/');
        let was_skipped = statement[0].trim_start().starts_with('}') && blocks.pop() == Some(true);
        let mut lines = lay_out(&INDENT.repeat(blocks.len()), &statement);
        if !is_comment && statement[statement.len() - 1].ends_with('{') {
            let is_if = statement[0].trim_start().starts_with("if ");
            blocks.push(was_skipped || is_if && lines[0].ends_with(SKIP));
        } else if was_skipped {
            // Without this the attribute would be on an expression, which is unstable.
            lines[0].push(';');
        }
        output.extend(lines.into_iter().map(|line| line + "\n"));
    }
    output
}

/// The lines of each comment, statement, or start or end of a block.
fn statements(text: &str) -> Vec<Vec<&str>> {
    let (mut statements, mut statement) = (Vec::new(), Vec::new());
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        statement.push(line);
        let stands_alone = statement.len() == 1 && line.trim_start().starts_with(['/', '#']);
        let is_tail = lines
            .peek()
            .is_none_or(|next| next.trim_start().starts_with('}'));
        if stands_alone || is_tail || line.ends_with([';', '{', '}']) {
            statements.push(std::mem::take(&mut statement));
        }
    }
    statements
}

fn lay_out(indent: &str, wrapped: &[&str]) -> Vec<String> {
    let first = wrapped[0].trim_start();
    if first.starts_with('/') {
        return vec![format!("{indent}{first}")];
    }
    let margin = &wrapped[0][..wrapped[0].len() - first.len()];
    let code = joined(wrapped);
    let whole = vec![format!("{indent}{code}")];
    let is_settled =
        |lines: &Vec<String>| lines.iter().all(|line| fits(line) && has_short_lists(line));
    if is_settled(&whole) {
        return whole;
    }
    let broken = condition(indent, &code).or_else(|| table(indent, &code));
    broken.filter(is_settled).unwrap_or_else(|| {
        let mut kept: Vec<_> = if fits(&whole[0]) {
            whole
        } else {
            wrapped
                .iter()
                .map(|line| line.replacen(margin, indent, 1))
                .collect()
        };
        // The attribute is unstable on an expression, so a function's last becomes a statement.
        if code.ends_with(')') {
            kept[0].insert_str(indent.len(), "return ");
            kept.last_mut().expect("it has a line").push(';');
        }
        [vec![format!("{indent}{SKIP}")], kept].concat()
    })
}

fn fits(line: &str) -> bool {
    line.len() <= WIDEST_LINE
}

fn joined(wrapped: &[&str]) -> String {
    let mut code = String::new();
    for part in wrapped.iter().map(|line| line.trim_start()) {
        if part.starts_with([')', ']']) || part.starts_with(">(") {
            code.truncate(code.trim_end_matches(',').len());
        } else if !(code.is_empty()
            || code.ends_with(['(', '['])
            || code.ends_with("::<")
            || part.starts_with('.'))
        {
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

    fn laid_out(text: &str) -> String {
        as_rustfmt_would(text, 0)
    }

    #[test]
    fn a_statement_that_fits_goes_on_one_line() {
        assert_eq!(
            laid_out("    zx.set(\n        A,\n        B\n            .eq(1),\n    )?;\n"),
            "zx.set(A, B.eq(1))?;\n"
        );
    }

    #[test]
    fn a_long_condition_is_broken_before_each_operand() {
        let test = format!("zx.test({})?", "A".repeat(50));
        let expected = format!("if {test}\n    && {test}\n{{\n");
        assert_eq!(laid_out(&format!("if {test} && {test} {{\n")), expected);
    }

    #[test]
    fn a_skipped_if_becomes_a_statement() {
        let branches = format!(
            "if f({}) {{\n    a;\n}} else {{\n    b;\n}}",
            "A".repeat(61)
        );
        assert_eq!(laid_out(&branches), format!("{SKIP}\n{branches};\n"));
    }

    #[test]
    fn a_skipped_result_becomes_a_statement() {
        let call = format!("f({})", "A".repeat(61));
        assert_eq!(laid_out(&call), format!("{SKIP}\nreturn {call};\n"));
    }

    #[test]
    fn long_arguments_are_kept_from_rustfmt() {
        let call = format!("zx.set({})?;\n", "A".repeat(61));
        assert_eq!(laid_out(&call), format!("#[rustfmt::skip]\n{call}"));
    }
}
