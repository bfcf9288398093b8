package sudoku.domain;

import static sudoku.domain.Stated.all;
import static sudoku.domain.Stated.differ;
import static sudoku.domain.Stated.total;

import java.util.*;
import java.util.function.*;
import java.util.stream.IntStream;
import sudoku.domain.variants.*;

/** Random clues of each kind that is drawn in cells, between them or around them. */
final class CellKinds {
    private CellKinds() {}

    static Map<String, Function<Dice, Stated>> byRule() {
        Map<String, Function<Dice, Stated>> kinds = new LinkedHashMap<>();
        kinds.put("killercage", dice -> {
            List<Cell> cells = dice.cells(1, 4);
            int sum = cells.size() * dice.size() / 2 + dice.between(0, 2);
            return Stated.of(
                    CellClues.killerCage(cells, sum),
                    cells,
                    v -> differ(Arrays.stream(v)) && total(v, 0, v.length) == sum);
        });
        kinds.put("extraregion", dice -> {
            List<Cell> cells = dice.cells(2, 4);
            return Stated.of(CellClues.extraRegion(cells), cells, v -> differ(Arrays.stream(v)));
        });
        kinds.put("difference", dice -> {
            List<Cell> cells = dice.cells(2, 2);
            int by = dice.between(1, 3);
            return Stated.of(
                    CellClues.difference(cells.get(0), cells.get(1), by),
                    cells,
                    v -> v[0] + by == v[1] || v[1] + by == v[0]);
        });
        kinds.put("ratio", dice -> {
            List<Cell> cells = dice.cells(2, 2);
            int by = dice.between(2, 3);
            return Stated.of(
                    CellClues.ratio(cells.get(0), cells.get(1), by),
                    cells,
                    v -> v[0] * by == v[1] || v[1] * by == v[0]);
        });
        kinds.put("xv", dice -> {
            List<Cell> cells = dice.cells(2, 2);
            int sum = 5 * dice.between(1, 2);
            return Stated.of(
                    sum == 5 ? CellClues.v(cells.get(0), cells.get(1)) : CellClues.x(cells.get(0), cells.get(1)),
                    cells,
                    v -> v[0] + v[1] == sum);
        });
        kinds.put("quadruple", dice -> {
            List<Cell> cells = dice.cells(4, 4);
            List<Integer> listed = IntStream.range(0, dice.between(1, 3))
                    .mapToObj(i -> dice.between(1, 4))
                    .toList();
            return Stated.of(
                    CellClues.quadruple(cells, listed),
                    cells,
                    v -> listed.stream()
                            .allMatch(digit -> Arrays.stream(v)
                                            .filter(held -> held == digit)
                                            .count()
                                    >= Collections.frequency(listed, digit)));
        });
        kinds.put("odd", dice -> {
            List<Cell> cells = dice.cells(1, 1);
            return Stated.of(CellClues.odd(cells.get(0)), cells, v -> (v[0] & 1) == 1);
        });
        kinds.put("even", dice -> {
            List<Cell> cells = dice.cells(1, 1);
            return Stated.of(CellClues.even(cells.get(0)), cells, v -> (v[0] & 1) == 0);
        });
        kinds.put("givenPencilMarks", dice -> {
            List<Cell> cells = dice.cells(1, 1);
            return Stated.of(CellClues.pencilMarks(cells.get(0), List.of(1, 3, 4)), cells, v -> v[0] != 2 && v[0] < 5);
        });
        kinds.put("maximum", dice -> extreme(dice, 1));
        kinds.put("minimum", dice -> extreme(dice, -1));
        kinds.put("clone", dice -> {
            int length = dice.between(1, 2);
            List<Cell> cells = dice.cells(2 * length, 2 * length);
            return Stated.of(
                    CellClues.clones(cells.subList(0, length), cells.subList(length, 2 * length)),
                    cells,
                    v -> all(0, length, i -> v[i] == v[length + i]));
        });
        kinds.put("columnindexer", dice -> indexer(dice, CellClues::columnIndexer, (a, b) -> a.row() == b.row()));
        kinds.put("rowindexer", dice -> indexer(dice, CellClues::rowIndexer, (a, b) -> a.column() == b.column()));
        kinds.put("boxindexer", dice -> indexer(dice, CellClues::boxIndexer, (a, b) -> dice.boxOf(a) == dice.boxOf(b)));
        return kinds;
    }

    private static Stated extreme(Dice dice, int sign) {
        Cell cell = dice.cell();
        Set<Cell> alike = Set.copyOf(dice.cells(0, dice.size()));
        Clue clue =
                sign > 0 ? CellClues.maximum(dice.grid(), cell, alike) : CellClues.minimum(dice.grid(), cell, alike);
        return new Stated(
                List.of(clue),
                board -> dice.everyCell().stream()
                        .filter(other ->
                                Math.abs(other.row() - cell.row()) + Math.abs(other.column() - cell.column()) == 1)
                        .allMatch(other ->
                                alike.contains(other) || sign * board.value(cell) > sign * board.value(other)));
    }

    private static Stated indexer(Dice dice, BiFunction<Rules, Cell, Clue> kind, BiPredicate<Cell, Cell> together) {
        Cell cell = dice.cell();
        List<Cell> unit = dice.everyCell().stream()
                .filter(other -> together.test(cell, other))
                .toList();
        int own = unit.indexOf(cell);
        return Stated.of(kind.apply(dice.grid(), cell), unit, v -> v[v[own] - 1] == own + 1);
    }
}
