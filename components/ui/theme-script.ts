export const THEME_KEY = "hookline-theme";

/** Runs before first paint, so that a chosen theme never flashes. Blocked storage leaves the system's theme. */
export const RESTORE_THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem("${THEME_KEY}")??""}catch{}`;
