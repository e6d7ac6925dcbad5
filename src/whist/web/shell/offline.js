/** Sets the page up for play on the device. Only the editions that offer it ever load this. */

import { device, engine, startEngine } from "../client/device/engine.js";
import { memory } from "../client/device/memory.js";
import { followDownload, startDownload } from "../client/device/release-files.js";
import { clubAndDevice } from "../client/device/routing.js";
import { startSyncing, sync } from "../client/device/sync.js";
import { hasServer } from "../client/edition.js";
import { useTransport } from "../client/transport.js";
import { keepInstallOffer } from "../ui/install.js";
import { toast } from "../ui/toast.js";

export function startOffline() {
  useTransport(hasServer ? clubAndDevice : device);
  engine.addEventListener("notice", (event) => toast(/** @type {CustomEvent<string>} */ (event).detail));
  if (!hasServer || memory.get("wanted")) startDownload();
  if (hasServer) {
    startSyncing();
    followDownload(({ state }) => state === "ready" && memory.get("lacksProgress") && sync());
  } else {
    startEngine();
    keepInstallOffer();
  }
}
