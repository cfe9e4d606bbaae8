/** Such as "Time up", from "time_up". */
export function title(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll('_', ' ');
}

/** One of the command's messages, which begin in lower case and have no full stop. */
export function sentence(message: string): string {
  // A file's name or a key keeps its case.
  const text = message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return /[.?]$/.test(text) ? text : `${text}.`;
}

export function reason(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
