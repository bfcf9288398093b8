package sudoku.adapters.format.internal.input;

import java.util.List;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.options.Judging;

/** What all inputs of one request share. Thread-safe. */
public final class Setup {
    final Judging judging;
    final List<InputFormat> formats;
    final Allowance allowance;
    final Variants variants;

    public Setup(Judging judging, List<InputFormat> formats, Allowance allowance) {
        this.judging = judging;
        this.formats = formats;
        this.allowance = allowance;
        this.variants = new Variants(judging, allowance);
    }
}
