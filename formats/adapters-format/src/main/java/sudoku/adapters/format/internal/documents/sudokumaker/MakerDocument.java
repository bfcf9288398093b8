package sudoku.adapters.format.internal.documents.sudokumaker;

import static java.util.Objects.requireNonNullElse;
import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.StatedRules;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Values;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;

/**
 * The puzzle in a SudokuMaker document. For one thread at a time.
 *
 * @param comment its prose
 * @param type {@code sudoku}, which has a size, or {@code custom}, which has a width, a height and a range of digits
 * @param export its settings for SudokuPad
 */
public record MakerDocument(
        @Nullable String name,
        @Nullable String author,
        @Nullable String comment,
        @Nullable String type,
        @Nullable Integer size,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Integer minDigit,
        @Nullable Integer maxDigit,
        @Nullable JsonNode cells,
        @OrEmpty List<JsonNode> constraints,
        @Nullable JsonNode export) {

    /** The app takes it for whatever is not stated: the highest digit too, whatever the width. */
    private static final int USUAL_SIZE = 9;

    /** Whether the JSON is meant as one. */
    public static boolean is(JsonNode tree) {
        return tree.has("formatVersion") && puzzleIn(tree).isObject();
    }

    /** What it says, or an {@link UnreadablePuzzleException}. Any version but the first is read as the newest. */
    public static Variant read(JsonNode tree) {
        boolean isZeroBlank = tree.path("formatVersion").asText().equals("1.0.0");
        return Mapping.as(MakerDocument.class, puzzleIn(tree), "the puzzle").toVariant(isZeroBlank);
    }

    private static JsonNode puzzleIn(JsonNode tree) {
        return tree.hasNonNull("puzzle") ? tree.path("puzzle") : tree.path("sudoku");
    }

    private Variant toVariant(boolean isZeroBlank) {
        Layout layout = new Layout(side(), isZeroBlank);
        List<Square> squares = Square.allIn(cells, layout.size());
        Constraints rules = new Constraints(Entry.allIn(constraints), layout);
        if (isCustom() && !rules.haveRowsAndColumns()) {
            throw noSudoku("digits may repeat in its rows and columns, unless a script forbids it");
        }
        StatedRules stated = rules.stated();
        List<Sign> signs = new ArrayList<>(rules.signs());
        signs.addAll(stated.signs());
        if (Mapping.isSet(padSetting("showColorMarks")) && squares.stream().anyMatch(Square::isShaded)) {
            signs.add(Variant.SHADING);
        }
        Values values = Values.of(layout.size(), squares, isZeroBlank);
        boolean isSolution = values.all().filled() == squares.size();
        Board published = publishedSolution(layout.size());
        return new Variant(
                rules.grid(),
                values.givens(),
                isSolution ? values.givens() : values.all(),
                published == null && isSolution ? values.all() : published,
                stated.clues(),
                rules.drawn(),
                List.copyOf(signs),
                text(name),
                text(author),
                text(comment));
    }

    private boolean isCustom() {
        if (type != null && !type.equals("sudoku") && !type.equals("custom")) {
            throw noSudoku("its grid is of the unknown kind " + quote(type));
        }
        return "custom".equals(type);
    }

    /** The n of its n×n grid. */
    private int side() {
        int side = requireNonNullElse(isCustom() ? width : size, USUAL_SIZE);
        int rows = requireNonNullElse(height, USUAL_SIZE);
        int lowest = requireNonNullElse(minDigit, 1);
        int highest = requireNonNullElse(maxDigit, USUAL_SIZE);
        if (isCustom() && (rows != side || lowest != 1 || highest != side)) {
            throw noSudoku("it has %s rows, %s columns and the digits %s to %s".formatted(rows, side, lowest, highest));
        }
        if (side < 1 || side > Board.MAX_SIZE) {
            throw new UnreadablePuzzleException("the grid has " + side + " rows; a board has 1 to " + Board.MAX_SIZE);
        }
        return side;
    }

    private static UnreadablePuzzleException noSudoku(String cause) {
        return new UnreadablePuzzleException(
                "only an NxN grid with the digits 1 to N in every row and column can be checked, but " + cause);
    }

    /** The solution that the setter has typed in for SudokuPad, if it is a full board. Players are held to that one. */
    private @Nullable Board publishedSolution(int side) {
        JsonNode solution = padSetting("solution");
        String digits = solution.path("value").asText().strip();
        if (!solution.path("type").asText().equals("string") || digits.length() != side * side) {
            return null;
        }
        byte[] values = new byte[digits.length()];
        for (int position = 0; position < values.length; position++) {
            values[position] = (byte) Character.digit(digits.charAt(position), Character.MAX_RADIX);
            if (values[position] < 1 || values[position] > side) {
                return null;
            }
        }
        return Board.of(side, values, 0);
    }

    private JsonNode padSetting(String key) {
        return requireNonNullElse(export, MissingNode.getInstance())
                .path("sudokuPad")
                .path(key);
    }

    private static String text(@Nullable String text) {
        return text == null ? "" : text.strip();
    }
}
