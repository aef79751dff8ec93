/** A problem that the user can mend. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Something that the files leave open, and a key of the recipe settles. */
export interface Question {
  key: 'textColumns' | 'dateColumns' | 'dateOrder' | 'twoDigitYearsFrom';
  title: string;
  /** The file that raised it, which the user may leave out instead. */
  file?: string;
  /** Where several may be chosen, their values are joined into one list. */
  many?: boolean;
  options: { label: string; detail?: string; value: string | number | string[]; picked?: boolean }[];
}

export type Answer = Question['options'][number]['value'] | { leaveOut: string };

/** The editor asks the question. The command line prints the message, which says what to set. */
export class OpenQuestion extends InputError {
  constructor(
    message: string,
    readonly question: Question,
  ) {
    super(message);
  }
}

/** Undefined if the file that `look` asks for is not there. Any other failure, such as a lack of permission, is thrown. */
export function unlessMissing<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as { code?: string }).code ?? '')) return undefined;
    throw error;
  }
}

/** Undefined in place of an error that the user could mend, for work that can be done without. */
export function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** Whether the user can mend it. The system's own errors name the file and the cause, such as a full disk. */
export function isInputError(error: unknown): error is Error {
  return error instanceof Error && (error.name === 'InputError' || 'syscall' in error);
}
