package sudoku.domain.search;

import static sudoku.domain.search.Graph.END;
import static sudoku.domain.search.Graph.NOWHERE;

import java.util.Arrays;

/** Makes the smallest {@link Graph} for a machine's moves. One instance serves once, on one thread. */
final class GraphBuilder {
    private final int size;
    private int[] firstEdge = new int[16];
    private int[] targets = new int[16];
    private int[] digits = new int[16];
    private int nodes = END + 1;
    private int edges;

    private GraphBuilder(int size) {
        this.size = size;
    }

    /**
     * Goes backward, drops the states that lead nowhere, and makes one node of those that lead to the same nodes.
     *
     * @param moves for each cell, and there for each state and digit in turn, the number of the state that follows or
     *     {@link Graph#NOWHERE}
     * @param ends for each state after the last cell, {@link Graph#END} or {@link Graph#NOWHERE}
     */
    static Graph build(int size, int[][] moves, int[] ends) {
        GraphBuilder graph = new GraphBuilder(size);
        int[] nodeOfState = ends;
        for (int cell = moves.length - 1; cell >= 0; cell--) {
            nodeOfState = graph.addNodes(moves[cell], nodeOfState);
        }
        return new Graph(
                moves.length,
                nodeOfState[0],
                Arrays.copyOf(graph.firstEdge, graph.nodes + 1),
                Arrays.copyOf(graph.targets, graph.edges),
                Arrays.copyOf(graph.digits, graph.edges));
    }

    /** The node of each state before a cell, given those of the states after it. */
    private int[] addNodes(int[] moves, int[] nodeAfter) {
        int[] nodeOfState = new int[moves.length / size];
        int[] byHash = new int[Integer.highestOneBit(nodeOfState.length) << 2];
        for (int state = 0; state < nodeOfState.length; state++) {
            int first = edges;
            addEdges(moves, state, nodeAfter);
            nodeOfState[state] = edges == first ? NOWHERE : nodeWithEdgesFrom(first, byHash);
        }
        return nodeOfState;
    }

    /** One edge for each node that a state's digits lead to. */
    private void addEdges(int[] moves, int state, int[] nodeAfter) {
        int first = edges;
        targets = withRoomAt(edges + size, targets);
        digits = withRoomAt(edges + size, digits);
        for (int digit = 0; digit < size; digit++) {
            int next = moves[state * size + digit];
            if (next != NOWHERE && nodeAfter[next] != NOWHERE) {
                int edge = first;
                while (edge < edges && targets[edge] != nodeAfter[next]) {
                    edge++;
                }
                if (edge == edges) {
                    targets[edges] = nodeAfter[next];
                    digits[edges++] = 0;
                }
                digits[edge] |= 1 << digit;
            }
        }
    }

    /** Makes a node of the newest edges, or takes them back if a node in the hash table has the same. */
    private int nodeWithEdgesFrom(int first, int[] byHash) {
        int hash = 0;
        for (int edge = first; edge < edges; edge++) {
            hash = 31 * (31 * hash + targets[edge]) + digits[edge];
        }
        int slot = Numbering.slotOf(hash, byHash.length);
        for (; byHash[slot] != END; slot = (slot + 1) % byHash.length) {
            if (hasEdgesFrom(byHash[slot], first)) {
                edges = first;
                return byHash[slot];
            }
        }
        firstEdge = withRoomAt(nodes + 1, firstEdge);
        firstEdge[nodes + 1] = edges;
        byHash[slot] = nodes;
        return nodes++;
    }

    private boolean hasEdgesFrom(int node, int first) {
        return Arrays.equals(targets, firstEdge[node], firstEdge[node + 1], targets, first, edges)
                && Arrays.equals(digits, firstEdge[node], firstEdge[node + 1], digits, first, edges);
    }

    private static int[] withRoomAt(int index, int[] array) {
        return index < array.length ? array : Arrays.copyOf(array, index + index / 2);
    }
}
