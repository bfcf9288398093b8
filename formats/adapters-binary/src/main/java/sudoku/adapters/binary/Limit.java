package sudoku.adapters.binary;

/** What a workbook may cost. Together they keep it within a 64 MB heap, and its time in step with its size. */
enum Limit {
    /** Bytes: of the file, of all its parts once inflated, and of all its sheets as CSV. */
    INFLATED(256 << 20, "inflates to more than 256 MiB"),
    /** Bytes of the zip file's directory, which is held in memory. */
    DIRECTORY(1 << 20, "has a list of parts that is longer than 1 MiB"),
    /** Bytes of heap at one time: for the shared strings above all, and for the map of a sheet. */
    HELD(32 << 20, "needs more than 32 MiB of memory for its shared text and its cells"),
    /** Bytes of what is parsed in one go: a row, a shared string, or a tag. */
    PIECE(1 << 20, "has a row or a text that is longer than 1 MiB"),
    /** Elements within each other. */
    DEPTH(64, "is nested more than 64 levels deep"),
    /** Distinct names of elements and attributes in one part, which the parser keeps in a table that gets slow. */
    NAMES(2_000, "has more than 2,000 kinds of tag in one part");

    private final long most;
    private final String breach;

    Limit(long most, String breach) {
        this.most = most;
        this.breach = breach;
    }

    long most() {
        return most;
    }

    void check(long amount) throws Refusal {
        if (amount > most) {
            throw Refusal.pastLimit(breach);
        }
    }
}
