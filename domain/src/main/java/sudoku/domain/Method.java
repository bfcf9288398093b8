package sudoku.domain;

/** How duplicates are found. All methods give the same verdicts, and are safe to share between threads. */
public enum Method {
    /** A bit for each value in each unit. The faster method, for every size. */
    BITMASK(new BitmaskFinder(), Board.MAX_SIZE),
    /** A prime for each value and a product for each unit, for boards up to 15×15. */
    PRIMES(new PrimeProductFinder(), PrimeProductFinder.MAX_SIZE);

    @SuppressWarnings("ImmutableEnumChecker") // finders keep no state
    private final DuplicateFinder finder;

    private final int maxSize;

    Method(DuplicateFinder finder, int maxSize) {
        this.finder = finder;
        this.maxSize = maxSize;
    }

    /**
     * Holds a board to rules.
     *
     * @throws MalformedBoardException if their sizes differ
     * @throws IllegalArgumentException if they are too large for this method
     */
    public Verdict judge(Board board, Rules rules) {
        board.requireSize(rules.size(), "rules");
        requireSupportFor(rules);
        return new Verdict(board, rules, finder);
    }

    /** Throws {@link IllegalArgumentException} if the rules are for boards too large for this method. */
    public void requireSupportFor(Rules rules) {
        if (rules.size() > maxSize) {
            throw new IllegalArgumentException(
                    "a product of primes overflows 64 bits past %sx%s; use the bitmask method for %sx%s"
                            .formatted(maxSize, maxSize, rules.size(), rules.size()));
        }
    }
}
