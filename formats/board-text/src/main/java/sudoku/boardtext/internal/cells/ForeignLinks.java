package sudoku.boardtext.internal.cells;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The links to variant puzzles from which no rules can be read, and what to tell their user. Thread-safe. */
public final class ForeignLinks {
    private static final String LONG_LINK = "an f-puzzles link with ?load=, or a SudokuMaker link with ?puzzle=";
    private static final String PAD = "(?:sudokupad\\.(?:app|svencodes\\.com)|app\\.crackingthecryptic\\.com)/";

    /** A path of 81 cells is a board, and one with compressed data holds its puzzle. */
    private static final String NO_PUZZLE_IN_PATH = "(?!(?:\\w+/)?[\\d.]{81}|\\S{0,40}N4Ig)[?\\w]";

    private record Kind(Pattern sign, String refusal) {
        Kind(String sign, String refusal) {
            this(Pattern.compile(sign), refusal);
        }
    }

    /** The first that fits names the link. A shortener's may lead anywhere, so it counts only alone. */
    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "penpa[-\\w]{0,12}/(?:index\\.html)?[?#]\\w|[?#]m=(?:edit|solve)&p=|" + PAD + "penpa\\S{40}",
                    "this is a Penpa link, which holds a picture of the puzzle but no rules; set the puzzle in"
                            + " f-puzzles or SudokuMaker, and bring " + LONG_LINK),
            new Kind(
                    "(?<![A-Za-z0-9])(?:scl|ctc)N4|" + PAD + "(?:\\S{0,40}[/=])?(?:scl|ctc|scf)[\\w+/%]{40}"
                            + "|^\\s*+scf[A-Za-z0-9+/%]{40}",
                    "this link is in SudokuPad's own format, which has drawings and prose but no rules; ask the"
                            + " setter for " + LONG_LINK),
            new Kind(
                    "Interactive-Sudoku-Solver/?\\?q=|\\.[A-Z][a-z][A-Za-z]{0,30}~[\\w-]|\\.~R\\wC\\w"
                            + "|^\\s*+\\.(?:Anti[A-Z]|NoBoxes|Windoku|Disjoint|Strict[A-Z]|Global[A-Z])[.\\w]*+\\s*+$",
                    "this is a constraint string of Interactive-Sudoku-Solver, which is not read; set the puzzle in"
                            + " f-puzzles or SudokuMaker, and bring " + LONG_LINK),
            new Kind(
                    "(?i)f-puzzles\\.com/?\\?(?!load=)\\w|" + PAD + NO_PUZZLE_IN_PATH
                            + "|^\\s*+(?:https?://)?(?:www\\.)?tinyurl\\.com/\\S++\\s*+$",
                    "this is a short link: only its site has the puzzle, and nothing is fetched; open it, or ask the"
                            + " setter, and bring " + LONG_LINK));

    private ForeignLinks() {}

    /** What such a link in the text is, and what to bring in its place. Empty if there is none. */
    public static Optional<String> refusalOf(String text) {
        return KINDS.stream()
                .filter(kind -> kind.sign().matcher(text).find())
                .map(Kind::refusal)
                .findFirst();
    }
}
