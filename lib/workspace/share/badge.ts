export const BADGE_FILE = "badge.svg";

/** Markdown for a README. `site` is the address of the Hookline that opens the link, and serves the picture too. */
export function badgeFor(site: string, fragment: string, title: string): string {
  const text = title.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|]/g, "\\$&");
  const base = site.replace(/[()]/g, "\\$&");
  return `[![${text}: try it in Hookline](${base}${BADGE_FILE})](${base}#${fragment})`;
}
