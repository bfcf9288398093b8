package sudoku.adapters.format.internal.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.read.Head;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.TextOptions;
import sudoku.boardtext.TextOptions.Purpose;

/**
 * How to read one input. Immutable. Making it throws {@link IllegalArgumentException} for a bad value, or two that
 * disagree.
 *
 * @param format the name of a layout or a format in lower case, or "" if the content decides
 * @param sheet the one sheet of a workbook to read, or null for all
 * @param kept the fields that reports need, and last the one to group by
 * @param join the field by which answers and puzzles are paired, or null if their order pairs them
 * @param holdsPuzzles whether this is the input of {@code --puzzle}
 * @param puzzleSize the size of the first puzzle, if this input answers those of {@code --puzzle}; otherwise 0
 * @param answersVariants whether those puzzles bring their own rules
 * @param live whether it comes over a pipe, whose producer may wait for each report
 */
public record Reading(
        Purpose purpose,
        String format,
        @Nullable String sheet,
        Shape shape,
        @Nullable String field,
        @Nullable String puzzleField,
        List<String> kept,
        @Nullable String join,
        boolean holdsPuzzles,
        int puzzleSize,
        boolean answersVariants,
        boolean live) {
    public static Reading of(Purpose purpose, String format, Judging judging, Map<String, String> given) {
        List<String> kept = new ArrayList<>(Options.KEEP.in(given).orElse(List.of()));
        Options.BY.in(given).ifPresent(kept::add);
        String join = Options.JOIN.in(given).orElse(null);
        if (join != null && Options.PUZZLE.in(given).isEmpty()) {
            throw new IllegalArgumentException("--join pairs the input with puzzles, so it needs --puzzle");
        }
        return new Reading(
                purpose,
                format,
                Options.SHEET.in(given).orElse(null),
                Shape.of(judging, Options.SYMBOLS.in(given).orElse(null)),
                Options.FIELD.in(given).orElse(null),
                Options.PUZZLE_FIELD.in(given).orElse(null),
                List.copyOf(kept),
                join,
                false,
                0,
                false,
                false);
    }

    public boolean isGrading() {
        return purpose == Purpose.ATTEMPTS;
    }

    /** For the separate input of puzzles, in which {@code puzzle-field} names the field to read. */
    public Reading forPuzzles() {
        Purpose ofPuzzles = isGrading() ? Purpose.PUZZLES : Purpose.BOARDS;
        return new Reading(ofPuzzles, "", null, shape, puzzleField, null, List.of(), join, true, 0, false, false);
    }

    /** For the answers to such puzzles. */
    public Reading forAnswers(int firstPuzzleSize, boolean areVariants) {
        Shape ofAnswers = areVariants && !isGrading() ? shape.answering(firstPuzzleSize) : shape;
        return new Reading(
                purpose, format, sheet, ofAnswers, field, null, kept, join, false, firstPuzzleSize, areVariants, live);
    }

    public Reading overPipe() {
        return new Reading(
                purpose,
                format,
                sheet,
                shape,
                field,
                puzzleField,
                kept,
                join,
                holdsPuzzles,
                puzzleSize,
                answersVariants,
                true);
    }

    /** Whether the user has said that it holds records, by naming the fields of both the board and its puzzle. */
    public boolean namesBothFields() {
        return field != null && puzzleField != null;
    }

    /** For the text reader, but for the fields to keep. */
    public TextOptions forText() {
        return shape.applyTo(new TextOptions(purpose))
                .layout(format)
                .fields(field, puzzleField)
                .arePuzzles(holdsPuzzles)
                .live(live)
                .puzzlesApart(puzzleSize);
    }

    /** The size that a format must read its boards as, if it has a choice. */
    public OptionalInt size() {
        int size = shape.size() == 0 && isGrading() ? puzzleSize : shape.size();
        return size == 0 ? OptionalInt.empty() : OptionalInt.of(size);
    }

    /** Whether a text is meant as a board or a link to one, even a damaged one, and not as the name of a file. */
    public boolean looksLikeBoard(String text) {
        boolean endsLikeAFile = text.length() < 80 && text.matches(".*\\.[a-z]{2,5}");
        return !endsLikeAFile && (Head.isLink(text) || BoardText.looksLikeBoard(text, forText()));
    }
}
