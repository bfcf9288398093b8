package sudoku.adapters.format.internal.sniff;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Margins;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.FieldName;
import sudoku.adapters.format.internal.dialect.FieldName.Role;
import sudoku.adapters.format.internal.dialect.Roles;
import sudoku.adapters.format.internal.dialect.Roles.Field;
import sudoku.adapters.format.internal.sniff.Trial.Sample;
import sudoku.adapters.format.internal.text.Wording;

/**
 * Decides which field is the board and which its puzzle. A field counts as a board by its content or by its name;
 * either is enough. Where that leaves a choice, it refuses and names the option that settles it.
 */
final class RoleChooser {
    /** An option names a field that the sample does not have. */
    static final class NoSuchField extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        NoSuchField(String message) {
            super(message);
        }
    }

    private final Options options;
    private final List<Sample> sample;
    private final boolean keyed;

    /** The header, or the keys of all objects in order of appearance. A column is an index into it. */
    private final List<FieldName> names = new ArrayList<>();

    private final Map<String, Integer> columnOfKey = new HashMap<>();

    private final Set<String> counts = new HashSet<>();

    private int width;

    private RoleChooser(Trial trial, Options options) {
        this.options = options;
        this.sample = trial.records;
        this.keyed = trial.dialect.layout() != Dialect.Layout.RECORDS;
        if (!keyed && !sample.isEmpty()) {
            names.addAll(sample.get(0).names());
        }
        for (Sample record : sample) {
            width = Math.max(width, record.values().size());
            for (FieldName key : keyed ? record.names() : List.<FieldName>of()) {
                if (columnOfKey.putIfAbsent(key.text(), names.size()) == null) {
                    names.add(key);
                }
            }
        }
        width = Math.max(Math.max(width, names.size()), 1);
    }

    /** What is known before a record has been seen. */
    static Roles fromOptions(Options options) {
        List<Field> kept = keptNames(options).stream().map(RoleChooser::named).toList();
        Field puzzle = options.puzzleField == null ? null : named(options.puzzleField);
        return new Roles(
                named(options.field == null ? "" : options.field),
                puzzle,
                options.field != null,
                false,
                0,
                kept,
                Set.of());
    }

    static Roles choose(Trial trial, Options options) {
        // Input that breaks off before its first record should say so, and not that a field is missing.
        return trial.entries == trial.broken ? fromOptions(options) : new RoleChooser(trial, options).choose();
    }

    static IllegalArgumentException noPuzzle() {
        return new IllegalArgumentException(
                "every attempt needs a puzzle; give one with --puzzle, or name its field with --puzzle-field");
    }

    private Roles choose() {
        Integer puzzle = options.puzzleField == null ? null : find(options.puzzleField);
        Integer board = options.field == null ? null : find(options.field);
        List<Integer> boards = byContent();
        boards.remove(puzzle);
        if (options.grading) {
            board = board != null ? board : attemptAmong(boards, puzzle);
            boards.remove(board);
            if (puzzle == null && !options.puzzlesApart) {
                puzzle = puzzleAmong(boards, board);
            }
        } else if (board == null) {
            addByName(boards, puzzle);
            if (boards.size() > (puzzle == null ? 2 : 1) || (boards.isEmpty() && puzzle != null)) {
                throw new IllegalArgumentException("a record holds "
                        + Wording.count(boards.size(), puzzle == null ? "board" : "other board") + listed(boards)
                        + "; say which one to check with --field, and its puzzle with --puzzle-field");
            }
            board = boards.isEmpty() ? 0 : boards.get(boards.size() - 1);
            puzzle = boards.size() == 2 ? boards.get(0) : puzzle;
        }
        List<Field> kept =
                keptNames(options).stream().map(name -> field(find(name))).toList();
        return new Roles(
                field(board),
                puzzle == null ? null : field(puzzle),
                options.field != null,
                puzzle != null || options.puzzlesApart,
                names.size(),
                kept,
                counts);
    }

    /**
     * The columns that hold boards, puzzles first. Answers go missing but rarely appear, so the fullest record of the
     * usual width decides, or else the fullest quarter of all.
     */
    private List<Integer> byContent() {
        List<Sample> found = new ArrayList<>(sample);
        // Damaged boards alone may be one board that a stray delimiter cut in two.
        boolean anyWhole = found.stream().anyMatch(record -> record.whole() > 0);
        found.removeIf(record -> record.boards().isEmpty() || (anyWhole && record.whole() == 0));
        if (found.isEmpty()) {
            return new ArrayList<>();
        }
        found.sort(Comparator.comparingInt(record -> -record.boards().size()));
        int usual = Margins.mostCommon(
                found.stream().map(record -> record.values().size()).toList());
        int count = found.get((found.size() - 1) / 4).boards().size();
        for (Sample record : found) {
            count = keyed || record.values().size() == usual
                    ? Math.max(count, record.boards().size())
                    : count;
        }
        List<List<Integer>> candidates = new ArrayList<>();
        for (Sample record : found) {
            if (record.boards().size() == count) {
                candidates.add(record.boards().stream()
                        .map(index -> column(record, index))
                        .toList());
            }
        }
        return inOrderOfRoles(new ArrayList<>(Margins.mostCommon(candidates)));
    }

    private void addByName(List<Integer> boards, @Nullable Integer puzzle) {
        int others = boards.size() + (puzzle == null ? 0 : 1);
        boolean besidePuzzle = others > 1
                || puzzle != null
                || options.puzzlesApart
                || boards.stream().anyMatch(column -> name(column).role() == Role.PUZZLE)
                || sample.stream().anyMatch(Sample::hasBlank);
        for (int column : byName(others <= 1, besidePuzzle || others == 0)) {
            if (!boards.contains(column) && !Objects.equals(puzzle, column)) {
                boards.add(column);
            }
        }
        inOrderOfRoles(boards);
    }

    /** The columns whose name promises a board in most of the records that have them. */
    private List<Integer> byName(boolean alone, boolean besidePuzzle) {
        Map<Integer, Integer> votes = new TreeMap<>();
        for (Sample record : sample) {
            for (int i = 0; i < record.names().size(); i++) {
                FieldName name = record.names().get(i);
                if (name.promisesBoard("", alone, besidePuzzle)) {
                    String value = i < record.values().size() ? record.values().get(i) : "";
                    votes.merge(
                            column(record, i), name.promisesBoard(value, alone, besidePuzzle) ? 1 : -1, Integer::sum);
                }
            }
        }
        votes.forEach((column, vote) -> counts.add(vote > 0 ? "" : name(column).text()));
        return votes.keySet().stream()
                .filter(column -> votes.getOrDefault(column, 0) > 0)
                .toList();
    }

    /** An attempt by name wins; else it is the last board that is neither a puzzle nor a stored solution. */
    private int attemptAmong(List<Integer> boards, @Nullable Integer puzzle) {
        Set<Integer> named = new LinkedHashSet<>(byName(false, true));
        named.addAll(boards);
        named.remove(puzzle);
        List<Integer> stored = withRole(named, Role.STORED_SOLUTION);
        List<Integer> attempts = withRole(named, Role.ATTEMPT);
        if (attempts.isEmpty()) {
            attempts = new ArrayList<>(boards);
            attempts.removeAll(stored);
            attempts.removeAll(withRole(boards, Role.PUZZLE));
            boolean needsPuzzle = puzzle == null
                    && !options.puzzlesApart
                    && withRole(boards, Role.PUZZLE).isEmpty();
            attempts = needsPuzzle && attempts.size() == 2 ? attempts.subList(1, 2) : attempts;
        }
        if (attempts.isEmpty() && width > 1) {
            throw new IllegalArgumentException(
                    "no field holds an attempt" + (stored.isEmpty() ? "" : ", only a stored solution" + listed(stored))
                            + "; name one with --field");
        }
        if (attempts.size() > 1) {
            throw new IllegalArgumentException(
                    attempts.size() + " fields could be the attempt" + listed(attempts) + "; name one with --field");
        }
        return attempts.isEmpty() ? 0 : attempts.get(0);
    }

    /** A bare puzzle goes before a prompt that repeats it. A puzzle that is damaged throughout shows by its name. */
    private int puzzleAmong(List<Integer> boards, int attempt) {
        List<Integer> puzzles = withRole(boards, Role.PUZZLE);
        if (puzzles.isEmpty()) {
            puzzles = withRole(boards, Role.NONE);
            puzzles.addAll(withRole(boards, Role.BOARD));
        }
        if (puzzles.isEmpty()) {
            puzzles = withRole(
                    IntStream.range(0, names.size())
                            .filter(column -> column != attempt)
                            .boxed()
                            .toList(),
                    Role.PUZZLE);
        }
        List<Integer> plain = puzzles.stream()
                .filter(column ->
                        name(column).namesBoard() || name(column).text().equals("prompt"))
                .sorted(Comparator.comparing(column -> !name(column).namesBoard()))
                .toList();
        if (puzzles.size() > 1 && plain.isEmpty()) {
            throw new IllegalArgumentException(puzzles.size() + " fields could be the puzzle" + listed(puzzles)
                    + "; name one with --puzzle-field");
        }
        if (puzzles.isEmpty()) {
            throw noPuzzle();
        }
        return puzzles.size() == 1 ? puzzles.get(0) : plain.get(0);
    }

    private List<Integer> withRole(Collection<Integer> columns, Role role) {
        return columns.stream()
                .filter(column -> name(column).role() == role)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Integer> inOrderOfRoles(List<Integer> columns) {
        columns.sort(
                Comparator.comparing((Integer column) -> name(column).role()).thenComparing(column -> column));
        return columns;
    }

    private int column(Sample record, int index) {
        return keyed ? requireNonNull(columnOfKey.get(record.names().get(index).text())) : index;
    }

    private FieldName name(int column) {
        return column < names.size() ? names.get(column) : FieldName.of("");
    }

    private Field field(int column) {
        return new Field(name(column).text(), column);
    }

    /** A number is a position, even where pandas has named the fields 0, 1, 2. */
    private int find(String wanted) {
        int position = isPosition(wanted) ? Integer.parseInt(wanted) : 0;
        int column = position > 0 && position <= width
                ? position - 1
                : new Field(FieldName.normal(wanted), 0).indexIn(names);
        if (column < 0 || wanted.isBlank()) {
            throw new NoSuchField("no field " + Wording.quote(wanted) + "; "
                    + (names.isEmpty()
                            ? "there is no header, and a record has " + Wording.count(width, "field")
                            : "there are "
                                    + Wording.list(
                                            names.stream().map(FieldName::text).toList())));
        }
        return column;
    }

    private String listed(List<Integer> columns) {
        return columns.isEmpty() || names.isEmpty()
                ? ""
                : " ("
                        + Wording.list(columns.stream()
                                .map(column -> name(column).text())
                                .toList()) + ")";
    }

    private static Field named(String wanted) {
        return new Field(isPosition(wanted) ? "" : FieldName.normal(wanted), 0);
    }

    private static boolean isPosition(String wanted) {
        return !wanted.isEmpty() && wanted.matches("[1-9]\\d{0,5}");
    }

    /** The field to group by is kept too, as the last one. */
    private static List<String> keptNames(Options options) {
        return options.grading
                ? Stream.concat(options.keep().stream(), options.by().stream()).toList()
                : List.of();
    }
}
