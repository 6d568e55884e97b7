import type { Metadata } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { SiteServices } from "@/components/playground/site-services";
import { RESTORE_THEME_SCRIPT } from "@/components/ui/theme-script";
import "./globals.css";

const inter = localFont({
  src: "../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  variable: "--font-inter",
  weight: "100 900",
});
const code = localFont({
  src: "../node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2",
  variable: "--font-code",
  weight: "100 800",
  adjustFontFallback: false,
});

export const metadata: Metadata = {
  title: { default: "Hookline: a playground for Claude Code hooks", template: "%s · Hookline" },
  description:
    "Compose a Claude Code hook, run it in your browser, see what Claude Code would do and why, and export it.",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={`${inter.variable} ${code.variable}`} suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: RESTORE_THEME_SCRIPT }} />
      </head>
      <body>
        {children}
        <SiteServices />
      </body>
    </html>
  );
}
