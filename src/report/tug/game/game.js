// A game's page: its animation, and a drawing for each sweep.

import { find, pageData } from "../../assets/page.js";
import { createPlayer } from "../../assets/player.js";
import { createStage } from "../../assets/stage.js";

/** @typedef {import("../../assets/stage.js").Playback} GameScene */

/** @type {{scene: GameScene | null, sweeps: (GameScene | null)[]}} */
const game = pageData();

if (game.scene) {
  const show = createStage(find("#stage"), game.scene);
  createPlayer(find("#player"), game.scene.times, 0, (_, seconds) => show(seconds));
}
game.sweeps.forEach((scene, index) => scene && createStage(find(`#sweep-${index}`), scene)(0));
