/** A Python file, imported `with { type: "text" }`. */
declare module "*.py" {
  const text: string;
  export default text;
}
