// What the kernel and its host agree on. This file is both TypeScript and AssemblyScript.

// Kinds of character. The host works out a code unit's when it is first met, and a surrogate's each time.
export const UNKNOWN = 0;
export const OTHER = 1;
export const LETTER = 2;
export const DIGIT = 3;
export const MARK = 4;
export const UNSPACED = 5;
export const APOSTROPHE = 6;
export const HYPHEN = 7;

/** In place of an id, for a run in a script without spaces. */
export const UNSEGMENTED = -1;
/** The most code units in one call. */
export const WINDOW = 1 << 16;

// Where each array starts in memory, in bytes.
export const KINDS = 1 << 16;
export const TEXT = KINDS + (1 << 16);
/** A load may reach past the text's end. */
export const IDS = TEXT + 2 * WINDOW + 64;
export const STARTS = IDS + 4 * WINDOW;
export const ENDS = STARTS + 4 * WINDOW;
export const FOLLOWS = ENDS + 4 * WINDOW;
export const SPELLINGS = FOLLOWS + WINDOW;
