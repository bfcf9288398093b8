// Connects the parts. Each changes the state through the history alone, and draws what the history tells it.

import { connectActions } from "./actions.js";
import { $ } from "./dom.js";
import { connectEditing } from "./editing.js";
import { connectExamples } from "./examples.js";
import { Grid } from "./grid.js";
import { History } from "./history.js";
import { keep } from "./keeping.js";
import { connectNotice } from "./notice.js";
import { connectPad } from "./pad.js";
import { resultView } from "./result.js";
import { connectRules } from "./rules.js";
import { TextBox } from "./text-box.js";
import { Verdict } from "./verdict.js";

const history = new History();
connectNotice(history);
keep(history);

const grid = new Grid($("grid"));
const verdict = new Verdict(resultView(grid));
const textBox = new TextBox(history);

history.follow((state) => {
  grid.draw(state);
  verdict.check(state);
});
connectEditing(history, grid, textBox);
connectPad(history, grid);
connectActions(history, verdict, textBox);
connectRules(history, textBox);
connectExamples(textBox);
