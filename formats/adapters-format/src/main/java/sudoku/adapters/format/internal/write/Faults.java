package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Checked;
import sudoku.application.Requirement;
import sudoku.application.SearchResult;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Conflict;
import sudoku.domain.Marking;
import sudoku.domain.Selection;
import sudoku.domain.Status;
import sudoku.domain.Unit;
import sudoku.domain.Violation;

/** A report in words, with values in the user's own symbols. */
public final class Faults {
    static final String RAISE_LIMIT = "; raise it with --max-steps";

    /** Every report has a status, so its word is made once. */
    private static final Map<Enum<?>, String> NAMES = new ConcurrentHashMap<>();

    private Faults() {}

    public static String of(Enum<?> constant) {
        return NAMES.computeIfAbsent(constant, key -> key.name().toLowerCase(Locale.ROOT));
    }

    /** Why a board fails; empty if it passes. */
    public static List<String> faults(Checked report, List<String> symbols) {
        if (report.passed()) {
            return List.of();
        }
        List<String> faults = brokenRules(report, symbols);
        if (report.requirement() == Requirement.SOLVED && report.verdict().status() == Status.INCOMPLETE) {
            faults.add("it has blanks, but must be solved");
        }
        report.search()
                .filter(search -> report.verdict().valid() && !report.meetsRequirement())
                .ifPresent(search -> faults.add(of(report, search, symbols)));
        return faults;
    }

    /** Those of its faults that the three lists of flags do not show. */
    static List<String> beyondRowsColumnsAndBoxes(Checked report, List<String> symbols) {
        List<String> faults = new ArrayList<>(faults(report, symbols));
        report.verdict().conflicts().stream()
                .filter(conflict -> Set.of(Unit.ROW, Unit.COLUMN, Unit.BOX)
                        .contains(conflict.unit().kind()))
                .forEach(conflict -> faults.remove(of(conflict, symbols)));
        return faults;
    }

    /** Conflicts, broken clues and changed givens. */
    static List<String> brokenRules(Checked report, List<String> symbols) {
        List<String> faults = new ArrayList<>();
        for (Conflict conflict : report.verdict().conflicts()) {
            faults.add(of(conflict, symbols));
        }
        faults.addAll(violations(report));
        for (ChangedGiven change : report.changedGivens().orElse(List.of())) {
            String now = change.found() == Board.BLANK ? "erased" : "changed to " + symbols.get(change.found() - 1);
            faults.add("the given " + symbols.get(change.given() - 1) + " at " + places(List.of(change.cell()))
                    + " was " + now);
        }
        return faults;
    }

    static List<String> violations(Checked report) {
        List<Violation> violations = report.verdict().violations();
        return violations.isEmpty()
                ? List.of()
                : violations.stream().map(Violation::sentence).toList();
    }

    /** What a search found. For a board that answers a puzzle, uniqueness is the puzzle's. */
    static String of(Checked report, SearchResult search, List<String> symbols) {
        boolean ofPuzzle = report.requirement() != Requirement.SOLVABLE
                && report.changedGivens().filter(List::isEmpty).isPresent();
        String it = ofPuzzle ? "its puzzle" : "it";
        return switch (search.solutions().count()) {
            case NONE ->
                "it has no solution"
                        + search.contradiction()
                                .map(parts -> ofContradiction(parts, search.board(), symbols))
                                .orElse("");
            case UNIQUE ->
                it + " has exactly one solution"
                        + search.redundant()
                                .map(parts -> ofRedundant(parts, search.board(), symbols))
                                .orElse("");
            case MULTIPLE ->
                it + " has several solutions; two of them differ at "
                        + places(search.solutions().ambiguousCells());
            case UNDECIDED -> "undecided: the search gave up at its limit" + RAISE_LIMIT;
        };
    }

    /** Why an attempt has no answer or no grade. */
    static Optional<String> errorOf(Marking marking) {
        return marking.error().map(error -> marking.equals(Marking.UNDECIDED) ? error + RAISE_LIMIT : error);
    }

    private static String of(Conflict conflict, List<String> symbols) {
        return conflict.unit() + " repeats " + symbols.get(conflict.value() - 1) + " at " + places(conflict.cells());
    }

    private static String ofContradiction(Selection parts, Board board, List<String> symbols) {
        if (parts.isEmpty()) {
            return ": the rules of the whole grid allow none";
        }
        boolean isOne = parts.cells().size() + parts.clues().size() == 1;
        return (isOne ? ", since this cannot hold: " : ", since these cannot hold together: ")
                + named(parts, board, symbols);
    }

    private static String ofRedundant(Selection parts, Board board, List<String> symbols) {
        return parts.isEmpty()
                ? ", and needs every given and clue"
                : ", and can do without any one of these: " + named(parts, board, symbols);
    }

    private static String named(Selection parts, Board board, List<String> symbols) {
        Stream<String> cells =
                parts.cells().stream().map(cell -> symbols.get(board.value(cell) - 1) + " at " + places(List.of(cell)));
        return String.join(
                ", ",
                Stream.concat(cells, parts.clues().stream().map(Object::toString))
                        .toList());
    }

    public static String ofAlphabet(List<String> symbols) {
        String alphabet =
                symbols.get(9).length() > 1 ? "numbers 1 to " + symbols.size() : "symbols " + String.join("", symbols);
        return "read as " + Wording.square(symbols.size()) + " with the " + alphabet;
    }

    /** What a line about a record starts with. An error names its sheet itself. */
    static String where(Origin origin, long line) {
        return origin.source() + ":" + line + ": "
                + origin.sheet().map(sheet -> "sheet '" + sheet + "': ").orElse("");
    }

    /** Such as {@code r1c4 r1c9}, the way solvers name cells. */
    static String places(List<Cell> cells) {
        StringBuilder places = new StringBuilder();
        for (Cell cell : cells) {
            places.append(places.isEmpty() ? "r" : " r")
                    .append(cell.row())
                    .append('c')
                    .append(cell.column());
        }
        return places.toString();
    }
}
