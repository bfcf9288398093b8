package sudoku.domain.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What killer players call innies and outies. The sum of a full unit is known. Take away the cages that lie mostly
 * inside it, and the sum of the cells that are left, less those that stick out, is known too.
 */
final class DerivedSums {
    /** A longer sum rules out too little to be worth its time. */
    private static final int MOST_CELLS = 6;

    /** The digits at the positions, each times its weight, add up to the total. */
    static final class Sum {
        final int[] positions;
        private final List<Integer> weights = new ArrayList<>();
        private final int total;

        private Sum(List<Integer> positions, int[] weightAt, int total) {
            this.positions = new int[positions.size()];
            this.total = total;
            for (int position : positions) {
                this.positions[weights.size()] = position;
                weights.add(weightAt[position]);
            }
        }

        Machine<Integer> machine() {
            Machine.Move<Integer> move = (index, soFar, digit) -> soFar + weights.get(index) * digit;
            return new Machine<>(List.of(weights, total), weights.size(), 0, move, sum -> sum == total);
        }
    }

    private final int size;
    private final List<Constraint> cages = new ArrayList<>();
    private final Map<List<?>, Sum> sums = new LinkedHashMap<>();

    private int cagedCells;

    private DerivedSums(int size, List<Constraint> constraints) {
        this.size = size;
        for (Constraint constraint : constraints) {
            if (constraint.total.isPresent()) {
                cages.add(constraint);
                cagedCells += constraint.positions.length;
            }
        }
    }

    /** The sums that follow for each full unit, and for each band of rows or columns. The units start with those. */
    static Collection<Sum> of(int size, int[][] units, List<Constraint> constraints) {
        DerivedSums derived = new DerivedSums(size, constraints);
        if (derived.cages.isEmpty()) {
            return List.of();
        }
        List<int[]> full = new ArrayList<>(Arrays.asList(units));
        full.removeIf(unit -> unit.length < size);
        for (int[] unit : full) {
            derived.subtractCagesFrom(List.of(unit));
        }
        // A wider band has too many cells that no cage covers.
        int widest = Math.min(size, (derived.cagedCells + MOST_CELLS) / size);
        for (int width = 2; width <= widest && full.size() >= 2 * size; width++) {
            for (int first = 0; first + width <= size; first++) {
                derived.subtractCagesFrom(full.subList(first, first + width));
                derived.subtractCagesFrom(full.subList(size + first, size + first + width));
            }
        }
        return derived.sums.values();
    }

    private void subtractCagesFrom(List<int[]> units) {
        int[] weights = new int[size * size];
        for (int[] unit : units) {
            add(1, unit, weights);
        }
        int whole = units.size() * size * (size + 1) / 2;
        int total = whole;
        for (Constraint cage : cages) {
            if (liesMostlyInside(cage.positions, weights)) {
                total -= cage.total.getAsInt();
                add(-1, cage.positions, weights);
            }
        }
        if (total != whole) {
            keepIfShort(weights, total);
        }
    }

    private void keepIfShort(int[] weights, int total) {
        List<Integer> left = new ArrayList<>();
        for (int position = 0; position < weights.length && left.size() <= MOST_CELLS; position++) {
            if (weights[position] != 0) {
                left.add(position);
            }
        }
        if (!left.isEmpty() && left.size() <= MOST_CELLS) {
            // Innies come first: they share a unit, so the search can treat them as one run.
            left.sort((one, other) -> weights[other] - weights[one]);
            Sum sum = new Sum(left, weights, total);
            sums.putIfAbsent(List.of(left, sum.weights, total), sum);
        }
    }

    private static void add(int weight, int[] positions, int[] weights) {
        for (int position : positions) {
            weights[position] += weight;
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
