// Connects the parts. Each changes the state through the boards alone, and draws what the boards tell it.

import { connectActions } from "./actions.js";
import { connectBoardList } from "./board-list.js";
import { Boards } from "./boards.js";
import { $ } from "./dom.js";
import { connectEditing } from "./editing.js";
import { connectExamples } from "./examples.js";
import { Grid } from "./grid.js";
import { keep } from "./keeping.js";
import { connectNotice } from "./notice.js";
import { Opener } from "./opener.js";
import { connectPad } from "./pad.js";
import { resultView } from "./result.js";
import { connectRules } from "./rules.js";
import { TextBox } from "./text-box.js";
import { connectVariantCard } from "./variant-card.js";
import { Verdict } from "./verdict.js";

const boards = new Boards();
const opener = new Opener(boards);
connectNotice(boards);
keep(boards, opener);

const grid = new Grid($("grid"));
const result = resultView(grid);
const verdict = new Verdict(boards, result.show);

boards.follow((state) => {
  result.wait(boards.history.id); // first, so that no fault in drawing can leave an earlier pass standing
  grid.draw(state, boards.reading);
  verdict.update();
});
connectEditing(boards, grid, new TextBox(opener));
connectPad(boards, grid);
connectActions(boards, opener);
connectRules(boards);
connectVariantCard(boards);
connectBoardList(boards);
connectExamples(opener);
