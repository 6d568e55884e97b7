import type { ReactNode } from "react";
import { GitSection } from "./git-section";
import { MachineSection, TranscriptSection, VariablesSection } from "./machine-sections";
import { ProgramsSection } from "./programs-section";
import { HttpSection, McpSection, ModelSection } from "./reply-sections";
import { StartSection } from "./start-section";

export function EnvironmentPanel(): ReactNode {
  return (
    <div className="divide-y">
      <ProgramsSection />
      <GitSection />
      <MachineSection />
      <StartSection />
      <VariablesSection />
      <TranscriptSection />
      <HttpSection />
      <ModelSection />
      <McpSection />
    </div>
  );
}
