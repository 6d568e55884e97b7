declare module "pyodide/pyodide.asm.mjs" {
  const createModule: (settings: object) => Promise<unknown>;
  export default createModule;
}
