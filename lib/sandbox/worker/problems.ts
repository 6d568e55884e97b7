// A bundle of its own, since the first verdict needs neither the rules nor their parsers.
export { findProblems } from "@/lib/check/problems/find-problems";
export { probesFor } from "@/lib/check/problems/search/probes";
