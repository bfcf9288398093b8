package sudoku.boardtext;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sudoku.domain.BoxShape;

/** Ways to write boards down. Each takes rows of tokens, so that a test can damage one. */
enum Layout {
    LINES(chars("."), "", (b, i) -> flat(b, "") + "\n"),
    LINES_OF_UNDERSCORES(chars("_"), "# set\n\n", (b, i) -> flat(b, "") + "  # rated 7.2, in 2019\n\n"),
    HASH_AND_RATING(
            chars("."), "", (b, i) -> (i % 2 == 0 ? "001234567890 " : "a8abfa4addb0 ") + flat(b, "") + "  1.3\n"),
    NAMED_LINES(chars("."), "3\n", (b, i) -> "Puzzle " + "no. ".repeat(i) + i + ": " + flat(b, "") + "\n"),
    CSV(chars("."), "id,board,rating\n", (b, i) -> i + "," + flat(b, "") + ",2.5\n"),
    QUOTED_TABLE(
            chars("."),
            "Export;;\n;;\nnote;Grid;id\n",
            (b, i) -> "\"a; \"\"b\"\"\nc\";\"" + flat(b, "") + "\";" + i + "\n"),
    TSV(chars("*"), "", (b, i) -> flat(b, "") + "\tvery hard\n"),
    MARKDOWN_RECORDS(chars("."), "| id | board |\n|---|---|\n", (b, i) -> "| " + i + " | " + flat(b, "") + " |\n"),
    GRID_IN_A_FIELD(chars("."), "id,board\n", (b, i) -> i + ",\"" + rows(b, "", "", "", "\n") + "\"\n"),
    LIST_IN_A_FIELD(numbers("0"), "id,board\n", (b, i) -> i + ",\"[" + rows(b, "[", ", ", "]", ", ") + "]\"\n"),
    SEPARATED_LINE(numbers("0"), "", (b, i) -> flat(b, ",") + "\n"),
    SPACED_LINE(numbers("."), "", (b, i) -> flat(b, " ") + "\n"),

    PACKED_GRID(chars("."), "", (b, i) -> rows(b, "", "", "\n", "") + "\n"),
    TITLED_GRID(
            chars("."), "Hard problems\n=============\n", (b, i) -> "Grid 0" + i + "\n" + rows(b, "", "", "\n", "")),
    BACK_TO_BACK(numbers("_"), "", (b, i) -> rows(b, "", " ", "\n", "")),
    INDENTED(numbers("0"), "", (b, i) -> rows(b, "    ", "  ", " \n", "") + "\n"),
    BANDS(chars("."), "", (b, i) -> boxed(b, "", " ", "   ", "", "\n") + "\n"),
    PACKED_BOXES(chars("X"), "", (b, i) -> boxed(b, "", "", "|", "", "-----------\n") + "\n"),
    ASCII_FRAME(
            numbers("."),
            "",
            (b, i) -> "+-------+\n" + boxed(b, "| ", " ", " | ", " |", "+---+---+\n") + "+-------+\n"),
    DRAWN_FRAME(
            chars("?"), "", (b, i) -> "╔═══╦═══╗\n" + boxed(b, "║ ", " ", " │ ", " ║", "╟───┼───╢\n") + "╚═══╩═══╝\n"),
    FRAMED_CELLS(numbers(" "), "", (b, i) -> "+---+---+\n" + rows(b, "| ", " | ", " |\n+---+---+\n", "") + "\n"),
    CSV_GRID(numbers(""), "", (b, i) -> rows(b, "", ",", "\n", "") + "\n"),
    QUOTED_GRID(numbers(""), "", (b, i) -> rows(b, "\"", "\";\"", "\"\n", "") + "\n"),
    SHEET(numbers(""), "", (b, i) -> (i > 0 ? "\t".repeat(b.size() - 1) + "\n" : "") + rows(b, "", "\t", "\n", "")),
    MARKDOWN(
            numbers(" "),
            "",
            (b, i) -> "\n" + header(b, "| ", c -> "c" + c, " | ", " |\n") + "|:-:|---|\n"
                    + rows(b, "| ", " | ", " |\n", "")),
    PANDAS_CSV(numbers("0"), "", (b, i) -> header(b, ",", Integer::toString, ",", "\n") + indexed(b, ",")),
    PANDAS_PRINT(
            numbers("NaN"), "", (b, i) -> header(b, "   ", Integer::toString, "  ", "\n") + indexed(b, "  ") + "\n"),
    PANDAS_NO_INDEX(
            numbers("0"), "", (b, i) -> header(b, "", Integer::toString, ",", "\n") + rows(b, "", ",", "\n", "")),
    JAVA(numbers("0"), "", (b, i) -> "int[][] b" + i + " = {\n" + rows(b, "    {", ", ", "}, // row\n", "") + "};\n"),
    C(numbers("0"), "", (b, i) -> "int b[9][9] = {" + rows(b, "{", ",", "}", ",\n") + "};\n"),
    JAVA_CHARS(chars("."), "", (b, i) -> "char[][] b = {" + rows(b, "{'", "','", "'}", ",\n") + "};\n"),
    PYTHON(numbers("None"), "", (b, i) -> "board = [" + rows(b, "[", ", ", "]", ",\n ") + "]\n"),
    PYTHON_ON_A_LINE(numbers("None"), "", (b, i) -> "b = [" + rows(b, "[", ", ", "]", ", ") + "]\n"),
    PRINTED_ROWS(numbers("0"), "", (b, i) -> rows(b, "[", ", ", "]\n", "") + "\n"),
    NUMPY(numbers("0"), "", (b, i) -> "[" + rows(b, "[", " ", "]", "\n ") + "]\n"),
    NUMPY_WRAPPED(
            floats("."),
            "",
            (b, i) -> "array([" + rows(b, "[", ", ", "]", ",\n  ").replaceAll("(\\[([^,\\]]+,){3})", "$1\n")
                    + "], dtype=float32)\n"),
    NUMPY_FLAT(numbers("0"), "", (b, i) -> "[" + wrapped(flat(b, " ")) + "]\n"),
    NUMPY_FLAT_IN_A_FIELD(numbers("0"), "id,board\n", (b, i) -> i + ",\"[" + wrapped(flat(b, " ")) + "]\"\n"),
    SAVETXT(floats(".000000000000000000e+00"), "", (b, i) -> rows(b, "", " ", "\n", "")),

    JSON_LINES(numbers("0"), "", (b, i) -> "[" + rows(b, "[", ",", "]", ",") + "]\n"),
    JSON_STRINGS(chars("."), "", (b, i) -> "[" + rows(b, "[\"", "\",\"", "\"]", "\n,") + "]\n"),
    JSON_ROWS(chars("."), "", (b, i) -> "[" + rows(b, "\"", "", "\"", ", ") + "]\n"),
    JSON_FLAT(numbers("null"), "", (b, i) -> "[" + flat(b, ", ") + "]\n"),
    JSON_OBJECTS(
            chars("."), "", (b, i) -> "{\"id\": " + i + ", \"grid\": \"" + flat(b, "") + "\", \"tags\": [\"easy\"]}\n"),
    JSON_LIST(numbers("0"), "[", (b, i) -> (i > 0 ? "," : "") + "[" + rows(b, "[\n", ",\n", "]", ",") + "]", "]"),
    JSON_LIST_OF_STRINGS(chars("."), "[", (b, i) -> (i > 0 ? "," : "") + "\"" + flat(b, "") + "\"", "]"),
    JSON_WRAPPED_LIST(
            numbers("0"),
            "{\"n\":3,\"boards\":[",
            (b, i) -> (i > 0 ? "," : "") + "{\"b\":[" + rows(b, "[", ",", "]", ",") + "]}",
            "]}");

    @SuppressWarnings("ImmutableEnumChecker")
    final IntFunction<String> token;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<List<List<List<String>>>, String> writer;

    Layout(IntFunction<String> token, String before, BiFunction<List<List<String>>, Integer, String> board) {
        this(token, before, board, "");
    }

    Layout(
            IntFunction<String> token,
            String before,
            BiFunction<List<List<String>>, Integer, String> board,
            String after) {
        this.token = token;
        this.writer = boards -> IntStream.range(0, boards.size())
                .mapToObj(i -> board.apply(boards.get(i), i))
                .collect(joining("", before, after));
    }

    String write(List<List<List<String>>> boards) {
        return writer.apply(boards);
    }

    /** Rows that a test may change. */
    List<List<String>> tokens(int[][] board) {
        return Arrays.stream(board)
                .<List<String>>map(
                        row -> new ArrayList<>(IntStream.of(row).mapToObj(token).toList()))
                .toList();
    }

    private static IntFunction<String> chars(String blank) {
        return value -> value == 0 ? blank : "123456789ABCDEFGHIJKLMNOP".substring(value - 1, value);
    }

    private static IntFunction<String> numbers(String blank) {
        return value -> value == 0 ? blank : Integer.toString(value);
    }

    private static IntFunction<String> floats(String suffix) {
        return value -> value + suffix;
    }

    private static String flat(List<List<String>> board, String between) {
        return rows(board, "", between, "", between);
    }

    private static String wrapped(String text) {
        return text.replaceAll("(.{72,74}) ", "$1\n ");
    }

    private static String rows(List<List<String>> board, String start, String between, String end, String betweenRows) {
        return board.stream()
                .map(row -> start + String.join(between, row) + end)
                .collect(joining(betweenRows));
    }

    private static String header(
            List<List<String>> board, String start, IntFunction<String> name, String between, String end) {
        return IntStream.range(0, board.size()).mapToObj(name).collect(joining(between, start, end));
    }

    private static String indexed(List<List<String>> board, String between) {
        return IntStream.range(0, board.size())
                .mapToObj(r -> r + between + String.join(between, board.get(r)) + "\n")
                .collect(joining());
    }

    private static String boxed(
            List<List<String>> board, String start, String between, String wall, String end, String band) {
        BoxShape box = BoxShape.usualFor(board.size()).orElseThrow();
        StringBuilder text = new StringBuilder();
        for (int r = 0; r < board.size(); r++) {
            List<String> row = board.get(r);
            List<String> boxes = new ArrayList<>();
            for (int c = 0; c < row.size(); c += box.columns()) {
                boxes.add(String.join(between, row.subList(c, Math.min(c + box.columns(), row.size()))));
            }
            text.append(r > 0 && r % box.rows() == 0 ? band : "")
                    .append(start)
                    .append(String.join(wall, boxes))
                    .append(end)
                    .append('\n');
        }
        return text.toString();
    }
}
