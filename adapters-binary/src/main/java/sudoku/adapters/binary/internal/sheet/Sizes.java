package sudoku.adapters.binary.internal.sheet;

import java.util.List;
import java.util.OptionalInt;
import sudoku.domain.BoxShape;

/** The sizes that a grid may have. */
record Sizes(OptionalInt given) {
    static final List<Integer> USUAL =
            BoxShape.USUAL.stream().map(BoxShape::size).sorted().toList();

    /** The largest size whose values are all single digits. */
    static final int DIGITS = 9;

    /** The usual size below that one, or 0. */
    static int below(int size) {
        return USUAL.stream().filter(usual -> usual < size).reduce(0, Math::max);
    }

    /** Whether a square of that side is meant as a grid, even if an option asks for another size. */
    boolean knows(int side) {
        return USUAL.contains(side) || isGiven(side);
    }

    boolean isGiven(int size) {
        return given.equals(OptionalInt.of(size));
    }

    /** Whether boards of that size can be checked. */
    boolean allows(int size) {
        return given.isPresent() ? isGiven(size) : USUAL.contains(size);
    }
}
