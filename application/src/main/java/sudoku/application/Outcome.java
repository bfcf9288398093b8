package sudoku.application;

/** What all the reports of a command or a request come to. */
public enum Outcome {
    /** Everything passed. */
    PASSED,
    /** Something failed, and everything was judged. */
    FAILED,
    /** Something could not be judged, or there was nothing to judge. */
    TROUBLED;

    static Outcome of(long all, long passed, long unjudged) {
        if (all == 0 || unjudged > 0) {
            return TROUBLED;
        }
        return passed < all ? FAILED : PASSED;
    }

    /** The outcome of both together: trouble wins over failure, and failure over success. */
    public Outcome and(Outcome other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
