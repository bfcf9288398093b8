package sudoku.application.pairing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.application.Entry;
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;

/**
 * The {@link Pairing} by id: a hash table of {@link PackedPuzzle}s with open addressing. A {@code HashMap} of ids and
 * boards would take twice the memory, and a million puzzles must fit in 256 MB.
 */
final class PuzzleIndex<D> implements Pairing<D> {
    static final int MOST_PUZZLES = 2_000_000;

    /** What a puzzle takes beside its own bytes: an array's header and padding, and its share of the slots. */
    private static final int OVERHEAD_BYTES = 32;

    /** Generous guesses at what a puzzle takes that cannot be packed: one with signs, and one with clues. */
    private static final int BYTES_OF_HINTS = 2 << 10;

    private static final int BYTES_OF_DETAILS = 128 << 10;

    /** Those that have more than a packed one can hold. They have their slots too. */
    private final Map<String, Puzzle<D>> unpacked = new HashMap<>();

    private byte[][] slots = new byte[16][];
    private int count;

    /** No answer can find these. They cost the others nothing, but may be why an answer has no puzzle. */
    private long withoutId;

    private String firstWithoutId = "";

    PuzzleIndex(Supplier<@Nullable Puzzle<D>> source, int mostPuzzles, long mostBytes) {
        long bytes = 0;
        for (Puzzle<D> puzzle = source.get(); puzzle != null; puzzle = source.get()) {
            if (puzzle.id() == null) {
                passOver(puzzle.entry());
            } else {
                bytes += add(puzzle.id(), puzzle.entry()).length + OVERHEAD_BYTES;
                if (!PackedPuzzle.fits(puzzle)) {
                    unpacked.put(puzzle.id(), puzzle);
                    bytes += puzzle.details() == null ? BYTES_OF_HINTS : BYTES_OF_DETAILS;
                }
            }
            if (count > mostPuzzles) {
                throw new RefusedException("more than " + mostPuzzles + " puzzles to join by id; split the files");
            }
            if (bytes > mostBytes) {
                throw new RefusedException("the puzzles to join by id fill the memory at line "
                        + puzzle.entry().line() + "; split the files, or give Java a larger heap");
            }
        }
        RefusedException.requireBoards(count + withoutId);
    }

    @Override
    public Puzzle<D> puzzleFor(@Nullable String id) {
        if (id == null) {
            return Puzzle.missing("it has no id to find its puzzle by");
        }
        byte[] packed = slots[slotOf(id)];
        if (packed == null) {
            return Puzzle.missing("no puzzle has its id, " + quoted(id) + firstWithoutId);
        }
        PackedPuzzle.markAnswered(packed);
        Puzzle<D> whole = unpacked.get(id);
        return whole != null ? whole : new Puzzle<D>(PackedPuzzle.entry(packed), id, null).forAnswer();
    }

    @Override
    public boolean needsOrder() {
        return false;
    }

    @Override
    public long unanswered() {
        return withoutId
                + Arrays.stream(slots)
                        .filter(packed -> packed != null && !PackedPuzzle.isAnswered(packed))
                        .count();
    }

    /** Cut short, since any field may serve as an id. */
    static String quoted(String id) {
        return "'%.60s'".formatted(id);
    }

    private void passOver(Entry entry) {
        if (withoutId++ == 0) {
            firstWithoutId = "; the puzzle on line " + entry.line()
                    + (entry instanceof Unreadable fault ? " is unreadable: " + fault.error() : " has no id");
        }
    }

    private byte[] add(String id, Entry entry) {
        if (2 * count >= slots.length) {
            grow();
        }
        int slot = slotOf(id);
        byte[] earlier = slots[slot];
        if (earlier != null) {
            throw new RefusedException("the puzzles on lines %s and %s have the same id, %s"
                    .formatted(PackedPuzzle.entry(earlier).line(), entry.line(), quoted(id)));
        }
        byte[] packed = PackedPuzzle.of(id, entry);
        slots[slot] = packed;
        count++;
        return packed;
    }

    /** The slot that holds the id, or else the free one where it belongs. */
    private int slotOf(String id) {
        // Ids that count up have hash codes side by side. Multiplying by the golden ratio scatters them.
        int slot = (id.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[slot] != null && !PackedPuzzle.id(slots[slot]).equals(id)) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private void grow() {
        byte[][] full = slots;
        slots = new byte[2 * full.length][];
        for (byte[] packed : full) {
            if (packed != null) {
                slots[slotOf(PackedPuzzle.id(packed))] = packed;
            }
        }
    }
}
