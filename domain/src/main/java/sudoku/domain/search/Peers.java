package sudoku.domain.search;

import java.util.BitSet;
import java.util.List;

/** Which cells must differ. A set of positions is a few words with a bit for each. Immutable. */
final class Peers {
    /** For each position, those that differ from it. */
    private final long[][] peers;

    /** From groups of positions in which no digit repeats. */
    Peers(int size, List<int[]> groups) {
        peers = new long[size * size][];
        for (int position = 0; position < peers.length; position++) {
            peers[position] = emptySet();
        }
        for (int[] group : groups) {
            addGroup(group);
        }
    }

    long[] emptySet() {
        return new long[(peers.length + Long.SIZE - 1) / Long.SIZE];
    }

    private void addGroup(int[] group) {
        long[] all = emptySet();
        for (int position : group) {
            all[position / Long.SIZE] |= 1L << position;
        }
        for (int position : group) {
            for (int word = 0; word < all.length; word++) {
                peers[position][word] |= all[word];
            }
            peers[position][position / Long.SIZE] &= ~(1L << position);
        }
    }

    /** The positions that differ from this one. Nothing may change them. */
    long[] of(int position) {
        return peers[position];
    }

    /** Cuts a list of positions into runs of cells that all differ. Bit i says that cell i + 1 is in the run of i. */
    BitSet runsAlong(int[] positions) {
        BitSet runGoesOn = new BitSet();
        int runStart = 0;
        for (int next = 1; next < positions.length; next++) {
            int earlier = runStart;
            while (earlier < next && differ(positions[earlier], positions[next])) {
                earlier++;
            }
            if (earlier == next) {
                runGoesOn.set(next - 1);
            } else {
                runStart = next;
            }
        }
        return runGoesOn;
    }

    private boolean differ(int one, int other) {
        return (peers[one][other / Long.SIZE] & (1L << other)) != 0;
    }
}
