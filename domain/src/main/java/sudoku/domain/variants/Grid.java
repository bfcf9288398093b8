package sudoku.domain.variants;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.Cell;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/** Finds cells by where they lie. */
final class Grid {
    private Grid() {}

    static boolean contains(Rules grid, Cell cell) {
        return Math.min(cell.row(), cell.column()) >= 1 && Math.max(cell.row(), cell.column()) <= grid.size();
    }

    static Cell moved(Cell cell, int down, int right) {
        return new Cell(cell.row() + down, cell.column() + right);
    }

    /** The cells that one meets by repeating a move, up to the edge. The start is not among them. */
    static List<Cell> ray(Rules grid, Cell start, int down, int right) {
        List<Cell> ray = new ArrayList<>();
        for (Cell cell = moved(start, down, right); contains(grid, cell); cell = moved(cell, down, right)) {
            ray.add(cell);
        }
        return ray;
    }

    /** The cells that share an edge with a cell. */
    static List<Cell> neighbours(Rules grid, Cell cell) {
        return List.of(moved(cell, -1, 0), moved(cell, 0, -1), moved(cell, 0, 1), moved(cell, 1, 0)).stream()
                .filter(neighbour -> contains(grid, neighbour))
                .toList();
    }

    /** Every two cells that are one of these moves apart. A move is so many rows down and columns to the right. */
    static List<List<Cell>> pairs(Rules grid, int[][] moves) {
        List<List<Cell>> pairs = new ArrayList<>();
        for (List<Cell> row : units(grid, Unit.ROW)) {
            for (Cell cell : row) {
                for (int[] move : moves) {
                    Cell other = moved(cell, move[0], move[1]);
                    if (contains(grid, other)) {
                        pairs.add(List.of(cell, other));
                    }
                }
            }
        }
        return pairs;
    }

    /** The cells of each row, column or box, in reading order. */
    static List<List<Cell>> units(Rules grid, String kind) {
        return grid.units().stream()
                .filter(unit -> unit.kind().equals(kind))
                .map(Unit::cells)
                .toList();
    }

    /** The cells of the row, column or box that holds a cell. */
    static List<Cell> unitOf(Rules grid, String kind, Cell cell) {
        for (Unit unit : grid.units()) {
            if (unit.kind().equals(kind) && unit.cells().contains(cell)) {
                return unit.cells();
            }
        }
        if (contains(grid, cell)) {
            throw new IllegalArgumentException("a clue needs the %s of %s, which is in none".formatted(kind, cell));
        }
        throw new IllegalArgumentException(
                "a clue is off the grid: %s is outside a %sx%s board".formatted(cell, grid.size(), grid.size()));
    }

    /** Two lists, one after the other. */
    static List<Cell> joined(List<Cell> first, List<Cell> second) {
        List<Cell> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
