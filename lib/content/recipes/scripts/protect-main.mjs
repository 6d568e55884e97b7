#!/usr/bin/env node
// Blocks force pushes, and commits and pushes to these branches.
import { gitChangesIn } from "./lib/branches.mjs";
import { deny, fits, readPayload } from "./lib/guard.mjs";

const BRANCHES = ["main", "master"];
const BLOCK_COMMITS = true;
const BLOCK_PUSHES = true;
const BLOCK_FORCE = true;
const BLOCK_FORCE_WITH_LEASE = true;

function protect(branch) {
  // A push may name its branches by a pattern.
  const name = BRANCHES.find((each) => fits(each, branch));
  if (name) deny(`${name} is protected. Work on another branch and open a pull request.`);
}

for (const { kind, branch } of gitChangesIn(readPayload())) {
  if (kind === "commit" && BLOCK_COMMITS) protect(branch);
  if (kind === "push" && BLOCK_PUSHES) protect(branch);
  if (kind === "force" && BLOCK_FORCE) deny("Force pushes are blocked. Push a new commit instead.");
  if (kind === "lease" && BLOCK_FORCE_WITH_LEASE) {
    deny("Force pushes are blocked, even with a lease. Push a new commit instead.");
  }
}
