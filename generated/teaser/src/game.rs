// Translated by recomp81. To change it, edit the 1802 program.

// `cpu.at(a)` is true if the block at a is the next to run and still matches memory. So a function
// can be entered at any of its blocks, and a branch forwards passes over those in between. Any
// instruction can be interrupted, and one that changes the program counter leaves the function.
use recomp81_elf::prelude::*;

pub static TRANSLATION: Translation = Translation::new(LAYERS);

pub const LAYERS: &[Layer] = &[(BLOCKS, &[], &[])];

// Each block's bytes, its function, and the blocks that it relies on.
const BLOCKS: &[Block] = &[
    (0x0000..0x0007, routine_0000, &[]),
    (0x0007..0x0021, start, &[]),
    (0x0021..0x0028, start, &[]),
    (0x0028..0x002F, start, &[]),
    (0x002F..0x003A, start, &[]),
    (0x003A..0x003D, start, &[]),
    (0x003D..0x0041, start, &[]),
    (0x0041..0x0044, start, &[]),
    (0x0044..0x004C, start, &[]),
    (0x004C..0x004F, start, &[]),
    (0x004F..0x0052, turn, &[]),
    (0x0052..0x005B, turn, &[]),
    (0x005B..0x005F, turn, &[]),
    (0x005F..0x0062, turn, &[]),
    (0x0062..0x0065, turn, &[]),
    (0x0065..0x006D, turn, &[]),
    (0x006D..0x0082, turn, &[]),
    (0x0082..0x0087, turn, &[]),
    (0x0087..0x008C, turn, &[]),
    (0x008C..0x008E, turn, &[]),
    (0x008E..0x0090, turn, &[]),
    (0x0090..0x0098, turn, &[]),
    (0x0098..0x009C, turn, &[]),
    (0x009C..0x00AB, turn, &[]),
    (0x00AB..0x00AF, turn, &[]),
    (0x00AF..0x00B7, turn, &[]),
    (0x00B7..0x00BC, turn, &[]),
    (0x00BC..0x00BE, turn, &[]),
    (0x00BE..0x00C4, turn, &[]),
    (0x00C4..0x00CA, turn, &[]),
    (0x00CA..0x00CC, turn, &[]),
    (0x00CC..0x00CE, turn, &[]),
    (0x00CE..0x00D0, turn, &[]),
    (0x0100..0x0101, draw_shape, &[]),
    (0x0101..0x0106, draw_shape, &[]),
    (0x0106..0x0117, draw_shape, &[]),
    (0x0117..0x011C, draw_shape, &[]),
    (0x011C..0x011E, frame, &[]),
    (0x011E..0x012B, frame, &[]),
    (0x012B..0x0138, frame, &[]),
    (0x0138..0x013A, frame, &[]),
];

fn routine_0000(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        if cpu.at(0x0000) {
            // 0000  ldi $00
            cpu.ldi(0x00)?;
            // 0002  phi r3
            cpu.phi(R3)?;
            // 0003  ldi $07
            cpu.ldi(0x07)?;
            // 0005  plo r3
            cpu.plo(R3)?;
            // 0006  sep r3
            return cpu.sep(R3);
        }
        Ok(())
    })
}

fn start(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        // start:
        if cpu.at(0x0007) {
            // 0007  ldi $01
            cpu.ldi(0x01)?;
            // 0009  phi r1
            cpu.phi(R1)?;
            // 000A  ldi $1E
            cpu.ldi(0x1E)?;
            // 000C  plo r1
            cpu.plo(R1)?;
            // 000D  ldi $04
            cpu.ldi(0x04)?;
            // 000F  phi r2
            cpu.phi(R2)?;
            // 0010  ldi $FF
            cpu.ldi(0xFF)?;
            // 0012  plo r2
            cpu.plo(R2)?;
            // 0013  ldi $01
            cpu.ldi(0x01)?;
            // 0015  phi r4
            cpu.phi(R4)?;
            // 0016  ldi $01
            cpu.ldi(0x01)?;
            // 0018  plo r4
            cpu.plo(R4)?;
            // 0019  ldi $01
            cpu.ldi(0x01)?;
            // 001B  phi r7
            cpu.phi(R7)?;
            // 001C  ldi $02
            cpu.ldi(0x02)?;
            // 001E  phi r8
            cpu.phi(R8)?;
            // 001F  sex r2
            cpu.sex(R2)?;
            // 0020  inp 1
            cpu.inp(1)?;
        }
        // round:
        if cpu.at(0x0021) {
            // 0021  req
            cpu.req()?;
            // 0022  ldi $03
            cpu.ldi(0x03)?;
            // 0024  phi ra
            cpu.phi(RA)?;
            // 0025  ldi $FF
            cpu.ldi(0xFF)?;
            // 0027  plo ra
            cpu.plo(RA)?;
        }
        loop {
            // wipe:
            if cpu.at(0x0028) {
                // 0028  ldi $00
                cpu.ldi(0x00)?;
                // 002A  str ra
                cpu.str(RA)?;
                // 002B  glo ra
                cpu.glo(RA)?;
                // 002C  dec ra
                cpu.dec(RA)?;
                // 002D  bnz wipe
                if cpu.bnz(0x0028)? {
                    continue;
                }
            }
            break;
        }
        if cpu.at(0x002F) {
            // 002F  inc ra
            cpu.inc(RA)?;
            // 0030  plo rc
            cpu.plo(RC)?;
            // 0031  plo r5
            cpu.plo(R5)?;
            // 0032  phi r5
            cpu.phi(R5)?;
            // 0033  phi r6
            cpu.phi(R6)?;
            // 0034  ldi $06
            cpu.ldi(0x06)?;
            // 0036  plo r9
            cpu.plo(R9)?;
            // 0037  ldi $26
            cpu.ldi(0x26)?;
            // 0039  sep r4
            return cpu.sep(R4);
        }
        if cpu.at(0x003A) {
            // 003A  ldi $3A
            cpu.ldi(0x3A)?;
            // 003C  plo r7
            cpu.plo(R7)?;
        }
        loop {
            // number:
            if cpu.at(0x003D) {
                // 003D  lda r7
                cpu.lda(R7)?;
                // 003E  plo r9
                cpu.plo(R9)?;
                // 003F  lda r7
                cpu.lda(R7)?;
                // 0040  sep r4
                return cpu.sep(R4);
            }
            if cpu.at(0x0041) {
                // 0041  ldi $13
                cpu.ldi(0x13)?;
                // 0043  sep r4
                return cpu.sep(R4);
            }
            if cpu.at(0x0044) {
                // 0044  glo r7
                cpu.glo(R7)?;
                // 0045  adi $04
                cpu.adi(0x04)?;
                // 0047  plo r7
                cpu.plo(R7)?;
                // 0048  xri $70
                cpu.xri(0x70)?;
                // 004A  bnz number
                if cpu.bnz(0x003D)? {
                    continue;
                }
            }
            break;
        }
        if cpu.at(0x004C) {
            // 004C  ldi $10
            cpu.ldi(0x10)?;
            // 004E  plo r6
            cpu.plo(R6)?;
        }
        Ok(())
    })
}

fn turn(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        loop {
            // turn:
            if cpu.at(0x004F) {
                // 004F  ldi $3A
                cpu.ldi(0x3A)?;
                // 0051  plo r7
                cpu.plo(R7)?;
            }
            loop {
                // next:
                if cpu.at(0x0052) {
                    // 0052  lda r7
                    cpu.lda(R7)?;
                    // 0053  plo r9
                    cpu.plo(R9)?;
                    // 0054  inc r7
                    cpu.inc(R7)?;
                    // 0055  sex r7
                    cpu.sex(R7)?;
                    // 0056  ghi r6
                    cpu.ghi(R6)?;
                    // 0057  and
                    cpu.and()?;
                    // 0058  irx
                    cpu.irx()?;
                    // 0059  bnz swap
                    cpu.bnz(0x005F)?;
                }
                if cpu.at(0x005B) {
                    // 005B  glo r6
                    cpu.glo(R6)?;
                    // 005C  and
                    cpu.and()?;
                    // 005D  bz passed
                    cpu.bz(0x0065)?;
                }
                // swap:
                if cpu.at(0x005F) {
                    // 005F  ldi $13
                    cpu.ldi(0x13)?;
                    // 0061  sep r4
                    return cpu.sep(R4);
                }
                if cpu.at(0x0062) {
                    // 0062  ldi $00
                    cpu.ldi(0x00)?;
                    // 0064  sep r4
                    return cpu.sep(R4);
                }
                // passed:
                if cpu.at(0x0065) {
                    // 0065  inc r7
                    cpu.inc(R7)?;
                    // 0066  inc r7
                    cpu.inc(R7)?;
                    // 0067  inc r7
                    cpu.inc(R7)?;
                    // 0068  glo r7
                    cpu.glo(R7)?;
                    // 0069  xri $70
                    cpu.xri(0x70)?;
                    // 006B  bnz next
                    if cpu.bnz(0x0052)? {
                        continue;
                    }
                }
                break;
            }
            if cpu.at(0x006D) {
                // 006D  sex r2
                cpu.sex(R2)?;
                // 006E  ghi r6
                cpu.ghi(R6)?;
                // 006F  str r2
                cpu.str(R2)?;
                // 0070  ghi r5
                cpu.ghi(R5)?;
                // 0071  xor
                cpu.xor()?;
                // 0072  phi r5
                cpu.phi(R5)?;
                // 0073  glo r6
                cpu.glo(R6)?;
                // 0074  str r2
                cpu.str(R2)?;
                // 0075  glo r5
                cpu.glo(R5)?;
                // 0076  xor
                cpu.xor()?;
                // 0077  plo r5
                cpu.plo(R5)?;
                // 0078  glo rc
                cpu.glo(RC)?;
                // 0079  str r2
                cpu.str(R2)?;
                // 007A  out 4
                cpu.out(4)?;
                // 007B  dec r2
                cpu.dec(R2)?;
                // 007C  glo r5
                cpu.glo(R5)?;
                // 007D  str r2
                cpu.str(R2)?;
                // 007E  ghi r5
                cpu.ghi(R5)?;
                // 007F  or
                cpu.or()?;
                // 0080  bz lose
                if cpu.bz(0x00BC)? {
                    break;
                }
            }
            if cpu.at(0x0082) {
                // 0082  ghi r5
                cpu.ghi(R5)?;
                // 0083  xri $01
                cpu.xri(0x01)?;
                // 0085  bnz aim
                cpu.bnz(0x008C)?;
            }
            if cpu.at(0x0087) {
                // 0087  glo r5
                cpu.glo(R5)?;
                // 0088  xri $EF
                cpu.xri(0xEF)?;
                // 008A  bz win
                if cpu.bz(0x00B7)? {
                    break;
                }
            }
            loop {
                // aim:
                if cpu.at(0x008C) {
                    // 008C  b4 aim
                    if cpu.b4(0x008C)? {
                        continue;
                    }
                }
                loop {
                    // fire:
                    if cpu.at(0x008E) {
                        // 008E  bn4 fire
                        if cpu.bn4(0x008E)? {
                            continue;
                        }
                    }
                    break;
                }
                if cpu.at(0x0090) {
                    // 0090  sex r2
                    cpu.sex(R2)?;
                    // 0091  inp 4
                    cpu.inp(4)?;
                    // 0092  ani $0F
                    cpu.ani(0x0F)?;
                    // 0094  smi $01
                    cpu.smi(0x01)?;
                    // 0096  bnf aim
                    if cpu.bnf(0x008C)? {
                        continue;
                    }
                }
                if cpu.at(0x0098) {
                    // 0098  smi $09
                    cpu.smi(0x09)?;
                    // 009A  bdf aim
                    if cpu.bdf(0x008C)? {
                        continue;
                    }
                }
                if cpu.at(0x009C) {
                    // 009C  adi $09
                    cpu.adi(0x09)?;
                    // 009E  shl
                    cpu.shl()?;
                    // 009F  str r2
                    cpu.str(R2)?;
                    // 00A0  shl
                    cpu.shl()?;
                    // 00A1  add
                    cpu.add()?;
                    // 00A2  adi $3C
                    cpu.adi(0x3C)?;
                    // 00A4  plo r7
                    cpu.plo(R7)?;
                    // 00A5  sex r7
                    cpu.sex(R7)?;
                    // 00A6  ghi r5
                    cpu.ghi(R5)?;
                    // 00A7  and
                    cpu.and()?;
                    // 00A8  irx
                    cpu.irx()?;
                    // 00A9  bnz shoot
                    if cpu.bnz(0x00AF)? {
                        break;
                    }
                }
                if cpu.at(0x00AB) {
                    // 00AB  glo r5
                    cpu.glo(R5)?;
                    // 00AC  and
                    cpu.and()?;
                    // 00AD  bz aim
                    if cpu.bz(0x008C)? {
                        continue;
                    }
                }
                break;
            }
            // shoot:
            if cpu.at(0x00AF) {
                // 00AF  irx
                cpu.irx()?;
                // 00B0  ldxa
                cpu.ldxa()?;
                // 00B1  phi r6
                cpu.phi(R6)?;
                // 00B2  ldx
                cpu.ldx()?;
                // 00B3  plo r6
                cpu.plo(R6)?;
                // 00B4  inc rc
                cpu.inc(RC)?;
                // 00B5  br turn
                cpu.br(0x004F)?;
                continue;
            }
            break;
        }
        // win:
        if cpu.at(0x00B7) {
            // 00B7  seq
            cpu.seq()?;
            // 00B8  ldi $43
            cpu.ldi(0x43)?;
            // 00BA  br tell
            cpu.br(0x00BE)?;
        }
        // lose:
        if cpu.at(0x00BC) {
            // 00BC  ldi $4E
            cpu.ldi(0x4E)?;
        }
        // tell:
        if cpu.at(0x00BE) {
            // 00BE  plo r8
            cpu.plo(R8)?;
            // 00BF  ldi $9E
            cpu.ldi(0x9E)?;
            // 00C1  plo r9
            cpu.plo(R9)?;
            // 00C2  glo r8
            cpu.glo(R8)?;
            // 00C3  sep r4
            return cpu.sep(R4);
        }
        if cpu.at(0x00C4) {
            // 00C4  ldi $D6
            cpu.ldi(0xD6)?;
            // 00C6  plo r9
            cpu.plo(R9)?;
            // 00C7  ldi $59
            cpu.ldi(0x59)?;
            // 00C9  sep r4
            return cpu.sep(R4);
        }
        loop {
            // held:
            if cpu.at(0x00CA) {
                // 00CA  b4 held
                if cpu.b4(0x00CA)? {
                    continue;
                }
            }
            break;
        }
        loop {
            // again:
            if cpu.at(0x00CC) {
                // 00CC  bn4 again
                if cpu.bn4(0x00CC)? {
                    continue;
                }
            }
            break;
        }
        if cpu.at(0x00CE) {
            // 00CE  br round
            return cpu.br(0x0021);
        }
        Ok(())
    })
}

fn draw_shape(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        'loop_0100: loop {
            // drawn:
            if cpu.at(0x0100) {
                // 0100  sep r3
                return cpu.sep(R3);
            }
            // draw_shape:
            if cpu.at(0x0101) {
                // 0101  plo r8
                cpu.plo(R8)?;
                // 0102  lda r8
                cpu.lda(R8)?;
                // 0103  plo rb
                cpu.plo(RB)?;
                // 0104  sex r8
                cpu.sex(R8)?;
                // 0105  glo r9
                cpu.glo(R9)?;
            }
            loop {
                // line:
                if cpu.at(0x0106) {
                    // 0106  plo ra
                    cpu.plo(RA)?;
                    // 0107  ldn ra
                    cpu.ldn(RA)?;
                    // 0108  xor
                    cpu.xor()?;
                    // 0109  irx
                    cpu.irx()?;
                    // 010A  str ra
                    cpu.str(RA)?;
                    // 010B  glo ra
                    cpu.glo(RA)?;
                    // 010C  adi $01
                    cpu.adi(0x01)?;
                    // 010E  plo ra
                    cpu.plo(RA)?;
                    // 010F  ldn ra
                    cpu.ldn(RA)?;
                    // 0110  xor
                    cpu.xor()?;
                    // 0111  irx
                    cpu.irx()?;
                    // 0112  str ra
                    cpu.str(RA)?;
                    // 0113  dec rb
                    cpu.dec(RB)?;
                    // 0114  glo rb
                    cpu.glo(RB)?;
                    // 0115  bz drawn
                    if cpu.bz(0x0100)? {
                        continue 'loop_0100;
                    }
                }
                if cpu.at(0x0117) {
                    // 0117  glo ra
                    cpu.glo(RA)?;
                    // 0118  adi $07
                    cpu.adi(0x07)?;
                    // 011A  br line
                    cpu.br(0x0106)?;
                    continue;
                }
                break;
            }
            break;
        }
        Ok(())
    })
}

fn frame(machine: &mut Machine) -> Flow {
    Cpu::in_locals(machine, |cpu| {
        loop {
            // resume:
            if cpu.at(0x011C) {
                // 011C  ldxa
                cpu.ldxa()?;
                // 011D  ret
                return cpu.ret();
            }
            // frame:
            if cpu.at(0x011E) {
                // 011E  dec r2
                cpu.dec(R2)?;
                // 011F  sav
                cpu.sav()?;
                // 0120  dec r2
                cpu.dec(R2)?;
                // 0121  str r2
                cpu.str(R2)?;
                // 0122  nop
                cpu.nop()?;
                // 0123  nop
                cpu.nop()?;
                // 0124  nop
                cpu.nop()?;
                // 0125  ldi $03
                cpu.ldi(0x03)?;
                // 0127  phi r0
                cpu.phi(R0)?;
                // 0128  ldi $00
                cpu.ldi(0x00)?;
                // 012A  plo r0
                cpu.plo(R0)?;
            }
            loop {
                // repeat:
                if cpu.at(0x012B) {
                    // 012B  glo r0
                    cpu.glo(R0)?;
                    // 012C  sex r2
                    cpu.sex(R2)?;
                    // 012D  sex r2
                    cpu.sex(R2)?;
                    // 012E  dec r0
                    cpu.dec(R0)?;
                    // 012F  plo r0
                    cpu.plo(R0)?;
                    // 0130  sex r2
                    cpu.sex(R2)?;
                    // 0131  dec r0
                    cpu.dec(R0)?;
                    // 0132  plo r0
                    cpu.plo(R0)?;
                    // 0133  sex r2
                    cpu.sex(R2)?;
                    // 0134  dec r0
                    cpu.dec(R0)?;
                    // 0135  plo r0
                    cpu.plo(R0)?;
                    // 0136  bn1 repeat
                    if cpu.bn1(0x012B)? {
                        continue;
                    }
                }
                break;
            }
            if cpu.at(0x0138) {
                // 0138  br resume
                cpu.br(0x011C)?;
                continue;
            }
            break;
        }
        Ok(())
    })
}

#[rustfmt::skip]
fn main() -> std::process::ExitCode {
    let title = "Teaser";
    let game = recomp81_player::Game::elf(title, include_bytes!("game.bin"));
    let about = "Shoot stars until they ring a black hole: press a star's number, and then IN.";
    let game = game.about(about);
    let keys = [("1", "aim at a star, and so 2 to 9"), ("in", "shoot, or play again")];
    let game = game.keys(&keys);
    let settings = recomp81_player::settings::ElfSettings::NONE;
    let settings = settings.ram(recomp81_player::settings::ElfRam::K4);
    let game = game.elf_settings(settings);
    recomp81_player::main(game.elf_translation(&TRANSLATION))
}
