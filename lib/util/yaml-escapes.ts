/** JSON lets these stand in a string. YAML 1.1 takes some of them for line breaks, and forbids the rest. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Writes those characters of double-quoted strings as escapes, which JSON and YAML read alike. */
export function escapeCharacters(text: string, characters = UNPRINTABLE): string {
  return text.replace(characters, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
