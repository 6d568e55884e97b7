export const isVersion = (text: string): boolean => /^\d{1,4}\.\d{1,4}\.\d{1,4}$/.test(text);

export const compareVersions = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export const isOlder = (version: string, than: string): boolean => compareVersions(version, than) < 0;
