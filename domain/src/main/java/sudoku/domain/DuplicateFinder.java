package sudoku.domain;

/** The strategy behind a {@link Method}. Implementations keep no state. */
interface DuplicateFinder {
    /** Asked of every board. */
    boolean hasDuplicate(Board board, UnitTable units);

    /**
     * Asked only for the details of an invalid board. One bit for each unit, set where a value repeats: unit u is bit
     * {@code u % 64} of word {@code u / 64}.
     */
    long[] brokenUnits(Board board, UnitTable units);
}
