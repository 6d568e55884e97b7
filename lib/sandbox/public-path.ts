/** The URL path of a file in `public/`, wherever the site is mounted. */
export function publicPath(path: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH ?? ""}/${path}`;
}
