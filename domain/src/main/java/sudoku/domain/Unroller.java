package sudoku.domain;

import static sudoku.domain.Graph.END;
import static sudoku.domain.Graph.NOWHERE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Condition.Machine;

/**
 * Turns machines into {@linkplain Graph graphs}, within a budget of tries. A try is one digit in one state. Tries bound
 * the work, and time does not, so the same clues are refused on every computer. Not thread-safe.
 */
final class Unroller {
    /** An edge stays in memory as long as its rules do. This price holds one budget's graphs to about 4 MB. */
    private static final int TRIES_PER_NEW_EDGE = 3;

    private final int size;
    private final int stateLimit;
    private final Map<Object, Optional<Graph>> unrolled = new HashMap<>();
    private final Runnable beforeLongWork;
    private long longWorkBelow;
    private long triesLeft;

    Unroller(int size, int stateLimit, long tries, Runnable beforeLongWork) {
        this.beforeLongWork = beforeLongWork;
        this.longWorkBelow = tries - 200_000;
        this.size = size;
        this.stateLimit = stateLimit;
        this.triesLeft = tries;
    }

    long triesLeft() {
        return triesLeft;
    }

    /**
     * The machine's graph, unless it has too many states or the budget runs out. A graph that is known already still
     * costs a try for each edge, as every use of it will be walked.
     */
    Optional<Graph> unroll(Machine<?> machine) {
        Optional<Graph> known = unrolled.getOrDefault(machine.key(), Optional.empty());
        triesLeft -= known.map(Graph::edges).orElse(0);
        return triesLeft < 0 ? Optional.empty() : unrolled.computeIfAbsent(machine.key(), key -> explore(machine));
    }

    /** Goes forward through the cells, and notes for each state and digit which state follows: a move. */
    private <S> Optional<Graph> explore(Machine<S> machine) {
        int[][] moves = new int[machine.length()][];
        List<S> states = List.of(machine.start());
        int statesLeft = stateLimit;
        for (int index = 0; index < moves.length; index++) {
            triesLeft -= (long) states.size() * size;
            if (triesLeft < 0) {
                return Optional.empty();
            }
            if (triesLeft < longWorkBelow) {
                longWorkBelow = 0;
                beforeLongWork.run();
            }
            moves[index] = new int[states.size() * size];
            Layer<S> following = new Layer<>();
            for (int move = 0; move < moves[index].length; move++) {
                S next = machine.step().next(index, states.get(move / size), move % size + 1);
                moves[index][move] = next == null ? NOWHERE : following.numberOf(next);
                if (following.states.size() > statesLeft) {
                    return Optional.empty();
                }
            }
            states = following.states;
            statesLeft -= states.size();
        }
        int[] ends = new int[states.size()];
        for (int state = 0; state < ends.length; state++) {
            ends[state] = machine.accepts().test(states.get(state)) ? END : NOWHERE;
        }
        Graph graph = merge(moves, ends);
        triesLeft -= (long) TRIES_PER_NEW_EDGE * graph.edges();
        return triesLeft < 0 ? Optional.empty() : Optional.of(graph);
    }

    /** Goes backward, drops the states that lead nowhere, and makes one node of those that lead to the same nodes. */
    private Graph merge(int[][] moves, int[] ends) {
        Edges edges = new Edges();
        int[] nodeAfter = ends;
        for (int index = moves.length - 1; index >= 0; index--) {
            int[] targets = moves[index];
            for (int move = 0; move < targets.length; move++) {
                targets[move] = targets[move] == NOWHERE ? NOWHERE : nodeAfter[targets[move]];
            }
            Map<Moves, Integer> nodes = new HashMap<>();
            nodeAfter = new int[targets.length / size];
            for (int state = 0; state < nodeAfter.length; state++) {
                Moves own = new Moves(Arrays.copyOfRange(targets, state * size, (state + 1) * size));
                nodeAfter[state] = nodes.computeIfAbsent(own, edges::addNode);
            }
        }
        return edges.toGraph(moves.length, nodeAfter[0]);
    }

    /** The states that a machine can be in after one of its cells, numbered as they are met. */
    private static final class Layer<S> {
        final List<S> states = new ArrayList<>();
        private final Map<S, Integer> numbers = new HashMap<>();

        int numberOf(S state) {
            Integer known = numbers.get(state);
            if (known != null) {
                return known;
            }
            numbers.put(state, states.size());
            states.add(state);
            return states.size() - 1;
        }
    }

    /** For each digit, the node that it leads to from some state. */
    private static final class Moves {
        final int[] targets;

        Moves(int[] targets) {
            this.targets = targets;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Moves moves && Arrays.equals(targets, moves.targets);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(targets);
        }
    }

    /** The arrays of a graph, as they grow. */
    private static final class Edges {
        private int[] firstEdge = new int[16];
        private int[] targets = new int[16];
        private int[] digits = new int[16];
        private int nodes = END + 1;
        private int edges;

        /** Adds a node that has this target for each digit, unless it leads nowhere. */
        int addNode(Moves moves) {
            int first = edges;
            for (int digit = 0; digit < moves.targets.length; digit++) {
                int target = moves.targets[digit];
                if (target != NOWHERE) {
                    int edge = edgeTo(target, first);
                    digits[edge] |= 1 << digit;
                }
            }
            if (edges == first) {
                return NOWHERE;
            }
            firstEdge = withRoomAt(nodes + 1, firstEdge);
            firstEdge[nodes + 1] = edges;
            return nodes++;
        }

        private int edgeTo(int target, int first) {
            for (int edge = first; edge < edges; edge++) {
                if (targets[edge] == target) {
                    return edge;
                }
            }
            targets = withRoomAt(edges, targets);
            digits = withRoomAt(edges, digits);
            targets[edges] = target;
            return edges++;
        }

        private static int[] withRoomAt(int index, int[] array) {
            return index < array.length ? array : Arrays.copyOf(array, index + index / 2);
        }

        Graph toGraph(int length, int start) {
            return new Graph(
                    length,
                    start,
                    Arrays.copyOf(firstEdge, nodes + 1),
                    Arrays.copyOf(targets, edges),
                    Arrays.copyOf(digits, edges));
        }
    }
}
