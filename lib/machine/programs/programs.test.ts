import { describe } from "vitest";
import { testAgainstRealPrograms } from "./testing/compare";

describe.each(["grep", "sed", "awk", "text", "files", "jq"])("%s", (name) => testAgainstRealPrograms(name));
