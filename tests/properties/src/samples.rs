//! Good inputs, which are the project's own files or are made from them.

use crate::readers::NEXT_FILE;
use crate::running::{run_elf, run_zx81, with_ram, with_rom};
use recomp81::{MachineKind, Program};
use recomp81_basic::code::{A, INVERSE};
use recomp81_zx81::Machine as _;
use recomp81_zx81::{Ram, Zx81};
use std::fs;
use std::path::{Path, PathBuf};

/// Small inputs are checked sooner, and a change to one is more likely to matter.
const LARGEST: usize = 2000;
const LARGEST_GAME: usize = 6000;

const MARKED_UP: [&str; 6] = [
    "#!ram=2k\n1 REM #%#[118][STOP]@@[#note][!block=2][HEX:76,7E][DEC:1 2][BIN:11]\n\
     2 [PRINT] “A”;\\\n 1 ' a note\n#!basic-start=2\n#!basic-vars:[70,0,0]\n#!dfile: %A\n\
     #!dfile-collapsed\n#!system-vars:DF_CC=D_FILE+3\n#!system-vars:SEED=7\n",
    "#!bytes 00 00 02 00 FB 76\n#!dfile-bytes 76 76\n#!no-end-marker\n#AUTOSTART=0\n#FAST=1\n",
    "@top:\nGOSUB @sub\n90+5 CLS\n@sub: GO TO @top\n",
    r#"1 print "aB`\"\12\\\@\!.\|'\:.\{0x41}\{010}""#,
    "1 REM ▘▒█\u{1FB92}[A][5][▒][,,]\r\n",
    "#!dialect=typed\n10 INPUT A$\n20 INPUT N\n> HI\n> 2*3\nRUN\n10\nDIM B(N)\nSAVE \"A\"\n",
];

const HEX: [&str; 4] = [
    ":040000007B7A3000D7\r\n:00000001FF\r\n",
    "0000 7B 7A ; a note\n0002: 3000\n",
    "0000\n7B,7A,\n30,00#\n",
    "00 7B 7A\n02 30 00\n",
];

const CAPTURE: &str = "version = 1\nentries = [0x408A]\npatched = [0x4083]\n\
    [[capture]]\nentries = [0x7000]\n[capture.bytes]\n0x7000 = \"3C 20 FD CD 8A 40 C9\"\n";

const SYMBOLS: [&str; 4] = [
    ".loop\t\tEQU 04085H\n00000000\tEQU 04088H\nCLS\t\tEQU 00A2AH\nhl?\t\tEQU 0408AH\ntop\t\tEQU 04082H\n",
    "top: EQU 0x00004082\ntop.1: EQU 0x00004083\nend: EQU 0x0000408A\nD_FILE: EQU 0x0000400C\n",
    "|SLD.data.version|1\na.asm|1||0|1|16514|L|game,top,,+used\na.asm|1||0|1|16514|T|\n\
     a.asm|2||0|-1|16522|L|,SIZE,,+equ\na.asm|3:1:5||0|1|16522|L|,top,last,+local\n",
    "_main = $4082 ; addr, public, , a_c, code_compiler, a.c:3\nmain@a = $408A ; addr, local, , a, ,\n\
     i_2 = $4085 ; addr, local, , a_c, , a.c:4\n__head = $4082 ; const, public, def, , ,\n",
];

const STATES_OF_VERSION_2: &str = include_str!("../../../runtime/zx81/tests/data/version-2.jsonl");

pub fn in_project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// What is in a folder of the project, in order of name.
pub fn children(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_project(folder)).unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

fn cases(folders: &[&str], extension: &str) -> Vec<PathBuf> {
    let paths = folders.iter();
    let paths = paths.flat_map(|folder| children(format!("tests/cases/{folder}")));
    Vec::from_iter(paths.filter(|path| path.extension().unwrap() == extension))
}

fn small(paths: &[PathBuf]) -> Vec<Vec<u8>> {
    let files = paths.iter().map(|path| fs::read(path).unwrap());
    Vec::from_iter(files.filter(|bytes| bytes.len() <= LARGEST))
}

fn programs(folders: &[&str]) -> impl Iterator<Item = Program> + use<> {
    let paths = cases(folders, "p").into_iter();
    paths.map(|path| Program::open(path).unwrap())
}

pub fn display_case(name: &str) -> Program {
    Program::open(in_project("tests/cases/display").join(name)).unwrap()
}

fn elf_images() -> impl Iterator<Item = Vec<u8>> {
    cases(&["elf"], "asm").into_iter().map(|path| {
        let program = Program::open_for(Some(MachineKind::Elf), path).unwrap();
        program.content().bytes().to_vec()
    })
}

pub fn tapes() -> Vec<Vec<u8>> {
    let drawing = ["text", "wrx"].map(|name| display_case(name).content().bytes().to_vec());
    [
        small(&cases(&["basic", "fallback", "z80"], "p")),
        drawing.into(),
    ]
    .concat()
}

pub fn containers() -> Vec<Vec<u8>> {
    let block = |body: &[u8]| [&[0x19][..], &(body.len() as u32).to_le_bytes(), body].concat();
    let forms = |tape: Vec<u8>| {
        let named = [&[A, A | INVERSE][..], &tape].concat();
        let bits = (8 * named.len() as u32).to_le_bytes();
        let body = [&[0; 8][..], &bits, &[1, 2], &[3; 6], &named].concat();
        let draft = block(&[&[0; 6][..], &[1, 2], &[3; 7], &named].concat());
        let tzx = [&b"ZXTape!\x1A\x01\x14\x30\x01?"[..], &block(&body)].concat();
        let entry = |body: &[u8]| {
            [
                format!("{:\0<32}{:\0<16}", "A", body.len()).as_bytes(),
                body,
            ]
            .concat()
        };
        let t81 = [&b"EO81"[..], &entry(&tape), &entry(&named)].concat();
        [tape, t81, named.repeat(2), [&tzx[..], &draft].concat(), tzx]
    };
    tapes().into_iter().step_by(8).flat_map(forms).collect()
}

pub fn listings() -> Vec<Vec<u8>> {
    let utf16 = format!("\u{FEFF}{}", MARKED_UP[0]);
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zxtoken = b"1 REM \xB6\xAB\xAE\x86a@76".to_vec();
    let plain = small(&cases(&["basic", "fallback"], "bas"));
    let plain = plain.into_iter().step_by(12);
    let marked_up = MARKED_UP.map(Vec::from).into_iter();
    marked_up.chain([utf16, zxtoken]).chain(plain).collect()
}

pub fn games() -> Vec<Vec<u8>> {
    let joined = |folder: PathBuf| {
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let mut files = children(&folder);
        files.retain(|path| path.is_file() && name(path) != "game.toml");
        // The check's folder has another name, so the source must be given.
        let source = files
            .iter()
            .find(|path| path.file_stem() == folder.file_name());
        let mut text = format!("source = {:?}\n", name(source?));
        text += &fs::read_to_string(folder.join("game.toml")).unwrap();
        for path in files {
            let contents = fs::read_to_string(&path).unwrap();
            text += &format!("{}{}\n{contents}", char::from(NEXT_FILE), name(&path));
        }
        (text.len() <= LARGEST_GAME).then(|| text.into_bytes())
    };
    let linked = format!(
        "version = 1\ntitle = 'A'\nsource = 'a.bas'\nhints = 'hints.toml'\nram = '2k'\nstart = 20\n\
         [keys]\n5 = 'left'\n[controls]\nleft = '5'\n[labels]\nfar = 0x7000\n\
         words = {{ address = 16526, kind = 'text', size = 3, note = 'Hi' }}\n\
         [[assembly]]\nsource = 'a.asm'\nline = 1\n\
         [[assembly]]\nsource = 'b.asm'\naddress = 17000\n\
         \x0Ca.bas\n20 PRINT USR @top;@far\n\
         \x0Ca.asm\nsize equ (last-top)*2\ntop: ld bc,size\n call spare\n bit 1,(ix+2)\n \
         djnz top\n db \"HI\",$76\n dw far\n ds 3\nlast: ret\n\
         \x0Cb.asm\nspare: inc bc\n ret\n\
         \x0Chints.toml\n{CAPTURE}"
    );
    let elf = "version = 1\nmachine = 'elf'\ntitle = 'A'\nsource = 'a.asm'\nram = '256'\n\
        [keys]\nin = 'go'\n[labels]\nfar = 9\n\x0Ca.asm\ntop: seq\n ldi far\n br top\n";
    let own = children("games").into_iter().filter_map(joined).step_by(6);
    own.chain([linked.into(), elf.into()]).collect()
}

pub fn hints() -> Vec<Vec<u8>> {
    let recorded = programs(&["z80"]).step_by(4).map(|program| {
        let zx = run_zx81(program.tape().unwrap(), with_ram(Ram::K16)).unwrap();
        recomp81_files::hints::to_text(&zx.hints()).into_bytes()
    });
    recorded.chain([CAPTURE.into()]).collect()
}

pub fn symbols() -> Vec<Vec<u8>> {
    SYMBOLS.map(Vec::from).into()
}

pub fn elf_files() -> Vec<Vec<u8>> {
    let sources = small(&cases(&["elf"], "asm")).into_iter();
    let files = sources.chain(elf_images()).chain(HEX.map(Vec::from));
    files.collect()
}

/// They have the least RAM, so that most of a state is not its hex.
pub fn states() -> Vec<Vec<u8>> {
    let zx81 = programs(&["basic", "z80"]).filter_map(|program| {
        let zx = run_zx81(program.tape().unwrap(), with_ram(Ram::K1))?;
        serde_json::to_vec(&zx.snapshot()).ok()
    });
    let elf = elf_images().map(|image| run_elf(&image, recomp81_elf::Ram::B256).snapshot());
    let elf = elf.map(|state| serde_json::to_vec(&state).unwrap());
    zx81.chain(elf).chain(states_of_version_2()).collect()
}

pub fn states_of_version_2() -> Vec<Vec<u8>> {
    let on_rom = Zx81::load(display_case("text").tape().unwrap(), with_rom(), None).unwrap();
    let on_rom = serde_json::to_vec(&on_rom.snapshot()).unwrap();
    let stored = STATES_OF_VERSION_2.lines().map(Vec::from);
    stored.chain([on_rom]).collect()
}
