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
  for (const { targetId } of targetInfos.filter(({ type }) => type === "page" || type === "worker")) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId });
    const ask = async <Result>(method: string): Promise<Result> => {
      const reply = new Promise<{ message: string }>((resolve) =>
        session.once("Target.receivedMessageFromTarget", resolve),
      );
      await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
      return JSON.parse((await reply).message).result;
    };
    await ask("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await ask<HeapUsage>("Runtime.getHeapUsage");
    bytes += usedSize + backingStorageSize;
  }
  await session.detach();
  return bytes / 1e6;
}
