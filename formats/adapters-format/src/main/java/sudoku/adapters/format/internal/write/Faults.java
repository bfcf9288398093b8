package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Checked;
import sudoku.application.Requirement;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Conflict;
import sudoku.domain.Solutions;
import sudoku.domain.Status;
import sudoku.domain.Violation;

/** A report in words, with values in the user's own symbols. */
public final class Faults {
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
        report.solutions()
                .filter(solutions -> report.verdict().valid() && !report.meetsRequirement())
                .ifPresent(solutions -> faults.add(of(report, solutions)));
        return faults;
    }

    /** Conflicts, broken clues and changed givens. */
    static List<String> brokenRules(Checked report, List<String> symbols) {
        List<String> faults = new ArrayList<>();
        for (Conflict conflict : report.verdict().conflicts()) {
            faults.add(conflict.unit() + " repeats " + symbols.get(conflict.value() - 1) + " at "
                    + places(conflict.cells()));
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

    /** For a board that answers a puzzle, uniqueness is the puzzle's. */
    public static String of(Checked report, Solutions solutions) {
        boolean ofPuzzle = report.requirement() == Requirement.UNIQUE
                && report.changedGivens().filter(List::isEmpty).isPresent();
        String it = ofPuzzle ? "its puzzle" : "it";
        return switch (solutions.count()) {
            case NONE -> "it has no solution";
            case UNIQUE -> it + " has exactly one solution";
            case MULTIPLE -> it + " has several solutions; two of them differ at " + places(solutions.ambiguousCells());
            case UNDECIDED -> "undecided: the search gave up after " + Solutions.STEP_LIMIT + " steps";
        };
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
