package sudoku.domain.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Every way to fill the cells that a machine reads, as the paths through a graph. Immutable.
 *
 * <p>A node is a state of the machine before one of its cells. An edge leads on to a node before the next cell, and has
 * a mask of the digits that do so: bit 0 for the digit 1. Every node lies on a path from the {@link #start} to the
 * {@link #END}, and no two nodes have the same edges. So two machines that allow the same have equal graphs.
 */
public final class Graph {
    static final int END = 0;

    /** The start of a graph that has no path. */
    static final int NOWHERE = -1;

    /** An edge stays in memory as long as its rules do. This price holds two million tries' graphs to about 4 MB. */
    private static final int TRIES_PER_EDGE_KEPT = 3;

    /** How many cells a path fills. */
    final int length;

    final int start;

    /** For each node its first edge, and then the number of edges. A node's edges end where the next node's begin. */
    final int[] firstEdge;

    /** For each edge, the node that it leads to. */
    final int[] targets;

    /** For each edge, its digits. */
    final int[] digits;

    private final int hash;

    Graph(int length, int start, int[] firstEdge, int[] targets, int[] digits) {
        this.length = length;
        this.start = start;
        this.firstEdge = firstEdge;
        this.targets = targets;
        this.digits = digits;
        this.hash = Arrays.hashCode(digits);
    }

    int nodes() {
        return firstEdge.length - 1;
    }

    /** How many edges it has, which is what one walk over it can cost. */
    public int edges() {
        return digits.length;
    }

    long triesToKeep() {
        return (long) TRIES_PER_EDGE_KEPT * edges();
    }

    /** The node that a digit leads to from another, or {@link #NOWHERE}. */
    private int after(int node, int digit) {
        for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
            if ((digits[edge] & (1 << (digit - 1))) != 0) {
                return targets[edge];
            }
        }
        return NOWHERE;
    }

    /** Whether some path agrees with the filled cells among these positions. */
    boolean allows(byte[] values, int[] positions) {
        int node = start;
        for (int cell = 0; cell < length && node != NOWHERE; cell++) {
            if (values[positions[cell]] == 0) {
                return leadsToEnd(node, cell, values, positions);
            }
            node = after(node, values[positions[cell]]);
        }
        return node != NOWHERE;
    }

    /** From a blank on, the paths may branch. */
    private boolean leadsToEnd(int node, int firstCell, byte[] values, int[] positions) {
        boolean[] reached = new boolean[nodes()];
        int[] queue = new int[nodes()];
        int next = 0;
        int queued = 0;
        queue[queued++] = node;
        for (int cell = firstCell; cell < length; cell++) {
            int value = values[positions[cell]];
            int possible = value == 0 ? ~0 : 1 << (value - 1);
            for (int layerEnd = queued; next < layerEnd; next++) {
                for (int edge = firstEdge[queue[next]]; edge < firstEdge[queue[next] + 1]; edge++) {
                    if ((digits[edge] & possible) != 0 && !reached[targets[edge]]) {
                        reached[targets[edge]] = true;
                        queue[queued++] = targets[edge];
                    }
                }
            }
        }
        return next < queued;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Graph graph
                && start == graph.start
                && Arrays.equals(firstEdge, graph.firstEdge)
                && Arrays.equals(targets, graph.targets)
                && Arrays.equals(digits, graph.digits);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
