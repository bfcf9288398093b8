package sudoku.domain.search;

import static sudoku.domain.search.Graph.NOWHERE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes the graphs that only save the search steps, within a budget of tries. It remembers them, so tables that share a
 * refiner pay for each graph once. Not thread-safe.
 */
public final class Refiner {
    private static final int STATE_LIMIT = 20_000;
    private static final int TRY_LIMIT = 2_000_000;

    private final int size;
    private final Budget tries;
    private final Unroller unroller;
    private final Map<List<Object>, Graph> refined = new HashMap<>();

    /** For the digits 1 to size. Long work here is long work of the searches that have these steps. */
    public Refiner(int size, Budget steps) {
        this.size = size;
        this.tries = Budget.ofTries(TRY_LIMIT, steps::beginLongWork);
        this.unroller = new Unroller(size, STATE_LIMIT, tries);
    }

    /** The graph of a derived sum, or null if it costs too much. */
    @Nullable
    Graph graphOf(Machine<?> sum) {
        return unroller.unroll(sum);
    }

    /**
     * The graph less the paths that repeat a digit within a run of cells that all differ, or the graph itself if that
     * costs too much. What is left of a cage's sum is its combinations.
     *
     * @param runGoesOn bit i says that cell i + 1 is in the run of cell i
     */
    Graph withoutRepeats(Graph graph, BitSet runGoesOn) {
        if (runGoesOn.isEmpty() || graph.start == NOWHERE) {
            return graph;
        }
        return refined.computeIfAbsent(List.of(graph, runGoesOn), key -> explore(graph, runGoesOn));
    }

    /** As {@link Unroller} does, where a state is a node of the graph and the digits used in the present run. */
    private Graph explore(Graph graph, BitSet runGoesOn) {
        int[][] moves = new int[graph.length][];
        Numbering states = new Numbering();
        states.numberOf(state(graph.start, 0));
        int statesLeft = STATE_LIMIT;
        for (int cell = 0; cell < moves.length; cell++) {
            if (statesLeft < 0 || !tries.spend((long) states.count() * size)) {
                return graph;
            }
            moves[cell] = new int[states.count() * size];
            Arrays.fill(moves[cell], NOWHERE);
            Numbering following = new Numbering();
            int remembered = runGoesOn.get(cell) ? ~0 : 0;
            for (int state = 0; state < states.count(); state++) {
                addMoves(graph, states.key(state), remembered, following, moves[cell], state * size);
            }
            states = following;
            statesLeft -= states.count();
        }
        int[] ends = {Graph.END}; // the last run has ended, so there is no other state
        Graph smaller = GraphBuilder.build(size, moves, ends);
        return tries.spend(smaller.triesToKeep()) ? smaller : graph;
    }

    private static void addMoves(Graph graph, long from, int remembered, Numbering following, int[] moves, int offset) {
        int node = (int) (from >>> Integer.SIZE);
        int used = (int) from;
        for (int edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1]; edge++) {
            for (int rest = graph.digits[edge] & ~used; rest != 0; rest &= rest - 1) {
                long next = state(graph.targets[edge], (used | Integer.lowestOneBit(rest)) & remembered);
                moves[offset + Integer.numberOfTrailingZeros(rest)] = following.numberOf(next);
            }
        }
    }

    private static long state(int node, int used) {
        return ((long) node << Integer.SIZE) | used;
    }
}
