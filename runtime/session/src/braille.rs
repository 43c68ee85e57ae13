//! Braille characters, which give a terminal eight dots in each cell.

const BLANK: u32 = 0x2800;
/// The bit for each dot, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// `is_set` is asked of each column, 0 or 1, and each row, 0 to 3.
pub fn character(is_set: impl Fn(usize, usize) -> bool) -> char {
    let places = (0..DOTS.len()).flat_map(|y| [(0, y), (1, y)]);
    let set = places.filter(|&(x, y)| is_set(x, y));
    let code = set.fold(BLANK, |all, (x, y)| all | DOTS[y][x]);
    char::from_u32(code).expect("Unicode has all 256 patterns")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_dot_is_in_its_place() {
        let dots = (0..8).map(|dot| character(|x, y| 2 * y + x == dot));
        assert_eq!(String::from_iter(dots), "⠁⠈⠂⠐⠄⠠⡀⢀");
    }
}
