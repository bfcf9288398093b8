package sudoku.adapters.binary;

import java.util.List;
import java.util.OptionalInt;
import sudoku.adapters.format.InputFormat.Context;

/** The context of a caller that gives only the size: no symbols, and no count of memory. */
record SizeAlone(OptionalInt size) implements Context {
    @Override
    public List<String> symbols() {
        return List.of();
    }

    @Override
    public void reserve(long bytes) {}
}
