//! `recomp81 build --web`: a page for each program, and an index of several.

use crate::build;
use crate::cache::{Cache, Player};
use crate::output;
use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use recomp81::{Error, Program, cargo};
use recomp81_files::output::{Kind, Output};
use recomp81_web::page::{self, Card};
use std::path::Path;

const INDEX: &str = "index.html";
const NOT_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

pub fn build(programs: &[Program], out_dir: &Path) -> Result<(), Error> {
    let has_index = programs.len() > 1;
    let is_index = |program: &&Program| has_index && program.name().eq_ignore_ascii_case("index");
    if let Some(program) = programs.iter().find(is_index) {
        let cause = format!("its page would be {INDEX}, which is for the list of games; rename it");
        return Err(Error::new(&program.files()[0], cause));
    }
    let pages = build::destinations(programs, out_dir, ".html", Kind::Page)?;
    let index = has_index.then(|| output::approve(&[], &out_dir.join(INDEX), Kind::Page));
    let index = index.transpose()?;
    let cache = Cache::open()?;
    let modules = build::compile(programs, &cache, Player::Web, cargo::build_for_web)?;
    for ((program, module), page) in programs.iter().zip(modules).zip(&pages) {
        output::write(page, program.to_page(&module)?.as_bytes())?;
    }
    index.map_or(Ok(()), |index| {
        let cards = Vec::from_iter(programs.iter().zip(&pages).map(card));
        output::write(&index, page::index(&cards).as_bytes())
    })
}

fn card<'a>((program, page): (&'a Program, &Output)) -> Card<'a> {
    let name = page.path().file_name().unwrap_or_default();
    Card {
        title: program.title(),
        description: program.about(),
        link: percent_encode(name.as_encoded_bytes(), NOT_IN_LINKS).to_string(),
        picture: BASE64_STANDARD.encode(crate::thumbnail::of(program)),
    }
}
