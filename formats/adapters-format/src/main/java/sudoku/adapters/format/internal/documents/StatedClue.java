package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Cell;
import sudoku.domain.Rules;
import sudoku.domain.variants.OutsideClues.Direction;

/**
 * A mark on its grid. Each part that a kind of clue asks for is there and in range, or an {@link
 * IllegalArgumentException} says why not.
 *
 * @param alike the cells of all marks under the same key
 * @param signs told, in words that follow "a clue", if the mark is only a drawing for some other rule
 */
record StatedClue(Rules grid, Mark mark, Set<Cell> alike, Consumer<String> signs) {
    /** A line may cross itself, but this is far past any real one. */
    private static final int MOST_CELLS = 1000;

    private static final int MOST_DIGITS = 9;

    Cell cell() {
        return onGrid(List.of(required(mark.cell(), "cell"))).get(0);
    }

    /** The domain knows where each kind may stand. */
    Cell outside() {
        return required(mark.cell(), "cell");
    }

    List<Cell> cells() {
        return onGrid(required(mark.cells(), "cells"));
    }

    List<Cell> cloneCells() {
        return onGrid(required(mark.cloneCells(), "cloneCells"));
    }

    /** The two cells that a dot or a letter stands between. */
    List<Cell> pair() {
        List<Cell> cells = cells();
        if (cells.size() != 2 || cells.get(0).equals(cells.get(1))) {
            throw new IllegalArgumentException("'cells' must be two different cells");
        }
        return cells;
    }

    /** Editors leave empty lines behind, which are left out. */
    List<List<Cell>> lines() {
        return required(mark.lines(), "lines").stream()
                .filter(line -> !line.isEmpty())
                .map(this::onGrid)
                .toList();
    }

    List<Integer> values() {
        return required(mark.values(), "values");
    }

    Direction direction() {
        String direction = required(mark.direction(), "direction");
        return switch (direction.strip().toUpperCase(Locale.ROOT)) {
            case "UL" -> Direction.UP_LEFT;
            case "UR" -> Direction.UP_RIGHT;
            case "DL" -> Direction.DOWN_LEFT;
            case "DR" -> Direction.DOWN_RIGHT;
            default -> throw new IllegalArgumentException(quote(direction) + " is no direction: UL, UR, DL or DR");
        };
    }

    /** What is written on it, or "". */
    String value() {
        return mark.value() == null ? "" : mark.value().strip();
    }

    /** Its number, or the usual one if nothing is written on it. */
    Optional<Integer> numberOr(int usual) {
        return value().isEmpty() ? Optional.of(usual) : number();
    }

    /** Its number. Anything else is a sign of an unseen rule. */
    Optional<Integer> number() {
        if (isNumber(value())) {
            return Optional.of(Integer.valueOf(value()));
        }
        signs.accept(value().isEmpty() ? "with no number" : "with " + quote(value()) + " for its number");
        return Optional.empty();
    }

    private static boolean isNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MOST_DIGITS;
    }

    private List<Cell> onGrid(List<Cell> cells) {
        if (cells.size() > MOST_CELLS) {
            throw new IllegalArgumentException("more than " + MOST_CELLS + " cells are too costly to prepare");
        }
        for (Cell cell : cells) {
            if (Math.min(cell.row(), cell.column()) < 1 || Math.max(cell.row(), cell.column()) > grid.size()) {
                throw new IllegalArgumentException(
                        "R%sC%s is off the %sx%s grid".formatted(cell.row(), cell.column(), grid.size(), grid.size()));
            }
        }
        return cells;
    }

    private static <T> T required(@Nullable T part, String field) {
        if (part == null) {
            throw new IllegalArgumentException("'" + field + "' is missing");
        }
        return part;
    }
}
