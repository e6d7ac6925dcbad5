import { liveRegion } from "./app/announce.js";
import { watchReleases } from "./app/release.js";
import { startRouter } from "./app/router.js";
import { startSound } from "./app/sound.js";
import { stage, startStage } from "./app/stage.js";
import { startTheme } from "./app/theme.js";

stage.append(liveRegion());
startTheme();
startStage();
startSound();
startRouter();
watchReleases();
