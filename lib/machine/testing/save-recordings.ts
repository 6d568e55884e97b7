// Vitest runs this before each test file while recording.
import { afterAll } from "vitest";
import { saveRecording } from "./recorded";

// eslint-disable-next-line no-empty-pattern -- Vitest wants the first argument destructured.
afterAll(({}, file) => saveRecording(file));
