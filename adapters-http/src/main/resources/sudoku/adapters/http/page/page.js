// Connects the parts. Each changes the state through the boards alone, and draws what the boards tell it.

import { connectActions } from "./actions.js";
import { connectBoardList } from "./board-list.js";
import { Boards } from "./boards.js";
import { $ } from "./dom.js";
import { connectEditing } from "./editing.js";
import { connectExamples } from "./examples.js";
import { Grid } from "./grid.js";
import { connectKeeping } from "./keeping.js";
import { connectNotice } from "./notice.js";
import { Opener } from "./opener.js";
import { connectPad } from "./pad.js";
import { ResultView } from "./result.js";
import { connectRules } from "./rules.js";
import { ignoreStrayTaps } from "./stray-taps.js";
import { TextBox } from "./text-box.js";
import { connectVariantCard } from "./variant-card.js";
import { Verdict } from "./verdict.js";

const boards = new Boards();
const grid = new Grid($("grid"));
const result = new ResultView(boards, grid);
const verdict = new Verdict(boards, (...found) => result.show(...found));
const opener = new Opener(boards, (problem) => result.refuse(problem));

connectNotice(boards);
connectKeeping(boards, opener);
boards.follow((state) => {
  grid.draw(state, boards.reading);
  verdict.update();
});
connectEditing(boards, grid, new TextBox(opener));
connectPad(boards, grid);
connectActions(boards, opener);
connectRules(boards, opener);
connectVariantCard(boards);
connectBoardList(boards);
connectExamples(opener);
ignoreStrayTaps();
