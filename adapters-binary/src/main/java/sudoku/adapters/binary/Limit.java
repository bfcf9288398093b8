package sudoku.adapters.binary;

import java.io.IOException;

/** What a workbook may cost. Together they keep it within a 64 MB heap, and its time in step with its size. */
enum Limit {
    /** Bytes: of the file, of all its parts once inflated, and of all its sheets as CSV. */
    INFLATED(256 << 20, "inflates to more than 256 MiB"),
    /** Bytes of the zip file's directory, which is held in memory. */
    DIRECTORY(1 << 20, "has a list of parts that is longer than 1 MiB"),
    /** Bytes of heap for what the library keeps to the end: shared strings above all. */
    HELD(24 << 20, "has more than 24 MiB of shared text"),
    /** Bytes of what is parsed in one go: a row, a shared string, or a tag. */
    PIECE(1 << 20, "has a row or a text that is longer than 1 MiB"),
    /** Elements within each other. */
    DEPTH(64, "is nested more than 64 levels deep"),
    /** Distinct names of elements and attributes in one part, which the parser keeps in a table that gets slow. */
    NAMES(2_000, "has more than 2,000 kinds of tag in one part"),
    /** Steps in the few places where the library's work is not linear. */
    STEPS(2_000_000_000L, "would take too long to read");

    private final long most;
    private final String breach;

    Limit(long most, String breach) {
        this.most = most;
        this.breach = breach;
    }

    long most() {
        return most;
    }

    void check(long amount) throws IOException {
        if (amount > most) {
            throw new Refusal("the workbook " + breach + "; save its sheets as CSV");
        }
    }
}
