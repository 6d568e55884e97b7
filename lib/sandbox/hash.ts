// Loaded beside the first download, to keep it out of the page's own script.
export { sha256 } from "@noble/hashes/sha2.js";
export { bytesToHex } from "@noble/hashes/utils.js";
