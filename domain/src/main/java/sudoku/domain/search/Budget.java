package sudoku.domain.search;

/**
 * Counts work against a limit: the steps of searches, or the tries that prepare clues. Counts bound the work, and time
 * does not, so that it ends at the same place on every machine. Not thread-safe.
 */
public final class Budget {
    /** So many steps take some tens of milliseconds. */
    private static final long SHORT_WORK_STEPS = 50_000;

    /** So do so many tries. */
    private static final long SHORT_WORK_TRIES = 200_000;

    private final long shortWork;
    private final Runnable beforeLongWork;
    private boolean isLongWork;
    private long limit;

    private long spent;

    private Budget(long limit, long shortWork, Runnable beforeLongWork) {
        this.limit = limit;
        this.shortWork = shortWork;
        this.beforeLongWork = beforeLongWork;
    }

    /** A budget of steps. The hook runs once, if the work turns out to be long. */
    public static Budget ofSteps(long limit, Runnable beforeLongWork) {
        return new Budget(limit, SHORT_WORK_STEPS, beforeLongWork);
    }

    /** A budget of tries. The hook runs once, if the work turns out to be long. */
    public static Budget ofTries(long limit, Runnable beforeLongWork) {
        return new Budget(limit, SHORT_WORK_TRIES, beforeLongWork);
    }

    /** The work done so far. */
    public long spent() {
        return spent;
    }

    /** The work that may still be done. It is negative once the limit has been passed. */
    public long left() {
        return limit - spent;
    }

    /** Moves the limit, so that this much work is {@link #left}. */
    public void allow(long work) {
        limit = spent + work;
    }

    /** Counts work that is about to be done, and says whether it is within the limit. */
    public boolean spend(long work) {
        spent += work;
        if (spent > shortWork) {
            beginLongWork();
        }
        return spent <= limit;
    }

    /** Runs the hook, unless it has run. */
    void beginLongWork() {
        if (!isLongWork) {
            isLongWork = true;
            beforeLongWork.run();
        }
    }
}
