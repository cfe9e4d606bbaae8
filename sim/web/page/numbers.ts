export type Point = [x: number, y: number];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** With at most `places` decimals, and no trailing zero. */
export function rounded(value: number, places: number): string {
  return String(Number(value.toFixed(places)));
}
