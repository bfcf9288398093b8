package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.domain.Condition.Machine;
import sudoku.domain.Condition.Step;
import sudoku.domain.PreparedClues.Check;

/**
 * Rules with clues, as the search sees them. Immutable.
 *
 * <p>A verdict holds each clue to its own words, so that a duplicate in a row is not blamed on a clue. The search may
 * use what follows from several rules together: its graphs know which of their cells must differ, and it has {@link
 * DerivedSums}. Both only save steps, and are left out where they would cost too much to prepare.
 */
final class ClueTable {
    private static final int STATE_LIMIT = 20_000;
    private static final int TRY_LIMIT = 2_000_000;

    /** A group of n different cells helps the search as a unit. This many will do, and any more are only peers. */
    private static final int MOST_EXTRA_UNITS = 64;

    /** A graph, and the positions of its cells on the board. */
    private static final class Placed {
        final Graph graph;
        final int[] positions;

        Placed(Graph graph, int[] positions) {
            this.graph = graph;
            this.positions = positions;
        }
    }

    /** A node of a graph, and the digits used so far in the present run of cells that all differ. */
    private record Visit(int node, int used) {}

    final ChoiceTable choices;
    final Peers peers;
    final Graph[] graphs;

    /** For each graph, the positions of its cells. */
    final int[][] positions;

    /** For each position, the graphs that have a cell there. */
    final int[][] graphsAt;

    ClueTable(UnitTable table, List<Check> checks) {
        int size = table.size;
        List<int[]> groups = new ArrayList<>(List.of(table.units));
        List<Placed> placed = new ArrayList<>();
        for (Check check : checks) {
            if (check.graph == null) {
                groups.add(check.positions);
            } else {
                placed.add(new Placed(check.graph, check.positions));
            }
        }
        List<int[]> units = groups.stream()
                .filter(group -> group.length == size)
                .limit(3L * size + MOST_EXTRA_UNITS)
                .toList();
        choices = new ChoiceTable(size, units.toArray(int[][]::new));
        peers = new Peers(size, groups);

        Unroller unroller = new Unroller(size, STATE_LIMIT, TRY_LIMIT, SearchLimit.GO_ON);
        for (DerivedSums.Sum sum : DerivedSums.of(size, units, checks)) {
            int[] at = sum.positions().stream().mapToInt(Integer::intValue).toArray();
            unroller.unroll(sum.machine()).ifPresent(graph -> placed.add(new Placed(graph, at)));
        }
        placed.sort(Comparator.comparingInt(each -> each.graph.edges())); // so that the budget goes furthest
        graphs = placed.stream().map(each -> withoutRepeats(each, unroller)).toArray(Graph[]::new);
        positions = placed.stream().map(each -> each.positions).toArray(int[][]::new);
        graphsAt = graphsAt(size, positions);
    }

    /**
     * The graph less the paths that repeat a digit within a run of cells that all differ. What is left of a cage's sum
     * is its combinations.
     */
    private Graph withoutRepeats(Placed placed, Unroller unroller) {
        Graph graph = placed.graph;
        BitSet runGoesOn = peers.runsAlong(placed.positions);
        if (runGoesOn.isEmpty() || graph.start == Graph.NOWHERE) {
            return graph;
        }
        Step<Visit> step = (index, visit, digit) -> {
            int used = visit.used() | (1 << digit);
            int node = used == visit.used() ? Graph.NOWHERE : graph.after(visit.node(), digit);
            return node == Graph.NOWHERE ? null : new Visit(node, runGoesOn.get(index) ? used : 0);
        };
        Visit start = new Visit(graph.start, 0);
        return unroller.unroll(new Machine<>(List.of(graph, runGoesOn), graph.length, start, step, last -> true))
                .orElse(graph);
    }

    private static int[][] graphsAt(int size, int[][] positions) {
        IntStream.Builder[] graphsAt = new IntStream.Builder[size * size];
        Arrays.setAll(graphsAt, position -> IntStream.builder());
        for (int graph = 0; graph < positions.length; graph++) {
            for (int position : positions[graph]) {
                graphsAt[position].add(graph);
            }
        }
        return Arrays.stream(graphsAt).map(graphs -> graphs.build().toArray()).toArray(int[][]::new);
    }
}
