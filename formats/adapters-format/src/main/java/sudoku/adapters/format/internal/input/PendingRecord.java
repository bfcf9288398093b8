package sudoku.adapters.format.internal.input;

/** A record that has been cut from its input. Whatever is costly about it is left to the thread that reads it. */
@FunctionalInterface
interface Pending {
    Found read();
}
