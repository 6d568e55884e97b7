import { npmScript, sideBySide } from "./side-by-side";

const passed = await sideBySide(
  // The build rewrites declarations that the type checker reads, so these two take turns.
  [npmScript("types"), npmScript("build")],
  [npmScript("lint")],
  [{ name: "unit tests", command: ["vitest", "run", "--maxWorkers=100%"], live: true }],
);

// Browsers wait on the real clock, so they get the cores to themselves.
if (passed) await sideBySide([{ name: "browser tests", command: ["playwright", "test"], live: true }]);
