import { expect, test } from "vitest";
import { withField } from "./edit-field";

const call = (tool_name, tool_input, tool_response) => ({ tool_name, tool_input, tool_response });

test("a stored result follows the input where it repeats it, and keeps the rest", () => {
  const write = call("Write", { file_path: "/p/a", content: "x" }, { type: "update", filePath: "/p/a", content: "x" });
  const moved = withField(withField(write, "tool_input.file_path", "b", "/p"), "tool_input.content", "y", "/p");
  expect(moved.tool_response).toEqual({ type: "update", filePath: "/p/b", content: "y" });

  const read = call("Read", { file_path: "/p/a" }, { file: { filePath: "/p/a", content: "real" } });
  expect(withField(read, "tool_input.file_path", "b", "/p").tool_response).toEqual({
    file: { filePath: "/p/b", content: "real" },
  });
});

test("a command's output is left alone, and a cleared field is left out", () => {
  const bash = call("Bash", { command: "ls", timeout: 5 }, { stdout: "a" });
  expect(withField(bash, "tool_input.timeout", undefined, "/p")).toStrictEqual(
    call("Bash", { command: "ls" }, { stdout: "a" }),
  );
});
