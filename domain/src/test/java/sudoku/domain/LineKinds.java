package sudoku.domain;

import static sudoku.domain.Stated.all;
import static sudoku.domain.Stated.differ;
import static sudoku.domain.Stated.total;

import java.util.*;
import java.util.function.*;
import java.util.stream.IntStream;
import sudoku.domain.variants.*;

/** Random clues of each kind that is a line or looks along one. */
final class LineKinds {
    private static final Map<Integer, String> RANKS = Map.of(4, "LMMH", 5, "LLMHH", 6, "LLMMHH", 9, "LLLMMMHHH");

    private LineKinds() {}

    static Map<String, Function<Dice, Stated>> byRule() {
        Map<String, Function<Dice, Stated>> kinds = new LinkedHashMap<>();
        kinds.put("thermometer", dice -> {
            List<Cell> cells = dice.line(1, 4);
            return Stated.of(LineClues.thermometer(cells), cells, v -> all(1, v.length, i -> v[i - 1] < v[i]));
        });
        kinds.put("slowthermometer", dice -> {
            List<Cell> cells = dice.line(1, 4);
            return Stated.of(LineClues.slowThermometer(cells), cells, v -> all(1, v.length, i -> v[i - 1] <= v[i]));
        });
        kinds.put("whispers", dice -> {
            List<Cell> cells = dice.line(2, 4);
            int half = (int) Math.ceil(dice.size() / 2.0);
            int gap = dice.between(half - 1, half);
            return Stated.of(
                    gap == half ? LineClues.whispers(dice.grid(), cells) : LineClues.whispers(cells, gap),
                    cells,
                    v -> all(1, v.length, i -> Math.abs(v[i - 1] - v[i]) >= gap));
        });
        kinds.put("palindrome", dice -> {
            List<Cell> cells = dice.cells(2, 5);
            return Stated.of(
                    LineClues.palindrome(cells), cells, v -> all(0, v.length, i -> v[i] == v[v.length - 1 - i]));
        });
        kinds.put("renban", dice -> {
            List<Cell> cells = dice.cells(2, 4);
            return Stated.of(LineClues.renban(cells), cells, v -> {
                Arrays.sort(v);
                return all(1, v.length, i -> v[i] == v[i - 1] + 1);
            });
        });
        kinds.put("nabner", dice -> {
            List<Cell> cells = dice.cells(2, 3);
            return Stated.of(
                    LineClues.nabner(cells),
                    cells,
                    v -> all(0, v.length, i -> all(0, i, j -> Math.abs(v[i] - v[j]) > 1)));
        });
        kinds.put("betweenline", dice -> {
            List<Cell> cells = dice.line(2, 4);
            return Stated.of(
                    LineClues.betweenLine(cells),
                    cells,
                    v -> all(1, v.length - 1, i -> (v[i] - v[0]) * (v[i] - v[v.length - 1]) < 0));
        });
        kinds.put("lockout", dice -> {
            List<Cell> cells = dice.line(2, 4);
            return Stated.of(
                    LineClues.lockout(dice.grid(), cells),
                    cells,
                    v -> Math.abs(v[0] - v[v.length - 1]) >= dice.size() / 2
                            && all(1, v.length - 1, i -> (v[i] - v[0]) * (v[i] - v[v.length - 1]) > 0));
        });
        kinds.put("entropicline", dice -> {
            List<Cell> cells = dice.line(2, 5);
            String ranks = Objects.requireNonNull(RANKS.get(dice.size()));
            return Stated.of(
                    LineClues.entropicLine(dice.grid(), cells),
                    cells,
                    v -> threesDiffer(v, digit -> ranks.charAt(digit - 1)));
        });
        kinds.put("modularline", dice -> {
            List<Cell> cells = dice.line(2, 5);
            return Stated.of(LineClues.modularLine(cells), cells, v -> threesDiffer(v, digit -> digit % 3));
        });
        kinds.put("arrow", dice -> {
            List<Cell> cells = dice.line(2, 4);
            return Stated.of(
                    SumLines.arrow(cells.subList(0, 1), cells.subList(1, cells.size())),
                    cells,
                    v -> v[0] == total(v, 1, v.length));
        });
        kinds.put("doublearrow", dice -> {
            List<Cell> cells = dice.line(3, 5);
            return Stated.of(
                    SumLines.doubleArrow(cells), cells, v -> v[0] + v[v.length - 1] == total(v, 1, v.length - 1));
        });
        kinds.put("zipperline", dice -> {
            List<Cell> cells = dice.line(2, 5);
            return Stated.of(
                    SumLines.zipperLine(cells),
                    cells,
                    v -> all(
                            0,
                            v.length,
                            i -> v[i] + (2 * i + 1 == v.length ? 0 : v[v.length - 1 - i]) == v[0] + v[v.length - 1]));
        });
        kinds.put("regionsumline", dice -> {
            List<Cell> cells = dice.line(2, 6);
            return Stated.of(SumLines.regionSumLine(dice.grid(), cells), cells, v -> {
                List<Integer> sums = new ArrayList<>();
                for (int i = 0; i < v.length; i++) {
                    boolean sameBox = i > 0 && dice.boxOf(cells.get(i)) == dice.boxOf(cells.get(i - 1));
                    sums.add(v[i] + (sameBox ? sums.remove(sums.size() - 1) : 0));
                }
                return Set.copyOf(sums).size() == 1;
            });
        });
        kinds.put("littlekillersum", dice -> {
            OutsideClues.Direction direction =
                    List.of(OutsideClues.Direction.values()).get(dice.between(0, 3));
            int down = direction.name().startsWith("UP") ? -1 : 1;
            int right = direction.name().endsWith("LEFT") ? -1 : 1;
            Cell outside = new Cell(down > 0 ? 0 : dice.size() + 1, dice.between(1, dice.size()) - right);
            List<Cell> cells = dice.everyCell().stream()
                    .filter(cell -> (cell.row() - outside.row()) * down == (cell.column() - outside.column()) * right)
                    .toList();
            int shown = cells.size() * dice.size() / 2 + dice.between(0, 2);
            return Stated.of(
                    OutsideClues.littleKiller(dice.grid(), outside, direction, shown),
                    cells,
                    v -> total(v, 0, v.length) == shown);
        });
        kinds.put("sandwichsum", dice -> {
            List<Cell> view = dice.view();
            int shown = dice.between(0, dice.size() + 1);
            return Stated.of(
                    OutsideClues.sandwich(dice.grid(), view.get(0), shown), view.subList(1, view.size()), v -> {
                        List<Integer> digits = Arrays.stream(v).boxed().toList();
                        int one = digits.indexOf(1);
                        int top = digits.indexOf(v.length);
                        return total(v, Math.min(one, top) + 1, Math.max(one, top)) == shown;
                    });
        });
        kinds.put("xsum", dice -> {
            List<Cell> view = dice.view();
            int shown = dice.between(1, 3 * dice.size());
            return Stated.of(
                    OutsideClues.xSum(dice.grid(), view.get(0), shown),
                    view.subList(1, view.size()),
                    v -> total(v, 0, v[0]) == shown);
        });
        kinds.put("skyscraper", dice -> {
            List<Cell> view = dice.view();
            int shown = dice.between(1, 4);
            return Stated.of(
                    OutsideClues.skyscraper(dice.grid(), view.get(0), shown),
                    view.subList(1, view.size()),
                    v -> IntStream.range(0, v.length)
                                    .filter(i -> all(0, i, j -> v[j] < v[i]))
                                    .count()
                            == shown);
        });
        kinds.put("numberedroom", dice -> {
            List<Cell> view = dice.view();
            int shown = dice.between(1, dice.size());
            return Stated.of(
                    OutsideClues.numberedRoom(dice.grid(), view.get(0), shown),
                    view.subList(1, view.size()),
                    v -> v[v[0] - 1] == shown);
        });
        return kinds;
    }

    private static boolean threesDiffer(int[] digits, IntUnaryOperator classOf) {
        return all(
                0,
                digits.length,
                i -> differ(Arrays.stream(digits).skip(i).limit(3).map(classOf)));
    }
}
