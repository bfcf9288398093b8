package sudoku.adapters.binary.internal.sheet;

import java.util.List;
import java.util.OptionalInt;
import sudoku.domain.BoxShape;

/**
 * The sizes that a grid may have.
 *
 * @param given the n that an option has set
 */
record Sizes(OptionalInt given) {
    static final List<Integer> USUAL =
            BoxShape.USUAL.stream().map(BoxShape::size).sorted().toList();

    static final int SMALLEST = USUAL.get(0);

    /** The largest size whose values are all single digits. */
    static final int DIGITS = 9;

    /** The given size, or else the smallest usual one that has nearly all these values. */
    int of(Cluster values) {
        return given.orElseGet(
                () -> USUAL.stream().filter(values::nearlyFits).findFirst().orElseThrow());
    }

    /** Whether a square of that side is meant as a grid, even if an option asks for another size. */
    boolean knows(int side) {
        return USUAL.contains(side) || allows(side);
    }

    /** The sizes of the boards that can be checked. */
    List<Integer> allowed() {
        return given.isPresent() ? List.of(given.getAsInt()) : USUAL;
    }

    /** Whether boards of that size can be checked. */
    boolean allows(int size) {
        return allowed().contains(size);
    }
}
