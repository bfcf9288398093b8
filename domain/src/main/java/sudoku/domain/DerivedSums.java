package sudoku.domain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.domain.Condition.Machine;
import sudoku.domain.Condition.Step;
import sudoku.domain.PreparedClues.Check;

/**
 * What killer players call innies and outies. The sum of a full unit is known. Take away the cages that lie mostly
 * inside it, and the sum of the cells that are left, less those that stick out, is known too.
 */
final class DerivedSums {
    /** A longer sum rules out too little to be worth its time. */
    private static final int MOST_CELLS = 6;

    /** The digits at the positions, each times its weight, add up to the total. */
    record Sum(List<Integer> positions, List<Integer> weights, int total) {
        Machine<Integer> machine() {
            Step<Integer> step = (index, soFar, digit) -> soFar + weights.get(index) * digit;
            return new Machine<>(List.of(weights, total), weights.size(), 0, step, sum -> sum == total);
        }
    }

    private final int size;
    private final List<Check> cages;
    private final Set<Sum> sums = new LinkedHashSet<>();

    private DerivedSums(int size, List<Check> cages) {
        this.size = size;
        this.cages = cages;
    }

    /** The sums that follow for each full unit, and for each band of rows or columns. The units start with those. */
    static Set<Sum> of(int size, List<int[]> fullUnits, List<Check> checks) {
        List<Check> cages = checks.stream()
                .filter(check -> check.condition.total.isPresent())
                .toList();
        DerivedSums derived = new DerivedSums(size, cages);
        if (!cages.isEmpty() && fullUnits.size() >= 2 * size) {
            fullUnits.forEach(unit -> derived.subtractCagesFrom(List.of(unit)));
            List<int[]> rows = fullUnits.subList(0, size);
            List<int[]> columns = fullUnits.subList(size, 2 * size);
            for (int width = 2; width <= size; width++) {
                for (int first = 0; first + width <= size; first++) {
                    derived.subtractCagesFrom(rows.subList(first, first + width));
                    derived.subtractCagesFrom(columns.subList(first, first + width));
                }
            }
        }
        return derived.sums;
    }

    private void subtractCagesFrom(List<int[]> units) {
        int[] weights = new int[size * size];
        for (int[] unit : units) {
            for (int position : unit) {
                weights[position]++;
            }
        }
        int whole = units.size() * size * (size + 1) / 2;
        int total = whole;
        for (Check cage : cages) {
            if (liesMostlyInside(cage.positions, weights)) {
                total -= cage.condition.total.getAsInt();
                for (int position : cage.positions) {
                    weights[position]--;
                }
            }
        }
        List<Integer> left = new ArrayList<>();
        for (int position = 0; position < weights.length && left.size() <= MOST_CELLS; position++) {
            if (weights[position] != 0) {
                left.add(position);
            }
        }
        if (total != whole && !left.isEmpty() && left.size() <= MOST_CELLS) {
            // Innies come first: they share a unit, so the search can treat them as one run.
            left.sort(Comparator.comparingInt(position -> -weights[position]));
            sums.add(new Sum(
                    left, left.stream().map(position -> weights[position]).toList(), total));
        }
    }

    private static boolean liesMostlyInside(int[] cage, int[] weights) {
        int inside = 0;
        for (int position : cage) {
            inside += weights[position] > 0 ? 1 : 0;
        }
        return 2 * inside > cage.length;
    }
}
