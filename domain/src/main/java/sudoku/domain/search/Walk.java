package sudoku.domain.search;

/**
 * Finds the paths of a {@link Graph} that use only the digits which its cells have left. One instance serves for walk
 * after walk, so that none of them allocates. Not thread-safe.
 */
final class Walk {
    /** For each cell of the last walk, the digits that it has on some path. */
    final int[] possible;

    /** The edges that the last walk looked at. */
    int edgesSeen;

    /** For each node, the last pass that reached it. A new number for each pass saves clearing this. */
    private final long[] reachedIn;

    private long pass;

    /** The nodes that the forward pass has reached, in that order. */
    private final int[] nodes;

    /** For each node, the digits that stand on every path from it to the end. */
    private final int[] certain;

    /** The edges that the forward pass could take. */
    private final int[] taken;

    /** For each edge taken, the node that it leaves. */
    private final int[] takenFrom;

    /** For each cell, where its edges begin among those taken. */
    private final int[] firstTaken;

    /** Makes room for the largest of these graphs. */
    Walk(Graph[] graphs) {
        int mostNodes = 0;
        int mostEdges = 0;
        int mostCells = 0;
        for (Graph graph : graphs) {
            mostNodes = Math.max(mostNodes, graph.nodes());
            mostEdges = Math.max(mostEdges, graph.edges());
            mostCells = Math.max(mostCells, graph.length);
        }
        possible = new int[mostCells];
        reachedIn = new long[mostNodes];
        nodes = new int[mostNodes];
        certain = new int[mostNodes];
        taken = new int[mostEdges];
        takenFrom = new int[mostEdges];
        firstTaken = new int[mostCells + 1];
    }

    /**
     * Whether there is a path.
     *
     * @param masks for each position on the board, the digits that it has left
     */
    boolean over(Graph graph, int[] positions, int[] masks) {
        edgesSeen = 0;
        if (graph.start == Graph.NOWHERE || !forward(graph, positions, masks)) {
            return false;
        }
        backward(graph, positions, masks);
        return true;
    }

    /** The digits that stand somewhere on every path of the graph just walked. */
    int certainDigits(Graph graph) {
        return certain[graph.start];
    }

    /** Takes every edge that can be reached from the start. False if that does not lead to the end. */
    private boolean forward(Graph graph, int[] positions, int[] masks) {
        pass++;
        int next = 0;
        int reached = 0;
        int count = 0;
        nodes[reached++] = graph.start;
        for (int cell = 0; cell < positions.length && next < reached; cell++) {
            int left = masks[positions[cell]];
            for (int layerEnd = reached; next < layerEnd; next++) {
                int node = nodes[next];
                int end = graph.firstEdge[node + 1];
                edgesSeen += end - graph.firstEdge[node];
                for (int edge = graph.firstEdge[node]; edge < end; edge++) {
                    if ((graph.digits[edge] & left) != 0) {
                        taken[count] = edge;
                        takenFrom[count++] = node;
                        if (reachedIn[graph.targets[edge]] != pass) {
                            reachedIn[graph.targets[edge]] = pass;
                            nodes[reached++] = graph.targets[edge];
                        }
                    }
                }
            }
            firstTaken[cell + 1] = count;
        }
        edgesSeen += count;
        return next < reached;
    }

    /** Goes back over the edges taken, and gathers the digits of those that lead to the end. */
    private void backward(Graph graph, int[] positions, int[] masks) {
        reachedIn[Graph.END] = ++pass;
        for (int cell = positions.length - 1; cell >= 0; cell--) {
            int left = masks[positions[cell]];
            int onSomePath = 0;
            for (int i = firstTaken[cell]; i < firstTaken[cell + 1]; i++) {
                int target = graph.targets[taken[i]];
                if (reachedIn[target] == pass) {
                    int digits = graph.digits[taken[i]] & left;
                    int certainThisWay = certain[target] | (Integer.bitCount(digits) == 1 ? digits : 0);
                    int node = takenFrom[i];
                    certain[node] = reachedIn[node] == pass ? certain[node] & certainThisWay : certainThisWay;
                    reachedIn[node] = pass;
                    onSomePath |= digits;
                }
            }
            possible[cell] = onSomePath;
        }
    }
}
