import { drawPack as drawClassic } from "../classic/pack.js";

export const drawPack = () => drawClassic().replaceAll("classic", "modern");
