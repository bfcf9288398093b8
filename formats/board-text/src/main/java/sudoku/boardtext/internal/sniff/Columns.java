package sudoku.boardtext.internal.sniff;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import sudoku.boardtext.internal.cells.Margins;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.FieldName.Role;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.text.Wording;

/** The fields of a sample of records, and which of them count as boards. A column is an index into the names. */
final class Columns {
    /** An option names a field that the sample does not have. */
    static final class NoSuchField extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        /** The name, or the last step of the path. */
        final String key;

        NoSuchField(String wanted, String known) {
            super("no field " + Wording.quoteName(wanted) + "; " + known);
            key = wanted.substring(wanted.lastIndexOf('.') + 1);
        }
    }

    /** The names that promise a board, but whose fields hold counts. */
    final Set<String> counts = new HashSet<>();

    final int width;
    final boolean hasBoardOutsideRecords;
    private final boolean grading;
    private final List<Sample> sample;

    /** Whether there is no header, so that only a line's own keys, as in {@code answer=…}, can name its fields. */
    private final boolean keysInLines;

    /** The header, or the keys of all objects in order of appearance. */
    private final List<FieldName> names = new ArrayList<>();

    /** Empty for a table, whose fields go by their places. */
    private final Map<String, Integer> columnOfKey = new HashMap<>();

    Columns(Trial trial) {
        sample = trial.records;
        hasBoardOutsideRecords = trial.hasBoardOutsideRecords;
        grading = trial.dialect.notation().freeText();
        boolean table = trial.dialect.layout() == Dialect.Layout.RECORDS;
        keysInLines = table && trial.dialect.table().names().isEmpty();
        int widest = 1;
        for (Sample record : sample) {
            widest = Math.max(widest, record.values().size());
            for (FieldName key : table ? List.<FieldName>of() : record.names()) {
                if (columnOfKey.putIfAbsent(key.text(), names.size()) == null) {
                    names.add(key);
                }
            }
        }
        for (Sample record : table ? sample : List.<Sample>of()) {
            if (keysInLines ? !record.boards().isEmpty() : !record.names().isEmpty()) {
                names.addAll(record.names());
                break;
            }
        }
        width = Math.max(widest, names.size());
    }

    static boolean isPosition(String wanted) {
        return !wanted.isEmpty() && wanted.matches("[1-9]\\d{0,5}");
    }

    /**
     * The columns that hold boards. Answers go missing but rarely appear, so the fullest record of the usual width
     * decides, or else the fullest quarter of all.
     */
    List<Integer> byContent() {
        List<Sample> found = new ArrayList<>();
        List<Integer> widths = new ArrayList<>();
        boolean anyWhole = sample.stream().anyMatch(record -> record.whole() > 0);
        for (Sample record : sample) {
            // Damaged boards alone may be one board that a stray delimiter cut in two.
            if (anyWhole ? record.whole() > 0 : !record.boards().isEmpty()) {
                found.add(record);
                widths.add(record.values().size());
            }
        }
        if (found.size() < 2) {
            return found.isEmpty() ? new ArrayList<>() : boardsOf(found.get(0));
        }
        int usual = Margins.mostCommon(widths);
        found.sort(Comparator.comparingInt(record -> -record.boards().size()));
        int most = found.stream()
                .filter(record -> !columnOfKey.isEmpty() || record.values().size() == usual)
                .findFirst()
                .orElseThrow()
                .boards()
                .size();
        int count = Math.max(most, found.get((found.size() - 1) / 4).boards().size());
        return Margins.mostCommon(found.stream()
                .filter(record -> record.boards().size() == count)
                .map(this::boardsOf)
                .toList());
    }

    /** The columns whose name promises a board in most of the records that have them. */
    List<Integer> byName(boolean alone, boolean besidePuzzle) {
        Map<Integer, Integer> votes = new TreeMap<>();
        for (Sample record : sample) {
            for (int i = 0; i < record.names().size(); i++) {
                FieldName name = record.names().get(i);
                // The keys of one log line say nothing of the same place in another.
                boolean elsewhere =
                        keysInLines && (!name.equals(name(i)) || record.boards().contains(i));
                if (!elsewhere && name.promisesBoard("", alone, besidePuzzle)) {
                    String value = i < record.values().size() ? record.values().get(i) : "";
                    votes.merge(
                            column(record, i), name.promisesBoard(value, alone, besidePuzzle) ? 1 : -1, Integer::sum);
                }
            }
        }
        List<Integer> columns = new ArrayList<>();
        for (Map.Entry<Integer, Integer> vote : votes.entrySet()) {
            if (vote.getValue() > 0) {
                columns.add(vote.getKey());
            } else {
                counts.add(name(vote.getKey()).text());
            }
        }
        return columns;
    }

    /** The columns that could be the attempt in any record. */
    SortedSet<Integer> possibleAttempts() {
        return inAnyRecord(Sample::attempts);
    }

    /** The columns that hold a variant's link or document in any record. */
    SortedSet<Integer> withLinks() {
        return inAnyRecord(Sample::links);
    }

    private SortedSet<Integer> inAnyRecord(Function<Sample, List<Integer>> fields) {
        SortedSet<Integer> columns = new TreeSet<>();
        for (Sample record : sample) {
            for (int index : fields.apply(record)) {
                columns.add(column(record, index));
            }
        }
        return columns;
    }

    /** Whether any of these columns is a puzzle by its name, or any board of the sample by its blanks. */
    boolean showPuzzle(List<Integer> columns) {
        return !withRole(columns, Role.PUZZLE).isEmpty() || sample.stream().anyMatch(Sample::hasBlank);
    }

    List<Integer> withRole(Collection<Integer> columns, Role role) {
        List<Integer> found = new ArrayList<>(columns);
        found.removeIf(column -> name(column).role(grading) != role);
        return found;
    }

    /** A number is a position, even where pandas has named the fields 0, 1, 2. */
    int find(String wanted) {
        int position = isPosition(wanted) ? Integer.parseInt(wanted) : 0;
        int column = position > 0 && position <= width ? position - 1 : named(wanted);
        if (column < 0 || wanted.isBlank()) {
            String known = names.isEmpty()
                    ? "there is no header, and a record has " + Wording.count(width, "field")
                    : "there are " + Wording.list(FieldName.texts(names));
            throw new NoSuchField(wanted, known);
        }
        return column;
    }

    /** The column of that name, or −1. */
    int named(String wanted) {
        return new Roles.Field(FieldName.normal(wanted), 0).indexIn(names);
    }

    FieldName name(int column) {
        return column < names.size() ? names.get(column) : FieldName.NONE;
    }

    Roles.Field field(int column) {
        return new Roles.Field(name(column).text(), column);
    }

    /** Their names in brackets, for a message. */
    String listed(List<Integer> columns) {
        List<String> texts = columns.stream().map(column -> name(column).text()).toList();
        return columns.isEmpty() || names.isEmpty() ? "" : " (" + Wording.list(texts) + ")";
    }

    private List<Integer> boardsOf(Sample record) {
        List<Integer> columns = new ArrayList<>(record.boards());
        columns.replaceAll(index -> column(record, index));
        return columns;
    }

    private int column(Sample record, int index) {
        return columnOfKey.isEmpty()
                ? index
                : requireNonNull(columnOfKey.get(record.names().get(index).text()));
    }
}
