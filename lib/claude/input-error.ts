/** Input that cannot be used. The message is written for the user. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result, or the message of the InputError that stood in its way. */
export function attempt<T>(work: () => T): { value?: T; error?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}
