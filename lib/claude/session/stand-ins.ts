/**
 * Seconds for what nobody scripted. They put a session's events in order, and are never shown as what something takes
 * on the user's machine.
 */
export const STAND_INS = {
  startHooks: 0.03,
  modelRequest: 0.1,
  /** A model answers later than a script does. */
  modelHook: 0.2,
  dialog: 0.6,
  /** A user takes a moment between turns, in which quick background hooks finish. */
  pause: 1.6,
};
