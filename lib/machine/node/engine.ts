import { rememberRealm } from "@/lib/machine/guest/realm";

/** The real JavaScript engine, which runs the scripts' code and their promises. */
export interface Engine {
  /** Resolves once every promise that can settle has done so. */
  settle(): Promise<void>;
  /** Reasons of rejected promises that nothing has handled. */
  rejections: unknown[];
}

let lastTurn: Promise<unknown> = Promise.resolve();

function watchRejections(report: (reason: unknown) => void): () => void {
  if (typeof addEventListener === "undefined") {
    process.on("unhandledRejection", report);
    return () => void process.off("unhandledRejection", report);
  }
  const listener = (event: PromiseRejectionEvent): void => {
    event.preventDefault();
    report(event.reason);
  };
  addEventListener("unhandledrejection", listener);
  return () => removeEventListener("unhandledrejection", listener);
}

async function takeTurn(shared: object[], use: (engine: Engine) => Promise<void>): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  const rejections: unknown[] = [];
  const stopWatching = watchRejections((reason) => rejections.push(reason));
  // Rejections are reported in a task of their own, which may come after the first message but not after the second.
  const settle = (): Promise<void> =>
    new Promise((resolve) => {
      port1.onmessage = ({ data: isSecond }) => (isSecond ? resolve() : port2.postMessage(true));
      port2.postMessage(false);
    });

  const restoreRealm = rememberRealm(shared);
  try {
    await use({ settle, rejections });
  } finally {
    // The mark cannot be removed, so the sandbox's own check fails too and it starts again.
    if (!restoreRealm()) Reflect.defineProperty(globalThis, Symbol.for("spoiled"), { value: true });
    await settle();
    stopWatching();
    port1.close();
  }
}

/** Lends the engine to one script at a time, then undoes what the script did to built-in objects and to `shared`. */
export function borrowEngine(shared: object[], use: (engine: Engine) => Promise<void>): Promise<void> {
  const turn = lastTurn.then(() => takeTurn(shared, use));
  lastTurn = turn.catch(() => undefined);
  return turn;
}
