package sudoku.adapters.format.internal.input;

import java.util.List;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.options.Judging;

/** What all inputs of one request share. Immutable. */
public record Setup(Judging judging, List<InputFormat> formats, Allowance allowance) {}
