package sudoku.domain.search;

import static sudoku.domain.search.Graph.END;
import static sudoku.domain.search.Graph.NOWHERE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns machines into {@linkplain Graph graphs}, within a budget of tries. A try is one digit in one state. Not
 * thread-safe.
 */
public final class Unroller {
    private final int size;
    private final int stateLimit;
    private final Budget tries;
    private final Map<Object, @Nullable Graph> unrolled = new HashMap<>();

    /** For the digits 1 to size, and machines that reach no more than so many states over all their cells. */
    public Unroller(int size, int stateLimit, Budget tries) {
        this.size = size;
        this.stateLimit = stateLimit;
        this.tries = tries;
    }

    /** The machine's graph; null if it has too many states or the budget runs out. */
    public @Nullable Graph unroll(Machine<?> machine) {
        if (!unrolled.containsKey(machine.key())) {
            unrolled.put(machine.key(), explore(machine));
        }
        return unrolled.get(machine.key());
    }

    /** Whether the machine's graph costs no more tries. */
    public boolean knows(Machine<?> machine) {
        return unrolled.containsKey(machine.key());
    }

    /** Goes forward through the cells, and notes for each state and digit which state follows: a move. */
    private <S> @Nullable Graph explore(Machine<S> machine) {
        int[][] moves = new int[machine.length()][];
        List<S> states = List.of(machine.start());
        int statesLeft = stateLimit;
        for (int index = 0; index < moves.length; index++) {
            if (!tries.spend((long) states.size() * size)) {
                return null;
            }
            moves[index] = new int[states.size() * size];
            Layer<S> following = new Layer<>();
            for (int state = 0; state < states.size(); state++) {
                following.addMoves(machine, index, states.get(state), moves[index], state * size);
                if (following.states.size() > statesLeft) {
                    return null;
                }
            }
            states = following.states;
            statesLeft -= states.size();
        }
        int[] ends = new int[states.size()];
        for (int state = 0; state < ends.length; state++) {
            ends[state] = machine.accepts().test(states.get(state)) ? END : NOWHERE;
        }
        Graph graph = GraphBuilder.build(size, moves, ends);
        return tries.spend(graph.triesToKeep()) ? graph : null;
    }

    /** The states that a machine can be in after one of its cells, numbered as they are met. */
    private final class Layer<S> {
        final List<S> states = new ArrayList<>();
        private final Map<S, Integer> numbers = new HashMap<>();

        void addMoves(Machine<S> machine, int index, S from, int[] moves, int offset) {
            for (int digit = 1; digit <= size; digit++) {
                S next = machine.move().next(index, from, digit);
                moves[offset + digit - 1] = next == null ? NOWHERE : numberOf(next);
            }
        }

        private int numberOf(S state) {
            Integer known = numbers.get(state);
            if (known != null) {
                return known;
            }
            numbers.put(state, states.size());
            states.add(state);
            return states.size() - 1;
        }
    }
}
