package sudoku.boardtext;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.dialect.GivenRules;
import sudoku.boardtext.internal.sniff.Options;
import sudoku.boardtext.internal.sniff.Sniffer;

/**
 * What the user has said about a text. It always wins over a guess. Each method sets one option and returns this
 * object, which is for one thread at a time. A field is named by its header or key, by its position from 1, or
 * in JSON by a path such as {@code messages.-1.content}.
 */
public final class TextOptions {
    /** The names of the layouts. */
    public static final List<String> LAYOUTS = Sniffer.FORMATS;

    /** What a text is read for. */
    public enum Purpose {
        /** Boards to check, all of one size. */
        BOARDS,
        /** Attempts to grade, each the last board among the words of its field that has its puzzle's size. */
        ATTEMPTS,
        /** The puzzles for attempts that are in another text, each of its own size. */
        PUZZLES
    }

    private final Purpose purpose;
    private String layout = "";
    private int size;
    private String sizeSetBy = "";
    private int bandRows;
    private @Nullable Alphabet symbols;
    private boolean diagonal;
    private boolean regions;
    private boolean live;
    private @Nullable String field;
    private @Nullable String puzzleField;
    private List<String> kept = List.of();
    private List<String> optional = List.of();
    private int puzzleSize;
    private boolean arePuzzles;

    /** Leaves all else to the content. */
    public TextOptions(Purpose purpose) {
        this.purpose = purpose;
    }

    /** Reads the text in one of the {@link #LAYOUTS}, or refuses it. Any other name sets none. */
    public TextOptions layout(String name) {
        layout = name;
        return this;
    }

    /** The n of every board, and the option that messages name for it. */
    public TextOptions size(int n, String setBy) {
        size = n;
        sizeSetBy = setBy;
        return this;
    }

    /** The rows of a box, after which an empty line may part a grid. */
    public TextOptions bandRows(int rows) {
        bandRows = rows;
        return this;
    }

    /**
     * One character for each value, in order. They must be as many as the {@link #size}.
     *
     * @throws IllegalArgumentException if they cannot be told from each other, or from what stands between cells
     */
    public TextOptions symbols(String characters) {
        symbols = Alphabet.of(characters);
        return this;
    }

    /** Whether the diagonals are checked, so that a record may ask for that rule. */
    public TextOptions diagonal(boolean checked) {
        diagonal = checked;
        return this;
    }

    /** Whether an option gives a jigsaw's regions, so that a record may list them. */
    public TextOptions regions(boolean given) {
        regions = given;
        return this;
    }

    /** Whether the text comes over a pipe, whose producer may wait for each report before it writes on. */
    public TextOptions live(boolean overPipe) {
        live = overPipe;
        return this;
    }

    /** The fields of the board and of its puzzle; null leaves one to the content. */
    public TextOptions fields(@Nullable String board, @Nullable String puzzle) {
        field = board;
        puzzleField = puzzle;
        return this;
    }

    /**
     * The fields to copy into each finding: those that must exist, and after them those that need not. If the text has
     * none of the latter, they are left out.
     */
    public TextOptions keep(List<String> names, List<String> ifPresent) {
        kept = List.copyOf(names);
        optional = List.copyOf(ifPresent);
        return this;
    }

    /** The boards answer the puzzles of another text, of which the first has this size. */
    public TextOptions puzzlesApart(int firstSize) {
        puzzleSize = firstSize;
        return this;
    }

    /** Whether the boards are the puzzles of another text, so that a 0 in them is surely a blank. */
    public TextOptions arePuzzles(boolean are) {
        arePuzzles = are;
        return this;
    }

    Purpose purpose() {
        return purpose;
    }

    boolean allowMixedSizes() {
        return purpose != Purpose.BOARDS && size == 0;
    }

    Options snapshot() {
        boolean grading = purpose == Purpose.ATTEMPTS;
        int n = size == 0 && grading ? puzzleSize : size;
        boolean apart = puzzleSize > 0;
        return new Options(
                grading,
                layout,
                n,
                sizeSetBy,
                bandRows,
                symbols,
                new GivenRules(diagonal, regions),
                live,
                field,
                puzzleField,
                kept,
                optional,
                apart,
                arePuzzles);
    }
}
