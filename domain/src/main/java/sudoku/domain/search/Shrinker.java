package sudoku.domain.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import sudoku.domain.search.Trials.Found;

/**
 * Shrinks a puzzle that has no solution to the parts that are needed for that. It leaves parts out in halves, and puts
 * them back unless there is still no solution. One instance serves once, on one thread.
 */
public final class Shrinker {
    /** In the first round, a trial may take at least so many steps. */
    private static final long FIRST_ROUND_STEPS = 2000;

    /** It may take so many times the steps of the round before, or of refuting the whole puzzle. */
    private static final int GROWTH = 4;

    private final Trials trials;
    private final BitSet kept;

    /** The parts without which there is a solution. That stays so as others go. */
    private final BitSet needed = new BitSet();

    private Shrinker(Trials trials) {
        this.trials = trials;
        this.kept = trials.allParts();
    }

    /**
     * The parts that are needed, and those left in doubt.
     *
     * @throws IllegalArgumentException if the puzzle turns out to have a solution
     */
    public static BitSet contradiction(Trials trials) {
        return new Shrinker(trials).shrink();
    }

    /** A puzzle with fewer parts can be very slow to refute. So the rounds make the easy trials first. */
    private BitSet shrink() {
        if (trials.solution(kept, trials.stepsLeft()) == Found.YES) {
            throw new IllegalArgumentException("the board has a solution");
        }
        List<Integer> inDoubt = leastSuspectFirst();
        long mostSteps = Math.max(FIRST_ROUND_STEPS, GROWTH * trials.stepsSpent());
        for (; !inDoubt.isEmpty() && trials.stepsLeft() > 0; mostSteps *= GROWTH) {
            leaveOut(inDoubt, mostSteps);
            inDoubt.removeIf(part -> needed.get(part) || !kept.get(part));
        }
        return kept;
    }

    private void leaveOut(List<Integer> parts, long mostSteps) {
        if (trials.stepsLeft() <= 0) {
            return;
        }
        BitSet rest = (BitSet) kept.clone();
        parts.forEach(rest::clear);
        Found solution = trials.solution(rest, mostSteps);
        if (solution == Found.NO) {
            kept.and(rest);
        } else if (parts.size() > 1) {
            leaveOut(parts.subList(0, parts.size() / 2), mostSteps);
            leaveOut(parts.subList(parts.size() / 2, parts.size()), mostSteps);
        } else if (solution == Found.YES) {
            needed.set(parts.get(0));
        }
    }

    /** The parts far from where the search met its dead ends go first, which tends to leave few and close together. */
    private List<Integer> leastSuspectFirst() {
        double[] nearness = nearness(trials.deadEnds(), trials.size);
        double[] suspicion = new double[trials.parts()];
        List<Integer> parts = new ArrayList<>();
        for (int part = 0; part < suspicion.length; part++) {
            suspicion[part] = trials.positionsOf(part)
                    .mapToDouble(position -> nearness[position])
                    .average()
                    .orElse(0);
            parts.add(part);
        }
        parts.sort(Comparator.comparingDouble(part -> suspicion[part]));
        return parts;
    }

    /** For each position, the dead ends around it. Each counts less with the square of its distance. */
    private static double[] nearness(long[] deadEnds, int size) {
        double[] nearness = new double[deadEnds.length];
        for (int here = 0; here < deadEnds.length; here++) {
            for (int there = 0; there < deadEnds.length; there++) {
                int distance = Math.abs(here / size - there / size) + Math.abs(here % size - there % size);
                nearness[here] += deadEnds[there] / (1.0 + distance * distance);
            }
        }
        return nearness;
    }
}
