package sudoku.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.LineClues;

/** A 9×9 puzzle covered by killer cages and a few thermometers, with givens added until it has one solution. */
final class VariantPuzzle {
    private static final int THERMOMETERS = 5;

    private final Board solution;
    private final SplittableRandom random;
    private final List<Cell> free = new ArrayList<>();
    private final List<List<Cell>> cages = new ArrayList<>();
    private final List<List<Cell>> thermometers = new ArrayList<>();
    private final int[][] givens = new int[9][9];

    VariantPuzzle(Board solution, SplittableRandom random) {
        this.solution = solution;
        this.random = random;
        IntStream.range(0, 81).forEach(at -> free.add(new Cell(at / 9 + 1, at % 9 + 1)));
        List<Clue> clues = new ArrayList<>();
        for (int i = 0; i < THERMOMETERS; i++) {
            List<Cell> line = path((path, next) -> solution.value(next) > solution.value(path.get(path.size() - 1)));
            thermometers.add(line);
            clues.add(LineClues.thermometer(line));
        }
        while (!free.isEmpty()) {
            List<Cell> cage =
                    path((path, next) -> path.stream().noneMatch(cell -> solution.value(cell) == solution.value(next)));
            cages.add(cage);
            clues.add(CellClues.killerCage(cage, total(cage)));
        }
        addGivens(Rules.classic(9).withClues(clues));
    }

    /** Up to four free cells, each beside the one before it. */
    private List<Cell> path(BiPredicate<List<Cell>, Cell> mayFollow) {
        List<Cell> path = new ArrayList<>();
        for (List<Cell> next = free; path.size() < 4 && !next.isEmpty(); ) {
            Cell last = next.get(random.nextInt(next.size()));
            path.add(last);
            free.remove(last);
            next = free.stream()
                    .filter(cell -> Math.abs(cell.row() - last.row()) + Math.abs(cell.column() - last.column()) == 1)
                    .filter(cell -> mayFollow.test(path, cell))
                    .toList();
        }
        return path;
    }

    private void addGivens(Rules rules) {
        while (true) {
            Solutions found = Solutions.of(Method.BITMASK.judge(Board.of(givens), rules));
            if (found.count() == Solutions.Count.UNIQUE) {
                return;
            }
            Cell cell = found.ambiguousCells().isEmpty()
                    ? new Cell(random.nextInt(9) + 1, random.nextInt(9) + 1)
                    : found.ambiguousCells().get(0);
            givens[cell.row() - 1][cell.column() - 1] = solution.value(cell);
        }
    }

    private int total(List<Cell> cage) {
        return cage.stream().mapToInt(solution::value).sum();
    }

    /** The puzzle as an f-puzzles document on one line. */
    String json() {
        return "{\"size\":9,\"grid\":%s,\"killercage\":%s,\"thermometer\":%s}"
                .formatted(
                        list(Arrays.stream(givens)
                                .map(row -> list(Arrays.stream(row).mapToObj(VariantPuzzle::square)))),
                        list(cages.stream()
                                .map(cage -> "{\"cells\":" + names(cage) + ",\"value\":\"" + total(cage) + "\"}")),
                        list(thermometers.stream().map(line -> "{\"lines\":[" + names(line) + "]}")));
    }

    private static String square(int given) {
        return given == Board.BLANK ? "{}" : "{\"value\":" + given + ",\"given\":true}";
    }

    private static String names(List<Cell> cells) {
        return list(cells.stream().map(cell -> "\"R" + cell.row() + "C" + cell.column() + "\""));
    }

    private static String list(Stream<String> items) {
        return items.collect(joining(",", "[", "]"));
    }
}
