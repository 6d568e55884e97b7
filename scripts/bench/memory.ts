import type { Browser } from "@playwright/test";

interface HeapUsage {
  usedSize: number;
  backingStorageSize?: number;
}

/** Megabytes of live objects and buffers in every page and worker, the sandbox's included, after a collection. */
export async function liveMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  let bytes = 0;
  let lastId = 0;
  for (const { targetId } of targetInfos.filter(({ type }) => type === "page" || type === "worker")) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId });
    const ask = async <Result>(method: string): Promise<Result> => {
      const asked = ++lastId;
      const reply = new Promise<Result>((resolve) => {
        session.on("Target.receivedMessageFromTarget", ({ message }) => {
          const { id, result } = JSON.parse(message);
          if (id === asked) resolve(result);
        });
      });
      await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: asked, method }) });
      return reply;
    };
    await ask("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await ask<HeapUsage>("Runtime.getHeapUsage");
    bytes += usedSize + backingStorageSize;
  }
  await session.detach();
  return bytes / 1e6;
}
