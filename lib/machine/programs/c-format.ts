export const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[lh]*([^]|$)/g;

export interface Conversion {
  flags: string;
  width: number;
  precision?: number;
  type: string;
}

/** C rounds an exact half to the even digit, and JavaScript rounds it up. */
function fixed(value: number, digits: number): string {
  if (value >= 1e21) return BigInt(value).toString() + (0).toFixed(digits).slice(1);
  const exact = value.toFixed(100);
  const cut = exact.indexOf(".") + 1 + digits;
  const truncated = exact.slice(0, cut).replace(/\.$/, "");
  return /^50*$/.test(exact.slice(cut)) && /[02468]$/.test(truncated) ? truncated : value.toFixed(digits);
}

function exponential(value: number, digits: number): string {
  return value.toExponential(digits).replace(/(?<=e[+-])\d$/, "0$&");
}

function general(value: number, precision: number): string {
  const exponent = Number(value.toExponential(precision - 1).split("e")[1]);
  const text =
    exponent < -4 || exponent >= precision ? exponential(value, precision - 1) : fixed(value, precision - 1 - exponent);
  return text.replace(/\.(\d*?)0*(?=e|$)/, (_, kept: string) => (kept ? `.${kept}` : ""));
}

function digitsOf(value: number, { type, precision }: Conversion): string {
  const digits = Math.min(precision ?? 6, 90);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : "inf";
  if (/f/i.test(type)) return fixed(value, digits);
  if (/e/i.test(type)) return exponential(value, digits);
  if (/g/i.test(type)) return general(value, digits || 1);
  return value.toString(/x/i.test(type) ? 16 : type === "o" ? 8 : 10).padStart(precision ?? 0, "0");
}

export function padded(text: string, { flags, width }: Conversion): string {
  return flags.includes("-") || width < 0 ? text.padEnd(Math.abs(width)) : text.padStart(width);
}

/** One numeric conversion of C's printf. */
export function formatNumber(value: number, conversion: Conversion): string {
  const { flags, width, type } = conversion;
  const sign = value < 0 ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const digits = digitsOf(Math.abs(value), conversion);
  const text =
    sign + (flags.includes("0") && !flags.includes("-") ? digits.padStart(width - sign.length, "0") : digits);
  return padded(/[A-Z]/.test(type) ? text.toUpperCase() : text, conversion);
}

/** A format with one numeric conversion, such as `%.2f`. */
export function formatWith(format: string, value: number): string {
  return format.replace(CONVERSION, (_, flags: string, width: string, precision: string | undefined, type: string) =>
    type === "%"
      ? type
      : formatNumber(value, {
          flags,
          width: Number(width),
          precision: precision === undefined ? undefined : Number(precision),
          type,
        }),
  );
}
