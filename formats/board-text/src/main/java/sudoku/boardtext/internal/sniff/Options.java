package sudoku.boardtext.internal.sniff;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.GivenRules;
import sudoku.domain.BoxShape;

/**
 * How the user wants a text to be read. Immutable.
 *
 * @param format the name of a layout, or any other text if the content decides
 * @param size the size that an option sets, or 0 if the content decides
 * @param boxRows the rows of a box, or 0 for those of the usual shape
 * @param live whether the text comes over a pipe, whose producer may wait for each report
 * @param puzzlesApart whether the puzzles come in another input
 * @param arePuzzles whether this is that other input
 */
public record Options(
        boolean grading,
        String format,
        int size,
        String sizeSetBy,
        int boxRows,
        @Nullable Alphabet symbols,
        GivenRules given,
        boolean live,
        @Nullable String field,
        @Nullable String puzzleField,
        List<String> keptFields,
        List<String> keptIfPresent,
        boolean puzzlesApart,
        boolean arePuzzles) {
    static final String NO_PUZZLE =
            "every attempt needs a puzzle; give one with --puzzle, or name its field with --puzzle-field";

    /** Throws unless the options fit grids, which have no fields, and so no puzzle of their own. */
    void requireGridsFit() {
        if (field != null || puzzleField != null || !keptFields.isEmpty()) {
            throw new IllegalArgumentException("the boards are grids, which have no field to name");
        }
        if (grading && !puzzlesApart) {
            throw new IllegalArgumentException(NO_PUZZLE);
        }
    }

    /** For a look at text before its own notation is known. */
    public Notation likeliestNotation() {
        return new Notation(symbols != null ? symbols : Alphabet.numbers(size == 0 ? 9 : size), sizeSetBy, false);
    }

    int bandRows(int boardSize) {
        return boxRows > 0
                ? boxRows
                : BoxShape.usualFor(boardSize).map(BoxShape::rows).orElse(boardSize);
    }
}
