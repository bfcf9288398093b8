package sudoku.domain.search;

import static sudoku.domain.search.ChoiceTable.CLOSED;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BooleanSupplier;

/**
 * Draws the conclusions that clues allow, in turns with those of {@link Candidates}. None of them loses a solution. Not
 * thread-safe.
 *
 * <ul>
 *   <li>A cell keeps only the digits that lie on some path of each graph through it.
 *   <li>If a digit must stand in one of a few cells, it stands in no cell that differs from them all.
 * </ul>
 *
 * <p>A state is that of {@code Candidates}, followed by each of its masks as this class last saw it. So only what has
 * changed is looked at again, also after the search has taken back a guess.
 */
final class Narrowing {
    /** Looking at so many edges takes about as long as placing a value, and counts as a step. */
    private static final int EDGES_PER_STEP = 400;

    /** Striking digits from one cell of a graph takes as long as so many edges. */
    private static final int EDGES_PER_CELL = 8;

    /** Striking one digit from a set of peers takes as long as so many edges. */
    private static final int EDGES_PER_SET = 32;

    /** A digit with more places than this in a unit seldom has a cell that differs from them all. */
    private static final int FEW_PLACES = 3;

    /** A cell starts with so many dead ends for each graph through it, so that the first guesses are among clues. */
    private static final int HEAD_START = 3;

    /** Amid walks, it looks at the budget after so many steps. */
    private static final int STEPS_BETWEEN_LOOKS = 1000;

    private final ClueTable table;
    private final Candidates candidates;
    private final BooleanSupplier outOfSteps;
    private final Walk walk;
    private final int cells;

    /** Where in a state the masks last seen begin. */
    private final int lastSeen;

    /** The graphs with a cell that has changed since their last walk. */
    private final BitSet stale = new BitSet();

    /** The cells that differ from every place of the digit in hand. */
    private final long[] commonPeers;

    /** Whether this turn has taken a digit from any cell. */
    private boolean struck;

    private int edgesNotCounted;

    Narrowing(ClueTable table, Candidates candidates, BooleanSupplier outOfSteps) {
        this.table = table;
        this.candidates = candidates;
        this.outOfSteps = outOfSteps;
        this.walk = new Walk(table.graphs);
        this.commonPeers = table.peers.emptySet();
        this.cells = table.graphsAt.length;
        this.lastSeen = table.choices.emptyMasks.length;
        for (int position = 0; position < cells; position++) {
            candidates.deadEnds[position] = headStart(position);
        }
    }

    int headStart(int position) {
        return HEAD_START * table.graphsAt[position].length;
    }

    /** The state of a board, with nothing seen yet. */
    int[] start(byte[] board) {
        return Arrays.copyOf(candidates.start(board), 2 * lastSeen);
    }

    /** Concludes until nothing more follows. False if there is no solution, or the steps have run out. */
    boolean settle(int[] state) {
        stale.clear();
        while (candidates.settle(state)) {
            if (outOfSteps.getAsBoolean() || !strikeSome(state)) {
                candidates.abandon();
                return false;
            }
            if (!struck) {
                return true;
            }
        }
        return false;
    }

    /** Draws the cheaper conclusions first, and stops after the first kind that has struck. False at a dead end. */
    private boolean strikeSome(int[] state) {
        struck = false;
        if (!noticeChangedCells(state)) {
            return false;
        }
        if (!struck && !walkStaleGraphs(state)) {
            return false;
        }
        return struck || confineDigitsOfUnits(state);
    }

    private boolean noticeChangedCells(int[] state) {
        count(cells);
        for (int position = 0; position < cells; position++) {
            if ((state[position] & ~CLOSED) != state[lastSeen + position] && !noticeChange(state, position)) {
                return false;
            }
        }
        return true;
    }

    /** Marks the graphs through a cell as stale. If it is decided, its digit leaves the peers that clues give it. */
    private boolean noticeChange(int[] state, int position) {
        int left = state[position] & ~CLOSED;
        state[lastSeen + position] = left;
        for (int graph : table.graphsAt[position]) {
            stale.set(graph);
        }
        if (Integer.bitCount(left) == 1 && !strikeFromAll(state, table.peersByClue.of(position), left)) {
            candidates.deadEnds[position]++;
            return false;
        }
        return true;
    }

    private boolean walkStaleGraphs(int[] state) {
        for (int graph = stale.nextSetBit(0); graph >= 0; graph = stale.nextSetBit(graph + 1)) {
            if (!narrow(state, graph)) {
                for (int position : table.positions[graph]) {
                    candidates.deadEnds[position]++;
                }
                return false;
            }
            if (candidates.steps > STEPS_BETWEEN_LOOKS && outOfSteps.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }

    /** Strikes the digits that lie on no path of a graph, and confines those that lie on all of them. */
    private boolean narrow(int[] state, int graph) {
        int[] positions = table.positions[graph];
        boolean hasPath = walk.over(table.graphs[graph], positions, state);
        count(walk.edgesSeen + EDGES_PER_CELL * positions.length);
        if (!hasPath) {
            return false;
        }
        int unplaced = walk.certainDigits(table.graphs[graph]);
        for (int cell = 0; cell < positions.length; cell++) {
            int position = positions[cell];
            int possible = walk.possible[cell];
            if (state[lastSeen + position] != possible
                    && !(strike(state, position, ~possible) && noticeChange(state, position))) {
                return false;
            }
            if (Integer.bitCount(possible) == 1) {
                unplaced &= ~possible;
            }
        }
        stale.set(graph, !isAsWalked(state, positions));
        for (; unplaced != 0; unplaced &= unplaced - 1) {
            if (!confine(state, Integer.lowestOneBit(unplaced), positions)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the cells were last seen as the walk left them, so that another walk would find nothing new. */
    private boolean isAsWalked(int[] state, int[] positions) {
        for (int cell = 0; cell < positions.length; cell++) {
            if (state[lastSeen + positions[cell]] != walk.possible[cell]) {
                return false;
            }
        }
        return true;
    }

    /** The digit stands at one of these positions, so it leaves the cells that differ from all which still have it. */
    private boolean confine(int[] state, int digit, int[] positions) {
        Arrays.fill(commonPeers, ~0L);
        boolean hasPlace = false;
        for (int position : positions) {
            if ((state[position] & digit) != 0) {
                hasPlace = true;
                long[] peers = table.peers.of(position);
                for (int word = 0; word < peers.length; word++) {
                    commonPeers[word] &= peers[word];
                }
            }
        }
        return hasPlace && strikeFromAll(state, commonPeers, digit);
    }

    /** Confines each digit that has few places left in a unit. */
    private boolean confineDigitsOfUnits(int[] state) {
        count(lastSeen);
        for (int choice = cells; choice < lastSeen; choice++) {
            int places = state[choice];
            // A closed mask has more bits than a few places do.
            if (places != state[lastSeen + choice] && Integer.bitCount(places) <= FEW_PLACES) {
                state[lastSeen + choice] = places;
                if (!confine(state, table.choices.valueBitOf(choice), table.choices.unitOf(choice))) {
                    candidates.deadEnds[choice]++;
                    return false;
                }
            }
        }
        return true;
    }

    private boolean strikeFromAll(int[] state, long[] positions, int digit) {
        count(EDGES_PER_SET);
        for (int word = 0; word < positions.length; word++) {
            for (long rest = positions[word]; rest != 0; rest &= rest - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if ((state[position] & digit) != 0 && !strike(state, position, digit)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Takes digits from a cell. False if it would have none left, which {@code Candidates} misses in a closed one. */
    private boolean strike(int[] state, int position, int digits) {
        int left = state[position] & ~CLOSED;
        if ((left & ~digits) == 0) {
            return false;
        }
        for (int rest = left & digits; rest != 0; rest &= rest - 1) {
            candidates.strike(state, table.choices.first(position, rest));
            struck = true;
        }
        return true;
    }

    private void count(int edges) {
        edgesNotCounted += edges;
        candidates.steps += edgesNotCounted / EDGES_PER_STEP;
        edgesNotCounted %= EDGES_PER_STEP;
    }
}
