package sudoku.adapters.format.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.application.Checked;
import sudoku.application.Requirement;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Conflict;
import sudoku.domain.Solutions;
import sudoku.domain.Status;

/** A report in words, with values in the user's own symbols. */
final class Words {
    /** Every report has a status, so its word is made once. */
    private static final Map<Enum<?>, String> NAMES = new ConcurrentHashMap<>();

    private Words() {}

    static String of(Enum<?> constant) {
        return NAMES.computeIfAbsent(constant, key -> key.name().toLowerCase(Locale.ROOT));
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Why a board fails; empty if it passes. */
    static List<String> faults(Checked report, List<String> symbols) {
        List<String> faults = new ArrayList<>();
        if (report.passed()) {
            return faults;
        }
        for (Conflict conflict : report.verdict().conflicts()) {
            faults.add(conflict.unit() + " repeats " + symbols.get(conflict.value() - 1) + " at "
                    + places(conflict.cells()));
        }
        for (ChangedGiven change : report.changedGivens().orElse(List.of())) {
            String now = change.found() == Board.BLANK ? "erased" : "changed to " + symbols.get(change.found() - 1);
            faults.add("the given " + symbols.get(change.given() - 1) + " at " + places(List.of(change.cell()))
                    + " was " + now);
        }
        if (report.requirement() == Requirement.SOLVED && report.verdict().status() == Status.INCOMPLETE) {
            faults.add("it has blanks, but must be solved");
        }
        report.solutions()
                .filter(solutions -> report.verdict().valid() && !report.meetsRequirement())
                .ifPresent(solutions -> faults.add(of(solutions)));
        return faults;
    }

    static String of(Solutions solutions) {
        return switch (solutions.count()) {
            case NONE -> "it has no solution";
            case UNIQUE -> "it has exactly one solution";
            case MULTIPLE -> "it has several solutions; two of them differ at " + places(solutions.ambiguousCells());
            case UNDECIDED -> "undecided: the search gave up after " + Solutions.STEP_LIMIT + " steps";
        };
    }

    /** Such as {@code r1c4 r1c9}, the way solvers name cells. */
    private static String places(List<Cell> cells) {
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
