package sudoku.domain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which cells must differ, because a unit or a clue says so. Immutable. */
final class Peers {
    private final BitSet[] peers;

    /** From groups of positions in which no digit repeats. */
    Peers(int size, List<int[]> groups) {
        peers = new BitSet[size * size];
        Arrays.setAll(peers, position -> new BitSet(size * size));
        for (int[] group : groups) {
            for (int one : group) {
                for (int other : group) {
                    peers[one].set(other, one != other);
                }
            }
        }
    }

    /** The positions that differ from this one. Nothing may change them. */
    BitSet of(int position) {
        return peers[position];
    }

    /** Cuts a list of positions into runs of cells that all differ. Bit i says that cell i + 1 is in the run of i. */
    BitSet runsAlong(int[] positions) {
        BitSet runGoesOn = new BitSet();
        int runStart = 0;
        for (int next = 1; next < positions.length; next++) {
            if (Arrays.stream(positions, runStart, next).allMatch(of(positions[next])::get)) {
                runGoesOn.set(next - 1);
            } else {
                runStart = next;
            }
        }
        return runGoesOn;
    }
}
