//! The text of a game's page, and of the index of several. A user's words are only ever escaped.

use html_escape::encode_quoted_attribute as escape;
use recomp81_files::format::PAGE_GENERATOR;
use std::fmt::Write;

const STYLE: &str = include_str!("page/style.css");
/// They share one scope.
const SCRIPTS: [&str; 10] = [
    include_str!("page/elements.js"),
    include_str!("page/shelf.js"),
    include_str!("page/display.js"),
    include_str!("page/sound.js"),
    include_str!("page/game.js"),
    include_str!("page/holding.js"),
    include_str!("page/keyboard.js"),
    include_str!("page/stick.js"),
    include_str!("page/files.js"),
    include_str!("page/main.js"),
];

/// What a page says of its game.
#[derive(Clone, Copy)]
pub struct About<'a> {
    pub title: &'a str,
    pub description: Option<&'a str>,
    /// `zx81` or `elf`.
    pub machine: &'a str,
    /// Each key as a keyboard has it, and what it does.
    pub keys: &'a [(String, String)],
    pub pad: Pad,
}

/// What the arrows and fire are to a game.
#[derive(Clone, Copy)]
pub enum Pad {
    /// It has said which of its keys they press.
    Own,
    /// They press 5 to 8 and 0, which it may well take.
    Usual,
    Unused,
}

/// `bindings` is wasm-bindgen's script, and `module` the game's WebAssembly in gzip and then base64.
pub fn of_game(about: About, bindings: &str, module: &str) -> String {
    let mut keys = String::new();
    for (key, job) in about.keys {
        // Writing to a String cannot fail.
        let _ = write!(
            keys,
            "<div><dt><kbd>{}</kbd></dt><dd>{}</dd></div>",
            escape(key),
            escape(job)
        );
    }
    format!(
        include_str!("page/game.html"),
        head = head(about.title),
        title = escape(about.title),
        description = escape(about.description.unwrap_or_default()),
        machine = escape(about.machine),
        pad = match about.pad {
            Pad::Own => "own",
            Pad::Usual => "usual",
            Pad::Unused => "unused",
        },
        keys = keys,
        module = module,
        bindings = bindings,
        script = SCRIPTS.concat(),
    )
}

/// One game in an index.
pub struct Card<'a> {
    pub title: &'a str,
    pub description: Option<&'a str>,
    /// The URL of its page.
    pub link: String,
    /// A PNG in base64.
    pub picture: String,
}

pub fn index(cards: &[Card]) -> String {
    let card = |card: &Card| {
        format!(
            "<li><a href=\"{}\"><img alt=\"\" src=\"data:image/png;base64,{}\"><h2>{}</h2><p>{}</p></a></li>\n",
            escape(&card.link),
            card.picture,
            escape(card.title),
            escape(card.description.unwrap_or_default()),
        )
    };
    let cards = String::from_iter(cards.iter().map(card));
    format!(
        include_str!("page/index.html"),
        head = head("Games"),
        cards = cards
    )
}

fn head(title: &str) -> String {
    format!(
        include_str!("page/head.html"),
        generator = PAGE_GENERATOR,
        title = escape(title),
        style = STYLE
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_words_stay_text() {
        const WORDS: &str = "</script><b id=\"x\">{title}&";
        let about = About {
            title: WORDS,
            description: Some(WORDS),
            machine: "zx81",
            keys: &[(WORDS.into(), WORDS.into())],
            pad: Pad::Unused,
        };
        let card = Card {
            title: WORDS,
            description: Some(WORDS),
            link: WORDS.into(),
            picture: String::new(),
        };
        for (page, count) in [(of_game(about, "", ""), 5), (index(&[card]), 3)] {
            let escaped = "&lt;/script&gt;&lt;b id=&quot;x&quot;&gt;{title}&amp;";
            assert_eq!(page.matches(escaped).count(), count);
            assert!(!page.contains("<b id"));
        }
    }
}
