package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.application.Entry;
import sudoku.application.Unreadable;

/**
 * Which field of a record is the board and which its puzzle, fixed once for an input. Tables and JSON objects share it.
 *
 * @param board the board's field, from 0
 * @param puzzle the puzzle's field, or {@link #NONE}
 * @param chosen whether the user chose them, so that other boards in a record are left alone
 */
record Columns(int board, int puzzle, boolean chosen) {
    static final int NONE = -1;

    /** From the options, or else from the header and a sample of records. */
    static Columns choose(List<String> header, List<List<Draft>> sample, int size, CheckOptions options) {
        int width = sample.stream().mapToInt(List::size).max().orElse(0);
        int puzzle = options.puzzleField == null ? NONE : find(options.puzzleField, header, width);
        if (options.field != null) {
            return new Columns(find(options.field, header, width), puzzle, true);
        }
        List<Integer> boards = usualBoards(sample, size);
        for (int i = 0; i < header.size(); i++) {
            int index = i;
            List<Draft> values =
                    sample.stream().map(record -> field(record, index)).toList();
            if (!boards.contains(i) && FieldNames.promisesBoard(header.get(i), values, names(boards, header))) {
                boards.add(i);
            }
        }
        boards.remove(Integer.valueOf(puzzle));
        if (boards.size() > (puzzle == NONE ? 2 : 1) || (boards.isEmpty() && puzzle != NONE)) {
            List<String> names = names(boards, header);
            throw new InputException(
                    "a record holds %s%s; say which one to check with --field, and its puzzle with --puzzle-field"
                            .formatted(
                                    Notation.count(boards.size(), puzzle == NONE ? "board" : "other board"),
                                    names.isEmpty() ? "" : " " + names));
        }
        if (boards.size() < 2) {
            return new Columns(boards.isEmpty() ? longest(sample) : boards.get(0), puzzle, puzzle != NONE);
        }
        boards.sort(Comparator.comparing((Integer i) -> FieldNames.role(name(i, header)))
                .thenComparing(i -> i));
        return new Columns(boards.get(1), boards.get(0), false);
    }

    /** The fields of a record that hold boards, whole or damaged. */
    static List<Integer> boardsIn(List<Draft> record, int size) {
        return IntStream.range(0, record.size())
                .filter(i -> record.get(i).isBoard(size))
                .boxed()
                .toList();
    }

    int count() {
        return puzzle == NONE ? 1 : 2;
    }

    /** The entry for a record. A board in any other field is an error, as it would go unchecked. */
    Entry read(long line, List<Draft> record, Notation notation) {
        List<Integer> found = chosen ? List.of() : boardsIn(record, notation.size);
        if (found.stream().anyMatch(i -> i != board && i != puzzle)) {
            return new Unreadable(
                    line, "the record holds a board in another field than the others do; choose one with --field");
        }
        return notation.entry(line, field(record, board), puzzle == NONE ? null : field(record, puzzle));
    }

    /** The same roles for the fields in which one record has its boards, if it has as many as the others. */
    Columns movedTo(List<Integer> found) {
        if (chosen || found.size() != count()) {
            return this;
        }
        if (puzzle == NONE) {
            return new Columns(found.get(0), NONE, false);
        }
        return new Columns(found.get(board > puzzle ? 1 : 0), found.get(board > puzzle ? 0 : 1), false);
    }

    static Draft field(List<Draft> record, int index) {
        return index < record.size() ? record.get(index) : Draft.MISSING;
    }

    /**
     * The fields with boards. Answers go missing but rarely appear, so the fullest record of the usual width decides,
     * or else the fullest quarter of all.
     */
    private static List<Integer> usualBoards(List<List<Draft>> sample, int size) {
        List<List<Integer>> found = sample.stream()
                .filter(record -> !isOneBrokenBoard(record, size))
                .map(record -> boardsIn(record, size))
                .filter(boards -> !boards.isEmpty())
                .sorted(Comparator.comparing(boards -> -boards.size()))
                .toList();
        if (found.isEmpty()) {
            return new ArrayList<>();
        }
        int width = Tokens.mostCommon(sample.stream().map(List::size).toList());
        int count = Math.max(
                found.get((found.size() - 1) / 4).size(),
                sample.stream()
                        .filter(record -> record.size() == width && !isOneBrokenBoard(record, size))
                        .mapToInt(record -> boardsIn(record, size).size())
                        .max()
                        .orElse(0));
        return new ArrayList<>(Tokens.mostCommon(
                found.stream().filter(boards -> boards.size() == count).toList()));
    }

    /** A stray delimiter cuts one board in two, which are no pair. */
    private static boolean isOneBrokenBoard(List<Draft> record, int size) {
        List<Draft> parts = boardsIn(record, size).stream().map(record::get).toList();
        return parts.size() > 1
                && parts.stream().noneMatch(Draft::isRounded)
                && parts.stream().mapToInt(Draft::cells).sum() <= size * size + 1;
    }

    /** With nothing else to go by, the field that comes nearest to a board. */
    private static int longest(List<List<Draft>> sample) {
        List<Draft> record = sample.isEmpty() ? List.of() : sample.get(0);
        return IntStream.range(0, record.size())
                .boxed()
                .max(Comparator.comparing(i -> record.get(i).cells()))
                .orElse(0);
    }

    private static int find(String wanted, List<String> header, int width) {
        int named = header.stream().map(FieldNames::normal).toList().indexOf(FieldNames.normal(wanted));
        int position = wanted.matches("[1-9]\\d{0,5}") ? Integer.parseInt(wanted) : 0;
        // A number is a position even where pandas has named the fields 0, 1, 2.
        if (position > 0 && position <= Math.max(width, header.size())) {
            return position - 1;
        }
        if (named >= 0) {
            return named;
        }
        String known = header.isEmpty()
                ? "there is no header, and a record has " + Notation.count(width, "field")
                : "there are " + header.stream().limit(20).map(Tokens::quote).toList();
        throw new InputException("no field " + Tokens.quote(wanted) + "; " + known);
    }

    private static String name(int index, List<String> header) {
        return index < header.size() ? Tokens.trim(header.get(index)) : Integer.toString(index + 1);
    }

    private static List<String> names(List<Integer> fields, List<String> header) {
        return fields.stream().map(i -> name(i, header)).toList();
    }
}
