package sudoku.domain;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import sudoku.domain.PreparedClues.Check;

/** Says in a player's words how a board fails one condition of a clue. */
record BrokenClue(Clue clue, Check failed, Board board) {
    /** The most cells at fault that a sentence about a long clue names. */
    private static final int FEW = 4;

    String sentence() {
        return clue + " " + (failed.condition().isDistinct() ? repeat() : unmetDemand());
    }

    private String repeat() {
        List<Cell> cells = failed.condition().cells;
        List<Integer> digits = digits(cells);
        int repeated = digits.stream()
                .filter(digit -> digit != Board.BLANK && Collections.frequency(digits, digit) > 1)
                .findFirst()
                .orElseThrow();
        String places = cells.stream()
                .filter(cell -> board.value(cell) == repeated)
                .map(Cell::shortName)
                .collect(joining(" "));
        return "repeats " + repeated + (clue.isLong() ? " at " + places : "");
    }

    private String unmetDemand() {
        String words = failed.demand().words();
        List<Integer> digits = digits(clue.cells());
        int blanks = Collections.frequency(digits, Board.BLANK);
        if (blanks == digits.size()) {
            return "cannot " + words;
        }
        Optional<List<Cell>> atFault = clue.isLong() ? fewCellsAtFault() : Optional.empty();
        if (atFault.isPresent()) {
            return atFault.get().isEmpty()
                    ? "cannot " + words
                    : "has " + placed(atFault.get()) + ", so it cannot " + words;
        }
        if (blanks == 0 && clue.explanation != null) {
            return clue.explanation.apply(digits);
        }
        if (clue.isLong()) {
            return "cannot " + words + " with the digits that it holds";
        }
        String shown = digits.stream()
                .map(digit -> digit == Board.BLANK ? "_" : digit.toString())
                .collect(joining(" "));
        return "holds " + shown + (blanks == 0 ? " but must " : " and so cannot ") + words;
    }

    /** Filled cells that alone break the condition, none of them needless; or empty if that takes more than a few. */
    private Optional<List<Cell>> fewCellsAtFault() {
        List<Cell> suspects = new ArrayList<>(new LinkedHashSet<>(failed.condition().cells));
        List<Cell> atFault = new ArrayList<>();
        while (isMetBy(atFault, List.of())) {
            if (atFault.size() == FEW) {
                return Optional.empty();
            }
            int culprit = firstThatBreaksIt(atFault, suspects);
            atFault.add(suspects.get(culprit));
            suspects = suspects.subList(0, culprit);
            Collections.reverse(suspects); // a fault among neighbours is the easiest to see
        }
        atFault.sort(Comparator.comparingInt(clue.cells()::indexOf));
        return Optional.of(atFault);
    }

    /** The index of the first suspect that breaks the condition, together with those before it and those at fault. */
    private int firstThatBreaksIt(List<Cell> atFault, List<Cell> suspects) {
        int low = 0;
        int high = suspects.size() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (isMetBy(atFault, suspects.subList(0, middle + 1))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Whether the condition could be met if only these cells were filled. */
    private boolean isMetBy(List<Cell> some, List<Cell> more) {
        List<Cell> filled = new ArrayList<>(some);
        filled.addAll(more);
        return failed.constraint().allows(board.only(filled).values);
    }

    /** As in "4 at r2c3 and 5 at r2c4". */
    private String placed(List<Cell> cells) {
        return cells.stream()
                .map(cell -> board.value(cell) + " at " + cell.shortName())
                .collect(joining(" and "));
    }

    private List<Integer> digits(List<Cell> cells) {
        return cells.stream().map(board::value).toList();
    }
}
