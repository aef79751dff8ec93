/** A problem that the user can mend. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Whether the user can mend it. The system's own errors name the file and the cause, such as a full disk. */
export function isInputError(error: unknown): error is Error {
  return error instanceof Error && (error.name === 'InputError' || 'syscall' in error);
}
