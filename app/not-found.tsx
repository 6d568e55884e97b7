import type { ReactNode } from "react";
import { ReadingPage } from "@/components/site/reading-page";
import { publicPath } from "@/lib/sandbox/public-path";

export default function NotFound(): ReactNode {
  return (
    <ReadingPage title="There is no such page">
      <p className="text-base">
        Go to the{" "}
        <a className="link" href={publicPath("")}>
          playground
        </a>
        , or look for what you wanted among the{" "}
        <a className="link" href={publicPath("recipes/")}>
          recipes
        </a>{" "}
        and{" "}
        <a className="link" href={publicPath("events/")}>
          events
        </a>
        .
      </p>
    </ReadingPage>
  );
}
