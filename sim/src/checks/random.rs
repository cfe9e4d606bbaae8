//! Seeded random play.

use std::iter;

use springtail::game::Encode;

/// The longest holds, in ticks: from a tap to a run across a screen. Each is as likely.
const HOLDS: [u64; 6] = [2, 6, 16, 16, 40, 120];

/// The ends of a signed or an unsigned byte, where sticks rest when they are pushed hard.
const EXTREMES: [u8; 3] = [0x7f, 0x80, 0xff];

/// Endless random inputs, which are the same for a seed on every machine.
///
/// Each byte is held for a while, as people hold buttons and sticks, so that play gets somewhere.
/// Then it is let go, has one bit flipped, is pushed to an extreme, or is drawn afresh.
///
/// ```
/// use springtail::controller::Buttons;
/// use springtail_sim::random_inputs;
///
/// let minute: Vec<[Buttons; 2]> = random_inputs(7).take(60 * 60).collect();
/// assert!(minute.iter().any(|[one, two]| one != two));
/// ```
pub fn random_inputs<I: Encode>(seed: u64) -> impl Iterator<Item = I> + Clone {
    let mut random = SplitMix(seed);
    let (mut bytes, mut ticks_left) = (vec![0; I::BYTES], vec![0; I::BYTES]);
    iter::repeat_with(move || {
        for (byte, left) in bytes.iter_mut().zip(&mut ticks_left) {
            if *left == 0 {
                *byte = match random.below(8) {
                    0 => 0,
                    1 | 2 => *byte ^ (1 << random.below(8)),
                    3 => random.pick(&EXTREMES),
                    _ => random.below(256) as u8,
                };
                let longest = random.pick(&HOLDS);
                *left = 1 + random.below(longest);
            }
            *left -= 1;
        }
        I::decode(&bytes)
    })
}

/// The SplitMix64 generator. A crate's could change its sequence, and so what users' seeds mean.
#[derive(Clone)]
struct SplitMix(u64);

impl SplitMix {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ (mixed >> 31)) % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }
}
