import { find, pageData } from "../assets/page.js";
import { createPlayer } from "../assets/player.js";
import { createStage } from "../assets/stage.js";

const scene = /** @type {Parameters<typeof createStage>[1]} */ (pageData());
const showScene = createStage(find("#stage"), scene);
createPlayer(find("#player"), scene.times, 0, (_index, seconds) => showScene(seconds));
