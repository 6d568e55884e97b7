import type { NextConfig } from "next";

process.env.NEXT_TELEMETRY_DISABLED = "1";

const basePath = process.env.BASE_PATH ?? "";

const config: NextConfig = {
  output: "export",
  trailingSlash: true,
  basePath,
  env: { NEXT_PUBLIC_BASE_PATH: basePath },
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  distDir: process.env.SITE_DIR,
  // `npm test` runs the type checker itself.
  typescript: { ignoreBuildErrors: true },
};

export default config;
