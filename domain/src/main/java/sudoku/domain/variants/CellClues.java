package sudoku.domain.variants;

import static sudoku.domain.Condition.distinct;
import static sudoku.domain.Condition.machine;
import static sudoku.domain.Condition.pair;
import static sudoku.domain.Condition.single;
import static sudoku.domain.Condition.sum;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition;
import sudoku.domain.Condition.Relation;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/** Clues that are drawn in cells, between them or around them: cages, dots and marks. */
public final class CellClues {
    private CellClues() {}

    /** A killer cage with no total: no digit repeats in it. */
    public static Clue killerCage(List<Cell> cells) {
        return Clue.of("killercage", "killer cage", cells).must("hold no digit twice", distinct(cells));
    }

    /** No digit repeats in a killer cage, and its digits sum to the total. */
    public static Clue killerCage(List<Cell> cells, int total) {
        return killerCage(cells)
                .must("sum to " + total, sum(cells, total))
                .explainedBy(digits -> Digits.sumsTo(digits, total));
    }

    /** No digit repeats in an extra region. */
    public static Clue extraRegion(List<Cell> cells) {
        return Clue.of("extraregion", "extra region", cells).must("hold no digit twice", distinct(cells));
    }

    /** The digits at a white dot differ by so much, which is usually 1. */
    public static Clue difference(Cell one, Cell other, int by) {
        return Clue.of("difference", "white dot", List.of(one, other))
                .must("differ by " + by, pair(one, other, (a, b) -> Math.abs(a - b) == by));
    }

    /** One digit at a black dot is so many times the other, which is usually 2. */
    public static Clue ratio(Cell one, Cell other, int times) {
        return Clue.of("ratio", "black dot", List.of(one, other))
                .must("be in the ratio 1:" + times, pair(one, other, (a, b) -> inRatio(a, b, times)));
    }

    static boolean inRatio(int a, int b, int times) {
        return Math.max(a, b) == (long) Math.min(a, b) * times;
    }

    /** The digits at an X sum to 10. */
    public static Clue x(Cell one, Cell other) {
        return xv("X", List.of(one, other), 10);
    }

    /** The digits at a V sum to 5. */
    public static Clue v(Cell one, Cell other) {
        return xv("V", List.of(one, other), 5);
    }

    private static Clue xv(String letter, List<Cell> cells, int total) {
        return Clue.of("xv", letter, cells)
                .must("sum to " + total, sum(cells, total))
                .explainedBy(digits -> Digits.sumsTo(digits, total));
    }

    /** Each of up to four digits is in the four cells of a quadruple, at least as often as it is listed. */
    public static Clue quadruple(List<Cell> cells, List<Integer> digits) {
        if (cells.size() != 4 || digits.size() > 4) {
            throw new IllegalArgumentException(
                    "a quadruple has 4 cells and up to 4 digits, not %s and %s".formatted(cells.size(), digits.size()));
        }
        Condition noneMissing =
                machine(cells, List.copyOf(digits), (index, missing, digit) -> without(missing, digit), List::isEmpty);
        return Clue.of("quadruple", "quadruple", cells).must("include " + Digits.listed(digits), noneMissing);
    }

    private static List<Integer> without(List<Integer> digits, Integer digit) {
        List<Integer> rest = new ArrayList<>(digits);
        rest.remove(digit);
        return rest;
    }

    /** The digit is odd. */
    public static Clue odd(Cell cell) {
        return Clue.of("odd", "odd cell", List.of(cell)).must("be odd", single(cell, digit -> digit % 2 == 1));
    }

    /** The digit is even. */
    public static Clue even(Cell cell) {
        return Clue.of("even", "even cell", List.of(cell)).must("be even", single(cell, digit -> digit % 2 == 0));
    }

    /** The digit is one of those that the setter has pencilled in. */
    public static Clue pencilMarks(Cell cell, Collection<Integer> digits) {
        Set<Integer> allowed = new TreeSet<>(digits);
        return Clue.of("givenPencilMarks", "pencil-marked cell", List.of(cell))
                .must("be among " + Digits.listed(List.copyOf(allowed)), single(cell, allowed::contains));
    }

    /** The digit is greater than each neighbour across an edge, except those that are among the maximums too. */
    public static Clue maximum(Rules grid, Cell cell, Set<Cell> maximums) {
        return extreme("maximum", "greater", grid, cell, maximums, (own, neighbour) -> own > neighbour);
    }

    /** The digit is less than each neighbour across an edge, except those that are among the minimums too. */
    public static Clue minimum(Rules grid, Cell cell, Set<Cell> minimums) {
        return extreme("minimum", "less", grid, cell, minimums, (own, neighbour) -> own < neighbour);
    }

    private static Clue extreme(String rule, String than, Rules grid, Cell cell, Set<Cell> alike, Relation beats) {
        List<Cell> neighbours = Grid.neighbours(grid, cell).stream()
                .filter(neighbour -> !alike.contains(neighbour))
                .toList();
        List<Cell> cells = Grid.joined(List.of(cell), neighbours);
        Condition beatsAll = machine(cells, 0, (index, own, digit) -> {
            if (index == 0) {
                return digit;
            }
            return beats.holds(own, digit) ? own : null;
        });
        return Clue.of(rule, rule, cells)
                .must("have its first digit " + than + " than the others", beatsAll)
                .explainedBy(digits -> "has %s, which must be %s than its neighbours %s"
                        .formatted(digits.get(0), than, Digits.listed(digits.subList(1, digits.size()))));
    }

    /** Two groups of cells hold the same digits, place by place. */
    public static Clue clones(List<Cell> cells, List<Cell> copy) {
        if (cells.size() != copy.size()) {
            throw new IllegalArgumentException(
                    "a clone has %s cells, but its copy has %s".formatted(cells.size(), copy.size()));
        }
        int length = cells.size();
        List<Condition> twins = IntStream.range(0, length)
                .mapToObj(i -> pair(cells.get(i), copy.get(i), (a, b) -> a == b))
                .toList();
        return Clue.of("clone", "clone", Grid.joined(cells, copy))
                .must("match its copy", twins)
                .explainedBy(digits -> "has %s, but its copy has %s"
                        .formatted(
                                Digits.listed(digits.subList(0, length)),
                                Digits.listed(digits.subList(length, 2 * length))));
    }

    /** A digit V in row r and column c puts the digit c in column V of that row. */
    public static Clue columnIndexer(Rules grid, Cell cell) {
        return indexer("column", cell, Grid.unitOf(grid, Unit.ROW, cell));
    }

    /** A digit V in row r and column c puts the digit r in row V of that column. */
    public static Clue rowIndexer(Rules grid, Cell cell) {
        return indexer("row", cell, Grid.unitOf(grid, Unit.COLUMN, cell));
    }

    /** A digit V at place i of a box puts the digit i at place V of that box. */
    public static Clue boxIndexer(Rules grid, Cell cell) {
        return indexer("box", cell, Grid.unitOf(grid, Unit.BOX, cell));
    }

    private static Clue indexer(String kind, Cell cell, List<Cell> unit) {
        int own = unit.indexOf(cell) + 1;
        List<Cell> cells = Grid.joined(
                List.of(cell),
                unit.stream().filter(other -> !other.equals(cell)).toList());
        List<Condition> pointers = IntStream.rangeClosed(1, unit.size())
                .filter(place -> place != own)
                .mapToObj(
                        place -> pair(cell, unit.get(place - 1), (pointer, there) -> pointer != place || there == own))
                .toList();
        return Clue.of(kind + "indexer", kind + " indexer", cells)
                .must("point to the " + own + " with its first digit", pointers)
                .explainedBy(digits -> "has %s, which points to %s, not %s"
                        .formatted(digits.get(0), digits.get(cells.indexOf(unit.get(digits.get(0) - 1))), own));
    }
}
