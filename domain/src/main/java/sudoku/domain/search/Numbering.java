package sudoku.domain.search;

import java.util.Arrays;

/** Numbers keys from 0 as they are met. It is several times as fast as a map of boxed keys. Not thread-safe. */
final class Numbering {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long[] keys = new long[16];

    /** A hash table, at most half full, of each key's number plus one. */
    private int[] byHash = new int[2 * keys.length];

    private int count;

    /** Where to look first in a hash table whose length is a power of two. */
    static int slotOf(long key, int length) {
        return (int) ((key * GOLDEN_RATIO) >>> Integer.SIZE) & (length - 1);
    }

    int count() {
        return count;
    }

    long key(int number) {
        return keys[number];
    }

    int numberOf(long key) {
        if (count == keys.length) {
            grow();
        }
        int slot = find(key);
        if (byHash[slot] == 0) {
            keys[count++] = key;
            byHash[slot] = count;
        }
        return byHash[slot] - 1;
    }

    /** The slot that has the key, or the free one where it belongs. */
    private int find(long key) {
        int slot = slotOf(key, byHash.length);
        while (byHash[slot] != 0 && keys[byHash[slot] - 1] != key) {
            slot = (slot + 1) & (byHash.length - 1);
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 4 * count);
        byHash = new int[2 * keys.length];
        for (int number = 0; number < count; number++) {
            byHash[find(keys[number])] = number + 1;
        }
    }
}
