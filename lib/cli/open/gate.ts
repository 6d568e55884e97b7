import { createHash, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Only digests are compared, so the time that a look-up takes says nothing of a secret. */
const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

function newSecret(kept: Set<string>): string {
  const secret = randomBytes(24).toString("base64url");
  kept.add(digestOf(secret));
  return secret;
}

const shownBy = ({ headers }: IncomingMessage): string =>
  digestOf(headers.authorization?.replace(/^Bearer /, "") ?? "");

/** Another site can point a name of its own at 127.0.0.1, or send a request from its page. */
export function checkAddresses({ headers: { host, origin }, method, socket }: IncomingMessage): void {
  const own = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!own.includes(host ?? "")) throw new Refusal(403, "This server answers only to its own address.");
  // A browser leaves out the origin only when a page reads from its own site.
  const isOwnPage = origin === undefined ? method === "GET" || method === "HEAD" : origin === `http://${host}`;
  if (!isOwnPage) throw new Refusal(403, "This server answers only to its own page.");
}

/**
 * A link's token works once, and buys the key that the tab then sends. A cookie would not do: the browser would hand it
 * to every other server on this machine.
 */
export class Gate {
  private readonly tokens = new Set<string>();
  private readonly keys = new Set<string>();

  /** Takes the place of any that is still unused. */
  newToken(): string {
    this.tokens.clear();
    return newSecret(this.tokens);
  }

  redeem(request: IncomingMessage): string {
    if (!this.tokens.delete(shownBy(request)))
      throw new Refusal(
        401,
        "This link has been used, or is from an earlier run. Press Enter in the terminal for a new one.",
      );
    return newSecret(this.keys);
  }

  checkKey(request: IncomingMessage): void {
    if (!this.keys.has(shownBy(request))) throw new Refusal(401, "Open the link that `hookline open` printed.");
  }
}
