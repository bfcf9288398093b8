package sudoku.adapters.format.request;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Ways to write a board in a reply. In a row's start, {@code #} is its number. */
enum ReplyStyle {
    ONE_LINE("", "", "", "", "", ""),
    PACKED("", "", "", "", "\n", ""),
    PACKED_WORDS("", "", "", "", " ", "."),
    SPACED("", "", " ", "", "\n", ""),
    FULL_STOP("", "", " ", "", "\n", "."),
    COMMAS("", "", ",", "", "\n", ""),
    TABS("", "", "\t", "", "\n", ""),
    SLASHES("", "", " ", "", " / ", ""),
    CODE_FENCE("```text\n", "", " ", "", "\n", "\n```"),
    FRAMED("+-------+\n", "| ", " ", " |", "\n", "\n+-------+"),
    DRAWN("┌───┬───┐\n", "│ ", " │ ", " │", "\n├───┼───┤\n", "\n└───┴───┘"),
    JSON("{\"solution\": [", "[", ", ", "]", ", ", "]}"),
    PYTHON("```python\ngrid = [\n", "    [", ", ", "],", "\n", "\n]\n```"),
    NUMPY("[", "[", " ", "]", "\n ", "]"),
    TUPLES("", "(", ", ", ")", "\n", ""),
    BOLD_CELLS("", "**", "** **", "**", "\n", ""),
    BULLETS("", "- ", " ", "", "\n", ""),
    NUMBERED("", "#. ", " ", "", "\n", ""),
    LABELLED("", "Row #: ", " ", "", "\n", ""),
    BOLD_LABELS("", "- **Row #:** ", ", ", "", "\n", ""),
    REMARKS("", "", " ", " (checked)", "\n", ""),
    LINES("", "Line #: ", ", ", "", "\n", ""),
    KEYED("{", "\"row#\": [", ", ", "]", ", ", "}"),
    MARKDOWN("", "| ", " | ", " |", "\n", ""),
    MARKDOWN_WITH_LABELS("", "| **R#** | ", " | ", " |", "\n", ""),
    LATEX_ARRAY("\\[\\begin{array}{|c|c|}\\hline\n", "", " & ", " \\\\ \\hline", "\n", "\n\\end{array}\\]"),
    LATEX_BOXED("$\\boxed{\\begin{bmatrix}", "", "&", "", "\\\\", "\\end{bmatrix}}$"),
    HTML("<table>", "<tr><td>", "</td><td>", "</td></tr>", "\n", "</table>");

    private final String before;
    private final String rowStart;
    private final String betweenCells;
    private final String rowEnd;
    private final String betweenRows;
    private final String after;

    ReplyStyle(String before, String rowStart, String betweenCells, String rowEnd, String betweenRows, String after) {
        this.before = before;
        this.rowStart = rowStart;
        this.betweenCells = betweenCells;
        this.rowEnd = rowEnd;
        this.betweenRows = betweenRows;
        this.after = after;
    }

    String write(int[][] board) {
        return upTo(board, board.length * board.length) + rowEnd + after;
    }

    /** The text that ends with the last of so many cells. */
    String upTo(int[][] board, int cells) {
        int size = board.length;
        return IntStream.range(0, (cells + size - 1) / size)
                .mapToObj(row -> rowStart.replace("#", String.valueOf(row + 1))
                        + Arrays.stream(board[row])
                                .limit(cells - (long) row * size)
                                .mapToObj(this::symbol)
                                .collect(joining(betweenCells)))
                .collect(joining(rowEnd + betweenRows, before + header(size), ""));
    }

    /** The simplest style with the same symbols. */
    ReplyStyle plain() {
        return betweenCells.isEmpty() ? ONE_LINE : SPACED;
    }

    boolean hasBars() {
        return betweenCells.contains("|") || this == DRAWN;
    }

    private String symbol(int value) {
        return betweenCells.isEmpty() ? "0123456789ABCDEFG".substring(value, value + 1) : String.valueOf(value);
    }

    private String header(int size) {
        return this != MARKDOWN_WITH_LABELS
                ? ""
                : IntStream.rangeClosed(1, size)
                        .mapToObj(column -> "C" + column)
                        .collect(joining(" | ", "|   | ", " |\n|" + ":-:|".repeat(size + 1) + "\n"));
    }
}
