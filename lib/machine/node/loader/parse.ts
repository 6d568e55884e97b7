import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import type { Place } from "@/lib/machine/guest/guest";

export type Format = "commonjs" | "module";

export interface Parsed {
  format: Format;
  /** JavaScript, with every line where it was in the file. */
  code: string;
  tree: Program;
}

interface ParserError extends Error {
  pos: number;
  loc: { line: number };
}

/** Code from `-e` or stdin goes by a made-up name in the working folder. */
export const isInline = (file: string): boolean => /\/\[(eval|stdin)\]$/.test(file);

/** A syntax error, which has no stack to say where it is. */
export class BadSyntax extends SyntaxError {
  #place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.#place = place;
  }

  static placeOf(error: unknown): Place | undefined {
    return error instanceof BadSyntax ? error.#place : undefined;
  }
}

/** Puts the parser's commonest complaints in V8's words. */
function reword({ message, pos }: ParserError, code: string): string {
  const [token] = /^(?:[\w$]+|\S)/.exec(code.slice(pos)) ?? [];
  if (message.startsWith("'import' and 'export'")) {
    return token === "import" ? "Cannot use import statement outside a module" : "Unexpected token 'export'";
  }
  if (/\bawait\s+$/.test(code.slice(0, pos)))
    return "await is only valid in async functions and the top level bodies of modules";
  if (message.startsWith("Unterminated string")) return "Invalid or unexpected token";
  if (!message.startsWith("Unexpected token (")) return message.replace(/ \(\d+:\d+\)$/, "");
  if (!token) return "Unexpected end of input";
  return `Unexpected ${/^[\w$]/.test(token) ? "identifier" : "token"} '${token}'`;
}

function parseAs(format: Format, code: string): Parsed {
  const isModule = format === "module";
  const tree = parse(code, {
    ecmaVersion: "latest",
    sourceType: isModule ? "module" : "script",
    allowReturnOutsideFunction: !isModule,
    locations: true,
  });
  return { format, code, tree };
}

/** Without a `format`, code is CommonJS unless it can only be an ES module. */
function parseEither(code: string, format: Format | undefined): Parsed {
  if (format) return parseAs(format, code);
  try {
    return parseAs("commonjs", code);
  } catch (asScript) {
    try {
      return parseAs("module", code);
    } catch (asModule) {
      throw (asModule as ParserError).pos > (asScript as ParserError).pos ? asModule : asScript;
    }
  }
}

export function parseScript(text: string, file: string, format: Format | undefined, isTypeScript: boolean): Parsed {
  let code = text.replace(/^\uFEFF/, "").replace(/^#!/, "//");
  try {
    if (isTypeScript) code = transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;
    return parseEither(code, format);
  } catch (error) {
    if (!(error instanceof Error && "loc" in error)) throw error;
    const failure = error as ParserError;
    throw new BadSyntax(reword(failure, code), isInline(file) ? {} : { file, line: failure.loc.line });
  }
}
