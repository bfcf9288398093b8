package sudoku.adapters.http;

/** An amount that the requests in flight share, such as bytes of memory or places. Thread-safe. */
final class Quota {
    private final long total;
    private final String refusal;
    private final Warning refused;
    private long taken;

    /** The refusal is the detail of the 503 that a request gets when nothing is left. */
    Quota(long total, String refusal) {
        this.total = total;
        this.refusal = refusal;
        this.refused = new Warning("Refused a request: " + refusal);
    }

    /** Takes an amount until the share is closed, or throws the 503. */
    Share take(long amount) {
        Share share = new Share();
        share.growTo(amount);
        return share;
    }

    private synchronized boolean tryAdd(long amount) {
        boolean fits = amount <= total - taken;
        taken += fits ? amount : 0;
        return fits;
    }

    /** One request's part. For one thread at a time. */
    final class Share implements AutoCloseable {
        private long held;

        /** More than the total counts as the total, so that a retry can succeed once the others have ended. */
        void growTo(long amount) {
            long more = Math.min(amount, total) - held;
            if (more > 0) {
                if (!tryAdd(more)) {
                    refused.raise();
                    throw Problem.unavailable(refusal);
                }
                held += more;
            }
        }

        boolean isEmpty() {
            return held == 0;
        }

        void growBy(long amount) {
            growTo(held + amount);
        }

        @Override
        public void close() {
            if (held > 0) {
                tryAdd(-held);
                held = 0;
            }
        }
    }
}
