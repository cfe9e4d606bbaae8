// Reading Thumb instructions. A `word` has the first halfword on top.

export const PC = 15;

/** @type {(word: number, lowest: number, count?: number) => number} */
export const field = (word, lowest, count = 1) => (word >>> lowest) & ((1 << count) - 1);

/** @type {(word: number, mask: number, pattern: number) => boolean} */
export const matches = (word, mask, pattern) => (word & mask) === (pattern | 0);

/**
 * @param {number} condition
 * @param {number} status The flags N, Z, C and V are its top four bits.
 */
export function holds(condition, status) {
  const [n, z, c, v] = [31, 30, 29, 28].map((bit) => field(status, bit) === 1);
  const even = [z, c, n, v, c && !z, n === v, n === v && !z, true][condition >> 1];
  return even !== Boolean(condition & 1);
}
