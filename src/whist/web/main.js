import { offersOffline } from "./client/edition.js";
import { watchReleases } from "./shell/release.js";
import { startRouter } from "./shell/router.js";
import { stage, startStage } from "./shell/stage.js";
import { startTheme } from "./shell/theme.js";
import { liveRegion } from "./ui/announce.js";
import { startSound } from "./ui/sound.js";

stage.append(liveRegion());
startTheme();
startStage();
startSound();
if (offersOffline)
  import("./shell/offline.js").then(({ startOffline }) => startOffline()).finally(startRouter);
else startRouter();
watchReleases();
