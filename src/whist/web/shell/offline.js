/** Sets the page up for play on the device. Only the editions that offer it ever load this. */

import { device, notices, startEngine } from "../client/device/engine.js";
import { memory } from "../client/device/memory.js";
import { keepFiles } from "../client/device/release-files.js";
import { roaming } from "../client/device/roaming.js";
import { sendUp } from "../client/device/sending.js";
import { hasServer } from "../client/edition.js";
import { useTransport } from "../client/transport.js";
import { toast } from "../ui/toast.js";

export function startOffline() {
  useTransport(hasServer ? roaming : device);
  notices.addEventListener("notice", (event) => toast(/** @type {CustomEvent<string>} */ (event).detail));
  if (!hasServer || memory.get("wanted")) keepFiles();
  if (hasServer) addEventListener("online", sendUp);
  else startEngine();
}
