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
startRouter();
watchReleases();
