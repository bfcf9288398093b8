package sudoku.benchmarks;

/** The common ways to write 9×9 boards, other than plain lines. */
enum Layout {
    QUOTED_CSV,
    COLUMNS,
    JSON_LINES,
    JSON_ROWS,
    PACKED_GRIDS,
    SPACED_GRIDS;

    /** The text for a file's board of this number, counted from 1. The board is 81 characters. */
    String write(int number, String board) {
        return switch (this) {
            case QUOTED_CSV ->
                (number == 1 ? "\"id\",\"source\",\"board\"\n" : "") + '"' + number + "\",\"Sunday, page 3\",\"" + board
                        + "\"\n";
            case COLUMNS -> rows(board, ",", ",") + "\n";
            case JSON_LINES -> "{\"id\":" + number + ",\"board\":\"" + board + "\"}\n";
            case JSON_ROWS -> "[[" + rows(board, ",", "],[") + "]]\n";
            case PACKED_GRIDS -> "Board " + number + "\n" + rows(board, "", "\n") + "\n";
            case SPACED_GRIDS -> rows(board, " ", "\n") + "\n\n";
        };
    }

    static String rows(String board, String betweenCells, String betweenRows) {
        StringBuilder text = new StringBuilder().append(board.charAt(0));
        for (int at = 1; at < board.length(); at++) {
            text.append(at % 9 == 0 ? betweenRows : betweenCells).append(board.charAt(at));
        }
        return text.toString();
    }
}
