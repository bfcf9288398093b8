package sudoku.domain.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Units and constraints, as the search sees them. Immutable.
 *
 * <p>A verdict holds each clue to its own words, so that a duplicate in a row is not blamed on a clue. The search may
 * use what follows from several rules together: its graphs know which of their cells must differ, and it has {@link
 * DerivedSums}. Both only save steps, and are left out where they would cost too much to prepare.
 */
public final class ClueTable {
    /** A group of n different cells helps the search as a unit. This many will do, and any more are only peers. */
    private static final int MOST_EXTRA_UNITS = 64;

    /** A graph at its positions on the board. */
    private static final class Placed {
        final Graph graph;
        final int[] positions;

        Placed(Graph graph, int[] positions) {
            this.graph = graph;
            this.positions = positions;
        }
    }

    final ChoiceTable choices;

    /** The cells that differ for any reason. */
    final Peers peers;

    /** The cells that differ for a reason that the choices do not know. */
    final Peers peersByClue;

    final Graph[] graphs;

    /** For each graph, the positions of its cells. */
    final int[][] positions;

    /** For each position, the graphs that have a cell there. */
    final int[][] graphsAt;

    /** The table for these units and constraints. */
    public ClueTable(ChoiceTable units, List<Constraint> constraints, Refiner refiner) {
        int size = units.size;
        List<int[]> extraUnits = new ArrayList<>();
        List<int[]> groups = new ArrayList<>();
        List<Placed> placed = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint.graph != null) {
                placed.add(new Placed(constraint.graph, constraint.positions));
            } else if (constraint.positions.length == size && extraUnits.size() < MOST_EXTRA_UNITS) {
                extraUnits.add(constraint.positions);
            } else {
                groups.add(constraint.positions);
            }
        }
        choices = units.with(extraUnits);
        peersByClue = new Peers(size, groups);
        groups.addAll(Arrays.asList(choices.units));
        peers = new Peers(size, groups);

        for (DerivedSums.Sum sum : DerivedSums.of(size, choices.units, constraints)) {
            Graph graph = refiner.graphOf(sum.machine());
            if (graph != null) {
                placed.add(new Placed(graph, sum.positions));
            }
        }
        placed.sort(Comparator.comparingInt(each -> each.graph.edges())); // so that the budget goes furthest
        graphs = new Graph[placed.size()];
        positions = new int[placed.size()][];
        for (int i = 0; i < graphs.length; i++) {
            positions[i] = placed.get(i).positions;
            graphs[i] = refiner.withoutRepeats(placed.get(i).graph, peers.runsAlong(positions[i]));
        }
        graphsAt = graphsAt(size, positions);
    }

    private static int[][] graphsAt(int size, int[][] positions) {
        int[] counts = new int[size * size];
        for (int[] ofGraph : positions) {
            for (int position : ofGraph) {
                counts[position]++;
            }
        }
        int[][] graphsAt = new int[counts.length][];
        for (int position = 0; position < counts.length; position++) {
            graphsAt[position] = new int[counts[position]];
        }
        for (int graph = 0; graph < positions.length; graph++) {
            for (int position : positions[graph]) {
                graphsAt[position][--counts[position]] = graph;
            }
        }
        return graphsAt;
    }
}
