/** No origin, so no storage and no way into the page; no source but its own code, so no network. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// The frame only starts the worker, which inherits its policy, and reports the worker's death.
const DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  addEventListener("message", ({ source, data, ports: [toWorker, toFrame] }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (event) => toFrame.postMessage(event.message || "its worker could not start");
    worker.postMessage(null, [toWorker]);
    toFrame.onmessage = () => worker.terminate();
  });
</script>`;

export interface Frame {
  /** Leads to the worker. */
  port: MessagePort;
  /** Ends the worker, even in an endless loop. */
  destroy(): void;
}

export function openFrame(workerCode: Promise<Uint8Array>, onCrash: (message: string) => void): Frame {
  const toWorker = new MessageChannel();
  const toFrame = new MessageChannel();
  toFrame.port1.onmessage = ({ data }) => onCrash(String(data));

  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.title = "Sandbox";
  frame.srcdoc = DOCUMENT;
  frame.onload = async () => {
    frame.onload = null;
    const code = await workerCode;
    frame.contentWindow?.postMessage(code, "*", [toWorker.port2, toFrame.port2]);
  };
  document.body.append(frame);

  return {
    port: toWorker.port1,
    destroy() {
      toFrame.port1.postMessage("stop");
      toWorker.port1.close();
      toFrame.port1.close();
      frame.remove();
    },
  };
}
